"""The file in which clubs pass their rulings on."""

import json
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import AwareDatetime, TypeAdapter, ValidationError

from lexicon.alphabet import spell
from referee.exchange.files import MOST_ROWS, read_text
from referee.fields import LONGEST_NOTE, Field, short_text
from referee.game.notation import read_letters
from referee.progress import finished
from referee.refusal import Code, Refusal, at

_KIND, _FORMAT = "kvizovka-rulings", 1
_BATCH = 5_000


@dataclass(frozen=True)
class Precedent:
    """A ruling on a word, here or in another club. `word` is spelled in Latin capitals."""

    word: str
    good: bool
    time: AwareDatetime
    tournament: str = ""
    referee: str = ""
    source: str = ""
    note: str = ""


def write_rulings(precedents: Sequence[Precedent]) -> bytes:
    rulings = TypeAdapter(list[Precedent]).dump_python(list(precedents), mode="json")
    content = {"kind": _KIND, "format": _FORMAT, "rulings": rulings}
    return json.dumps(content, ensure_ascii=False, indent=1).encode()


def read_envelope(path: Path, kind: str, known_format: int) -> dict[str, object]:
    """One of our own JSON files, of this kind and no newer than this program."""
    try:
        content = json.loads(read_text(path))
    except (ValueError, RecursionError):
        raise Refusal(Code.WRONG_FILE) from None
    if not isinstance(content, dict) or content.get("kind") != kind:
        raise Refusal(Code.WRONG_FILE)
    if content.get("format") not in range(1, known_format + 1):
        raise Refusal(Code.NEWER_FILE)
    return content


def read_rulings(path: Path) -> list[Precedent]:
    return finished(reading_rulings(path))


def reading_rulings(path: Path) -> Generator[float, None, list[Precedent]]:
    with at(file=path):
        content = read_envelope(path, _KIND, _FORMAT)
        if isinstance(listed := content.get("rulings"), list) and len(listed) > MOST_ROWS:
            raise Refusal(Code.TOO_MANY_ROWS, most=MOST_ROWS)
        try:
            found = TypeAdapter(list[Precedent]).validate_python(listed)
        except ValidationError as error:
            place = ".".join(map(str, ("rulings", *error.errors()[0]["loc"])))
            raise Refusal(Code.DAMAGED_FILE, place=place) from None
        checked: list[Precedent] = []
        for start in range(0, len(found), _BATCH):
            yield start / len(found)
            checked += map(_checked, found[start : start + _BATCH])
        return checked


def _checked(precedent: Precedent) -> Precedent:
    word = spell(read_letters(short_text(precedent.word, Field.NAME)))
    if not word or not 1900 < precedent.time.year < 3000:
        raise Refusal(Code.DAMAGED_FILE, place=f"{word} {precedent.time}".strip())
    return replace(
        precedent,
        word=word,
        tournament=short_text(precedent.tournament, Field.NAME),
        referee=short_text(precedent.referee, Field.REFEREE),
        source=short_text(precedent.source, Field.NOTE, LONGEST_NOTE),
        note=short_text(precedent.note, Field.NOTE, LONGEST_NOTE),
    )
