"""A tournament as plain data. Within it, players go by their numbers."""

import datetime
import hashlib
from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, NewType

from lexicon.alphabet import search_key, sort_key
from referee.fields import Field, in_range
from referee.game.result import Result
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal
from referee.tournament.categories import commonest
from referee.tournament.incident import Incident
from referee.tournament.settings import MOST_ROUNDS, Settings, TieBreak

if TYPE_CHECKING:
    from referee.tournament.bracket import Bracket
    from referee.tournament.systems import PairingSystem

HIGHEST_RATING = 3999
HIGHEST_TABLE = 9999
FIRST_YEAR, LAST_YEAR = 1880, 2200
# Events are numbered apart from their tournaments.
EventId = NewType("EventId", int)
# A player's id in the register or, while they have none, their group and number.
Identity = int | tuple[int, int]


class Sex(StrEnum):
    FEMALE = "female"
    MALE = "male"


@dataclass(frozen=True)
class Private:
    """What only the register knows of a person. It is on no page, report or tournament file."""

    born: int | None = None
    sex: Sex | None = None
    licence: str = ""


@dataclass(frozen=True)
class Person:
    """`id` is their place in the club's register, once they have one."""

    given: str
    surname: str
    club: str = ""
    rating: int | None = None
    categories: tuple[str, ...] = ()
    id: int | None = None
    team: str = ""
    private: Private = Private()

    @property
    def side(self) -> str:
        """Whom they score for."""
        return self.team or self.club

    @property
    def name(self) -> str:
        return f"{self.given} {self.surname}".strip()

    @property
    def order(self) -> tuple[tuple[int, ...], ...]:
        return sort_key(self.surname), sort_key(self.given)


def split_name(name: str, *, surname_first: bool = False) -> tuple[str, str]:
    """(given, surname) of "Ana Ilić" or "Ilić, Ana"."""
    if name.count(",") == 1:
        surname, _, given = name.partition(",")
    elif surname_first:
        surname, _, given = name.rpartition(" ")
    else:
        given, _, surname = name.rpartition(" ")
    given, surname = given.strip(), surname.strip()
    return (given, surname) if surname else ("", given)


class Status(StrEnum):
    """Such a player takes no place, but their games stand for their opponents."""

    OUT_OF_COMPETITION = "out-of-competition"
    EXPELLED = "expelled"


class Recorded(NamedTuple):
    """A player's line in an old final table, as far as it was given."""

    rank: int | None
    points: float | None = None
    figures: tuple[tuple[TieBreak, float], ...] = ()


@dataclass(frozen=True)
class Entrant:
    """They never meet those whom they are `apart_from`. `seed` is their place in the draw."""

    number: int
    person: Person
    withdrawn: bool = False
    checked_in: bool = False
    fixed_table: int | None = None
    apart_from: tuple[int, ...] = ()
    seed: int | None = None
    status: Status | None = None
    reason: str = ""
    # Which of the withdrawals theirs was, from 1. A walkover goes to whoever left later.
    left_as: int = 0
    recorded: Recorded | None = None


class ByeKind(StrEnum):
    PAIRING = "pairing"
    FULL_POINT = "full-point"
    REQUESTED = "requested"
    ABSENCE = "absence"
    FREE_ROUND = "free-round"
    FORFEIT_LOSS = "forfeit-loss"


@dataclass(frozen=True)
class Bye:
    """A round with no opponent. A player with neither a game nor a bye was absent."""

    round: int
    number: int
    kind: ByeKind
    spread: int = 0

    @property
    def by_pairing(self) -> bool:
        """Whether the pairing gave it, and not the referee."""
        return self.kind in (ByeKind.PAIRING, ByeKind.FREE_ROUND)


