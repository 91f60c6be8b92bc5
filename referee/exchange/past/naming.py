"""Who plays in a list of games, however each line spells them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from referee.exchange.files import check_player_count
from referee.exchange.past import dates
from referee.exchange.past.lines import (
    GameLine,
    Met,
    PlayerLine,
    bare,
    have_surname_first,
    person_of,
)
from referee.exchange.remarks import Note, remark
from referee.refusal import Code, Refusal, at
from referee.tournament.identity import Register, club_key, name_words
from referee.tournament.members import Member

_Name = tuple[str, ...]
# A name's words, and what tells its namesakes apart.
Key = tuple[_Name, tuple[str, ...]]


def _mark(written: str, club: str) -> tuple[str, ...]:
    mark = bare(written)[1]
    return club_key(club if not mark or mark.isdecimal() else mark)


def _namesakes(games: Sequence[GameLine]) -> set[tuple[str, ...]]:
    """The names that play for two clubs in one round."""
    marks = defaultdict(set)
    for game in games:
        for written, club in zip(game.names, game.clubs, strict=True):
            if written and (mark := _mark(written, club)):
                marks[name_words(bare(written)[0]), game.round].add(mark)
    return {name for (name, _round), own in marks.items() if len(own) > 1}


def _shortens(short: _Name, full: _Name) -> bool:
    rest = [word for word in full if word not in short]
    return bool(rest) and all(
        word in full or (len(word) == 1 and any(r.startswith(word) for r in rest)) for word in short
    )


def _in_full(games: Sequence[GameLine], listed: Sequence[PlayerLine]) -> dict[_Name, _Name]:
    """Whom each surname stands for, with an initial or alone, where it can be only one."""
    rounds: dict[_Name, set[int]] = {name_words(bare(each.written)[0]): set() for each in listed}
    for game in games:
        for written in filter(None, game.names):
            rounds.setdefault(name_words(bare(written)[0]), set()).add(game.round or -game.line)
    short = {name for name in rounds if sum(len(word) > 1 for word in name) == 1}
    bearers, found = defaultdict(list), {}
    for name in rounds.keys() - short:
        for word in name:
            bearers[word].append(name)
    for name in sorted(short):
        fitting = [full for full in bearers[max(name, key=len)] if _shortens(name, full)]
        if len(fitting) == 1 and rounds[name].isdisjoint(rounds[fitting[0]]):
            found[name] = fitting[0]
            rounds[fitting[0]] |= rounds[name]
    return found


def _commonest(spellings: Counter[str]) -> str:
    """In full, with its diacritics and its capitals, where any line has them."""
    whole = [s for s in spellings if sum(len(word) > 1 for word in name_words(bare(s)[0])) > 1]
    return max(
        whole or spellings,
        key=lambda s: (not s.isascii(), s not in (s.upper(), s.lower()), spellings[s]),
    )


def numbered(
    games: Sequence[GameLine], listed: Sequence[PlayerLine], *, american: bool
) -> tuple[list[PlayerLine], list[Met]]:
    """The players, first those who are `listed` in another table, and the games among them."""
    namesakes, in_full = _namesakes(games), _in_full(games, listed)

    def key(written: str, club: str) -> Key:
        name = name_words(bare(written)[0])
        name = in_full.get(name, name)
        return name, _mark(written, club) if name in namesakes else ()

    players: dict[Key, PlayerLine] = {}
    for each in listed:
        with at(line=each.line):
            if players.setdefault(key(each.written, each.person.club), each) is not each:
                raise Refusal(Code.DRAWN_TWICE, name=each.person.name)
    spellings, firsts = defaultdict[Key, Counter[str]](Counter), dict[Key, tuple[int, str]]()
    for game in games:
        sides = list(zip(game.names, game.clubs, strict=True))[: 1 if game.rest else 2]
        for written, club in sides:
            if not written:
                with at(line=game.line):
                    raise Refusal(Code.NAME_NEEDED)
            spellings[own := key(written, club)][written] += 1
            line, known_club = firsts.get(own, (game.line, ""))
            firsts[own] = line, known_club or club
    check_player_count(len(players.keys() | spellings.keys()))
    surname_first = have_surname_first(map(_commonest, spellings.values()))
    for own, used in spellings.items():
        (line, club), written = firsts[own], _commonest(used)
        with at(line=line):
            new = PlayerLine(line, written, person_of(written, club, surname_first=surname_first))
        person = players.setdefault(own, new).person
        for other in used:
            if bare(other)[0].casefold() != bare(players[own].written)[0].casefold():
                remark(Note.ONE_SPELLING, text=other, name=person.name)
    places = {own: index for index, own in enumerate(players)}
    days = dates.days_of([game.date for game in games], american=american)
    found = [
        Met(
            game.line,
            game.round,
            places[key(game.names[0], game.clubs[0])],
            None if game.rest else places[key(game.names[1], game.clubs[1])],
            game.result,
            game.rest,
            game.starter_known,
            game.table,
            days.get(game.date),
            game.stage,
        )
        for game in games
    ]
    _remark_on_slips(list(players.values()), found)
    return list(players.values()), found


def _remark_on_slips(players: Sequence[PlayerLine], games: Sequence[Met]) -> None:
    """Two similar names that never play in the same round may be one player's."""
    rounds = defaultdict(set)
    for game in games:
        for index in (game.first, game.second):
            rounds[index].add(game.round or -game.line)
    known = Register()
    for index, each in enumerate(players):
        for other in known.similar(each.person):
            if rounds[index].isdisjoint(rounds[other.id - 1]):
                remark(
                    Note.SPELT_ALIKE, each.line, first=other.person.name, second=each.person.name
                )
        known.put(Member(replace(each.person, id=index + 1)))
