"""A text file: a plain list, a list with counts, a table, or a dictionary's lines."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise

from lexicon.control import Kind
from lexicon.entries import Entry
from referee.exchange.dictionary_files import tables
from referee.exchange.dictionary_files.article import LONGEST_MEANING, entries_of, is_grammar
from referee.exchange.dictionary_files.reading import Found, Reading
from referee.exchange.dictionary_files.source import Text
from referee.exchange.dictionary_files.spelling import has_accent
from referee.exchange.grid import Row
from referee.fields import tidy
from referee.refusal import Code, Refusal, at

Line = tuple[int, str]

_SAMPLE_LINES = 2000
_SAMPLE_CHARACTERS = 200_000
_SEPARATORS = "\t;|,"
_ALIGNED = re.compile(r"(?<=\S) {2,}(?=\S)")
_HINT = re.compile(r'(?i)"?sep=(.)"?\W*')
# "#;Reč" is a heading, "#1" a number, and "#REF!" a spreadsheet's error in a real row.
_COMMENT = re.compile(r"\s*#(?! ?[\t;|,\d]|N/A|[A-Z/0]+[!?]|##)")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_COUNTED = re.compile(
    r"""\s*+(?:(\d[\d.,]*+)\s++)?
    ([^\s\d,;|][^\s:=]*+)
    (?:\s*+(?:[-–:=]\s*+)?(\d[\d., ]*+))?\s*+""",
    re.VERBOSE,
)
_ONLY_WORDS = re.compile(r"\w++(?:, *\w++)++[.,]?")
_SCORES = re.compile(r"[^\W\d] (?:\d++;? ){4}")
# A phrase with its own dash or gender is an article too, though it gives no word.
_DEFINED = re.compile(r"(?:\S++ ){1,3}(?:[-–—=]|[mžsмжс]\.) ")
_BULLET = re.compile(r"\s*[-–]\w")
_CARRIES_GRAMMAR = re.compile(r"\s*[-‐‑–~]\w| +\w+\.")


def read(text: Text, kind: Kind | None) -> Reading:
    sample = _start(_lines(text))
    if hint := _HINT.fullmatch(sample[0][1]) if sample else None:
        del sample[0]
    if not sample:
        raise Refusal(Code.FILE_EMPTY)
    lines: Iterator[Line] = islice(_lines(text), bool(hint), None)
    # A hyphen before most lines is a bullet; before a few, it marks suffixes.
    if 2 * sum(bool(_BULLET.match(line)) for _, line in sample) > len(sample):
        sample, lines = list(_without_bullets(sample)), _without_bullets(lines)
    texts = [line for _, line in sample]
    heading = _lone_heading(sample)
    unheaded = (line for line in lines if line[0] > heading)
    if not hint and (counts := _counts(texts)):
        proposed = Kind.SPELLING if tables.are_counts(counts) else None
        return Reading(_counted(unheaded), text.share, proposed)
    if 2 * sum(bool(_SCORES.search(text)) for text in texts) > len(texts):
        raise Refusal(Code.PLAYERS_NOT_WORDS)
    articles = _Articles(texts)
    separator = hint[1] if hint else _separator(articles.heads_among(texts))
    if separator is None:
        return Reading(articles.found_in(unheaded), text.share)
    first = _first_rows(sample, separator)
    rows = [Row(line, tuple(map(tidy, cells))) for line, cells in first]
    if not (rows := [row for row in rows if row.filled]):
        # If bad quotes are the cause, this says so.
        next(_cells(lines, separator), None)
        raise Refusal(Code.FILE_EMPTY)
    if not (layout := tables.layout_of(rows, kind, separator)):
        raise Refusal(Code.PLAYERS_NOT_WORDS)
    punctuated = separator in ",;" and not layout.after
    if punctuated and layout.word is not None and _is_prose(texts, rows, layout.word):
        raise Refusal(Code.FEW_WORDS)
    found = tables.found_in(_cells(lines, separator), layout)
    return Reading(found, text.share, layout.kind)


def _lines(text: Text) -> Iterator[Line]:
    return (
        (number, line)
        for number, line in enumerate(text, 1)
        if line and not line.isspace() and not ("#" in line and _COMMENT.match(line))
    )


def _start(lines: Iterator[Line]) -> list[Line]:
    sample, size = [], 0
    for line in islice(lines, _SAMPLE_LINES):
        sample.append(line)
        if (size := size + len(line[1])) > _SAMPLE_CHARACTERS:
            break
    return sample


def _without_bullets(lines: Iterable[Line]) -> Iterator[Line]:
    bare = ((number, line.lstrip().lstrip("-–").lstrip()) for number, line in lines)
    return ((number, line) for number, line in bare if line)


def _lone_heading(sample: Sequence[Line]) -> int:
    """The line of a heading that only titles stand above, or 0."""
    for number, line in sample[:-1][:10]:
        if tables.is_lone_heading(line, sample[-1][1]):
            return number
        if entries_of(line.strip()):
            break
    return 0


def _is_prose(texts: Sequence[str], rows: Sequence[Row], column: int) -> bool:
    """Between the commas of running text, a single word turns up now and then."""
    words, first = (sum(bool(entries_of(row.cell(n))) for row in rows) for n in (column, 0))
    irregular = column > 0 and 2 * first < len(rows) and tables.is_ragged(rows)
    wordy = sum(text.count(" ") for text in texts) > 5 * len(texts)
    return wordy and (irregular or 3 * words < len(rows))


def _counts(texts: Sequence[str]) -> list[str]:
    """The numbers of a list that has one beside nearly every word, with only a space between."""
    found = (_COUNTED.fullmatch(text) for text in texts if "\t" not in text)
    pairs = [each for each in found if each and not re.search("[,;|]", each[2])]
    counts = [count for each in pairs if (count := each[3] or each[1])]
    homographs = all(len(count) == 1 for count in counts)
    return counts if 3 * len(counts) >= 2 * len(texts) and not homographs else []


def _counted(lines: Iterable[Line]) -> Iterator[Found]:
    for number, line in lines:
        found = _COUNTED.fullmatch(line)
        yield number, line, entries_of(found[2] if found else line.strip())


def _separator(texts: Sequence[str]) -> str | None:
    """The one that splits the most lines. A space stands for columns aligned with spaces."""
    split: Counter[str] = Counter()
    articles = gaps = 0
    for whole in texts:
        text = _QUOTED.sub("x", whole)
        marks = [mark for mark in _SEPARATORS if mark in text and _splits(text, mark)]
        aligned = len(_ALIGNED.findall(text))
        if aligned and not _has_meaning(_ALIGNED.split(text.strip(), 1)[0]):
            gaps += 1
            marks += " " * (aligned > 1)
        split.update(marks)
        articles += not marks and not aligned and _is_article(entries_of(text.strip()))
    if 2 * gaps > len(texts):
        split[" "] = gaps
    best = max(split.values(), default=0)
    if best <= articles:
        return None
    # Commas also stand inside meanings, so any other mark that comes close wins.
    return next(mark for mark in _SEPARATORS + " " if 3 * split[mark] >= 2 * best)


def _splits(text: str, mark: str) -> bool:
    before, _, after = text.partition(mark)
    if mark == "\t":
        return bool(before.strip()) or "\t" in after.strip()
    in_brackets = sum(map(before.count, "([〈〈⟨")) > sum(map(before.count, ")]〉〉⟩"))
    if in_brackets or _has_meaning(before):
        return False
    if mark == "|" or not entries_of(before.strip()):
        return True
    if mark == "," and " " in after[:1] and _has_grammar(text):
        return False
    return not (_CARRIES_GRAMMAR.match(after) and after[:1] == " " and mark not in after)


def _has_grammar(text: str) -> bool:
    """As in "pas, psa m. životinja", but not in the row "pas, imenica, životinja"."""
    if _ONLY_WORDS.fullmatch(text.strip()) and not has_accent(text):
        return False
    entries = entries_of(text.strip())
    if not entries or not (entries[0].part or "-" in entries[0].printed or len(entries) > 1):
        return False
    second = text.split(",")[1].strip()
    if len(entries) > 1 and not entries[0].part:
        return "." in entries[0].printed or bool(re.search(r"\s[-–—=]\s|:", text))
    in_a_cell = is_grammar(second) and "-" not in second and not re.search(r"\s[-–—]\s", text)
    return not (in_a_cell and (second.isalpha() or text.count(",") > 1))


def _has_meaning(text: str) -> bool:
    """A remark in brackets does not count: it may follow any word of a list."""
    entries = entries_of(text.strip())
    return bool(entries and entries[0].meaning) and not text.rstrip().endswith(")")


def _is_article(entries: Sequence[Entry]) -> bool:
    return bool(entries and (entries[0].meaning or entries[0].part or entries[0].printed))


def _cells(lines: Iterable[Line], separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator == " ":
        yield from ((number, _ALIGNED.split(line.strip())) for number, line in lines)
        return
    # A quoted cell may go on in the next lines, so a row may have several numbers.
    numbers: list[int] = []

    def texts() -> Iterator[str]:
        for number, line in lines:
            numbers.append(number)
            yield line + "\n"

    try:
        for cells in csv.reader(texts(), delimiter=separator, skipinitialspace=separator != "\t"):
            if len(numbers) > 1 and any(_swallowed_rows(cell, separator) for cell in cells):
                raise csv.Error
            yield numbers[0], cells
            numbers.clear()
    except csv.Error:
        with at(line=numbers[0]):
            raise Refusal(Code.BAD_QUOTES) from None


def _first_rows(sample: Sequence[Line], separator: str) -> Iterator[tuple[int, list[str]]]:
    """The sample may end inside a quoted cell. Bad quotes are refused when all is read."""
    with suppress(Refusal):
        yield from islice(_cells(sample, separator), tables.SAMPLE_ROWS)


def _swallowed_rows(cell: str, separator: str) -> bool:
    """A quote was never closed if the cell's later lines all look like rows of the table."""
    later = cell.split("\n")[1:]
    rows = [line.partition(separator) for line in later if line]
    return bool(rows) and (
        (not later[-1] and any(mark for _, mark, _ in rows))
        or all(mark and " " not in first.strip() and rest[:1] != " " for first, mark, rest in rows)
    )


