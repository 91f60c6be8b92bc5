"""A roll of medallists: a line for each year, and a column for each place."""

import re
from collections.abc import Sequence

from referee.exchange.grid import Row, heading_key
from referee.exchange.past import values
from referee.exchange.past.table import Holds
from referee.exchange.past.vocabulary import of_a_player

_PLACES = (
    r"PRVAK|PRVAKINJA|POBJ?EDNI(?:K|CA)|WINNER|CHAMPION|ZLATO|GOLD|FIRST|PRV[IAO](?:PLASIRAN[IA])?",
    r"VICEPRVAK|FINALISTA?|RUNNERUP|SREBRO|SILVER|SECOND|DRUG[IAO](?:PLASIRAN[IA])?",
    r"BRON[CZ]A|BRONZE|THIRD|TREC[IAE](?:PLASIRAN[IA])?",
)
_MOST_TITLES = 5


def _place(heading: str) -> int | None:
    key = re.sub(r"MJ?ESTO$|PLACE$", "", heading_key(heading))
    named = (place for place, words in enumerate(_PLACES, 1) if re.fullmatch(words, key))
    return next(named, None) or values.place(heading)


def _is_roll(heading: Row, body: Sequence[Row], places: dict[int, int]) -> bool:
    """A list of games may also have "first" and "second", but then it has a result."""
    others = [i for i in range(len(heading.cells)) if i not in places and heading.cell(i)]
    meanings = [of_a_player(heading.cell(index)) for index in others]
    if list(places.values()) != list(range(1, len(places) + 1)) or Holds.DATE not in meanings:
        return False
    known = (Holds.DATE, Holds.TOURNAMENT, Holds.NUMBER, Holds.PLACE, Holds.CLUB)
    names = [row.cell(index) for row in body for index in places if row.cell(index)]
    days = [row.cell(others[meanings.index(Holds.DATE)]) for row in body if row.filled[1:]]
    once = len(set(days)) == len(days) or Holds.TOURNAMENT in meanings
    return once and all(each in known for each in meanings) and values.mostly(names, values.is_name)


def as_final_tables(rows: list[Row]) -> list[Row]:
    """With a line for each medallist, if the rows are such a roll. A year may have had no cup."""
    for at, heading in enumerate(rows[:_MOST_TITLES]):
        places = {i: place for i, cell in enumerate(heading.cells) if (place := _place(cell))}
        if len(places) > 1 and _is_roll(heading, body := rows[at + 1 :], places):
            kept = [
                index
                for index, cell in enumerate(heading.cells)
                if of_a_player(cell) in (Holds.DATE, Holds.TOURNAMENT)
            ]
            found = [*rows[:at], Row(heading.line, (*map(heading.cell, kept), "Place", "Name"))]
            for row in body:
                named = [(p, row.cell(i)) for i, p in places.items() if values.is_name(row.cell(i))]
                lines = [(*map(row.cell, kept), str(place), name) for place, name in named]
                whole = len({name for _place, name in named}) > 1
                lines = lines if whole else [(" ".join(dict.fromkeys(row.filled)),)]
                found += [Row(row.line, cells) for cells in lines]
            return found
    return rows
