"""What people write in a table's cells: figures, places, results and byes."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from statistics import median

from lexicon.alphabet import search_key
from referee.fields import Field, is_whole_number, whole_number
from referee.game.result import Outcome, Result
from referee.refusal import Code, Refusal
from referee.tournament.identity import name_words
from referee.tournament.settings import MOST_ROUNDS
from referee.tournament.tournament import ByeKind

# No game is worth more points, and hardly any ends on so low a score.
MOST_POINTS = 3
_DASHES = str.maketrans(dict.fromkeys("–—−‐‑", "-"))
_FIGURE = r"-?\d{1,4}(?:[.,]\d{1,2})?|½|1/2"
_PAIR = re.compile(rf"\(?({_FIGURE}|[+-]) ?[:-] ?({_FIGURE}|[+-])\)?(?:[ ,*]+(\D*)|\*)?")
_ROMAN = {"I": 1, "V": 5, "X": 10}
_ROUND_WORD = r"(?:ROUND|RND|RD|R|KOL[OA]|K|RUND[AE]|GAME|PARTIJA)"
_ORDINALS = "PRV DRUG TREC CETVRT PET SEST SEDM OSM DEVET DESET".split()  # noqa: SIM905
_DRAW = {"DRAW", "DRAWN", "TIE", "REMI", "NERESENO", "NERIJESENO", "NEODLUCENO", "D", "T", "X", "="}
_WIN = {"W", "WIN", "WON", "POBEDA", "POBJEDA", "+"}
_LOSS = {"L", "LOSS", "LOST", "PORAZ", "-"}
_HOW = {
    "time": r"\bTIME\b|\bVRI?J?EME",
    "resigned": r"RESIGN|\bPREDA",
    "forfeit": r"FORFEIT|BEZ BORBE|KONTUMAC|\bB\.? ?B\b|\bP\.? ?F\b|\bW[./]?O\b|\bFF\b|WALKOVER"
    r"|OBA IGRACA GUBE",
}
# The first that fits.
_BYES = {
    ByeKind.REQUESTED: r"(?:REQUESTED|HALF POINT) BYE|SLOBOD\w+ NA ZAHTJ?EV",
    ByeKind.FULL_POINT: r"FULL POINT BYE|SLOBODNO,? C\w+ BOD",
    ByeKind.ABSENCE: r"ABSENT|NOT PAIRED|IZOSTANAK|ODSUT(?:AN|NA)",
    ByeKind.FORFEIT_LOSS: r"(?:LOST BY )?FORFEIT|PORAZ BEZ BORBE",
    ByeKind.FREE_ROUND: r"FREE ROUND|PAUZA|PAUZIRA|STANKA",
    ByeKind.PAIRING: r"(?:[A-Z]{1,4} )?BYE(?: ?\w?\d*)?|FREE|SPIELFREI|"
    r"SL\.?|SLOB(?:\.|OD(?:AN|NA|NO)(?: KOLO)?)?",
}
_EXPONENT = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,17})?[Ee][+-]0[0-6]")


def plain(text: str) -> str:
    return text.translate(_DASHES)


def figure(text: str) -> float | None:
    """Of 6, 6.5, 6,5, 6½, 6 1/2, +340 or 1 710."""
    text = re.sub(r"^([+-]) ", r"\1", plain(text))
    if half := re.fullmatch(r"([0-9]{1,4} ?)?½|([0-9]{1,4} )?1/2", text):
        return int(half[1] or half[2] or 0) + 0.5
    if re.fullmatch(r"[+-]?[0-9]{0,6}[.,](?:[0-9]{1,2}|[0-9]{4,17})", text) or _EXPONENT.fullmatch(
        text
    ):
        return round(float(text.replace(",", ".")), 6)
    return whole_number(text, Field.VALUE, -(10**9), 10**9) if is_whole_number(text) else None


def figures(cells: Iterable[str]) -> list[float]:
    return [value for value in map(figure, cells) if value is not None]


def mostly(cells: Collection[str], test: Callable[[str], object], share: float = 0.7) -> bool:
    return bool(cells) and sum(bool(test(cell)) for cell in cells) >= share * len(cells)


def is_figure(text: str) -> bool:
    return figure(text) is not None


def is_name(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", text)) and not re.match(r"[+=-]?\d+\W*\w?\W*\d*$", text)


def are_scores(values: Sequence[float]) -> bool:
    """A game's scores, and not its points."""
    return bool(values) and median(map(abs, values)) > 10 * MOST_POINTS


def is_blank(text: str) -> bool:
    return not re.search(r"[^\s\-–—·./_]", text) or search_key(text) in ("N/A", "NULL", "NAN")


def place(text: str) -> int | None:
    """The first of a shared place: 3, 3., 3rd, =3, T3, 3–4 or III."""
    key = re.sub(r"(?<=\S) (?:MJ?ESTO|PLACE)$", "", search_key(plain(text)))
    found = re.fullmatch(
        r"[=T#]? ?(\d{1,4})(?:[.,]0+)?(?:\.|ST|ND|RD|TH)?\)?=?(?:[ /]+\d{1,4}\.?)?", key
    )
    return (int(found[1]) or None) if found else _roman(key.rstrip("."))


def _roman(text: str) -> int | None:
    if not re.fullmatch(r"X{0,3}(?:IX|IV|V?I{0,3})", text) or not text:
        return None
    values = [_ROMAN[letter] for letter in text]
    return sum(-v if v < later else v for v, later in zip(values, [*values[1:], 0], strict=True))


