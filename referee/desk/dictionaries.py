"""An event's control dictionaries, and the club's own list."""

import datetime
import hashlib
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

from lexicon import judge
from lexicon.alphabet import Word, search_key, spell
from lexicon.control import (
    BUNDLED_LANGUAGES,
    LOADED,
    Advice,
    ControlDictionary,
    DictionaryStack,
    Kind,
)
from lexicon.entries import Entries, Entry
from referee.actions import ActionKind, Scope
from referee.archive import word_rows
from referee.desk.desk import Desk
from referee.desk.stored_lists import StoredList
from referee.fields import LONGEST_NOTE, Field, short_text
from referee.game.timeline import Ruling
from referee.refusal import Code, Refusal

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


def _controls(desk: Desk, tournament_id: int) -> list[ControlDictionary]:
    """Here and below, any of an event's groups stands for the whole."""
    event_id = desk.event_id(tournament_id)
    return desk.cached(word_rows.chosen, event_id, until=lambda c: c.touches("control"))


def chosen(desk: Desk, tournament_id: int) -> list[ControlDictionary]:
    """In the order in which they are asked."""
    return [_current(desk, control) for control in _controls(desk, tournament_id)]


def choose(desk: Desk, tournament_id: int, controls: Sequence[ControlDictionary]) -> None:
    controls = [_current(desk, control) for control in controls]
    with desk.act(ActionKind.SET_DICTIONARIES, Scope(tournament_id)) as action:
        if controls == chosen(desk, tournament_id):
            return
        action.details["dictionaries"] = [[control.kind, control.title] for control in controls]
        titled = [replace(each, title=short_text(each.title, Field.NAME)) for each in controls]
        word_rows.choose(action.session, desk.tournament(tournament_id).event_id, titled)


def note_in_force(desk: Desk, tournament_id: int) -> None:
    """Called when a round is paired and when a word is ruled on: the times when versions count."""
    with desk.act(ActionKind.SET_DICTIONARIES, Scope(tournament_id)) as action:
        known = {control for control, _since in in_force(desk, tournament_id)}
        for control in chosen(desk, tournament_id):
            if control not in known:
                word_rows.add_in_force(
                    action.session, desk.event_id(tournament_id), control, desk.time.now()
                )


def in_force(desk: Desk, tournament_id: int) -> list[tuple[ControlDictionary, datetime.datetime]]:
    """Every version that the tournament has been played under, and since when."""
    return desk.read(word_rows.in_force, desk.event_id(tournament_id))


def add_book(desk: Desk, tournament_id: int, title: str) -> ControlDictionary:
    """One that the tournament has already, in whatever case or script, is not added again."""
    if not (title := short_text(title, Field.NAME)):
        raise Refusal(Code.BOOK_NEEDED)
    for book in books(desk, tournament_id):
        if search_key(book.title) == search_key(title):
            return book
    book = ControlDictionary(Kind.BOOK, title)
    choose(desk, tournament_id, [*chosen(desk, tournament_id), book])
    return book


def books(desk: Desk, tournament_id: int) -> list[ControlDictionary]:
    return [control for control in _controls(desk, tournament_id) if control.kind is Kind.BOOK]


def check_lists(desk: Desk) -> None:
    """Reads every list whole, for an archive that comes from elsewhere."""
    for version in desk.read(word_rows.list_versions):
        StoredList(desk, version).check()


def size(desk: Desk, control: ControlDictionary) -> int | None:
    if control.kind is Kind.CLUB:
        return len(club_words(desk))
    return desk.read(word_rows.list_size, control.version)


def club_words(desk: Desk) -> dict[str, bool]:
    return desk.read(word_rows.club_words)


def club_entry(desk: Desk, word: Word) -> Entry | None:
    return next(iter(_club_entries(desk).find([spell(word)])), None)


def _club_entries(desk: Desk) -> Entries:
    return desk.cached(word_rows.club_entries, until=lambda change: change.touches("club_word"))


def set_club_word(
    desk: Desk, tournament_id: int, word: Word, good: bool | None, note: str | None = None
) -> None:
    """Put a word on the club's list as good or banned; None takes it off, with its note."""
    text = short_text(spell(word), Field.NAME)
    note = note and short_text(note, Field.NOTE, LONGEST_NOTE)
    with desk.act(ActionKind.CLUB_WORD, Scope(tournament_id), word=text) as action:
        word_rows.put_club_word(action.session, text, good, note)
        controls = chosen(desk, tournament_id)
        unasked = all(control.kind is not Kind.CLUB for control in controls)
        if good is not None and unasked and not desk.tournament(tournament_id).locked:
            choose(desk, tournament_id, [ControlDictionary(Kind.CLUB), *controls])


def stack(desk: Desk, tournament_id: int | None) -> DictionaryStack:
    """Outside any tournament, the usual dictionaries."""

    def entries_of(control: ControlDictionary) -> Entries:
        own = control.kind is Kind.CLUB
        return _club_entries(desk) if own else StoredList(desk, control.version)

    if tournament_id is None:
        return DictionaryStack(USUAL, entries_of)
    rules = desk.tournament(tournament_id).rules
    controls = _controls(desk, tournament_id)
    # Opening a transaction takes longer than reading a list's block in it.
    stored = any(control.kind in LOADED for control in controls)
    return DictionaryStack(
        controls,
        entries_of,
        rules.other_words.verdict,
        english=rules.english,
        visit=desk.archive.transaction if stored else nullcontext,
    )


def advice_kept(desk: Desk, tournament_id: int, word: Word) -> Advice:
    """For a word that has been ruled on, which the phones ask about again and again."""
    return desk.cached(
        _advice,
        desk,
        tournament_id,
        word,
        until=lambda change: change.touches("control", "club_word", "event"),
    )


def advice_then(desk: Desk, tournament_id: int, ruling: Ruling) -> Advice | None:
    """The advice that a ruling followed, unless the dictionary behind it has changed since."""
    advice = advice_kept(desk, tournament_id, ruling.word)
    if not (advice.deciding and ruling.time) or advice.verdict != ruling.advice:
        return None
    since = dict(in_force(desk, tournament_id)).get(_current(desk, advice.deciding.control))
    # A ruling brings its dictionaries into force, a moment after its own time is taken.
    return advice if since and since <= ruling.time + datetime.timedelta(seconds=1) else None


def _advice(_session: object, desk: Desk, tournament_id: int, word: Word) -> Advice:
    return stack(desk, tournament_id).advise(word)
