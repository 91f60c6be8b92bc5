"""What Windows is about to ask, said before it does."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.widgets import Callback
from reports.language import _


def explain_firewall(parent: QWidget, context: Context, go_on: Callback) -> Question:
    paragraphs = (
        _(
            "Windows may now ask whether this program is allowed on the network. The phones need "
            "that to reach this computer."
        ),
        _(
            "Tick both private and public networks, and allow it. A hall's router or a hotspot "
            "usually counts as public. Windows may want an administrator's password."
        ),
        _(
            "If it is refused, no phone can connect, and Windows does not ask again. Then find "
            "“Allow an app through Windows Firewall” in the Start menu, and tick both boxes beside "
            "this program."
        ),
    )
    title, text = _("Windows will ask about its firewall"), "\n\n".join(paragraphs)
    answer = (_("Turn the phones on"), go_on)
    question = Question(parent, context, title, text, answer, dismiss=_("Not now"), width=600)
    # The tournament may well change while this is read.
    question.seen.clear()
    question.ignore_doubled_enter()
    return question
