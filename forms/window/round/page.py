"""The round in play on one screen: its tables, their clocks, calls and results, and what is next.

The program usually starts here, so what only an action needs is imported by that action.
"""

from functools import partial
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget

from forms.window.base import clock_hands
from forms.window.base.context import Context
from forms.window.base.files import export_button, listed_report
from forms.window.base.page import Page
from forms.window.round import round_actions
from forms.window.round.empty_round import EmptyRound
from forms.window.round.latecomers import Latecomers
from forms.window.round.round_date import RoundDateDialog
from forms.window.round.round_rows import rows_of
from forms.window.round.table_line import Key
from forms.window.round.table_list import TableList
from forms.window.round.table_menu import TableMenu
from forms.window.widgets import (
    Choice,
    Elided,
    Label,
    MenuButton,
    Notice,
    button,
    column,
    panel,
    restyle,
    row,
    shortcut,
)
from forms.window.widgets.alert import Banner
from forms.window.widgets.enter_guard import EnterGuard
from forms.window.widgets.shield import shielded
from referee.desk import rounds
from referee.desk.change import Change
from reports.language import _, event_text, terms
from reports.language.timetable_text import timetable_line

_KEYS = {"Ctrl+O": Key.OPEN, "Ctrl+M": Key.MORE, "F4": Key.SWITCH, "F3": Key.STOP}