class _Articles:
    """Lines that are not split into cells. The sample shows how an article goes on."""

    def __init__(self, sample: Sequence[str]) -> None:
        self.margin = _indent(sample[0])
        flush = [text.strip() for text in sample if _indent(text) <= self.margin]
        indented = [text.strip() for text in sample if _indent(text) > self.margin]
        heads = [entries_of(text) for text in flush]
        articles = sum(map(_is_article, heads))
        self.labelled = any("." in entries[0].printed for entries in heads if entries)
        # "ABAŽUR štit na lampi" is an article only where most lines are of that shape.
        self.first_word_heads = 2 * sum(map(_marked_first_word, flush)) > len(flush)
        prose = sum(not entries_of(text) for text in indented)
        explained = sum(_indent(a) <= self.margin < _indent(b) for a, b in pairwise(sample))
        in_turn = explained > 2 and explained >= max(0.9 * len(flush), len(indented) / 2)
        # In a plain list, an indent is a slip, or sets the words off from a title.
        self.indents_go_on = 2 * articles >= len(flush) or 3 * prose >= len(indented) > 0 or in_turn
        wrapped = 5 * articles > len(flush) and not self.first_word_heads
        self.width = _page_width(flush, heads) if wrapped else 0

    def heads_among(self, sample: Sequence[str]) -> list[str]:
        """The lines that start an article, up to a meaning that only a space sets off."""
        heads = [text for text in sample if not self.indents_go_on or _indent(text) <= self.margin]
        if self.first_word_heads:
            return [text for text in heads if "\t" in text or not _marked_first_word(text)]
        return heads

    def found_in(self, lines: Iterable[Line]) -> Iterator[Found]:
        number, head, more, full = 0, "", "", False
        entries: list[Entry] = []
        for next_number, line in lines:
            text = line.strip()
            if head and (line[0] in " \t\xa0" or full) and self._goes_on(line, entries, full=full):
                if len(more) <= LONGEST_MEANING:
                    more = f"{more}\n{text}"
            else:
                if head:
                    yield number, head, self._entries(head, more) if more else entries
                number, head, more, entries = next_number, text, "", self._entries(text, "")
            full = 0 < self.width <= len(text)
        if head:
            yield number, head, self._entries(head, more) if more else entries

    def _goes_on(self, line: str, above: Sequence[Entry], *, full: bool) -> bool:
        text, indent = line.strip(), _indent(line) - self.margin
        if indent > 1 and self.indents_go_on:
            return True
        own = entries_of(text)
        starts = bool(own and (own[0].part or own[0].printed)) or bool(_DEFINED.match(text))
        if indent == 1 and self.indents_go_on:
            return not starts and (not own or _is_article(above))
        return full and not starts

    def _entries(self, text: str, more: str) -> list[Entry]:
        if text[0] == '"' and (quoted := _QUOTED.fullmatch(text)):
            text = quoted[1].replace('""', '"').strip()
        only_words = not more and _ONLY_WORDS.fullmatch(text)
        if only_words and (words := _several_words(text, labelled=self.labelled)):
            return words
        entries = entries_of(text, more)
        if not entries and (gap := _ALIGNED.search(text)) and _is_gloss(text[gap.end() :]):
            entries = entries_of(text[: gap.start()], text[gap.end() :] + more)
        if not entries and self.first_word_heads and _marked_first_word(text):
            word, _, meaning = text.partition(" ")
            entries = entries_of(word, meaning + more)
        return entries


