"""The control dictionaries, the club's own list, and other clubs' rulings."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields
from typing import Any

from sqlalchemy import UniqueConstraint
from sqlmodel import Field, Session, bindparam, col, insert, select

from lexicon.blocks import Block, Packed
from lexicon.control import ControlDictionary, Kind
from lexicon.entries import Entry, FewEntries, Trait
from referee.archive import rows
from referee.archive.tables import NO_REUSE, Row
from referee.exchange.rulings_file import Precedent
from referee.tournament.tournament import EventId


class WordListRow(Row, table=True):
    """One version of a list, never changed. `starts` has the first word of each of its blocks."""

    __tablename__ = "word_list"
    version: str = Field(unique=True)
    size: int
    starts: str


class WordBlockRow(Row, table=True):
    __tablename__ = "word_block"
    __table_args__ = (UniqueConstraint("list_id", "number"), NO_REUSE)
    list_id: int = Field(foreign_key="word_list.id")
    number: int
    words: bytes
    details: bytes


class ControlRow(Row, table=True):
    """One of an event's control dictionaries."""

    __tablename__ = "control"
    event_id: int = Field(foreign_key="event.id", index=True)
    position: int
    kind: str
    title: str
    version: str
    complete: bool


class InForceRow(Row, table=True):
    """A version of a control dictionary under which an event was played."""

    __tablename__ = "in_force"
    event_id: int = Field(foreign_key="event.id", index=True)
    kind: str
    title: str
    version: str
    complete: bool
    since: datetime.datetime


class ClubWordRow(Row, table=True):
    __tablename__ = "club_word"
    word: str = Field(unique=True)
    good: bool
    note: str = ""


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


# Every look-up runs these, and building a query costs more than running it.
_INDEX = select(WordListRow.id, WordListRow.starts).where(
    WordListRow.version == bindparam("version")
)
_BLOCKS = select(WordBlockRow.number, WordBlockRow.words, WordBlockRow.details).where(
    WordBlockRow.list_id == bindparam("list_id"),
    col(WordBlockRow.number).in_(bindparam("numbers", expanding=True)),
)
_OUTSIDE: Any = select(
    *(getattr(OutsideRulingRow, each.name) for each in fields(Precedent))
).order_by(col(OutsideRulingRow.id))


def _dictionary(row: ControlRow | InForceRow) -> ControlDictionary:
    return ControlDictionary(Kind(row.kind), row.title, row.version, row.complete)


def chosen(session: Session, event_id: EventId) -> list[ControlDictionary]:
    found = rows.find(session, ControlRow, event_id=event_id)
    return [_dictionary(row) for row in sorted(found, key=lambda row: row.position)]


def choose(session: Session, event_id: EventId, controls: Iterable[ControlDictionary]) -> None:
    rows.remove(session, ControlRow, event_id=event_id)
    for position, control in enumerate(controls):
        session.add(ControlRow(event_id=event_id, position=position, **asdict(control)))


def in_force(session: Session, event_id: int) -> list[tuple[ControlDictionary, datetime.datetime]]:
    found = rows.find(session, InForceRow, event_id=event_id)
    return [(_dictionary(row), row.since) for row in found]


def add_in_force(
    session: Session, event_id: EventId, control: ControlDictionary, since: datetime.datetime
) -> None:
    session.add(InForceRow(event_id=event_id, since=since, **asdict(control)))


def forget_event(session: Session, event_id: EventId) -> None:
    for kind in (ControlRow, InForceRow):
        rows.remove(session, kind, event_id=event_id)


def put_list(session: Session, packed: Packed) -> None:
    if list_size(session, packed.version) is not None:
        return
    row = WordListRow(version=packed.version, size=packed.size, starts="\n".join(packed.starts))
    list_id = rows.add(session, row).id
    blocks = [
        {"list_id": list_id, "number": number, **block._asdict()}
        for number, block in enumerate(packed.blocks)
    ]
    session.exec(insert(WordBlockRow), params=blocks)


def list_versions(session: Session) -> Sequence[str]:
    return session.exec(select(WordListRow.version)).all()


def list_size(session: Session, version: str) -> int | None:
    return session.exec(select(WordListRow.size).where(WordListRow.version == version)).first()


def list_index(session: Session, version: str) -> tuple[int, list[str]]:
    """The list's id, and the first word of each of its blocks."""
    with rows.decoding():
        ((list_id, starts),) = session.exec(_INDEX, params={"version": version})
    return list_id, starts.split("\n")


def list_blocks(session: Session, list_id: int, numbers: Sequence[int]) -> dict[int, Block]:
    found = session.connection().execute(_BLOCKS, {"list_id": list_id, "numbers": numbers})
    return {number: Block(words, details) for number, words, details in found}


def list_words(session: Session, list_id: int) -> Sequence[bytes]:
    """Of each block, the part that holds only its words."""
    return session.exec(select(WordBlockRow.words).where(WordBlockRow.list_id == list_id)).all()


def club_words(session: Session) -> dict[str, bool]:
    return dict(session.exec(select(ClubWordRow.word, ClubWordRow.good)).all())


def club_entries(session: Session) -> FewEntries:
    found = session.exec(select(ClubWordRow.word, ClubWordRow.good, ClubWordRow.note))
    return FewEntries(
        Entry(word, meaning=note, traits=Trait.NONE if good else Trait.BANNED)
        for word, good, note in found
    )


def put_club_word(session: Session, word: str, good: bool | None, note: str | None) -> None:
    """With no `note`, the word keeps the one that it has."""
    if good is None:
        rows.remove(session, ClubWordRow, word=word)
    else:
        noted = {} if note is None else {"note": note}
        rows.put(session, ClubWordRow, {"word": word}, good=good, **noted)


def outside_rulings(session: Session, word: str = "") -> list[Precedent]:
    query = _OUTSIDE.where(OutsideRulingRow.word == word) if word else _OUTSIDE
    return [Precedent(*values) for values in session.exec(query)]


def add_outside_rulings(session: Session, precedents: Iterable[Precedent]) -> None:
    # One statement, with no object for each row: there may be 100,000.
    if values := [vars(precedent) for precedent in precedents]:
        session.connection().execute(insert(OutsideRulingRow), values)
