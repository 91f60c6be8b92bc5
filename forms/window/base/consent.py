"""Asking the referee about a result that the desk doubts."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.widgets import Callback
from referee.refusal import Code, NeedsConsent
from referee.tournament.table_game import TableGame
from reports.language import _
from reports.language.refusals import explain


def with_consent(
    parent: QWidget,
    context: Context,
    operation: Callable[[Collection[Code]], object],
    seen: Sequence[TableGame] = (),
    *,
    lose_on_time: Callable[[int], object] | None = None,
    asked: Callable[[Question], object] = bool,
    agreed: Collection[Code] = (),
) -> None:
    """The operation is tried again with each doubt that the referee waves aside."""
    try:
        with context.desk.request(*seen):
            operation(agreed)
    except NeedsConsent as doubt:
        again = partial(with_consent, parent, context, operation, seen, asked=asked)
        go_on = partial(again, lose_on_time=lose_on_time, agreed=[*agreed, doubt.code])
        answers: list[tuple[str, Callback]] = [(_("It is right"), go_on)]
        title, text, dismiss = _("An unusual score"), explain(doubt), _("Correct it")
        if doubt.code is Code.CHALLENGE_WAITING:
            title, dismiss = _("A challenge is waiting"), _("Cancel")
            answers = [(_("Enter the result anyway"), go_on)]
        elif doubt.code is Code.FLAG_DOWN:
            title, dismiss = _("Flag down"), _("Cancel")
            text += " " + _("By the rules, that is a loss on time, whatever the scores.")
            answers = [(_("Pass over the flag"), go_on)]
            if lose_on_time and isinstance(seat := doubt.details["seat"], int):
                answers.append((_("Record the loss on time"), partial(lose_on_time, seat)))
        question = Question(parent, context, title, text, *answers, dismiss=dismiss)
        question.seen += seen
        # The Enter meant for the next table must not answer it.
        question.make_cautious()
        asked(question)