def _page_width(texts: Sequence[str], heads: Sequence[list[Entry]]) -> int:
    """In text copied from a page, a line of this length goes on in the next. Else 0."""
    lengths = sorted(map(len, texts))
    longest = lengths[9 * len(lengths) // 10]
    width = 3 * longest // 4
    loose = [n for n, text in enumerate(texts) if n and not heads[n] and not _DEFINED.match(text)]
    after_full = sum(len(texts[n - 1]) >= width for n in loose)
    even = 40 <= longest <= 200 and lengths[99 * len(lengths) // 100] < 1.3 * longest
    return width if even and 20 * len(loose) > len(texts) and after_full > 0.8 * len(loose) else 0


def _indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


def _is_gloss(text: str) -> bool:
    return text[0].islower() and " " in text


def _marked_first_word(text: str) -> bool:
    word, _, rest = text.partition(" ")
    marked = (word.isupper() and len(word) > 1) or has_accent(word)
    # A second accent would make the two words one phrase.
    plain_rest = rest[:1].isalpha() and not rest.isupper() and not has_accent(rest[:8])
    return marked and word[-1] not in ",;:|" and plain_rest


def _several_words(text: str, *, labelled: bool) -> list[Entry]:
    """A line such as "kuća, voda, riba" among a dictionary's lines."""
    cells = [cell.strip() for cell in text.rstrip(".,").split(",")]
    if not all(cell.isalpha() and not is_grammar(cell) for cell in cells):
        return []
    # Where other lines have labels, "pas, psa" is one word with its genitive.
    if labelled and len({cell[0] for cell in cells}) == 1 and _is_article(entries_of(text)):
        return []
    return [entry for cell in cells for entry in entries_of(cell)]
