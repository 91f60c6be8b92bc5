"""Telling a table's kind and its columns from its headings."""

import re
from dataclasses import replace

from referee.exchange.grid import Row, heading_key, headings
from referee.exchange.past import values
from referee.exchange.past.table import NAMES, Holds, Kind, Table
from referee.exchange.past.values import are_scores, figures, is_figure, is_name, mostly
from referee.tournament.identity import name_words

_OF_BOTH = {
    Holds.TOURNAMENT: "tournament,event,turnir,takmičenje,natjecanje,naziv turnira",
    Holds.GROUP: "group,division,div,section,grupa,skupina",
    Holds.DATE: "date,day,played on,submitted on,timestamp,datum,dan,year,godina",
}
_A_NAME = (
    "name,full name,player,players,player name,name and surname,participant,ime i prezime,"
    "ime prezime,igrač,igrači,igračica,ime i prezime igrača,takmičar,takmičari,natjecatelj,"
    "natjecatelji,učesnik,učesnici,sudionik,sudionici,ime igrača"
)
_A_CLUB = (
    "club,club name,team,klub,naziv kluba,društvo,udruga,ekipa,town,city,grad,klub grad,club city"
)
_OF_PLAYERS = headings(
    _OF_BOTH
    | {
        Holds.NUMBER: "#,no,nr,number,sno,start no,pair,rb,rbr,red br,redni broj,br,broj,st br",
        Holds.PLACE: "place,rank,rk,pos,position,pl,plc,final rank,mesto,mjesto,plasman,poredak,"
        "rang,pozicija,poz,osvojeno mesto,osvojeno mjesto",
        Holds.NAME: _A_NAME,
        Holds.SURNAME_FIRST: "surname and name,surname name,prezime i ime,prezime ime,"
        "prezime i ime igrača",
        Holds.GIVEN: "first name,given name,forename,ime",
        Holds.SURNAME: "surname,last name,family name,prezime",
        Holds.CLUB: _A_CLUB,
        Holds.RATING: "rating,rtg,elo,old rating,rejting,rejt",
        Holds.CATEGORY: "category,categories,kategorija,kat",
        Holds.POINTS: "points,pts,pt,score,total,total points,match points,bodovi,bod,bodova,poeni,"
        "poena,ukupno,ukupno bodova,ukupno poena,broj bodova,broj poena,zbir,zbroj,svega,sum",
        Holds.SPREAD: "spread,spr,diff,difference,margin,cum,razlika,razl,poen razlika,"
        "razlika poena,razlika u poenima,bod razlika",
        Holds.SCORED: "points scored,scored,for,points for,pf,osvojeni poeni,osvojeno,"
        "dati poeni,dato",
        Holds.CONCEDED: "against,points against,pa,conceded,protiv,primljeni poeni,primljeno",
        Holds.WINS: "wins,won,w,pobede,pobjede,pobeda,pobjeda,pob",
        Holds.LOSSES: "losses,lost,l,porazi,poraza,por,izg",
        Holds.BUCHHOLZ: "buchholz,bh,buch,buholc,buhholc",
        Holds.BUCHHOLZ_CUT1: "buchholz cut 1,bh c1,buholc bez 1,buchholz bez 1",
        Holds.SONNEBORN_BERGER: "sonneborn berger,soneborn berger,sb,berger",
    }
)
_OF_GAMES = headings(
    _OF_BOTH
    | {
        Holds.ROUND: "round,rd,rnd,kolo,runda,round no,round number",
        Holds.TABLE: "board,table,bd,bo,sto,stol,tabla,ploča",
        Holds.FIRST: "first,starter,starts,white,home,p1,a,prvi,počinje,beli,bijeli,domaćin",
        Holds.SECOND: "second,black,away,opponent,opp,p2,b,drugi,protivnik,crni,gost",
        Holds.BOTH: "pair,pairing,players,match,par,parovi,susret,meč,igrači",
        Holds.WINNER: "winner,pobednik,pobjednik",
        Holds.LOSER: "loser,poraženi,gubitnik",
        Holds.FIRST_SCORE: "for",
        Holds.SECOND_SCORE: "against,protiv",
        Holds.RESULT: "result,res,rezultat,rez",
        Holds.OUTCOME: "outcome,status,ishod",
    }
)
# A heading such as "Winner's score" or "Poeni 2" is a thing and a side.
_THINGS = {
    "score": r"SCORES?|POINTS?|PTS|POENI|POENA|BODOVI|BOD|REZULTAT|RESULT|SKOR",
    "club": r"CLUB|KLUB|TEAM",
    "name": r"PLAYER|NAME|IGRACA?|IMEIPREZIME|PREZIMEIIME|IME|TAKMICAR|NATJECATELJ",
}
_SIDES = (
    r"|1|A|P1|FIRST|WHITE|HOME|WINNER|WINNING|PRVI|PRVOG|BELI|BIJELI|DOMACINA?|POBJ?EDNIKA?|FOR|OWN",
    r"2|B|P2|SECOND|BLACK|AWAY|LOSER|LOSING|OPPONENT|OPP|DRUGI|DRUGOG|CRNI|GOSTA?|PROTIVNIKA?|"
    r"PORAZENOG|AGAINST|PROTIV",
)
_BY_SIDE = {
    "score": (Holds.FIRST_SCORE, Holds.SECOND_SCORE),
    "club": (Holds.FIRST_CLUB, Holds.SECOND_CLUB),
    "name": (Holds.FIRST, Holds.SECOND),
}
_SIGNS = {"+/-": Holds.SPREAD, "±": Holds.SPREAD, "+-": Holds.SPREAD, "Σ": Holds.POINTS}
_OF_A_ROUND = {
    heading_key(word)
    for word in "opponent,opp,result,res,colour,color,protivnik,prot,rezultat,rez,boja".split(",")  # noqa: SIM905
}
_SCORES = _BY_SIDE["score"]


