"""Telling the hall when the next round starts, and anything else that it should know."""

import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.typed_time import next_time
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Input, Label, button, column, form, panel, restyle, row
from referee.desk import next_start, timetable
from referee.desk.timetable import LONGEST_ANNOUNCEMENT, Timetable
from referee.refusal import Code, Refusal
from reports.language import _, speaking
from reports.language.refusals import explain
from reports.language.timetable_text import timetable_text

_MINUTES = (5, 10, 15, 30, 60)


class TimetableDialog(Dialog):
    closes_itself = True

    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Timetable"), 680)
        # Results that come in meanwhile are no reason to refuse it.
        self.seen.clear()
        self._event_id = self.view.event_id
        known = next_start.in_force(self.desk, self._event_id)
        self.time = Input(width=84, name=_("Next start"))
        self.time.setMaxLength(12)
        self.time.setPlaceholderText("14:30")
        self.announcement = Input(_("Such as: Lunch is served on the ground floor."))
        self.announcement.setMaxLength(LONGEST_ANNOUNCEMENT)
        self.announcement.setText(known.announcement)
        self.soon = {
            minutes: button(
                _("in {minutes} min").format(minutes=minutes), partial(self._in, minutes), "key"
            )
            for minutes in _MINUTES
        }
        self.line = Label(role="large", wrap=True)
        self.remark = Label(role="muted", wrap=True)
        # Room for two lines, so that the dialog keeps its size while a time is typed.
        self.remark.setMinimumHeight(36)
        self._preview = panel(column(self.line, self.remark, spacing=4, margin=12), "notice")
        self.clear = button(_("Clear the timetable"), self._clear, "quiet")
        fields = form(
            (_("Next start"), row(self.time, *self.soon.values(), None, spacing=6)),
            (_("Announcement"), self.announcement),
        )
        self.build(fields, self._preview, confirm=_("Announce"), extra=[self.clear])
        self.setTabOrder(self.time, self.announcement)
        self.clear.setEnabled(known != Timetable())
        self.time.textEdited.connect(self._typed)
        self.view.ticked.connect(self._show)
        self._set(known.starts)
        self.guard_enter(self.time)
        if all(group.locked for group in self.view.whole_event.groups):
            for each in (self.time, *self.soon.values(), self.announcement, self.confirm):
                each.setEnabled(False)
            self.problem.say(explain(Refusal(Code.LOCKED)), "warn")

    def _set(self, starts: datetime.datetime | None) -> None:
        """The moment is fixed here, so that it cannot become tomorrow's as the dialog waits."""
        self._starts = starts
        self.time.setText(f"{starts.astimezone():%H:%M}" if starts else "")
        self.time.setFocus()
        self.time.selectAll()
        self.problem.say("")
        self._show()

    def _in(self, minutes: int) -> None:
        """On a whole minute, and never sooner than the button says."""
        starts = self.desk.time.now() + datetime.timedelta(minutes=minutes, seconds=59)
        self._set(starts.replace(second=0, microsecond=0))

    def _typed(self, text: str) -> None:
        self._starts = next_time(text, self.desk.time.now())
        self.problem.say("")
        self._show()

    def _show(self) -> None:
        if not self.desk.has_event(self._event_id):
            self.reject()
            return
        with speaking(self.view.tournament.settings.language):
            said = timetable_text(self.desk, self._event_id, Timetable(self._starts))
        self.line.setText(said.line or _("No start is announced"))
        remark, tone = _("The hall display and the phones show this, with the announcement."), ""
        tomorrow = bool(said.start) and said.left is None
        if tomorrow:
            remark, tone = _("That time has passed today, so it means tomorrow."), "warn"
        elif said.start and (round_ := self._unstarted()):
            text = _(
                "If round {round} is already being played, start it first. "
                "The time is then the next round's."
            )
            remark = text.format(round=round_)
        self.remark.say(remark, tone)
        restyle(self._preview, tone=tone)
        self.confirm.setText(_("Announce for tomorrow") if tomorrow else _("Announce"))

    def _unstarted(self) -> int:
        """The round that is paired and has not begun, if another follows it."""
        group = self.view.tournament
        waiting = next_start.coming_round(self.desk, group) == group.current
        return group.current if waiting and group.current < group.rounds else 0

    def submit(self) -> None:
        typed, starts = self.time.text().strip(), self._starts
        if typed and not (starts and starts > self.desk.time.now()):
            text = _("“{text}” is not a time of day. Type it as 14:30.")
            if starts:
                text = _("{text} has just passed. Type a later time, or none.")
            self.problem.say(text.format(text=typed))
            self.time.setFocus()
            self.time.selectAll()
            return
        timetable.put(self.desk, self._event_id, Timetable(starts, self.announcement.text()))
        self.accept()

    def _clear(self) -> None:
        with self.messages.attempt(self.problem.say):
            timetable.put(self.desk, self._event_id, Timetable())
            self.accept()
