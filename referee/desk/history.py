"""The log, with undo and redo. Both add to the log, and both survive a restart.

A step is taken back row by row, and only from the state in which it left its games and its
tournament. What that cannot see is checked here, as the direct way would check it.
"""

from referee.actions import ActionKind, Entry, Policy, Scope
from referee.archive import changes, log_rows
from referee.desk import results, table_actions
from referee.desk.desk import Action, Desk
from referee.refusal import ARCHIVE_TROUBLES, Code, Refusal
from referee.tournament.event import Event
from referee.tournament.tournament import EventId, Tournament


def log(desk: Desk, tournament_id: int, *, after: int = 0) -> list[Entry]:
    """Of its whole event: the newest first, back to the entry with the id `after`."""
    return desk.read(log_rows.entries, desk.event_id(tournament_id), after)


def _next_steps(
    desk: Desk, event_id: EventId, only: int | None
) -> tuple[Entry | None, Entry | None]:
    others = tuple(each for each in desk.event(event_id).by_id if each != only) if only else ()
    return desk.cached(log_rows.next_steps, event_id, others, until=lambda c: not c.from_phone)


def next_undo(desk: Desk, tournament_id: int, *, own: bool = False) -> Entry | None:
    """The last thing that was done in its event, at whatever table, but not by a phone.

    With `own`, the steps of the event's other groups are passed over.
    """
    entry = _next_steps(desk, desk.event_id(tournament_id), tournament_id if own else None)[0]
    return entry if entry and entry.reversible else None


def next_redo(desk: Desk, tournament_id: int, *, own: bool = False) -> Entry | None:
    entry = _next_steps(desk, desk.event_id(tournament_id), tournament_id if own else None)[1]
    return entry if entry and entry.reversible else None


def is_locked_in(desk: Desk, entry: Entry) -> bool:
    """Whether the step can be neither undone nor redone until its tournament is reopened."""
    group = (
        desk.event(entry.event_id).by_id.get(entry.scope.tournament_id or 0)
        if entry.event_id
        else None
    )
    passes = entry.kind.policy & (Policy.WHILE_LOCKED | Policy.REPLACES)
    return bool(group and group.locked and not passes and entry.kind is not ActionKind.REVERT)


def undo(desk: Desk, entry_id: int) -> None:
    """Undoing any step but the last is a step of its own, which the next undo takes back."""
    _step(desk, entry_id, ActionKind.UNDO)


def redo(desk: Desk, entry_id: int) -> None:
    _step(desk, entry_id, ActionKind.REDO)


def _step(desk: Desk, entry_id: int, kind: ActionKind) -> None:
    undoing, naming = kind is ActionKind.UNDO, {}
    try:
        with desk.act(kind, Scope()) as action:
            entry = log_rows.entry(action.session, entry_id)
            if not (entry and entry.event_id):
                raise Refusal(Code.NOTHING_TO_UNDO)
            before = desk.event(entry.event_id)
            naming = {"step": entry, "undoing": undoing, "within": before}
            if not entry.reversible:
                raise Refusal(Code.STEP_IS_FINAL)
            # What was undone out of turn comes back when that undoing is taken back.
            if not undoing and (reverter := log_rows.reverter(action.session, entry)):
                entry, undoing = reverter, True
            if undoing:
                own = (
                    entry.scope.tournament_id if entry.scope.tournament_id in before.by_id else None
                )
                last = any(entry == _next_steps(desk, before.id, only)[0] for only in (None, own))
                action.kind = ActionKind.UNDO if last else ActionKind.REVERT
            if not log_rows.turn_over(action.session, entry.id, undone=undoing):
                raise Refusal(Code.STALE)
            action.scope, action.target, action.event_id = entry.scope, entry, before.id
            action.details = {"kind": entry.kind, "details": entry.details}
            _apply(desk, action, entry, before, undoing=undoing)
    except Refusal as refusal:
        if refusal.code not in ARCHIVE_TROUBLES:
            refusal.details |= naming
        blocker = refusal.details.get("blocker")
        if isinstance(blocker, Entry) and blocker.event_id:
            refusal.details["blocker_within"] = desk.event(blocker.event_id)
        raise


def _apply(desk: Desk, action: Action, entry: Entry, before: Event, *, undoing: bool) -> None:
    session = action.session
    if entry.scope.game_id in before.by_game:
        table_actions.check_free(desk, entry.kind, desk.table(entry.scope.game_id), parked=False)
    forward = log_rows.row_changes(session, entry.id)
    if stuck := changes.apply(session, changes.reverse(forward) if undoing else forward):
        raise Refusal(Code.UNDO_BLOCKED, blocker=log_rows.blocker(session, entry, stuck))
    after = desk.event(before.id)
    for game_id in before.by_game.keys() - after.by_game.keys():
        # A result that is handed in changes no row of its game, but would go with it.
        if handed_in := log_rows.last_of_game(session, game_id, ActionKind.HAND_IN):
            raise Refusal(Code.UNDO_BLOCKED, blocker=handed_in)
    for game_id in desk.clocks.flags.keys() & after.by_game.keys():
        # The flag would go with the table's clocks.
        if not (table := desk.table(game_id)).clock and not entry.details.get("despite_flag"):
            table_actions.check_no_flag(desk, table)
    for group in after.groups:
        if before.by_id.get(group.id, group) != group:
            _check_results(desk, action, entry, before.by_id[group.id], group)


def _check_results(
    desk: Desk, action: Action, entry: Entry, before: Tournament, after: Tournament
) -> None:
    pairing = log_rows.last_pairing(action.session, before.id, after.paired)
    # Going back to the results from which the round was paired overturns nothing.
    as_paired = (pairing or entry).details.get("paired_from") == after.digest_before(after.paired)
    if after.paired > before.paired and not after.system.all_at_once:
        before.check_results_in()
        action.overturned = after.system.follows_results and after.paired > 1 and not as_paired
    for new in after.pairings:
        old = before.by_game.get(new.game_id)
        if not old or old == new or old.players != new.players:
            continue
        if old.result and not new.result and after.leans_on(new):
            raise Refusal(Code.UNDO_BLOCKED, blocker=pairing)
        if not entry.details.get("despite_flag") and not new.provisional:
            results.check_flag(desk, new.game_id, new.result)
        action.overturned |= not as_paired and after.overturned_by(old, new.result)
