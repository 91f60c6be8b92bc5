"""Incidents and their effects, and the referee's closing remarks."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from referee.actions import ActionKind, Scope
from referee.archive import day_rows, incident_rows
from referee.desk import games
from referee.desk.desk import Action, Desk
from referee.fields import Field, tidy
from referee.game.events import ClockSet
from referee.game.notation import write_clock
from referee.refusal import Code, Refusal
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.tournament import EventId, Tournament

LONGEST_REMARKS = 4000


class ClockChange(NamedTuple):
    """What an incident did to a player's time. A `real` chess clock is for the referee to set.

    `seconds` is what the clock should show, if its game has not begun.
    """

    name: str
    minutes: int
    real: bool
    seconds: int | None


def _checked(group: Tournament, new: Incident) -> Incident:
    kind, game = new.kind, group.by_game.get(new.game_id or 0)
    group.check_has_rounds()
    if not (game or new.player or kind.needs_player or kind is IncidentKind.REMARK):
        raise Refusal(Code.TABLE_OR_PLAYER_NEEDED)
    if kind is IncidentKind.DEDUCTION and not group.ranks_by_points:
        raise Refusal(Code.NO_POINTS_TO_DEDUCT)
    new = replace(
        new,
        reason=tidy(new.reason),
        minutes=new.minutes if kind is IncidentKind.LATENESS else 0,
        points=new.points if kind is IncidentKind.DEDUCTION else 0.0,
        decision=tidy(new.decision) if kind is IncidentKind.PROTEST else "",
        round=game.round if game else group.current,
    )
    group.check_incident(new)
    return new


def _log(action: Action, group: Tournament, incident: Incident) -> None:
    game = group.by_game.get(incident.game_id or 0)
    action.scope = Scope(group.id, incident.round or None, incident.game_id)
    action.details = {"incident": [incident.kind, incident.minutes, incident.points]}
    action.details["name"] = group.name_of(incident.player) if incident.player else ""
    action.details |= {"round": game.round, "table": game.table} if game else {}


def _shift_clock(desk: Desk, group: Tournament, late: Incident, by: int) -> ClockChange | None:
    """By so many minutes, as a correction: it reaches every kind of clock, and climbs no ladder."""
    if not (late.minutes and late.game_id and late.player):
        return None
    if not (table := desk.table(late.game_id)).on_the_clock:
        return None
    seat, name = table.players.index(late.player) + 1, group.name_of(late.player)
    left = desk.clocks.seconds(table, seat)
    if left + by * 60 <= 0:
        raise Refusal(Code.TOO_LITTLE_TIME, name=name, time=write_clock(left))
    # The referee may have given the minutes back by hand already.
    seconds = min(left + by * 60, max(left, table.game.rules.minutes * 60))
    if seconds == left:
        return None
    games.record(desk, table.game_id, ClockSet(seat, clock=seconds))
    begun = not all(isinstance(step, ClockSet) for step in table.steps)
    return ClockChange(name, by, not table.clock, None if begun else seconds)


def add(desk: Desk, tournament_id: int, incident: Incident) -> ClockChange | None:
    """Minutes off in a game that is over, or has no time limit, are only noted."""
    with desk.act(ActionKind.INCIDENT, Scope(tournament_id)) as action:
        group = desk.tournament(tournament_id)
        incident = _checked(group, replace(incident, time=desk.time.now()))
        _log(action, group, incident)
        change = _shift_clock(desk, group, incident, -incident.minutes)
        incident_rows.add(action.session, tournament_id, [incident])
        return change


def _find(group: Tournament, incident_id: int) -> Incident:
    for incident in group.incidents:
        if incident.id == incident_id:
            return incident
    raise Refusal(Code.STALE)


def decide(desk: Desk, tournament_id: int, incident_id: int, decision: str) -> None:
    """An empty decision opens the protest again."""
    with desk.act(ActionKind.DECIDE_PROTEST, Scope(tournament_id)) as action:
        group = desk.tournament(tournament_id)
        if (protest := _find(group, incident_id)).kind is not IncidentKind.PROTEST:
            raise Refusal(Code.NOT_A_PROTEST)
        _log(action, group, protest)
        (decided := replace(protest, decision=tidy(decision))).check()
        incident_rows.decide(action.session, incident_id, decided.decision)


def remove(desk: Desk, tournament_id: int, incident_id: int) -> ClockChange | None:
    """Deducted points come back, and so do minutes while their game goes on."""
    with desk.act(ActionKind.REMOVE_INCIDENT, Scope(tournament_id)) as action:
        group = desk.tournament(tournament_id)
        _log(action, group, incident := _find(group, incident_id))
        change = _shift_clock(desk, group, incident, incident.minutes)
        incident_rows.remove(action.session, incident_id)
        return change


def carry(action: Action, old: Tournament, to_id: int, numbers: Mapping[int, int]) -> None:
    """For players with no games who are entered anew. `numbers` has the new ones by the old."""
    own = (each for each in old.incidents if each.player in numbers)
    carried = [replace(each, player=numbers[each.player or 0]) for each in own]
    incident_rows.add(action.session, to_id, carried)


def closing_remarks(desk: Desk, event_id: EventId) -> str:
    """One paragraph to a line."""
    return desk.cached(day_rows.closing_remarks, event_id, until=lambda c: c.touches("closing"))


def checked_remarks(text: str) -> str:
    remarks = "\n".join(filter(None, map(tidy, text.splitlines())))
    if len(remarks) > LONGEST_REMARKS:
        raise Refusal(Code.TEXT_TOO_LONG, field=Field.REMARKS, longest=LONGEST_REMARKS)
    return remarks


def put_closing_remarks(desk: Desk, tournament_id: int, text: str) -> None:
    """For its whole event, even once that is finished: the report is written last."""
    with desk.act(ActionKind.SET_REMARKS, Scope(tournament_id)) as action:
        event_id = desk.tournament(tournament_id).event_id
        day_rows.put_closing_remarks(action.session, event_id, checked_remarks(text))
