"""The side bar: the event's name, the links in their groups, and the key for a challenge."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame, QPushButton

from forms.window.base.context import Context, InContext
from forms.window.shell import pages
from forms.window.shell.pages import OF_WORDS, PAGES
from forms.window.widgets import Elided, Label, button, column, shortened, theme, tip
from referee.desk import challenges
from reports.language import _, terms

_INK = "#c4d8d0"
_WIDTH, _NAME_WIDTH, _LONGEST_NAME = 190, 169, 40


def _link(text: str, icon: str, keys: str = "") -> QPushButton:
    link = button(f" {text}")
    link.setIcon(theme.icon(icon, _INK))
    link.setIconSize(QSize(18, 18))
    link.setToolTip(tip(keys))
    return link


class SideBar(QFrame, InContext):
    # A challenge, at that game if one is parked there.
    challenged = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self._words_page = OF_WORDS[0]
        self.event_name = Label(role="heading", wrap=True)
        self.event_line = Elided(role="small")
        self.links: dict[str, QPushButton] = {}
        for name in (*pages.OF_ONE_GROUP, "incidents", "phones", *pages.OF_THE_CLUB):
            self.links[name] = _link(_(PAGES[name].title), name, PAGES[name].keys)
        keys = ", ".join(PAGES[name].keys for name in OF_WORDS)
        self.links["words"] = _link(_("Words"), "words", keys)
        for name, link in self.links.items():
            link.setCheckable(True)
            link.clicked.connect(partial(self._go, name))
        self.challenge = button(_("Challenge") + "  F2", lambda: self.challenged.emit(None))
        self.challenge.setObjectName("challenge")
        self.waiting = button("", lambda: self.challenged.emit(next(iter(self._parked), None)))
        self.waiting.setObjectName("waiting")
        self.settings = _link(_("Settings…"), "settings")
        self.preferences = _link(_("Preferences…"), "preferences")
        links = self.links
        heading = column(self.event_name, self.event_line, spacing=1)
        heading.setContentsMargins(9, 4, 0, 0)
        self.setLayout(
            column(
                heading,
                Label(_("Tournament"), "group"),
                *(links[name] for name in pages.OF_ONE_GROUP),
                self.settings,
                Label(_("In the hall"), "group"),
                links["words"],
                links["incidents"],
                links["phones"],
                column(self.challenge, self.waiting, spacing=4, margin=5),
                None,
                Label(_("Club"), "group"),
                *(links[name] for name in pages.OF_THE_CLUB),
                self.preferences,
                spacing=0,
                margin=6,
            )
        )
        self.setObjectName("side")
        self.setFixedWidth(_WIDTH)

    def _go(self, name: str) -> None:
        if name == "words":
            left_out = pages.left_out(self.view.tournament)
            name = next(each for each in (self._words_page, *OF_WORDS) if each not in left_out)
        self.navigation.page.emit(name)

    def mark(self, page: str) -> None:
        if page in OF_WORDS:
            self._words_page = page
        marked = "words" if page in OF_WORDS else "round" if page == "game" else page
        for name, link in self.links.items():
            link.setChecked(name == marked)

    @property
    def _parked(self) -> list[int]:
        parked = challenges.parked(self.desk, self.view.event_id)
        return [each for each in parked if not self.view.whole_event.by_game[each].group.locked]

    def _show_name(self, name: str) -> None:
        """In two lines at most, or the links would not fit a low window."""
        label = self.event_name
        label.ensurePolished()
        for most in range(_LONGEST_NAME, 0, -1):
            label.setText(shortened(name, most))
            if label.heightForWidth(_NAME_WIDTH) < 2.5 * label.fontMetrics().lineSpacing():
                break

    def refresh(self) -> None:
        tournament = self.view.tournament if self.view.tournament_id else None
        free = bool(tournament and tournament.free)
        for name, link in self.links.items():
            link.setVisible(name not in pages.left_out(tournament))
            link.setEnabled(pages.offered(name, tournament))
        self.links["round"].setText(" " + (_("Game") if free else _("Round")))
        self.settings.setVisible(not free)
        self.settings.setEnabled(bool(tournament and not tournament.locked))
        groups = self.view.whole_event.groups if tournament else ()
        self.challenge.setEnabled(any(group.pairings and not group.locked for group in groups))
        parked = [str(self.desk.table(game_id).number) for game_id in self._parked]
        tables = shortened(", ".join(parked), 6)
        self.waiting.setText(_("Parked: table {tables}").format(tables=tables))
        self.waiting.setVisible(bool(parked))
        name = tournament.details.name if tournament else _("Kvizovka Referee")
        self._show_name(name)
        self.event_name.setToolTip(tip(name))
        self.event_line.setText(terms.days(tournament.details) if tournament else "")
