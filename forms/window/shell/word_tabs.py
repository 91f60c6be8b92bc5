"""The tabs above the pages about words, which share one link in the side bar."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTabBar

from forms.window.base.context import Context, InContext
from forms.window.shell import pages
from forms.window.shell.pages import OF_WORDS, PAGES
from forms.window.widgets import row, tip
from reports.language import _


class WordTabs(QFrame, InContext):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self.tabs = QTabBar(expanding=False, drawBase=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.setAccessibleName(_("Words"))
        for name in OF_WORDS:
            index = self.tabs.addTab(_(PAGES[name].title))
            self.tabs.setTabToolTip(index, tip(PAGES[name].keys))
        self.tabs.tabBarClicked.connect(self._clicked)
        layout = row((self.tabs, 1))
        layout.setContentsMargins(4, 0, 14, 0)
        self.setLayout(layout)
        self.setObjectName("groups")

    def _clicked(self, index: int) -> None:
        if index >= 0:
            self.navigation.page.emit(OF_WORDS[index])

    def mark(self, page: str) -> None:
        self.setVisible(page in OF_WORDS)
        if page in OF_WORDS:
            for index, name in enumerate(OF_WORDS):
                self.tabs.setTabVisible(index, pages.offered(name, self.view.tournament))
            self.tabs.setCurrentIndex(OF_WORDS.index(page))
