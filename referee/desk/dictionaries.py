"""A tournament's control dictionaries, and the club's own list."""

import datetime
import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from lexicon import judge
from lexicon.alphabet import Word, spell
from lexicon.control import BUNDLED_LANGUAGES, ControlDictionary, DictionaryStack, Kind
from referee.actions import ActionKind, Scope
from referee.archive import word_rows
from referee.desk.desk import Desk
from referee.exchange.word_list import WordFile, read_word_list
from referee.fields import Field, short_text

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


def chosen(desk: Desk, tournament_id: int) -> list[ControlDictionary]:
    """In the order in which they are asked."""
    return [_current(desk, control) for control in desk.read(word_rows.chosen, tournament_id)]


def choose(desk: Desk, tournament_id: int, controls: Sequence[ControlDictionary]) -> None:
    controls = [_current(desk, control) for control in controls]
    with desk.act(ActionKind.SET_DICTIONARIES, Scope(tournament_id)) as action:
        if controls == chosen(desk, tournament_id):
            return
        action.details["dictionaries"] = [[control.kind, control.title] for control in controls]
        titled = [replace(each, title=short_text(each.title, Field.NAME)) for each in controls]
        word_rows.choose(action.session, tournament_id, titled)


def note_in_force(desk: Desk, tournament_id: int) -> None:
    """Called when a round is paired and when a word is ruled on: the times when versions count."""
    with desk.act(ActionKind.SET_DICTIONARIES, Scope(tournament_id)) as action:
        known = {control for control, _since in in_force(desk, tournament_id)}
        for control in chosen(desk, tournament_id):
            if control not in known:
                word_rows.add_in_force(action.session, tournament_id, control, desk.time.now())


def in_force(desk: Desk, tournament_id: int) -> list[tuple[ControlDictionary, datetime.datetime]]:
    """Every version that the tournament has been played under, and since when."""
    return desk.read(word_rows.in_force, tournament_id)


def add_list(
    desk: Desk, tournament_id: int, path: Path, kind: Kind = Kind.GOOD, *, complete: bool = False
) -> WordFile:
    """The words are copied into the archive. A list of the same name is replaced in its place."""
    found = read_word_list(path, english=desk.tournament(tournament_id).rules.english)
    desk.back_up("words")
    text = "\n".join(sorted(found.words))
    new = ControlDictionary(kind, path.stem[:100], _version(text), complete and kind is Kind.GOOD)
    with desk.act(ActionKind.SET_DICTIONARIES, Scope(tournament_id)) as action:
        word_rows.put_list(action.session, new.version, len(found.words), text)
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
    return desk.read(word_rows.list_size, control.version)


def club_words(desk: Desk) -> dict[str, bool]:
    return desk.read(word_rows.club_words)


def set_club_word(desk: Desk, tournament_id: int, word: Word, good: bool | None) -> None:
    """Put a word on the club's list as good or banned; None takes it off."""
    text = short_text(spell(word), Field.NAME)
    with desk.act(ActionKind.CLUB_WORD, Scope(tournament_id), word=text) as action:
        word_rows.put_club_word(action.session, text, good)
        controls = chosen(desk, tournament_id)
        unasked = all(control.kind is not Kind.CLUB for control in controls)
        if good is not None and unasked and not desk.tournament(tournament_id).locked:
            choose(desk, tournament_id, [ControlDictionary(Kind.CLUB), *controls])


def stack(desk: Desk, tournament_id: int | None) -> DictionaryStack:
    """Outside any tournament, the usual dictionaries."""

    def words_of(control: ControlDictionary) -> Mapping[str, bool]:
        if control.kind is Kind.CLUB:
            return club_words(desk)
        good = control.kind is Kind.GOOD
        return desk.cached(word_rows.list_words, control.version, good, until=lambda _: False)

    if tournament_id is None:
        return DictionaryStack(USUAL, words_of)
    return DictionaryStack(
        chosen(desk, tournament_id),
        words_of,
        desk.tournament(tournament_id).rules.other_words.verdict,
    )
