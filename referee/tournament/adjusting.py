"""The referee's changes to a proposed round."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from referee.refusal import Code, Refusal
from referee.tournament.proposal import Proposal, pair_up, seat, with_lots
from referee.tournament.tournament import Bye, ByeKind, Tournament

# A line of a draw by hand: the starter and the opponent, or one alone who has the bye.
Drawn = tuple[int, ...]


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
    tables = seat(tournament, proposal.round, pairs, kept, proposal.closed)
    return replace(proposal, tables=tables, byes=tuple(byes))


def reseat(tournament: Tournament, proposal: Proposal) -> Proposal:
    """The same games, numbered anew after a player was fixed to a table."""
    by_hand = {table.players for table in proposal.tables if table.by_hand}
    pairs = [table.players for table in proposal.tables]
    tables = seat(tournament, proposal.round, pairs, closed=proposal.closed)
    return replace(proposal, tables=tuple(replace(t, by_hand=t.players in by_hand) for t in tables))


def check_drawn(proposal: Proposal, earlier: Sequence[Drawn], line: Drawn) -> None:
    """Whether that line of a draw can follow the earlier ones."""
    tournament = proposal.made_from
    if tournament.system.all_at_once:
        raise Refusal(Code.SCHEDULE_FIXED)
    for index, number in enumerate(line):
        name = tournament.name_of(number)
        if number in line[:index] or any(number in other for other in earlier):
            raise Refusal(Code.DRAWN_TWICE, name=name)
        if tournament.entrant(number).withdrawn:
            raise Refusal(Code.ALREADY_WITHDRAWN, name=name)
        if number not in tournament.unseated(proposal.round):
            raise Refusal(Code.HAS_THE_BYE, name=name, round=proposal.round)


def draw_by_hand(proposal: Proposal, lines: Sequence[Drawn]) -> Proposal:
    """The referee's tables come first, in their order. The program pairs whoever is left."""
    tournament, round_ = proposal.tournament, proposal.round
    own = [(line[0], line[1]) for line in lines if len(line) == 2]
    given = [Bye(round_, line[0], tournament.system.odd_bye) for line in lines if len(line) == 1]
    with_byes = replace(tournament, byes=(*tournament.byes, *given))
    rest = tournament.system.pair_rest(with_byes, round_, proposal.players.difference(*lines))
    pairs, byes = with_lots(tournament, round_, rest)
    tables = seat(tournament, round_, [*own, *pairs], closed=proposal.closed)
    tables = tuple(replace(table, by_hand=table.players in own) for table in tables)
    return replace(proposal, tables=tables, byes=(*given, *byes))
