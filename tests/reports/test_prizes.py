import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from lexicon.alphabet import Script
from referee.archive.setting_rows import read_settings
from referee.desk import (
    awards,
    final_check,
    groups,
    last_word,
    organising,
    registration,
    results,
    rounds,
    tournaments,
    transfer,
)
from referee.desk.desk import Desk
from referee.game.result import Result
from referee.refusal import Code
from referee.tournament.settings import Award, PrizeName, Prizes, Settings, SpecialPrize
from referee.tournament.tournament import Details, Source, Status
from reports.content import diploma_wording
from reports.content.diploma_wording import Wording
from reports.content.registry import build
from reports.draw.export import render
from reports.language import LANGUAGES, speaking
from tests.support import AWKWARD, NAMES, new_tournament, people, play_round, record, refused, undo


def pair_one(desk):
    """Round 1 of four players, with the names at each table."""
    rounds.pair(desk, new_tournament(desk, rounds=1))
    group = desk.tournament(1)
    return [[group.names[number] for number in game.players] for game in group.pairings]


def given(desk, award):
    found = awards.awarded(desk, desk.event_of(1).groups)
    return [(each.winner.name, each.points) for each in found if each.award is award]


def lines_of(diploma):
    return [text for text, _emphasis in diploma.lines if text]


def test_the_best_game_is_shared_and_passes_over_a_player_who_takes_no_prize(desk):
    first, second = pair_one(desk)
    results.enter(desk, 1, Result(310, 250))
    results.enter(desk, 2, Result(200, 310))
    assert set(given(desk, Award.BEST_GAME)) == {(first[0], 310), (second[1], 310)}
    results.enter(desk, 2, Result(200, 240))
    last_word.set_status(desk, 1, desk.tournament(1).pairings[0].first, Status.OUT_OF_COMPETITION)
    assert given(desk, Award.BEST_GAME) == [(first[1], 250)]
    tournaments.set_prizes(desk, 1, Prizes(best_game=False))
    assert given(desk, Award.BEST_GAME) == []


@pytest.mark.parametrize(
    ("award", "sure", "doubtful"), [(Award.BEST_GAME, 240, 310), (Award.BEST_WORD, 7, 99)]
)
def test_a_doubtful_figure_wins_nothing_until_it_is_confirmed(desk, award, sure, doubtful):
    first, second = pair_one(desk)
    if award is Award.BEST_GAME:
        results.enter(desk, 1, Result(310, 29))
        results.enter(desk, 2, Result(240, 200))
    else:
        record(desk, 1, "1 play 9E TRAVA points=99")
        record(desk, 2, "1 play 9E TRAVA")
    assert given(desk, award) == [(second[0], sure)]
    assert awards.in_doubt(desk, [desk.tournament(1)])
    final_check.confirm(desk, 1, *final_check.unconfirmed(desk, 1))
    assert given(desk, award) == [(first[0], doubtful)]
    assert not awards.in_doubt(desk, [desk.tournament(1)])


def test_an_award_is_won_in_any_stage(desk):
    first, _second = pair_one(desk)
    results.enter(desk, 1, Result(380, 390))
    results.enter(desk, 2, Result(200, 300))
    final = groups.add(desk, 1, "Final", Settings("match", None), [Source(1, 2)])
    groups.qualify(desk, final)
    play_round(desk, final)
    assert given(desk, Award.BEST_GAME) == [(first[1], 390)]


@pytest.fixture
def named(desk):
    field = [replace(p, categories=("Žene",) * (i % 2)) for i, p in enumerate(people(4))]
    organising.create(desk, Details("Kup"), Settings("round-robin", None), field=field)
    for _ in range(3):
        play_round(desk, 1)
    names = [PrizeName("Pehar", 1), PrizeName("Broš", 1, "жене"), PrizeName("=A", Award.BEST_GAME)]
    tournaments.set_prizes(desk, 1, Prizes(2), {1: names}, {1: [SpecialPrize(" Fer-plej ", 4)]})
    return desk


