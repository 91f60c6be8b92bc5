"""Calls the referee when a flag falls, or when running clocks were interrupted."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from referee.desk import timing
from referee.game.notation import write_clock
from reports.language import _


class ClockWatch(QObject):
    def __init__(self, window: QWidget, context: Context) -> None:
        super().__init__(window)
        self._window, self._context = window, context
        self._down: set[int] = set()
        self.question: Question | None = None
        context.view.ticked.connect(self._check)

    def _check(self) -> None:
        context = self._context
        gap = context.desk.clocks.gap()
        if gap is not None and self.question is None:
            self._ask_about(gap)
        down = {
            game_id for game_id in context.desk.clocks.games if context.desk.clocks.fallen(game_id)
        }
        for game_id in down - self._down:
            table = context.desk.table(game_id)
            if not table.result:
                QApplication.beep()
                QApplication.alert(self._window)
                context.messages.told.emit(
                    _("A flag has fallen at table {table}.").format(table=table.number)
                )
        self._down = down

    def _ask_about(self, gap: int) -> None:
        settle = self._context.desk.clocks.settle_gap
        text = _(
            "Clocks were running when the program stopped or the computer slept, {time} ago "
            "(minutes and seconds). Did the players go on playing?"
        )
        self.question = Question(
            QApplication.activeModalWidget() or self._window,
            self._context,
            _("Does the gap count?"),
            text.format(time=write_clock(gap // 1000)),
            (_("Count it"), partial(settle, counts=True)),
            (_("Do not count it"), partial(settle, counts=False)),
            dismiss=_("Keep the clocks stopped"),
        )
        self.question.finished.connect(self._answered)

    def _answered(self, accepted: int) -> None:
        self.question = None
        if not accepted:
            timing.keep_stopped(self._context.desk)
