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
    club_stats,
    demo,
    dictionaries,
    final_check,
    fixtures,
    free_games,
    groups,
    history,
    incidents,
    last_word,
    members,
    organising,
    phones,
    precedents,
    preferences,
    ratings,
    records,
    registration,
    results,
    rounds,
    rulings,
    seasons,
    timetable,
    timing,
    tournaments,
    transfer,
)
from referee.desk.desk import Desk
from referee.exchange.gcg import read_gcg
from referee.exchange.rulings_file import Precedent
from referee.game.record import read_record, write_record
from referee.game.result import Result
from referee.game.rules import RuleSet
from referee.game.timeline import on_word
from referee.progress import finished
from referee.tournament.hall import SetUp
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.members import Member
from referee.tournament.seasons import SeasonRules, SeasonTie
from referee.tournament.settings import Matches, Settings
from referee.tournament.standings import Standings
from referee.tournament.tournament import Details, Settled, Sex, Source, Status
from tests.desk import old_club
from tests.desk.desk_phone import DeskPhone
from tests.game.classic_games import OPENING
from tests.support import (
    DATA,
    FakeTime,
    load_list,
    new_tournament,
    people,
    play_round,
    record,
    score_round,
)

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
    stages = _hold_stages(desk)
    _note_the_day(desk, stages)
    _bring_the_past(desk)
    ratings.refresh(desk)
    finished(club_stats.rank_events(desk))
    return stages


def _note_the_day(desk, finals):
    league = (event := desk.event_of(finals)).groups[0]
    game = desk.tournament(finals).pairings[0]
    for group_id, incident in (
        (league.id, Incident(IncidentKind.DEDUCTION, "telefon", player=3, points=0.5)),
        (league.id, Incident(IncidentKind.REMARK, "Nestala je struja.")),
        (finals, Incident(IncidentKind.LATENESS, "voz", game.game_id, game.first, minutes=5)),
        (finals, Incident(IncidentKind.PROTEST, "sat", game.game_id, decision="odbijen")),
    ):
        incidents.add(desk, group_id, incident)
    results.enter(desk, game.game_id, Result(310, 29))
    final_check.confirm(desk, game.game_id, *final_check.unconfirmed(desk, game.game_id))
    incidents.put_closing_remarks(desk, finals, "Sala je bila dobra.\nHvala domaćinu.")
    timetable.put(desk, event.id, timetable.Timetable(desk.time.now(), "Ručak je u 13 h."))


def _bring_the_past(desk):
    """A final table alone and a win with no scores, in a season by place."""
    known = old_club.person("Iva Perić", "Bor", born=1985, sex=Sex.FEMALE, licence="47")
    members.save(desk, None, Member(known, 1750, ("Iva Marić",)))
    table = "Place;Name;Points;Spread\n1;Iva Marić;3;120\n2;Ana Ilić;2,5;-120"
    old = old_club.store(desk, old_club.past(table, "2001-05-01", "Stari kup"))
    old.append(old_club.games(desk, "2002-05-01", (1, "Ana Ilić", "Iva Perić", "1:0")))
    rules = SeasonRules((10, 6.5), 1, (SeasonTie.PLACINGS, SeasonTie.LATEST))
    seasons.save(desk, seasons.Season("2001–2002", 2, tuple(old), rules=rules))


def _hold_stages(desk):
    """A league and a Swiss beside it, whose best go on to a knock-out."""
    details = Details(
        "Prvenstvo", "Niš", datetime.date(2026, 2, 1), "Ana", datetime.date(2026, 3, 14), "Iva"
    )
    field = [replace(person, team=f"Ekipa {n % 2}") for n, person in enumerate(people(8))]
    settings = Settings("league", None, days_apart=7, team_best=2)
    league = organising.create(desk, details, settings, field=field[:4], name="A")
    swiss = groups.add(desk, league, "B", Settings(rounds=1))
    registration.register(desk, swiss, field[4:])
    rounds.pair(desk, league)
    fixtures.reschedule(
        desk, desk.tournament(league).pairings[0].game_id, datetime.date(2026, 3, 1)
    )
    score_round(desk, league)
    last_word.set_status(desk, league, 4, Status.EXPELLED, "telefon")
    play_round(desk, swiss)
    tie = Standings(desk.tournament(swiss)).ties[0]
    last_word.settle_tie(desk, swiss, tie[::-1], Settled.PLAY_OFF, "310 : 290")
    cup = Settings("knock-out", None, matches=Matches(2, 3, True, True))
    finals = groups.add(desk, league, "Finale", cup, [Source(league, 2), Source(swiss, 2)])
    for _game in range(3):
        play_round(desk, finals)
    return finals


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
        "seasons' rules": [vars(each.rules) for each in seasons.listing(desk)],
        "register": [
            [m.person.name, vars(m.person.private), m.start_rating, m.aliases]
            for m in members.listing(desk)
        ],
        "placings": [
            [each.place for each in club_stats.placings(desk, m.id)] for m in members.listing(desk)
        ],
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
            "event": [
                event.event_id,
                event.title,
                event.stage,
                str(event.details.last_date),
                event.details.deputies,
            ],
            "last word": [
                [[e.person.team, e.seed, e.status, e.reason] for e in event.entrants],
                [list(vars(each).values()) for each in (*event.sources, *event.settlements)],
            ],
            "days": [[str(game.date), game.postponed] for game in event.pairings],
            "recorded": [entrant.recorded for entrant in event.entrants],
            "results": [game.result and game.result.outcome for game in event.pairings],
            "incidents": [
                [i.kind, str(i.time), i.round, i.player, i.minutes, i.points, i.reason, i.decision]
                for i in event.incidents
            ],
            "doubtful": [len(final_check.unconfirmed(desk, id_)) for id_ in event.by_game],
            "the day": [
                list(map(str, vars(timetable.get(desk, listed.event_id)).values())),
                incidents.closing_remarks(desk, listed.event_id),
            ],
            "log": [entry.kind for entry in history.log(desk, listed.id)],
        }
    return json.loads(json.dumps(found))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        with Desk(Path(scratch) / "club", FakeTime()) as made:
            stages = fill(made, Path(scratch))
            expected = contents(made)
            parcel = transfer.pack(made, stages)
        FOLDER.mkdir(exist_ok=True)
        (FOLDER / f"{FORMAT}.kvizovka.gz").write_bytes(
            gzip.compress(made.path.read_bytes(), mtime=0)
        )
        (FOLDER / f"{FORMAT}.kvt.gz").write_bytes(gzip.compress(parcel, mtime=0))
        (FOLDER / f"{FORMAT}.json").write_bytes(json.dumps(expected, ensure_ascii=False).encode())
