"""The challenge desk: table, challenger, word, advice, ruling."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from forms.window.advice_view import AdviceView
from forms.window.context import Context
from forms.window.dialogs.dialog import Dialog, Question
from forms.window.ruling_view import RulingView
from forms.window.shield import shielded
from forms.window.widgets import Choice, Input, Label, button, column, form, panel, row, shortcut
from forms.window.word_input import WordInput
from lexicon import alphabet
from lexicon.alphabet import Word, spell
from lexicon.control import Advice
from lexicon.verdict import Verdict
from referee.desk import dictionaries, rulings
from referee.desk.rulings import Decision
from referee.desk.timeline import Table
from referee.game.board import letters
from referee.game.events import SEATS, Play
from referee.game.game import Offence
from referee.game.notation import read_clock, read_letters
from referee.refusal import Code, Refusal
from reports import terms
from reports.language import _


class ChallengeDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, game_id: int | None) -> None:
        super().__init__(parent, context, _("Challenge"), 820)
        self._held: int | None = None
        self._advice: Advice | None = None
        tournament = context.tournament
        self.round = Choice({r: str(r) for r in range(1, tournament.paired + 1)}, _("Round"))
        self.table: Choice[int] = Choice(name=_("Table"))
        self.challenger: Choice[int] = Choice(name=_("Who challenges"))
        self.word = WordInput(_("The challenged word"))
        self.readings = [Input(width=80) for _seat in SEATS]
        self.reading_names = [Label(role="muted") for _seat in SEATS]
        self.remark = Label(role="small", wrap=True)
        self.advice = AdviceView()
        self.advice.setMinimumHeight(150)
        self.good = button(_("The word is good") + "  F7", partial(self._rule, False), "choice")
        self.bad = button(_("The word is not good") + "  F8", partial(self._rule, True), "choice")
        self.overdraw = button(_("Too many tiles…"), self._overdraw, "quiet")
        self.look_up = button(_("Look up"), self._look_up)
        self.ruling = RulingView()
        self.close_ruling = button(_("Back to play"), self.accept, "primary")
        self._lay_out()

        self.round.activated.connect(self._show_tables)
        self.table.currentIndexChanged.connect(self._show_table)
        self.challenger.currentIndexChanged.connect(self._show_remark)
        self.word.textChanged.connect(self._forget_advice)
        shortcut(self, "F7", self.good.click)
        shortcut(self, "F8", self.bad.click)
        self.finished.connect(self._release)

        self.round.choose(context.table(game_id).round if game_id else tournament.paired)
        self._show_tables(game_id=game_id)
        if game_id:
            self._hold()
            (self.word if self._table.game.challenger else self.challenger).setFocus()
        else:
            self.table.setFocus()

    def _lay_out(self) -> None:
        clocks = row(spacing=10)
        for name, reading in zip(self.reading_names, self.readings, strict=True):
            clocks.addWidget(name)
            clocks.addWidget(reading)
            reading.setPlaceholderText(_("optional"))
        clocks.addStretch()
        self._clocks = panel(clocks)
        self._fields = form(
            (_("Table"), row((self.table, 1), Label(_("Round"), "muted"), self.round)),
            (_("Who challenges"), self.challenger),
            (_("Word"), row((self.word, 1), self.look_up)),
            (_("Real clocks"), self._clocks),
        )
        asking = column(
            self.heading,
            self._fields,
            self.remark,
            (self.advice, 1),
            self.problem,
            row((self.good, 1), (self.bad, 1), spacing=12),
            row(self.overdraw, None, button(_("Cancel"), self.reject)),
        )
        self.stack = QStackedWidget()
        self.stack.addWidget(panel(asking))
        self.stack.addWidget(panel(column((self.ruling, 1), row(None, self.close_ruling))))
        self.setLayout(column(self.stack, margin=22))

    @property
    def _table(self) -> Table:
        return self.context.table(self.table.value)

    def _show_tables(self, *_args: object, game_id: int | None = None) -> None:
        tournament = self.context.tournament
        pairings = tournament.tables(self.round.value) or tournament.pairings[-1:]
        self.table.offer(
            {
                p.game_id: f"{p.table}   {tournament.names[p.first]} – {tournament.names[p.second]}"
                for p in pairings
            }
        )
        self.table.blockSignals(True)
        self.table.choose(game_id or 0)
        self.table.blockSignals(False)
        self._show_table()

    def _show_table(self) -> None:
        context, table = self.context, self._table
        self._release()
        names, game = context.names(table), table.game
        self.challenger.offer({seat: f"{seat}   {names[seat - 1]}" for seat in SEATS})
        self.challenger.choose(game.challenger or 1)
        self.word.setText(
            alphabet.write(game.open_words[0], context.script) if game.open_words else ""
        )
        for label, reading, name in zip(self.reading_names, self.readings, names, strict=True):
            label.setText(name if len(name) <= 26 else name[:25] + "…")
            reading.setAccessibleName(name)
            reading.clear()
        self._fields.setRowVisible(self._clocks, not context.clocks.has(table.game_id))
        self._forget_advice()

    def _hold(self) -> None:
        """Both clocks stop while the referee rules (C1)."""
        if self.context.clocks.stop(self.table.value):
            self._held = self.table.value

    def _release(self) -> None:
        if self._held and self.context.clocks.has(self._held):
            self.context.clocks.start(self._held)
        self._held = None

    def _typed_word(self) -> Word:
        word = read_letters(self.word.text())
        if not word:
            raise Refusal(Code.WORD_NEEDED)
        return word

    def _forget_advice(self) -> None:
        self._advice = None
        self.problem.say("")
        self.advice.show_nothing(_("Press Enter to look the word up."))
        self._show_remark()

    def _show_remark(self) -> None:
        table, seat = self._table, self.challenger.value
        game, names = table.game, self.context.names(table)
        lines = []
        for upheld, text in (
            (False, _("If it is good, {name} loses {minutes}.")),
            (True, _("If not, {name} loses {minutes}.")),
        ):
            decision = Decision.on_word(seat, (), upheld=upheld)
            minutes = terms.minutes(game.next_penalty(decision.offender, decision.offence))
            lines.append(text.format(name=names[decision.offender - 1], minutes=minutes))
        caution = self._caution(table, seat) if self._advice and game.turns else ""
        self.remark.say(
            " ".join(lines) + (f"\n{caution}" if caution else ""), "warn" * bool(caution)
        )

    def _caution(self, table: Table, seat: int) -> str:
        word = self._typed_word()
        if rulings.is_on_record(table, Decision.on_word(seat, word, upheld=True)):
            return ""
        played = [t.move for t in table.game.turns if not t.withdrawn]
        if any(isinstance(m, Play) and spell(letters(m.tiles)) == spell(word) for m in played):
            return _(
                "By the recorded moves, this player can no longer challenge this word. "
                "A ruling gives only the penalty, and leaves the board as it is."
            )
        return _("This word is not recorded yet. The ruling joins it when you type the move.")

    def _look_up(self) -> None:
        context = self.context
        self._hold()
        with context.attempt(self.problem.say):
            word = self._typed_word()
            self._advice = dictionaries.advise(context.desk, context.tournament.id, word)
            self.advice.show_advice(spell(word, context.script), self._advice)
            self._show_remark()
            advised = {Verdict.PLAYABLE: self.good, Verdict.NOT_PLAYABLE: self.bad}
            # With no advice to follow, a stray Enter must not rule.
            advised.get(self._advice.verdict, self.look_up).setFocus()

    def _rule(self, upheld: bool) -> None:
        with self.context.attempt(self.problem.say):
            word = self._typed_word()
            advice = self._advice or dictionaries.advise(
                self.context.desk, self.context.tournament.id, word
            )
            decision = Decision.on_word(self.challenger.value, word, upheld=upheld)
            source = advice.source.title if advice.source else ""
            self._decide(replace(decision, advice=advice.verdict, source=source))

    def _overdraw(self) -> None:
        self._hold()
        Question(
            self,
            self.context,
            _("Who has too many tiles?"),
            _("It costs {minutes}, and does not move the ladder.").format(
                minutes=terms.minutes(self._table.game.rules.overdraw)
            ),
            *(
                (name, partial(self._decide, Decision(Offence.OVERDRAW, seat)))
                for seat, name in zip(SEATS, self.context.names(self._table), strict=True)
            ),
        ).buttons[0].setFocus()

    def _decide(self, decision: Decision) -> None:
        context, game_id = self.context, self.table.value
        self._hold()
        typed = self.readings[decision.offender - 1].text().strip()
        clock = context.clocks.reading(game_id, decision.offender)
        if clock is None and typed:
            clock = read_clock(typed)
        ruling = rulings.rule(context.desk, game_id, replace(decision, clock=clock))
        self.ruling.show_ruling(context, ruling)
        self.stack.setCurrentIndex(1)
        self.close_ruling.setFocus()

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            return
        focus = self.focusWidget()
        if event.isAutoRepeat():
            return
        if focus in (self.round, self.table, self.challenger):
            self._hold()
            (self.word if focus is self.challenger else self.challenger).setFocus()
            self.word.selectAll()
        else:
            self._look_up()
