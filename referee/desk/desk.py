"""The desk: every change is one transaction, guarded, logged, and announced once it is safe."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from referee.actions import ActionKind, Actor, Entry, Policy, Scope
from referee.archive import changes, event_rows, game_rows, log_rows, tournament_rows
from referee.archive.archive import Archive, Session
from referee.desk.change import Change
from referee.desk.clocks import Clocks
from referee.desk.time_source import TimeSource
from referee.refusal import ARCHIVE_TROUBLES, Code, Refusal
from referee.tournament.event import Event, Seating
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import EventId, Tournament

T = TypeVar("T")
P = ParamSpec("P")


@dataclass
class Action:
    """A change in progress. An operation fills in its scope and details as it learns them."""

    session: Session
    kind: ActionKind
    scope: Scope
    details: dict[str, Any]
    # The step that an undo or a redo acts on.
    target: Entry | None = None
    overturned: bool = False
    # For the log: the round, the players, and the old and the new result of each corrected game.
    corrected: list[object] = field(default_factory=list)
    # Only where the tournament of its scope is gone by its end.
    event_id: EventId | None = None
    # The phones' tables that it has written. They cannot be undone, but it is logged even so.
    unwatched: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Sender:
    """A phone, by name. Its `receipt` is written with the action, or not at all."""

    actor: Actor
    device: str
    receipt: Callable[[Action], None] | None = None


class Desk:
    def __init__(
        self,
        path: Path,
        time: TimeSource | None = None,
        *,
        alone: bool = False,
        actor: Actor = Actor.WINDOW,
    ) -> None:
        # The caller's, for the few names that are made up here and stored.
        self.language = "en"
        self.path, self.time, self.actor = path, time or TimeSource(), actor
        self.archive = Archive(path, alone=alone)
        self.listeners: list[Callable[[Change], None]] = []
        self.warnings = self.archive.warnings
        self._cache: dict[Hashable, tuple[Any, Callable[[Change], bool]]] = {}
        self._action: Action | None = None
        self._sender: Sender | None = None
        self._expected: tuple[Tournament | TableGame, ...] = ()
        self._version, self._written = self.archive.outside_version, 0
        self.clocks = Clocks(path, self.time, self.table, lambda: self.read(game_rows.timed))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.clocks.beat()
        self.archive.close()

    def tick(self) -> None:
        """Call often, in the program that keeps the time. It also notices others' changes."""
        self.clocks.tick()
        self.archive.keeper.collect()
        self.notice_others()

    def notice_others(self) -> None:
        # An archive that is out of reach is reported by the next step, not on every tick.
        with suppress(Refusal):
            if self._version != self.archive.outside_version:
                self._version = self.archive.outside_version
                self._announce(Change())

    def back_up(self, occasion: str) -> None:
        self.archive.back_up(self.time.now(), occasion)

    def read(self, load: Callable[Concatenate[Session, P], T], *by: P.args, **named: P.kwargs) -> T:
        with self.archive.transaction() as session:
            return load(session, *by, **named)

    def keep_derived(
        self, put: Callable[Concatenate[Session, P], None], *by: P.args, **named: P.kwargs
    ) -> None:
        """It can be worked out again, so an archive that cannot be written goes without it."""
        try:
            with self.archive.transaction(write=True) as session:
                put(session, *by, **named)
        except Refusal as refusal:
            if refusal.code not in ARCHIVE_TROUBLES:
                raise

    def cached(
        self, load: Callable[..., T], *by: Hashable, until: Callable[[Change], bool] = bool
    ) -> T:
        """Read once, and kept `until` a change that concerns it. This is the only cache."""
        # What is read in the middle of an action may yet be rolled back.
        if self._action and self.archive.written != self._written:
            return self.read(load, *by)
        if (key := (load, *by)) not in self._cache:
            self._cache[key] = self.read(load, *by), until
        found: T = self._cache[key][0]
        return found

    def tournament(self, tournament_id: int) -> Tournament:
        return self.cached(tournament_rows.load, tournament_id, until=Change.touches_tournaments)

    def event_id(self, tournament_id: int) -> EventId:
        """0 where there is no such tournament."""
        until = Change.touches_tournaments
        return self.cached(event_rows.event_of, tournament_id, until=until) or EventId(0)

    def has_event(self, event_id: EventId) -> bool:
        return bool(self.read(event_rows.members, event_id))

    def event(self, event_id: EventId) -> Event:
        return self.cached(self._load_event, event_id, until=Change.touches_tournaments)

    def _load_event(self, session: Session, event_id: EventId) -> Event:
        if not (members := event_rows.members(session, event_id)):
            raise Refusal(Code.NO_SUCH_TOURNAMENT, id=event_id)
        return Event(event_id, tuple(map(self.tournament, members)))

    def event_of(self, tournament_id: int) -> Event:
        return self.event(self.tournament(tournament_id).event_id)

    def hall(self, event_id: EventId) -> dict[int, Seating]:
        """By table, in order: each game that is in the hall now."""
        return self.event(event_id).hall(self.time.today(), self.clocks.games)

    def table(self, game_id: int) -> TableGame:
        return self.cached(game_rows.load, game_id, until=lambda c: c.touches_game(game_id))

    @contextmanager
    def request(self, *seen: Tournament | TableGame, actor: Actor | None = None) -> Iterator[None]:
        """Who asks for the operation inside, and what they saw. It is refused if that changed."""
        before = self._expected, self.actor
        self._expected, self.actor = seen, actor or self.actor
        try:
            yield
        finally:
            self._expected, self.actor = before

    @contextmanager
    def sent_by(self, sender: Sender) -> Iterator[None]:
        """The operation inside is a phone's. What listeners do about it is not."""
        # It may come while a dialog of the window waits, in the middle of its own request.
        expected, self._expected, self._sender = self._expected, (), sender
        try:
            yield
        finally:
            self._expected, self._sender = expected, None

    @property
    def asked_by(self) -> Actor:
        return self._sender.actor if self._sender else self.actor

    @contextmanager
    def act(self, kind: ActionKind, scope: Scope, **details: object) -> Iterator[Action]:
        """An action begun inside another is a part of it, with no log entry of its own."""
        if whole := self._action:
            yield (part := Action(whole.session, kind, scope, details))
            whole.overturned |= part.overturned
            whole.corrected += part.corrected
            whole.unwatched |= part.unwatched
            return
        if Policy.BACKED_UP_FIRST in kind.policy:
            self.back_up(kind)
        with self.archive.transaction(write=True) as session:
            # Another program has written. The next tick tells the listeners.
            if self._version != self.archive.outside_version:
                self._cache.clear()
            self._action = action = Action(session, kind, scope, details)
            self._written = self.archive.written
            try:
                self._check_expected(scope)
                yield action
                if action.corrected:
                    action.details["corrected"] = action.corrected
                if self._sender:
                    action.details["device"] = self._sender.device
                    if self._sender.receipt:
                        self._sender.receipt(action)
                change = self._log(action)
            finally:
                self._action = None
        self._expected, self._sender = (), None
        if change:
            self._announce(change)

    def _check_expected(self, scope: Scope) -> None:
        for seen in self._expected:
            if isinstance(seen, TableGame) or seen.id == scope.tournament_id:
                self.check_unchanged(seen)

    def check_unchanged(self, seen: Tournament | TableGame) -> None:
        now = self.table(seen.game_id) if isinstance(seen, TableGame) else self.tournament(seen.id)
        if now.revision != seen.revision:
            raise Refusal(Code.STALE)

    def _log(self, action: Action) -> Change | None:
        session, kind, target = action.session, action.kind, action.target
        # An undo has the policy of the step that it acts on, however often that was turned over.
        origin, details = kind, action.details
        while origin in (ActionKind.UNDO, ActionKind.REDO, ActionKind.REVERT):
            origin, details = ActionKind(details["kind"]), details["details"]
        rows = changes.collect(session)
        change = Change.of(rows, kind, self.asked_by, action.scope, action.overturned)
        change = change.with_unwatched(action.unwatched)
        policy = origin.policy
        # An import is new as a whole.
        shapes = not policy & (Policy.SHAPES_NOTHING | Policy.FINAL)
        reshaped = change.reshaped if shapes else frozenset()
        if Policy.ON_SETTINGS in policy and action.scope.tournament_id:
            reshaped |= {action.scope.tournament_id}
        own = () if Policy.WHILE_LOCKED in policy else (action.scope.tournament_id,)
        # A step in the register may be undone after a field that it recategorised was locked.
        edited = (r for r in rows if r.table == "entry" and r.before and "categories" in r.columns)
        touched = {*own, *reshaped, *(row.owner("tournament") for row in edited)}
        if Policy.REPLACES not in policy and tournament_rows.any_locked(session, touched):
            raise Refusal(Code.LOCKED)
        # Keeping a pairing is a decision, though it changes nothing.
        if not (rows or action.unwatched) and kind is not ActionKind.KEEP_PAIRING:
            return None
        event_id = action.event_id or event_rows.event_of(session, action.scope.tournament_id)
        rated = change.touches("result", "game", "round", "entry", "tournament", "event")
        if event_id and (rated or change.reshaped_all):
            groups = self._checked_groups(session, event_id)
            if change.reshaped_all and reshaped:
                reshaped |= {group.id for group in groups if not group.locked}
        rated |= any("start_rating" in row.columns for row in rows if row.table == "player")
        now, by = self.time.now(), self.asked_by
        entry = Entry(0, now, kind, action.details, action.scope, by, event_id=event_id)
        log_rows.add(session, entry, target, rows, change.games, reshaped, moves_ratings=rated)
        return change

    def _checked_groups(self, session: Session, event_id: EventId) -> tuple[Tournament, ...]:
        """Whatever the step, it may not leave two groups with one player or table at once."""
        if len(event_rows.members(session, event_id)) < 2:
            return ()
        (event := self._load_event(session, event_id)).check()
        return event.groups

    def _announce(self, change: Change) -> None:
        self._cache = {key: kept for key, kept in self._cache.items() if not kept[1](change)}
        self.clocks.follow(change)
        for listener in list(self.listeners):
            listener(change)
