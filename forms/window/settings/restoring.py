"""The question before a restore."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.widgets import shortened
from referee.desk import recovery
from reports.language import _, moment
from reports.language.terms import holding_text


def _about(path: Path) -> str:
    time, holds = recovery.describe(path)
    lines = [moment(time) if time else shortened(path.name, 50)]
    if holds:
        lines.append(_("The backup holds: {event}.").format(event=holding_text(*holds)))
    return "\n".join(lines)


def ask_to_restore(parent: QWidget, context: Context, path: Path) -> None:
    if path.resolve() == context.desk.path.resolve():
        context.messages.told.emit(_("That is the archive which is open now."))
        return
    text = _(
        "It takes the place of the whole archive, so any tournament or result that it lacks is "
        "taken out. The present file is kept among the backups."
    )
    parts = [_about(path), text]
    if context.desk.clocks.not_stopped:
        parts.append(_("Clocks are running, and their times will be lost."))
    restore = _("Restore"), partial(context.navigation.restore.emit, path)
    Question(
        parent, context, _("Restore this backup?"), "\n\n".join(parts), restore
    ).make_cautious()
