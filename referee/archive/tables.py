"""The tables of a tournament day. A change to any table needs a migration and a new format."""

import datetime
from typing import Any, ClassVar

from sqlalchemy import UniqueConstraint
from sqlmodel import Field, SQLModel

SQLModel.metadata.naming_convention = {
    "ix": "ix_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "pk": "pk_%(table_name)s",
}
# The log and the clocks remember rows by id, so an id is never given out twice.
NO_REUSE = {"sqlite_autoincrement": True}


class Row(SQLModel):
    # Rows are never validated, and building their validators would be slow.
    model_config = {"defer_build": True}
    __table_args__: ClassVar[Any] = NO_REUSE
    id: int = Field(default=None, primary_key=True)


class PreferenceRow(Row, table=True):
    __tablename__ = "preference"
    key: str = Field(unique=True)
    value: str


class PlayerRow(Row, table=True):
    """The club's register. `aliases` has the other names that a person went by, in JSON."""

    __tablename__ = "player"
    given: str
    surname: str
    club: str = ""
    rating: int | None = None
    categories: str = "[]"
    born: int | None = None
    sex: str | None = None
    licence: str = ""
    start_rating: int | None = None
    aliases: str = "[]"


class RuleSetRow(Row, table=True):
    """Never changed once written, so that a game keeps the rules it was played under."""

    __tablename__ = "rule_set"
    headers: str = Field(unique=True)


class EventRow(Row, table=True):
    """It owns the hall: the rules, the dictionaries, the tables and the phones."""

    __tablename__ = "event"
    uid: str = Field(unique=True)
    name: str
    place: str
    date: datetime.date | None
    referee: str
    last_date: datetime.date | None
    deputies: str
    rule_set_id: int = Field(foreign_key="rule_set.id")
    demo: bool = False


class TournamentRow(Row, table=True):
    """A group or a stage of an event."""

    __tablename__ = "tournament"
    event_id: int = Field(foreign_key="event.id", index=True)
    name: str
    stage: int
    settings: str
    locked: bool = False
    # The log entry that last changed its field, its rounds or its settings.
    revision: int = 0


class SourceRow(Row, table=True):
    """An earlier group whose best go on to this stage. The lists of numbers are in JSON."""

    __tablename__ = "source"
    tournament_id: int = Field(foreign_key="tournament.id", index=True)
    group_id: int = Field(foreign_key="tournament.id")
    top: int
    taken: str
    seen: str


class SettlementRow(Row, table=True):
    """A tie that the referee has settled. `numbers` is the players' order, in JSON."""

    __tablename__ = "settlement"
    tournament_id: int = Field(foreign_key="tournament.id", index=True)
    round: int
    numbers: str
    by: str
    reason: str


class FreeGameRow(Row, table=True):
    """Its event has one game and no tournament. No tournament has the same id."""

    __tablename__ = "free_game"
    event_id: int = Field(foreign_key="event.id", index=True)
    settings: str
    locked: bool = False


class SeatRow(Row, table=True):
    """A player of a free game. They keep their `number` if another `position` starts."""

    __tablename__ = "seat"
    __table_args__ = (UniqueConstraint("game_id", "position"), NO_REUSE)
    game_id: int = Field(foreign_key="game.id")
    position: int
    number: int
    player_id: int = Field(foreign_key="player.id", index=True)


class EntryRow(Row, table=True):
    """A player in one tournament, with the club and rating that they had then."""

    __tablename__ = "entry"
    __table_args__ = (
        UniqueConstraint("tournament_id", "number"),
        UniqueConstraint("tournament_id", "player_id"),
        NO_REUSE,
    )
    tournament_id: int = Field(foreign_key="tournament.id")
    player_id: int = Field(foreign_key="player.id", index=True)
    number: int
    club: str = ""
    rating: int | None = None
    categories: str = "[]"
    withdrawn: bool = False
    checked_in: bool = False
    fixed_table: int | None = None
    team: str = ""
    seed: int | None = None
    status: str | None = None
    reason: str = ""
    left_as: int = 0
    # Their line in the old table that the tournament was read from, in JSON.
    recorded: str | None = None


class ApartRow(Row, table=True):
    """Two players who must never meet."""

    __tablename__ = "apart"
    entry_id: int = Field(foreign_key="entry.id", index=True)
    other_id: int = Field(foreign_key="entry.id")


class RoundRow(Row, table=True):
    __tablename__ = "round"
    __table_args__ = (UniqueConstraint("tournament_id", "number"), NO_REUSE)
    tournament_id: int = Field(foreign_key="tournament.id")
    number: int
    published: datetime.datetime
    revision: int = 1
    started: datetime.datetime | None = None
    date: datetime.date | None = None


