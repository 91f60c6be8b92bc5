"""Which columns of a table hold the words, their grammar and their meanings."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from lexicon.control import Kind
from referee.exchange.dictionary_files.article import entries_of, is_grammar
from referee.exchange.dictionary_files.reading import Found
from referee.exchange.grid import Row, heading_key, headings
from referee.fields import LONGEST_NAME, tidy

SAMPLE_ROWS = 500


class Column(Enum):
    WORD = auto()
    # These head the words only beside another heading.
    ALSO_WORD = auto()
    MEANING = auto()
    GRAMMAR = auto()
    COUNT = auto()
    PLAYER = auto()
    OTHER = auto()


_HEADINGS = headings(
    {
        Column.WORD: "word,words,reč,reči,riječ,riječi,pojam,lema,lemma",
        Column.ALSO_WORD: "odrednica,natuknica,headword,entry,term,termin,izraz,oblik,rešenje,"
        "rješenje,odgovor,pojmovi",
        Column.MEANING: "značenje,značenja,opis,definicija,objašnjenje,tumačenje,napomena,beleška,"
        "bilješka,komentar,prevod,prijevod,sinonim,sinonimi,meaning,meanings,definition,"
        "description,note,notes,comment,gloss,clue,translation,značenje reči,značenje riječi",
        Column.GRAMMAR: "vrsta,vrsta reči,vrsta riječi,rod,gramatika,oznaka,nastavak,nastavci,"
        "grammar,gender,pos,part of speech,type,tip",
        Column.COUNT: "frekvencija,učestalost,čestota,čestoća,count,frequency,freq",
        Column.PLAYER: "ime,prezime,ime i prezime,prezime i ime,igrač,takmičar,natjecatelj,klub,"
        "rejting,kolo,sto,stol,rezultat,protivnik,name,player,club,rating,elo,round,board,table,"
        "score,first score,second score,first,second,outcome,opponent",
        Column.OTHER: "br,rb,r br,redni broj,broj,no,id,#,izvor,source,datum,date,strana,stranica,"
        "page,bodovi,poeni,points,dužina,duljina,length,autor,sudija,sudac",
    }
)
_NUMBER = re.compile(r"\d[\d., ]*")


@dataclass(frozen=True)
class Layout:
    """`word` is None where every cell is a word. The rows start after the line `after`."""

    word: int | None
    after: int = 0
    grammar: tuple[int, ...] = ()
    meaning: tuple[int, ...] = ()
    kind: Kind | None = None
    # A typed meaning has commas of its own, so it takes the rest of the row.
    open_ended: bool = False


def layout_of(rows: Sequence[Row], kind: Kind | None, separator: str = "\t") -> Layout | None:
    """From the first rows. None for a table of players or results."""
    if headed := _headed(rows):
        return headed
    if _of_players(rows):
        return None
    columns = _columns(rows)
    words = Counter({n: sum(map(_is_word, cells)) for n, cells in columns.items()})
    grammar = [n for n, cells in columns.items() if len(rows) > 1 and _mostly_grammar(cells)]
    likely = [n for n in sorted(+words) if n not in grammar] or sorted(+words) or [0]
    first = next(n for n in likely if 2 * words[n] >= max(words[n] for n in likely))
    grammar = [n for n in grammar if n != first]
    counted = any(are_counts(cells) for cells in columns.values() if 2 * len(cells) > len(rows))
    proposed = Kind.SPELLING if counted else None
    if not grammar and _all_words(rows):
        pairs = separator != "," and len(+words) == 2
        if not (pairs and _clues(columns[first], columns[max(+words)])):
            proposed = proposed or (Kind.GOOD if pairs else None)
            if not (pairs and kind is Kind.HEADWORDS):
                return Layout(None, kind=proposed)
    texts = [n for n, cells in columns.items() if _mostly_text(cells)]
    texts = [n for n in texts if n != first and n not in grammar]
    after = [n for n in texts if n > first] or [n for n in texts if 2 * words[n] < len(columns[n])]
    if separator == "," and after and after[0] > max([first, *grammar]) and is_ragged(rows):
        return Layout(first, 0, tuple(grammar), (after[0],), proposed, open_ended=True)
    longest = sorted(after, key=lambda n: -sum(map(len, columns[n])))[:1]
    described = grammar or any(_phrases(columns[n]) for n in longest)
    return Layout(first, 0, tuple(grammar), tuple(longest), None if described else proposed)


def found_in(rows: Iterable[tuple[int, Sequence[str]]], layout: Layout) -> Iterator[Found]:
    word, grammar, meaning = layout.word, layout.grammar, layout.meaning
    for line, cells in rows:
        if line <= layout.after:
            continue
        if word is None:
            yield from ((line, cell, entries_of(cell.strip())) for cell in cells if cell)
        elif word < len(cells) and (text := cells[word].strip()):
            if layout.open_ended:
                body = ", ".join(filter(None, cells[meaning[0] :]))
            else:
                body = "; ".join([cells[n] for n in meaning if n < len(cells) and cells[n]])
            labels = " ".join([cells[n] for n in grammar if n < len(cells)]) if grammar else ""
            yield line, text, entries_of(text, body, labels.strip())


def are_counts(cells: Sequence[str]) -> bool:
    """Numbers that only go up are a numbering, and small ones tell homographs apart."""
    digits = [re.sub(r"\D", "", cell)[:15] for cell in cells if _NUMBER.fullmatch(cell)]
    numbers = list(map(int, digits))
    rising = sum(0 < later - earlier < 4 for earlier, later in pairwise(numbers))
    return 2 * len(numbers) > len(cells) and max(numbers) > 30 and 2 * rising < len(numbers)


def is_lone_heading(first: str, last: str) -> bool:
    """A "Reč" above words written otherwise: all small, or all capitals."""
    return _heading(first) is Column.WORD and (
        heading_key(first).startswith("WORD")
        or (tidy(first).istitle() and not tidy(last).istitle())
    )


def _heading(cell: str) -> Column | None:
    return _HEADINGS.get(heading_key(cell)) if len(cell) <= LONGEST_NAME else None


def _headed(rows: Sequence[Row]) -> Layout | None:
    for index, row in enumerate(rows[:10]):
        named = [_heading(cell) for cell in row.cells]
        column = next((named.index(c) for c in (Column.WORD, Column.ALSO_WORD) if c in named), None)
        if column is None or not _are_headings(rows, index, column, named):
            continue
        grammar, meaning = (
            tuple(n for n, name in enumerate(named) if name is wanted)
            for wanted in (Column.GRAMMAR, Column.MEANING)
        )
        unnamed = {
            n: cells
            for n, cells in _columns(rows[index + 1 :]).items()
            if n >= len(named) or named[n] is None
        }
        grammar += tuple(n for n, cells in unnamed.items() if _mostly_grammar(cells))
        phrases = (n for n, cells in unnamed.items() if n not in grammar and _phrases(cells))
        kind = Kind.SPELLING if Column.COUNT in named and not (grammar or meaning) else None
        return Layout(column, row.line, grammar, meaning or tuple(phrases)[:1], kind)
    return None


def _are_headings(rows: Sequence[Row], index: int, column: int, named: list[Column | None]) -> bool:
    """REČ and POJAM are words too, so something more must show that they head a column."""
    row, below = rows[index], rows[index + 1 :]
    if heading_key(row.cells[column]).startswith("WORD"):
        return True
    known = len(named) - named.count(None)
    all_known = known == len(row.filled) > 1
    if known > 1 and Column.MEANING in named and index < 2 and not _all_words(below):
        return True
    if any(_is_word(above.cell(column)) and above.filled[1:] for above in rows[:index]):
        return False
    if all_known:
        return bool(below) or Column.MEANING in named or Column.GRAMMAR in named
    if any(_is_word(above.cell(column)) for above in rows[:index]):
        return False
    if named[column] is Column.ALSO_WORD and known == 1:
        return False
    if not row.filled[1:]:
        return is_lone_heading(row.cells[column], rows[-1].filled[0])
    if not below:
        return False
    cell, last = row.cells[column], below[-1].cell(column)
    if cell[0].isupper() and row.filled[-1][0].isupper() and last.islower():
        return True
    # "reč – jedinica jezika" is the first entry of a dictionary that has no headings.
    if known == 1 and any(cell.count(" ") > 1 or is_grammar(cell) for cell in row.filled):
        return False
    return not _all_words(below) or any(map(_mostly_grammar, _columns(below).values()))


def _of_players(rows: Sequence[Row]) -> bool:
    firsts = [next(filter(_has_letters, row.cells), "") for row in rows]
    # A crossword's clue may be a name too, but then its word follows in capitals.
    names = sum(
        _is_person(first) and not row.filled[-1].isupper()
        for first, row in zip(firsts, rows, strict=True)
    )
    if 2 * names > len(rows):
        return True
    for index, row in enumerate(rows[:10]):
        known = sum(_heading(cell) is Column.PLAYER for cell in row.filled)
        below = [cell for other in rows[index + 1 :] for cell in other.filled]
        if known > 1 and below and 2 * sum(not cell[0].islower() for cell in below) > len(below):
            # IME and KLUB may also be words of a list that writes all with capitals.
            return known == len(row.filled) or not _all_words(rows)
    # Surnames and first names stand in columns of their own. A rating or an -ić gives them away.
    apart = sum(
        sum(map(str.istitle, row.filled)) > 1
        and (
            any(map(str.isdigit, row.filled[2:]))
            or any(cell.endswith(("ić", "ић")) for cell in row.filled[:2])
        )
        for row in rows
    )
    return 2 * apart > len(rows) and 2 * sum(map(str.istitle, firsts)) > len(rows)


def _is_person(cell: str) -> bool:
    parts = cell.replace(",", " ").lstrip("0123456789.) ").split()
    return 2 <= len(parts) <= 3 and all(part.istitle() for part in parts) and not _is_word(cell)


def _columns(rows: Sequence[Row]) -> dict[int, list[str]]:
    columns: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(column, []).append(cell)
    return dict(sorted(columns.items()))


def _is_word(cell: str) -> bool:
    return bool(entries_of(cell))


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _all_words(rows: Sequence[Row]) -> bool:
    """Meanings or labels beside the words show as phrases or as repeats."""
    texts = [(n, cell) for row in rows for n, cell in enumerate(row.cells) if _has_letters(cell)]
    columns = [n for n, cell in texts if _is_word(cell)]
    odd = 2 * len(texts) - len(columns) - len({cell for _, cell in texts})
    if len(rows) == 1 and len(texts) > 2:
        return 2 * len(columns) > len(texts)
    return len(set(columns)) > 1 and 10 * odd < len(texts)


def _clues(words: Sequence[str], beside: Sequence[str]) -> bool:
    """A crossword dictionary has its words in capitals, and their meanings small."""
    return all(map(str.isupper, words)) and not any(map(str.isupper, beside))


def is_ragged(rows: Sequence[Row]) -> bool:
    return len(rows) == 1 or len({len(row.cells) for row in rows if row.cells[1:]}) > 1


def _mostly_grammar(cells: Sequence[str]) -> bool:
    return 5 * sum(map(is_grammar, cells)) >= 4 * len(cells) and (len(cells) > 1 or "." in cells[0])


def _mostly_text(cells: Sequence[str]) -> bool:
    return 2 * sum(map(_has_letters, cells)) > len(cells)


def _phrases(cells: Sequence[str]) -> bool:
    return 2 * sum(" " in cell and _has_letters(cell) for cell in cells) >= len(cells)
