"""Text whose columns are lined up with spaces."""

import re
from collections.abc import Sequence

GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_PIECE = re.compile(r"\S+(?: \S+)*")
# The rating list that goes with .tou files has a nickname and a country in nine places, then the
# name, the games, the rating and the last day played. Single spaces may part them all.
_RATED = re.compile(
    r"[^\t;|,]{4} [^\t;|,]{3} (\S[^\t;|]{0,40}?) *(?<!\d)\d{1,5} +(\d{1,4}) +\d{8}(?!\d).*"
)
_WIDEST = 400


def rating_list(lines: Sequence[str]) -> list[list[str]] | None:
    """Each line's name and rating, if this is such a list."""
    sample = [line for line in lines[:50] if line.strip()]
    first = sample[0] if sample else ""
    headed = bool(re.search(r"(?i)\bname\b", first)) and not _RATED.fullmatch(first)
    rated = [line for line in sample if _RATED.fullmatch(line)]
    if not rated or 5 * len(rated) < 4 * (len(sample) - headed):
        return None
    # Any list with a date in it could fit by chance, but not with its names all in this place.
    if not first.upper().startswith("NICK ") and any(re.search("[a-z]", x[:9]) for x in rated):
        return None
    found = []
    for line in lines:
        if match := _RATED.fullmatch(line):
            found.append([match[1], match[2]])
        else:
            found.append(["Name", "Rating"] if headed and line == first else [line])
    return found


def is_two_columns(lines: Sequence[str]) -> bool:
    """Full names, and something that starts in one place after each."""
    gaps = [(line, gap) for line in lines if (gap := GAP.search(line))]
    names = sum(bool(re.search(r"[^\W\d] [^\W\d]", line[: gap.start()])) for line, gap in gaps)
    lined_up = len({gap.end() for _line, gap in gaps}) == 1
    return lined_up and len(gaps) > 1 and 3 * len(gaps) >= 2 * len(lines) and 2 * names >= len(gaps)


def cells_of(lines: Sequence[str]) -> list[list[str]]:
    """Where the columns are plain to see, an empty cell keeps its place."""
    split = [GAP.split(line.strip()) for line in lines]
    width = max(map(len, split))
    if max(map(len, lines)) > _WIDEST or all(len(cells) in (1, width) for cells in split):
        return split
    spans = sorted(
        {
            piece.span()
            for line, cells in zip(lines, split, strict=True)
            if len(cells) > 1
            for piece in _PIECE.finditer(line)
        }
    )
    starts, reached = list[int](), -1
    for start, end in spans:
        starts += [start] * (start > reached)
        reached = max(reached, end)
    if len(starts) != width:
        return split
    edges = list(zip(starts, [*starts[1:], _WIDEST], strict=True))
    return [
        [line[start:end] for start, end in edges] if len(cells) > 1 else cells
        for line, cells in zip(lines, split, strict=True)
    ]
