"""A club's list of words, from text, CSV or a workbook."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from lexicon import alphabet
from referee.exchange.files import LARGEST_LIST, MOST_WORDS
from referee.exchange.grid import Row, heading_key, read_sheets
from referee.fields import LONGEST_NAME
from referee.refusal import Code, Refusal, at

_HEADINGS = {"WORD", "WORDS", "REC", "RECI", "RIJEC", "RIJECI", "POJAM", "LEMA", "LEMMA"}
_AROUND_A_WORD = re.compile(r"^(?:\d+ ?[.):-]?|[-–•*·])\s*|\s*(?:\(.*\)|#.*|\s[-–—]\s.*|[.,;])$")
_WORD = re.compile("[A-ZČĆĐŠŽ]+")
ONLY_ENGLISH = frozenset(alphabet.ONLY_ENGLISH)


@dataclass(frozen=True)
class WordFile:
    """`words` are spelled in Latin capitals; `skipped` is what was no word, with its line."""

    words: frozenset[str]
    skipped: tuple[tuple[int, str], ...]


def read_word_list(path: Path, *, english: bool = False) -> WordFile:
    words: set[str] = set()
    skipped = []
    with at(file=path):
        for sheet in read_sheets(path, LARGEST_LIST, MOST_WORDS):
            for line, cell in _cells(sheet):
                if (word := _spelling(cell)) and (english or ONLY_ENGLISH.isdisjoint(word)):
                    words.add(word)
                elif any(map(str.isalpha, cell)):
                    skipped.append((line, cell))
        if not words:
            raise Refusal(Code.NO_WORDS)
    return WordFile(frozenset(words), tuple(skipped))


def _spelling(cell: str) -> str | None:
    if _WORD.fullmatch(capitals := cell.upper()):
        return capitals
    if len(cell) > LONGEST_NAME:
        return None
    try:
        return alphabet.spell(alphabet.split(_AROUND_A_WORD.sub("", cell), alphabet.ONLY_ENGLISH))
    except alphabet.ForeignLetter:
        return None


def _cells(rows: list[Row]) -> list[tuple[int, str]]:
    """The column headed "word"; else every cell, if all are words; else the first word column."""
    for index, row in enumerate(rows[:10]):
        for column, cell in enumerate(row.cells):
            # REČ is a word too: it heads a list only from the top, and a table from its top row.
            on_top = not any(_spelling(above.cell(column)) for above in rows[:index])
            key = heading_key(cell)
            set_off = on_top and (row.filled[1:] or _is_heading(row, rows))
            # In an English list, WORD itself stands far from the top.
            if key in _HEADINGS and (set_off or key.startswith("WORD")):
                return [(below.line, below.cell(column)) for below in rows[index + 1 :]]
    sample = [(i, cell) for row in rows[:500] for i, cell in enumerate(row.cells) if cell]
    is_word = Counter(column for column, cell in sample if _spelling(cell))
    texts = [cell for _, cell in sample if any(map(str.isalpha, cell))]
    repeated = len(texts) - len(set(texts))
    # Meanings or labels beside the words show as phrases or as repeats.
    if len(is_word) > 1 and 10 * (len(texts) - is_word.total() + repeated) < len(texts):
        return [(row.line, cell) for row in rows for cell in row.cells]
    first = min(is_word, default=0)
    return [(row.line, row.cell(first)) for row in rows]


def _is_heading(row: Row, rows: list[Row]) -> bool:
    """A lone "Reč" above words written otherwise (all small, or all capitals)."""
    return row.filled[0].istitle() and not rows[-1].filled[0].istitle()
