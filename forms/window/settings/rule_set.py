"""The rule-set editor. Every field is checked as it is typed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QTabWidget, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.base.files import file_to_open, save_file
from forms.window.widgets import (
    CENTRE,
    Choice,
    Input,
    Label,
    MenuButton,
    button,
    column,
    form,
    panel,
    restyle,
    row,
    scrolled,
    spin,
    translated,
)
from forms.window.widgets.board_view import BoardView, Picture
from lexicon.alphabet import Script, spell
from referee.desk import tournaments
from referee.desk.desk import Desk
from referee.exchange.records import read_rule_set
from referee.game import classic
from referee.game.notation import read_start
from referee.game.rule_headers import HEADERS, with_header, write_rules
from referee.game.rules import STARTS, Leftovers, RuleSet, SecondExchange, Withdrawn, Words
from referee.refusal import Code, Refusal
from reports.language import N_, _, terms
from reports.language.refusals import explain

# By header: its label and, where it is a choice, what each value means.
_FIELDS: dict[str, tuple[str, Mapping[Any, str]]] = {
    "Minutes": (N_("Minutes each"), {}),
    "Moves": (N_("Moves each"), {}),
    "Rack": (N_("Tiles on a rack"), {}),
    "Jokers": (N_("Jokers in the set"), {}),
    "Shortest": (N_("Shortest word"), {}),
    "Bonuses": (N_("Bonuses: 11 with the whole rack, 11, opening 10, 10"), {}),
    "Whole-rack": (N_("Bonus for the whole rack, in place of those"), {}),
    "Leftover-joker": (N_("A joker left over, in points"), {}),
    "Ladder": (N_("Penalties, in minutes"), {}),
    "Overdraw": (N_("Overdrawing, in minutes"), {}),
    "Scoreless": (N_("Scoreless turns that end the game"), {}),
    "Ladders": (N_("Penalties"), terms.LADDERS),
    "Edges": (N_("Three-tile words"), terms.EDGES),
    "Side-contact": (N_("Touching sideways"), terms.SIDE_CONTACT),
    "Other-words": (N_("Adverbs and the like"), terms.OTHER_WORDS),
    "Words": (
        N_("Words"),
        {Words.CLOSED: N_("Closed by black tiles"), Words.OPEN: N_("Open, with cross words")},
    ),
    "Withdrawn": (
        N_("After a bad word"),
        {
            Withdrawn.PLAYS_AGAIN: N_("The player plays again"),
            Withdrawn.LOSES_TURN: N_("The turn is lost"),
        },
    ),
    "Second-exchange": (
        N_("Two exchanges running"),
        {SecondExchange.FORBIDDEN: N_("Not allowed"), SecondExchange.ALLOWED: N_("Allowed")},
    ),
    "Leftovers": (
        N_("When a player goes out"),
        {
            Leftovers.OWN: N_("The others lose their leftovers"),
            Leftovers.TRANSFER: N_("The others' leftovers pass to that player"),
            Leftovers.GAIN: N_("That player gains their value"),
            Leftovers.DOUBLE: N_("That player gains twice their value"),
        },
    ),
}
_MARKS = {
    ".": N_("Plain square"),
    "2": N_("Letter ×2"),
    "3": N_("Letter ×3"),
    "4": N_("Letter ×4"),
    "X": N_("Word ×2"),
    "T": N_("Word ×3"),
    "*": N_("Start square"),
    "+": N_("Start square, word ×2"),
}


def usual_rule_sets(desk: Desk) -> dict[str, RuleSet]:
    return {
        _("Kvizovka"): tournaments.club_rules(desk),
        _("Classic board, English tiles"): classic.ENGLISH,
        _("Classic board, Croatian tiles"): classic.CROATIAN,
    }


class RuleSetDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        context: Context,
        rules: RuleSet,
        script: Script,
        done: Callable[[RuleSet], object],
    ) -> None:
        super().__init__(parent, context, _("Rule set"), 900)
        self._done, self._start, self._layout = done, rules, rules.layout
        self._script = script
        self.rules: RuleSet | None = rules
        self.fields: dict[str, Input | Choice[str]] = {
            name: Choice(translated(meanings)) if meanings else Input()
            for name, (_l, meanings) in _FIELDS.items()
        }
        for field in self.fields.values():
            edited = field.activated if isinstance(field, Choice) else field.textEdited
            edited.connect(self._check)
        none = Label(_("Minutes, moves and scoreless turns may be left empty, for none."), "small")
        numbers = form(*((_(_FIELDS[name][0]), field) for name, field in self.fields.items()))
        self.letters: dict[str, tuple[Input, Input]] = {}
        hint = Label(_("Each letter's value, and its count below"), "muted")
        self._tiles, self._tile_grid = column(hint, margin=12), QWidget()
        self.board = BoardView()
        self.board.setMinimumSize(200, 200)
        self.board.clicked.connect(self._paint)
        self.mark = Choice(translated(_MARKS), _("Square"))
        self.side = spin(5, 26, rules.size)
        self.side.setKeyboardTracking(False)
        self.side.valueChanged.connect(self._resize_board)
        self.square = Input(_("Square"))
        self.put = button(_("Apply"), self._paint_named)
        tools = form(
            (_("A click makes it"), self.mark),
            (_("Or type the square"), row(self.square, self.put)),
            (_("Squares a side"), self.side),
        )
        self.tabs = QTabWidget()
        self.tabs.addTab(scrolled(column(none, numbers, margin=12)), _("Rules"))
        self.tabs.addTab(scrolled(self._tiles), _("Tiles"))
        self.tabs.addTab(
            panel(row((self.board, 1), (column(tools, None), 1), margin=10)), _("Board")
        )
        self.files = MenuButton(_("Start from"))
        for name, usual in usual_rule_sets(self.desk).items():
            self.files.add(name, partial(self._show, usual))
        self.files.add(_("From a file…"), self._load)
        self.save = button(_("Save as a file…"), self._save)
        self.build((self.tabs, 1), confirm=_("Use these rules"), extra=[self.files, self.save])
        self._show(rules)
        self.resize(920, 510)

    def _show(self, rules: RuleSet) -> None:
        self._start, self._layout = rules, rules.layout
        for name, field in self.fields.items():
            text = HEADERS[name].write(getattr(rules, HEADERS[name].attribute))
            if isinstance(field, Choice):
                field.choose(text)
            else:
                field.setText("" if text == "none" else text)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(4)
        self.letters = {}
        script = Script.LATIN if rules.english else self._script
        for index, letter in enumerate(rules.letters(script)):
            pair = self.letters[letter] = Input(width=48, name=letter), Input(width=48, name=letter)
            numbers = rules.values[letter], rules.counts.get(letter, 0)
            for field, number in zip(pair, numbers, strict=True):
                field.setAlignment(CENTRE)
                field.setText(str(number))
                field.textEdited.connect(self._check)
            heading = Label(spell((letter,), script), "heading", align=CENTRE)
            grid.addLayout(column(heading, *pair, None, spacing=2), *divmod(index, 15))
        old, self._tile_grid = self._tile_grid, panel(grid)
        self._tiles.addWidget(self._tile_grid, 1)
        old.hide()
        old.deleteLater()
        self.side.blockSignals(True)
        self.side.setValue(rules.size)
        self.side.blockSignals(False)
        self._check()

    def _check(self) -> None:
        rules, faults = self._start, []
        for name, field in self.fields.items():
            text = field.value if isinstance(field, Choice) else field.text().strip()
            empty = "none" if name in ("Minutes", "Moves", "Scoreless") else ""
            try:
                rules = with_header(rules, name, text or empty)
                restyle(field, tone="")
            except Refusal as refusal:
                restyle(field, tone="bad")
                faults.append(f"{_(_FIELDS[name][0])} – {explain(refusal)}")
        for index, name in enumerate(("Values", "Counts")):
            typed = {letter: pair[index] for letter, pair in self.letters.items()}
            wrong = [
                letter for letter, field in typed.items() if not field.text().strip().isdecimal()
            ]
            for letter, field in typed.items():
                restyle(field, tone="bad" if letter in wrong else "")
            text = " ".join(f"{x}{field.text()}" for x, field in typed.items() if x not in wrong)
            try:
                rules = with_header(rules, name, text)
            except Refusal as refusal:
                faults.append(explain(refusal))
        if self._start.provisional and rules.values == self._start.values:
            rules = replace(rules, club_values=None)
        rules = replace(rules, layout=self._layout)
        self.rules = None if faults else rules
        self.board.show_picture(Picture(rules))
        self.problem.say("\n".join(faults[:2]))
        for each in (self.confirm, self.save):
            each.setEnabled(not faults)

    def _paint(self, row_: int, column_: int) -> None:
        """There is always one start: painting another moves it, and it cannot be painted over."""
        rows, mark = [list(marks) for marks in self._layout], self.mark.value
        if mark in STARTS:
            rows = [["." if each in STARTS else each for each in marks] for marks in rows]
        if rows[row_][column_] not in STARTS:
            rows[row_][column_] = mark
        self._layout = tuple(map("".join, rows))
        self._check()

    def _paint_named(self) -> None:
        with self.messages.attempt(self.problem.say):
            square = read_start(self.square.text().strip()).square
            if not square.within(len(self._layout)):
                raise Refusal(Code.BAD_SQUARE, text=self.square.text())
            self._paint(*square)

    def _resize_board(self, size: int) -> None:
        rows = [marks[:size].ljust(size, ".") for marks in (*self._layout, *[""] * size)[:size]]
        if not any(mark in STARTS for marks in rows for mark in marks):
            middle = size // 2
            rows[middle] = rows[middle][:middle] + "*" + rows[middle][middle + 1 :]
        self._layout = tuple(rows)
        self._check()

    def _load(self) -> None:
        if path := file_to_open(self, _("Rule set"), "*.kvr *.kvz"):
            with self.messages.attempt(self.problem.say):
                self._show(read_rule_set(path))

    def _save(self) -> None:
        if self.rules:
            save_file(
                self, self.context, _("Rule set"), ".kvr", f"{write_rules(self.rules)}\n".encode()
            )

    def submit(self) -> None:
        if self.rules:
            self._done(self.rules)
