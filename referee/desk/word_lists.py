"""Loading a file as one of a tournament's control dictionaries."""

from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

from lexicon import blocks
from lexicon.control import BUNDLED_LANGUAGES, CAN_BE_COMPLETE, ControlDictionary, Kind
from referee.actions import ActionKind, Scope
from referee.archive import word_rows
from referee.desk import dictionaries
from referee.desk.desk import Desk
from referee.exchange.word_list import read_word_list
from referee.fields import Field, short_text, tidy
from referee.progress import scaled
from referee.refusal import Code, Refusal

# The share of an import's time that has gone once the file is read, and once it is packed.
_READ, _PACKED = 0.75, 0.95


class Loaded(NamedTuple):
    """`examples` are the first of the `skipped` entries, each with its line."""

    control: ControlDictionary
    words: int
    skipped: int
    examples: tuple[tuple[int, str], ...]


def add_list(
    desk: Desk,
    tournament_id: int,
    path: Path,
    kind: Kind | None = Kind.GOOD,
    *,
    complete: bool = False,
    title: str = "",
    on_top: bool = False,
) -> Generator[float, None, Loaded]:
    """Copies the file's entries into the archive, and yields how far it is.

    With no `kind`, it is taken for what it looks like. A list of the same title is replaced.
    """
    tournament = desk.tournament(tournament_id)
    if tournament.locked:
        raise Refusal(Code.LOCKED)
    title = short_text(title, Field.NAME)
    reading = read_word_list(path, kind, english=tournament.rules.english)
    found = yield from scaled(reading, lambda share: _READ * share)
    kind = kind or found.proposed
    # All the slow work is done before the archive is written, which holds up the window.
    packed = blocks.pack(found.entries)
    yield _PACKED
    desk.back_up("words")
    title = title or tidy(found.title)[:100]
    new = ControlDictionary(kind, title, packed.version, complete and kind in CAN_BE_COMPLETE)
    with desk.act(ActionKind.SET_DICTIONARIES, Scope(tournament_id)) as action:
        word_rows.put_list(action.session, packed)
        controls = _with_list(dictionaries.chosen(desk, tournament_id), new, on_top=on_top)
        dictionaries.choose(desk, tournament_id, controls)
        action.details["dictionaries"] = [[control.kind, control.title] for control in controls]
    return Loaded(new, packed.size, found.skipped, found.examples)


def _with_list(
    controls: list[ControlDictionary], new: ControlDictionary, *, on_top: bool
) -> list[ControlDictionary]:
    # The same words as another kind are a correction, and no second list.
    replaced = [
        old.title == new.title and (old.kind is new.kind or old.version == new.version)
        for old in controls
    ]
    # A ban would be in vain below a dictionary that has the word.
    if on_top or (new.kind is Kind.BANNED and not any(replaced)):
        place = int(bool(controls) and controls[0].kind is Kind.CLUB)
    elif any(replaced):
        place = replaced.index(True)
    else:
        # Under the club's own list and any supplement, which a complete list would silence.
        place = [*(c.complete or c.kind in BUNDLED_LANGUAGES for c in controls), True].index(True)
    kept = [old for old, gone in zip(controls, replaced, strict=True) if not gone]
    return [*kept[:place], new, *kept[place:]]
