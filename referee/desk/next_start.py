"""The timetable as it stands now. A start that has passed, or whose round has begun, is gone."""

import datetime

from referee.actions import ActionKind
from referee.archive import log_rows
from referee.desk import rounds, timetable
from referee.desk.desk import Desk
from referee.desk.timetable import Timetable
from referee.game.result import Outcome
from referee.tournament.tournament import EventId, Tournament


def in_force(desk: Desk, event_id: EventId) -> Timetable:
    """A locked event announces nothing, since its timetable can no longer be cleared."""
    stored = timetable.get(desk, event_id)
    groups = [group for group in desk.event(event_id).groups if not group.locked]
    if not groups:
        return Timetable()
    if stored.starts and stored.starts > desk.time.now():
        kind = ActionKind.SET_TIMETABLE
        step = desk.cached(
            log_rows.last_in_force, event_id, kind, until=lambda change: change.touches("timetable")
        )
        if not (step and any(_began_after(desk, group, step.time) for group in groups)):
            return stored
    return Timetable(None, stored.announcement)


def coming_round(desk: Desk, group: Tournament) -> int | None:
    """The group's first round that has not begun, if it has one left."""
    if group.locked or (group.paired and group.finished):
        return None
    current = group.current
    begun = rounds.started(desk, group) or current in _played(group) or _clocks_start(desk, group)
    if not begun and any(game.round == current for game in group.open_games):
        return current
    return current + 1 if current < group.rounds or not group.paired else None


def _played(group: Tournament) -> set[int]:
    """The rounds that a result shows to have begun. A league's games have days of their own."""
    games = () if group.system.all_at_once else group.pairings
    return {game.round for game in games if game.result and game.result.outcome is Outcome.PLAYED}


def _clocks_start(desk: Desk, group: Tournament) -> datetime.datetime | None:
    return desk.clocks.first_start(game.game_id for game in group.tables(group.current))


def _began_after(desk: Desk, group: Tournament, time: datetime.datetime) -> bool:
    """A round that nobody started counts from its first clock, or else from its pairing."""
    played, clocks = _played(group), _clocks_start(desk, group)
    for number, round_ in group.schedule.items():
        signs = (round_.started, clocks if number == group.current else None)
        began = min(filter(None, signs), default=round_.published if number in played else None)
        if began and began > time:
            return True
    return False
