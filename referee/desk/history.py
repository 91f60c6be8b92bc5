"""The log, with undo and redo. Both add to the log, and both survive a restart.

A step is taken back row by row, and only from the state in which it left its games and its
tournament. What that cannot see is checked here, as the direct way would check it.
"""

from referee.actions import ActionKind, Entry, Scope
from referee.archive import changes, log_rows
from referee.desk import results, table_actions
from referee.desk.desk import Action, Desk
from referee.refusal import ARCHIVE_TROUBLES, Code, Refusal
from referee.tournament.tournament import Tournament


def log(desk: Desk, tournament_id: int, *, after: int = 0) -> list[Entry]:
    """The newest first, back to the entry with the id `after`."""
    return desk.read(log_rows.entries, tournament_id, after)


def _next_steps(desk: Desk, tournament_id: int) -> tuple[Entry | None, Entry | None]:
    return desk.cached(log_rows.next_steps, tournament_id, until=lambda c: not c.from_phone)


def next_undo(desk: Desk, tournament_id: int) -> Entry | None:
    """The last thing that was done in the tournament, at whatever table, but not by a phone."""
    entry = _next_steps(desk, tournament_id)[0]
    return entry if entry and entry.reversible else None


def next_redo(desk: Desk, tournament_id: int) -> Entry | None:
    entry = _next_steps(desk, tournament_id)[1]
    return entry if entry and entry.reversible else None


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
            if not (entry and entry.scope.tournament_id):
                raise Refusal(Code.NOTHING_TO_UNDO)
            before = desk.tournament(entry.scope.tournament_id)
            naming = {"step": entry, "undoing": undoing, "within": before}
            if not entry.reversible:
                raise Refusal(Code.STEP_IS_FINAL)
            # What was undone out of turn comes back when that undoing is taken back.
            if not undoing and (reverter := log_rows.reverter(action.session, entry)):
                entry, undoing = reverter, True
            if undoing:
                last = entry == next_undo(desk, before.id)
                action.kind = ActionKind.UNDO if last else ActionKind.REVERT
            if not log_rows.turn_over(action.session, entry.id, undone=undoing):
                raise Refusal(Code.STALE)
            action.scope, action.target = entry.scope, entry
            action.details = {"kind": entry.kind, "details": entry.details}
            _apply(desk, action, entry, before, undoing=undoing)
    except Refusal as refusal:
        if refusal.code not in ARCHIVE_TROUBLES:
            refusal.details |= naming
        blocker = refusal.details.get("blocker")
        if isinstance(blocker, Entry) and (event := blocker.scope.tournament_id):
            refusal.details["blocker_within"] = desk.tournament(event)
        raise


def _apply(desk: Desk, action: Action, entry: Entry, before: Tournament, *, undoing: bool) -> None:
    session = action.session
    if entry.scope.game_id in before.by_game:
        table_actions.check_free(desk, entry.kind, desk.table(entry.scope.game_id), parked=False)
    forward = log_rows.row_changes(session, entry.id)
    if stuck := changes.apply(session, changes.reverse(forward) if undoing else forward):
        raise Refusal(Code.UNDO_BLOCKED, blocker=log_rows.blocker(session, entry, stuck))
    after = desk.tournament(before.id)
    for game_id in before.by_game.keys() - after.by_game.keys():
        # A result that is handed in changes no row of its game, but would go with it.
        if handed_in := log_rows.last_of_game(session, game_id, ActionKind.HAND_IN):
            raise Refusal(Code.UNDO_BLOCKED, blocker=handed_in)
    for game_id in desk.clocks.flags.keys() & after.by_game.keys():
        # The flag would go with the table's clocks.
        if not (table := desk.table(game_id)).clock and not entry.details.get("despite_flag"):
            table_actions.check_no_flag(desk, table)
    pairing = log_rows.last_pairing(session, before.id, after.paired)
    # Going back to the results from which the round was paired overturns nothing.
    as_paired = (pairing or entry).details.get("paired_from") == after.digest_before(after.paired)
    if after.paired > before.paired:
        before.check_results_in()
        action.overturned = after.system.follows_results and after.paired > 1 and not as_paired
    for new in after.pairings:
        old = before.by_game.get(new.game_id)
        if not old or old == new or old.players != new.players:
            continue
        if old.result and not new.result and new.round < after.paired:
            raise Refusal(Code.UNDO_BLOCKED, blocker=pairing)
        if not entry.details.get("despite_flag") and not new.provisional:
            results.check_flag(desk, new.game_id, new.result)
        action.overturned |= not as_paired and after.overturned_by(old, new.result)
