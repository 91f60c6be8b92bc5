"""Recording a game on the board, with its clocks."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from forms.window.context import Context
from forms.window.game.board_view import BoardView, Picture
from forms.window.game.clock_card import ClockCard
from forms.window.game.finish_panel import FinishPanel
from forms.window.game.move_entry import MoveEntry
from forms.window.game.move_list import MoveList
from forms.window.widgets import Label, button, column, panel, restyle, row, shortcut
from referee.desk import games
from referee.desk.timeline import Table
from referee.game.events import SEATS, Flag, Move
from reports.language import _


class BoardTab(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._game_id = 0
        self.board = BoardView()
        self.cards = [ClockCard(seat) for seat in SEATS]
        self.switch = button("", self._switch)
        self.stop = button(_("Stop") + "  F3", self._stop)
        self.flag = button(_("Record the loss on time"), self._flag, "primary")
        self.flag_text = Label(wrap=True)
        self.flag_notice = panel(row((self.flag_text, 1), self.flag, margin=8), "notice")
        restyle(self.flag_notice, tone="bad")
        self.entry = MoveEntry()
        self.finish = FinishPanel(context)
        self.moves = MoveList()
        self.clock_buttons = panel(row((self.switch, 1), (self.stop, 1)))
        side = column(
            row(*((card, 1) for card in self.cards)),
            self.clock_buttons,
            self.flag_notice,
            self.entry,
            self.finish,
            (self.moves, 1),
            spacing=8,
        )
        self.setLayout(row((self.board, 11), (side, 9), spacing=14))
        # Hidden until needed, or the window would grow to hold them all at once.
        self.finish.hide()
        self.flag_notice.hide()
        self.board.clicked.connect(self._clicked)
        self.entry.drafted.connect(self.board.show_draft)
        self.entry.entered.connect(self._record)
        shortcut(self, "F4", self.switch.click)
        shortcut(self, "F3", self.stop.click)

    @property
    def _table(self) -> Table:
        return self._context.table(self._game_id)

    def show_table(self, table: Table) -> None:
        if table.game_id != self._game_id:
            self._game_id = table.game_id
            self.entry.clear()
        context, game = self._context, table.recording
        had_focus = self.entry.isAncestorOf(self.focusWidget() or self) or self.finish.isAncestorOf(
            self.focusWidget() or self
        )
        flipped = self.entry.isHidden() != bool(game.end)
        self.board.show_picture(Picture.of(game, context.script))
        self.entry.setVisible(not game.end)
        self.finish.setVisible(bool(game.end))
        if game.end:
            self.board.show_draft(None, None)
            self.finish.show_table(table)
        else:
            self.entry.show_game(game, context.script, real_clock=not self._live)
        self.moves.show_game(table.game, context.names(table), context.script)
        self.tick()
        if flipped and had_focus:
            self.enter()

    @property
    def _live(self) -> bool:
        return self._context.clocks.has(self._game_id) and not self._table.result

    def enter(self) -> None:
        if self._table.recording.end:
            self.finish.enter()
        else:
            self.entry.line.setFocus()

    def tick(self) -> None:
        table, clocks = self._table, self._context.clocks
        for card in self.cards:
            card.show_live(
                self._context, table, table.recording if table.ended_off_record else table.game
            )
        playing = not (table.game.end or table.result)
        running = clocks.running(table.game_id)
        self.clock_buttons.setVisible(playing)
        self.switch.setEnabled(playing)
        self.switch.setText((_("Switch the clocks") if running else _("Start the clocks")) + "  F4")
        restyle(self.switch, role="" if running else "primary")
        self.stop.setEnabled(bool(running))
        fallen = clocks.fallen(table.game_id) if self._live and not table.game.lost else None
        self.flag_notice.setVisible(bool(fallen))
        if fallen:
            name = self._context.names(table)[fallen - 1]
            self.flag_text.setText(_("{name} is out of time.").format(name=name))

    def _clicked(self, row_: int, column_: int) -> None:
        if not self.entry.isHidden():
            self.entry.point_at(row_, column_)

    def _switch(self) -> None:
        self._context.clocks.switch(self._game_id)
        self.entry.reading.hide()
        self.tick()
        self.enter()

    def _stop(self) -> None:
        self._context.clocks.stop(self._game_id)
        self.tick()
        self.enter()

    def _record(self, move: Move) -> None:
        context = self._context
        if self._live:
            move = replace(move, clock=context.clocks.reading(self._game_id, move.seat))
        with context.attempt(lambda text: self.entry.preview.say(text, "bad")):
            games.record(context.desk, self._game_id, move)
            self.entry.clear()
            self.enter()

    def _flag(self) -> None:
        if seat := self._context.clocks.fallen(self._game_id):
            with self._context.attempt():
                games.record(self._context.desk, self._game_id, Flag(seat))
                self.enter()
