"""The copy of an event that our own workbook carries in a hidden sheet.

The visible sheets lack the settings, so they alone could not give the same standings again. The
copy is used only while they are as they were written.
"""

import base64
import datetime
import hashlib
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from pydantic import TypeAdapter

from referee.exchange.files import LARGEST_FILE, MOST_PLAYERS
from referee.exchange.grid import OWN_SHEET, Book, Row
from referee.exchange.past import values
from referee.exchange.remarks import Note, remark
from referee.exchange.roster import checked
from referee.fields import Field, in_range, tidy
from referee.game.rule_headers import read_rules, write_rules
from referee.refusal import Code, Refusal
from referee.tournament.event import MOST_GROUPS, Event
from referee.tournament.incident import Incident
from referee.tournament.placings import final_order
from referee.tournament.settings import Settings
from referee.tournament.standings import Standings
from referee.tournament.tournament import (
    HIGHEST_TABLE,
    Bye,
    Details,
    Entrant,
    EventId,
    Pairing,
    Private,
    Round,
    Settlement,
    Source,
    Tournament,
)

_FORMAT, _CELL = 1, 8000
_NEVER = datetime.datetime.min.replace(tzinfo=datetime.UTC)


@dataclass(frozen=True)
class _Group:
    id: int
    name: str
    stage: int
    settings: Settings
    entrants: tuple[Entrant, ...]
    pairings: tuple[Pairing, ...]
    byes: tuple[Bye, ...]
    days: tuple[datetime.date | None, ...]
    sources: tuple[Source, ...]
    settlements: tuple[Settlement, ...]
    locked: bool
    deductions: tuple[Incident, ...] = ()


@dataclass(frozen=True)
class _Copy:
    format: int
    sheets: int
    sums: tuple[str, ...]
    details: Details
    rules: str
    groups: tuple[_Group, ...]


def _sum(rows: Iterable[Iterable[object]]) -> str:
    """The same however the rows are sorted, and whichever program has saved their figures."""
    texts = ([tidy(str(cell)) for cell in row if cell is not None] for row in rows)
    cells = (
        [f"{v:g}" if (v := values.figure(c)) is not None else c for c in row if c] for row in texts
    )
    return hashlib.sha256(repr(sorted(cells)).encode()).hexdigest()[:16]


def _public(entrant: Entrant) -> Entrant:
    """Private details, and who must never meet, are for the referee alone."""
    person = replace(entrant.person, private=Private())
    return replace(entrant, person=person, apart_from=(), fixed_table=None, checked_in=False)


def packed(event: Event, sheets: int, tables: Iterable[Sequence[Sequence[object]]]) -> list[str]:
    """The hidden sheet's cells. Of the visible `sheets`, the `tables` show results."""
    groups = (
        _Group(
            id=g.id,
            name=g.name,
            stage=g.stage,
            settings=g.settings,
            entrants=tuple(map(_public, g.entrants)),
            pairings=g.pairings,
            byes=g.byes,
            days=tuple(g.schedule[r].date for r in sorted(g.schedule)),
            sources=g.sources,
            settlements=g.settlements,
            locked=g.locked,
            deductions=tuple(replace(each, game_id=None) for each in g.incidents if each.points),
        )
        for g in event.groups
    )
    rules = write_rules(event.current.rules)
    copy = _Copy(_FORMAT, sheets, tuple(map(_sum, tables)), event.details, rules, tuple(groups))
    text = base64.b32encode(zlib.compress(TypeAdapter(_Copy).dump_json(copy))).decode()
    return [text[start : start + _CELL] for start in range(0, len(text), _CELL)]


def _runs(rows: Sequence[Row]) -> Iterable[list[tuple[str, ...]]]:
    """The rows between empty ones."""
    for _gap, run in groupby(enumerate(rows), lambda each: each[1].line - each[0]):
        yield [row.cells for _index, row in run]


def _group(copy: _Copy, own: _Group) -> Tournament:
    own.settings.policy.check_settings(own.settings)
    in_range(len(own.entrants), Field.PLAYER, 0, MOST_PLAYERS)
    # Negative ids tell its players apart without being taken for ours.
    entrants = (
        replace(e, person=replace(checked(e.person), id=-abs(e.person.id or 0)))
        for e in own.entrants
    )
    group = Tournament(
        copy.details,
        own.settings,
        read_rules(copy.rules),
        tuple(entrants),
        own.pairings,
        own.byes,
        paired=len(own.days),
        schedule={number: Round(_NEVER, date=day) for number, day in enumerate(own.days, 1)},
        id=own.id,
        name=own.name,
        stage=own.stage,
        sources=own.sources,
        settlements=own.settlements,
        locked=own.locked,
        incidents=own.deductions,
    )
    ids, byes = {e.person.id for e in group.entrants}, {(b.round, b.number) for b in group.byes}
    if not len(ids) == len(group.by_number) == len(own.entrants) or len(byes) < len(group.byes):
        raise ValueError(own.name)
    for game in group.pairings:
        in_range(game.round, Field.ROUND, 1, group.paired)
        in_range(game.table, Field.TABLE, 1, HIGHEST_TABLE)
    for bye in group.byes:
        group.entrant(bye.number)
    for deduction in group.incidents:
        group.check_incident(deduction)
    Standings(group, group.paired)
    return group


def unpacked(book: Book) -> tuple[Tournament, ...]:
    """The event's groups, or nothing where the workbook has no copy that still holds."""
    hidden = next((sheet for sheet in book.hidden if sheet.name == OWN_SHEET), None)
    if not hidden:
        return ()
    try:
        data = base64.b32decode("".join(row.cell(0) for row in hidden.rows))
        copy = TypeAdapter(_Copy).validate_json(zlib.decompressobj().decompress(data, LARGEST_FILE))
        in_range(copy.format, Field.VALUE, 1, _FORMAT)
        in_range(
            len({group.id for group in copy.groups}), Field.GROUPS, len(copy.groups), MOST_GROUPS
        )
        event = Event(EventId(0), tuple(_group(copy, group) for group in copy.groups))
        event.check()
        for source in (source for group in event.groups for source in group.sources):
            list(map(event.by_id[source.group_id].entrant, source.taken))
        final_order(event.groups)
        visible = {_sum(run) for sheet in book.sheets for run in _runs(sheet.rows)}
        if not event.groups or len(book.sheets) > copy.sheets or not visible.issuperset(copy.sums):
            raise Refusal(Code.STALE)
    # Whatever has happened to the copy, the visible sheets can still be read.
    except (ValueError, LookupError, zlib.error, Refusal):
        remark(Note.WORKBOOK_EDITED)
        return ()
    return event.groups
