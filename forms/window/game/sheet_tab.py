"""Typing a game from its paper score sheet."""

from dataclasses import replace
from functools import partial
from itertools import count

from PySide6.QtWidgets import QGridLayout, QWidget

from forms.typed_move import read_move, write_move
from forms.window.base.context import Context, InContext
from forms.window.game.finish_panel import FinishPanel
from forms.window.game.mending import correct_move
from forms.window.game.player_name import PlayerName
from forms.window.widgets import (
    CENTRE,
    RIGHT,
    Input,
    Label,
    Notice,
    column,
    panel,
    restyle,
    scrolled,
)
from forms.window.widgets.word_input import WordInput
from lexicon.alphabet import search_key, spell
from referee.desk import games
from referee.game.board import letters
from referee.game.events import Challenge, Exchange, Move, Pass, Play
from referee.game.game import Turn
from referee.game.placement import TEN
from referee.game.rules import Withdrawn
from referee.refusal import Refusal
from referee.tournament.table_game import TableGame
from reports.language import _, terms

# As players write them on the sheet, in either script.
_SPOKEN = {"DALJE": "-", "PASS": "-", "MENJAM": "--", "MIJENJAM": "--", "EXCHANGE": "--"}


class _Cell:
    """One move of one player. `shown` is what the archive holds."""

    def __init__(self, seat: int, number: int) -> None:
        self.seat, self.number = seat, number
        self.word = WordInput(role="cell", name=_("Word"))
        self.points = Input(width=56, name=_("Score"))
        self.points.setProperty("role", "cell")
        self.points.setAlignment(CENTRE)
        self.mark = Label(role="small", align=CENTRE)
        self.total = Label(role="name", align=RIGHT)
        self.mark.setFixedWidth(24)
        self.total.setFixedWidth(40)
        self.shown = ("", "")
        self.word.textChanged.connect(self._show_length)

    @property
    def typed(self) -> tuple[str, str]:
        return self.word.text().strip(), self.points.text().strip()

    def show(self, stored: tuple[str, str]) -> None:
        if stored != self.shown:
            self.shown = stored
            self.word.setText(stored[0])
            self.word.setCursorPosition(0)
            self.points.setText(stored[1])
            self.paint("")

    def paint(self, tone: str) -> None:
        restyle(self.word, tone=tone)

    def move(self) -> Move:
        word, points = self.typed
        spoken, _space, tiles = search_key(word).partition(" ")
        if spoken in _SPOKEN and points in ("", "0"):
            word = f"-{tiles}" if tiles else _SPOKEN[spoken]
        return read_move(word if word.startswith("-") else f"{word} {points}", self.seat)

    def _show_length(self) -> None:
        try:
            move = read_move(self.word.text(), self.seat)
        except Refusal:
            move = None
        length = len(move.tiles) if isinstance(move, Play) else 0
        self.mark.say(f"[{length}]" if length >= TEN else "", "good")