class RoundPage(Page):
    also_shows = (
        "move",
        "ruling",
        "clock",
        "parked",
        "call",
        "orders",
        "phone_clock",
        "timetable",
        "confirmation",
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._opened: int | None = None
        self._seen = (0, 0)
        self.navigation.game.connect(self._remember)
        self.navigation.arrived.connect(self._forget_table)
        self.round: Choice[int] = Choice(name=_("Round"))
        self.round.activated.connect(self._round_chosen)
        self.since = Label(role="large")
        self.since.setToolTip(_("The round's time"))
        self.start = button(_("Start round"), self._start, "primary")
        self.next = button("", self._next, "primary")
        self.print = button(_("Print"), partial(self._print, "round"))
        self.print.setToolTip(_("The pairings, and a score sheet for each table") + "  Ctrl+P")
        self._build_menu()
        self.banner = Banner(self._back_to_play)
        self.problem = Notice()
        self.pair_anyway = button(_("Pair on provisional results…"), self._pair_provisionally)
        self.pair_anyway.hide()
        self.late = Latecomers(context)
        self.tables = TableList(context)
        self.table_menu = TableMenu(self.tables, context)
        self.tables.entry.entered.connect(self._move_on)
        self.tables.entry.problem.connect(self._say)
        self.empty = EmptyRound(context)
        self.first = self.empty.first
        self.empty.pair.connect(self._next)
        self._guard = EnterGuard(self, self.desk.time.ticks)
        self._guard.watch(self.next, self.start, self.first, *self.tables.entry.fields)
        self.empty.moved_on.connect(self._guard.arm)
        self.stack = QStackedWidget()
        self.stack.addWidget(self.empty)
        self.stack.addWidget(self.tables)
        typing = _(
            "The player on the left starts. Type a score, Enter, the other score, Enter. "
            "Tab reaches the outcome."
        )
        self.hint = Label(typing, "small", wrap=True)
        self.pause = button(_("Pause all") + "  F12", self.navigation.pause_hall.emit, "key")
        self.hall = button(_("Hall display"), self.navigation.hall.emit, "key")
        timetable = partial(round_actions.offer_timetable, self, context)
        self.timetable = button(_("Timetable…"), timetable, "key")
        self.coming = Elided()
        texts = column(self.coming, self.hint, spacing=0)
        self._foot = panel(row((texts, 1), self.pause, self.timetable, self.hall, spacing=6))
        self.build(
            self.header(self.since, self.round, self.more, self.print, self.start, self.next),
            self.banner,
            row((self.problem, 1), self.pair_anyway),
            self.late,
            (self.stack, 1),
            self._foot,
        )
        shortcut(self, "Ctrl+P", self.print.click)
        shortcut(self, "Ctrl+I", self._note_incident)
        for keys, key in _KEYS.items():
            shortcut(self, keys, partial(self._press, key))
        for table in range(1, 11):
            shortcut(self, f"Alt+{table % 10}", partial(self._switch, table))

    def _build_menu(self) -> None:
        def ask(offer: round_actions.Offer) -> partial[object]:
            return partial(offer, self, self.context)

        more = self.more = MenuButton(_("More"))
        self.export = export_button(
            self, self.context, lambda: listed_report(self.context, "pairings", self.round.value)
        )
        self.export.setParent(self)
        self.export.hide()
        more.add(_("Print the pairings alone"), partial(self._print, "pairings"))
        more.add(_("Print the results"), partial(self._print, "results"))
        more.add(
            _("See the pages before printing"),
            lambda: self.navigation.report.emit("round", self.round.value, None),
        )
        more.items.addMenu(self.export.items).setText(_("Save the pairings"))
        more.items.addSeparator()
        self._start_late = more.add(_("Start round"), self._start)
        self._changes = [
            more.add(_("New incident…") + "\tCtrl+I", self._note_incident),
            more.add(_("Results from a file…"), self._import_results),
            more.add(
                _("Rescore with the club's letter values…"), ask(round_actions.offer_rescoring)
            ),
            more.add(
                _("The date of this round…"),
                lambda: RoundDateDialog(self, self.context, self.round.value).open(),
            ),
        ]
        more.add(_("Add a later stage…"), lambda: self.navigation.organise.emit("stage"))
        self.finish = more.add(_("Finish the tournament now…"), ask(round_actions.offer_finish))
        self.unpair = more.add(_("Unpair this round…"), ask(round_actions.offer_unpairing))

    @property
    def unkept(self) -> bool:
        return bool(self.tables.lines.unsaved)

    @property
    def focused_game(self) -> int | None:
        return self.tables.entry.game_id if self.tables.entry.active else None

    @shielded
    def showEvent(self, event: QShowEvent) -> None:
        """Coming from another page, scores must not be typed over an earlier round's."""
        if not (event.spontaneous() or self._opened in self.tables.games or self.unkept):
            self.round.choose(self.view.tournament.current)

    def refresh(self) -> None:
        tournament = self.view.tournament
        paired = tournament.paired
        self.round.offer({r: _("Round {round}").format(round=r) for r in range(1, paired + 1)})
        if self._seen != (tournament.id, paired):
            self._seen = (tournament.id, paired)
            self.round.choose(tournament.current)
            self._say("")
        round_ = self.round.value if paired else 1
        title = _("Round {round}") if tournament.bracket else _("Round {round} of {rounds}")
        title = title.format(round=round_, rounds=tournament.rounds)
        title = event_text.round_name(tournament, round_) or title
        self.title.setText(_("Rounds") if tournament.places_only else title)
        for each in (self.round, self.more, self.print):
            each.setVisible(paired > 0)
        self._foot.setVisible(not tournament.places_only)
        self.timetable.setEnabled(not tournament.locked)
        self.stack.setCurrentIndex(paired > 0)
        self.tables.fill(rows_of(self.desk, tournament, round_) if paired else [])
        self.late.refresh(round_)
        self._show_banner(round_)
        self._show_next(round_)
        if paired:
            self._show_progress(round_)
        else:
            self.subtitle.setText(_(terms.SYSTEMS[tournament.settings.system]))
            self.empty.refresh()
        self._show_time()

    def _show_banner(self, round_: int) -> None:
        group, text = self.view.tournament, ""
        if group.paired and round_ != group.current and not group.locked:
            text = _("You are looking at round {shown}. Round {round} is in play.")
            text = text.format(shown=round_, round=group.current)
        self.banner.say(text, _("Back to round {round}").format(round=group.current))

    def _show_progress(self, round_: int) -> None:
        tournament = self.view.tournament
        games = tournament.tables(round_)
        done = sum(game.confirmed is not None for game in games)
        progress = _("Results in: {done} of {all}").format(done=done, all=len(games))
        date = terms.round_date(tournament, round_)
        self.subtitle.setText(terms.dotted(event_text.teams_text(tournament), date, progress))
        league, free = tournament.system.all_at_once, not tournament.locked
        self.unpair.setEnabled(free and (league or round_ == tournament.paired))
        self.unpair.setText(_("Take back the fixture list…") if league else _("Unpair this round…"))
        for action in (self.finish, *self._changes):
            action.setEnabled(free)

    def _show_next(self, round_: int) -> None:
        """One button at most is stressed: start the round, or go on once its results are in."""
        group = self.view.tournament
        league, in_play = group.system.all_at_once, round_ == group.current and not group.locked
        waiting = rounds.waiting_to_start(self.desk, group.id)
        self._start_late.setEnabled(bool(waiting))
        results = (game.result for game in group.tables(round_))
        fresh = not any(result and result.outcome.over_the_board for result in results)
        to_start = in_play and fresh and any(each.id == group.id for each in waiting)
        self.start.setVisible(to_start)
        self.next.setVisible(bool(group.paired) and in_play and (league or not to_start))
        text = _("Pair round {round}").format(round=group.paired + 1)
        if not group.open_games and (coming := event_text.next_round_name(group)):
            text = _("Next: {game}").format(game=coming)
        if group.paired >= group.rounds:
            text = _("Finish")
        self.next.setText(_("All the games") if league and group.open_games else text)
        # Until the results are in, it only says which are missing.
        restyle(self.next, role="" if group.open_games else "primary")

    def _show_time(self) -> None:
        group, clocks = self.view.tournament, self.desk.clocks
        started = rounds.started(self.desk, group) if group.paired else None
        self.since.setVisible(bool(started) and self.round.value == group.current)
        if started:
            self.since.setText(terms.time_since(started, self.desk.time.now()))
        self.coming.setText(line := timetable_line(self.desk, self.view.event_id))
        self.hint.setVisible(bool(group.paired) and not (line or group.locked))
        self.coming.setVisible(self.hint.isHidden())
        running = any(map(clocks.running, clocks.games))
        self.pause.setVisible(running and not clocks.paused_with_hall)

    def follow(self, change: Change) -> None:
        self.tables.renew(change.games)

    def tick(self) -> None:
        self._show_time()
        self.tables.tick(with_phones=bool(self.context.phones.hall))

    def enter(self) -> None:
        """Back from a table, the cursor is on that table, or on the next without a result."""
        if not self.unkept:
            self._say("")
        left, self._opened = self._opened, None
        if left in self.tables.games and not self.tables.lines.pairing(left).result:
            self.tables.focus(left)
        else:
            self._move_on(left)

    def take_over(self, old: Self) -> None:
        super().take_over(old)
        if self.isVisible() and (game_id := old.tables.entry.game_id) in self.tables.games:
            self.tables.focus(game_id)

    def keep_typed(self) -> None:
        self.tables.entry.leave()

    def drop_typing(self) -> bool:
        """At the cursor's table, or else at the one that was left half typed just now."""
        unsaved, last = self.tables.lines.unsaved, self.tables.entry.last_typed
        if last and last in unsaved and self.focused_game not in unsaved:
            self.tables.focus(last)
        if typing := self.focused_game in unsaved:
            self.tables.entry.drop_typing()
            self.tables.entry.focus()
        return typing

    def turn_to(self, game_id: int) -> None:
        self.round.choose(self.view.tournament.by_game[game_id].round)
        self._round_chosen()
        self.tables.focus(game_id)

    def _say(self, problem: str) -> None:
        self.problem.say(problem)
        self.pair_anyway.hide()

    def _remember(self, game_id: int) -> None:
        self._opened = game_id

    def _forget_table(self, page: str) -> None:
        if page != "game":
            self._opened = None

    def _round_chosen(self) -> None:
        self._say("")
        self.refresh()

    def _back_to_play(self) -> None:
        self.round.choose(self.view.tournament.current)
        self._round_chosen()
        self._move_on(None)

    def _move_on(self, after: int | None) -> None:
        """To this round's next table without a result, and never into another group's."""
        own = self.view.tournament.tables(self.round.value) if self.round.count() else []
        at = next((at for at, game in enumerate(own, 1) if game.game_id == after), 0)
        waiting = [game for game in own[at:] + own[:at] if not (game.result or game.postponed)]
        if waiting:
            self.tables.focus(waiting[0].game_id)
            return
        onward = (self.next, self.banner.action, self.first, self.round)
        next(each for each in onward if each.isVisibleTo(self)).setFocus()

    def _press(self, key: Key) -> None:
        if game_id := self.focused_game:
            self.tables.press(game_id, key)

    def _print(self, report: str) -> None:
        round_actions.print_out(self, self.context, report, self.round.value)

    def _note_incident(self) -> None:
        if self.tables.games and not self.view.tournament.locked:
            round_actions.note_incident(self, self.context, self.focused_game)

    def _switch(self, table: int) -> None:
        if seated := self.desk.hall(self.view.event_id).get(table):
            clock_hands.start_or_press(self.context, seated.pairing.game_id)

    def _start(self) -> None:
        question = round_actions.offer_start(self, self.context)
        question.accepted.connect(self.enter, Qt.ConnectionType.QueuedConnection)

    def _next(self) -> None:
        from forms.window.round.proposal import offer_pairing

        tournament, lines = self.view.tournament, self.tables.lines
        # A correction typed but not entered must not be paired past.
        if unsaved := [each for each in lines.unsaved if lines.pairing(each).result]:
            self.tables.focus(unsaved[0])
            self.tables.entry.commit()
        elif tournament.system.all_at_once and tournament.open_games:
            self.navigation.standings.emit("fixtures")
        elif tournament.paired >= tournament.rounds:
            with self.messages.attempt(self._say):
                tournament.check_settled()
                round_actions.offer_finish(self, self.context)
        else:
            with self.messages.attempt(self._say):
                self._say("")
                offer_pairing(self, self.context)
            self.pair_anyway.setVisible(bool(tournament.open_games and self.problem.text()))

    def _pair_provisionally(self) -> None:
        from forms.window.round.provisional import ProvisionalDialog

        dialog = ProvisionalDialog(self, self.context)
        dialog.accepted.connect(self._next, Qt.ConnectionType.QueuedConnection)
        dialog.open()

    def _import_results(self) -> None:
        from forms.window.round.results_file import enter_from_file

        enter_from_file(self, self.context, self._say)
