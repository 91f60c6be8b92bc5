"""Tells a dictionary's format from its name and its start, and sets that format's reader on it."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from lexicon.control import Kind
from referee.exchange.dictionary_files import dsl, hunspell, stardict, tables, typed
from referee.exchange.dictionary_files.reading import Found, Reading
from referee.exchange.dictionary_files.source import Text, is_workbook, opened
from referee.exchange.files import LARGEST_LIST, MOST_WORDS
from referee.exchange.grid import read_sheets
from referee.refusal import Code, Refusal


def open_reading(path: Path, kind: Kind | None, files: ExitStack, *, whole: bool) -> Reading:
    """`files` closes what it opens. Text that will be read `whole` is first held to the limits."""
    if stardict.is_stardict(path):
        return stardict.read(path, kind, files)
    if path.suffix.lower() == ".aff":
        path = hunspell.stems_beside(path)
    file = files.enter_context(opened(path))
    if is_workbook(file):
        return _workbook(path, kind)
    affixes = hunspell.Affixes(path)
    try:
        text = Text(file, affixes.encoding)
        if dsl.ENDING.search(path.name):
            text.longest_line, text.most_lines = dsl.LONGEST_DSL_LINE, dsl.MOST_DSL_LINES
        if whole:
            text.check()
        start = list(islice((line for line in text if line.strip()), 200))
    except Refusal as refusal:
        if refusal.code is Code.NOT_TEXT and dsl.ENDING.search(path.name):
            raise Refusal(Code.DICTIONARY_DAMAGED, name=path.name) from None
        raise
    if not start:
        raise Refusal(Code.FILE_EMPTY)
    if dsl.is_dsl(path, start):
        return dsl.read(path, text, start)
    if hunspell.is_hunspell(path, start):
        return hunspell.read(text, affixes)
    return typed.read(text, kind)


def _workbook(path: Path, kind: Kind | None) -> Reading:
    sheets = [
        (rows, layout)
        for rows in read_sheets(path, LARGEST_LIST, MOST_WORDS)
        if (layout := tables.layout_of(rows[: tables.SAMPLE_ROWS], kind))
    ]
    if not sheets:
        raise Refusal(Code.PLAYERS_NOT_WORDS)
    total = sum(len(rows) for rows, _ in sheets)

    def found() -> Iterator[Found]:
        for rows, layout in sheets:
            # Taken from the end, so that the rows give their memory back as the entries grow.
            rows.reverse()
            yield from tables.found_in((rows.pop() for _ in range(len(rows))), layout)

    def share() -> float:
        return 1 - sum(len(rows) for rows, _ in sheets) / total

    return Reading(found(), share, sheets[0][1].kind)
