import datetime
from dataclasses import replace

import pytest

from lexicon.alphabet import split
from referee.archive.copying import PARTS
from referee.archive.schema import METADATA
from referee.desk import (
    club_stats,
    demo,
    dictionaries,
    games,
    history,
    organising,
    ratings,
    registration,
    results,
    rounds,
    rulings,
    seasons,
    tournaments,
    transfer,
)
from referee.desk.club_stats import Search
from referee.desk.desk import Desk
from referee.game.result import Outcome, Result
from referee.game.timeline import on_word
from referee.refusal import Code
from referee.tournament.seasons import season_ranking
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details
from tests.support import dump, load_list, new_game, new_tournament, people, record, refused


def match(desk, date, winner):
    """One game between the register's players 1 and 2."""
    tournament_id = organising.create(
        desk, Details("Meč", date=date), Settings(rounds=1), field=people(2)
    )
    rounds.pair(desk, tournament_id)
    game = desk.tournament(tournament_id).pairings[0]
    if game.first != 1:
        games.swap_starter(desk, game.game_id)
    results.enter(desk, game.game_id, Result(300, 200) if winner == 1 else Result(100, 250))
    return game.game_id


@pytest.fixture
def two_matches(desk):
    """Entered in the wrong order: player 2 won the earlier."""
    return match(desk, datetime.date(2026, 5, 1), 1), match(desk, datetime.date(2025, 5, 1), 2)


def test_ratings_go_by_date_and_a_correction_carries_through(desk, two_matches):
    # 1600 - 40 × ½, then 40 × (1 - 1 / (1 + 10 ** (40 / 400))) = 22.3.
    assert ratings.history(desk, 1) == [1600, 1580, 1602]
    results.enter(desk, two_matches[1], Result(5, 5))
    assert ratings.history(desk, 1) == [1600, 1600, 1620]
    results.enter(desk, two_matches[0], Result(None, None, Outcome.SECOND_FORFEIT))
    assert ratings.table(desk) == [(1, 1600, 1), (2, 1600, 1)]


def test_search(desk, two_matches):
    later, earlier = two_matches
    record(desk, earlier, "1 play 9I IN-JEKCIJA")

    def found(**wanted):
        return [game.game_id for game in club_stats.search(desk, Search(**wanted))]

    assert found() == found(players=(1,)) == found(players=(2,), opponents=(1,)) == [later, earlier]
    assert found(players=(1,), opponents=(1,)) == found(players=()) == []
    assert found(since=datetime.date(2026, 5, 1)) == [later]
    assert found(until=datetime.date(2026, 4, 30)) == found(word=split("injekcija")) == [earlier]
    history.undo(desk, history.log(desk, 2)[0].id)
    assert found(word=split("injekcija")) == []


def test_a_career_and_the_records(desk, two_matches):
    record(
        desk,
        two_matches[0],
        "1 play 9C RAČUNOVOĐA",
        "2 sheet ORGANIZATOR points=61",
        "1 sheet TRAVICOM points=99",
    )
    rulings.rule(desk, two_matches[0], on_word(2, split("travicom"), upheld=True))
    demo.add(desk, "Demo")
    career = club_stats.career(desk, 1)
    assert (career.total.wins, career.total.losses, career.total.averages) == (1, 1, (200, 225))
    assert career.head_to_head == {2: career.total}
    found = club_stats.records(desk)
    assert [(feat.seat, feat.value) for feat in found.games] == [
        (1, 300),
        (2, 250),
        (2, 200),
        (1, 100),
    ]
    assert [(feat.word, feat.value) for feat in found.moves] == [
        ("RAČUNOVOĐA", 70),
        ("ORGANIZATOR", 61),
    ]
    assert (found.words[0].word, found.long_words) == ("ORGANIZATOR", [(2, 0, 1), (1, 1, 0)])


def test_a_season_counts_each_players_best(desk, two_matches):
    match(desk, datetime.date(2026, 6, 1), 1)
    for best, totals in ((1, [(1, 1), (1, 1)]), (2, [(1, 2), (2, 1)])):
        seasons.save(desk, seasons.Season("2026", best, (1, 2, 3)))
        season = seasons.listing(desk)[0]
        assert [
            (r.rank, r.total) for r in season_ranking(seasons.events(desk, season), season)
        ] == totals


def test_a_finished_tournament_is_locked_until_reopened(desk, two_matches):
    step = history.log(desk, 1)[0]
    tournaments.lock(desk, 1)
    before = dump(desk)
    for change in (
        lambda: results.enter(desk, two_matches[0], Result(1, 2)),
        lambda: record(desk, two_matches[0], "1 pass"),
        lambda: registration.withdraw(desk, 1, 1),
        lambda: history.undo(desk, step.id),
        lambda: rounds.unpair(desk, 1, 1),
        lambda: organising.remove(desk, 1),
    ):
        with refused(Code.LOCKED):
            change()
    assert dump(desk) == before
    tournaments.reopen(desk, 1)
    results.enter(desk, two_matches[0], Result(1, 2))
    new_game(desk)
    with refused(Code.RESULTS_MISSING):
        tournaments.lock(desk, 3)


def test_every_table_either_travels_with_a_tournament_or_is_the_clubs_own():
    club = {"preference", "club_word", "outside_ruling", "season", "rating", "placing", "clock"}
    hall = {"hall", "card", "device", "receipt", "call", "phone_clock", "orders"}
    assert set(METADATA.tables) == set(PARTS) | club | hall


def test_a_tournament_goes_to_another_club_whole_and_once(desk, tmp_path):
    source = demo.add(desk, "Kup")
    (tmp_path / "list.txt").write_text("blog")
    load_list(desk, source, tmp_path / "list.txt")
    rounds.grant_bye(desk, source, 2, 5)
    tournaments.lock(desk, source)
    (path := tmp_path / "kup.kvt").write_bytes(transfer.pack(desk, source))
    with Desk(tmp_path / "other") as other:
        known = replace(people(1)[0], given="Милена", surname="Вуковић")
        registration.register(other, new_tournament(other, 3), [known])
        matches = transfer.likely_matches(transfer.inspect(other, path))
        assert matches == {1: 4}
        new = transfer.receive(other, path, matches)
        ours, theirs = desk.tournament(source), other.tournament(new)
        assert theirs.entrant(1).person.id == 4
        for part in ("details", "settings", "rules", "byes", "schedule", "locked"):
            assert getattr(theirs, part) == getattr(ours, part)
        for a, b in zip(ours.pairings, theirs.pairings, strict=True):
            here, there = desk.table(a.game_id), other.table(b.game_id)
            assert (here.game, here.result, here.players) == (
                there.game,
                there.result,
                there.players,
            )
        assert dictionaries.stack(other, new).advise(split("blog")).deciding.control.title == "list"
        assert len(history.log(other, new)) == len(history.log(desk, source)) + 1
        before = dump(other)
        assert (
            transfer.receive(other, path, {}) == transfer.inspect(other, path).already_here == new
        )
        assert dump(other) == before


@pytest.mark.parametrize(
    "damage", ["UPDATE move SET line = 'nonsense'", "UPDATE result SET outcome = 'x'"]
)
def test_a_damaged_tournament_file_is_refused(desk, tmp_path, damage):
    game_id = new_game(desk)
    record(desk, game_id, "1 pass", "2 resign")
    (path := tmp_path / "kup.kvt").write_bytes(transfer.pack(desk, 1))
    with Desk(path) as parcel:
        parcel.archive.connection.execute(damage)
    with Desk(tmp_path / "other") as other, refused(Code.WRONG_FILE):
        transfer.receive(other, path, {})
