"""The 30 letter values, as printed on the club's own tiles."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import CENTRE, Input, Label, column, restyle
from forms.window.widgets.enter_guard import ENTER
from forms.window.widgets.shield import shielded
from lexicon.alphabet import Script, letters_in_order, spell
from referee.fields import Field, whole_number
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal
from reports.language import _

_HIGHEST = 9


class ValuesDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        context: Context,
        rules: RuleSet,
        script: Script,
        done: Callable[[Mapping[str, int]], object],
    ) -> None:
        super().__init__(parent, context, _("Letter values"), 620)
        self._done, self._script = done, script
        self._just_moved = False
        self.fields: dict[str, Input] = {}
        grid = QGridLayout()
        grid.setSpacing(10)
        for index, letter in enumerate(letters_in_order(script)):
            shown = spell([letter], script)
            field = self.fields[letter] = Input(width=48, name=shown)
            field.setAlignment(CENTRE)
            field.setText(str(rules.values[letter]))
            field.textEdited.connect(self._advance)
            cell = column(Label(shown, "heading", align=CENTRE), field, spacing=2)
            grid.addLayout(cell, *divmod(index, 10))
        text = _(
            "Type the number in the corner of each of the club's tiles; the cursor moves on by "
            "itself. Later tournaments inherit these values. Games already begun keep theirs."
        )
        self.build(Label(text, "muted", wrap=True), grid, confirm=_("Use these values"))
        first = next(iter(self.fields.values()))
        first.setFocus()
        first.selectAll()

    def _advance(self, text: str) -> None:
        field = self.sender()
        if isinstance(field, Input) and text.isdigit():
            restyle(field, tone="")
            self._move_on(field)
            self._just_moved = True

    def _move_on(self, field: Input) -> None:
        fields = list(self.fields.values())
        following = fields[fields.index(field) + 1 :]
        (following[0] if following else self.confirm).setFocus()
        for after in following[:1]:
            after.selectAll()

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An Enter after each number, as for scores, must not accept the values half typed."""
        field = self.focusWidget()
        if event.key() not in ENTER or not isinstance(field, Input) or not field.text().isdigit():
            super().keyPressEvent(event)
        elif self._just_moved:
            self._just_moved = False
        else:
            self._move_on(field)

    def submit(self) -> None:
        values, wrong = {}, []
        for letter, field in self.fields.items():
            try:
                values[letter] = whole_number(field.text(), Field.VALUE, 1, _HIGHEST)
            except Refusal:
                wrong.append(letter)
            restyle(field, tone="bad" if letter in wrong else "")
        if wrong:
            self.fields[wrong[0]].setFocus()
            letters = " ".join(spell([letter], self._script) for letter in wrong)
            raise Refusal(Code.MISSING_VALUES, letters=letters, low=1, high=_HIGHEST)
        self._done(values)
