"""From a file or pasted text to the tournaments in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from referee.exchange.files import check_player_count
from referee.exchange.grid import Sheet, heading_key, read_book, text_rows
from referee.exchange.past import building, dates, own_workbook
from referee.exchange.past.building import Mismatch
from referee.exchange.past.crosstable_cells import remark_on_lost_leads
from referee.exchange.past.dealing import in_rounds
from referee.exchange.past.finding import tables_in, without_summaries
from referee.exchange.past.game_list import read_games
from referee.exchange.past.lines import GameLine, Met, PlayerLine, bare
from referee.exchange.past.name_notes import without_notes
from referee.exchange.past.naming import numbered
from referee.exchange.past.player_table import in_their_order, read_players
from referee.exchange.past.round_robin_table import read_round_robin
from referee.exchange.past.swiss_table import read_swiss
from referee.exchange.past.table import Holds, Kind, Table
from referee.exchange.past.titles import details_of, is_general
from referee.exchange.past.values import is_name
from referee.exchange.past.vocabulary import cell_number, is_known
from referee.exchange.remarks import Note, Remark, collected, remark
from referee.exchange.tou import read_tou
from referee.exchange.tsh import read_tsh
from referee.refusal import Code, Refusal, at
from referee.tournament.identity import name_words
from referee.tournament.tournament import Tournament

OTHER_PROGRAMS = (".t", ".tou")
MOST_TOURNAMENTS = 1000


@dataclass(frozen=True)
class Past:
    """An event to import. `kind` is that of the table that gave its games, if a table did."""

    groups: tuple[Tournament, ...]
    file: str
    kind: Kind | None = None
    remarks: tuple[Remark, ...] = ()
    mismatches: tuple[Mismatch, ...] = ()


@dataclass(frozen=True)
class Source:
    """A file's `tables`, whose columns the referee may change, or its `ready` events."""

    name: str
    tables: tuple[Table, ...] = ()
    ready: tuple[tuple[Tournament, ...], ...] = ()
    remarks: tuple[Remark, ...] = ()


@dataclass
class _Part:
    """What one or more tables say of one tournament."""

    table: Table
    part: tuple[str, str]
    games: list[GameLine] = field(default_factory=list)
    players: list[PlayerLine] = field(default_factory=list)
    beside: list["_Part"] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    @property
    def names(self) -> set[tuple[str, ...]]:
        written = [n for game in self.games for n in game.names] + [p.written for p in self.players]
        return {name_words(bare(name)[0]) for name in written if name}

    @property
    def year(self) -> int | None:
        texts = (*self.part, self.table.sheet, *self.table.titles)
        return next(filter(None, map(dates.year_in, texts)), None)


def _source(name: str, sheets: Iterable[Sheet], remarks: Sequence[Remark]) -> Source:
    tables = [table for sheet in sheets for table in tables_in(sheet)]
    return Source(name, tuple(without_summaries(tables)), remarks=tuple(remarks))


def read_source(path: Path) -> Source:
    with at(file=path), collected() as remarks:
        if (ending := path.suffix.lower()) in OTHER_PROGRAMS:
            found = read_tou(path) if ending == ".tou" else [read_tsh(path)]
            return Source(path.name, (), tuple((each,) for each in found), tuple(remarks))
        book = read_book(path)
        if groups := own_workbook.unpacked(book):
            return Source(path.name, ready=(groups,))
        return _source(path.name, book.sheets, remarks)


def pasted_source(text: str) -> Source:
    if not (rows := text_rows(text)):
        raise Refusal(Code.FILE_EMPTY)
    return _source("", [Sheet("", rows)], ())


@contextmanager
def _within(source: Source, table: Table) -> Iterator[None]:
    several = len({each.sheet for each in source.tables}) > 1
    with at(file=f"{source.name} [{table.sheet}]" if several else source.name or None):
        yield


def _parts(table: Table) -> list[_Part]:
    found: dict[tuple[str, str], _Part] = {}
    with collected() as remarks:
        table = without_notes(table)
        lines = read_games(table) if table.kind is Kind.GAMES else read_players(table)
        words = [cell for cell in table.heading.filled if is_name(cell)]
        unknown = table.kind is not Kind.ROUND_ROBIN and 2 * sum(map(is_known, words)) < len(words)
        if unknown or not table.headed:
            remark(Note.COLUMNS_BY_CONTENT)
        unread = (
            h
            for h, holds in zip(table.heading.cells, table.columns, strict=False)
            if holds is Holds.IGNORED
        )
        if table.kind is Kind.FINAL and sum(bool(cell_number(each)) for each in unread) > 1:
            remark(Note.ROUNDS_LEFT_OUT)
    year = ""
    for line in lines:
        # A column of years parts one cup's editions.
        year = line.date if re.fullmatch(r"\d{4}\.?", line.date) else year
        key = " ".join(filter(None, (line.part[0], year.rstrip(".")))), line.part[1]
        part = found.setdefault(key, _Part(table, key, remarks=[] if found else remarks))
        if isinstance(line, GameLine):
            part.games.append(line)
        else:
            part.players.append(line)
    return list(found.values())


def _with_rounds_joined(parts: Sequence[_Part]) -> list[_Part]:
    """Each round may have a table or a sheet of its own."""
    found: list[_Part] = []
    for part in parts:
        own = {game.round or game.stage for game in part.games}
        for earlier in reversed(found if all(own) else ()):
            theirs = {game.round or game.stage for game in earlier.games}
            same = earlier.part == part.part and part.year in (None, earlier.year)
            if same and all(theirs) and own.isdisjoint(theirs) and part.names & earlier.names:
                earlier.games += part.games
                earlier.remarks += part.remarks
                break
        else:
            found.append(part)
    return found


