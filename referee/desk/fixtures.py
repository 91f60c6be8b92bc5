"""The days of rounds, and of a league's games."""

import datetime
from dataclasses import replace

from referee.actions import ActionKind, Scope
from referee.archive import round_rows
from referee.desk import table_actions
from referee.desk.desk import Desk
from referee.fields import Field, in_range
from referee.refusal import Code, Refusal
from referee.tournament.tournament import HIGHEST_TABLE, Pairing, Tournament

_MONTH, _YEAR = 31, 366


def set_round_date(desk: Desk, tournament_id: int, round_: int, date: datetime.date | None) -> None:
    with desk.act(ActionKind.EDIT_TOURNAMENT, Scope(tournament_id, round_)) as action:
        desk.tournament(tournament_id).check_has_rounds()
        desk.tournament(tournament_id).check_paired(round_)
        round_rows.put_round(action.session, tournament_id, round_, date=date)


def check_likely(
    league: Tournament, game: Pairing, date: datetime.date, today: datetime.date
) -> None:
    """Ratings follow the dates, so a slip in the year must not pass."""
    if game.result and date > today:
        raise Refusal(Code.PLAYED_IN_FUTURE)
    if date == league.day_of(game):
        return
    rounds = [each.date for each in league.schedule.values()]
    known = [day for day in (today, league.details.date, *rounds) if day]
    # A game may have been played a little ahead of the league's first day.
    if (min(known) - date).days > (_MONTH if game.result else 0):
        raise Refusal(Code.BEFORE_THE_EVENT)
    if (date - max(known)).days > _YEAR:
        raise Refusal(Code.TOO_FAR_AHEAD)


def reschedule(
    desk: Desk, game_id: int, date: datetime.date | None, new_table: int | None = None
) -> None:
    """A league's game gets a day of its own. With no `date`, it is postponed until it has one."""
    with table_actions.act(desk, ActionKind.RESCHEDULE, game_id) as (action, table):
        event = desk.event(table.event_id)
        league, game = event.by_game[game_id]
        if not league.system.all_at_once:
            raise Refusal(Code.NOT_A_LEAGUE)
        if game.result and not date:
            raise Refusal(Code.ALREADY_PLAYED)
        if date:
            check_likely(league, game, date, desk.time.today())
        if (number := new_table or game.table) != game.table:
            in_range(number, Field.TABLE, 1, HIGHEST_TABLE)
            taken = event.closed_to(league) | {each.table for each in league.tables(game.round)}
            if number in taken:
                raise Refusal(Code.TABLE_OCCUPIED, table=number)
        planned = league.schedule[game.round].date
        put_off = not game.result and (date is None or bool(planned and date > planned))
        action.details |= {"date": date and date.isoformat(), "table": number}
        round_rows.reschedule(
            action.session, replace(game, date=date, postponed=put_off, table=number)
        )
