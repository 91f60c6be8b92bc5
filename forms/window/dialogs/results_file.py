"""Entering results from a file."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from forms.registering import unusual_scores
from forms.window.context import Context
from forms.window.dialogs.dialog import Question
from forms.window.dialogs.files import TABLES, file_to_open
from referee.desk import results
from referee.exchange.results import read_results
from reports.language import _


def enter_from_file(parent: QWidget, context: Context, say: Callable[[str], object]) -> None:
    if not (path := file_to_open(parent, _("Results"), TABLES)):
        return
    with context.attempt(say):
        lines = read_results(path)

        def enter() -> None:
            overturns = results.enter_lines(context.desk, context.tournament.id, path, lines)
            say("")
            context.told.emit(_("Results entered: {count}.").format(count=len(lines)))
            if overturns:
                context.overturned.emit()

        if odd := unusual_scores(lines):
            text = "\n".join(odd[:8])
            Question(parent, context, _("An unusual score"), text, (_("It is right"), enter))
        else:
            enter()