def _belongs(part: _Part, main: _Part) -> bool:
    """Whether a table of players is about the tournament whose games another table has."""
    ours, theirs = part.names, main.names
    same_group = part.part[1] in ("", main.part[1]) or not main.part[1]
    same_year = not (part.year and main.year) or part.year == main.year
    # The games may give only surnames.
    found = sum(name in theirs or any((word,) in theirs for word in name) for name in ours)
    return same_group and same_year and 5 * found >= 3 * len(ours)


def _tournaments(parts: Sequence[_Part]) -> list[_Part]:
    """A final table goes with the list of games or the crosstable that it sums up."""
    found = _with_rounds_joined([part for part in parts if part.games])
    for kinds in ((Kind.SWISS, Kind.ROUND_ROBIN), (Kind.FINAL,)):
        mains = list(found)
        for part in (each for each in parts if each.table.kind in kinds):
            fitting = [main for main in mains if _belongs(part, main)]
            fitting = [main for main in fitting if main.table.sheet == part.table.sheet] or fitting
            if len(fitting) == 1:
                fitting[0].beside.append(part)
            else:
                found.append(part)
    return sorted(found, key=parts.index)


def _totals_table(main: _Part) -> _Part | None:
    """The one that lists everybody, with places if any has them."""
    # "Lipa" and "O. Lipa" are one player.
    playing = len({tuple(word for word in name if len(word) > 1) for name in main.names})
    whole = [part for part in main.beside if 5 * len(part.names) >= 4 * playing]
    best = max(
        whole,
        key=lambda p: (
            p.table.has(Holds.PLACE),
            len(p.table.columns) * (p.table.kind is Kind.FINAL),
        ),
        default=None,
    )
    for part in main.beside:
        if part is not best and part not in whole:
            remark(Note.TABLE_LEFT_OUT, name=part.table.label)
    return best


def _listed(main: _Part, totals: _Part | None) -> list[PlayerLine]:
    """A crosstable's lines, with the places and totals of a final table beside it."""
    theirs = {name_words(bare(p.written)[0]): p for p in totals.players} if totals else {}
    if len(theirs) != len(main.players) or theirs.keys() != main.names:
        return main.players
    return [
        own._replace(place=own.place or other.place, totals=other.totals | own.totals)
        for own in main.players
        for other in [theirs[name_words(bare(own.written)[0])]]
    ]


def _past(source: Source, main: _Part, alone: bool) -> Past:
    table, wrong = main.table, list[Mismatch]()
    with collected() as remarks, _within(source, table):
        check_player_count(len(main.players))
        totals, games, players = _totals_table(main), list[Met](), main.players
        american = "SUBMITTEDON" in map(heading_key, table.heading.cells)
        if table.kind is Kind.GAMES:
            players, games = numbered(
                main.games, totals.players if totals else (), american=american
            )
            games = in_rounds(players, games)
        elif table.kind is not Kind.FINAL:
            players = _listed(main, totals)
            games = (read_swiss if table.kind is Kind.SWISS else read_round_robin)(main.players)
            remark_on_lost_leads(players, games)
        for line, result in ((game.line, game.result) for game in games):
            if result and result.unusual:
                remark(Note.UNUSUAL_SCORE, line, first=result.first, second=result.second)
        days = [game.day for game in games if game.day]
        days = days or list(dates.days_of([player.date for player in players]).values())
        if american or any(re.search(r"\d:\d\d", game.date) for game in main.games):
            # These say when a result was sent in, which may be long after its game.
            games = [game._replace(day=None) for game in games]
        titles = [title for part in (main, *main.beside) for title in part.table.titles]
        apart = not alone and len({each.sheet for each in source.tables}) > 1
        sheet = [table.sheet] if apart and not (is_general(table.sheet) or titles) else []
        part = [*sheet, main.part[0] if alone and titles else "", "" if alone else main.part[1]]
        titles = (
            [main.part[0], *titles] if main.part[0] and not main.part[0].isdecimal() else titles
        )
        part += [main.part[0]] if main.part[0].isdecimal() else []
        details = details_of(titles, Path(source.name).stem, dict.fromkeys(part), days)
        if table.kind is Kind.FINAL:
            tournament = building.places_only(details, in_their_order(table, players))
        else:
            tournament, wrong = building.with_games(details, players, games)
    # A note under every sheet is told of once.
    told = {repr(each): each for each in (*main.remarks, *remarks)}
    return Past((tournament,), source.name, table.kind, tuple(told.values()), tuple(wrong))


def tournaments_in(source: Source) -> list[Past]:
    """The file's own remarks come with the first."""
    found, parts = [Past(groups, source.name) for groups in source.ready], list[_Part]()
    with collected() as remarks:
        for table in source.tables:
            if table.kind is Kind.OTHER:
                remark(Note.TABLE_LEFT_OUT, name=table.label)
                continue
            with _within(source, table):
                parts += _parts(table)
    with at(file=source.name or None):
        if len(parts) > MOST_TOURNAMENTS:
            raise Refusal(Code.TOO_MANY_TOURNAMENTS, most=MOST_TOURNAMENTS)
        mains = _tournaments(parts)
        found += [_past(source, main, len(mains) == 1) for main in mains]
        if not found:
            raise Refusal(Code.NO_RESULTS)
    first = found[0]
    own = (*source.remarks, *remarks, *first.remarks)
    return [Past(first.groups, first.file, first.kind, own, first.mismatches), *found[1:]]
