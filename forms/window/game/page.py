"""One table's page."""

from forms.window.context import Context
from forms.window.dialogs.files import save_file
from forms.window.game.board_tab import BoardTab
from forms.window.game.dialogs import EndGameDialog, SetClockDialog
from forms.window.pages.page import Page
from forms.window.widgets import MenuButton, button, shortcut
from referee.desk import games
from referee.desk.desk import Scope
from referee.desk.timeline import Table
from referee.exchange.files import write_whole
from referee.game.record import write_record
from reports import terms
from reports.language import _


class GamePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._game_id = 0
        self.board = BoardTab(context)
        self.more = MenuButton(_("More"))
        self.end_early = self.more.add(
            _("End the game early…"), lambda: EndGameDialog(self, context, self.table).open()
        )
        self.set_clock = self.more.add(
            _("Correct a clock…"), lambda: SetClockDialog(self, context, self.table).open()
        )
        self.real_clocks = self.more.add(_("Go over to a real chess clock"), self._use_real_clock)
        self.swap = self.more.add(_("The other player starts"), self._swap)
        self.more.items.addSeparator()
        self.more.add(_("Save the game record…"), self._save)
        self.more.items.aboutToShow.connect(self._enable_actions)
        self.back = button(_("Back to the round"), lambda: context.page_wanted.emit("round"))
        shortcut(self, "Alt+Left", self.back.click)
        self.build(self.header(self.more, self.back), (self.board, 1))

    def turn_to(self, game_id: int) -> None:
        self._game_id = game_id

    @property
    def table(self) -> Table:
        return self.context.table(self._game_id)

    @property
    def scope(self) -> Scope:
        return self.table.scope

    @property
    def game_in_view(self) -> int:
        return self._game_id

    @property
    def gone(self) -> bool:
        return all(p.game_id != self._game_id for p in self.context.tournament.pairings)

    def refresh(self) -> None:
        table = self.table
        game, rules = table.recording, table.game.rules
        self.title.setText(terms.round_and_table(table.round, table.number))
        progress = _("Move {number} of {moves}").format(number=game.move_number, moves=rules.moves)
        result = terms.result_text(table.result, self.context.names(table)) if table.result else ""
        self.subtitle.setText(
            terms.dotted(
                progress * (not game.end),
                result,
                _("provisional letter values") * rules.provisional,
            )
        )
        self.board.show_table(table)

    def enter(self) -> None:
        self.board.enter()

    def tick(self) -> None:
        self.board.tick()

    def _enable_actions(self) -> None:
        game = self.table.game
        self.end_early.setEnabled(not game.lost and game.leftovers == (None, None))
        self.set_clock.setEnabled(not game.end)
        self.real_clocks.setEnabled(self.context.clocks.has(self._game_id) and not game.end)
        self.swap.setEnabled(not game.turns)

    def _use_real_clock(self) -> None:
        self.context.clocks.drop(self._game_id)
        self.reload()

    def _swap(self) -> None:
        with self.context.attempt():
            games.swap_starter(self.context.desk, self._game_id)

    def _save(self) -> None:
        context = self.context
        text = write_record(games.as_record(context.desk, self._game_id), context.script)
        name = f"{self.title.text()} - {' - '.join(context.names(self.table))}"
        save_file(self, context, name, ".kvz", lambda path: write_whole(path, text.encode()))
