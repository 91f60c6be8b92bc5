"""Entering results from a file."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.consent import with_consent
from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.base.files import TABLES, file_to_open
from referee.desk import results
from referee.exchange.results import read_results
from referee.refusal import Code
from reports.language import _
from reports.language.registering import unusual_scores


def enter_from_file(parent: QWidget, context: Context, say: Callable[[str], object]) -> None:
    if not (path := file_to_open(parent, _("Results"), TABLES)):
        return
    with context.messages.attempt(say):
        lines = read_results(path)

        def store(agreed: Collection[Code]) -> None:
            results.enter_lines(context.desk, context.view.tournament.id, path, lines, agreed)
            say("")
            context.messages.told.emit(_("Results entered: {count}.").format(count=len(lines)))

        enter = partial(with_consent, parent, context, store)
        if odd := unusual_scores(lines):
            text = "\n".join(odd[:8])
            Question(parent, context, _("An unusual score"), text, (_("It is right"), enter))
        else:
            enter()
