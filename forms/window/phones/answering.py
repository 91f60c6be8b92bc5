"""What the referee's yes and no do to a call."""

from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.consent import with_consent
from forms.window.base.context import Context
from forms.window.base.dialog import Question
from referee.desk import calls
from referee.tournament.hall import CallKind, TableCall
from referee.tournament.tournament import EventId
from reports.language import _, terms
from reports.language.call_text import call_text


def say_yes(parent: QWidget, context: Context, event_id: EventId, call: TableCall) -> None:
    """A call that has no yes opens its table."""
    desk, accept = context.desk, partial(calls.accept, context.desk, event_id, call.id)
    with context.messages.attempt():
        if call.kind is CallKind.RESULT:
            text = call_text(desk, call)
            with_consent(parent, context, accept)
            if call not in calls.waiting(desk, event_id):
                context.messages.told.emit(_("Accepted: {result}").format(result=text))
        elif call.kind is CallKind.CLAIM:
            text = _("Check that the phone shows the name {name}. The earlier phone stops working.")
            title, text = terms.card_name(call.table), text.format(name=call.details["name"])
            Question(parent, context, title, text, (_("Let it in"), accept)).make_cautious()
        else:
            if context.view.event_id != event_id:
                context.view.switch_to(desk.event(event_id).current.id)
            challenged = call.kind is CallKind.CHALLENGE
            if not challenged:
                calls.dismiss(desk, event_id, call.id)
                context.messages.told.emit(call_text(desk, call))
            (context.navigation.rule if challenged else context.navigation.game).emit(call.game_id)


def say_no(context: Context, event_id: EventId, call: TableCall) -> None:
    with context.messages.attempt():
        calls.dismiss(context.desk, event_id, call.id)


def accept_results(context: Context, event_id: EventId) -> None:
    with context.messages.attempt():
        count = calls.accept_all(context.desk, event_id)
        left = sum(c.kind is CallKind.RESULT for c in calls.waiting(context.desk, event_id))
        doubted = _("Left for you to look at: {count}").format(count=left) if left else ""
        accepted = _("Results accepted: {count}").format(count=count)
        context.messages.told.emit(terms.dotted(accepted, doubted))
