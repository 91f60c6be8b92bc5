"""The line in which a move is typed, with its sum and its places shown as it grows."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QPushButton, QWidget

from forms.typed_move import Typed, both_ways, interpret, split_square, write_move
from forms.window.widgets import Input, Label, button, column, row, shortcut, tip
from forms.window.widgets.room import pad
from forms.window.widgets.shield import shielded
from forms.window.widgets.word_input import WordInput
from lexicon.alphabet import Script, spell
from referee.game.board import Direction, Square, Start
from referee.game.doubts import Doubt, tile_warnings
from referee.game.events import Exchange, Move, Pass, Play
from referee.game.game import Game, Turn
from referee.game.notation import read_clock, read_rack, read_start, write_word
from referee.game.rules import RuleSet, Words
from referee.refusal import Code, Refusal
from reports.language import _, terms
from reports.language.doubt_text import explain_warning
from reports.language.moves import event_text, move_text, sum_text
from reports.language.refusals import MESSAGES, explain

_MOST_PLACES, _BEGUN = 40, 3
_ACCENTED = "ČĆĐŠŽ"


class MoveEntry(QWidget):
    drafted = Signal(object, object)
    entered = Signal(object)
    # The same word as capturing a joker, and as leaving it.
    undecided = Signal(object, object)
    escaped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._game, self._script = Game.replay(RuleSet()), Script.LATIN
        self._offered: list[Play] = []
        self._must_choose = False
        self._typed: Typed | None = None
        self.line = WordInput(name=_("Move"))
        self.rack = WordInput(_("Rack"), "")
        self.rack.setToolTip(tip(_("Optional: the tiles before the move. ? is a joker.")))
        self.reading = Input(_("Clock"), 66)
        self.reading.setToolTip(tip(_("Optional: the player's real clock after the move.")))
        self.preview = Label(wrap=True)
        self.let_stand = button(_("Let it stand"), partial(self._enter, stands=True))
        self.let_stand.setToolTip(tip("Ctrl+Enter"))
        self.off_board = button(_("Without a square"), self._enter_off_board)
        self.off_board.setToolTip(
            tip(_("Go on with words and announced points only (Shift+Enter)."))
        )
        self.places = QListWidget()
        self.places.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.places.currentRowChanged.connect(self._show_draft)
        self.places.itemDoubleClicked.connect(lambda: self._enter())
        self.pass_ = button(_("Pass") + "  F5", lambda: self._skip(Pass(self._game.to_move)))
        self.exchange = button(
            _("Exchange") + "  F6", lambda: self._skip(Exchange(self._game.to_move))
        )
        self.pass_.setToolTip(tip(_("Or type a dash.")))
        self.exchange.setToolTip(tip(_("Or type a dash and the number of tiles, as in -4.")))
        shortcut(self, "F5", self.pass_.click)
        shortcut(self, "F6", self.exchange.click)

        keys = [
            (_("? Joker"), "?", _("?V is a joker read as V.")),
            (_("! Capture"), "!", _("!K is a real K that captures the joker lying there.")),
            (_("- Split"), "-", _("A hyphen makes two tiles of LJ, NJ or DŽ: IN-JEKCIJA.")),
            *((letter, letter, self.line.toolTip()) for letter in _ACCENTED),
        ]
        helpers = self._keys = list[QPushButton]()
        for text, inserted, help_text in keys:
            helpers.append(key := button(text, partial(self.line.type, inserted), "key"))
            key.setProperty("repeats", True)
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setToolTip(help_text if len(text) == 1 else tip(help_text))
        self._lines = column(
            self.line,
            row(*helpers, None, spacing=4),
            (row((self.preview, 1), self.let_stand, self.off_board), 1),
            self.places,
            row(self.pass_, self.exchange, (self.rack, 1), self.reading, spacing=6),
        )
        self.setLayout(self._lines)
        self.tighten(False)
        self._retype()
        self.line.textChanged.connect(self._retype)
        self.rack.textChanged.connect(self._show_draft)
        for each in (self.line, self.rack, self.reading):
            each.installEventFilter(self)

    def tighten(self, tight: bool) -> None:
        self._tight = tight
        self._lines.setSpacing(4 if tight else 6)
        # Room for a sum, and for the remark on a word that is still too short.
        self.preview.setMinimumHeight(36 if tight else 58)
        self.places.setMaximumHeight(80 if tight else 104)
        self.places.setMinimumHeight(32)
        self.setMinimumHeight(0)
        buttons = self.let_stand, self.off_board, self.pass_, self.exchange
        pad(*buttons, self.line, self.rack, self.reading, self.places, tight=tight)

    def show_game(self, game: Game, script: Script, *, real_clock: bool) -> None:
        self._game, self._script = game, script
        self.reading.setVisible(real_clock)
        rules = game.rules
        word = "GRASS" if rules.english else spell(tuple("TRAVA"), script)
        example = f"{Start(Square(*rules.start), Direction.ACROSS).name} {word}"
        self.line.setPlaceholderText(_("{move}, or click a square").format(move=example))
        self.line.english = self.rack.english = rules.english
        joker, capture, split, *accented = self._keys
        closed = rules.words is Words.CLOSED
        joker.setText(_("? Joker") if closed else _("? Blank"))
        capture.setVisible(closed)
        for key in (split, *accented):
            key.setVisible(not rules.english)
        for key, letter in zip(accented, _ACCENTED, strict=True):
            key.setText(spell((letter,), script))
        self._retype()

    def clear(self) -> None:
        for each in (self.rack, self.reading, self.line):
            each.clear()

    @property
    def texts(self) -> list[str]:
        return [each.text() for each in (self.rack, self.reading, self.line)]

    def restore(self, texts: list[str]) -> None:
        for each, text in zip((self.rack, self.reading, self.line), texts, strict=True):
            each.setText(text)

    @property
    def draft(self) -> str:
        """The move as far as it is typed, with the letters that it takes from the board."""
        try:
            return write_move(self._move(), self._script) if self.line.text().strip() else ""
        except Refusal:
            return ""

    def point_at(self, row_: int, column_: int) -> None:
        """A second click on the same square turns the word."""
        square, rest = split_square(self.line.text())
        start = Start(Square(row_, column_), Direction.ACROSS)
        if square.upper() == start.name:
            start = start._replace(direction=Direction.DOWN)
        self.line.setText(f"{start.name} {rest}")
        self.line.setFocus()

    def _retype(self) -> None:
        # It does not shrink in the middle of a word, or the moves below would jump at each key.
        steady = len(self.line.text()) > 1 and not self._tight
        self.setMinimumHeight(self.height() if steady else 0)
        self._typed = None
        try:
            typed = self._typed = interpret(self.line.text(), self._game)
            places, self._must_choose = typed.places, typed.doubtful
        except Refusal:
            places, self._must_choose = (), False
        offered = list(places[:_MOST_PLACES])
        kept = self.places.currentRow() if offered == self._offered else 0
        self._offered = offered
        self.places.blockSignals(True)
        self.places.clear()
        self.places.addItems([self._place_text(play) for play in offered])
        self.places.setCurrentRow(kept)
        self.places.blockSignals(False)
        self.places.setVisible(bool(offered))
        self._show_draft()

    def _place_text(self, play: Play) -> str:
        if self._typed and play in self._typed.points:
            return terms.dotted(
                event_text(replace(play, points=None), self._script), str(self._typed.points[play])
            )
        try:
            turn = self._game.after(replace(play, points=None, stands=True)).turns[-1]
        except Refusal as refusal:
            return explain(refusal, self._script)
        return terms.dotted(move_text(turn, self._script), str(turn.points))

    def _move(self) -> Move:
        if self._offered:
            return self._offered[self.places.currentRow()]
        return (self._typed or interpret(self.line.text(), self._game)).move

    def _with_extras(self, move: Move, *, reading: bool = True) -> Move:
        rack, clock = self.rack.text().strip(), self.reading.text().strip()
        return replace(
            move,
            rack=read_rack(rack) if rack else None,
            clock=read_clock(clock) if clock and reading and not self.reading.isHidden() else None,
        )

    def _show_draft(self) -> None:
        square, rest = split_square(self.line.text())
        start = turn = move = None
        text, tone = "", ""
        try:
            start = read_start(square) if square else None
            if rest.strip("?!([") and rest[-1] not in "?!([":
                move = self._with_extras(self._move(), reading=False)
                if self._fits_nowhere(move):
                    text = _("No regular place for this word yet. Type its square to place it.")
                else:
                    after = self._game.after(replace(move, stands=True))
                    turn = after.turns[-1]
                    text, tone = self._describe(after, turn)
        except Refusal as refusal:
            text, tone = explain(refusal, self._script), "warn"
        self.preview.say(text, tone)
        self.let_stand.setVisible(bool(turn and turn.breaches))
        self.off_board.setVisible(not turn and isinstance(move, Play) and move.points is not None)
        self.drafted.emit(turn.placement if turn else None, start)

    def _fits_nowhere(self, move: Move) -> bool:
        return isinstance(move, Play) and not move.start and not self._game.position.on_sheet

    def _describe(self, after: Game, turn: Turn) -> tuple[str, str]:
        lines = [move_text(turn, self._script)]
        if (laid := turn.placement) and isinstance(turn.move, Play):
            lines = [f"{write_word(turn.move.tiles, self._script)}:  {sum_text(laid)}"]
            if turn.points != laid.points:
                lines.append(_("announced {points}").format(points=turn.points))
            lines += [
                _("also makes {word}").format(word=spell(word, self._script))
                for word in laid.changed_words
            ]
        # Provisional counts would cry wolf, unless the referee is checking racks.
        doubts = [
            explain_warning(warning, self._script)
            for warning in tile_warnings(after)
            if warning.index == turn.index
            and (turn.move.rack or warning.doubt is not Doubt.MORE_THAN_THE_SET)
        ]
        # At a word's first letters, where it will lead is not known yet.
        begun = Code.TOO_SHORT in turn.breaches and laid and len(laid.squares) < _BEGUN
        faults = [_(MESSAGES[each]) for each in ([Code.TOO_SHORT] if begun else turn.breaches)]
        faults += doubts
        return "\n".join([terms.dotted(*lines), *faults]), "warn" if faults else ""

    def submit(self, move: Move) -> None:
        try:
            move = self._with_extras(move)
            laid = self._game.after(move).turns[-1].placement
        except Refusal as refusal:
            self.preview.say(explain(refusal, self._script), "bad")
        else:
            # Points that agree with the sum are not an override, and may be rescored later.
            if laid and isinstance(move, Play) and move.points == laid.points:
                move = replace(move, points=None)
            self.entered.emit(move)

    def _skip(self, move: Move) -> None:
        if (
            isinstance(move, Exchange)
            and self._game.after(replace(move, stands=True)).turns[-1].breaches
        ):
            # Typed out, it can be let stand like any other irregular move.
            self.line.setText("--")
        else:
            self.submit(move)

    def _enter(self, *, stands: bool = False) -> None:
        if not self.line.text().strip():
            return
        try:
            move = self._move()
        except Refusal as refusal:
            self.preview.say(explain(refusal, self._script), "bad")
            return
        if self._fits_nowhere(move):
            self.preview.say(self.preview.text(), "bad")
        elif self._must_choose and not self.places.currentRow():
            self._must_choose = False
            text = _("Letters were filled in, but the word also fits as typed. Choose, then Enter.")
            self.preview.say(text, "warn")
        else:
            move = replace(move, stands=stands and not self.let_stand.isHidden())
            marked = any(mark in self.line.text() for mark in "![")
            if not marked and (ways := both_ways(self._game, move)):
                self.undecided.emit(*ways)
            else:
                self.submit(move)

    def _enter_off_board(self) -> None:
        if not self.off_board.isHidden() and isinstance(move := self._move(), Play):
            self.submit(replace(move, start=None))

    @shielded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        key, held = event.key(), event.modifiers()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if held & Qt.KeyboardModifier.ShiftModifier:
                self._enter_off_board()
            else:
                self._enter(stands=bool(held & Qt.KeyboardModifier.ControlModifier))
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self._offered:
            step = 1 if key == Qt.Key.Key_Down else -1
            self.places.setCurrentRow((self.places.currentRow() + step) % len(self._offered))
        elif key == Qt.Key.Key_Escape:
            self.line.clear()
            self.escaped.emit()
        else:
            return False
        return True
