"""A recorded game, move by move."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.base.files import save_file
from forms.window.game.analysis_view import AnalysisView
from forms.window.game.board_and_side import BoardAndSide
from forms.window.game.move_list import MoveList
from forms.window.widgets import Elided, Label, button, column, row
from forms.window.widgets.board_view import Picture, board_png
from forms.window.widgets.chart import Chart
from forms.window.widgets.room import open_at, pad
from lexicon.alphabet import Script
from referee.desk import dictionaries, free_games
from referee.game.game import Game
from referee.game.record import Record
from referee.game.rules import RuleSet, Words
from referee.game.search.analysis import Analysis, Option, analyse
from reports.language import _, terms
from reports.language.moves import sum_text


class ReplayView(BoardAndSide):
    analysed = Signal(object, object)

    def __init__(self, context: Context) -> None:
        super().__init__(context, MoveList(editable=False))
        self.analysis: Analysis | None = None
        self.guesses: frozenset[int] = frozenset()
        self.best = AnalysisView()
        self.best.hide()
        self.best.chosen.connect(self._show_option)
        self.analyse = button(_("Analyse"), self._analyse)
        self._states = [Game.replay(RuleSet())]
        self._names: Sequence[str] = ("", "")
        self._script, self.at = Script.LATIN, 0
        self.chart = Chart(_("The lead"))
        self.sum = Label(role="muted", wrap=True)
        self.steps = [
            button(text, partial(self._step, by))
            for text, by in (
                (_("Beginning"), -9999),
                (_("Back"), -1),
                (_("Forward"), 1),
                (_("End"), 9999),
            )
        ]
        for each in self.steps:
            each.setProperty("repeats", True)
        self.lay_out(
            self.chart,
            (self.moves, 1),
            self.best,
            self.sum,
            row(*((each, 1) for each in self.steps), self.analyse, spacing=6),
        )
        self.moves.picked.connect(self._picked)
        self.chart.clicked.connect(self.go_to)

    def tighten(self, tight: bool) -> None:
        super().tighten(tight)
        self.chart.setFixedHeight(80 if tight else 120)
        self.best.options.setFixedHeight(80 if tight else 104)
        pad(*self.steps, self.analyse, self.best.options, tight=tight)

    @property
    def position(self) -> Game:
        return self._states[self.at]

    def show_game(self, game: Game, names: Sequence[str], script: Script, *, over: bool) -> None:
        """Only a game that is `over` can be analysed."""
        same = game == self._states[-1]
        if not (same and over):
            self.analysis = None
        self.analyse.setVisible(over and self.analysis is None and game.rules.words is Words.CLOSED)
        script = Script.LATIN if game.rules.english else script
        self._cards.seat(game.rules.players)
        self._states = list(accumulate(game.events, Game.after, initial=Game.replay(game.rules)))
        self._names, self._script = names, script
        at = self.at if same else len(game.events)
        self.at = 0
        self.moves.blockSignals(True)
        self.moves.show_game(game, names, script)
        self.moves.blockSignals(False)
        leads = _("{name} leads")
        below = leads.format(name=names[1]) if len(names) == 2 else ""
        captions = (leads.format(name=names[0]), below)
        self.chart.plot(
            [state.totals[0] - max(state.totals[1:]) for state in self._states], 0, captions
        )
        self.go_to(at)

    def enter(self) -> None:
        self.moves.setFocus()

    def _analyse(self) -> None:
        game, title = self._states[-1], _("Analysing the game")
        with self.messages.attempt():
            game.rules.check_searchable()
            stack = dictionaries.stack(self.desk, self.view.tournament_id)
            languages, listed = stack.judge_and_lists()
            arguments = game, languages, game.rules.other_words.verdict, listed
            done = partial(self._analysed, game)
            Background(self, self.context, title, done, analyse, *arguments)

    def _analysed(self, game: Game, analysis: Analysis) -> None:
        if game == self._states[-1]:
            self.analysis = analysis
            self.analyse.hide()
            self.go_to(analysis.turns[0].index + 1 if analysis.turns else self.at)
            self.enter()
            self.analysed.emit(game, analysis)

    def _show_option(self, index: int, option: Option) -> None:
        before = self._states[index]
        laid = before.after(option.play).turns[-1].placement
        self.board.show_picture(Picture.of(before, self._script, self.guesses))
        self.board.show_draft(laid, None)
        self.sum.setText(sum_text(laid) if laid else "")

    def _step(self, by: int) -> None:
        self.go_to(self.at + by)

    def _picked(self) -> None:
        if self.moves.key is not None and self.moves.key + 1 != self.at:
            self.go_to(self.moves.key + 1)

    def go_to(self, events: int) -> None:
        """Show the game after that many events."""
        self.at = min(max(events, 0), len(self._states) - 1)
        game = self.position
        if self.at:
            self.moves.select(self.at - 1)
        else:
            self.moves.clearSelection()
        self.board.show_picture(Picture.of(game, self._script, self.guesses))
        self.board.show_draft(None, None)
        self.chart.setVisible(self.analysis is None)
        self.best.setVisible(self.analysis is not None)
        if self.analysis:
            self.best.show_turn(self.analysis, self.at - 1, self._script)
        for card, name, seconds in zip(self.cards, self._names, game.clocks, strict=True):
            card.show_game(name, game, seconds)
        self.chart.mark(self.at)
        laid = next((turn.placement for turn in game.turns if turn.index == self.at - 1), None)
        ending = terms.ending_text(game, self._names) if game.end else ""
        self.sum.setText(sum_text(laid) if laid else ending)


class ReplayDialog(Dialog):
    """For a record that need not be in the archive."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        title: str,
        record: Record,
        *,
        from_file: bool = False,
    ) -> None:
        super().__init__(parent, context, title, 900)
        self.replay = ReplayView(context)
        over = bool(record.game.end or record.result)
        self.replay.show_game(record.game, terms.names_in(record), self.view.script, over=over)
        self.image = button(_("Save the position as an image…"), self._save_image)
        self._record = record
        self.keep = button(_("Keep as a free game"), self._keep)
        lines = ", ".join(str(each.line) for each in record.differences)
        differences = _("Scores differ on lines: {lines}").format(lines=lines) if lines else ""
        buttons = row(
            (Elided(terms.dotted(title, differences), "heading"), 1),
            self.keep,
            self.image,
            button(_("Close"), self.reject),
        )
        self.setLayout(column((self.replay, 1), buttons, margin=16))
        self.keep.setVisible(from_file)
        open_at(self, 1120, 660)
        self.replay.enter()

    def _save_image(self) -> None:
        picture = Picture.of(self.replay.position, self.view.script)
        save_file(self, self.context, self.windowTitle(), ".png", board_png(picture))

    def _keep(self) -> None:
        record = self._record
        names, rules = terms.names_in(record), record.game.rules
        with self.messages.attempt():
            kept = free_games.create(self.desk, names, rules, self.view.script, record)
            self.view.switch_to(kept)
            self.accept()
