"""Makes the fixture of today's archive format, with a row in every table.

python -m tests.archive.fixture
"""

import datetime
import gzip
import json
import tempfile
from dataclasses import replace
from pathlib import Path

from lexicon.alphabet import split
from lexicon.control import Kind
from referee.archive.archive import FORMAT
from referee.desk import (
    calls,
    challenges,
    demo,
    dictionaries,
    fixtures,
    free_games,
    history,
    phones,
    precedents,
    preferences,
    ratings,
    records,
    registration,
    rounds,
    rulings,
    seasons,
    timing,
    tournaments,
)
from referee.desk.desk import Desk
from referee.exchange.gcg import read_gcg
from referee.exchange.rulings_file import Precedent
from referee.game.record import read_record, write_record
from referee.game.rules import RuleSet
from referee.game.timeline import on_word
from referee.tournament.hall import SetUp
from referee.tournament.standings import Standings
from tests.desk.desk_phone import DeskPhone
from tests.game.classic_games import OPENING
from tests.support import DATA, FakeTime, load_list, new_tournament, play_round, record

FOLDER = DATA / "formats"


def fill(desk, folder):
    tournaments.lock(desk, demo.add(desk, "Demo"))
    event = new_tournament(desk, 7, rounds=3, spread_cap=150)
    first = desk.tournament(event).entrant(1)
    person = replace(first.person, club="Ниш", rating=1700, categories=("Juniori",))
    registration.edit(desk, event, replace(first, person=person, fixed_table=2, apart_from=(2,)))
    (folder / "naše.txt").write_text("blog\n", encoding="utf-8")
    load_list(desk, event, folder / "naše.txt")
    (folder / "rečnik.txt").write_text("brundèla ž. – izmišljena reč\n", encoding="utf-8")
    load_list(desk, event, folder / "rečnik.txt", Kind.HEADWORDS)
    dictionaries.set_club_word(desk, event, split("selfi"), False, "nije u rečniku")
    outside = Precedent("BLOG", True, desk.time.now(), "Rijeka")
    precedents.merge(desk, event, precedents.Merge([outside], 0, []))
    play_round(desk, event)
    rounds.grant_bye(desk, event, 3, 3)
    rounds.pair(desk, event)
    fixtures.set_round_date(desk, event, 2, datetime.date(2026, 3, 15))
    one, two, three = (pairing.game_id for pairing in desk.tournament(event).tables(2))
    records.load(desk, one, read_record((DATA / "games" / "game-09.kvz").read_text("utf-8")))
    rulings.rule(desk, two, on_word(1, split("kućom"), upheld=True))
    record(desk, two, "1 sheet TRAVA points=7")
    timing.start(desk, three)
    challenges.park(desk, three, 2, split("blog"))
    seasons.save(desk, seasons.Season("2026", 3, (event,)))
    preferences.put(desk, preferences.Preference.CLUB, "EK Niš")
    classic = read_gcg(OPENING)
    free_games.create(desk, ["Jörg", "Ana"], classic.game.rules, record=classic)
    trio = read_record("Players: 3\n1 play 9E TRAVI\n3 challenge upheld\n1 pass")
    free_games.create(desk, ["A", "B", "C"], RuleSet(), record=trio)
    _use_phones(desk, event, two)
    ratings.refresh(desk)


def _use_phones(desk, event, game_id):
    phones.put_set_up(desk, event, SetUp("192.168.1.7", wifi_name="Klub", live_boards=True))
    phones.deal_cards(desk, event)
    phone = DeskPhone(desk, event, desk.table(game_id).number)
    phone.report(own=(2_040_000, 2_100_000), seat=2, running=False)
    phone.send(kind="call")


def _advice(desk, tournament_id, word):
    """What the club's own lists say. The bundled dictionary changes with the program."""
    advice = dictionaries.stack(desk, tournament_id).advise(split(word))
    return [
        [control.kind, answer.verdict, [entry.meaning for entry in answer.entries]]
        for control, answer in advice.findings
        if answer.entries
    ]


def contents(desk):
    """What a referee would find in it. Add keys freely; a fixture is held only to its own."""
    found = {
        "club": preferences.get(desk, preferences.Preference.CLUB),
        "club words": dictionaries.club_words(desk),
        "ratings": ratings.table(desk),
        "seasons": [[each.name, each.best, each.tournament_ids] for each in seasons.listing(desk)],
    }
    for listed in tournaments.listing(desk):
        event = desk.tournament(listed.id)
        found[f"tournament {listed.id}"] = {
            "state": [event.details.name, event.locked, event.free, event.settings.spread_cap],
            "players": [
                [
                    e.person.name,
                    e.person.club,
                    e.person.rating,
                    e.person.categories,
                    e.fixed_table,
                    e.apart_from,
                ]
                for e in event.entrants
            ],
            "standings": [
                [row.number, row.points, row.figures["spread"]] for row in Standings(event).rows
            ],
            "byes": [[bye.round, bye.number, bye.kind] for bye in event.byes],
            "dates": [str(round_.date) for round_ in event.schedule.values()],
            "games": [write_record(records.of_game(desk, p.game_id)) for p in event.pairings],
            "parked": list(challenges.parked(desk, listed.event_id).values()),
            "dictionaries": [[c.kind, c.title] for c in dictionaries.chosen(desk, listed.id)],
            "advice": [_advice(desk, listed.id, word) for word in ("blog", "brundele", "selfi")],
            "in force": len(dictionaries.in_force(desk, listed.id)),
            "precedents": [
                p.tournament for p in precedents.on_word(desk, listed.id, split("blog"))
            ],
            "phones": [
                vars(phones.set_up(desk, listed.event_id)),
                list(phones.cards(desk, listed.event_id).values()),
                [[call.kind, call.table] for call in calls.waiting(desk, listed.event_id)],
                [
                    desk.table(p.game_id).phone[:4]
                    for p in event.pairings
                    if desk.table(p.game_id).phone
                ],
            ],
            "log": [entry.kind for entry in history.log(desk, listed.id)],
        }
    return json.loads(json.dumps(found))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        with Desk(Path(scratch) / "club", FakeTime()) as made:
            fill(made, Path(scratch))
            expected = contents(made)
        FOLDER.mkdir(exist_ok=True)
        (FOLDER / f"{FORMAT}.kvizovka.gz").write_bytes(
            gzip.compress(made.path.read_bytes(), mtime=0)
        )
        (FOLDER / f"{FORMAT}.json").write_bytes(json.dumps(expected, ensure_ascii=False).encode())