@dataclass(frozen=True)
class Pairing:
    round: int
    table: int
    first: int
    second: int
    result: Result | None = None
    starter_known: bool = True
    game_id: int = 0
    by_hand: bool = False
    # Its result is good enough to pair on, but is yet to be settled.
    provisional: bool = False
    # Its own day, apart from its round's.
    date: datetime.date | None = None
    postponed: bool = False
    for_third: bool = False
    # The third and the fourth player of a free game.
    others: tuple[int, ...] = ()

    @property
    def players(self) -> tuple[int, int]:
        return self.first, self.second

    @property
    def seats(self) -> tuple[int, ...]:
        return self.first, self.second, *self.others

    @property
    def confirmed(self) -> Result | None:
        return None if self.provisional else self.result


@dataclass(frozen=True)
class Round:
    """`revision` goes up whenever its tables change after publishing."""

    published: datetime.datetime
    revision: int = 1
    started: datetime.datetime | None = None
    date: datetime.date | None = None


@dataclass(frozen=True)
class Details:
    """The event's. `deputies` are its other referees."""

    name: str
    place: str = ""
    date: datetime.date | None = None
    referee: str = ""
    last_date: datetime.date | None = None
    deputies: str = ""

    @property
    def only_year(self) -> int | None:
        """An old tournament whose day is not known lasts its whole year."""
        year = self.date.year if self.date else 1
        whole = datetime.date(year, 1, 1), datetime.date(year, 12, 31)
        return year if (self.date, self.last_date) == whole else None


def title_of(event: str, group: str) -> str:
    return f"{event} · {group}" if group else event


@dataclass(frozen=True)
class Source:
    """A stage takes the `top` of an earlier group. `taken` has their numbers there, once it has.

    `seen` are those whom a correction put in their place, where the referee kept the field.
    """

    group_id: int
    top: int
    taken: tuple[int, ...] = ()
    seen: tuple[int, ...] = ()


class Settled(StrEnum):
    PLAY_OFF = "play-off"
    LOT = "lot"


@dataclass(frozen=True)
class Settlement:
    """The referee's order for players who were level after that round, the best first."""

    round: int
    numbers: tuple[int, ...]
    by: Settled
    reason: str


