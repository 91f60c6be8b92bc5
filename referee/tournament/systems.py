"""The pairing systems: how each pairs a round, and what it allows the referee."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from enum import Flag, auto
from typing import ClassVar

from referee.fields import Field, in_range
from referee.refusal import Code, Refusal
from referee.tournament import swiss
from referee.tournament.berger import berger_round
from referee.tournament.bracket import THIRD_PLACE, Bracket, Decided, lines, seeded, spread_out
from referee.tournament.reasons import Why
from referee.tournament.settings import (
    MOST_COUNTED,
    MOST_DAYS_APART,
    MOST_GAMES,
    Settings,
    TieBreak,
)
from referee.tournament.tournament import Bye, ByeKind, Entrant, Pairing, Tournament

# The tables in order, each with its starter first, and the byes.
Paired = tuple[list[tuple[int, int]], list[Bye]]
# By key, in the order in which they are offered. A class adds itself.
SYSTEMS: dict[str, "PairingSystem"] = {}


class Asks(Flag):
    """The settings that mean something in a system."""

    ROUNDS = auto()
    SEEDING = auto()
    MATCHES = auto()
    # Its number of games, and a match for third place beside it.
    FINAL = auto()
    DATES = auto()


class PairingSystem(ABC):
    """As it stands, a fixed field plays a schedule that no result changes."""

    # Its name in the archive and on the command line.
    key: ClassVar[str]
    asks = Asks(0)
    # A new tournament can have it.
    offered = True
    # The number of rounds must be given, since the field does not decide it.
    needs_rounds = False
    # Later rounds are paired from results.
    follows_results = False
    # Equal points meet, so the referee may give the bye and have the rest paired again.
    by_points = False
    # Every round is published at once, and the games are played in any order.
    all_at_once = False
    # Once a round is paired, nobody can be removed.
    fixed_field = True
    # Once a round is paired, nobody can change teams.
    by_teams = False
    # A player may miss a round and play on.
    allows_absence = True
    odd_bye = ByeKind.FREE_ROUND
    # How many play, where the system decides that.
    seats: int | None = None
    # The refusal of one player too many.
    full = Code.FIELD_CLOSED
    why = Why.BY_SYSTEM
    tie_breaks: tuple[TieBreak, ...] = (TieBreak.SPREAD,)

    def __init_subclass__(cls) -> None:
        if "key" in vars(cls):
            SYSTEMS[cls.key] = cls()

    @abstractmethod
    def rounds(self, tournament: Tournament) -> int:
        """How many rounds are played, which may differ from how many were asked for."""

    @abstractmethod
    def pair(self, tournament: Tournament, round_: int, playing: set[int]) -> Paired:
        """Give each of those playing a table or a bye."""

    def field(self, tournament: Tournament) -> list[int]:
        """Those who have a place in its schedule or its bracket, withdrawn or not."""
        return sorted(tournament.by_number)

    def pair_rest(self, tournament: Tournament, round_: int, rest: set[int]) -> Paired:
        """Those whom the referee's own tables have left over."""
        due, _byes = self.pair(tournament, round_, set(tournament.unseated(round_)))
        pairs = [pair for pair in due if rest.issuperset(pair)]
        left = rest.difference(*pairs)
        field = [s for s in swiss.seeds(tournament, round_).values() if s.number in left]
        others, _bye = swiss.swiss_pairs(field, opening=False, later_rounds=0)
        pairs += [(a.number, b.number) for a, b in others]
        return self._with_byes(tournament, round_, pairs, rest)

    def _with_byes(
        self, tournament: Tournament, round_: int, pairs: list[tuple[int, int]], rest: set[int]
    ) -> Paired:
        """For the `rest` who have no table, or only one at which they must not meet."""
        pairs = [pair for pair in pairs if not tournament.never_meet(*pair)]
        return pairs, [Bye(round_, n, self.odd_bye) for n in sorted(rest.difference(*pairs))]

    def check_settings(self, settings: Settings) -> None:
        for games in (settings.matches.games, settings.matches.final_games):
            in_range(1 if games is None else games, Field.GAMES, 1, MOST_GAMES)
        if settings.days_apart is not None:
            in_range(settings.days_apart, Field.DAYS, 1, MOST_DAYS_APART)
        if settings.team_best is not None:
            in_range(settings.team_best, Field.BEST, 1, MOST_COUNTED)

    def check_change(self, old: Tournament, new: Tournament) -> None:  # noqa: B027
        """Refuse new settings that the rounds so far would not fit."""

    def check(self, tournament: Tournament, tables: Sequence[Pairing]) -> None:  # noqa: B027
        """Refuse the next round's tables, if the system could not go on from them."""

    def drawn(self, tournament: Tournament, tables: Sequence[Pairing]) -> list[Entrant]:
        """The entrants that publishing these tables as round 1 changes."""
        return []

    def marked(self, tournament: Tournament, tables: Sequence[Pairing]) -> Sequence[Pairing]:
        """The next round's tables as they are stored."""
        return tables

    def bracket(self, tournament: Tournament, after_round: int | None = None) -> Bracket | None:
        """Where there is one, it gives the places, and points do not."""
        return None

    def overturns(self, tournament: Tournament, game: Pairing, changed: Pairing) -> bool:
        """Whether a later round would have been paired otherwise with that game so changed."""
        return False

    def check_room(self, tournament: Tournament, coming: int) -> None:
        if (room := self.room(tournament)) is not None and coming > room:
            raise Refusal(self.full)

    def room(self, tournament: Tournament) -> int | None:
        """How many more players fit; None is any number."""
        if tournament.paired:
            return 0
        return self.seats and max(self.seats - len(tournament.entrants), 0)

    def meetings_before(self, tournament: Tournament, round_: int) -> int:
        """How often two players may have met already, without that round being a repeat."""
        return 0

    def may_meet(self, tournament: Tournament, round_: int, first: int, second: int) -> bool:
        """Whether these two can be given a table after the round was published."""
        return False

    def starter_is_set(self, tournament: Tournament, first: int, second: int) -> bool:
        """Whether the starter stays as paired, even where lots decide who starts."""
        return False

    def sits_out(self, tournament: Tournament, number: int, round_: int) -> bool:
        """Whether the pairing itself leaves this player without a game."""
        return any(bye.number == number and bye.by_pairing for bye in tournament.byes_in(round_))


