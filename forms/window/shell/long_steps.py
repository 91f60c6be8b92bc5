"""Undoing and redoing, in the background where a step has very many rows."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from referee.actions import ActionKind, Entry
from referee.desk.desk import Desk
from reports.language.log_text import describe

MOST_AT_ONCE = 2_000


def turn_over(
    parent: QWidget,
    context: Context,
    operation: Callable[[Desk, int], None],
    entry: Entry,
    done: Callable[[], object] = lambda: None,
) -> None:
    kind, details = entry.kind, entry.details
    while kind == ActionKind.REVERT:
        kind, details = details["kind"], details["details"]
    if kind != ActionKind.MERGE_RULINGS or details["count"] <= MOST_AT_ONCE:
        operation(context.desk, entry.id)
        done()
        return
    # Not at the top: a start does not need it.
    from forms.window.base.background import Background

    title = describe(entry, context.view.whole_event)
    # Opened at once, so that a second Ctrl+Z cannot ask for the same step.
    Background.at_desk(parent, context, title, lambda _none: done(), operation, entry.id).open()
