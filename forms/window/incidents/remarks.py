"""The referee's closing remarks, typed for the report."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from forms.window.base.context import Context, InContext
from forms.window.widgets import Callback, Label, Notice, button, column, row
from forms.window.widgets.shield import shielded
from referee.desk import incidents
from reports.language import _

# In milliseconds. Each keeping is a line in the log, so a short pause does not count.
_REST = 10_000


class _Editor(QPlainTextEdit):
    def __init__(self, left: Callback) -> None:
        super().__init__()
        self._left = left
        self.setTabChangesFocus(True)
        self.setAccessibleName(_("The referee's remarks"))

    @shielded
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._left()


class RemarksPanel(QWidget, InContext):
    """The text is kept whenever the cursor leaves it, or the typing rests."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self._event_id = self.view.event_id
        # What could not be kept waits here, by event, while another event is in view.
        self._drafts: dict[int, str] = {}
        self.editor, self.problem = _Editor(self.keep), Notice()
        self.editor.setPlaceholderText(
            _("The venue, the players' conduct, thanks, and anything else for the federation.")
        )
        self.state = Label(role="small")
        self.save = button(_("Save"), self.keep)
        self.editor.document().modificationChanged.connect(self._show_state)
        self.rest = QTimer(self, singleShot=True, interval=_REST)
        self.rest.timeout.connect(self.keep)
        self.editor.textChanged.connect(self.rest.start)
        self.show_report = button(_("The referee's report"), self._open_report)
        buttons = row(self.save, self.state, None, self.show_report)
        layout = column((self.editor, 1), self.problem, buttons)
        layout.setContentsMargins(0, 12, 0, 0)
        self.setLayout(layout)

    @property
    def _typed(self) -> bool:
        return self.editor.document().isModified()

    @property
    def unkept(self) -> bool:
        return self._typed or bool(self._drafts)

    def _show_state(self) -> None:
        self.save.setEnabled(self._typed)
        self.state.setText(_("Saved") if self.editor.toPlainText() and not self._typed else "")

    def keep(self) -> None:
        if self._typed:
            with self.messages.attempt(self.problem.say):
                group, text = self.desk.event(self._event_id).current, self.editor.toPlainText()
                incidents.put_closing_remarks(self.desk, group.id, text)
                self.editor.document().setModified(False)
                self.problem.say("")

    def _open_report(self) -> None:
        self.keep()
        if not self._typed:
            self.navigation.report.emit("final", None, None)

    def refresh(self) -> None:
        if self._event_id != self.view.event_id:
            if self._typed:
                self._drafts[self._event_id] = self.editor.toPlainText()
            self._event_id = self.view.event_id
            self.editor.setPlainText(draft := self._drafts.pop(self._event_id, ""))
            self.editor.document().setModified(bool(draft))
            self.problem.say("")
        stored = incidents.closing_remarks(self.desk, self._event_id)
        # Only spaces may differ after saving, and the cursor must not jump for those.
        if not self._typed and stored.split() != self.editor.toPlainText().split():
            self.editor.setPlainText(stored)
        self._show_state()
