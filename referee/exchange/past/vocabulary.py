"""The words that head an old table's columns."""

import re
from functools import lru_cache

from referee.exchange.grid import Row, heading_key, headings
from referee.exchange.past import values
from referee.exchange.past.table import NAMES, Holds
from referee.exchange.past.values import is_figure, is_name

_OF_BOTH = {
    Holds.TOURNAMENT: "tournament,event,turnir,takmičenje,natjecanje,naziv turnira",
    Holds.GROUP: "group,division,div,section,grupa,skupina",
    Holds.DATE: "date,day,played on,submitted on,timestamp,datum,dan,year,godina",
}
_A_NAME = (
    "name,full name,player,players,player name,name and surname,participant,ime i prezime,"
    "ime prezime,igrač,igrači,igračica,ime i prezime igrača,takmičar,takmičari,natjecatelj,"
    "natjecatelji,učesnik,učesnici,sudionik,sudionici,ime igrača,takmičarka,natjecateljica"
)
_A_CLUB = (
    "club,club name,team,klub,naziv kluba,društvo,udruga,ekipa,town,city,grad,klub grad,club city"
)
_OF_PLAYERS = headings(
    _OF_BOTH
    | {
        Holds.NUMBER: "#,no,nr,num,number,sno,start no,pair,rb,rbr,red br,redni broj,br,broj,"
        "st br,startni broj",
        Holds.PLACE: "place,rank,rk,pos,position,pl,plc,final rank,mesto,mjesto,plasman,poredak,"
        "mj,rang,pozicija,poz,osvojeno mesto,osvojeno mjesto",
        Holds.NAME: _A_NAME,
        Holds.SURNAME_FIRST: "surname and name,surname name,prezime i ime,prezime ime,"
        "prezime i ime igrača",
        Holds.GIVEN: "first name,given name,forename,ime",
        Holds.SURNAME: "surname,last name,family name,prezime",
        Holds.CLUB: _A_CLUB,
        Holds.RATING: "rating,rtg,elo,old rating,rejting,rejt",
        Holds.CATEGORY: "category,categories,kategorija,kat",
        Holds.POINTS: "points,pts,pt,tot,score,total,bodovi,bod,bodova,poeni,"
        "poena,ukupno,ukupno bodova,ukupno poena,broj bodova,broj poena,zbir,zbroj,svega,sum",
        Holds.SPREAD: "spread,spr,diff,difference,margin,cum,razlika,razl,poen razlika,"
        "razlika poena,razlika u poenima,bod razlika",
        Holds.SCORED: "points scored,scored,for,points for,pf,osvojeni poeni,osvojeno,"
        "dati poeni,dato",
        Holds.CONCEDED: "against,points against,pa,conceded,protiv,primljeni poeni,primljeno",
        Holds.WINS: "wins,won,w,w-l,w-l-t,w-d-l,record,pobede,pobjede,pobeda,pobjeda,pob",
        Holds.LOSSES: "losses,lost,l,porazi,poraza,por,izg",
        Holds.BUCHHOLZ: "buchholz,bh,buch,buholc,buhholc",
        Holds.BUCHHOLZ_CUT1: "buchholz cut 1,bh c1,bh 1,buholc bez 1,buchholz bez 1",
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
    "score": r"(?:OSVOJENI)?(?:SCORES?|POINTS?|PTS|POENI|POENA|BODOVI|BOD|REZULTAT|RESULT|SKOR)",
    "club": r"CLUB|KLUB|TEAM",
    "name": r"PLAYER|NAME|IGRACA?|IMEIPREZIME|PREZIMEIIME|IME|TAKMICAR|NATJECATELJ|UCESNIK",
}
_SIDES = (
    r"|1|A|P1|FIRST|WHITE|HOME|WINNER|WINNING|PRVI|PRVOG|BELI|BIJELI|DOMACINA?|POBJ?EDNIKA?|FOR|OWN",
    r"2|B|P2|SECOND|BLACK|AWAY|LOSER|LOSING|OPPONENT|OPP|DRUGI|DRUGOG|CRNI|GOSTA?|PROTIVNIKA?|"
    r"PORAZENOG|AGAINST|PROTIV",
)
BY_SIDE = {
    "score": (Holds.FIRST_SCORE, Holds.SECOND_SCORE),
    "club": (Holds.FIRST_CLUB, Holds.SECOND_CLUB),
    "name": (Holds.FIRST, Holds.SECOND),
}
_SIGNS = {"+/-": Holds.SPREAD, "±": Holds.SPREAD, "+-": Holds.SPREAD, "Σ": Holds.POINTS}
# "Uk. bodova" and "Meč bodovi" say no more than their last word.
_QUALIFIER = re.compile(
    r"^(?:BROJ|BR|UKUP(?:NO|NI|NA|AN)|UK|ZBIR|ZBROJ|OSVOJEN(?:IH|I|O)|OSV|MEC|KOS|"
    r"KONAC(?:AN|NI|NO)|"
    r"TOTAL|MATCH|GAMES?|FINAL|NUMBEROF|NOOF)(?=[A-Z]{3})"
)
_PART_OF_A_NAME = {
    Holds.SURNAME: re.compile(r"PREZIME|SURNAME|(?:LAST|FAMILY)NAME"),
    Holds.GIVEN: re.compile(r"(?:FIRST|GIVEN|FORE)NAME|IME|NAME"),
}
OPPONENT = {"OPP", "OPPONENT", "PROT", "PROTIVNIK"}
OF_A_ROUND = {
    heading_key(word)
    for word in "opponent,opp,result,res,colour,color,protivnik,prot,rezultat,rez,boja".split(",")  # noqa: SIM905
}


@lru_cache(maxsize=4096)
def of_a_player(heading: str) -> Holds:
    key = heading_key(heading)
    found = _SIGNS.get(values.plain(heading)) or _OF_PLAYERS.get(key)
    return found or _OF_PLAYERS.get(_QUALIFIER.sub("", key), Holds.IGNORED)


@lru_cache(maxsize=4096)
def of_a_game(heading: str) -> Holds:
    key = heading_key(heading)
    if key in _OF_GAMES:
        return _OF_GAMES[key]
    for thing, words in _THINGS.items():
        if re.search(words, key):
            rest = re.sub(rf"{words}|{_THINGS['name']}", "", key)
            for holds, side in zip(BY_SIDE[thing], _SIDES, strict=True):
                if re.fullmatch(rf"(?:{side})S?", rest):
                    named = _OF_GAMES.get(rest) if thing == "name" else None
                    return named if named in (Holds.WINNER, Holds.LOSER) else holds
    return Holds.IGNORED


def part_of_a_name(heading: str) -> Holds | None:
    """Of a heading such as "Prezime" or "Player 1 first name"."""
    key = re.sub(r"PLAYER|IGRACA?|[12]", "", heading_key(heading))
    return next((part for part, words in _PART_OF_A_NAME.items() if words.fullmatch(key)), None)


@lru_cache(maxsize=4096)
def cell_number(heading: str) -> int | None:
    """Of "3", "III", "3. kolo", "R3 score" or "Opponent 3"."""
    if own := re.fullmatch(rf"(?:{'|'.join(OPPONENT)})(\d\d?)", heading_key(heading)):
        return values.place(own[1])
    first, _space, rest = heading.partition(" ")
    led = values.round_in(first, alone=True) if rest and is_known(rest) else None
    return led or values.round_in(heading, alone=True) or values.place(heading)


def is_known(heading: str) -> bool:
    """Whether it is a word that heads a column of any table."""
    meanings = {of_a_player(heading), of_a_game(heading)}
    return meanings != {Holds.IGNORED} or heading_key(heading) in OF_A_ROUND


def is_heading(row: Row) -> bool:
    """It names the players' column and another, or numbers a crosstable's columns from 1."""
    return _is_heading(tuple(row.filled))


@lru_cache(maxsize=64)
def _is_heading(cells: tuple[str, ...]) -> bool:
    if len(cells) < 2 or any(map(values.is_pair, cells)):
        return False
    players, games = ({read(cell) for cell in cells} for read in (of_a_player, of_a_game))
    numbers = list(dict.fromkeys(filter(None, map(cell_number, cells))))
    counted = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    words = [cell for cell in cells if is_name(cell) and not cell_number(cell)]
    known = [cell for cell in words if of_a_player(cell) is not Holds.IGNORED]
    if counted and len(numbers) > 2 and len(known) == len(words):
        return True
    if not players.isdisjoint(NAMES) and (counted or len(players - {Holds.IGNORED}) > 1):
        return True
    ranked = Holds.POINTS in players and Holds.PLACE in players
    if ranked and not any(map(is_figure, cells)):
        return True
    sides = (Holds.FIRST, Holds.SECOND, Holds.BOTH, Holds.WINNER, Holds.ROUND, Holds.TABLE)
    named = sum(of_a_game(cell) is not Holds.IGNORED for cell in cells)
    return not games.isdisjoint(sides) and named > 1 and not any(map(is_figure, cells))
