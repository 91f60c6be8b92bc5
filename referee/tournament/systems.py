"""The pairing systems: how each pairs a round, and what it allows the referee."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from referee.tournament import swiss
from referee.tournament.berger import berger_round
from referee.tournament.settings import System, TieBreak
from referee.tournament.tournament import Bye, ByeKind, Tournament

# The tables in order, each with its starter first, and the byes.
Paired = tuple[list[tuple[int, int]], list[Bye]]


class PairingSystem(ABC):
    # Later rounds are paired from results, so the referee may give the bye and pair again.
    follows_results: bool
    # The number of rounds must be given, since the field does not decide it.
    needs_rounds: bool
    # Once a round is paired, nobody can be removed.
    fixed_field: bool
    odd_bye: ByeKind
    tie_breaks: tuple[TieBreak, ...]

    @abstractmethod
    def rounds(self, tournament: Tournament) -> int:
        """How many rounds are played, which may differ from how many were asked for."""

    @abstractmethod
    def pair(self, tournament: Tournament, round_: int, playing: set[int]) -> Paired:
        """Give each of those playing a table or a bye."""

    def room(self, tournament: Tournament) -> int | None:
        """How many latecomers still fit; None is any number."""
        return None

    def meetings_before(self, tournament: Tournament, round_: int) -> int:
        """How often two players may have met already, without that round being a repeat."""
        return 0

    def may_meet(self, tournament: Tournament, round_: int, first: int, second: int) -> bool:
        """Whether these two can be given a table after the round was published."""
        return first != second

    def sits_out(self, tournament: Tournament, number: int, round_: int) -> bool:
        """Whether the pairing itself leaves this player without a game."""
        given = (ByeKind.PAIRING, ByeKind.FREE_ROUND)
        return any(bye.number == number and bye.kind in given for bye in tournament.byes_in(round_))


class Swiss(PairingSystem):
    follows_results = True
    needs_rounds = True
    fixed_field = False
    odd_bye = ByeKind.PAIRING
    tie_breaks = (TieBreak.BUCHHOLZ_CUT1, TieBreak.BUCHHOLZ, TieBreak.SPREAD)

    def rounds(self, tournament: Tournament) -> int:
        asked = tournament.settings.rounds
        return tournament.cycle if asked is None else asked

    def pair(self, tournament: Tournament, round_: int, playing: set[int]) -> Paired:
        field = [s for s in swiss.seeds(tournament, round_).values() if s.number in playing]
        later = tournament.rounds - tournament.settings.king_of_the_hill - round_
        if later < 0:
            pairs, bye = swiss.king_of_the_hill(field)
        else:
            pairs, bye = swiss.swiss_pairs(field, opening=round_ == 1, later_rounds=later)
        # With nothing else to go by, one lot is drawn and the starts alternate down the tables.
        lot = swiss.lots(tournament, round_).randrange(2)
        ordered = [
            (a.number, b.number)
            if swiss.higher_starts(a, b, i % 2 == lot)
            else (b.number, a.number)
            for i, (a, b) in enumerate(pairs)
        ]
        return ordered, [Bye(round_, bye.number, self.odd_bye)] if bye else []


@dataclass
class RoundRobin(PairingSystem):
    cycles: int

    follows_results = False
    needs_rounds = False
    fixed_field = True
    odd_bye = ByeKind.FREE_ROUND
    tie_breaks = (TieBreak.DIRECT_ENCOUNTER, TieBreak.SONNEBORN_BERGER, TieBreak.SPREAD)

    def rounds(self, tournament: Tournament) -> int:
        asked, cycle = tournament.settings.rounds, tournament.cycle
        if asked is None:
            return cycle * self.cycles
        if asked < cycle or len(tournament.entrants) < 2:
            return asked
        # Half a second cycle would give some players easier opponents than others.
        return asked - asked % cycle

    def pair(self, tournament: Tournament, round_: int, playing: set[int]) -> Paired:
        pairs, byes = [], []
        for due in self._due(tournament, round_):
            present = [number for number in due if number in playing]
            if len(present) == 2:
                pairs.append((present[0], present[1]))
            elif present:
                # A missing opponent gives the point, as a forfeit would.
                kind = ByeKind.PAIRING if len(due) == 2 else self.odd_bye
                byes.append(Bye(round_, present[0], kind))
        return pairs, byes

    def room(self, tournament: Tournament) -> int | None:
        # In an odd field, one latecomer can take the free round's place in the tables.
        return len(tournament.entrants) % 2 if tournament.paired else None

    def meetings_before(self, tournament: Tournament, round_: int) -> int:
        return (round_ - 1) // tournament.cycle

    def may_meet(self, tournament: Tournament, round_: int, first: int, second: int) -> bool:
        # Any other two meet in another round.
        return sorted((first, second)) in map(sorted, self._due(tournament, round_))

    def sits_out(self, tournament: Tournament, number: int, round_: int) -> bool:
        if round_ <= tournament.paired:
            return super().sits_out(tournament, number, round_)
        return [number] in self._due(tournament, round_)

    @staticmethod
    def _due(tournament: Tournament, round_: int) -> list[list[int]]:
        """Who is due at each table. The player with the free round is alone."""
        numbers = dict(enumerate(sorted(tournament.by_number), 1))
        tables = berger_round(len(numbers), round_)
        return [[numbers[place] for place in places if place in numbers] for places in tables]


SYSTEMS = {
    System.SWISS: Swiss(),
    System.ROUND_ROBIN: RoundRobin(cycles=1),
    System.DOUBLE_ROUND_ROBIN: RoundRobin(cycles=2),
}