class Swiss(PairingSystem):
    key = "swiss"
    asks = Asks.ROUNDS | Asks.SEEDING
    needs_rounds = follows_results = by_points = True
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

    def pair_rest(self, tournament: Tournament, round_: int, rest: set[int]) -> Paired:
        return self.pair(tournament, round_, rest)

    def overturns(self, tournament: Tournament, game: Pairing, changed: Pairing) -> bool:
        old, new = game.result, changed.result
        return bool(old and new and any(old.points(seat) != new.points(seat) for seat in (1, 2)))

    def room(self, tournament: Tournament) -> int | None:
        return None

    def may_meet(self, tournament: Tournament, round_: int, first: int, second: int) -> bool:
        return first != second and not tournament.never_meet(first, second)


class Scheduled(PairingSystem):
    """Who meets whom in each round is known from the start."""

    @abstractmethod
    def due(self, tournament: Tournament, round_: int) -> list[list[int]]:
        """Who is due at each table, the starter first. A player with the free round is alone."""

    def pair(self, tournament: Tournament, round_: int, playing: set[int]) -> Paired:
        pairs, byes = [], []
        for due in self.due(tournament, round_):
            present = [number for number in due if number in playing]
            if len(due) < 2 or tournament.never_meet(*due):
                byes += [Bye(round_, number, self.odd_bye) for number in present]
            elif len(present) == 2:
                pairs.append((present[0], present[1]))
            elif present:
                # A missing opponent gives the point, as a forfeit would.
                byes.append(Bye(round_, present[0], ByeKind.PAIRING))
        return pairs, byes

    def may_meet(self, tournament: Tournament, round_: int, first: int, second: int) -> bool:
        # Any other two meet in another round.
        due = sorted((first, second)) in map(sorted, self.due(tournament, round_))
        return due and not tournament.never_meet(first, second)

    def sits_out(self, tournament: Tournament, number: int, round_: int) -> bool:
        if round_ <= tournament.paired:
            return super().sits_out(tournament, number, round_)
        return [number] in self.due(tournament, round_)


class ClosedField(Scheduled):
    """Whoever has withdrawn before round 1 is left out, and gives nobody a point."""

    def field(self, tournament: Tournament) -> list[int]:
        return sorted(seeded(tournament))

    def drawn(self, tournament: Tournament, tables: Sequence[Pairing]) -> list[Entrant]:
        seeds = {number: seed for seed, number in enumerate(self.field(tournament), 1)}
        return [replace(each, seed=seeds.get(each.number)) for each in tournament.entrants]


