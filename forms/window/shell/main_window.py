"""The main window: the side bar, and the page in view."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QMainWindow, QStackedWidget

from forms.window.base import clock_hands
from forms.window.base.context import Context, InContext
from forms.window.base.dialog import Question
from forms.window.base.page import Page
from forms.window.round.page import RoundPage
from forms.window.shell import pages
from forms.window.shell.alerts import Alerts
from forms.window.shell.clock_watch import ClockWatch
from forms.window.shell.pages import OF_ONE_GROUP, OF_THE_CLUB, PAGES
from forms.window.shell.side_bar import SideBar
from forms.window.shell.toast import Toast
from forms.window.shell.undo_bar import UndoBar
from forms.window.shell.word_tabs import WordTabs
from forms.window.widgets import (
    column,
    let_go,
    panel,
    row,
    shortcut,
    theme,
)
from forms.window.widgets.shield import shielded
from referee.desk import preferences, tournaments
from referee.desk.change import Change
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from reports.language import _

if TYPE_CHECKING:
    from forms.window.event.group_bar import GroupBar
    from forms.window.game.page import GamePage
    from forms.window.reports.page import ReportsPage
    from forms.window.reports.standings_page import StandingsPage
    from forms.window.round.hall import HallDisplay


class MainWindow(QMainWindow, InContext):
    def __init__(self, desk: Desk, tournament_id: int | None = None) -> None:
        super().__init__()
        self.use(context := Context(desk, self))
        self._apply_theme()
        self.setWindowIcon(QIcon(str(theme.FOLDER / "icons" / "kvizovka.svg")))
        self.resize(QSize(1320, 720).boundedTo(self.screen().availableSize()))
        self.hall: HallDisplay | None = None
        self.pages: dict[str, Page] = {}
        self.stack = QStackedWidget()
        self._build_side()
        self.alerts = Alerts(context)
        self.steps = UndoBar(context, lambda: self.page.drop_typing())
        self.steps.help.clicked.connect(self._help)
        self.groups: GroupBar | None = None
        self._page_name, self._event_shown = "", 0
        self.words = WordTabs(context)
        self._body = column(self.alerts, self.words, (self.stack, 1), self.steps, spacing=0)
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
        context.phones.held_back.connect(self._explain_firewall)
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
        self.side = SideBar(self.context)
        self.side.challenged.connect(self._challenge)
        self.side.settings.clicked.connect(self._settings)
        self.side.preferences.clicked.connect(self._preferences)
        for name, listed in PAGES.items():
            if listed.keys:
                shortcut(self, listed.keys, partial(self._go, name))

    def _go(self, name: str) -> None:
        if pages.offered(name, self.view.tournament if self.view.tournament_id else None):
            self.show_page(name)

    @property
    def page(self) -> Page:
        page = self.stack.currentWidget()
        assert isinstance(page, Page)
        return page

    def _page(self, name: str) -> Page:
        if name not in self.pages:
            module, _dot, kind = PAGES[name].source.rpartition(".")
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
        self.side.mark(name)
        self.words.mark(name)
        self.alerts.show_lock(name not in OF_THE_CLUB)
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
            self.groups.setVisible(several and self._page_name in OF_ONE_GROUP)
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
        clock_hands.rest_demos(self.context, but=self.view.event_id)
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
        begun = self.view.tournament.entrants or self._page_name not in OF_ONE_GROUP
        return bool(begun) and self._page_name not in (*OF_THE_CLUB, "game")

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

    def _show_side(self) -> None:
        self.side.refresh()
        name = self.view.tournament.details.name if self.view.tournament_id else ""
        self.setWindowTitle(" – ".join(filter(None, (name, _("Kvizovka Referee")))))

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
        if self.side.challenge.isEnabled():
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

    def _explain_firewall(self) -> None:
        from forms.window.phones.firewall_dialog import explain_firewall

        resume = partial(self.context.phones.resume, explained=True)
        question = explain_firewall(self, self.context, resume)
        off = _("The phones stay off until you turn them on under Phones.")
        question.rejected.connect(partial(self.toast.tell, off))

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

    def take_over(self, old: "MainWindow") -> None:
        """After a change of language: the same pages, with all that is typed and chosen on them."""
        self.view.analyses = old.view.analyses
        tournament = self.view.tournament if self.view.tournament_id else None
        for name, page in old.pages.items():
            if page is not old.page and pages.offered(name, tournament):
                self._page(name).take_over(page)
        if old._page_name == "game" and (game_id := old.page.game_in_view):
            self.show_game(game_id)
        else:
            self.show_page(old._page_name)
        self.page.take_over(old.page)
        if old.hall and old.hall.isVisible():
            self._show_hall(old.hall.watched)
            cast("HallDisplay", self.hall).take_over(old.hall)
            self.activateWindow()

    def unfinished(self) -> str:
        """In words, the work that is in this window and not yet in the archive."""
        for page in self.pages.values():
            if page.unkept:
                text = _("Something is typed but not entered yet: {page}.")
                return text.format(page=page.title.text())
        return _("A dictionary is still loading.") if self.context.loading else ""

    def keep_typed(self) -> None:
        """Enter what is typed in full, even if another program has the focus."""
        if self.view.timer.isActive():
            let_go(self)
            for page in self.pages.values():
                page.keep_typed()

    def make_way(self) -> None:
        """For a window in another language. Play goes on there, so a demo's clocks run on."""
        self.keep_typed()
        self.view.leave()
        self.close_unasked()

    def close_unasked(self) -> None:
        self.close()
        # Hidden, since closing a dialog may ask a question.
        for dialog in self.findChildren(QDialog):
            dialog.hide()
        self.context.ending.emit()

    def _reason_to_stay(self) -> str:
        if any(page.unkept for page in self.pages.values()):
            return _("A move or a result is typed but not kept yet, and would be lost.")
        if self.context.loading:
            return _("A dictionary is still loading, and would have to be loaded again.")
        running = filter(self.desk.clocks.running, self.desk.clocks.games)
        if not all(self.desk.tournament(self.desk.table(g).tournament_id).demo for g in running):
            return _(
                "Clocks are running. Their time is kept, and at the next start the program asks "
                "whether the break counts."
            )
        return ""

    @shielded
    def closeEvent(self, event: QCloseEvent) -> None:
        if self.view.timer.isActive():
            self.keep_typed()
            if event.spontaneous() and (text := self._reason_to_stay()):
                event.ignore()
                leave = (_("Close anyway"), self.close)
                Question(self, self.context, _("Close the program?"), text, leave).make_cautious()
                return
            clock_hands.rest_demos(self.context)
        self.view.leave()
        self.watch.awake.keep(False)
        if self.hall:
            self.hall.close()
        super().closeEvent(event)
