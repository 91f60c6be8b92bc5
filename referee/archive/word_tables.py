"""The tables of the control dictionaries, and of other clubs' rulings."""

import datetime

from sqlmodel import Field

from referee.archive.tables import Row


class WordListRow(Row, table=True):
    """One version of a list, one word a line. Never changed once written."""

    __tablename__ = "word_list"
    version: str = Field(unique=True)
    size: int
    words: str


class ControlRow(Row, table=True):
    """One of a tournament's control dictionaries."""

    __tablename__ = "control"
    tournament_id: int = Field(foreign_key="tournament.id", index=True)
    position: int
    kind: str
    title: str
    version: str
    complete: bool


class InForceRow(Row, table=True):
    """A version of a control dictionary under which a tournament was played."""

    __tablename__ = "in_force"
    tournament_id: int = Field(foreign_key="tournament.id", index=True)
    kind: str
    title: str
    version: str
    complete: bool
    since: datetime.datetime


class ClubWordRow(Row, table=True):
    __tablename__ = "club_word"
    word: str = Field(unique=True)
    good: bool


class OutsideRulingRow(Row, table=True):
    """Another club's ruling."""

    __tablename__ = "outside_ruling"
    word: str = Field(index=True)
    good: bool
    time: datetime.datetime
    tournament: str
    referee: str
    source: str
    note: str
