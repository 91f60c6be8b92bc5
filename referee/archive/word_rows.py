"""The control dictionaries, the club's own list, and other clubs' rulings."""

import datetime
from collections.abc import Iterable
from dataclasses import asdict

from sqlmodel import Field, Session, select

from lexicon.control import ControlDictionary, Kind
from referee.archive import rows
from referee.archive.tables import Row
from referee.exchange.rulings_file import Precedent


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


def _dictionary(row: ControlRow | InForceRow) -> ControlDictionary:
    return ControlDictionary(Kind(row.kind), row.title, row.version, row.complete)


def chosen(session: Session, tournament_id: int) -> list[ControlDictionary]:
    found = rows.find(session, ControlRow, tournament_id=tournament_id)
    return [_dictionary(row) for row in sorted(found, key=lambda row: row.position)]


def choose(session: Session, tournament_id: int, controls: Iterable[ControlDictionary]) -> None:
    rows.remove(session, ControlRow, tournament_id=tournament_id)
    for position, control in enumerate(controls):
        session.add(ControlRow(tournament_id=tournament_id, position=position, **asdict(control)))


def in_force(
    session: Session, tournament_id: int
) -> list[tuple[ControlDictionary, datetime.datetime]]:
    found = rows.find(session, InForceRow, tournament_id=tournament_id)
    return [(_dictionary(row), row.since) for row in found]


def add_in_force(
    session: Session, tournament_id: int, control: ControlDictionary, since: datetime.datetime
) -> None:
    session.add(InForceRow(tournament_id=tournament_id, since=since, **asdict(control)))


def forget_tournament(session: Session, tournament_id: int) -> None:
    for kind in (ControlRow, InForceRow):
        rows.remove(session, kind, tournament_id=tournament_id)


def put_list(session: Session, version: str, size: int, words: str) -> None:
    rows.put(session, WordListRow, {"version": version}, size=size, words=words)


def list_size(session: Session, version: str) -> int | None:
    return session.exec(select(WordListRow.size).where(WordListRow.version == version)).first()


def list_words(session: Session, version: str, good: bool) -> dict[str, bool]:
    text = session.exec(select(WordListRow.words).where(WordListRow.version == version)).one()
    return dict.fromkeys(text.split("\n"), good)


def club_words(session: Session) -> dict[str, bool]:
    return dict(session.exec(select(ClubWordRow.word, ClubWordRow.good)).all())


def put_club_word(session: Session, word: str, good: bool | None) -> None:
    rows.remove(session, ClubWordRow, word=word)
    if good is not None:
        session.add(ClubWordRow(word=word, good=good))


def outside_rulings(session: Session, word: str = "") -> list[Precedent]:
    found = rows.find(session, OutsideRulingRow, **({"word": word} if word else {}))
    return [Precedent(**row.model_dump(exclude={"id"})) for row in found]


def add_outside_rulings(session: Session, precedents: Iterable[Precedent]) -> None:
    session.add_all(OutsideRulingRow(**asdict(precedent)) for precedent in precedents)