class ByeRow(Row, table=True):
    __tablename__ = "bye"
    __table_args__ = (UniqueConstraint("entry_id", "round"), NO_REUSE)
    entry_id: int = Field(foreign_key="entry.id")
    round: int
    kind: str
    spread: int = 0


class GameRow(Row, table=True):
    """Its result, moves and rulings are in tables of their own, and each can exist alone.

    A free game has seats in place of a round and two entries.
    """

    __tablename__ = "game"
    event_id: int = Field(foreign_key="event.id", index=True)
    round_id: int | None = Field(default=None, foreign_key="round.id", index=True)
    table_number: int
    first_id: int | None = Field(default=None, foreign_key="entry.id", index=True)
    second_id: int | None = Field(default=None, foreign_key="entry.id", index=True)
    rule_set_id: int = Field(foreign_key="rule_set.id")
    starter_known: bool = True
    by_hand: bool = False
    date: datetime.date | None = Field(default=None, index=True)
    postponed: bool = False
    # It belongs to a knock-out's match for third place.
    for_third: bool = False
    # The log entry that last changed any part of it.
    revision: int = 0


class ResultRow(Row, table=True):
    __tablename__ = "result"
    game_id: int = Field(foreign_key="game.id", unique=True)
    first: int | None
    second: int | None
    outcome: str
    provisional: bool = False


class MoveRow(Row, table=True):
    """A line of the game record. `position` orders a game's moves and rulings together."""

    __tablename__ = "move"
    game_id: int = Field(foreign_key="game.id", index=True)
    position: int
    line: str


class RulingRow(Row, table=True):
    """`seat` is the offender's. `on_record` links it to the move before it."""

    __tablename__ = "ruling"
    game_id: int = Field(foreign_key="game.id", index=True)
    position: int
    on_record: bool
    offence: str
    challenger: int | None = None
    seat: int
    minutes: int
    clock: int | None
    word: str
    time: datetime.datetime
    referee: str
    advice: str = ""
    source: str = ""
    note: str = ""
    by_hand: bool = False
    loaded: bool = False


class PlayRow(Row, table=True):
    """A word that stands, derived from the moves for searches and records."""

    __tablename__ = "play"
    game_id: int = Field(foreign_key="game.id", index=True)
    position: int
    seat: int
    word: str = Field(index=True)
    tiles: str
    length: int = Field(index=True)
    points: int = Field(index=True)


class ParkedRow(Row, table=True):
    """A challenge that waits for its ruling."""

    __tablename__ = "parked"
    game_id: int = Field(foreign_key="game.id", unique=True)
    challenger: int
    word: str


class ClockRow(Row, table=True):
    """A table on the program's clocks, and the seat whose turn it is by them."""

    __tablename__ = "clock"
    game_id: int = Field(foreign_key="game.id", unique=True)
    started: datetime.datetime
    seat: int
    paused: bool
    with_hall: bool
    on_phone: bool = False


class OrdersRow(Row, table=True):
    """The referee's word to a table's phone. `shifts` is in JSON, the lower player number first."""

    __tablename__ = "orders"
    game_id: int = Field(foreign_key="game.id", unique=True)
    shifts: str
    handovers: int
    ruling_id: int
    mover: int


class IncidentRow(Row, table=True):
    __tablename__ = "incident"
    tournament_id: int = Field(foreign_key="tournament.id", index=True)
    kind: str
    time: datetime.datetime
    reason: str
    round: int
    game_id: int | None = Field(default=None, foreign_key="game.id", index=True)
    entry_id: int | None = Field(default=None, foreign_key="entry.id", index=True)
    minutes: int = 0
    half_points: int = 0
    decision: str = ""


class ConfirmationRow(Row, table=True):
    """A doubtful figure that is right. `figure` spells it out, so it is void once that changes."""

    __tablename__ = "confirmation"
    game_id: int = Field(foreign_key="game.id", index=True)
    figure: str


class TimetableRow(Row, table=True):
    __tablename__ = "timetable"
    event_id: int = Field(foreign_key="event.id", unique=True)
    starts: datetime.datetime | None = None
    announcement: str = ""


class ClosingRow(Row, table=True):
    """The referee's own remarks, for the report."""

    __tablename__ = "closing"
    event_id: int = Field(foreign_key="event.id", unique=True)
    remarks: str


class ActionRow(Row, table=True):
    """The log. It outlives what it speaks of, so its ids are not foreign keys."""

    __tablename__ = "action"
    time: datetime.datetime
    kind: str
    details: str
    tournament_id: int | None = Field(index=True)
    round: int | None
    game_id: int | None = Field(index=True)
    changes: str | None
    format: int
    undone: bool = False
    target_id: int | None = None
    moves_ratings: bool = Field(default=False, index=True)
    actor: str = ""
    event_id: int | None = Field(default=None, index=True)