def _of_a_player(heading: str) -> Holds:
    key = heading_key(heading)
    return _SIGNS.get(values.plain(heading)) or _OF_PLAYERS.get(key, Holds.IGNORED)


def _of_a_game(heading: str) -> Holds:
    key = heading_key(heading)
    if key in _OF_GAMES:
        return _OF_GAMES[key]
    for thing, words in _THINGS.items():
        if re.search(words, key):
            rest = re.sub(rf"{words}|{_THINGS['name']}", "", key)
            for holds, side in zip(_BY_SIDE[thing], _SIDES, strict=True):
                if re.fullmatch(rf"(?:{side})S?", rest):
                    named = _OF_GAMES.get(rest) if thing == "name" else None
                    return named if named in (Holds.WINNER, Holds.LOSER) else holds
    return Holds.IGNORED


def _cell_number(heading: str) -> int | None:
    return values.round_in(heading, alone=True) or values.place(heading)


def is_heading(row: Row) -> bool:
    """It names the players' column and another, or numbers a crosstable's columns from 1."""
    if len(row.filled) < 2 or any(values.is_pair(cell) for cell in row.filled):
        return False
    players, games = ({read(cell) for cell in row.filled} for read in (_of_a_player, _of_a_game))
    numbers = list(dict.fromkeys(filter(None, map(_cell_number, row.filled))))
    counted = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    words = [cell for cell in row.filled if is_name(cell) and not _cell_number(cell)]
    known = [cell for cell in words if _of_a_player(cell) is not Holds.IGNORED]
    if counted and len(numbers) > 2 and len(known) == len(words):
        return True
    if not players.isdisjoint(NAMES) and (counted or len(players - {Holds.IGNORED}) > 1):
        return True
    sides = (Holds.FIRST, Holds.SECOND, Holds.BOTH, Holds.WINNER, Holds.ROUND, Holds.TABLE)
    named = sum(_of_a_game(cell) is not Holds.IGNORED for cell in row.filled)
    return not games.isdisjoint(sides) and named > 1 and not any(map(is_figure, row.filled))


def _second_of(columns: list[Holds], first: Holds, second: Holds) -> None:
    """A heading that stands twice is each player's in turn."""
    if second not in columns and columns.count(first) > 1:
        columns[columns.index(first, columns.index(first) + 1)] = second


def _once(columns: list[Holds]) -> tuple[Holds, ...]:
    again = (Holds.CELL, Holds.MORE)
    return tuple(
        holds if holds in again or columns.index(holds) == index else Holds.IGNORED
        for index, holds in enumerate(columns)
    )


def _unheaded_names(table: Table, columns: list[Holds]) -> None:
    """Under unknown headings, two columns in which no name stands twice in a round."""
    rounds = {row.cell(columns.index(Holds.ROUND)) for row in table.body if Holds.ROUND in columns}
    found = [
        index
        for index, holds in enumerate(columns)
        if holds is Holds.IGNORED
        and len(cells := table.values(index)) >= 0.8 * len(table.values(0))
        and mostly(cells, lambda cell: is_name(cell) and " " in cell and cell[0].isupper())
        and len(set(cells)) * max(len(rounds), 1) >= len(cells)
    ]
    if len(found) == 2:
        columns[found[0]], columns[found[1]] = Holds.FIRST, Holds.SECOND


