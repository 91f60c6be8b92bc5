"""A tournament's control dictionaries, and the club's own list."""

import datetime
import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from sqlmodel import col, delete, select

from lexicon import judge
from lexicon.alphabet import Word, spell
from lexicon.control import BUNDLED_LANGUAGES, ControlDictionary, DictionaryStack, Kind
from referee.archive import models, queries
from referee.archive.word_tables import ClubWordRow, ControlRow, InForceRow, WordListRow
from referee.desk.desk import ActionKind, Desk, Scope
from referee.exchange.word_list import WordFile, read_word_list
from referee.fields import Field, short_text
from referee.game.rules import RuleSet

USUAL = (ControlDictionary(Kind.CLUB), ControlDictionary(Kind.BUNDLED))


def _version(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _current(desk: Desk, control: ControlDictionary) -> ControlDictionary:
    """The bundled dictionary changes with the program, and the club's list with each word."""
    if control.kind in BUNDLED_LANGUAGES:
        return replace(control, version=judge.version())
    if control.kind is Kind.CLUB:
        return replace(control, version=_version(repr(sorted(club_words(desk).items()))))
    return control


def _rules(desk: Desk, tournament_id: int) -> RuleSet:
    with desk.read() as session:
        return queries.rule_set(session, models.tournament_row(session, tournament_id).rule_set_id)


def chosen(desk: Desk, tournament_id: int) -> list[ControlDictionary]:
    """In the order in which they are asked."""
    query = select(ControlRow).where(ControlRow.tournament_id == tournament_id)
    with desk.read() as session:
        return [
            _current(desk, ControlDictionary(Kind(row.kind), row.title, row.version, row.complete))
            for row in session.exec(query.order_by(col(ControlRow.position))).all()
        ]


def choose(desk: Desk, tournament_id: int, controls: Sequence[ControlDictionary]) -> None:
    controls = [_current(desk, control) for control in controls]
    with desk.act(ActionKind.SET_DICTIONARIES, Scope(tournament_id)) as action:
        if controls == chosen(desk, tournament_id):
            return
        action.details["dictionaries"] = [[control.kind, control.title] for control in controls]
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


def note_in_force(desk: Desk, tournament_id: int) -> None:
    """Called when a round is paired and when a word is ruled on: the times when versions count."""
    with desk.act(ActionKind.SET_DICTIONARIES, Scope(tournament_id)) as action:
        known = {control for control, _since in in_force(desk, tournament_id)}
        action.session.add_all(
            InForceRow(
                tournament_id=tournament_id,
                kind=control.kind,
                title=control.title,
                version=control.version,
                complete=control.complete,
                since=desk.time.now(),
            )
            for control in chosen(desk, tournament_id)
            if control not in known
        )


def in_force(desk: Desk, tournament_id: int) -> list[tuple[ControlDictionary, datetime.datetime]]:
    """Every version that the tournament has been played under, and since when."""
    query = select(InForceRow).where(InForceRow.tournament_id == tournament_id)
    with desk.read() as session:
        rows = session.exec(query.order_by(col(InForceRow.id)))
        return [
            (ControlDictionary(Kind(r.kind), r.title, r.version, r.complete), r.since) for r in rows
        ]


def add_list(
    desk: Desk, tournament_id: int, path: Path, kind: Kind = Kind.GOOD, *, complete: bool = False
) -> WordFile:
    """The words are copied into the archive. A list of the same name is replaced in its place."""
    found = read_word_list(path, english=_rules(desk, tournament_id).english)
    desk.back_up("words")
    text = "\n".join(sorted(found.words))
    new = ControlDictionary(kind, path.stem[:100], _version(text), complete and kind is Kind.GOOD)
    with desk.act(ActionKind.SET_DICTIONARIES, Scope(tournament_id)) as action:
        stored = select(WordListRow.id).where(WordListRow.version == new.version)
        if not action.session.exec(stored).first():
            action.session.add(WordListRow(version=new.version, size=len(found.words), words=text))
        controls = [
            new if (old.kind, old.title) == (kind, new.title) else old
            for old in chosen(desk, tournament_id)
        ]
        if new not in controls:
            # Under the club's own list and any supplement, which a complete list would silence.
            rest = [c.complete or c.kind in BUNDLED_LANGUAGES for c in controls] + [True]
            controls.insert(rest.index(True), new)
        choose(desk, tournament_id, controls)
        action.details["dictionaries"] = [[control.kind, control.title] for control in controls]
    return found


def size(desk: Desk, control: ControlDictionary) -> int | None:
    if control.kind is Kind.CLUB:
        return len(club_words(desk))
    with desk.read() as session:
        query = select(WordListRow.size).where(WordListRow.version == control.version)
        return session.exec(query).first()


def club_words(desk: Desk) -> dict[str, bool]:
    with desk.read() as session:
        return dict(session.exec(select(ClubWordRow.word, ClubWordRow.good)).all())


def set_club_word(desk: Desk, tournament_id: int, word: Word, good: bool | None) -> None:
    """Put a word on the club's list as good or banned; None takes it off."""
    text = short_text(spell(word), Field.NAME)
    with desk.act(ActionKind.CLUB_WORD, Scope(tournament_id), word=text) as action:
        action.session.exec(delete(ClubWordRow).where(col(ClubWordRow.word) == text))
        if good is not None:
            action.session.add(ClubWordRow(word=text, good=good))
            controls = chosen(desk, tournament_id)
            if all(control.kind is not Kind.CLUB for control in controls):
                choose(desk, tournament_id, [ControlDictionary(Kind.CLUB), *controls])


@lru_cache(maxsize=4)
def _stored_list(desk: Desk, version: str, good: bool) -> Mapping[str, bool]:
    with desk.read() as session:
        text = session.exec(select(WordListRow.words).where(WordListRow.version == version)).one()
    return dict.fromkeys(text.split("\n"), good)


def stack(desk: Desk, tournament_id: int | None) -> DictionaryStack:
    """Outside any tournament, the usual dictionaries."""

    def words_of(control: ControlDictionary) -> Mapping[str, bool]:
        if control.kind is Kind.CLUB:
            return club_words(desk)
        return _stored_list(desk, control.version, control.kind is Kind.GOOD)

    if tournament_id is None:
        return DictionaryStack(USUAL, words_of)
    return DictionaryStack(
        chosen(desk, tournament_id), words_of, _rules(desk, tournament_id).other_words.verdict
    )
