"""After the game: the best moves for each rack, and the bad words that nobody challenged."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from forms.window.widgets import Label, column
from lexicon.alphabet import Script
from referee.game.search.analysis import Analysis, Option
from reports.content import game_reports
from reports.language import _, terms
from reports.language.moves import event_text


class AnalysisView(QWidget):
    """Choosing an option gives it with its turn's place among the events."""

    chosen = Signal(int, object)

    def __init__(self) -> None:
        super().__init__()
        self._options: tuple[Option, ...] = ()
        self._index = 0
        self.summary = Label(role="small", wrap=True)
        self.options = QListWidget()
        self.options.setFixedHeight(104)
        self.options.setAccessibleName(_("Best moves"))
        self.setLayout(column(self.summary, self.options, spacing=4))
        self.options.currentRowChanged.connect(self._picked)

    def show_turn(self, analysis: Analysis, index: int, script: Script) -> None:
        turn = next((each for each in analysis.turns if each.index == index), None)
        self._index, self._options = index, turn.best if turn else ()
        self.options.blockSignals(True)
        self.options.clear()
        for option in self._options:
            self.options.addItem(terms.dotted(event_text(option.play, script), str(option.points)))
        self.options.blockSignals(False)
        if turn:
            missed = _("Points missed: {count}. Choose a move to see it on the board.")
            text = missed.format(count=turn.missed)
        elif analysis.turns:
            text = _("Choose a move that has a rack.")
        else:
            text = _("No move of this game has a rack.")
        self.summary.setText(" ".join([text, *game_reports.unchallenged_text(analysis, script)]))

    def _picked(self, row_: int) -> None:
        if row_ >= 0:
            self.chosen.emit(self._index, self._options[row_])
