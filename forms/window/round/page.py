"""A round: pairing it, and entering its results table after table.

The program usually starts here, so what only an action needs is imported by that action.
"""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.base.files import export_button
from forms.window.base.page import Page
from forms.window.round.latecomers import Latecomers
from forms.window.round.round_date import RoundDateDialog
from forms.window.round.table_row import TableRow
from forms.window.widgets import (
    Choice,
    EmptyState,
    Label,
    MenuButton,
    Notice,
    button,
    column,
    panel,
    restyle,
    row,
    scrolled,
    shortcut,
)
from forms.window.widgets.enter_guard import EnterGuard
from forms.window.widgets.shield import shielded
from referee.desk import rounds, tournaments
from referee.desk.change import Change
from referee.refusal import Code, Refusal
from reports.content.tournament_reports import pairings
from reports.language import _, event_text, terms
from reports.language.refusals import explain


class RoundPage(Page):
    also_shows = ("move", "ruling", "clock", "parked", "call", "orders")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._opened: int | None = None
        self.navigation.game.connect(self._remember)
        self.navigation.arrived.connect(self._forget_table)
        self.rows: list[TableRow] = []
        self._seen = (0, 0)
        self.round: Choice[int] = Choice(name=_("Round"))
        self.round.activated.connect(self._round_chosen)
        self.next = button("", self._next, "primary")
        self.export = export_button(
            self, context, lambda: pairings(self.view.tournament, self.round.value)
        )
        self.print = button(
            _("Print"), lambda: self.navigation.report.emit("round", self.round.value, None)
        )
        self.more = MenuButton(_("More"))
        self.more.add(_("Results from a file…"), self._import_results)
        self.more.add(_("Rescore with the club's letter values…"), self._rescore)
        self.more.add(
            _("The date of this round…"),
            lambda: RoundDateDialog(self, context, self.round.value).open(),
        )
        self.more.add(_("Add a later stage…"), lambda: self.navigation.organise.emit("stage"))
        self.finish = self.more.add(_("Finish the tournament now…"), self._finish)
        self.unpair = self.more.add(_("Unpair this round…"), self._unpair)
        self.problem = Notice()
        self.pair_anyway = button(_("Pair on provisional results…"), self._pair_provisionally)
        self.pair_anyway.hide()
        self._guard = EnterGuard(self, self.desk.time.ticks)
        self.byes = Label(role="notice", wrap=True)

        self.late = Latecomers(context)
        self._list = column(spacing=0)
        self.hint = Label(role="small", wrap=True)
        card = panel(column(row(self.hint, margin=12), self._list, spacing=0), "card")
        self._scroll = scrolled(column(self.late, card, self.byes, None))
        self.first = button("", self._first, "primary")
        self._guard.watch(self.next, self.first)
        self.empty = EmptyState("", "", self.first)
        self.stack = QStackedWidget()
        self.stack.addWidget(self.empty)
        self.stack.addWidget(self._scroll)
        self.build(
            self.header(self.round, self.more, self.export, self.print, self.next),
            row((self.problem, 1), self.pair_anyway),
            (self.stack, 1),
        )
        shortcut(self, "Ctrl+P", self.print.click)
        shortcut(self, "Ctrl+O", self._open_focused)

    @property
    def unkept(self) -> bool:
        return any(each.unsaved for each in self.rows)

    @shielded
    def showEvent(self, event: QShowEvent) -> None:
        """Coming from another page, scores must not be typed over an earlier round's."""
        from_its_table = any(each.pairing.game_id == self._opened for each in self.rows)
        if not (event.spontaneous() or from_its_table or self.unkept):
            self.round.choose(self.view.tournament.current)

    def refresh(self) -> None:
        tournament = self.view.tournament
        paired = tournament.paired
        self.round.offer({r: _("Round {round}").format(round=r) for r in range(1, paired + 1)})
        if self._seen != (tournament.id, paired):
            self._seen = (tournament.id, paired)
            self.round.choose(tournament.current)
            self._say("")
        for each in (self.round, self.more, self.export, self.print, self.next):
            each.setVisible(paired > 0)
        self.stack.setCurrentIndex(paired > 0)
        round_ = self.round.value if paired else 1
        title = _("Round {round}") if tournament.bracket else _("Round {round} of {rounds}")
        title = title.format(round=round_, rounds=tournament.rounds)
        self.title.setText(event_text.round_name(tournament, round_) or title)
        self._show_tables()
        if paired:
            self._show_progress()
        else:
            self._show_empty()

    def _show_empty(self) -> None:
        tournament = self.view.tournament
        self.subtitle.setText(_(terms.SYSTEMS[tournament.settings.system]))
        if tournament.places_only:
            self.title.setText(_("Rounds"))
            self.empty.title.setText(_("No games are known"))
            self.empty.text.setText(_("Only the final table of this tournament was imported."))
            self.first.setText(_("Standings"))
            return
        if tournament.awaits_qualifiers:
            self.empty.title.setText(_("Waiting for its players"))
            self.empty.text.setText(event_text.takes_text(self.view.whole_event, tournament))
            self.first.setText(_("Take the qualifiers"))
            return
        ready = len(tournament.entrants) >= 2
        self.empty.title.setText(_("Ready for round 1") if ready else _("The players come first"))
        self.empty.text.setText(
            _("Pair the round once everyone is registered.")
            if ready
            else _("A round needs at least two players.")
        )
        if ready and tournament.sources:
            self.empty.text.setText(
                _("Qualified: {names}").format(names=", ".join(tournament.names.values()))
            )
        pair = (
            _("Make the fixture list") if tournament.system.all_at_once else _("Pair round {round}")
        )
        self.first.setText(pair.format(round=1) if ready else _("Register players"))

    def follow(self, change: Change) -> None:
        for each in self.rows:
            if each.pairing.game_id in change.games:
                each.show_pairing(each.pairing)

    def _show_tables(self) -> None:
        tables = self.view.tournament.tables(self.round.value) if self.round.count() else []
        kept = {each.pairing.game_id: each for each in self.rows}
        if list(kept) != [pairing.game_id for pairing in tables]:
            self.rows = []
            for pairing in tables:
                each = kept.pop(pairing.game_id, None)
                if each is None:
                    each = TableRow(self.context, pairing)
                    each.entered.connect(partial(self._move_on, each))
                    self._guard.watch(*each.fields)
                    each.stepped.connect(partial(self._step, each))
                    each.problem.connect(self._say)
                self.rows.append(each)
                self._list.addWidget(each)
            for gone in kept.values():
                gone.retire()
        for each, pairing in zip(self.rows, tables, strict=True):
            each.show_pairing(pairing)

    def _show_progress(self) -> None:
        tournament, round_ = self.view.tournament, self.round.value
        done = sum(each.pairing.confirmed is not None for each in self.rows)
        progress = _("Results in: {done} of {all}").format(done=done, all=len(self.rows))
        date = terms.round_date(tournament, round_)
        self.subtitle.setText(terms.dotted(event_text.teams_text(tournament), date, progress))
        league = tournament.system.all_at_once
        byes = [
            f"{_(terms.BYES[bye.kind])}: {tournament.names[bye.number]}"
            for bye in tournament.byes_in(round_)
        ]
        self.byes.setText("\n".join(byes))
        self.byes.setVisible(bool(byes))
        self.late.refresh(round_)
        typing = _(
            "The player on the left starts. Type a score, Enter, the other score, Enter. "
            "Tab reaches the outcome, and Ctrl+O opens the table."
        )
        self.hint.setText(explain(Refusal(Code.LOCKED)) if tournament.locked else typing)
        self.unpair.setEnabled(league or round_ == tournament.paired)
        self.unpair.setText(_("Take back the fixture list…") if league else _("Unpair this round…"))
        self.finish.setEnabled(not tournament.locked)
        text = _("Pair round {round}").format(round=tournament.paired + 1)
        if not tournament.open_games and (coming := event_text.next_round_name(tournament)):
            text = _("Next: {game}").format(game=coming)
        if tournament.paired >= tournament.rounds:
            text = _("Finish")
        if league and tournament.open_games:
            elsewhere = round_ != tournament.current
            text = _("Go to round {round}") if elsewhere else _("All the games")
            text = text.format(round=tournament.current)
        self.next.setText(_("Reopen…") if tournament.locked else text)
        # Until the results are in, it only says which are missing.
        restyle(self.next, role="" if tournament.open_games or tournament.locked else "primary")

    def enter(self) -> None:
        """Back from a table, the cursor is on that table, or on the next without a result."""
        if not self.unkept:
            self._say("")
        left = next((each for each in self.rows if each.pairing.game_id == self._opened), None)
        self._opened = None
        if left and not left.pairing.result:
            self._focus(left)
        else:
            self._move_on(left)

    def drop_typing(self) -> bool:
        for each in self.rows:
            if each.pairing.game_id == self.focused_game and each.unsaved:
                each.drop_typing()
                each.focus()
                return True
        return False

    def turn_to(self, game_id: int) -> None:
        self.round.choose(self.view.tournament.by_game[game_id].round)
        self._round_chosen()
        self._focus(next(each for each in self.rows if each.pairing.game_id == game_id))

    def _say(self, problem: str) -> None:
        self.problem.say(problem)
        self.pair_anyway.hide()

    def _remember(self, game_id: int) -> None:
        self._opened = game_id

    def _forget_table(self, page: str) -> None:
        if page != "game":
            self._opened = None

    def tick(self) -> None:
        for each in self.rows:
            if self.desk.clocks.has(each.pairing.game_id):
                each.tick()

    def _round_chosen(self) -> None:
        self._say("")
        self.refresh()

    def _focus(self, each: TableRow) -> None:
        each.focus()
        self._scroll.ensureWidgetVisible(each)

    def _move_on(self, after: TableRow | None) -> None:
        index = self.rows.index(after) + 1 if after in self.rows else 0
        waiting = [
            each
            for each in self.rows[index:] + self.rows[:index]
            if not (each.pairing.result or each.pairing.postponed)
        ]
        if waiting:
            self._focus(waiting[0])
        else:
            (self.next if self.round.count() else self.first).setFocus()

    def _step(self, start: TableRow, by: int) -> None:
        self._focus(self.rows[(self.rows.index(start) + by) % len(self.rows)])

    @property
    def focused_game(self) -> int | None:
        focus: QWidget | None = self.focusWidget()
        return next((r.pairing.game_id for r in self.rows if focus and r.isAncestorOf(focus)), None)

    def _open_focused(self) -> None:
        if game_id := self.focused_game:
            self.navigation.game.emit(game_id)

    def _first(self) -> None:
        if self.view.tournament.places_only:
            self.navigation.standings.emit("")
        elif self.view.tournament.awaits_qualifiers:
            self.navigation.organise.emit("qualify")
            self.first.setFocus()
            self._guard.arm()
        elif len(self.view.tournament.entrants) < 2:
            self.navigation.page.emit("players")
        else:
            self._next()

    def _next(self) -> None:
        from forms.window.round.proposal import offer_pairing

        tournament = self.view.tournament
        # A correction typed but not entered must not be paired past.
        if unsaved := [each for each in self.rows if each.unsaved and each.pairing.result]:
            self._focus(unsaved[0])
            unsaved[0].commit()
        elif tournament.locked:
            reopen = (_("Reopen"), partial(tournaments.reopen, self.desk, tournament.id))
            text = _("Its results and rulings can then be changed again.")
            Question(self, self.context, _("Reopen the tournament?"), text, reopen)
        elif tournament.system.all_at_once and tournament.open_games:
            self._turn_in_the_league()
        elif tournament.paired >= tournament.rounds:
            with self.messages.attempt(self._say):
                tournament.check_settled()
                self._finish()
        else:
            with self.messages.attempt(self._say):
                self._say("")
                offer_pairing(self, self.context)
            self.pair_anyway.setVisible(bool(tournament.open_games and self.problem.text()))

    def _turn_in_the_league(self) -> None:
        if self.round.value == self.view.tournament.current:
            self.navigation.standings.emit("fixtures")
        else:
            self.round.choose(self.view.tournament.current)
            self._round_chosen()
            self._move_on(None)

    def _pair_provisionally(self) -> None:
        from forms.window.round.provisional import ProvisionalDialog

        dialog = ProvisionalDialog(self, self.context)
        dialog.accepted.connect(self._next, Qt.ConnectionType.QueuedConnection)
        dialog.open()

    def _rescore(self) -> None:
        from forms.window.settings.rescore import RescoreDialog

        if not RescoreDialog.offer(self, self.context):
            self.messages.told.emit(_("No recorded game was scored with other values."))

    def _unpair(self) -> None:
        seen = self.view.tournament
        title = _("Unpair round {round}?").format(round=seen.paired)
        if seen.system.all_at_once:
            title = _("Take back the fixture list?")
        text = _("Its tables go, with their results, moves and rulings. Undo brings them back.")
        unpair = partial(rounds.unpair, self.desk, seen.id, seen.paired)
        Question(self, self.context, title, text, (_("Unpair"), unpair))

    def _finish(self) -> None:
        def finish() -> None:
            tournaments.lock(self.desk, self.view.tournament.id)
            whole = self.view.whole_event.finished and self.view.tournament.stage > 1
            self.navigation.standings.emit("final-order" if whole else "")

        text = _("It is then locked against changes, until you reopen it.")
        group = self.view.whole_event.label(self.view.tournament)
        title = _("Finish {name}?").format(name=group) if group else _("Finish the tournament?")
        Question(self, self.context, title, text, (_("Finish"), finish))

    def _import_results(self) -> None:
        from forms.window.round.results_file import enter_from_file

        enter_from_file(self, self.context, self._say)
