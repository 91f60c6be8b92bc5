"""The event's groups and stages as tabs, above each page that shows only one of them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QTabBar

from forms.window.base.context import Context, InContext
from forms.window.event import organise
from forms.window.widgets import MenuButton, let_go, literal, row, shortened, tip
from referee.desk import history
from referee.tournament.tournament import Tournament
from reports.language import _, terms
from reports.language.log_text import describe


def _state(group: Tournament) -> str:
    if group.finished:
        return _("over")
    return _("round {round}").format(round=group.current) if group.paired else ""


class GroupBar(QFrame, InContext):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self._ids: list[int] = []
        self.tabs = QTabBar(expanding=False, drawBase=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.setAccessibleName(_("Groups and stages"))
        self.tabs.setToolTip(tip(_("The next group") + "  Ctrl+G"))
        self.tabs.currentChanged.connect(self._chosen)
        self.menu = MenuButton(_("Groups and stages"), "quiet")
        self.menu.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.menu.add(_("The next group") + "\tCtrl+G", self.turn)
        self.menu.add(_("Add a group…"), lambda: organise.begin("group", self, context))
        self.menu.add(_("Add a later stage…"), lambda: organise.begin("stage", self, context))
        self.menu.add(_("Split this group…"), lambda: organise.begin("split", self, context))
        self.menu.add(
            _("Remove this group or stage…"), lambda: organise.begin("remove", self, context)
        )
        layout = row((self.tabs, 1), self.menu)
        layout.setContentsMargins(10, 0, 14, 0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setObjectName("groups")

    def refresh(self) -> None:
        groups = self.view.whole_event.groups
        self._ids = [group.id for group in groups]
        self.tabs.blockSignals(True)
        while self.tabs.count() > len(groups):
            self.tabs.removeTab(0)
        for index, group in enumerate(groups):
            if index == self.tabs.count():
                self.tabs.addTab("")
            text = terms.dotted(shortened(group.label, 28), _state(group))
            self.tabs.setTabText(index, literal(text))
        self.tabs.setCurrentIndex(self._ids.index(self.view.tournament.id))
        self.tabs.blockSignals(False)

    def turn(self) -> None:
        self.refresh()
        self._chosen((self.tabs.currentIndex() + 1) % len(self._ids))

    def _chosen(self, index: int) -> None:
        chosen, before = self._ids[index], history.next_undo(self.desk, self.view.tournament.id)
        let_go(self.window())
        self.view.switch_to(chosen)
        # A result that leaving its field has entered is now out of sight.
        if (step := history.next_undo(self.desk, chosen)) and step != before:
            self.messages.told.emit(describe(step, self.view.whole_event))
