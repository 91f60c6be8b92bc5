"""A tournament at which everything happens that the referee's report can tell of."""

import datetime

from referee.desk import (
    challenges,
    dictionaries,
    games,
    incidents,
    organising,
    registration,
    results,
    rounds,
    rulings,
)
from referee.game.game import Offence
from referee.game.notation import read_event, read_letters
from referee.game.result import Outcome, Result
from referee.game.timeline import Ruling
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.settings import FirstRound, Settings
from referee.tournament.tournament import Details, Person, split_name
from reports.language.advice_text import with_advice

FIELD = (
    ("Aleksandra Karađorđević", "EK Novi Sad"),
    ("Đorđe Čolić", "EK Niš"),
    ("Ljiljana Džaković", "EK Niš"),
    ("Krešimir Šimić", "Čvor, Bjelovar"),
    ("Željko Njegovan", "EK Novi Sad"),
    ("Vesna Babić-Kovač", "Čvor, Bjelovar"),
    ("Goran Lukić", "EK Zagreb"),
    ("Ana Ilić", "EK Zagreb"),
)
REMARKS = (
    "Igralo se u svečanoj sali gimnazije, uz dobro svetlo i dovoljno mesta između stolova. "
    "Predlažem da savez nabavi još dva šahovska sata.\nHvala domaćinu na ručku."
)
MINUTE = 60_000


def create(desk, own=str, **settings):
    """`own` writes a text as the referee would type it."""
    texts = own("Prvenstvo Vojvodine"), own("Sremski Karlovci")
    details = Details(*texts, datetime.date(2026, 3, 14), own("Milica Jovanović"))
    field = [
        Person(*split_name(own(name)), own(club), 1800 - 20 * index)
        for index, (name, club) in enumerate(FIELD)
    ]
    settings = Settings(**{"rounds": 3, "seed": 1, "first_round": FirstRound.RATING} | settings)
    return organising.create(desk, details, settings, field=field)


def score(desk, group_id):
    """Each open game gets a likely result. The lower player number wins."""
    for game in desk.tournament(group_id).open_games:
        scores = (320 - 11 * number + 3 * game.round for number in game.players)
        results.enter(desk, game.game_id, Result(*scores))
    desk.time.advance(45 * MINUTE)


def _pair(desk, group_id):
    round_ = rounds.pair(desk, group_id)
    return desk.tournament(group_id).tables(round_)


def first_round(desk, group_id, own=str):
    """Each kind of incident, two rulings and a corrected result."""
    one, two, *_others = tables = _pair(desk, group_id)
    for kind, reason, game, more in (
        (IncidentKind.LATENESS, "Kasnio je autobus iz Niša", two, {"minutes": 5}),
        (IncidentKind.WARNING, "Glasan razgovor tokom partije", one, {}),
        (IncidentKind.DEDUCTION, "Telefon je zazvonio drugi put", one, {"points": 0.5}),
        (
            IncidentKind.PROTEST,
            "Protivnik je pritisnuo sat pre nego što je prijavio poene",
            two,
            {"decision": own("Odbijen, jer je potez bio završen")},
        ),
    ):
        desk.time.advance(4 * MINUTE)
        incident = Incident(kind, own(reason), game.game_id, game.second, **more)
        incidents.add(desk, group_id, incident)
    remark = own("Nestala je struja, pa su satovi stajali deset minuta")
    incidents.add(desk, group_id, Incident(IncidentKind.REMARK, remark))
    games.record(desk, one.game_id, read_event("1 play 9E TRAVA"))
    cited = {"source": own("Rečnik srpskoga jezika, str. 1312"), "note": own("Ima odrednicu")}
    rulings.rule(
        desk, one.game_id, Ruling(Offence.BAD_CHALLENGE, 2, read_letters("TRAVA"), **cited)
    )
    advice = dictionaries.stack(desk, group_id).advise(word := read_letters("RUKAMA"))
    rulings.rule(desk, one.game_id, with_advice(Ruling(Offence.BAD_WORD, 2, word), advice))
    results.enter(desk, tables[-1].game_id, Result(213, 287))
    results.enter(desk, tables[-1].game_id, Result(312, 287))
    score(desk, group_id)


def second_round(desk, group_id):
    """A loss on time and a forfeit."""
    first, *_others, last = _pair(desk, group_id)
    results.enter(desk, first.game_id, Result(251, 230, Outcome.FIRST_TIME))
    results.enter(desk, last.game_id, Result(None, None, Outcome.SECOND_FORFEIT))
    score(desk, group_id)
    return last.second


def swiss(desk, own=str, **settings):
    """Its last round is paired, after a late entry and a withdrawal."""
    group_id = create(desk, own, **settings)
    first_round(desk, group_id, own)
    registration.withdraw(desk, group_id, second_round(desk, group_id))
    registration.register(desk, group_id, [Person(own("Iva"), own("Jurić"), own("EK Zagreb"))])
    rounds.pair(desk, group_id)
    incidents.put_closing_remarks(desk, group_id, own(REMARKS))
    return group_id


def slips(desk, group_id):
    """What the check before the finish finds, at the four tables of the round in play."""
    one, two, three, four = (game.game_id for game in desk.tournament(group_id).open_games)
    results.enter(desk, one, Result(310, 29))
    results.enter(desk, two, Result(None, None, Outcome.FIRST_TIME))
    games.record(desk, three, read_event("1 play 9E TRAVA points=99"))
    results.enter(desk, three, Result(301, 288))
    challenges.park(desk, four, 1, read_letters("SELFIĆ"))
    results.enter(desk, four, Result(200, 200), provisional=True)
    return one, two, three, four
