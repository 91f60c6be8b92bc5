"""A dictionary's line or article as entries: headwords, then grammar, then the meaning."""

import re
import unicodedata

from lexicon.entries import Entry
from lexicon.verdict import Part
from referee.exchange.dictionary_files.headword import (
    GENDERS,
    ONLY_WITH_SE,
    Headword,
    as_traits,
    case_of,
)
from referee.exchange.dictionary_files.spelling import LETTER, LETTERS, WORD, has_accent, spelled
from referee.exchange.dictionary_files.usual_grammar import Place, read_grammar
from referee.fields import tidy

LONGEST_MEANING = 2000
LONGEST_PRINTED = 300

_FIRST = re.compile(rf"(?:\d+ ?[.):-]? *|[-–—] +|[•*·▪►¹²³⁴-⁹] *)?({WORD})")
_A_NAME = re.compile("(?:muško|žensko|мушко|женско) (?:ime|име)$")
_ONLY_WORD = re.compile(WORD)
_OPTIONAL_LETTERS = re.compile(rf"({LETTERS})?\(({LETTER}{{1,3}})\)({LETTERS})")
_FIRST_SENSE = re.compile(r" +1[.)] +[^\W\d]")
_BEFORE_MEANING = re.compile(r"[\s,;:=.#→]*(?:[-–—]+>?\s*)?")


def entries_of(text: str, body: str = "", grammar: str = "") -> list[Entry]:
    """Empty if the text starts with no headword, or with a phrase.

    `body` is the rest of the article where the file keeps it apart, and `grammar` a table's cell.
    """
    if text.isalpha():
        if not (word := spelled(text)):
            return []
        if not (body or grammar):
            return [Entry(word, _printed(text), "", None, as_traits(case_of(text)))]
        return _completed([Headword(word, text)], text, "", body, grammar)
    if not text.isprintable():
        text = tidy(text.replace("\t", " – "))
    first = _FIRST.match(text)
    if (not first or text.startswith("(", first.end())) and (both := _both_spellings(text)):
        return [
            entry._replace(printed=entry.printed.replace(word, tidy(both[0]), 1) or tidy(both[0]))
            for word in both[1:]
            for entry in entries_of(word + text[len(both[0]) :], body, grammar)
        ]
    if not first or not (word := spelled(first[1])):
        return []
    heads = [Headword(word, first[1])]
    # The dot is an abbreviation's own.
    start = first.end() + text.startswith(". ", first.end())
    end, closed = read_grammar(heads, text, start, Place.HEAD)
    rest = text[end:]
    if not closed and rest.strip(" .,;") and not _FIRST_SENSE.match(rest):
        return []
    return _completed(heads, text[first.start(1) : end], rest, body, grammar)


def _completed(
    heads: list[Headword], printed: str, meaning: str, body: str, grammar: str
) -> list[Entry]:
    """More grammar may stand in a cell, after the dash, or at the start of the body."""
    if grammar:
        known, _ = read_grammar(heads, grammar, 0, Place.CELL)
        printed = f"{printed} {grammar[:known]}"
        body = body or grammar[known:]
    if meaning and (meaning := _without_lead(meaning)) and not heads[0].part:
        printed, meaning = _after_grammar(heads, printed, meaning)
    if body:
        printed, body = _read_body(heads, printed, body.lstrip())
        meaning = f"{meaning} {body}" if meaning else body
    return _entries(heads, printed, meaning)


def is_grammar(text: str) -> bool:
    """Whether a table's cell holds only labels and endings."""
    end, _ = read_grammar([Headword("A", "a")], text, 0, Place.CELL)
    return end > 0 and not text[end:].strip(" .,;")


def _both_spellings(text: str) -> tuple[str, str, str] | None:
    """What "ml(ij)eko" or "(h)rđa" stands for, after the text itself."""
    if not (found := _OPTIONAL_LETTERS.match(text)):
        return None
    before, optional, after = found.groups("")
    return found[0], before + after, before + optional + after


def _without_lead(text: str) -> str:
    lead = _BEFORE_MEANING.match(text)
    return text[lead.end() :] if lead else text


def _read_body(heads: list[Headword], printed: str, body: str) -> tuple[str, str]:
    """Many articles begin by printing the headword again, with its accents."""
    again, word = _FIRST.match(body), heads[0].word
    if again and len(word) > 1 and spelled(again[1]) == word:
        end, closed = read_grammar(heads, body, again.end(), Place.HEAD)
        rest = body[end:]
        if closed or has_accent(again[1]) or rest.lstrip(" ")[:1] in ("", "\n"):
            return body[again.start(1) : end], _without_lead(rest)
        return printed, body
    return _after_grammar(heads, printed, body)


def _after_grammar(heads: list[Headword], printed: str, text: str) -> tuple[str, str]:
    known, _ = read_grammar(heads, text, 0, Place.BODY)
    if not known:
        return printed, text
    return f"{printed}{'' if text[0] == ',' else ' '}{text[:known]}", _without_lead(text[known:])


def _printed(word: str) -> str:
    return tidy(word) if not word.isascii() and has_accent(word) else ""


def _entries(heads: list[Headword], printed: str, meaning: str) -> list[Entry]:
    printed = printed.rstrip(" ,;")
    only_word = " " not in printed and _ONLY_WORD.fullmatch(printed)
    printed = _printed(printed) if only_word else _cut(printed, LONGEST_PRINTED)
    if meaning.startswith("(") and meaning.find(")") == len(meaning) - 1:
        meaning = meaning[1:-1]
    meaning = meaning and _cut(meaning, LONGEST_MEANING)
    # A crossword dictionary writes names like other words, and says only what they are.
    if _A_NAME.match(meaning) or (meaning in ("ime", "име") and heads[0].grammar & GENDERS):
        for head in heads:
            head.part = Part.NAME
    if len(heads) == 1:
        return [heads[0].entry(printed, meaning)]
    # A label serves the variants before it, and those after it that have none.
    for index, head in enumerate(heads):
        others = [*heads[index:], *reversed(heads[:index])]
        if not head.part and (giver := next((other for other in others if other.part), None)):
            head.part, head.grammar = giver.part, head.grammar | giver.grammar
    if heads[-1].own & ONLY_WITH_SE:
        for head in heads[:-1]:
            head.own |= ONLY_WITH_SE if head.word != heads[-1].word else 0
    return [head.entry(printed, meaning) for head in heads]


def _cut(text: str, longest: int) -> str:
    text = text.replace("\n", " ").strip()
    # Most text needs no more than this, which takes half the time.
    clean = text.isprintable() and "  " not in text
    text = unicodedata.normalize("NFC", text) if clean else tidy(text)
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"