def test_named_prizes_are_on_the_list_and_the_diplomas(named):
    places, others = (table.without_empty().shown() for table in build("prizes", named, 1).tables)
    assert places == [
        ["Overall", "1", NAMES[0], "3", "Pehar"],
        ["Overall", "2", NAMES[1], "2", ""],
        ["Žene", "1", NAMES[1], "2", "Broš"],
    ]
    assert others == [
        ["Best game", NAMES[0], "299", "=A"],
        ["Special prize", NAMES[3], "", "Fer-plej"],
    ]
    at = ["at the tournament", "Kup"]
    assert [(each.medal, *lines_of(each)) for each in build("diplomas", named, 1).blocks] == [
        (1, NAMES[0], "for first place", *at, "Pehar"),
        (2, NAMES[1], "for second place", *at),
        (1, NAMES[1], "for first place", "in the category Žene", *at, "Broš"),
        (0, NAMES[0], "for the best game", "299 points scored", *at, "=A"),
        (0, NAMES[3], "Fer-plej", *at),
    ]
    assert len(build("diplomas", named, 1, player=2).blocks) == 2
    with refused(Code.NAME_NEEDED):
        tournaments.set_prizes(named, 1, Prizes(), special={1: [SpecialPrize(" ", 1)]})


def test_prizes_and_the_script_of_names_travel_in_a_tournament_file(named, tmp_path):
    tournaments.set_names_in(named, 1, Script.CYRILLIC)
    (path := tmp_path / "kup.kvt").write_bytes(transfer.pack(named, 1))
    with Desk(tmp_path / "other") as other:
        new_tournament(other, 2)
        there = transfer.receive(other, path, {})
        assert other.tournament(there).settings == named.tournament(1).settings
        assert build("prizes", other, there).tables == build("prizes", named, 1).tables


def test_settings_from_before_the_awards_still_read():
    old = read_settings('{"prizes": {"overall": 5, "in_a_category": 2, "one_each": true}}')
    assert old == Settings(prizes=Prizes(5, 2, one_each=True, best_game=True, best_word=True))


def test_a_special_prize_never_passes_to_another_with_its_winners_number(desk):
    pair_one(desk)
    tournaments.set_prizes(desk, 1, Prizes(), special={1: [SpecialPrize("Fer-plej", 2)]})
    rounds.unpair(desk, 1, 1)
    undo(desk)
    assert given(desk, None) == [(NAMES[1], None)]
    rounds.unpair(desk, 1, 1)
    registration.remove(desk, 1, 1)
    rounds.pair(desk, 1)
    assert given(desk, None) == []


def test_a_diploma_has_the_clubs_wording_in_any_language(named):
    with speaking("sr-Cyrl"):
        text = "Добитник: {Име} {x} {0.a}\nNagrada: {nagrada}"
        own = replace(diploma_wording.usual(), text=text, left="", right="Predsednik, I. Kos")
        diploma_wording.keep(named, own)
    first, second, *_rest = build("diplomas", named, 1).blocks
    assert first.heading == "Diploma"
    assert lines_of(first) == [f"Добитник: {NAMES[0]} {{x}} {{0.a}}", "Nagrada: Pehar"]
    assert lines_of(second) == [f"Добитник: {NAMES[1]} {{x}} {{0.a}}"]
    assert first.signers == [("", ""), ("Predsednik", "I. Kos")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_usual_wording_has_the_same_placeholders_in_every_language(language):
    english = diploma_wording.placeholders_in(diploma_wording.usual().text)
    with speaking(language):
        typed = diploma_wording.placeholders_in(diploma_wording.usual().typed.text)
    assert list(typed.values()) == list(english.values())


def test_the_longest_wording_stays_whole_inside_a_diplomas_border(named):
    text = "{name}\n" + "u znak zahvalnosti, " * 45 + "\n" * 9 + "W" * 80
    diploma_wording.keep(named, Wording("Zahvalnica " * 10, text, AWKWARD[4] * 2, ""))
    (page,) = PdfReader(io.BytesIO(render(build("diplomas", named, 1, player=4), ".pdf"))).pages
    places = []

    def note(text, outer, inner, _font, size):
        if text.strip():
            places.append((outer[4] + inner[4], outer[5] + inner[5], size))

    printed = "".join(page.extract_text(visitor_text=note).split())
    assert printed.count("uznakzahvalnosti,") == 45 and "W" * 80 in printed
    assert all(60 < x < 535 and 60 < y < 782 and size > 5 for x, y, size in places)
