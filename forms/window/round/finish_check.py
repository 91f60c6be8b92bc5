"""Finishing the tournament in view, after a look at what seems wrong in it."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.incidents.check_dialog import CheckDialog
from referee.desk import final_check, tournaments
from reports.language import _


def offer_finish(parent: QWidget, context: Context) -> None:
    view, group = context.view, context.view.tournament

    def finish() -> None:
        tournaments.lock(context.desk, group.id)
        whole = view.whole_event.finished and group.stage > 1
        context.navigation.standings.emit("final-order" if whole else "")

    name = view.whole_event.label(group)
    title = _("Finish {name}?").format(name=name) if name else _("Finish the tournament?")
    with context.messages.attempt():
        if final_check.findings(context.desk, group.id):
            CheckDialog(parent, context, [group], title, finish).open()
        else:
            text = _("It is then locked against changes, until you reopen it.")
            Question(parent, context, title, text, (_("Finish"), finish))
