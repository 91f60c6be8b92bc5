"""Asking whether a word that crosses a joker has captured it (J3)."""

from functools import partial

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.game.move_entry import MoveEntry
from forms.window.widgets import shortcut
from referee.game.events import Play
from referee.game.notation import write_word
from reports.language import _


def ask_about_capture(entry: MoveEntry, context: Context, captures: Play, leaves: Play) -> None:
    text = _(
        "{word} crosses a joker that may be captured. Was a real letter put in its place? "
        "Press 1 or 2."
    )
    question = Question(
        entry,
        context,
        _("Was the joker captured?"),
        text.format(word=write_word(leaves.tiles, context.view.script)),
        ("1  " + _("Captured"), partial(entry.submit, captures)),
        ("2  " + _("The joker stays"), partial(entry.submit, leaves)),
    )
    question.make_cautious()
    for key, answer in enumerate(question.buttons[1:], 1):
        shortcut(question, str(key), answer.click)
