"""Calls the referee to a fallen flag or to interrupted clocks, and keeps the laptop awake."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from forms.window.base.context import Context, InContext
from forms.window.base.dialog import Question
from forms.window.shell.awake import Awake
from referee.desk import timing
from referee.game.notation import write_clock
from referee.refusal import Refusal
from reports.language import _


class ClockWatch(QObject, InContext):
    def __init__(self, window: QWidget, context: Context, on_show: Callable[[], bool]) -> None:
        """`on_show` says whether the hall display is up."""
        super().__init__(window)
        self.use(context)
        self._window, self._on_show = window, on_show
        self._down: set[int] = set()
        self.question: Question | None = None
        self.awake, self._warned = Awake(), False
        self.view.ticked.connect(self._check)

    def _check(self) -> None:
        gap = self.desk.clocks.gap()
        if gap is not None and self.question is None:
            self._ask_about(gap)
        if (down := set(self.desk.clocks.flags)) - self._down:
            QApplication.beep()
            QApplication.alert(self._window)
        self._down = down
        with suppress(Refusal):
            self.awake.keep(self._on_show() or self._in_play())
        if self.awake.failed and not self._warned:
            self._warned = True
            text = _("This computer may fall asleep during play. Turn that off in its settings.")
            self.messages.told.emit(text)

    def _in_play(self) -> bool:
        if any(map(self.desk.clocks.running, self.desk.clocks.games)):
            return True
        if self.context.phones.hall:
            return True
        if not self.view.tournament_id:
            return False
        event = self.view.whole_event
        games = [game for _group, game in (*self.desk.hall(event.id).values(), *event.late)]
        return not all(game.confirmed or self.desk.table(game.game_id).settled for game in games)

    def _ask_about(self, gap: int) -> None:
        settle = self.desk.clocks.settle_gap
        if self.desk.clocks.gap_known:
            title = _("Does the gap count?")
            text = _(
                "Clocks were running when the program stopped or the computer slept, {time} ago "
                "(minutes and seconds). Did the players go on playing?"
            ).format(time=write_clock(gap // 1000))
            answers = [(_("Yes, count it"), True), (_("No, do not count it"), False)]
        else:
            title = _("Check the clocks")
            text = _(
                "Clocks were running, but their times are not in the archive, as happens after a "
                "restore. Each shows its player's last recorded time. Correct those that have "
                "used more."
            )
            answers = [(_("Let them run"), False)]
        self.question = Question(
            QApplication.activeModalWidget() or self._window,
            self.context,
            title,
            text,
            *((name, partial(settle, counts=counts)) for name, counts in answers),
            dismiss=_("Keep the clocks stopped"),
        )
        self.question.finished.connect(self._answered)

    def _answered(self, accepted: int) -> None:
        self.question = None
        if not accepted:
            with self.messages.attempt():
                timing.keep_stopped(self.desk)
