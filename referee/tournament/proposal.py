"""The next round, before it is published."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from referee.refusal import Code, Refusal
from referee.tournament import swiss
from referee.tournament.settings import Starts
from referee.tournament.systems import Paired
from referee.tournament.tournament import Bye, Pairing, Tournament


@dataclass(frozen=True)
class Proposal:
    """`byes` are those that the pairing gives, not those granted beforehand.

    It is published only while the tournament is as it was `made_from`. The players whom it has
    `fixed` to a table, by number, stay there in later rounds. `closed` are other groups' tables.
    """

    round: int
    tables: tuple[Pairing, ...]
    byes: tuple[Bye, ...]
    made_from: Tournament
    fixed: Mapping[int, int] = field(default_factory=dict)
    closed: frozenset[int] = frozenset()

    @property
    def tournament(self) -> Tournament:
        """As it will be with those players fixed."""
        entrants = self.made_from.entrants
        moved = (replace(e, fixed_table=self.fixed.get(e.number, e.fixed_table)) for e in entrants)
        return replace(self.made_from, entrants=tuple(moved))

    @property
    def players(self) -> set[int]:
        seated = {number for table in self.tables for number in table.players}
        return seated | {bye.number for bye in self.byes}


def next_round(tournament: Tournament) -> int:
    """The round that can be paired now, or a refusal that says what is in the way."""
    if not tournament.system.offered:
        raise Refusal(tournament.system.full)
    if len([entrant for entrant in tournament.entrants if not entrant.withdrawn]) < 2:
        raise Refusal(Code.TOO_FEW_PLAYERS)
    if not tournament.system.all_at_once:
        tournament.check_results_in()
    if tournament.locked:
        raise Refusal(Code.LOCKED)
    if tournament.paired >= tournament.rounds:
        raise Refusal(Code.ALL_ROUNDS_PAIRED, rounds=tournament.rounds)
    return tournament.paired + 1


def propose(
    tournament: Tournament, absent: Collection[int] = (), closed: frozenset[int] = frozenset()
) -> Proposal:
    round_ = next_round(tournament)
    playing = set(tournament.unseated(round_)).difference(absent)
    if len(playing) < 2 and tournament.system.by_points:
        raise Refusal(Code.TOO_FEW_PLAYERS)
    pairs, byes = pair_up(tournament, round_, playing)
    tables = seat(tournament, round_, pairs, closed=closed)
    return Proposal(round_, tables, tuple(byes), tournament, closed=closed)


def check(proposal: Proposal) -> None:
    """Only the referee's own table brings together two who must never meet."""
    tournament = proposal.made_from
    tournament.system.check(tournament, proposal.tables)
    if tournament.system.by_points and not proposal.tables:
        raise Refusal(Code.NO_TABLES)
    for table in proposal.tables if tournament.system.by_points else ():
        if not table.by_hand and tournament.never_meet(*table.players):
            first, second = map(tournament.name_of, table.players)
            raise Refusal(Code.CANNOT_KEEP_APART, first=first, second=second)


def later_rounds(first: Proposal) -> list[Proposal]:
    """Those that are published together with it."""
    tournament = first.tournament
    if not tournament.system.all_at_once:
        return []
    drawn = tournament.system.drawn(tournament, first.tables) if first.round == 1 else []
    tournament = replace(tournament, entrants=tuple(drawn) or tournament.entrants)
    return [
        propose(replace(tournament, paired=paired), closed=first.closed)
        for paired in range(first.round, tournament.rounds)
    ]


def pair_up(tournament: Tournament, round_: int, playing: set[int]) -> Paired:
    return with_lots(tournament, round_, tournament.system.pair(tournament, round_, playing))


def with_lots(tournament: Tournament, round_: int, paired: Paired) -> Paired:
    pairs, byes = paired
    if tournament.settings.starts is Starts.LOT:
        lots, is_set = swiss.lots(tournament, "starts", round_), tournament.system.starter_is_set
        pairs = [
            (a, b) if lots.random() < 0.5 or is_set(tournament, a, b) else (b, a) for a, b in pairs
        ]
    return pairs, byes


def seat(
    tournament: Tournament,
    round_: int,
    pairs: Iterable[tuple[int, int]],
    kept: Sequence[Pairing] = (),
    closed: Container[int] = (),
) -> tuple[Pairing, ...]:
    """Number the tables in order, but keep a player who has a fixed table at it."""
    tables = {table.table: table for table in kept}
    others = []
    for pair in pairs:
        wanted = [tournament.by_number[number].fixed_table for number in pair]
        table = next((t for t in wanted if t and t not in tables and t not in closed), None)
        if table:
            tables[table] = Pairing(round_, table, *pair)
        else:
            others.append(pair)
    free = (table for table in count(1) if table not in tables and table not in closed)
    for pair, table in zip(others, free, strict=False):
        tables[table] = Pairing(round_, table, *pair)
    return tuple(tables[table] for table in sorted(tables))
