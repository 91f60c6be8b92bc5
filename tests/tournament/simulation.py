"""Whole tournaments with random results, paired without an archive."""

import random
from collections import Counter
from dataclasses import replace

from referee.game.result import Result
from referee.tournament.proposal import propose
from referee.tournament.settings import Settings
from referee.tournament.tournament import ByeKind, Details, Entrant, Person, Tournament


def entrant(number):
    return Entrant(number, Person("Igrač", str(number), rating=2400 - number))


def field(players, **settings):
    entrants = tuple(map(entrant, range(1, players + 1)))
    return Tournament(Details("Kup"), Settings(**settings), entrants=entrants)


def with_round(tournament, lots, proposal=None):
    proposal = proposal or propose(tournament)
    played = tuple(
        replace(table, result=Result(lots.randrange(200, 230), lots.randrange(200, 230)))
        for table in proposal.tables
    )
    return replace(
        tournament,
        pairings=tournament.pairings + played,
        byes=tournament.byes + proposal.byes,
        paired=proposal.round,
    )


def played_out(tournament, rounds=None):
    lots = random.Random(tournament.settings.seed)
    for _ in range(tournament.rounds if rounds is None else rounds):
        tournament = with_round(tournament, lots)
    return tournament


def repeats(tournament):
    return len(tournament.pairings) - len({frozenset(p.players) for p in tournament.pairings})


def byes(tournament):
    return Counter(bye.number for bye in tournament.byes if bye.kind is ByeKind.PAIRING)
