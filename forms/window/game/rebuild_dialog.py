"""Finding the board behind a score sheet."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog, Question
from forms.window.widgets import Choice, Label, button, column, row
from forms.window.widgets.board_view import BoardView, Picture
from forms.window.widgets.room import open_at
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
        RebuildDialog(parent, context, table, rebuilt).open()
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
        self, parent: QWidget, context: Context, table: TableGame, rebuilt: Rebuilt
    ) -> None:
        super().__init__(parent, context, _("A board that explains every move"), 720)
        self._table, self._rebuilt, self.seen = table, rebuilt, [table]
        self.board = BoardView()
        self.guesses = Label(wrap=True)
        text, count = _("Board {number} of {count}"), len(rebuilt.games)
        self.which = Choice(
            {i: text.format(number=i + 1, count=count) for i in range(count)}, _("Board")
        )
        self.which.currentIndexChanged.connect(self._show)
        mirror = _("Its mirror image, with across and down swapped, scores the same.")
        advice = _("Compare it with the players' board. A move can be corrected afterwards.")
        self.confirm = button(_("Use this board"), self._submit, "primary")
        self.cancel = button(_("Cancel"), self.reject)
        # Beside the board, which needs all the height of a small screen.
        side = column(
            self.heading,
            self.which,
            Label(mirror, "muted", wrap=True),
            Label(advice, "muted", wrap=True),
            None,
            self.problem,
            row(None, self.cancel, self.confirm),
        )
        body = row((self.board, 3), (side, 2), spacing=16)
        self.setLayout(column((body, 1), self.guesses, spacing=8, margin=16))
        open_at(self, 860, 580)
        self._show()
        self.confirm.setDefault(True)
        self.confirm.setFocus()

    @property
    def _game(self) -> Game:
        return self._rebuilt.games[self.which.value]

    def _show(self) -> None:
        game, script = self._game, self.view.script
        unsure = [turn for turn in game.turns if turn.index in self._rebuilt.guesses]
        picture = Picture.of(game, script, self._rebuilt.guesses)
        self.board.show_picture(replace(picture, last=frozenset(), capturable=frozenset()))
        if unsure:
            text = _("These words, with a dashed edge, could also lie elsewhere: {words}.")
            words = ", ".join(move_text(turn, script) for turn in unsure)
            self.guesses.say(text.format(words=words), "warn")
        else:
            self.guesses.say(_("No other place was found for any word."))

    def submit(self) -> None:
        games.place_all(self.desk, self._table.game_id, self._game, self._rebuilt.guesses)
