"""Undo and redo, under every page, each with the name of its step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QSizePolicy

from forms.window.base.context import Context, InContext, Loading
from forms.window.base.dialog import Question
from forms.window.shell.long_steps import turn_over
from forms.window.shell.pages import PAGES
from forms.window.widgets import button, literal, row, shortcut, shortened, tip
from referee.actions import ActionKind, Entry
from referee.desk import history
from referee.desk.desk import Desk
from reports.language import _
from reports.language.log_text import describe

_OF_THE_CLUB = (
    ActionKind.EDIT_MEMBER,
    ActionKind.LIST_MEMBERS,
    ActionKind.REMOVE_MEMBERS,
    ActionKind.MERGE_PLAYERS,
    ActionKind.PART_PLAYERS,
)


class UndoBar(QFrame, InContext):
    def __init__(self, context: Context, drop_typing: Callable[[], bool]) -> None:
        """Ctrl+Z first takes back an entry that is half typed, if `drop_typing` finds one."""
        super().__init__()
        self.use(context)
        self._drop_typing = drop_typing
        context.loading_changed.connect(self.refresh)
        self.setObjectName("undo")
        self._back: Entry | None = None
        self._forth: Entry | None = None
        # The event in view, and the last step that it had when it was opened.
        self._opened = (0, 0)
        self.undo = button("", self._undo, "quiet")
        self.redo = button("", self._redo, "quiet")
        self.log = button(_("Log"), lambda: context.navigation.page.emit("log"), "quiet")
        self.log.setToolTip(tip(PAGES["log"].keys))
        self.help = button(_("Help") + "  F1", None, "quiet")
        # They have keys of their own, and must not inherit the focus from a field that goes.
        for each in (self.undo, self.redo, self.log, self.help):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(row(self.undo, self.redo, None, self.log, self.help, spacing=4))
        shortcut(self, QKeySequence.StandardKey.Undo, self._undo_by_key)
        for keys in ("Ctrl+Y", "Ctrl+Shift+Z"):
            shortcut(self, keys, self.redo.click)

    def refresh(self) -> None:
        shown = self.view.tournament_id or 0
        self.log.setEnabled(bool(shown))
        self._back = history.next_undo(self.desk, shown)
        self._forth = history.next_redo(self.desk, shown)
        if self._opened[0] != self.view.event_id:
            self._opened = self.view.event_id, self._back.id if self._back else 0
        self._back, self._forth = (
            None if step and history.is_locked_in(self.desk, step) else step
            for step in (self._back, self._forth)
        )
        back = self._naming(_("Undo: {step}"), self._back) if self._back else ""
        forth = self._naming(_("Redo: {step}"), self._forth) if self._forth else ""
        if loading := self._loading_to_stop():
            back = _("Stop loading {title}").format(title=loading.title)
        for each, step, most, keys in (
            (self.undo, back, 42 if forth else 76, "Ctrl+Z"),
            (self.redo, forth, 30, "Ctrl+Y"),
        ):
            named = step or _("Undo")
            each.setText(literal(f"{shortened(named, most)}   {keys}"))
            each.setToolTip(tip(named))
            each.setEnabled(bool(step))
        self.redo.setVisible(self._forth is not None)

    def _loading_to_stop(self) -> Loading | None:
        loading = self.context.loading
        return loading if loading and loading.is_last_step else None

    def _naming(self, text: str, entry: Entry) -> str:
        return text.format(step=describe(entry, self.view.whole_event))

    def _undo_by_key(self) -> None:
        if not self._drop_typing():
            self._undo()

    def _undo(self) -> None:
        if loading := self._loading_to_stop():
            loading.cancel()
            self.messages.told.emit(_("Not loaded: {title}").format(title=loading.title))
        elif (entry := self._back) and entry.kind in _OF_THE_CLUB and entry.id <= self._opened[1]:
            text = _("This earlier step is about the club's register, and all its tournaments.")
            title, undo = self._naming(_("Undo: {step}"), entry), partial(self._take_back, entry)
            Question(self, self.context, title, text, (_("Undo"), undo)).make_cautious()
        elif entry:
            self._take_back(entry)

    def _take_back(self, entry: Entry) -> None:
        with self.messages.attempt():
            self._turn_over(history.undo, entry, self._naming(_("Undone: {step}"), entry))

    def _redo(self) -> None:
        if entry := self._forth:
            with self.messages.attempt():
                self._turn_over(history.redo, entry, self._naming(_("Redone: {step}"), entry))

    def _turn_over(self, operation: Callable[[Desk, int], None], entry: Entry, done: str) -> None:
        turn_over(self, self.context, operation, entry, lambda: self.messages.told.emit(done))
