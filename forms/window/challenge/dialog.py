"""The challenge desk: table, challenger, word, advice, ruling."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog, Question
from forms.window.challenge.advice_view import AdviceView
from forms.window.challenge.ruling_details import RulingDetails
from forms.window.challenge.ruling_view import RulingView
from forms.window.widgets import Choice, Label, button, column, form, panel, row, scrolled, shortcut
from forms.window.widgets.shield import shielded
from forms.window.widgets.word_input import WordInput
from lexicon import alphabet
from lexicon.alphabet import Word, spell
from lexicon.control import ANY, Advice
from lexicon.verdict import Verdict
from referee.desk import challenges, dictionaries, rulings
from referee.desk.challenges import Standing
from referee.game.game import Offence
from referee.game.notation import read_rack
from referee.game.timeline import Ruling, on_word
from referee.refusal import Code, Refusal
from referee.tournament.table_game import TableGame
from reports.language import _, terms

_WORST_FIRST = (Verdict.NOT_PLAYABLE, Verdict.UNSURE, Verdict.PLAYABLE)


class ChallengeDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, game_id: int | None) -> None:
        super().__init__(parent, context, _("Challenge"), 860)
        self._held: int | None = None
        self._advice: Advice | None = None
        tournament = context.view.tournament
        controls = dictionaries.chosen(context.desk, tournament.id)
        rounds = sorted({pairing.round for pairing in tournament.pairings})
        self.round = Choice({round_: str(round_) for round_ in rounds}, _("Round"))
        self.table: Choice[int] = Choice(name=_("Table"))
        self.challenger: Choice[int] = Choice(name=_("Who challenges"))
        self.word = WordInput(_("The challenged word"))
        self.look_up = button(_("Check"), self._look_up)
        self.other_word = button("", self._turn_to_other_word)
        self.remark = Label(role="small", wrap=True)
        self.advice = AdviceView(context)
        self.details = RulingDetails(context, controls)
        self.good = button(_("The word is good") + "  F7", partial(self._rule, False), "choice")
        self.bad = button(_("The word is not good") + "  F8", partial(self._rule, True), "choice")
        self.overdraw = button(_("Too many tiles…"), self._overdraw, "quiet")
        self.park = button(_("Park it") + "  F9", self._park)
        self.drop = button(_("Drop the challenge"), self._drop)
        self.ruling = RulingView()
        self.close_ruling = button(_("Back to play"), self.accept, "primary")
        self._lay_out()

        self.round.activated.connect(lambda: self._show_tables(None))
        self.table.currentIndexChanged.connect(self._show_table)
        self.challenger.currentIndexChanged.connect(self._show_remark)
        self.word.textChanged.connect(self._forget_advice)
        self.details.on_paper.toggled.connect(self._release)
        for key, target in (("F7", self.good), ("F8", self.bad), ("F9", self.park)):
            shortcut(self.stack.widget(0) or self, key, target.click)
        self.finished.connect(self._release)

        self.round.choose(context.desk.table(game_id).round if game_id else rounds[-1])
        self._show_tables(game_id)
        if game_id:
            self._hold()
            (self.word if self.word.text() else self.challenger).setFocus()
        else:
            self.table.setFocus()

    def _lay_out(self) -> None:
        rounds = panel(row(Label(_("Round"), "muted"), self.round))
        if self.view.tournament.free:
            rounds.hide()
        fields = form(
            (_("Table"), row((self.table, 1), rounds)),
            (_("Who challenges"), self.challenger),
            (_("Word"), row((self.word, 1), self.look_up, self.other_word)),
        )
        advice = scrolled(column(self.advice))
        advice.setMinimumHeight(205)
        asking = column(
            fields,
            self.remark,
            (advice, 1),
            self.problem,
            row((self.good, 1), (self.bad, 1), spacing=12),
            self.details,
            row(self.overdraw, None, self.drop, self.park, button(_("Cancel"), self.reject)),
            spacing=9,
        )
        self.stack = QStackedWidget()
        self.stack.addWidget(panel(asking))
        self.stack.addWidget(panel(column((self.ruling, 1), row(None, self.close_ruling))))
        self.setLayout(column(self.stack, margin=18))

    @property
    def _table(self) -> TableGame:
        return self.desk.table(self.table.value)

    def _show_tables(self, game_id: int | None) -> None:
        tournament, names = self.view.tournament, self.view.tournament.names
        self.table.offer(
            {
                p.game_id: tournament.details.name
                if tournament.free
                else f"{p.table}   {names[p.first]} – {names[p.second]}"
                for p in tournament.tables(self.round.value)
            }
        )
        self.table.blockSignals(True)
        self.table.choose(game_id or 0)
        self.table.blockSignals(False)
        self._show_table()

    def _show_table(self) -> None:
        context, table = self.context, self._table
        self._release()
        names, game = context.view.names(table), table.game
        seat, word = challenges.likely_call(self.desk, table.game_id)
        self.challenger.offer({seat: f"{seat}   {names[seat - 1]}" for seat in game.seats})
        self.challenger.choose(seat)
        self.word.setText(alphabet.write(word, context.view.script))
        self.word.english = game.rules.english
        self.drop.setVisible(table.parked is not None)
        self.details.show_table(table)
        self._forget_advice()

    def _hold(self) -> None:
        """Both clocks stop while the referee rules (C1), and stay stopped while it is parked."""
        if not self.details.on_paper.isChecked():
            challenges.call(self.desk, game_id := self.table.value)
            self._held = game_id

    def _release(self) -> None:
        if self._held:
            challenges.release(self.desk, self._held)
        self._held = None

    def _typed(self, *, jokers: bool = False) -> Word:
        word = read_rack(self.word.text().translate(str.maketrans("", "", "()[]")))
        if not word:
            raise Refusal(Code.WORD_NEEDED)
        if ANY in word and not jokers:
            raise Refusal(Code.JOKER_UNREAD)
        return word

    def _others(self) -> list[Word]:
        """The other words of the last recorded move, if the typed one is of that move (J2)."""
        words = self._table.game.open_words
        for index, word in enumerate(words):
            if self.word.text() in (alphabet.write(word, script) for script in alphabet.Script):
                return [*words[index + 1 :], *words[:index]]
        return []

    def _forget_advice(self) -> None:
        self._advice = None
        self.problem.say("")
        self.advice.show_nothing(_("Press Enter to look the word up."))
        others = self._others()
        self.other_word.setVisible(bool(others))
        if others:
            self.other_word.setText(
                _("Also made: {word}").format(word=spell(others[0], self.view.script))
            )
        self._show_remark()

    def _show_remark(self) -> None:
        table, seat = self._table, self.challenger.value
        game, names = table.game, self.view.names(table)
        stakes = []
        for upheld, text in (
            (False, _("If it is good, {name} loses {minutes}.")),
            (True, _("If not, {name} loses {minutes}.")),
        ):
            decision = on_word(seat, (), upheld=upheld, game=game)
            minutes = terms.minutes(game.next_penalty(decision.offender, decision.offence))
            stakes.append(text.format(name=names[decision.offender - 1], minutes=minutes))
        caution = self._caution(table, self._advice.word) if self._advice and game.turns else ""
        stakes *= bool(game.rules.minutes and any(game.rules.ladder))
        self.remark.say(f"{' '.join(stakes)}\n{caution}".strip(), "warn" if caution else "")

    def _caution(self, table: TableGame, word: Word) -> str:
        standing = challenges.standing(table, on_word(self.challenger.value, word, upheld=True))
        if standing is Standing.LAST_MOVE:
            several = _("The move made more than one word, and comes off if any is bad.")
            return several if self._others() else ""
        if standing is Standing.TOO_LATE:
            return _(
                "By the recorded moves, this player can no longer challenge this word. "
                "A ruling gives only the penalty, and leaves the board as it is."
            )
        return _("This word is not recorded yet. The ruling joins it when you type the move.")

    def _look_up(self, *, worst: bool = True) -> None:
        self._hold()
        with self.messages.attempt(self.problem.say):
            word, stack = (
                self._typed(jokers=True),
                dictionaries.stack(self.desk, self.view.tournament.id),
            )
            if ANY in word:
                self.advice.show_joker(word, stack.matches(word))
                return
            asked = [stack.advise(each) for each in (word, *(self._others() if worst else ()))]
            advice = min(asked, key=lambda each: _WORST_FIRST.index(each.verdict))
            if advice is not asked[0]:
                self.word.setText(alphabet.write(advice.word, self.view.script))
            self._advice = advice
            self.advice.show_advice(advice)
            self._show_remark()
            advised = {Verdict.PLAYABLE: self.good, Verdict.NOT_PLAYABLE: self.bad}
            # With no advice to follow, a stray Enter must not rule.
            advised.get(advice.verdict, self.look_up).setFocus()

    def _turn_to_other_word(self) -> None:
        looked_up = self._advice is not None
        self.word.setText(alphabet.write(self._others()[0], self.view.script))
        if looked_up:
            self._look_up(worst=False)

    def _rule(self, upheld: bool) -> None:
        with self.messages.attempt(self.problem.say):
            word = self._typed()
            advice = dictionaries.stack(self.desk, self.view.tournament.id).advise(word)
            self._decide(
                on_word(self.challenger.value, word, upheld=upheld, game=self._table.game),
                advice,
            )

    def _overdraw(self) -> None:
        self._hold()
        minutes = terms.minutes(self._table.game.rules.overdraw)
        Question(
            self,
            self.context,
            _("Who has too many tiles?"),
            _("It costs {minutes}, and does not move the ladder.").format(minutes=minutes),
            *(
                (name, partial(self._decide, Ruling(Offence.OVERDRAW, seat), None))
                for seat, name in zip(
                    self._table.game.seats, self.view.names(self._table), strict=True
                )
            ),
        ).make_cautious()

    def _decide(self, decision: Ruling, advice: Advice | None) -> None:
        self._hold()
        decision = self.details.added_to(decision, advice)
        ruling = rulings.rule(self.desk, self.table.value, decision)
        self.ruling.show_ruling(
            self.context, self._table, ruling, on_paper=decision.time is not None
        )
        self.stack.setCurrentIndex(1)
        self.close_ruling.setFocus()

    def _park(self) -> None:
        with self.messages.attempt(self.problem.say):
            self._hold()
            challenges.park(self.desk, self.table.value, self.challenger.value, self._typed())
            self.accept()

    def _drop(self) -> None:
        with self.messages.attempt(self.problem.say):
            self._hold()
            challenges.drop(self.desk, self.table.value)
            self.accept()

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif focus in (self.round, self.table, self.challenger):
            self._hold()
            (self.word if focus is self.challenger else self.challenger).setFocus()
            self.word.selectAll()
        else:
            self._look_up()
