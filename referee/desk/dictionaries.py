"""A tournament's control dictionaries."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from sqlmodel import col, delete, select

from lexicon.alphabet import Word
from lexicon.control import Advice, Control, Kind
from lexicon.control import advise as advise_from
from referee.archive.tables import ControlRow, WordListRow
from referee.desk.desk import Desk, Did, Scope
from referee.exchange.word_list import WordFile, read_word_list
from referee.fields import Field, short_text


def chosen(desk: Desk, tournament_id: int) -> list[Control]:
    """In the order in which they are asked."""
    query = select(ControlRow).where(ControlRow.tournament_id == tournament_id)
    with desk.read() as session:
        rows = session.exec(query.order_by(col(ControlRow.position)))
        return [Control(Kind(row.kind), row.title, row.version, row.complete) for row in rows]


def inherited(desk: Desk, earlier_tournament_id: int | None) -> list[Control]:
    return chosen(desk, earlier_tournament_id) if earlier_tournament_id else []


def choose(desk: Desk, tournament_id: int, controls: Sequence[Control]) -> None:
    listed = [[control.kind, control.title, control.version] for control in controls]
    with desk.act(Did.SET_DICTIONARIES, Scope(tournament_id), dictionaries=listed) as action:
        if list(controls) == chosen(desk, tournament_id):
            return
        action.session.exec(
            delete(ControlRow).where(col(ControlRow.tournament_id) == tournament_id)
        )
        action.session.add_all(
            ControlRow(
                tournament_id=tournament_id,
                position=position,
                kind=control.kind,
                title=short_text(control.title, Field.NAME),
                version=control.version,
                complete=control.complete,
            )
            for position, control in enumerate(controls)
        )


def add_list(
    desk: Desk, tournament_id: int, path: Path, kind: Kind = Kind.GOOD, *, complete: bool = False
) -> WordFile:
    """The words are copied into the archive. A list of the same name is replaced in its place."""
    found = read_word_list(path)
    text = "\n".join(sorted(found.words))
    version = hashlib.sha256(text.encode()).hexdigest()[:12]
    new = Control(kind, path.stem[:100], version, complete)
    with desk.act(Did.SET_DICTIONARIES, Scope(tournament_id)) as action:
        session = action.session
        if not session.exec(select(WordListRow.id).where(WordListRow.version == version)).first():
            session.add(WordListRow(version=version, size=len(found.words), words=text))
        controls = [
            new if (old.kind, old.title) == (kind, new.title) else old
            for old in chosen(desk, tournament_id)
        ]
        controls = controls if new in controls else [new, *controls]
        choose(desk, tournament_id, controls)
        action.details = {"dictionaries": [[c.kind, c.title, c.version] for c in controls]}
    return found


def list_size(desk: Desk, version: str) -> int:
    with desk.read() as session:
        return session.exec(select(WordListRow.size).where(WordListRow.version == version)).one()


@lru_cache(maxsize=8)
def list_words(desk: Desk, version: str) -> frozenset[str]:
    with desk.read() as session:
        text = session.exec(select(WordListRow.words).where(WordListRow.version == version)).one()
    return frozenset(text.split("\n"))


def advise(desk: Desk, tournament_id: int, word: Word) -> Advice:
    controls = chosen(desk, tournament_id)
    return advise_from(word, controls, lambda each: list_words(desk, each.version))
