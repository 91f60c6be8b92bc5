"""Finding the board behind a score sheet."""

from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog, Question
from forms.window.widgets import Choice, Label, row
from forms.window.widgets.board_view import BoardView, Picture
from referee.desk import games
from referee.game.game import Game
from referee.game.search.rebuild import Rebuilt, rebuild
from referee.tournament.table_game import TableGame
from reports.language import _
from reports.language.moves import move_text


def offer_boards(parent: QWidget, context: Context, table: TableGame) -> None:
    with context.messages.attempt():
        table.game.rules.check_searchable()
        found = partial(_found, parent, context, table)
        Background(parent, context, _("Looking for the board"), found, rebuild, table.game)


def _found(parent: QWidget, context: Context, table: TableGame, rebuilt: Rebuilt) -> None:
    context.desk.check_unchanged(table)
    if rebuilt.games:
        RebuildDialog(parent, context, table, rebuilt.games).open()
        return
    text = _("The search ran out of time. Place the first few words by hand, and try again.")
    for turn in table.game.turns:
        if turn.index == rebuilt.unexplained and not rebuilt.timed_out:
            text = _(
                "Nothing explains move {number} of {name}: {word} for {points}. "
                "Usually it, or a move before it, was added up wrongly."
            ).format(
                number=turn.number,
                name=context.view.names(table)[turn.move.seat - 1],
                word=move_text(turn, context.view.script),
                points=turn.points,
            )
    Question(parent, context, _("No board was found"), text)


class RebuildDialog(Dialog):
    def __init__(
        self, parent: QWidget, context: Context, table: TableGame, found: tuple[Game, ...]
    ) -> None:
        super().__init__(parent, context, _("A board that explains every move"), 560)
        self._table, self._found, self.seen = table, found, [table]
        self.board = BoardView()
        self.board.setFixedSize(450, 450)
        text = _("Board {number} of {count}")
        self.which = Choice(
            {i: text.format(number=i + 1, count=len(found)) for i in range(len(found))}
        )
        self.which.currentIndexChanged.connect(self._show)
        hint = Label(
            _("Its mirror image, with across and down swapped, scores the same."),
            "small",
            wrap=True,
        )
        self.build(
            row(None, self.board, None), hint, confirm=_("Use this board"), extra=[self.which]
        )
        self._show()
        self.confirm.setFocus()

    def _show(self) -> None:
        self.board.show_picture(Picture.of(self._found[self.which.value], self.view.script))

    def submit(self) -> None:
        games.place_all(self.desk, self._table.game_id, self._found[self.which.value])
