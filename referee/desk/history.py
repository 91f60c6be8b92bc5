"""The log, with undo and redo. Both add to the log, and both survive a restart."""

from referee.actions import ActionKind, Entry, Scope
from referee.archive import changes, log_rows
from referee.desk.desk import Desk
from referee.refusal import Code, Refusal


def log(desk: Desk, tournament_id: int) -> list[Entry]:
    """The newest first."""
    return desk.read(log_rows.entries, tournament_id)


def next_undo(desk: Desk, tournament_id: int) -> Entry | None:
    """The last thing that was done in the tournament, at whatever table."""
    entry = desk.cached(log_rows.last_in_force, tournament_id)
    return entry if entry and entry.reversible else None


def next_redo(desk: Desk, tournament_id: int) -> Entry | None:
    entry = desk.cached(log_rows.last_undone, tournament_id)
    return entry if entry and entry.reversible else None


def undo(desk: Desk, entry_id: int) -> None:
    _step(desk, entry_id, ActionKind.UNDO)


def redo(desk: Desk, entry_id: int) -> None:
    _step(desk, entry_id, ActionKind.REDO)


def _step(desk: Desk, entry_id: int, kind: ActionKind) -> None:
    with desk.act(kind, Scope()) as action:
        session, undoing = action.session, kind is ActionKind.UNDO
        entry = log_rows.entry(session, entry_id)
        if (
            not (entry and entry.reversible and entry.scope.tournament_id)
            or entry.undone == undoing
        ):
            raise Refusal(Code.NOTHING_TO_UNDO)
        before = desk.tournament(entry.scope.tournament_id)
        forward = log_rows.row_changes(session, entry_id)
        changes.apply(session, changes.reverse(forward) if undoing else forward)
        after = desk.tournament(before.id)
        settled = {p.game_id for p in before.pairings if p.result or p.round == before.paired}
        if any(p.round < after.paired and p.game_id in settled for p in after.open_games):
            raise Refusal(Code.UNDO_BLOCKED)
        log_rows.mark(session, entry_id, undone=undoing)
        action.scope, action.target = entry.scope, entry
        action.details = {"kind": entry.kind, "details": entry.details}