def _scores(table: Table, columns: list[Holds]) -> None:
    """Beside a game's scores may stand the points that it gave, or those won before it."""
    for index, holds in enumerate(columns):
        cells = table.values(index)
        if holds in _SCORES and mostly(cells, values.is_pair, 0.5):
            columns[index] = Holds.RESULT
        elif holds is Holds.RESULT and are_scores(figures(cells)) and mostly(cells, is_figure):
            columns[index] = Holds.FIRST_SCORE
            # "Rezultat" often stands over both scores, and over a colon between them.
            after = (i for i in range(index + 1, len(columns)) if figures(table.values(i)))
            if (other := next(after, None)) and not table.heading.cell(other):
                columns[other] = Holds.SECOND_SCORE
        elif (
            holds is Holds.OUTCOME and mostly(cells, values.is_pair) and Holds.RESULT not in columns
        ):
            columns[index] = Holds.RESULT
    scores = [index for index, holds in enumerate(columns) if holds in _SCORES]
    large = [index for index in scores if are_scores(figures(table.values(index)))]
    if len(large) > 1 or Holds.RESULT in columns:
        for index in set(scores).difference(large):
            columns[index] = Holds.IGNORED
    results = [index for index, holds in enumerate(columns) if holds is Holds.RESULT]
    single = [index for index in results if mostly(table.values(index), is_figure)]
    if len(single) == 2 and not large:
        columns[single[0]], columns[single[1]] = _SCORES
    elif results[1:]:
        columns[min(results, key=lambda i: sum(map(len, table.values(i))))] = Holds.IGNORED


def _as_games(table: Table, width: int) -> Table | None:
    columns = [_of_a_game(table.heading.cell(index)) for index in range(width)]
    people = (Holds.FIRST, Holds.SECOND, Holds.WINNER, Holds.LOSER, Holds.BOTH)
    _second_of(columns, Holds.FIRST, Holds.SECOND)
    for index, holds in enumerate(columns):
        if holds in people and not mostly(table.values(index), is_name, 0.5):
            columns[index] = Holds.IGNORED
    if set(columns).isdisjoint(people):
        _unheaded_names(table, columns)
    if Holds.FIRST not in columns and Holds.WINNER in columns and Holds.SECOND in columns:
        columns[columns.index(Holds.SECOND)] = Holds.LOSER
    _scores(table, columns)
    _second_of(columns, *_SCORES)
    _second_of(columns, *_BY_SIDE["club"])
    found = replace(table, kind=Kind.GAMES, columns=_once(columns))
    two = sum(map(found.has, people[:4])) > 1 or (
        found.has(Holds.BOTH) and mostly(table.values(columns.index(Holds.BOTH)), two_names, 0.5)
    )
    decided = found.has(Holds.RESULT, Holds.OUTCOME, Holds.WINNER) or all(map(found.has, _SCORES))
    return found if two and decided else None


def two_names(text: str) -> list[str]:
    """Of "Ana Ilić - Boris Horvat", or else nothing."""
    parts = re.split(r"(?i) ?[–—:] ?| - | vs\.? | v\.? | protiv ", text)
    parts = parts if len(parts) > 1 else text.split("-")
    return [part.strip() for part in parts] if len(parts) == 2 and all(map(is_name, parts)) else []


def _cells(table: Table, columns: list[Holds]) -> None:
    """A crosstable's columns are headed by numbers or by the players' names."""
    named = [index for index, holds in enumerate(columns) if holds in NAMES]
    words = {w for index in named for cell in table.values(index) for w in name_words(cell)}
    for index in range(max(named) + 1, len(columns)):
        heading, within = table.heading.cell(index), columns[index - 1] in (Holds.CELL, Holds.MORE)
        own = name_words(heading) if heading and columns[index] is Holds.IGNORED else ()
        by_name = own and all(any(w.startswith(part) for w in words) for part in own)
        by_name = by_name and any(part in words for part in own)
        numbered = _cell_number(heading) or values.round_in(heading)
        before = table.heading.cell(index - 1)
        if within and numbered and numbered == (_cell_number(before) or values.round_in(before)):
            columns[index] = Holds.MORE
        elif numbered or by_name:
            columns[index] = Holds.CELL
        elif (
            within and (not heading or heading_key(heading) in _OF_A_ROUND) and table.values(index)
        ):
            columns[index] = Holds.MORE