class RoundRobin(Scheduled):
    key = "round-robin"
    asks = Asks.ROUNDS
    full = Code.ROUND_ROBIN_CLOSED
    why = Why.BERGER
    tie_breaks = (TieBreak.DIRECT_ENCOUNTER, TieBreak.SONNEBORN_BERGER, TieBreak.SPREAD)
    cycles = 1

    def rounds(self, tournament: Tournament) -> int:
        asked, cycle = tournament.settings.rounds, tournament.cycle
        if asked is None:
            return cycle * self.cycles
        if asked < cycle or len(self.field(tournament)) < 2:
            return asked
        # Half a second cycle would give some players easier opponents than others.
        return asked - asked % cycle

    def due(self, tournament: Tournament, round_: int) -> list[list[int]]:
        numbers = dict(enumerate(self.field(tournament), 1))
        tables = berger_round(len(numbers), round_)
        return [[numbers[place] for place in places if place in numbers] for places in tables]

    def room(self, tournament: Tournament) -> int | None:
        # In an odd field, one latecomer can take the free round's place in the tables.
        return len(tournament.entrants) % 2 if tournament.paired else None

    def meetings_before(self, tournament: Tournament, round_: int) -> int:
        return (round_ - 1) // tournament.cycle


class DoubleRoundRobin(RoundRobin):
    key = "double-round-robin"
    cycles = 2


class League(ClosedField, RoundRobin):
    key = "league"
    asks = Asks.ROUNDS | Asks.DATES
    all_at_once = True

    def check(self, tournament: Tournament, tables: Sequence[Pairing]) -> None:
        if not all(self.may_meet(tournament, t.round, *t.players) for t in tables):
            raise Refusal(Code.SCHEDULE_FIXED)

    def room(self, tournament: Tournament) -> int | None:
        return 0 if tournament.paired else None


class DoubleLeague(League):
    key = "double-league"
    cycles = 2


