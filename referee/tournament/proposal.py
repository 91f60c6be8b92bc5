"""The next round, before it is published."""

from collections.abc import Collection, Iterable, Mapping, Sequence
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
    `fixed` to a table, by number, stay there in later rounds.
    """

    round: int
    tables: tuple[Pairing, ...]
    byes: tuple[Bye, ...]
    made_from: Tournament
    fixed: Mapping[int, int] = field(default_factory=dict)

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
    if len([entrant for entrant in tournament.entrants if not entrant.withdrawn]) < 2:
        raise Refusal(Code.TOO_FEW_PLAYERS)
    tournament.check_results_in()
    if tournament.locked:
        raise Refusal(Code.LOCKED)
    if tournament.paired >= tournament.rounds:
        raise Refusal(Code.ALL_ROUNDS_PAIRED, rounds=tournament.rounds)
    return tournament.paired + 1


def propose(tournament: Tournament, absent: Collection[int] = ()) -> Proposal:
    round_ = next_round(tournament)
    playing = set(tournament.unseated(round_)).difference(absent)
    if len(playing) < 2 and tournament.system.follows_results:
        raise Refusal(Code.TOO_FEW_PLAYERS)
    pairs, byes = pair_up(tournament, round_, playing)
    return Proposal(round_, seat(tournament, round_, pairs), tuple(byes), tournament)


def pair_up(tournament: Tournament, round_: int, playing: set[int]) -> Paired:
    pairs, byes = tournament.system.pair(tournament, round_, playing)
    if tournament.settings.starts is Starts.LOT:
        lots = swiss.lots(tournament, "starts", round_)
        pairs = [(a, b) if lots.random() < 0.5 else (b, a) for a, b in pairs]
    return pairs, byes


def seat(
    tournament: Tournament,
    round_: int,
    pairs: Iterable[tuple[int, int]],
    kept: Sequence[Pairing] = (),
) -> tuple[Pairing, ...]:
    """Number the tables in order, but keep a player who has a fixed table at it."""
    tables = {table.table: table for table in kept}
    others = []
    for pair in pairs:
        wanted = [tournament.by_number[number].fixed_table for number in pair]
        table = next((table for table in wanted if table and table not in tables), None)
        if table:
            tables[table] = Pairing(round_, table, *pair)
        else:
            others.append(pair)
    for pair, table in zip(others, (t for t in count(1) if t not in tables), strict=False):
        tables[table] = Pairing(round_, table, *pair)
    return tuple(tables[table] for table in sorted(tables))
