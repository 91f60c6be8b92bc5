"""The ruling as the players see it, with what the referee can still add or take back."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context, InContext
from forms.window.challenge.ruling_view import RulingView
from forms.window.widgets import Input, Label, Notice, button, column, form, row, scrolled, shortcut
from forms.window.widgets.enter_guard import EnterGuard
from referee.desk import history, rulings
from referee.fields import LONGEST_NOTE, tidy
from referee.game.notation import read_clock
from referee.game.timeline import Ruling
from reports.language import _


class VerdictScreen(QWidget, InContext):
    closed = Signal()
    undone = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self._game_id = self._ruling_id = self._mover = 0
        self._on_paper = False
        # The ruling's own step in the log, then any that amended it.
        self._steps: list[int] = []
        self.ruling = RulingView()
        self.reading = Input(_("min:sec"), 96)
        self.whose_clock = Label(role="muted", wrap=True)
        self.reason = Input(_("A few words for the log. They can also be added later."))
        self.reason.setMaxLength(LONGEST_NOTE)
        self._fields = form(
            (_("Why you overrule"), self.reason),
            (_("Real clock"), row(self.reading, (self.whose_clock, 1))),
        )
        self.problem = Notice()
        self.undo = button(_("Undo this ruling") + "  Ctrl+Z", self._undo)
        self.back = button(_("Back to play"), self._close, "primary")
        # A long entry of a dictionary must not push the buttons off a small screen.
        ruling = scrolled(column(self.ruling))
        buttons = row(self.undo, None, self.back)
        self.setLayout(column((ruling, 1), self._fields, self.problem, buttons, spacing=9))
        shortcut(self, QKeySequence.StandardKey.Undo, self.undo.click)
        self.reading.returnPressed.connect(self._close)
        self.reason.returnPressed.connect(self._close)
        self._guard = EnterGuard(self, self.desk.time.ticks)
        self._guard.watch(self.reading, self.reason, self.back)
        self.view.changed.connect(self._changed)

    @property
    def _shown(self) -> Ruling | None:
        here = self.view.tournament_id and self._game_id in self.view.whole_event.by_game
        made = self.desk.table(self._game_id).rulings if here else []
        return next((ruling for ruling in made if ruling.id == self._ruling_id), None)

    def show_ruling(self, game_id: int, ruling_id: int, mover: int, *, on_paper: bool) -> None:
        self._game_id, self._ruling_id, self._mover = game_id, ruling_id, mover
        self._on_paper, self._steps = on_paper, []
        self._note_step()
        for field in (self.reading, self.reason):
            field.clear()
        self.problem.say("")
        table = self.desk.table(game_id)
        if ruling := self._shown:
            real = bool(ruling.minutes) and not (table.clock or table.settled or on_paper)
            self._fields.setRowVisible(1, real)
            self._fields.setRowVisible(0, unexplained := ruling.overrules and not ruling.note)
            text = _("What {name}'s clock showed before the penalty, if you want it worked out.")
            self.whose_clock.setText(text.format(name=self.view.names(table)[ruling.offender - 1]))
            self._changed()
            self._go_to(self.reason if unexplained else self.reading if real else self.back)

    def _note_step(self) -> None:
        if step := history.next_undo(self.desk, self.view.tournament.id):
            self._steps.append(step.id)

    def _go_to(self, widget: QWidget) -> None:
        widget.setFocus()
        self._guard.arm()

    def _changed(self) -> None:
        if ruling := self._shown:
            table = self.desk.table(self._game_id)
            self.ruling.show_ruling(self.context, table, ruling, self._mover, self._on_paper)
            over = table.game.end or table.settled
            self.back.setText(_("Close") if over else _("Back to play"))
        elif self._ruling_id:
            self._ruling_id = 0
            self.undone.emit()

    def _amend(self, *, reading: bool = True) -> bool:
        """Keep what is typed. True if that is a new reading."""
        if not (ruling := self._shown):
            return False
        typed = self.reading.text().strip() if reading else ""
        clock = read_clock(typed) if typed else ruling.clock
        note = tidy(self.reason.text()) or ruling.note
        if (clock, note) == (ruling.clock, ruling.note):
            return False
        rulings.amend(self.desk, self._game_id, ruling.id, note=note, clock=clock)
        self._note_step()
        self.reading.setModified(False)
        return clock != ruling.clock

    def _close(self) -> None:
        """A new reading is shown before the screen goes: it may have lost the game."""
        with self.messages.attempt(self.problem.say):
            self.problem.say("")
            if self._amend():
                self._go_to(self.back)
            else:
                self.closed.emit()

    def leave(self) -> None:
        """A reason that was typed is kept, however the screen is closed."""
        self.view.changed.disconnect(self._changed)
        with self.messages.attempt(self.messages.told.emit):
            self._amend(reading=False)

    def _undo(self) -> None:
        with self.messages.attempt(self.problem.say):
            while self._steps:
                history.undo(self.desk, self._steps[-1])
                self._steps.pop()
