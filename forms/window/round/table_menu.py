"""What can be done at one table from the round's page: its keys, and its menu."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu

from forms.window.base import clock_hands
from forms.window.base.context import Context, InContext
from forms.window.base.dialog import Question
from forms.window.round import round_actions
from forms.window.round.round_date import GameDateDialog
from forms.window.round.table_line import Key, call_at
from forms.window.round.table_list import TableList
from forms.window.widgets import Callback, literal
from referee.desk import games
from referee.tournament.event import Seating
from reports.language import _, terms


class TableMenu(QMenu, InContext):
    def __init__(self, tables: TableList, context: Context) -> None:
        super().__init__(tables)
        self.use(context)
        self._tables = tables
        tables.pressed_key.connect(self._pressed)

    def _pressed(self, game_id: int, key: Key, corner: QPoint) -> None:
        if key is Key.MORE:
            self.offer(self._tables.lines.seatings[game_id])
            self.popup(corner)
        elif key is Key.OPEN:
            self.navigation.game.emit(game_id)
        elif key is Key.RULE:
            self.navigation.rule.emit(game_id)
        elif key is Key.ANSWER:
            self._answer(game_id)
        elif key is Key.STOP:
            clock_hands.pause(self.context, game_id)
        else:
            clock_hands.start_or_press(self.context, game_id)

    def _answer(self, game_id: int) -> None:
        if call := call_at(self.context, game_id):
            self.navigation.answer.emit(call)

    def _add(self, text: str, action: Callback, *, enabled: bool = True) -> None:
        item = self.addAction(literal(text))
        item.triggered.connect(lambda: action())
        item.setEnabled(enabled)

    def offer(self, seating: Seating) -> None:
        (group, pairing), clocks = seating, self.desk.clocks
        table, free = self.desk.table(pairing.game_id), not group.locked
        press = partial(self._tables.press, table.game_id)
        clock = clocks.state(table)
        can_run = free and table.on_the_clock and not (table.parked or clocks.fallen(table.game_id))
        switch = _("Start the clocks")
        if clock:
            switch = _("Resume") if clock.paused else _("Switch the clocks")
        self.clear()
        self._add(_("Open the table") + "\tCtrl+O", partial(press, Key.OPEN))
        rule = partial(self.navigation.rule.emit, table.game_id)
        self._add(_("Challenge at this table"), rule, enabled=free)
        note = partial(round_actions.note_incident, self._tables, self.context, table.game_id)
        self._add(_("New incident…") + "\tCtrl+I", note, enabled=free)
        self.addSeparator()
        ours = not table.phone or bool(clock and clock.paused)
        self._add(switch + "\tF4", partial(press, Key.SWITCH), enabled=can_run and ours)
        running = bool(clocks.running(table.game_id))
        self._add(_("Stop the clocks") + "\tF3", partial(press, Key.STOP), enabled=running)
        self.addSeparator()
        provisional = self._tables.entry.enter_provisional
        self._add(_("Enter as provisional") + "\tCtrl+Enter", provisional, enabled=free)
        self._add(_("The other player starts"), partial(self._swap, table.game_id), enabled=free)
        if group.system.all_at_once:
            postpone = partial(self._postpone, seating)
            self._add(_("Postpone it, or set its day…"), postpone, enabled=free)
        self._add(_("Print its score sheet"), partial(self._print, seating))
        self._add(_("Why this table?"), partial(self._explain, seating))

    def _swap(self, game_id: int) -> None:
        with self.messages.attempt(self._tables.entry.problem.emit):
            games.swap_starter(self.desk, game_id)

    def _postpone(self, seating: Seating) -> None:
        self.navigation.result.emit(seating.pairing.game_id)
        GameDateDialog(self._tables, self.context, seating.pairing).open()

    def _print(self, seating: Seating) -> None:
        game = seating.pairing
        self.navigation.result.emit(game.game_id)
        round_actions.print_out(self._tables, self.context, "score-sheets", game.round, game.table)

    def _explain(self, seating: Seating) -> None:
        from reports.language.pairing_text import why_paired

        title = terms.round_and_table(seating.pairing.round, seating.pairing.table)
        Question(self._tables, self.context, title, why_paired(*seating))
