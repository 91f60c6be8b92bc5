"""The referee's changes to a proposed round."""

from collections.abc import Collection
from dataclasses import replace

from referee.tournament.proposal import Proposal, pair_up, seat
from referee.tournament.tournament import Bye, ByeKind, Tournament


def swap(proposal: Proposal, a: int, b: int) -> Proposal:
    """Two players change places, at tables or in the bye."""
    other = {a: b, b: a}
    tables = tuple(
        replace(
            t, first=other.get(t.first, t.first), second=other.get(t.second, t.second), by_hand=True
        )
        if a in t.players or b in t.players
        else t
        for t in proposal.tables
    )
    byes = tuple(replace(bye, number=other.get(bye.number, bye.number)) for bye in proposal.byes)
    return replace(proposal, tables=tables, byes=byes)


def pair_again(
    tournament: Tournament, proposal: Proposal, locked: Collection[int], bye: int | None = None
) -> Proposal:
    """Keep the tables of the `locked` players, give `bye` the bye, and pair the rest anew."""
    kept = [
        t
        for t in proposal.tables
        if t.first in locked and t.second in locked and bye not in t.players
    ]
    rest = proposal.players - {number for table in kept for number in table.players} - {bye}
    pairs, byes = pair_up(tournament, proposal.round, rest)
    if bye is not None:
        byes.append(Bye(proposal.round, bye, ByeKind.PAIRING))
    return replace(proposal, tables=seat(tournament, proposal.round, pairs, kept), byes=tuple(byes))


def reseat(tournament: Tournament, proposal: Proposal) -> Proposal:
    """The same games, numbered anew after a player was fixed to a table."""
    by_hand = {table.players for table in proposal.tables if table.by_hand}
    tables = seat(tournament, proposal.round, [table.players for table in proposal.tables])
    return replace(proposal, tables=tuple(replace(t, by_hand=t.players in by_hand) for t in tables))