def round_in(text: str, *, alone: bool = False) -> int | None:
    """Of "3. kolo", "Round 3", "R3" or "Treće kolo", `alone` or within a title."""
    key, find = search_key(text), re.fullmatch if alone else re.search
    word = _ROUND_WORD if alone else r"(?:ROUND|KOL[OA]|RUND[AE])"
    number = r"(\d{1,2}|[IVX]{1,6})"
    if found := find(
        rf"\b{number}(?:\.|ST|ND|RD|TH)? ?{word}\b[.:]?|\b{word}\.? ?{number}\b[.:]?", key
    ):
        count = place(found[1] or found[2])
        return count if count and count <= MOST_ROUNDS else None
    named = (n for n, stem in enumerate(_ORDINALS, 1) if find(rf"\b{stem}[OAE]G? {word}\b:?", key))
    return next(named, None)


def bye_kind(text: str) -> ByeKind | None:
    key = search_key(text).strip(" ()*")
    return next((kind for kind, words in _BYES.items() if re.fullmatch(words, key)), None)


def how_it_ended(text: str) -> str | None:
    key = search_key(text)
    return next((how for how, words in _HOW.items() if re.search(words, key)), None)


def is_pair(text: str) -> bool:
    return bool(_PAIR.fullmatch(plain(text)))


def share_of(text: str) -> float | None:
    """Of a word or a sign."""
    key = search_key(text) or plain(text)
    return 1.0 if key in _WIN else 0.0 if key in _LOSS else 0.5 if key in _DRAW else None


def by_share(share: float) -> Result:
    """A game with no known scores, from the first player's share of it."""
    return Result(
        None, None, {1.0: Outcome.FIRST_WON, 0.0: Outcome.SECOND_WON}.get(share, Outcome.DRAWN)
    )


def by_points(first: float, second: float) -> Result | None:
    """Of the points that one game gave, such as 1 : 0, 2 : 0 or ½ : ½."""
    if first == second:
        both_lost = Result(None, None, Outcome.BOTH_FORFEIT)
        return by_share(0.5) if first in (0.5, 1) else None if first else both_lost
    if min(first, second) == 0 and max(first, second) in range(1, MOST_POINTS + 1):
        return by_share(first > second)
    return None


def pair(text: str) -> Result | None:
    """Of 312:287, 1-0, ½-½ or +:-, with any word after it."""
    found = _PAIR.fullmatch(plain(text))
    if not found or (is_name(found[3] or "") and not how_it_ended(found[3])):
        return None
    if {found[1], found[2]} <= {"+", "-"}:
        both = found[1] == found[2]
        lost = Outcome.BOTH_FORFEIT if both else Outcome.lost_by(1 + (found[1] == "+"), "forfeit")
        return None if found[1] == found[2] == "+" else Result(None, None, lost)
    first, second = figure(found[1]), figure(found[2])
    if first is None or second is None:
        return None
    result = by_points(first, second)
    if max(abs(first), abs(second)) > MOST_POINTS and first % 1 == second % 1 == 0:
        result = Result(int(first), int(second))
    if result and result.winner and (how := how_it_ended(found[3] or "")):
        return Result(result.first, result.second, Outcome.lost_by(3 - result.winner, how))
    return result


def names_one_of(text: str, names: Sequence[str]) -> int | None:
    """The seat of the one player who is named in the text, wholly or in part."""
    words = set(name_words(text))
    own = [set(name_words(name)) if name else {""} for name in names]
    seats = [seat for seat, name in enumerate(own, 1) if name <= words]
    seats = seats or [seat for seat, name in enumerate(own, 1) if words <= name]
    # "Ana Ilić Perić wins" names Ana Ilić too.
    longest = [seat for seat in seats if all(own[seat - 1] >= own[other - 1] for other in seats)]
    return longest[0] if len(longest) == 1 else None


def outcome_in(text: str, names: Sequence[str], winner: int | None) -> Outcome:
    """Of one of our own outcomes, or of words. The `winner` is the seat that the scores give."""
    try:
        return Outcome.read(text)
    except Refusal:
        key, how = search_key(text), how_it_ended(text)
        named = names_one_of(text, names)
        seat = {"FIRST": 1, "PRVI": 1, "SECOND": 2, "DRUGI": 2}.get(key.partition(" ")[0])
        if re.search(r"\bVOID\b|PONIST", key):
            return Outcome.VOID
        if how == "forfeit" and re.match(r"BOTH|OB[AE]", key):
            return Outcome.BOTH_FORFEIT
        if key.partition(" · ")[0] in _DRAW:
            return Outcome.DRAWN
        if key in ("ON POINTS", "NA POENE", "ODIGRANO"):
            return Outcome.PLAYED
        if someone := named or seat:
            # Beside a way of losing, whoever is named has lost, unless the words say otherwise.
            won = re.search(r"\bWINS?\b|\bWON\b|\bPOBJ?ED", key) or not (how or "GUBI" in key)
            return Outcome.lost_by(3 - someone if won else someone, how or "won")
        if how and winner:
            return Outcome.lost_by(3 - winner, how)
        raise


def not_a_result(text: str) -> Refusal:
    """A spreadsheet takes 1:0 for a time of day, and 1-2 or 1/2 for a date."""
    spoilt = re.fullmatch(r"(?:\d+ days?, )?\d+:\d\d:\d\d|\d{4}-\d\d-\d\d.*", text)
    return Refusal(Code.MADE_A_DATE if spoilt else Code.BAD_RESULT, text=text[:40])
