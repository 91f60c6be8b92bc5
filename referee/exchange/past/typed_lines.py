"""Lines typed from paper, such as "Ana Ilić - Boris Horvat 312:287" or "1. Ana Ilić (Niš) 6,5"."""

import re
from collections.abc import Sequence

from referee.exchange.grid import Row
from referee.exchange.past import dates, values
from referee.exchange.past.headings import two_names

_NAME = r"[^\W\d][^\d]*?"
_SCORE = r"(?:\d{1,4}(?:[.,]5)?|½|1/2|[+-])"
_PAIR = rf"\(?{_SCORE} ?[:–—-] ?{_SCORE}\)?"
_LEAD = r"(?:\d{1,3}[.):]? )?"
_PAIR_LAST = re.compile(rf"{_LEAD}({_NAME})[ ,:]+({_PAIR}\D*)")
_PAIR_BETWEEN = re.compile(rf"{_LEAD}({_NAME}),? ({_PAIR}),? ({_NAME})")
_OWN_SCORES = re.compile(rf"{_LEAD}({_NAME}) \(?(\d{{1,4}})\)?[ ,;:–-]+({_NAME}) \(?(\d{{1,4}})\)?")
_PLACED = re.compile(
    rf"(?:(=?\d{{1,3}}\.?(?:[–-]\d{{1,3}})?)[.)]?,? ?(?:m[j]?esto:? |м[ј]?есто:? )?)?({_NAME})"
    r"(?:[ ,:–-]+?((?:[+=–−-]?[\d½]).*))?"
)
_UNITS = re.compile(r"(?i)\b(?:pts|points?|bod(?:a|ova)?|poena?|бод(?:а|ова)?|поена?)\b\.?")


def _whole(row: Row) -> str:
    """Commas made cells of it, and one of them may have been a decimal comma."""
    text, *cells = row.filled
    for cell in cells:
        decimal = re.search(r" \d{1,2}$|[:-]0$", text) and re.match(r"50?(?![\d])", cell)
        text += f",{cell}" if decimal else f", {cell}"
    return text


def _game(text: str) -> tuple[str, ...]:
    if (found := _PAIR_LAST.fullmatch(text)) and (names := two_names(found[1].strip(" ,:"))):
        return (*names, found[2])
    if found := _PAIR_BETWEEN.fullmatch(text):
        return found[1], found[3], found[2]
    if found := _OWN_SCORES.fullmatch(text):
        return found[1], found[3], f"{found[2]}:{found[4]}"
    return ()


def _placed(text: str) -> tuple[str, ...]:
    found = _PLACED.fullmatch(_UNITS.sub("", text).strip(" ,.;"))
    if not found or not (found[1] or found[3]) or values.round_in(text):
        return ()
    if not found[1] and dates.year_in(found[3]) and not found[3][5:]:
        return ()
    name, club = found[2].strip(" ,:–-"), ""
    if parts := re.fullmatch(r"(.*?) ?\((.*)\)|(.*?) [–-] (.*)|([^,]+ [^,]+), (.*)", name):
        name, club = (part for part in parts.groups() if part is not None)
    rest = (cell.strip(",;()") for cell in (found[3] or "").split())
    return (found[1] or "", name, club, *(cell for cell in rest if cell))


def as_cells(rows: Sequence[Row]) -> list[Row]:
    """The same rows, unless most of them hold a name and its figures in one cell."""
    mixed = [
        r for r in rows if re.search(r"[^\W\d]{2}", r.filled[0]) and re.search(r"\d", r.filled[0])
    ]
    if 2 * len(mixed) < len(rows) or values.mostly(
        [r.filled[0] for r in mixed], values.round_in, 0.9
    ):
        return list(rows)
    texts = list(map(_whole, rows))
    games = sum(bool(_game(text)) for text in texts)
    found = list(map(_game if 3 * games >= len(mixed) else _placed, texts))
    if 3 * games < len(mixed):
        # Above a numbered list, a line with a year in it is a title.
        first = next(
            (i for i, cells in enumerate(found) if cells and values.place(cells[0]) == 1), 0
        )
        found[:first] = [()] * first
    return [
        Row(r.line, cells or (text,)) for r, text, cells in zip(rows, texts, found, strict=True)
    ]
