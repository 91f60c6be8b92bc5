"""The main window: the side bar, and the page in view."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QPushButton, QStackedWidget

from forms.window.base import clock_hands
from forms.window.base.context import Context, InContext
from forms.window.base.dialog import Question
from forms.window.base.page import Page
from forms.window.round.page import RoundPage
from forms.window.shell.alerts import Alerts
from forms.window.shell.clock_watch import ClockWatch
from forms.window.shell.toast import Toast
from forms.window.shell.undo_bar import UndoBar
from forms.window.widgets import (
    Label,
    button,
    column,
    let_go,
    panel,
    row,
    shortcut,
    shortened,
    theme,
    tip,
)
from forms.window.widgets.shield import shielded
from referee.desk import challenges, preferences, tournaments
from referee.desk.change import Change
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from reports.language import N_, _, terms

if TYPE_CHECKING:
    from forms.window.event.group_bar import GroupBar
    from forms.window.game.page import GamePage
    from forms.window.reports.page import ReportsPage
    from forms.window.reports.standings_page import StandingsPage
    from forms.window.round.hall import HallDisplay

# Pages, like dialogs, are imported and built when first shown, which keeps the start quick.
PAGES = {
    "players": (N_("Players"), "players.page.PlayersPage"),
    "round": (N_("Rounds"), "round.page.RoundPage"),
    "tables": (N_("Clocks"), "round.clocks_page.TablesPage"),
    "standings": (N_("Standings"), "reports.standings_page.StandingsPage"),
    "rulings": (N_("Rulings"), "challenge.rulings_page.RulingsPage"),
    "reports": (N_("Reports"), "reports.page.ReportsPage"),
    "look-up": (N_("Look up"), "challenge.look_up_page.LookUpPage"),
    "dictionaries": (N_("Dictionaries"), "challenge.dictionaries_page.DictionariesPage"),
    "log": (N_("Log"), "shell.log.LogPage"),
    "phones": (N_("Phones"), "phones.page.PhonesPage"),
    "home": (N_("All tournaments"), "club.home_page.HomePage"),
    "club": (N_("The club's archive"), "club.page.ClubPage"),
    "game": ("", "game.page.GamePage"),
}
_ONLY_IN_TOURNAMENTS = ("players", "tables", "standings", "phones")
_ONLY_WITH_GAMES = ("tables", "rulings", "phones")
_OF_ONE_GROUP = ("players", "round", "standings", "reports")
_OF_THE_CLUB = ("home", "club")
_KEYS = {"phones": "Ctrl+T", "home": "Ctrl+0", "club": "Ctrl+K"}


class MainWindow(QMainWindow, InContext):
    def __init__(self, desk: Desk, tournament_id: int | None = None) -> None:
        super().__init__()
        self.use(context := Context(desk, self))
        self._apply_theme()
        self.setWindowIcon(QIcon(str(theme.FOLDER / "icons" / "kvizovka.svg")))
        self.resize(1320, 720)
        self.hall: HallDisplay | None = None
        self.pages: dict[str, Page] = {}
        self.stack = QStackedWidget()
        self.links: dict[str, QPushButton] = {}
        self._build_side()
        self.alerts = Alerts(context)
        self.steps = UndoBar(context, lambda: self.page.drop_typing())
        self.groups: GroupBar | None = None
        self._page_name, self._event_shown = "", 0
        self._body = column(self.alerts, (self.stack, 1), self.steps, spacing=0)
        self.setCentralWidget(panel(row(self.side, (self._body, 1), spacing=0)))

        self.toast = Toast(self)
        self.watch = ClockWatch(self, context, lambda: bool(self.hall and self.hall.isVisible()))

        self.view.changed.connect(self._changed)
        self.view.switched.connect(self._switched)
        self.view.ticked.connect(lambda: self.page.tick())
        self.messages.told.connect(self.toast.tell)
        self.messages.refused.connect(partial(self._explain, _("That could not be done")))
        self.messages.warned.connect(partial(self._explain, _("Warning")))
        self.navigation.page.connect(self.show_page)
        self.navigation.report.connect(self.show_report)
        self.navigation.standings.connect(self._show_standings)
        self.navigation.hall.connect(self._show_hall)
        self.navigation.game.connect(self.show_game)
        self.navigation.challenge.connect(self._challenge)
        self.navigation.rule.connect(self._challenge)
        self.navigation.hall_board.connect(self._show_hall)
        self.navigation.result.connect(self._show_result)
        self.navigation.pause_hall.connect(partial(clock_hands.pause_or_resume_hall, context))
        self.navigation.organise.connect(self._organise)
        shortcut(self, "Ctrl+G", self._next_group)
        shortcut(self, "F12", self.navigation.pause_hall.emit)
        shortcut(self, "F10", self.navigation.next_call.emit)
        shortcut(self, "Ctrl+F10", self.navigation.accept_results.emit)
        shortcut(self, "F1", self._help)
        shortcut(self, "F2", self._challenge)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        try:
            self.view.switch_to(tournament_id or tournaments.to_resume(desk))
        except Exception:
            self.view.leave()
            raise

    def _build_side(self) -> None:
        self.event_name = Label(role="heading", wrap=True)
        self.event_line = Label(role="small", wrap=True)
        for index, (name, (text, _page)) in enumerate(PAGES.items(), 1):
            if text:
                link = self.links[name] = button(_(text), partial(self.show_page, name))
                link.setCheckable(True)
                keys = _KEYS.get(name, f"Ctrl+{index}")
                link.setToolTip(tip(keys))
                shortcut(self, keys, link.click)
        self.challenge = button(_("Challenge") + "  F2", self._challenge)
        self.challenge.setObjectName("challenge")
        self.waiting = button("", lambda: self._challenge(next(iter(self._parked), None)))
        self.waiting.setObjectName("waiting")
        self.settings = button(_("Settings…"), self._settings)
        self.preferences = button(_("Preferences…"), self._preferences)
        self.help = button("?", self._help)
        self.help.setFixedWidth(34)
        self.help.setAccessibleName(_("Help"))
        self.help.setToolTip(tip(_("Help") + "  F1"))
        self.side = panel(
            column(
                column(self.event_name, self.event_line, spacing=2, margin=8),
                *(link for name, link in self.links.items() if name not in _OF_THE_CLUB),
                self.settings,
                column(self.challenge, self.waiting, spacing=4, margin=6),
                None,
                *(self.links[name] for name in _OF_THE_CLUB),
                row(self.preferences, self.help, spacing=0),
                spacing=1,
                margin=8,
            )
        )
        self.side.setObjectName("side")
        self.side.setFixedWidth(196)

    @property
    def page(self) -> Page:
        page = self.stack.currentWidget()
        assert isinstance(page, Page)
        return page

    def _page(self, name: str) -> Page:
        if name not in self.pages:
            module, _dot, kind = PAGES[name][1].rpartition(".")
            self.pages[name] = getattr(import_module(f"forms.window.{module}"), kind)(self.context)
            self.stack.addWidget(self.pages[name])
        return self.pages[name]

    def show_page(self, name: str) -> None:
        tournament = self.view.tournament if self.view.tournament_id else None
        if name == "round" and tournament and tournament.free:
            self.show_game(tournament.pairings[0].game_id)
            return
        self._leave_game()
        page = self._page(name)
        for other, link in self.links.items():
            link.setChecked(other == ("round" if name == "game" else name))
        self.stack.setCurrentWidget(page)
        self._page_name = name
        self._show_groups()
        page.refresh()
        page.enter()
        self.navigation.arrived.emit(name)

    def _show_groups(self) -> None:
        """An event of one group shows nothing of groups, and loads none of their code."""
        several = bool(self.view.tournament_id) and not self.view.whole_event.plain
        if several and not self.groups:
            from forms.window.event.group_bar import GroupBar

            self.groups = GroupBar(self.context)
            self._body.insertWidget(1, self.groups)
        if self.groups:
            self.groups.setVisible(several and self._page_name in _OF_ONE_GROUP)
            if several:
                self.groups.refresh()

    def _next_group(self) -> None:
        if self.groups and self.groups.isVisible():
            self.groups.turn()

    def _organise(self, what: str) -> None:
        from forms.window.event import organise

        organise.begin(what, self, self.context)

    def _turn_to(self, group_id: int) -> None:
        if group_id != self.view.tournament_id:
            self.view.switch_to(group_id)

    def _overturned(self, group_id: int | None) -> None:
        from forms.window.round.proposal import keep_or_pair_again

        group = self.view.whole_event.by_id.get(group_id or 0) if self.view.tournament_id else None
        if group and group.paired > 1:
            self._turn_to(group.id)
            keep_or_pair_again(QApplication.activeModalWidget() or self, self.context)

    def _leave_game(self) -> None:
        if self.view.tournament_id and self.pages.get("game") is self.stack.currentWidget():
            let_go(self)

    def show_game(self, game_id: int) -> None:
        self._leave_game()
        self._turn_to(self.desk.table(game_id).tournament_id)
        cast("GamePage", self._page("game")).turn_to(game_id)
        self.show_page("game")

    def _show_result(self, game_id: int) -> None:
        self._turn_to(self.desk.table(game_id).tournament_id)
        self.show_page("round")
        if isinstance(self.page, RoundPage):
            self.page.turn_to(game_id)

    def _show_standings(self, view: str) -> None:
        self.show_page("standings")
        cast("StandingsPage", self.page).turn_to(view)

    def show_report(self, name: str, round_: int | None, table: int | None) -> None:
        cast("ReportsPage", self._page("reports")).turn_to(name, round_, table)
        self.show_page("reports")

    def _switched(self) -> None:
        self.steps.refresh()
        self.alerts.refresh()
        self._show_side()
        same_event, self._event_shown = self._event_shown == self.view.event_id, self.view.event_id
        if self.view.tournament_id is None:
            self.show_page("home")
        elif same_event and self._stays_on_the_page():
            self.show_page(self._page_name)
        elif self.view.tournament.places_only:
            self.show_page("standings")
        elif self.view.tournament.sources:
            self.show_page("round")
        else:
            self.show_page("round" if self.view.tournament.paired else "players")

    def _stays_on_the_page(self) -> bool:
        """Turning to another group. One with no players has nothing else to show."""
        begun = self.view.tournament.entrants or self._page_name not in _OF_ONE_GROUP
        return bool(begun) and self._page_name not in (*_OF_THE_CLUB, "game")

    def _changed(self, change: Change) -> None:
        if change.touches_tournaments() or change.touches("parked"):
            self._show_side()
            self._show_groups()
        if change.from_phone and not change.touches_tournaments():
            if self.page.shows(change):
                self.page.follow(change)
            return
        self.steps.refresh()
        self.alerts.refresh()
        focus = self.focusWidget()
        # This step is now the last thing done, so Ctrl+Z means it and not the typing before it.
        if isinstance(focus, QLineEdit) and change.kind and not change.from_phone:
            focus.setModified(False)
        if self.page.gone:
            self.show_page("round")
        elif self.page.shows(change):
            self.page.refresh()
            # A field that has gone leaves the cursor to whatever comes next, even the side bar.
            if (
                focus
                and not focus.isVisible()
                and not self.page.isAncestorOf(self.focusWidget() or self)
            ):
                self.page.enter()
        if change.overturned:
            # After the dialog that made the change has closed.
            QTimer.singleShot(0, self, partial(self._overturned, change.scope.tournament_id))

    @property
    def _parked(self) -> list[int]:
        return list(challenges.parked(self.desk, self.view.event_id))

    def _show_side(self) -> None:
        tournament = self.view.tournament if self.view.tournament_id else None
        free = bool(tournament and tournament.free)
        placed = bool(tournament and tournament.places_only)
        hidden = _ONLY_IN_TOURNAMENTS if free else _ONLY_WITH_GAMES if placed else ()
        self.settings.setEnabled(tournament is not None)
        for name, link in self.links.items():
            link.setVisible(name not in hidden)
            link.setEnabled(
                not link.isHidden() and (tournament is not None or name in _OF_THE_CLUB)
            )
        self.links["round"].setText(_("Game") if free else _("Rounds"))
        self.settings.setVisible(not free)
        self.challenge.setEnabled(bool(tournament and self.view.whole_event.by_game))
        parked = [str(self.desk.table(game_id).number) for game_id in self._parked]
        self.waiting.setText(_("Parked: table {tables}").format(tables=", ".join(parked)))
        self.waiting.setVisible(bool(parked))
        name = tournament.details.name if tournament else ""
        self.setWindowTitle(f"{name} – Kvizovka Referee" if name else "Kvizovka Referee")
        self.event_name.setText(shortened(name or "Kvizovka Referee", 36))
        lines = []
        if tournament:
            lines = [
                shortened(tournament.details.place, 26),
                terms.dotted(
                    terms.days(tournament.details), _("locked") if tournament.locked else ""
                ),
            ]
        self.event_line.setText("\n".join(filter(None, lines)))

    def _settings(self) -> None:
        from forms.window.settings.rescore import RescoreDialog
        from forms.window.settings.tournament import TournamentDialog

        before = self.view.tournament
        dialog = TournamentDialog(self, self.context, before)

        def offer_rescoring() -> None:
            if self.view.tournament.rules.values != before.rules.values:
                RescoreDialog.offer(self, self.context)

        dialog.accepted.connect(offer_rescoring)
        dialog.open()

    def _challenge(self, game_id: int | None = None) -> None:
        from forms.window.challenge.dialog import ChallengeDialog

        # From the verdict screen, F2 takes the next challenge.
        for dialog in self.findChildren(ChallengeDialog):
            if dialog.isVisible() and not dialog.ruled:
                return
            dialog.accept()
        if self.challenge.isEnabled():
            over = QApplication.activeModalWidget() or self
            in_view = game_id or self.page.game_in_view
            draft = self.page.draft if in_view == self.page.game_in_view else ()
            ChallengeDialog(over, self.context, in_view, draft).open()

    def _apply_theme(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        theme.apply(app, preferences.get(self.desk, Preference.THEME))

    def _preferences(self) -> None:
        from forms.window.settings.preferences import PreferencesDialog

        dialog = PreferencesDialog(self, self.context)
        dialog.accepted.connect(self._apply_theme)
        dialog.open()

    def _help(self) -> None:
        from forms.window.shell.help import HelpDialog

        HelpDialog(self, self.context).open()

    def _show_hall(self, game_id: int | None = None) -> None:
        from forms.window.round.hall import HallDisplay

        self.hall = self.hall or HallDisplay(self, self.context)
        self.hall.present(game_id)

    def _explain(self, title: str, text: str) -> None:
        over = QApplication.activeModalWidget() or self
        if not (isinstance(over, Question) and over.text.text() == text):
            Question(over, self.context, title, text)

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.toast.place()

    def _lost_by_closing(self) -> str:
        if any(page.unkept for page in self.pages.values()):
            return _("A move or a result is typed but not kept yet, and would be lost.")
        if self.context.loading:
            return _("A dictionary is still loading, and would have to be loaded again.")
        return ""

    @shielded
    def closeEvent(self, event: QCloseEvent) -> None:
        if self.view.timer.isActive():
            let_go(self)
            if event.spontaneous() and (text := self._lost_by_closing()):
                event.ignore()
                leave = (_("Close anyway"), self.close)
                Question(self, self.context, _("Close the program?"), text, leave).make_cautious()
                return
        self.view.leave()
        self.watch.awake.keep(False)
        if self.hall:
            self.hall.close()
        super().closeEvent(event)
