"""Entering and correcting results."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from referee.actions import ActionKind, Scope
from referee.archive import game_rows, round_rows
from referee.desk import fixtures, table_actions
from referee.desk.desk import Desk
from referee.fields import read_day
from referee.game.result import Result
from referee.refusal import Code, NeedsConsent, Refusal, at
from referee.tournament.table_game import TableGame

if TYPE_CHECKING:
    from referee.exchange.results import ResultLine


def check_usual(table: TableGame, result: Result, agreed: Collection[Code]) -> None:
    if result.unusual and result != table.confirmed and Code.UNUSUAL_SCORE not in agreed:
        scores = {"first": result.first, "second": result.second}
        raise NeedsConsent(Code.UNUSUAL_SCORE, table=table.number, **scores)


def _check_ruled(desk: Desk, tournament_id: int, games: Collection[int]) -> None:
    """A parked challenge may yet change its game's result."""
    for game_id in desk.read(game_rows.parked, desk.event_id(tournament_id)):
        if game_id in games:
            raise NeedsConsent(Code.CHALLENGE_WAITING, table=desk.table(game_id).number)


def check_flag(desk: Desk, game_id: int, result: Result | None) -> None:
    seat = desk.clocks.fallen(game_id)
    if seat and result and result.outcome.over_the_board and result.outcome.loser != seat:
        table_actions.check_no_flag(desk, desk.table(game_id))


def store(
    desk: Desk,
    tournament_id: int,
    results: Mapping[int, Result | None],
    *,
    provisional: bool = False,
    agreed: Collection[Code] = (),
) -> None:
    """Every result goes through here, by game. None takes one away.

    The change is announced as `overturned` if a later round was paired from an old one.
    """
    with desk.act(ActionKind.RESULTS, Scope(tournament_id)) as action:
        tournament = desk.tournament(tournament_id)
        for game_id, result in results.items():
            pairing = tournament.by_game[game_id]
            if result and tournament.rules.players > 2:
                raise Refusal(Code.OTHER_SEATS)
            if result is None and pairing.result and tournament.leans_on(pairing):
                raise Refusal(Code.PAIRED_SINCE, round=tournament.paired)
            if Code.FLAG_DOWN not in agreed:
                check_flag(desk, game_id, result)
            action.overturned |= tournament.overturned_by(pairing, result)
            if result and (old := pairing.confirmed) and result.corrects(old):
                action.corrected.append([pairing.round, pairing.players, old.listed, result.listed])
            was, is_played = (r and r.outcome.over_the_board for r in (pairing.result, result))
            if is_played and not was and tournament.system.all_at_once:
                # A league's game was played on its day, or else no later than today.
                day, today = tournament.day_of(pairing), desk.time.today()
                if day is None or day > today:
                    round_rows.reschedule(action.session, replace(pairing, date=today))
        round_rows.put_results(action.session, results, provisional=provisional)


def enter(
    desk: Desk,
    game_id: int,
    result: Result,
    agreed: Collection[Code] = (),
    *,
    provisional: bool = False,
) -> None:
    """A doubtful result needs the referee's consent, and comes again with that code `agreed`.

    The next round can be paired on a `provisional` one, while its game and its clocks go on.
    """
    kind = ActionKind.PROVISIONAL_RESULT if provisional else ActionKind.RESULT
    with table_actions.act(desk, kind, game_id) as (action, table):
        check_usual(table, result, agreed)
        if not (provisional or table.confirmed or Code.CHALLENGE_WAITING in agreed):
            _check_ruled(desk, table.tournament_id, [game_id])
        action.details |= {"result": result.listed, "despite_flag": Code.FLAG_DOWN in agreed}
        if table.confirmed and not provisional:
            action.kind, action.details["was"] = ActionKind.CORRECT_RESULT, table.confirmed.listed
        store(desk, table.tournament_id, {game_id: result}, provisional=provisional, agreed=agreed)


def enter_provisional(desk: Desk, tournament_id: int, results: Mapping[int, Result]) -> None:
    """For several open games, in one step. Each is doubted only when it is settled."""
    kind = ActionKind.PROVISIONAL_RESULTS
    with desk.act(kind, Scope(tournament_id), count=len(results)):
        if not results.keys() <= {
            game.game_id for game in desk.tournament(tournament_id).open_games
        }:
            raise Refusal(Code.STALE)
        store(desk, tournament_id, results, provisional=True)


def enter_lines(
    desk: Desk,
    tournament_id: int,
    path: Path,
    lines: Sequence["ResultLine"],
    agreed: Collection[Code] = (),
) -> int:
    """All of a file's results or none. Returns how many games they are for."""
    # Not at the top: the window starts sooner without the readers.
    from referee.exchange.result_games import games_of

    with desk.act(ActionKind.RESULTS, Scope(tournament_id), name=path.name) as action:
        tournament, results, dated = desk.tournament(tournament_id), {}, []
        with at(file=path):
            entered = games_of(tournament, lines)
        action.scope = Scope(tournament_id, min(each.game.round for each in entered))
        action.details |= {"count": len(entered), "despite_flag": Code.FLAG_DOWN in agreed}
        for line, game, result in entered:
            results[game.game_id] = result
            if line.date and tournament.system.all_at_once:
                with at(file=path, line=line.line):
                    day, played = read_day(line.date), replace(game, result=result)
                    fixtures.check_likely(tournament, played, day, desk.time.today())
                dated.append(replace(game, date=day))
        if Code.CHALLENGE_WAITING not in agreed:
            unsettled = [each for each in results if not tournament.by_game[each].confirmed]
            _check_ruled(desk, tournament_id, unsettled)
        store(desk, tournament_id, results, agreed=agreed)
        for game in dated:
            round_rows.reschedule(action.session, game)
    return len(entered)
