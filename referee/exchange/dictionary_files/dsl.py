"""A dictionary in Lingvo's DSL: headwords at the margin, each with its indented article."""

import html
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from lexicon.control import Kind
from lexicon.entries import Entry
from referee.exchange.dictionary_files import markup
from referee.exchange.dictionary_files.article import entries_of
from referee.exchange.dictionary_files.glossary import Glossary, reader_class
from referee.exchange.dictionary_files.reading import Found, Reading
from referee.exchange.dictionary_files.source import Text
from referee.exchange.files import LONGEST_LINE, MOST_WORDS
from referee.fields import LONGEST_NAME
from referee.refusal import Code, Refusal

ENDING = re.compile(r"(?i)\.dsl(?:\.dz|\.gz)?$")
# An article is often one line, and has several where it is not.
LONGEST_DSL_LINE = 10 * LONGEST_LINE
MOST_DSL_LINES = 5 * MOST_WORDS
_MOST_HEADWORDS = 1000
_HEADER = re.compile(r"#(?:NAME|INDEX_LANGUAGE|CONTENTS_LANGUAGE)\s")
_MARKED = re.compile(r"[(){}\\]")
_UNSORTED = re.compile(r"(?<!\\)[{}]")


def is_dsl(path: Path, start: Sequence[str]) -> bool:
    return bool(ENDING.search(path.name) or _HEADER.match(start[0]))


def read(path: Path, text: Text, start: Sequence[str]) -> Reading:
    reader = reader_class("dsl")(glossary := Glossary())
    # The library's own makes HTML letter by letter, at a tenth of the speed.
    reader.transform = lambda text, header: "\0" + markup.from_dsl(text, html.unescape(header))
    for line in start:
        if line.startswith("#NAME"):
            reader.processHeaderLine(line.rstrip())

    def found() -> Iterator[Found]:
        for number, heads, lines in _articles(path, text):
            if not lines:
                yield number, heads[0], []
                continue
            body = "\n".join(lines)
            # Most articles have nothing that needs the library's slower reading.
            if "@" not in body and not _MARKED.search("".join(heads)):
                for head in heads:
                    yield number, head, entries_of(head, markup.from_dsl(body, heads[0]))
                continue
            parts = list(reader.parseEntryBlock(heads, [line + "\n" for line in lines]))
            body = parts[0][1].partition("\0")[2] if parts else ""
            for head in heads:
                yield number, head, _headed(head, body)
            for terms, sub_article in parts[1:]:
                head = markup.from_dsl(terms[0], heads[0])
                yield number, head, entries_of(head, sub_article[1:])

    return Reading(found(), text.share, Kind.HEADWORDS, glossary.getInfo("name"))


def _headed(head: str, body: str) -> list[Entry]:
    """Braces hold what is shown but not looked up: accents, numbers and endings, or anything."""
    shown = markup.from_dsl(_UNSORTED.sub("", re.sub(r"\{\{.*?\}\}", "", head)), "")
    indexed = markup.from_dsl(re.sub(r"\{[^{}]*\}+", "", head), "")
    return entries_of(shown.strip(), body) or entries_of(indexed.strip(), body)


def _articles(path: Path, text: Text) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each with its first line's number. A file that is included comes with no lines."""
    first, size, in_comment = 0, 0, False
    heads: list[str] = []
    lines: list[str] = []
    for number, line in enumerate(text, 1):
        if in_comment:
            _, closed, line = line.partition("}}")
            in_comment, line = not closed, " " + line
        if "{{" in line:
            line, opened, _ = re.sub(r"\{\{[^{}]*\}\}", "", line).partition("{{")
            in_comment = bool(opened)
        if not line or line.isspace():
            continue
        if line[0] in " \t":
            if heads and (size := size + len(line)) <= 2 * LONGEST_DSL_LINE:
                lines.append(line)
        elif line[0] == "#":
            if line.startswith("#INCLUDE"):
                yield number, [line], []
        else:
            if lines:
                yield first, heads, lines
                heads, lines, size = [], [], 0
            if not heads:
                first = number
            heads.append(line.strip()[: 3 * LONGEST_NAME])
            if len(heads) > _MOST_HEADWORDS:
                raise Refusal(Code.DICTIONARY_DAMAGED, name=path.name)
    if in_comment or (heads and (not lines or _cut_short(lines[-1]))):
        raise Refusal(Code.DICTIONARY_DAMAGED, name=path.name)
    if heads:
        yield first, heads, lines


def _cut_short(last: str) -> bool:
    """A paragraph's tag may stay open in a whole file, but no other."""
    last = re.sub(r"\\.", "", last)
    return last.count("[") > last.count("]") or any(
        last.count(f"[{tag}]") > last.count(f"[/{tag}]") for tag in ("b", "i", "p", "ex", "ref")
    )
