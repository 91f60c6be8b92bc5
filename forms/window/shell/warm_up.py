"""Loading what a challenge and a game need while the window is idle, a little at a time."""

from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from PySide6.QtCore import QTimer

from forms.window.base.context import Context
from referee.refusal import Refusal

# In milliseconds: before the first piece, so that the window answers at once, and between two.
_FIRST_PAUSE, _PAUSE = 150, 15


def _steps(context: Context) -> Iterator[object]:
    yield import_module("referee.archive.club_rows")
    yield import_module("referee.archive.word_rows")
    yield import_module("forms.window.challenge.dialog")
    from referee.desk import dictionaries, precedents

    # A failing archive is reported by the referee's next step.
    with suppress(Refusal):
        word, tournament_id = tuple("TRAVA"), context.view.tournament_id
        yield (stack := dictionaries.stack(context.desk, tournament_id))
        yield stack.advise(word)
        yield precedents.on_word(context.desk, tournament_id or 0, word)
    yield import_module("forms.window.game.page")


def warm_up(context: Context) -> None:
    steps, timer = _steps(context), QTimer(context, interval=_FIRST_PAUSE)

    def step() -> None:
        timer.setInterval(_PAUSE)
        if not context.view.timer.isActive() or next(steps, steps) is steps:
            timer.stop()

    timer.timeout.connect(step)
    timer.start()
