"""The queue of calls and results, above every page."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy

from forms.window.base.context import Context, InContext
from forms.window.phones import answering
from forms.window.widgets import (
    Elided,
    MenuButton,
    button,
    column,
    literal,
    restyle,
    row,
    shortened,
)
from forms.window.widgets.alert import Alert
from forms.window.widgets.room import pad
from referee.desk import calls
from referee.desk.change import Change
from referee.refusal import Refusal
from referee.tournament.hall import CallKind, TableCall
from referee.tournament.tournament import EventId
from reports.language import _
from reports.language.call_text import answers_to, call_text
from reports.language.refusals import explain

# In milliseconds. A doubled key or click must not answer the call that slides into its place.
_DOUBLED = 500


class CallStrip(QFrame, InContext):
    """The first that waits, with its answers. The rest are in a menu, in their order."""

    def __init__(self, context: Context, tone: str) -> None:
        super().__init__()
        self.use(context)
        self.waiting: list[TableCall] = []
        self.event_id, self._answered = EventId(0), -_DOUBLED
        self.text = Elided(role="name")
        self.rest = MenuButton("", "key")
        self.no = button("", lambda: self.answer(yes=False), "key")
        self.yes = button("", self.answer, "primary")
        self.all = button(_("Accept all") + "  Ctrl+F10", self.accept_all, "key")
        buttons = self.rest, self.no, self.yes, self.all
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        pad(self.yes, tight=True)
        layout = row((self.text, 1), *buttons, spacing=6)
        layout.setContentsMargins(24, 3, 24, 3)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.rest.items.aboutToShow.connect(self._list_the_rest)
        restyle(self, role="alert", tone=tone)
        self.hide()

    def show_calls(self, event_id: EventId, waiting: list[TableCall], *, has_key: bool) -> None:
        self.event_id, self.waiting = event_id, waiting
        if waiting:
            first, rest = waiting[0], len(waiting) - 1
            yes, no = answers_to(first)
            self.text.setText(call_text(self.desk, first))
            self.yes.setText(literal((yes or _("Go to the table")) + "  F10" * has_key))
            self.no.setText(literal(no))
            self.rest.setText(f"+{rest}")
            self.rest.setAccessibleName(_("More"))
            self.rest.setVisible(rest > 0)
            self.all.setVisible(rest > 0 and first.kind is CallKind.RESULT)
        self.setVisible(bool(waiting))

    def _list_the_rest(self) -> None:
        self.rest.items.clear()
        for call in self.waiting[1:]:
            text = f"{call.time.astimezone():%H:%M}  {call_text(self.desk, call)}"
            self.rest.add(shortened(text, 90), partial(self._say_yes, call))

    def _say_yes(self, call: TableCall) -> None:
        over = QApplication.activeModalWidget() or self.window()
        answering.say_yes(over, self.context, self.event_id, call)

    def answer(self, *, yes: bool = True) -> None:
        now = self.desk.time.ticks()
        if self.waiting and now - self._answered >= _DOUBLED:
            self._answered = now
            if yes:
                self._say_yes(self.waiting[0])
            else:
                answering.say_no(self.context, self.event_id, self.waiting[0])

    def accept_all(self) -> None:
        if self.waiting:
            answering.accept_results(self.context, self.event_id)


class CallStrips(QFrame, InContext):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self._heard: set[int] = set()
        self._answered = -_DOUBLED
        self.trouble = Alert("bad", self._go_to_phones)
        self.calls, self.results = CallStrip(context, "warn"), CallStrip(context, "good")
        self.setLayout(column(self.trouble, self.calls, self.results, spacing=0))
        self.view.changed.connect(self._changed)
        self.view.ticked.connect(self._show_trouble)
        context.phones.switched.connect(self.refresh)
        self.navigation.next_call.connect(self._next)
        self.navigation.accept_results.connect(self.results.accept_all)
        self.refresh()

    def _next(self) -> None:
        if (now := self.desk.time.ticks()) - self._answered >= _DOUBLED:
            self._answered = now
            (self.calls if self.calls.waiting else self.results).answer()

    def _changed(self, change: Change) -> None:
        if change.touches("call", "parked", "ruling") or change.touches_tournaments():
            self.refresh()

    def refresh(self) -> None:
        hall, waiting = self.context.phones.hall, []
        event_id = hall.event_id if hall else EventId(0)
        # The tournament may have just been deleted.
        with suppress(Refusal):
            waiting = calls.waiting(self.desk, event_id) if hall else []
        urgent = [call for call in waiting if call.kind is not CallKind.RESULT]
        self.calls.show_calls(event_id, urgent, has_key=True)
        self.results.show_calls(event_id, waiting[len(urgent) :], has_key=not urgent)
        if (ids := {call.id for call in urgent}) - self._heard:
            QApplication.beep()
            QApplication.alert(self.window())
        self._heard |= ids
        self._show_trouble()

    def _show_trouble(self) -> None:
        line, text = self.context.phones, ""
        if line.hall and line.hall.disk_trouble:
            text = _("{cause} The phones keep their steps until this is mended.")
            text = text.format(cause=explain(line.hall.disk_trouble))
        elif cause := line.hall.network_trouble if line.hall else line.failure:
            text = _("The phones cannot connect. {cause}").format(cause=explain(cause))
        if text != self.trouble.text.text():
            self.trouble.say(text, _("Phones"))

    def _go_to_phones(self) -> None:
        if (hall := self.context.phones.hall) and hall.event_id != self.view.event_id:
            self.view.switch_to(self.desk.event(hall.event_id).current.id)
        if self.view.tournament_id and not self.view.tournament.free:
            self.navigation.page.emit("phones")