class SheetTab(QWidget, InContext):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self._shape = (0, 0, 0)
        self.cells: list[_Cell] = []
        # By game: what is typed on its sheet but cannot be entered yet.
        self._drafts: dict[int, dict[tuple[int, int], tuple[str, str]]] = {}
        self.names = list[PlayerName]()
        self.penalties = list[Label]()
        self._sheet = column(spacing=0)
        self._scroll = scrolled(column(panel(self._sheet, "card"), None))
        self._body = QWidget()
        self.problem = Notice()
        self.check = Label(role="muted", wrap=True)
        self.finish = FinishPanel(context)
        self.finish.hide()
        self.setLayout(column((self._scroll, 1), self.problem, self.check, self.finish, spacing=8))

    def _build(self, moves: int, seats: list[int]) -> None:
        self.names = [PlayerName("heading") for _seat in seats]
        self.penalties = [Label(role="small", wrap=True) for _seat in seats]
        grid = QGridLayout()
        grid.setContentsMargins(12, 8, 16, 8)
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(6 if len(seats) == 2 else 2)
        self.cells = [_Cell(seat, number) for number in range(1, moves + 1) for seat in seats]
        for index, cell in enumerate(self.cells):
            left = 5 * seats.index(cell.seat)
            number = Label(str(cell.number), "muted", align=RIGHT)
            number.setFixedWidth(50 if left else 22)
            if len(seats) > 2:
                # The words need the room.
                cell.points.setFixedWidth(44)
                cell.total.setFixedWidth(30)
                if left:
                    number.clear()
                    number.setFixedWidth(4)
            for offset, part in enumerate((number, cell.word, cell.mark, cell.points, cell.total)):
                grid.addWidget(part, cell.number, left + offset)
            cell.word.returnPressed.connect(partial(self._word_done, index))
            cell.points.returnPressed.connect(partial(self._cell_done, index))
            cell.points.editingFinished.connect(partial(self._left, index))
            cell.word.editingFinished.connect(partial(self._left, index))
        for left, name, penalties in zip(count(1, 5), self.names, self.penalties, strict=False):
            grid.addWidget(name, 0, left, 1, 4)
            grid.addWidget(penalties, moves + 1, left, 1, 4)
            grid.setColumnStretch(left, 1)
        old, self._body = self._body, panel(grid)
        self._sheet.addWidget(self._body)
        old.hide()
        # Left to the layout, it would be painted once before the sheet has grown to hold it.
        self._body.show()
        old.deleteLater()

    @property
    def _table(self) -> TableGame:
        return self.desk.table(self._shape[0])

    @property
    def _turns(self) -> list[Turn]:
        game = self._table.game
        if game.rules.withdrawn is Withdrawn.PLAYS_AGAIN:
            return [turn for turn in game.turns if not turn.withdrawn]
        return [
            replace(t, move=Pass(t.move.seat), points=0) if t.withdrawn else t for t in game.turns
        ]

    @property
    def draft(self) -> str:
        """The next move's word, as far as it is typed."""
        return next((cell.typed[0] for cell in self.cells[len(self._turns) :]), "")

    def drop_typing(self) -> bool:
        for cell in self.cells:
            if cell.points.hasFocus() and cell.typed != cell.shown:
                cell.word.setText(cell.shown[0])
                cell.points.setText(cell.shown[1])
                cell.paint("")
                cell.word.setFocus()
                return True
        return False

    def _waiting(self) -> dict[tuple[int, int], tuple[str, str]]:
        return {
            (cell.seat, cell.number): cell.typed
            for cell in self.cells
            if any(cell.typed) and not any(cell.shown)
        }

    @property
    def has_drafts(self) -> bool:
        return any((self._drafts | {self._shape[0]: self._waiting()}).values())

    def show_table(self, table: TableGame) -> None:
        game = table.game
        # With no set number of moves, the sheet grows by twenty rows at a time.
        shape = (
            table.game_id,
            game.rules.moves or 20 * (game.move_number // 20 + 1),
            game.rules.players,
        )
        if self._shape != shape:
            self._drafts[self._shape[0]] = self._waiting()
            self._shape = shape
            self._build(
                shape[1], [game.next_seat(game.rules.starter, by) for by in range(shape[2])]
            )
            for cell in self.cells:
                if draft := self._drafts.get(shape[0], {}).get((cell.seat, cell.number)):
                    cell.word.setText(draft[0])
                    cell.points.setText(draft[1])
                    cell.paint("warn")
            self.problem.say("")
        totals, turns = dict.fromkeys(game.seats, 0), self._turns
        locked = self.view.tournament.locked
        for index, cell in enumerate(self.cells):
            turn = turns[index] if index < len(turns) else None
            cell.word.english = game.rules.english
            for field in (cell.word, cell.points):
                field.setReadOnly(locked)
            cell.show(self._texts(turn) if turn else ("", ""))
            totals[cell.seat] += turn.points if turn else 0
            cell.total.setText(str(totals[cell.seat]) if turn else "")
        for index, seat in enumerate(cell.seat for cell in self.cells[: shape[2]]):
            self.names[index].show_name(self.view.names(table)[seat - 1])
            ruled = [
                terms.dotted(_("–{minutes} min").format(minutes=p.minutes), self._word_of(p.index))
                for p in game.penalties
                if p.seat == seat
            ]
            none = "" if locked else _("No penalties. F2 enters one.")
            self.penalties[index].setText(",  ".join(ruled) or none)
        ended = bool(table.recording.end)
        self.finish.setVisible(ended)
        self.check.setVisible(not (ended or locked))
        if ended:
            self.finish.show_table(table)
        else:
            self._show_check(table)

    def _word_of(self, index: int) -> str:
        event = self._table.game.events[index]
        if isinstance(event, Challenge):
            return spell(event.word, self.view.script)
        return _("Overdrawing")

    def _texts(self, turn: Turn) -> tuple[str, str]:
        move = turn.move
        if isinstance(move, Play):
            bare = replace(move, start=None, points=None)
            return write_move(bare, self.view.script), str(turn.points)
        return write_move(move, self.view.script), ""

    def _show_check(self, table: TableGame) -> None:
        text = _("Type a word, Enter, its points, Enter. A dash is a pass, and -4 an exchange.")
        result, totals = table.result, table.game.totals
        if result and result.first is not None and result.second is not None:
            still = _("The entered result is {0} : {1}, so {2} : {3} are not yet accounted for.")
            rest = (result.first - totals[0], result.second - totals[1])
            text += "\n" + still.format(result.first, result.second, *rest)
        self.check.setText(text)

    def enter(self) -> None:
        if self._table.recording.end:
            self.finish.enter()
        else:
            self._go_to(len(self._turns))

    def _go_to(self, index: int) -> None:
        field = self.cells[index].word
        field.setFocus()
        field.selectAll()
        self._scroll.ensureWidgetVisible(field)

    def _is_whole(self, cell: _Cell) -> bool:
        try:
            move = cell.move()
        except Refusal:
            return all(cell.typed)
        return not isinstance(move, Play) or move.points is not None

    def _word_done(self, index: int) -> None:
        cell = self.cells[index]
        if self._is_whole(cell) and not cell.typed[1]:
            self._cell_done(index)
        elif cell.typed[0]:
            cell.points.setFocus()
            cell.points.selectAll()

    def _left(self, index: int) -> None:
        """Tab or a click enters a whole move too; Enter has its own way."""
        cell = self.cells[index]
        staying = cell.word.hasFocus() or cell.points.hasFocus()
        if not staying and self.isVisible() and self.isActiveWindow() and self._is_whole(cell):
            self._store(index)

    def _cell_done(self, index: int) -> None:
        was_open = not self._table.recording.end
        if self._store(index):
            if index + 1 == len(self.cells) or (was_open and self._table.recording.end):
                self.enter()
            else:
                self._go_to(index + 1)

    def _store(self, index: int) -> bool:
        cell = self.cells[index]
        if cell.typed == cell.shown:
            return True
        with self.messages.attempt(partial(self._refuse, cell)):
            move, turns = cell.move(), self._turns
            if index < len(turns):
                at, move = turns[index].index, self._as_correction(move, turns[index])
                correct_move(self, self.context, self._table, at, move, partial(cell.paint, ""))
            elif index == len(turns):
                # What the sheet says has happened, so a second exchange stands.
                again = self._table.recording.position.just_exchanged[cell.seat - 1]
                move = replace(move, stands=again and isinstance(move, Exchange))
                games.record(self.desk, self._shape[0], move)
                if len(self._turns) == index:
                    # An earlier ruling took the word off again.
                    cell.word.clear()
                    cell.points.clear()
                    self._go_to(index)
                    return False
                if index + 1 < len(self.cells) and self._is_whole(self.cells[index + 1]):
                    return self._store(index + 1)
            else:
                cell.paint("warn")
                self.problem.say(_("Yellow moves are kept once those before them are in."), "warn")
                return True
            self.problem.say("")
            return True
        return False

    def _as_correction(self, move: Move, turn: Turn) -> Move:
        """The same word keeps its square."""
        old = turn.move
        if (
            isinstance(move, Play)
            and isinstance(old, Play)
            and letters(move.tiles) == letters(old.tiles)
        ):
            return replace(old, points=move.points, tiles=old.tiles if old.start else move.tiles)
        return replace(move, stands=isinstance(move, Exchange))

    def _refuse(self, cell: _Cell, message: str) -> None:
        cell.paint("bad")
        name = self.view.names(self._table)[cell.seat - 1]
        place = terms.dotted(_("Move {number}").format(number=cell.number), name)
        self.problem.say(f"{place}: {message}")
