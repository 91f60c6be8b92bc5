"""Making a tournament of an old table's players and games, and checking its totals."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, pairwise, product
from typing import NamedTuple

from lexicon.alphabet import search_key
from referee.exchange.past import values
from referee.exchange.past.lines import Met, PlayerLine
from referee.exchange.past.table import Holds
from referee.exchange.remarks import Note, remark
from referee.refusal import Code, Refusal, at
from referee.tournament.cards import Kind, Line, cards
from referee.tournament.settings import SCRABBLE_ORDER, FirstRound, Scoring, Settings, TieBreak
from referee.tournament.standings import Standings, places
from referee.tournament.tournament import (
    Bye,
    ByeKind,
    Details,
    Entrant,
    Pairing,
    Recorded,
    Status,
    Tournament,
)

_FIGURES = {
    Holds.BUCHHOLZ_CUT1: TieBreak.BUCHHOLZ_CUT1,
    Holds.BUCHHOLZ: TieBreak.BUCHHOLZ,
    Holds.SONNEBORN_BERGER: TieBreak.SONNEBORN_BERGER,
    Holds.SPREAD: TieBreak.SPREAD,
    Holds.SCORED: TieBreak.SCORED,
    Holds.WINS: TieBreak.WINS,
    Holds.LOSSES: TieBreak.LOSSES,
}
_SCORINGS = ((1.0, 0.5), (2.0, 1.0), (3.0, 1.0))
_NO_PLACE = re.compile(r"|V\.? ?K\.?|VAN KONK.*|IZVAN KONK.*|HC|DQ|DSQ|DNF|WD|ODUSTA\w+|N/A|/")


class Mismatch(NamedTuple):
    """A total in the file that its games do not give."""

    line: int
    name: str
    holds: Holds
    given: float
    computed: float


def _points(player: PlayerLine) -> float | None:
    return player.totals.get(Holds.POINTS)


def _spread(player: PlayerLine) -> float | None:
    totals = player.totals
    if Holds.SCORED in totals and Holds.CONCEDED in totals:
        return totals.get(Holds.SPREAD, totals[Holds.SCORED] - totals[Holds.CONCEDED])
    return totals.get(Holds.SPREAD)


def _given_ranks(players: Sequence[PlayerLine]) -> list[int | None]:
    """An empty cell shares the place above it, unless the points differ."""
    found: list[int | None] = []
    for index, player in enumerate(players):
        rank = values.place(player.place)
        if not player.place and index and found[-1]:
            rank = found[-1] if _points(player) == _points(players[index - 1]) else index + 1
        if not rank and not _NO_PLACE.fullmatch(search_key(player.place)):
            with at(line=player.line):
                spoilt = values.not_a_result(player.place)
                code = spoilt.code if spoilt.code is Code.MADE_A_DATE else Code.BAD_PLACE
                raise Refusal(code, text=player.place[:40])
        found.append(rank)
    return found


def _ranks_by_totals(players: Sequence[PlayerLine]) -> list[int | None]:
    """A table that goes down by its points is in its final order."""
    totals = [
        tuple(-(each or 0) for each in (_points(p), *map(p.totals.get, _FIGURES), _spread(p)))
        for p in players
    ]
    measure = next(
        (
            h
            for h in (Holds.POINTS, Holds.WINS, Holds.SCORED)
            if any(h in p.totals for p in players)
        ),
        None,
    )
    if not measure:
        raise Refusal(Code.NO_RESULTS)
    main = [-player.totals.get(measure, 0) for player in players]
    if main == sorted(main):
        numbered = all(player.number for player in players)
        keys: list[object] = [
            p.number if numbered else t for p, t in zip(players, totals, strict=True)
        ]
        if len(set(main)) < len(main):
            remark(Note.PLACES_BY_ORDER)
        return [first for first, _last in places(keys)]
    keyed = list(zip(main, (-(_spread(player) or 0) for player in players), strict=True))
    order = sorted(keyed)
    return [order.index(key) + 1 for key in keyed]


def _recorded(player: PlayerLine, rank: int | None, points: float | None) -> Recorded:
    given = {tie: player.totals[holds] for holds, tie in _FIGURES.items() if holds in player.totals}
    given |= {} if (spread := _spread(player)) is None else {TieBreak.SPREAD: spread}
    return Recorded(rank, points, tuple(given.items()))


def _with_record(entrant: Entrant, recorded: Recorded) -> Entrant:
    status = None if recorded.rank else Status.OUT_OF_COMPETITION
    return replace(entrant, recorded=recorded, status=status)


def places_only(details: Details, players: Sequence[PlayerLine]) -> Tournament:
    if len(players) < 2:
        raise Refusal(Code.NO_RESULTS)
    seen = set()
    for player in players:
        # This also tells of a list of games whose columns were not recognised.
        if (own := (player.written, player.person.club)) in seen:
            with at(line=player.line):
                raise Refusal(Code.DRAWN_TWICE, name=player.person.name)
        seen.add(own)
    placed = any(player.place for player in players)
    ranks = _given_ranks(players) if placed else _ranks_by_totals(players)
    pointed = any(_points(player) is not None for player in players)
    both = zip(ranks, map(_points, players), strict=True)
    by_place = sorted((rank, -points) for rank, points in both if rank and points is not None)
    if any(below < above for (_one, above), (_other, below) in pairwise(by_place)):
        remark(Note.PLACES_AGAINST_POINTS)
    entrants = []
    for number, (player, rank) in enumerate(zip(players, ranks, strict=True), 1):
        # A table of wins and losses counts each win as a point.
        points = _points(player) if pointed else player.totals.get(Holds.WINS)
        entrants.append(
            _with_record(Entrant(number, player.person), _recorded(player, rank, points))
        )
    shown = dict.fromkeys(tie for e in entrants if e.recorded for tie, _value in e.recorded.figures)
    return Tournament(
        details, Settings("places-only", None, tie_breaks=tuple(shown)), entrants=tuple(entrants)
    )


def _pairings(games: Sequence[Met], details: Details) -> Iterator[Pairing]:
    rounds = defaultdict(list)
    for game in games:
        rounds[game.round or 0].append(game)
    for round_, own in sorted(rounds.items()):
        given = Counter(game.table for game in own)
        free = (table for table in count(1) if table not in given)
        for game in own:
            if game.second is not None:
                table = game.table if game.table and given[game.table] == 1 else next(free)
                players, day = (game.first + 1, game.second + 1), game.day
                date = None if day == details.date else day
                yield Pairing(round_, table, *players, game.result, game.starter_known, date=date)


def _system(players: int, pairings: Sequence[Pairing], rounds: int) -> str:
    met, cycle = Counter(frozenset(game.players) for game in pairings), players - 1 + players % 2
    if players > 2 and 2 * len(met) == players * (players - 1):
        for system, cycles in (("round-robin", 1), ("double-round-robin", 2)):
            if set(met.values()) == {cycles} and rounds == cycles * cycle:
                return system
    return "swiss"


def _byes(
    games: Sequence[Met], scoring: Scoring, read_as: Mapping[ByeKind, ByeKind]
) -> Iterator[Bye]:
    for game in games:
        if rest := game.rest:
            kind = rest.kind if rest.spread else read_as.get(rest.kind, rest.kind)
            if rest.points is not None:
                full = rest.points >= scoring.win
                kind = (
                    ByeKind.PAIRING
                    if full
                    else ByeKind.REQUESTED
                    if rest.points
                    else ByeKind.ABSENCE
                )
            if kind is not ByeKind.ABSENCE:
                yield Bye(game.round or 0, game.first + 1, kind, rest.spread)


def _readings(plain: Tournament, games: Sequence[Met]) -> Iterator[Tournament]:
    """The ways in which clubs have scored games and byes, the usual one first."""
    usual = [
        plain.system.odd_bye,
        *({ByeKind.PAIRING, ByeKind.FREE_ROUND} - {plain.system.odd_bye}),
    ]
    # "Pauza" mostly earned nothing, but the totals may say that it was a bye like any other.
    loose = ((ByeKind.PAIRING,), (ByeKind.PAIRING, ByeKind.FREE_ROUND))
    for open_to_doubt, unlisted, kind, (win, draw) in product(
        loose, (False, True), (*usual, ByeKind.REQUESTED), _SCORINGS
    ):
        scoring = Scoring(win, draw, 0.0, win, draw)
        byes = tuple(_byes(games, scoring, dict.fromkeys(open_to_doubt, kind)))
        found = replace(plain, settings=replace(plain.settings, scoring=scoring), byes=byes)
        if unlisted:
            # The odd player's bye often has no line, or an empty cell.
            idle = ((r, found.unseated(r)) for r in range(1, found.paired + 1))
            more = (Bye(round_, own[0], kind) for round_, own in idle if len(own) == 1)
            found = replace(found, byes=(*byes, *more))
        yield found


def _computed(card: Sequence[Line], against: Sequence[int]) -> dict[Holds, set[float]]:
    """Each total, in the ways that tables count it. The first is ours."""
    games = [line for line in card if line.kind is Kind.PLAYED]
    opposed = [line for line in card if line.opponent]
    found: dict[Holds, set[float]] = {Holds.POINTS: {round(sum(line.points for line in card), 6)}}
    for holds, share in ((Holds.WINS, 1), (Holds.LOSSES, 0)):
        counts = [sum(line.share == share for line in own) for own in (card, games, opposed)]
        halves = sum(line.share == 0.5 for line in games) / 2
        found[holds] = {count + extra for count in counts for extra in (0, halves)}
    if games and all(line.score is not None for line in games):
        scored, given = sum(line.score or 0 for line in games), sum(line.spread for line in card)
        unplayed = given - sum(line.spread for line in games)
        found[Holds.SPREAD] = {given, given - unplayed, scored - sum(against)}
        found[Holds.SCORED], found[Holds.CONCEDED] = {scored, scored + unplayed}, {sum(against)}
    return found


def _mismatches(tournament: Tournament, players: Sequence[PlayerLine]) -> list[Mismatch]:
    all_cards, found = cards(tournament, tournament.paired), []
    for number, player in enumerate(players, 1):
        card = all_cards[number] if player.totals else []
        against = [all_cards[x.opponent][i].score or 0 for i, x in enumerate(card) if x.opponent]
        for holds, computed in _computed(card, against).items():
            if (given := player.totals.get(holds)) is not None and given not in computed:
                nearest = min(computed, key=lambda each: abs(each - given))
                found.append(Mismatch(player.line, player.person.name, holds, given, nearest))
    return found


def _with_places(tournament: Tournament, players: Sequence[PlayerLine]) -> Tournament:
    """The file's places stand, whatever tie-breaks gave them."""
    computed = {row.number: row for row in Standings(tournament).rows}
    scored = any(game.result and game.result.first is not None for game in tournament.pairings)
    if any(player.place for player in players):
        ranks = _given_ranks(players)
    elif not scored and all(_spread(player) is not None for player in players):
        keys = [(-computed[n].points, -(_spread(p) or 0)) for n, p in enumerate(players, 1)]
        ranks = [sorted(keys).index(key) + 1 for key in keys]
    else:
        return tournament
    entrants = (
        _with_record(entrant, _recorded(player, rank, computed[entrant.number].points))
        for entrant, player, rank in zip(tournament.entrants, players, ranks, strict=True)
    )
    placed = replace(tournament, entrants=tuple(entrants))
    if any(row.ranked and row.rank != computed[row.number].rank for row in Standings(placed).rows):
        remark(Note.PLACES_KEPT)
    return placed


