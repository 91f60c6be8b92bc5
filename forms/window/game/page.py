"""One table's page."""

from contextlib import suppress
from functools import partial
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar

from forms.typed_move import read_move
from forms.window.base import clock_hands
from forms.window.base.consent import with_consent
from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.base.files import file_to_open, save_file
from forms.window.base.page import Page
from forms.window.game.board_tab import BoardTab
from forms.window.game.dialogs import AdjustDialog, EndGameDialog, SetClockDialog
from forms.window.game.mending import delete_move
from forms.window.game.replay_view import ReplayView
from forms.window.game.sheet_tab import SheetTab
from forms.window.widgets import MenuButton, button, column, let_go, row, shortcut, tip
from forms.window.widgets.board_view import Picture, board_png
from forms.window.widgets.room import pad
from lexicon.alphabet import Word
from referee.desk import games, guesses, history, records, timing
from referee.desk.change import Change
from referee.exchange.records import read_record_file, record_bytes
from referee.exchange.remarks import collected
from referee.game.board import letters
from referee.game.events import Play
from referee.game.rules import Words
from referee.refusal import Refusal
from referee.tournament.table_game import TableGame
from reports.language import _, terms
from reports.language.log_text import describe
from reports.language.remarks import remark_texts


class GamePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._game_id = 0
        self.board = BoardTab(context)
        self.sheet = SheetTab(context)
        self.replay = ReplayView(context)
        self.replay.analysed.connect(
            lambda *found: context.view.analyses.update({self._game_id: found})
        )
        self.stack = QStackedWidget()
        self.tabs = QTabBar(drawBase=False)
        for tab, text in (
            (self.board, _("Board")),
            (self.sheet, _("Score sheet")),
            (self.replay, _("Replay")),
        ):
            self.stack.addWidget(tab)
            self.tabs.addTab(text)
        self.tabs.setToolTip(tip("Ctrl+Tab"))
        self.tabs.currentChanged.connect(self._turn_tab)
        shortcut(
            self, "Ctrl+Tab", lambda: self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % 3)
        )
        self.more = MenuButton(_("More"))
        self.end_early = self.more.add(
            _("End the game early…"), lambda: EndGameDialog(self, context, self.table).open()
        )
        self.set_clock = self.more.add(
            _("Correct a clock…"), lambda: SetClockDialog(self, context, self.table).open()
        )
        self.adjust = self.more.add(
            _("Give or take points…"), lambda: AdjustDialog(self, context, self.table).open()
        )
        self.real_clocks = self.more.add(_("Go over to a real chess clock"), self._use_real_clock)
        self.hand_over = self.more.add("", lambda: clock_hands.hand_over(context, self._game_id))
        self.swap = self.more.add(_("The other player starts"), self._swap)
        self.more.items.addSeparator()
        self.more.add(_("Save the game record…"), lambda: self._save(".kvz"))
        self.gcg = self.more.add(_("Save as GCG…"), lambda: self._save(".gcg"))
        self.read = self.more.add(_("Read the moves from a record…"), self._load)
        self.more.add(_("Save the position as an image…"), self._save_image)
        self.more.add(
            _("Show it on the hall display"), lambda: self.navigation.hall_board.emit(self._game_id)
        )
        self.more.add(
            _("Print the game"),
            lambda: context.navigation.report.emit("game", self.table.round, self.table.number),
        )
        self.more.items.aboutToShow.connect(self._enable_actions)
        self.back = button(_("Back to the round"), lambda: context.navigation.page.emit("round"))
        shortcut(self, "Alt+Left", self.back.click)
        self.take_back = button(_("Take back the last move"), self._take_back, "quiet")
        self.take_back.setToolTip(tip("Ctrl+B"))
        self.take_back.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        shortcut(self, "Ctrl+B", self.take_back.click)
        pad(self.take_back, tight=True)
        # Two lines, since one is too short for all of it on a small laptop.
        header = column(
            row((self.title, 1), self.tabs, self.more, self.back),
            row((self.subtitle, 1), self.take_back),
            spacing=0,
        )
        policy = self.take_back.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.take_back.setSizePolicy(policy)
        self.build(column(header, (self.stack, 1), spacing=4))

    def turn_to(self, game_id: int) -> None:
        """A game opens at the depth at which it is recorded."""
        self._game_id = game_id
        table = self.table
        on_board = any(turn.placement for turn in table.game.turns)
        on_sheet = not on_board and (table.confirmed or table.game.position.on_sheet)
        on_sheet = on_sheet and not self.desk.clocks.fallen(game_id)
        self.tabs.blockSignals(True)
        self.tabs.setCurrentIndex(1 if on_sheet else 0)
        self.tabs.blockSignals(False)
        self.stack.setCurrentIndex(self.tabs.currentIndex())

    def _turn_tab(self, index: int) -> None:
        let_go(self.stack)
        self.stack.setCurrentIndex(index)
        self.refresh()
        self.enter()

    @property
    def _tab(self) -> BoardTab | SheetTab | ReplayView:
        return (self.board, self.sheet, self.replay)[self.tabs.currentIndex()]

    @property
    def table(self) -> TableGame:
        return self.desk.table(self._game_id)

    @property
    def game_in_view(self) -> int:
        return self._game_id

    @property
    def gone(self) -> bool:
        return self._game_id not in self.view.tournament.by_game

    @property
    def unkept(self) -> bool:
        return self.sheet.has_drafts or self.board.has_drafts

    @property
    def draft(self) -> Word:
        typed = "" if isinstance(tab := self._tab, ReplayView) else tab.draft
        with suppress(Refusal):
            if typed and isinstance(move := read_move(typed, 1), Play):
                return letters(move.tiles)
        return ()

    def take_over(self, old: Self) -> None:
        self.board.take_over(old.board)
        self.sheet.finish.take_over(old.sheet.finish)
        if self.isVisible():
            super().take_over(old)
            if self._tab is self.replay:
                self.replay.go_to(old.replay.at)

    def drop_typing(self) -> bool:
        parts = (self.sheet, self.sheet.finish, self.board.finish)
        return any(part.drop_typing() for part in parts)

    def _taken_back(self) -> None:
        if step := history.next_undo(self.desk, self.table.tournament_id):
            self.messages.told.emit(describe(step, self.view.whole_event))
        self.enter()

    def _take_back(self) -> None:
        with self.messages.attempt():
            for last in self.table.game.turns[-1:]:
                delete_move(self, self.context, self.table, last.index, self._taken_back)

    def shows(self, change: Change) -> bool:
        return change.touches_game(self._game_id) or change.touches_tournaments()

    def refresh(self) -> None:
        table = self.table
        game, rules = table.recording, table.game.rules
        self.title.setText(self.view.place(table))
        self.back.setVisible(not self.view.tournament.free)
        progress = _("Move {number} of {moves}").format(number=game.move_number, moves=rules.moves)
        if not rules.moves:
            progress = _("Move {number}").format(number=game.move_number)
        result = terms.marked(terms.brief(table.result), table)
        # A game that its moves have settled is mended from the menu on a move.
        offered = self._tab is not self.replay and not self.view.tournament.locked
        self.take_back.setEnabled(offered and bool(game.turns) and not (table.settled and game.end))
        self.take_back.setVisible(offered)
        self.replay.guesses = guesses.of(self.desk, table)
        marked = self.replay.guesses and self._tab is not self.sheet
        self.subtitle.setText(
            terms.dotted(
                "" if game.end else progress,
                result,
                _("dashed words are placed by a guess") if marked else "",
                _("The table's phone keeps the clock") if table.phone and not result else "",
                _("provisional letter values") if rules.provisional else "",
            )
        )
        if isinstance(tab := self._tab, ReplayView):
            tab.show_game(table.game, self.view.names(table), self.view.script, over=table.settled)
        else:
            tab.show_table(table)

    def enter(self) -> None:
        self._tab.enter()

    def tick(self) -> None:
        if self._tab is self.board:
            self.board.tick()

    def _enable_actions(self) -> None:
        table, game = self.table, self.table.game
        for classic_only in (self.adjust, self.gcg):
            classic_only.setVisible(game.rules.words is Words.OPEN)
        served = self.context.phones.serving(table.event_id)
        self.hand_over.setText(clock_hands.hand_over_text(table))
        self.hand_over.setVisible(bool(served or table.phone or table.orders.taken))
        for action, possible in (
            (self.end_early, not game.lost and not any(game.leftovers)),
            (self.set_clock, not game.end and game.rules.minutes > 0),
            (self.adjust, True),
            (self.real_clocks, self.desk.clocks.has(self._game_id) and not game.end),
            (self.hand_over, not table.settled),
            (self.swap, not game.turns and game.rules.players == 2),
            (self.read, True),
        ):
            action.setEnabled(possible and not self.view.tournament.locked)

    def _use_real_clock(self) -> None:
        with self.messages.attempt():
            go_over = partial(timing.use_real_clock, self.desk, self._game_id)
            with_consent(self, self.context, go_over, [self.table])

    def _swap(self) -> None:
        with self.messages.attempt():
            games.swap_starter(self.desk, self._game_id)

    def _save(self, ending: str) -> None:
        name = f"{self.title.text()} - {' - '.join(self.view.names(self.table))}"
        with self.messages.attempt():
            data = record_bytes(records.of_game(self.desk, self._game_id), ending, self.view.script)
            save_file(self, self.context, name, ending, data)

    def _save_image(self) -> None:
        game = self.replay.position if self._tab is self.replay else self.table.game
        picture = Picture.of(game, self.view.script, self.replay.guesses)
        save_file(self, self.context, self.title.text(), ".png", board_png(picture))

    def _load(self) -> None:
        context, game_id = self.context, self._game_id
        if not (path := file_to_open(self, _("Game records"), "*.kvz *.gcg")):
            return
        with context.messages.attempt():
            with collected() as remarks:
                record = read_record_file(path)
            records.check_fits(self.table, record)
            first, second = record.name_of(1), record.name_of(2)
            text = _("The record has {first} starting against {second}. Here, {starter} starts.")
            if not (first and second) or record.game.rules.players > 2:
                text = _("The record's first moves go to {starter}.")
            lines = [
                text.format(first=first, second=second, starter=context.view.names(self.table)[0]),
                _("The moves recorded here are replaced.") if self.table.game.turns else "",
            ]
            if record.game.rules != self.table.game.rules:
                lines.append(_("Its rules or letter values differ, and replace this game's."))
            if self.table.clock and self.table.on_the_clock:
                lines.append(_("The clocks here stop, and only the record's readings are kept."))
            lines += remark_texts(remarks)
            read = partial(records.load, self.desk, game_id, record)
            load = partial(with_consent, self, context, read, [self.table])
            Question(self, context, path.name, " ".join(lines), (_("Read them"), load))