@dataclass(frozen=True)
class Tournament:
    """One group or stage of an event, whose details and rules it has.

    `paired` counts the published rounds; byes may be granted beyond them.
    """

    details: Details
    settings: Settings = field(default_factory=Settings)
    rules: RuleSet = field(default_factory=RuleSet)
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    byes: tuple[Bye, ...] = ()
    paired: int = 0
    id: int = 0
    locked: bool = False
    free: bool = False
    demo: bool = False
    # It changes with the field, the rounds and the settings.
    revision: int = 0
    schedule: Mapping[int, Round] = field(default_factory=dict)
    event_id: EventId = EventId(0)
    # Its own name. An event's only group needs none.
    name: str = ""
    stage: int = 1
    sources: tuple[Source, ...] = ()
    settlements: tuple[Settlement, ...] = ()
    incidents: tuple[Incident, ...] = ()

    @property
    def label(self) -> str:
        return self.name or self.details.name

    @property
    def title(self) -> str:
        return title_of(self.details.name, self.name)

    @cached_property
    def by_game(self) -> dict[int, Pairing]:
        return {pairing.game_id: pairing for pairing in self.pairings}

    @cached_property
    def by_number(self) -> dict[int, Entrant]:
        return {entrant.number: entrant for entrant in self.entrants}

    @cached_property
    def incidents_at(self) -> dict[int, tuple[Incident, ...]]:
        """By game, for the tables that have any."""
        found: dict[int, tuple[Incident, ...]] = {}
        for incident in self.incidents:
            if incident.game_id:
                found[incident.game_id] = (*found.get(incident.game_id, ()), incident)
        return found

    @cached_property
    def names(self) -> dict[int, str]:
        """Names for showing: namesakes get their club or, failing that, their number."""
        keys = {e.number: search_key(e.person.name) for e in self.entrants}
        alike = Counter(keys.values())
        in_club = Counter((keys[e.number], search_key(e.person.club)) for e in self.entrants)
        names = {}
        for entrant in self.entrants:
            person, key = entrant.person, keys[entrant.number]
            by_club = person.club and in_club[key, search_key(person.club)] == 1
            mark = person.club if by_club else f"#{entrant.number}"
            names[entrant.number] = person.name if alike[key] == 1 else f"{person.name} ({mark})"
        return names

    def entrant(self, number: int) -> Entrant:
        if number not in self.by_number:
            raise Refusal(Code.NO_SUCH_PLAYER, number=number)
        return self.by_number[number]

    @property
    def system(self) -> "PairingSystem":
        return self.settings.policy

    @property
    def places_only(self) -> bool:
        """An old tournament of which only the final table is known."""
        return not self.system.offered

    @property
    def points_known(self) -> bool:
        lines = (entrant.recorded for entrant in self.entrants)
        return not self.places_only or any(line and line.points is not None for line in lines)

    @cached_property
    def bracket(self) -> "Bracket | None":
        return self.system.bracket(self)

    @property
    def ranks_by_points(self) -> bool:
        """Not a bracket, nor an old table whose places are all that is known."""
        return not (self.places_only or self.bracket)

    def identity(self, number: int) -> Identity:
        """The same for one person in each group of an event."""
        return self.entrant(number).person.id or (self.id, number)

    def name_of(self, number: int) -> str:
        return self.names[self.entrant(number).number]

    @property
    def cycle(self) -> int:
        """The rounds in which everyone meets everyone."""
        players = len(self.system.field(self))
        return max(players - 1 + players % 2, 1)

    @cached_property
    def rounds(self) -> int:
        return self.system.rounds(self)

    @cached_property
    def current(self) -> int:
        """The round in play: the last that is paired, or a league's first with a game to come.

        A postponed game brings its round back only if it is dated before that round.
        """
        to_come = [game for game in self.open_games if self.system.all_at_once]
        due = [game for game in to_come if not game.postponed] or to_come
        if not due:
            return self.paired
        day = self.day_of(due[0]) or datetime.date.min
        sooner = [(g.date, g.round) for g in to_come if g.postponed and g.date and g.date < day]
        return min(sooner)[1] if sooner else due[0].round

    def day_of(self, game: Pairing) -> datetime.date | None:
        own = self.schedule.get(game.round)
        return game.date or (own.date if own and not game.postponed else None)

    def at_tables(self, today: datetime.date, running: Container[int]) -> list[Pairing]:
        """One game for each table. In a league, today's games take the place of the round's.

        Those that were planned for today come first. A game that waits keeps its table and its
        players, so that it never pushes out one that has begun without the program's clocks.
        """
        to_come = [game for game in self.pairings if self.system.all_at_once and not game.confirmed]
        found = {game.table: game for game in reversed(to_come) if game.game_id in running}
        tables, busy = set(found), {number for game in found.values() for number in game.players}
        todays = [game for game in to_come if self.day_of(game) == today]
        todays.sort(key=lambda game: self.schedule[game.round].date != today)
        for game in (*todays, *self.tables(self.current)):
            if game.table not in tables and (game.confirmed or busy.isdisjoint(game.players)):
                found[game.table] = game
            tables.add(game.table)
            busy.update(() if game.confirmed else game.players)
        return [found[table] for table in sorted(found)]

    @property
    def awaits_qualifiers(self) -> bool:
        return any(not source.taken for source in self.sources)

    def never_meet(self, first: int, second: int) -> bool:
        return second in self.by_number[first].apart_from

    @property
    def teams(self) -> dict[str, list[int]]:
        """The players of each club or team, however each has spelt its name."""
        if not self.points_known:
            return {}
        names, found = dict[str, str](), dict[str, list[int]]()
        for entrant in map(self.by_number.__getitem__, sorted(self.system.field(self))):
            if side := entrant.person.side:
                found.setdefault(names.setdefault(search_key(side), side), []).append(
                    entrant.number
                )
        return found

    @property
    def last_scored_round(self) -> int:
        scored = max((pairing.round for pairing in self.pairings if pairing.result), default=0)
        # A round of nothing but byes is complete as soon as it is paired.
        return scored if self.open_games else self.paired

    @property
    def open_games(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.result is None]

    @property
    def provisional_games(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.provisional]

    @property
    def finished(self) -> bool:
        unsettled = self.open_games or self.provisional_games
        return self.locked or (self.paired >= self.rounds and not unsettled)

    def tables(self, round_: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == round_]

    def byes_in(self, round_: int) -> list[Bye]:
        return [bye for bye in self.byes if bye.round == round_]

    def unseated(self, round_: int) -> list[int]:
        """Those in the tournament who have neither a game nor a bye in that round."""
        placed = {number for pairing in self.tables(round_) for number in pairing.players}
        placed |= {bye.number for bye in self.byes_in(round_)}
        return [e.number for e in self.entrants if not e.withdrawn and e.number not in placed]

    @property
    def not_checked_in(self) -> list[int]:
        """Empty unless the referee uses check-in."""
        in_use = any(entrant.checked_in for entrant in self.entrants)
        return [e.number for e in self.entrants if in_use and not (e.checked_in or e.withdrawn)]

    @property
    def categories(self) -> list[str]:
        return commonest(name for each in self.entrants for name in each.person.categories)

    def overturned_by(self, pairing: Pairing, new: Result | None) -> bool:
        """Whether that result changes what a later round was paired from."""
        paired_since = pairing.result is not None and pairing.round < self.paired
        return paired_since and self.system.overturns(self, pairing, replace(pairing, result=new))

    def leans_on(self, pairing: Pairing) -> bool:
        """Whether a later round was paired only once that game had its result."""
        return pairing.round < self.paired and not self.system.all_at_once

    def digest_before(self, round_: int) -> str:
        """It stays the same while each earlier game gives the same points to the same players."""
        earlier = [(p, p.result) for p in self.pairings if p.round < round_ and p.result]
        points = [sorted([(p.first, r.points(1)), (p.second, r.points(2))]) for p, r in earlier]
        return hashlib.sha256(repr(points).encode()).hexdigest()[:12]

    def check_has_rounds(self) -> None:
        if self.free:
            raise Refusal(Code.FREE_GAME)

    def check_incident(self, incident: Incident) -> None:
        game = self.by_game.get(incident.game_id or 0)
        if incident.game_id and not game:
            raise Refusal(Code.NO_SUCH_GAME)
        if incident.player is not None:
            name = self.name_of(incident.player)
            if game and incident.player not in game.players:
                raise Refusal(Code.NOT_AT_TABLE, name=name, table=game.table)
        in_range(incident.round, Field.ROUNDS, 0, max(MOST_ROUNDS, 2 * len(self.entrants)))
        in_range(incident.time.year, Field.VALUE, FIRST_YEAR, LAST_YEAR)
        if not incident.time.tzinfo:
            raise Refusal(Code.BAD_DATE, text=str(incident.time))
        incident.check()

    def check_results_in(self) -> None:
        self._refuse_any(self.open_games, Code.RESULTS_MISSING)

    def check_settled(self) -> None:
        self.check_results_in()
        self._refuse_any(self.provisional_games, Code.RESULTS_PROVISIONAL)

    def _refuse_any(self, blocking: list[Pairing], code: Code) -> None:
        if blocking:
            games = [(p.round, p.table, *map(self.names.get, p.players)) for p in blocking]
            raise Refusal(code, games=games)

    def check_begun(self) -> None:
        if not (self.paired or self.places_only):
            raise Refusal(Code.NOTHING_PAIRED)

    def check_paired(self, round_: int) -> None:
        self.check_begun()
        if self.places_only:
            raise Refusal(Code.PLACES_ONLY)
        if not 1 <= round_ <= self.paired:
            raise Refusal(Code.NO_SUCH_ROUND, round=round_, last=self.paired)

    def latest(self, round_: int | None) -> int:
        """That round, or else the one in play, if it is paired."""
        round_ = self.current if round_ is None else round_
        self.check_paired(round_)
        return round_

    def table(self, round_: int, table: int) -> Pairing:
        self.check_paired(round_)
        for pairing in self.pairings:
            if (pairing.round, pairing.table) == (round_, table):
                return pairing
        raise Refusal(Code.NO_SUCH_TABLE, round=round_, table=table)
