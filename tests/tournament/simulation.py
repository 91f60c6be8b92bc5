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
    scores = [(lots.randrange(200, 230), lots.randrange(200, 230)) for _table in proposal.tables]
    return published(tournament, proposal, [Result(*each) for each in scores])


def published(tournament, proposal, results):
    tables = tournament.system.marked(tournament, proposal.tables)
    numbered = enumerate(zip(tables, results, strict=True), len(tournament.pairings) + 1)
    played = tuple(replace(table, result=result, game_id=id_) for id_, (table, result) in numbered)
    drawn = [] if tournament.paired else tournament.system.drawn(tournament, proposal.tables)
    return replace(
        tournament,
        entrants=tuple(drawn) or tournament.entrants,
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


def tight_event(players, seed):
    """Every other one is as long as the field allows; the rest are of any length up to that."""
    most = min(players - 1, 11)
    rounds = most if seed % 2 else random.Random(seed).randint(1, most)
    return played_out(field(players, rounds=rounds, seed=seed))


def unruly_event(players, seed):
    """Players leave, come back and join late. Returns how many were left out of a round."""
    lots, left_out = random.Random(seed), 0
    tournament = field(players, rounds=min(players - 1, 11), seed=seed)
    for round_ in range(1, tournament.rounds + 1):
        entrants = [
            replace(each, withdrawn=not each.withdrawn)
            if each.number > 2 and lots.random() < 0.07
            else each
            for each in tournament.entrants
        ]
        if lots.random() < 0.2:
            entrants.append(entrant(len(entrants) + 1))
        tournament = with_round(replace(tournament, entrants=tuple(entrants)), lots)
        seated = [number for table in tournament.tables(round_) for number in table.players]
        assert len(set(seated)) == len(seated) and len(tournament.byes_in(round_)) < 2
        left_out += len(tournament.unseated(round_))
    return left_out