def with_games(
    details: Details, players: Sequence[PlayerLine], games: Sequence[Met]
) -> tuple[Tournament, list[Mismatch]]:
    """The games have their rounds. It is scored in the way that best fits the file's totals."""
    pairings = sorted(_pairings(games, details), key=lambda game: (game.round, game.table))
    if not any(game.result for game in pairings):
        raise Refusal(Code.NO_RESULTS)
    rounds = max(game.round or 0 for game in games)
    system = _system(len(players), pairings, rounds)
    # As in the files of other programs, where scores are known the spread breaks ties.
    scored = any(game.result and game.result.first is not None for game in pairings)
    order = SCRABBLE_ORDER if scored and system == "swiss" else None
    plain = Tournament(
        details,
        Settings(system, rounds, first_round=FirstRound.RATING, tie_breaks=order),
        entrants=tuple(Entrant(number, each.person) for number, each in enumerate(players, 1)),
        pairings=tuple(pairings),
        paired=rounds,
    )
    tried = []
    for reading in _readings(plain, games):
        tried.append((reading, wrong := _mismatches(reading, players)))
        if not wrong:
            break
    best, wrong = min(tried, key=lambda each: len(each[1]))
    if (scoring := best.settings.scoring).win != 1:
        remark(Note.SCORING_FOUND, win=f"{scoring.win:g}", draw=f"{scoring.draw:g}")
    return _with_places(best, players), wrong
