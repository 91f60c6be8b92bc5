"""The desk: every change is one transaction, logged, and announced once it is safe."""

import json
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, Self, TypeVar

import platformdirs
from sqlmodel import Session

from referee.archive import changes, queries
from referee.archive.archive import FORMAT, Archive
from referee.desk.time_source import TimeSource
from referee.refusal import Code, Refusal

T = TypeVar("T")


class ActionKind(StrEnum):
    """The kinds of log entry. They are stored, so a name is never changed."""

    CREATE = auto()
    IMPORT = auto()
    DELETE = auto()
    EDIT_TOURNAMENT = auto()
    SET_PREFERENCE = auto()
    SET_DICTIONARIES = auto()
    REGISTER = auto()
    EDIT_PLAYER = auto()
    REMOVE_PLAYER = auto()
    WITHDRAW = auto()
    REINSTATE = auto()
    GRANT_BYE = auto()
    PAIR = auto()
    UNPAIR = auto()
    KEEP_PAIRING = auto()
    ADD_TABLE = auto()
    CHECK_IN = auto()
    MISSED_ROUNDS = auto()
    MERGE_PLAYERS = auto()
    SWAP_STARTER = auto()
    RESULT = auto()
    CORRECT_RESULT = auto()
    RESULTS = auto()
    MOVE = auto()
    SET_CLOCK = auto()
    FINISH = auto()
    CORRECT_MOVE = auto()
    RESCORE = auto()
    REBUILD = auto()
    START_ROUND = auto()
    LOAD_RECORD = auto()
    RULE = auto()
    ANNUL = auto()
    PARK = auto()
    UNPARK = auto()
    CLUB_WORD = auto()
    MERGE_RULINGS = auto()
    SET_PRIZES = auto()
    LOCK = auto()
    REOPEN = auto()
    UNDO = auto()
    REDO = auto()


# These make or remove a whole tournament, or are themselves steps through the log.
_FINAL = (
    ActionKind.CREATE,
    ActionKind.IMPORT,
    ActionKind.DELETE,
    ActionKind.SET_PREFERENCE,
    ActionKind.KEEP_PAIRING,
    ActionKind.LOCK,
    ActionKind.REOPEN,
    ActionKind.UNDO,
    ActionKind.REDO,
)
# These concern the club or the prize-giving, so a finished tournament allows them.
_WHILE_LOCKED = (
    ActionKind.LOCK,
    ActionKind.IMPORT,
    ActionKind.SET_PRIZES,
    ActionKind.CLUB_WORD,
    ActionKind.MERGE_RULINGS,
    ActionKind.MERGE_PLAYERS,
)
_BACKED_UP_FIRST = (
    ActionKind.PAIR,
    ActionKind.IMPORT,
    ActionKind.RESULTS,
    ActionKind.LOAD_RECORD,
    ActionKind.MERGE_RULINGS,
    ActionKind.DELETE,
)
_RATED = {"result", "game", "round", "entry", "tournament"}


@dataclass(frozen=True)
class Scope:
    """What a change touched: the archive, a tournament, one of its rounds, or one game."""

    tournament_id: int | None = None
    round: int | None = None
    game_id: int | None = None


@dataclass(frozen=True)
class Change:
    """What listeners are told. With no `tables` named, any may have changed."""

    scope: Scope = field(default_factory=Scope)
    tables: frozenset[str] = frozenset()

    @property
    def only_at_the_board(self) -> bool:
        return bool(self.tables) and self.tables <= {"move", "play", "ruling"}


@dataclass
class Action:
    """A change in progress. An operation fills in its scope and details as it learns them."""

    session: Session
    kind: ActionKind
    scope: Scope
    details: dict[str, object] = field(default_factory=dict)
    target_id: int | None = None


def default_archive() -> Path:
    return platformdirs.user_data_path("Kvizovka", appauthor=False) / "archive.kvizovka"


class Desk:
    def __init__(self, path: Path, time: TimeSource | None = None, *, alone: bool = False) -> None:
        self.archive = Archive(path, alone=alone)
        self.time = time or TimeSource()
        self.listeners: list[Callable[[Change], None]] = []
        self._kept: dict[Hashable, Any] = {}
        self._kept_version: object = None
        self.warnings = self.archive.warnings
        self._acting = False
        self._outside_version = self.archive.outside_version

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.archive.close()

    @property
    def path(self) -> Path:
        return self.archive.path

    def changed_outside(self) -> bool:
        """Whether another program, such as the command line, has written since the last call."""
        seen, self._outside_version = self._outside_version, self.archive.outside_version
        return seen != self._outside_version

    def back_up(self, occasion: str) -> None:
        self.archive.back_up(self.time.now(), occasion)

    def read(self) -> AbstractContextManager[Session]:
        return self.archive.transaction()

    @contextmanager
    def act(self, kind: ActionKind, scope: Scope, **details: object) -> Iterator[Action]:
        """An action begun inside another is a part of it, with no log entry of its own."""
        if kind in _BACKED_UP_FIRST and not self._acting:
            self.back_up(kind)
        with self.archive.transaction(write=True) as session:
            action = Action(session, kind, scope, details)
            if self._acting:
                yield action
                session.flush()
                return
            self._acting = True
            try:
                yield action
            finally:
                self._acting = False
            session.flush()
            locked = "SELECT 1 FROM tournament WHERE id = ? AND locked"
            if kind not in _WHILE_LOCKED and queries.rows(
                session, locked, action.scope.tournament_id
            ):
                raise Refusal(Code.LOCKED)
            changed = changes.collect(self.archive.connection)
            # Keeping a pairing is a decision, though it changes nothing.
            worth_noting = bool(changed) or kind is ActionKind.KEEP_PAIRING
            if worth_noting:
                self._log(action, changed)
        if worth_noting:
            self.announce(Change(action.scope, frozenset(each.table for each in changed)))

    def kept(self, key: Hashable, load: Callable[[], T]) -> T:
        """A snapshot that is loaded once between two changes, however many ask for it."""
        version = (self.archive.outside_version, self.archive.connection.total_changes)
        if version != self._kept_version:
            self._kept, self._kept_version = {}, version
        if key not in self._kept:
            # What is read in the middle of an action may yet be rolled back.
            if self._acting:
                return load()
            self._kept[key] = load()
        found: T = self._kept[key]
        return found

    def announce(self, change: Change) -> None:
        for listener in list(self.listeners):
            listener(change)

    def _log(self, action: Action, changed: list[changes.RowChange]) -> None:
        scope = action.scope
        queries.run(
            action.session,
            """INSERT INTO action (time, kind, details, tournament_id, round, game_id, changes,
            format, undone, target_id, moves_ratings) VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?)""",
            queries.time_text(self.time.now()),
            action.kind,
            json.dumps(action.details, ensure_ascii=False),
            scope.tournament_id,
            scope.round,
            scope.game_id,
            None if action.kind in _FINAL else json.dumps(changed, ensure_ascii=False),
            FORMAT,
            action.target_id,
            any(each.table in _RATED for each in changed),
        )
