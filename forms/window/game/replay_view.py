"""A recorded game, move by move."""

from functools import partial
from itertools import accumulate

from PySide6.QtWidgets import QWidget

from forms.window.chart import Chart
from forms.window.context import Context
from forms.window.dialogs.dialog import Dialog
from forms.window.dialogs.files import save_file
from forms.window.game.board_view import BoardView, Picture, board_png
from forms.window.game.clock_card import ClockCard
from forms.window.game.move_list import MoveList
from forms.window.widgets import Elided, button, column, row
from lexicon.alphabet import Script
from referee.game.events import SEATS
from referee.game.game import Game
from referee.game.record import Record
from referee.game.rules import RuleSet
from reports import terms
from reports.language import _
from reports.moves import sum_text


class ReplayView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._states = [Game.replay(RuleSet())]
        self._names, self._script, self._at = ("", ""), Script.LATIN, 0
        self.board = BoardView()
        self.cards = [ClockCard(seat) for seat in SEATS]
        self.moves = MoveList()
        self.chart = Chart(_("The lead"))
        self.sum = Elided(role="muted")
        self.steps = [
            button(text, partial(self._step, by))
            for text, by in (
                (_("Beginning"), -9999),
                (_("Back"), -1),
                (_("Forward"), 1),
                (_("End"), 9999),
            )
        ]
        side = column(
            row(*((card, 1) for card in self.cards)),
            self.chart,
            (self.moves, 1),
            self.sum,
            row(*((each, 1) for each in self.steps)),
            spacing=8,
        )
        self.setLayout(row((self.board, 11), (side, 9), spacing=14))
        self.moves.picked.connect(self._picked)
        self.chart.clicked.connect(self.go_to)

    @property
    def position(self) -> Game:
        return self._states[self._at]

    def show_game(self, game: Game, names: tuple[str, str], script: Script) -> None:
        same = game == self._states[-1]
        self._states = list(accumulate(game.events, Game.after, initial=Game.replay(game.rules)))
        self._names, self._script = names, script
        at = self._at if same else len(game.events)
        self._at = 0
        self.moves.blockSignals(True)
        self.moves.show_game(game, names, script)
        self.moves.blockSignals(False)
        leads = _("{name} leads")
        captions = (leads.format(name=names[0]), leads.format(name=names[1]))
        self.chart.plot([state.totals[0] - state.totals[1] for state in self._states], 0, captions)
        self.go_to(at)

    def enter(self) -> None:
        self.moves.setFocus()

    def _step(self, by: int) -> None:
        self.go_to(self._at + by)

    def _picked(self) -> None:
        if self.moves.key is not None and self.moves.key + 1 != self._at:
            self.go_to(self.moves.key + 1)

    def go_to(self, events: int) -> None:
        """Show the game after that many events."""
        self._at = min(max(events, 0), len(self._states) - 1)
        game = self.position
        if self._at:
            self.moves.select(self._at - 1)
        else:
            self.moves.clearSelection()
        self.board.show_picture(Picture.of(game, self._script))
        for card, name, seconds in zip(self.cards, self._names, game.clocks, strict=True):
            card.show_game(name, game, seconds)
        self.chart.mark(self._at)
        laid = next((turn.placement for turn in game.turns if turn.index == self._at - 1), None)
        ending = terms.result_text(game.result, self._names) if game.result else ""
        self.sum.setText(sum_text(laid) if laid else ending)


class ReplayDialog(Dialog):
    """For a record that need not be in the archive."""

    def __init__(self, parent: QWidget, context: Context, title: str, record: Record) -> None:
        super().__init__(parent, context, title, 1080)
        self.view = ReplayView()
        self.view.show_game(record.game, terms.names_in(record), context.script)
        self.image = button(_("Save the position as an image…"), self._save_image)
        buttons = row((Elided(title, "heading"), 1), self.image, button(_("Close"), self.reject))
        self.setLayout(column((self.view, 1), buttons, margin=16))
        self.resize(1120, 660)
        self.view.enter()

    def _save_image(self) -> None:
        picture = Picture.of(self.view.position, self.context.script)
        save_file(self, self.context, self.windowTitle(), ".png", board_png(picture))
