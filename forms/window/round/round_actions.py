"""The questions behind the round's buttons and its menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from referee.desk import rounds, tournaments
from reports.language import _

Offer = Callable[[QWidget, Context], object]


def offer_start(parent: QWidget, context: Context) -> Question:
    start = partial(rounds.start_hall, context.desk, context.view.tournament.id)
    text = _("Where the tables have real chess clocks, only the round's time runs here.")
    if context.phones.serving(context.view.event_id):
        text += " " + _("Tables with phones start their own clocks.")
    return Question(
        parent,
        context,
        _("Start round"),
        text,
        (_("Also start every table's clocks"), partial(start, clocks=True)),
        (_("Start the round's time"), partial(start, clocks=False)),
    )


def offer_unpairing(parent: QWidget, context: Context) -> None:
    seen = context.view.tournament
    title = _("Unpair round {round}?").format(round=seen.paired)
    if seen.system.all_at_once:
        title = _("Take back the fixture list?")
    text = _("Its tables go, with their results, moves and rulings. Undo brings them back.")
    unpair = partial(rounds.unpair, context.desk, seen.id, seen.paired)
    Question(parent, context, title, text, (_("Unpair"), unpair))


def offer_finish(parent: QWidget, context: Context) -> None:
    view = context.view

    def finish() -> None:
        tournaments.lock(context.desk, view.tournament.id)
        whole = view.whole_event.finished and view.tournament.stage > 1
        context.navigation.standings.emit("final-order" if whole else "")

    text = _("It is then locked against changes, until you reopen it.")
    group = view.whole_event.label(view.tournament)
    title = _("Finish {name}?").format(name=group) if group else _("Finish the tournament?")
    Question(parent, context, title, text, (_("Finish"), finish))


def offer_rescoring(parent: QWidget, context: Context) -> None:
    from forms.window.settings.rescore import RescoreDialog

    if not RescoreDialog.offer(parent, context):
        context.messages.told.emit(_("No recorded game was scored with other values."))
