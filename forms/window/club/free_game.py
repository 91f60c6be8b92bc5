"""A game outside any tournament."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.settings.rule_set import RuleSetDialog, usual_rule_sets
from forms.window.widgets import Choice, Input, Label, button, form, row, spin
from referee.desk import free_games
from referee.game.rule_headers import MOST_MOVES
from referee.game.rules import MOST_PLAYERS, RuleSet
from reports.language import _, current_script


class FreeGameDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Free game"), 560)
        self._sets = usual_rule_sets(self.desk)
        self.names = [Input(_("optional") if seat > 1 else "") for seat in range(MOST_PLAYERS)]
        self.game: Choice[str] = Choice({name: name for name in self._sets}, _("Rules"))
        self.edit_rules = button(
            _("Edit…"),
            lambda: RuleSetDialog(self, context, self._rules(), self.view.script, self._use).open(),
        )
        self.moves = spin(0, MOST_MOVES, 10, _("Until a player goes out"))
        self.minutes = spin(0, 180, 35, _("No clock"))
        self.penalties = QCheckBox(_("Challenges cost time"))
        players = [
            (_("Player {number}").format(number=n), field) for n, field in enumerate(self.names, 1)
        ]
        fields = form(
            *players,
            (_("Rules"), row((self.game, 1), self.edit_rules)),
            (_("Moves each"), self.moves),
            (_("Minutes each"), self.minutes),
            ("", self.penalties),
        )
        hint = _(
            "In the order of play. A team that shares a rack is one name. Free games are not rated."
        )
        self.build(Label(hint, "muted", wrap=True), fields, confirm=_("Start"))
        self.game.activated.connect(self._show_rules)
        self._show_rules()
        self.names[0].setFocus()

    def _show_rules(self) -> None:
        rules = self._sets[self.game.value]
        self.moves.setValue(rules.moves)
        self.minutes.setValue(rules.minutes)
        self.penalties.setEnabled(any(rules.ladder))
        self.penalties.setChecked(any(rules.ladder))

    def _use(self, rules: RuleSet) -> None:
        self._sets[_("Our own rules")] = rules
        self.game.offer({name: name for name in self._sets})
        self.game.choose(_("Our own rules"))
        self._show_rules()

    def _rules(self) -> RuleSet:
        rules = replace(
            self._sets[self.game.value], moves=self.moves.value(), minutes=self.minutes.value()
        )
        waived = any(rules.ladder) and not self.penalties.isChecked()
        return replace(rules, ladder=(0,), overdraw=0) if waived else rules

    def submit(self) -> None:
        names = [field.text() for field in self.names if field.text().strip()]
        script = current_script()
        rules = replace(self._rules(), starter=1)
        self.view.switch_to(free_games.create(self.desk, names, rules, script))
