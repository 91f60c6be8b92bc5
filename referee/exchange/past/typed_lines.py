"""Lines typed from paper, such as "Ana Ilić - Boris Horvat 312:287" or "1. Ana Ilić (Niš) 6,5"."""

import re
from collections.abc import Sequence
from itertools import islice

from referee.exchange.files import MOST_PLAYERS, MOST_ROWS
from referee.exchange.grid import Row
from referee.exchange.past import dates, values
from referee.exchange.past.headings import two_names
from referee.refusal import Code, Refusal

_LONGEST, _SAMPLE = 300, 200
_NAME = r"[^\W\d][^\d]*?"
_SCORE = r"(?:\d{1,4}(?:[.,]5)?|½|1/2|[+-])"
_PAIR = rf"\(?{_SCORE} ?[:–—-] ?{_SCORE}\)?"
_LEAD = r"(?:(?i:stol?|table|board|ploča|сто) \d{1,3}[.):]? |\d{1,3}[.):]? )?"
_PAIR_LAST = re.compile(rf"{_LEAD}({_NAME})[ ,:]+({_PAIR}\D*)")
_PAIR_BETWEEN = re.compile(rf"{_LEAD}({_NAME}),? ({_PAIR}),? ({_NAME})")
_OWN_SCORES = re.compile(rf"{_LEAD}({_NAME}) \(?(\d{{1,4}})\)?[ ,;:–-]+({_NAME}) \(?(\d{{1,4}})\)?")
_PLACED = re.compile(
    rf"(?:(=?\d{{1,3}}\.?(?:[–-]\d{{1,3}})?)[.)]?,? ?"
    rf"(?:(?:mj?esto|мј?есто)(?::| [–-])? )?)?({_NAME})"
    r"(?:[ ,:–-]+?((?:[+=–−-]?[\d½]).*))?"
)
_VERB = re.compile(
    r" (?:je |је )?(?:(beat|def\.?|defeated|pobj?edi(?:o|la)|победи(?:о|ла))|(lost to)|"
    r"(drew with|tied with|drew|tied)) "
)
_SHARED = re.compile(r"(\d{1,3})\.?[–-](\d{1,3})[.)]? (\D{5,250}?)(?: po)?( [\d½].*)?")
_SENTENCE = re.compile(
    rf"1\. [^\W\d].{{2,80}}?[,;] 2(?:[–-]\d+)?\. [^\W\d]|"
    rf"(?:[^\d:]{{5,90}} {_PAIR}(?:[,;] |\.?$)){{2}}"
)
_UNITS = re.compile(r"(?i)\b(?:pts|points?|bod(?:a|ova)?|poena?|бод(?:а|ова)?|поена?)\b\.?")


def _whole(row: Row) -> str:
    """Commas made cells of it, and one of them may have been a decimal comma."""
    text, *cells = row.filled
    for cell in cells:
        decimal = re.search(r" \d{1,2}$|[:-]0$", text) and re.match(r"50?(?![\d])", cell)
        text += f",{cell}" if decimal else f", {cell}"
    return text


def _items(row: Row) -> list[Row]:
    """A newspaper gives a whole round, or a whole table, in one sentence."""
    text = _whole(row)
    if shared := _SHARED.fullmatch(text):
        names = re.split(r", | [iи] | and ", shared[3])
        if len(names) == int(shared[2]) - int(shared[1]) + 1 and all(" " in n for n in names):
            place = f"{shared[1]}-{shared[2]}."
            return [Row(row.line, (f"{place} {name}{shared[4] or ''}",)) for name in names]
    label, _colon, body = text.partition(": ") if ": " in text[:40] else ("", "", text)
    if not _SENTENCE.match(body):
        return [row]
    marks = r"[,;] (?=\d{1,3}(?:[–-]\d{1,3})?\. )" if body[0].isdigit() else r"(?<=[\d½)])[,;] "
    items = re.split(marks, body.rstrip("."))
    return [Row(row.line, (item,)) for item in (label, *items) if item]


def _told(text: str) -> tuple[str, ...]:
    """Of "Ana Ilić beat Oto Lipa 312-287", whichever score comes first."""
    found = _PAIR_LAST.fullmatch(text)
    parts = _VERB.split(found[1].strip(" ,:")) if found else []
    if not found or len(parts) != 5 or not (result := values.pair(found[2])):
        return ()
    first, won, lost, _drew, second = parts
    turned = result.winner == (2 if won else 1 if lost else 0)
    return (second, first, found[2]) if turned else (first, second, found[2])


def _game(text: str) -> tuple[str, ...]:
    if told := _told(text):
        return told
    if (found := _PAIR_LAST.fullmatch(text)) and (names := two_names(found[1].strip(" ,:="))):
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
    if parts := re.fullmatch(
        r"(.*?) ?\((.*)\)|(.*?) (?:[–-]|iz|из) (.*)|([^,]+ [^,]+), (.*)", name
    ):
        name, club = (part for part in parts.groups() if part is not None)
    rest = [cell.strip(",;()") for cell in (found[3] or "").split()]
    # A bye in a crosstable's first round follows the name.
    if rest[1:] and name.count(" ") > 1 and values.bye_kind(last := name.rpartition(" ")[2]):
        name, rest = name.removesuffix(last).strip(), [last, *rest]
    return (found[1] or "", name, club, *(cell for cell in rest if cell))


def as_cells(rows: Sequence[Row]) -> list[Row]:
    """The same rows, unless most of them hold a name and its figures in one cell."""
    sample = rows[:_SAMPLE]
    if any(len(_items(row)) > 1 for row in sample):
        rows = list(islice((item for row in rows for item in _items(row)), MOST_ROWS + 1))
        if len(rows) > MOST_ROWS:
            raise Refusal(Code.TOO_MANY_ROWS, most=MOST_ROWS)
    if any(sum(map(len, row.cells)) > _LONGEST for row in rows):
        return list(rows)
    # Only a list of games can be so long.
    if len(rows) > 2 * MOST_PLAYERS and not any(_game(_whole(row)) for row in sample):
        return list(rows)
    return _parted(rows)


def _parted(rows: Sequence[Row]) -> list[Row]:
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