class KnockOut(PairingSystem):
    key = "knock-out"
    asks = Asks.SEEDING | Asks.MATCHES | Asks.FINAL
    follows_results = True
    allows_absence = False
    tie_breaks = ()

    def bracket(self, tournament: Tournament, after_round: int | None = None) -> Bracket:
        return Bracket(tournament, after_round)

    def field(self, tournament: Tournament) -> list[int]:
        return seeded(tournament)

    def rounds(self, tournament: Tournament) -> int:
        return max(tournament.paired + self.bracket(tournament).rounds_left, 1)

    def pair(self, tournament: Tournament, round_: int, playing: set[int]) -> Paired:
        bracket, pairs = self.bracket(tournament), []
        for match in bracket.due:
            first, second = sorted(match.known, key=bracket.seeds.__getitem__)
            last = match.games[-1] if match.games else None
            pairs.append((last.second, last.first) if last else (first, second))
        waiting = [m.known[0] for m in bracket.levels[0] if m.decided is Decided.BYE]
        return pairs, [Bye(round_, number, self.odd_bye) for number in waiting if round_ == 1]

    def pair_rest(self, tournament: Tournament, round_: int, rest: set[int]) -> Paired:
        if round_ > 1:
            due, _byes = self.pair(tournament, round_, rest)
            return [pair for pair in due if rest.issuperset(pair)], []
        bracket = self.bracket(tournament)
        order = [number for number in bracket.seeds if number in rest]
        # Of the byes that the bracket needs, the referee may have given some.
        free = bracket.size - len(bracket.seeds) - len(tournament.byes_in(round_))
        free = max(free, len(order) % 2)
        byes, order = order[:free], order[free:]
        pairs = list(zip(order[: len(order) // 2], reversed(order), strict=False))
        return pairs, [Bye(round_, number, self.odd_bye) for number in byes]

    def check(self, tournament: Tournament, tables: Sequence[Pairing]) -> None:
        due = self.bracket(tournament).due
        if not tournament.paired and len(tables) != len(due):
            raise Refusal(Code.BRACKET_NEEDS, tables=len(due))
        wanted = sorted(sorted(match.known) for match in due)
        if tournament.paired and sorted(sorted(table.players) for table in tables) != wanted:
            raise Refusal(Code.SCHEDULE_FIXED)

    def check_change(self, old: Tournament, new: Tournament) -> None:
        if old.paired and len(self.bracket(new).kept) > len(self.bracket(old).kept):
            raise Refusal(Code.MATCHES_FIXED)

    def drawn(self, tournament: Tournament, tables: Sequence[Pairing]) -> list[Entrant]:
        """A draw that is all by hand fills the bracket from the top, table by table.

        Where the program had a say, the best seeds are kept as far apart as the tables allow.
        """
        bracket, order = self.bracket(tournament), seeded(tournament)
        seeds = dict(bracket.seeds)
        own, due = [frozenset(t.players) for t in tables], [frozenset(m.known) for m in bracket.due]
        # The last table of a draw follows from the others.
        whole = sum(not table.by_hand for table in tables) <= 1
        if {*own} != {*due} or (own != due and whole and any(t.by_hand for t in tables)):
            pairs = [sorted(table.players, key=order.index) for table in tables]
            waiting = [[number] for number in order if all(number not in pair for pair in pairs)]
            byes, rest = range(1, len(waiting) + 1), range(len(waiting) + 1, bracket.size // 2 + 1)
            lots = [*waiting, *pairs]
            upper = [*byes, *(seed for seed in lines(bracket.size) if seed in rest)]
            if not whole:
                lots.sort(key=lambda lot: order.index(lot[0]))
                upper = spread_out(bracket.size, [rest if lot[1:] else byes for lot in lots])
            for lot, seed in zip(lots, upper, strict=True):
                seeds |= zip(lot, (seed, bracket.size + 1 - seed), strict=False)
        return [replace(each, seed=seeds.get(each.number)) for each in tournament.entrants]

    def marked(self, tournament: Tournament, tables: Sequence[Pairing]) -> Sequence[Pairing]:
        third = self.bracket(tournament).matches.get(THIRD_PLACE)
        theirs = set(third.known) if third else set()
        return [replace(table, for_third=set(table.players) == theirs) for table in tables]

    def overturns(self, tournament: Tournament, game: Pairing, changed: Pairing) -> bool:
        def strays(pairing: Pairing) -> set[int]:
            """The matches whose winner, or whose next game, the results do not bear out."""
            games = (pairing if p.game_id == game.game_id else p for p in tournament.pairings)
            bracket = self.bracket(replace(tournament, pairings=tuple(games)))
            in_vain = (m for m in bracket.matches.values() if m.winner and m.games)
            return {m.key for m in (*bracket.kept, *(m for m in in_vain if not m.games[-1].result))}

        return bool(changed.result and strays(changed) - strays(game))

    def meetings_before(self, tournament: Tournament, round_: int) -> int:
        return round_

    def starter_is_set(self, tournament: Tournament, first: int, second: int) -> bool:
        return any({first, second} == {*game.players} for game in tournament.pairings)


class TitleMatch(KnockOut):
    key = "match"
    asks = Asks.MATCHES
    seats = 2
    full = Code.MATCH_OF_TWO

    def check(self, tournament: Tournament, tables: Sequence[Pairing]) -> None:
        if len(seeded(tournament)) != self.seats:
            raise Refusal(Code.MATCH_OF_TWO)
        super().check(tournament, tables)


class TeamMatch(ClosedField):
    """Everyone meets every member of the other team."""

    key = "team-match"
    by_teams = True

    def _sides(self, tournament: Tournament) -> list[list[int]]:
        """The larger first."""
        for number in self.field(tournament):
            if not tournament.by_number[number].person.side:
                raise Refusal(Code.TEAM_NEEDED, name=tournament.names[number])
        if len(teams := tournament.teams) != 2:
            raise Refusal(Code.TWO_TEAMS, teams=", ".join(teams) or "–")
        return sorted(teams.values(), key=len, reverse=True)

    def rounds(self, tournament: Tournament) -> int:
        return max(map(len, tournament.teams.values()), default=1)

    def due(self, tournament: Tournament, round_: int) -> list[list[int]]:
        larger, smaller = self._sides(tournament)
        tables = []
        for place, number in enumerate(larger):
            table = [number, *smaller[(place + round_ - 1) % len(larger) :][:1]]
            # The teams start in turn. An odd last round is shared between them.
            turn = place if round_ == len(larger) and round_ % 2 else round_ - 1
            tables.append(table[::-1] if turn % 2 else table)
        return tables

    def pair_rest(self, tournament: Tournament, round_: int, rest: set[int]) -> Paired:
        due, _byes = self.pair(tournament, round_, rest)
        left = rest.difference(*due)
        ours, theirs = ([n for n in side if n in left] for side in self._sides(tournament))
        due += zip(ours, theirs, strict=False)
        return self._with_byes(tournament, round_, due, rest)

    def check(self, tournament: Tournament, tables: Sequence[Pairing]) -> None:
        for side in self._sides(tournament):
            for table in tables:
                if set(side).issuperset(table.players):
                    first, second = map(tournament.name_of, table.players)
                    raise Refusal(Code.TEAM_MATES, first=first, second=second)


class PlacesOnly(PairingSystem):
    """An old tournament of which only the final table is known."""

    key = "places-only"
    offered = allows_absence = False
    full = Code.PLACES_ONLY
    tie_breaks = ()

    def rounds(self, tournament: Tournament) -> int:
        return 0

    def pair(self, tournament: Tournament, round_: int, playing: set[int]) -> Paired:
        raise Refusal(Code.PLACES_ONLY)

    def room(self, tournament: Tournament) -> int | None:
        return 0