def is_grid(table: Table) -> bool:
    """A round robin has a column for each player, and nothing where they would meet themselves."""
    cells = [index for index, holds in enumerate(table.columns) if holds is Holds.CELL]
    names = [index for index, holds in enumerate(table.columns) if holds in NAMES]
    lines = {tuple(map(r.cell, (0, *names))): r for r in reversed(table.body) if len(r.filled) > 1}
    rows = [row for key, row in lines.items() if any(map(is_name, key[1:]))][::-1]
    headings = [table.heading.cell(index) for index in cells]
    if any(
        values.round_in(heading) or values.round_in(heading, alone=True) for heading in headings
    ):
        return False
    # A line of sums, or a note, may follow the players.
    if len(cells) < 2 or not (0 <= len(rows) - len(cells) <= 1 or len(cells) == 2 * len(rows)):
        return False
    gaps = [{i for i, c in enumerate(cells) if not re.search(r"[\d½]", r.cell(c))} for r in rows]
    numbers = [values.place(table.cell(row, Holds.NUMBER)) or 0 for row in rows[: len(cells)]]
    by_row = all(place in gap for place, gap in enumerate(gaps[: len(cells)]))
    signed = [row.cell(index) for row in rows for index in cells if row.cell(index)]
    small = r"[+=–-]\d{1,2}\*?|\d{1,2}[wb][01½]"
    swiss = mostly(signed, lambda cell: re.fullmatch(small, cell), 0.75)
    return not swiss and (
        by_row or all(n - 1 in gap for n, gap in zip(numbers, gaps, strict=False))
    )


def _as_players(table: Table, width: int) -> Table | None:
    columns = [_of_a_player(table.heading.cell(index)) for index in range(width)]
    if set(columns).isdisjoint(NAMES):
        unheaded = (i for i in range(width) if columns[i] is Holds.IGNORED)
        if (name := next((i for i in unheaded if mostly(table.values(i), is_name)), None)) is None:
            return None
        columns[name] = Holds.NAME
    if Holds.SURNAME in columns:
        columns = [Holds.GIVEN if holds is Holds.NAME else holds for holds in columns]
    elif Holds.NAME not in columns:
        columns = [Holds.NAME if holds is Holds.GIVEN else holds for holds in columns]
    for index, holds in enumerate(columns):
        cells = table.values(index)
        # "Mesto" is a place or a town, and "Poeni" the points won or those scored.
        if holds is Holds.PLACE and not mostly(cells, values.place, 0.3) and mostly(cells, is_name):
            columns[index] = Holds.CLUB
        elif holds is Holds.POINTS and max(figures(cells), default=0) > 250:
            columns[index] = Holds.SCORED
        elif holds is Holds.POINTS and mostly(cells, values.is_pair):
            columns[index] = Holds.IGNORED
    if not table.heading.cell(0) and columns[0] is Holds.IGNORED:
        columns[0] = Holds.NUMBER if mostly(table.values(0), values.place) else Holds.IGNORED
    _cells(table, columns)
    found = replace(table, kind=Kind.FINAL, columns=_once(columns))
    if found.has(Holds.CELL):
        return replace(found, kind=Kind.ROUND_ROBIN if is_grid(found) else Kind.SWISS)
    title = heading_key(" ".join([*table.titles, table.sheet]))
    ranked = re.search(r"PLASMAN|POREDAK|REDOSL|STANDING|RANKING|REZULTAT|RESULTS", title)
    if ranked and found.has(Holds.NUMBER) and not found.has(Holds.PLACE, Holds.POINTS):
        columns[columns.index(Holds.NUMBER)] = Holds.PLACE
    found = replace(found, columns=_once(columns))
    by_round = Holds.ROUND in map(_of_a_game, table.heading.cells)
    measured = found.has(Holds.PLACE, Holds.POINTS, Holds.WINS, Holds.SCORED)
    return found if measured and not by_round else replace(found, kind=Kind.OTHER)


def by_headings(table: Table) -> Table:
    width = max(len(row.cells) for row in (table.heading, *table.body))
    players = _as_players(table, width)
    if players and players.columns.count(Holds.CELL) > 1:
        return players
    return _as_games(table, width) or players or table
