"""What every screen is given."""

from typing import Protocol

from PySide6.QtCore import QObject, Signal

from forms.window.base.messages import Messages
from forms.window.base.navigation import Navigation
from forms.window.base.phone_line import PhoneLine
from forms.window.base.view import TournamentView
from referee.desk.desk import Desk
from reports.language import current_language
from reports.language.refusals import explain


class Loading(Protocol):
    """A step that is being made in the background, and is not yet in the log."""

    @property
    def title(self) -> str: ...

    @property
    def is_last_step(self) -> bool: ...

    def cancel(self) -> None: ...


class Context(QObject):
    loading_changed = Signal()
    # The archive is about to close, so no job may go on.
    ending = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk, self.jobs = desk, 0
        desk.language = current_language()
        self.loading: Loading | None = None
        self.view = TournamentView(desk, self)
        self.phones = PhoneLine(desk, self.view, self)
        self.navigation = Navigation(self)
        self.messages = Messages(self, lambda: self.view.script)
        self.view.ticked.connect(self._pass_on_warnings)

    def set_loading(self, loading: Loading | None) -> None:
        self.loading = loading
        self.loading_changed.emit()

    def _pass_on_warnings(self) -> None:
        if warnings := "\n\n".join(dict.fromkeys(map(explain, self.desk.warnings))):
            self.desk.warnings.clear()
            self.messages.warned.emit(warnings)


class InContext:
    """A widget with the context's parts at hand."""

    def use(self, context: Context) -> None:
        self.context, self.desk, self.view = context, context.desk, context.view
        self.navigation, self.messages = context.navigation, context.messages
