"""The questions behind the round's buttons and its menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from referee.desk import final_check, rounds, tournaments
from reports.language import _

Offer = Callable[[QWidget, Context], object]


def offer_start(parent: QWidget, context: Context) -> Question:
    start = partial(rounds.start_hall, context.desk, context.view.tournament.id)
    text = _("Where the tables have real chess clocks, only the round's time runs here.")
    if context.view.tournament.provisional_games:
        text += " " + _("A table waits if one of its players has an earlier game to finish.")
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
    from forms.window.incidents.check_dialog import CheckDialog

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


def offer_timetable(parent: QWidget, context: Context) -> None:
    from forms.window.round.timetable import TimetableDialog

    TimetableDialog(parent, context).open()


def note_incident(parent: QWidget, context: Context, game_id: int | None) -> None:
    from forms.window.incidents.dialog import IncidentDialog

    IncidentDialog(parent, context, game_id).open()


def print_out(
    parent: QWidget, context: Context, name: str, round_: int, table: int | None = None
) -> None:
    from forms.window.reports.printing import print_report

    print_report(parent, context, name, round_, table)


def offer_rescoring(parent: QWidget, context: Context) -> None:
    from forms.window.settings.rescore import RescoreDialog

    if not RescoreDialog.offer(parent, context):
        context.messages.told.emit(_("No recorded game was scored with other values."))
