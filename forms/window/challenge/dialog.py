"""The challenge desk: table, challenger, word, advice, ruling."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog, Question
from forms.window.challenge.advice_view import AdviceView
from forms.window.challenge.number_choice import NumberChoice
from forms.window.challenge.ruling_details import RulingDetails
from forms.window.challenge.stakes import remark_on
from forms.window.challenge.verdict_screen import VerdictScreen
from forms.window.widgets import Choice, Label, button, column, form, panel, row, scrolled, shortcut
from forms.window.widgets.enter_guard import ENTER, EnterGuard
from forms.window.widgets.room import open_at
from forms.window.widgets.shield import shielded
from forms.window.widgets.word_input import WordInput
from lexicon import alphabet
from lexicon.alphabet import Word, spell
from lexicon.control import ANY, Advice
from lexicon.verdict import Verdict
from referee.desk import challenges, dictionaries, rulings
from referee.desk.change import Change
from referee.desk.desk import Desk
from referee.game.game import Offence
from referee.game.notation import read_rack
from referee.game.timeline import Ruling, on_word
from referee.refusal import Code, Refusal
from referee.tournament.event import Seating
from referee.tournament.table_game import Call, TableGame
from referee.tournament.tournament import Tournament
from reports.language import _, terms
from reports.language.advice_text import WORST_FIRST
from reports.language.refusals import explain


def _release(desk: Desk, held: set[int], *_destroyed: object) -> None:
    while held:
        challenges.release(desk, held.pop())


def _overtaken(seen: TableGame, now: TableGame) -> str:
    """Why there is nothing left to rule on, if a phone has seen to it."""
    if now.last_ruling_id > seen.last_ruling_id:
        return _("That has just been ruled on from the referee's phone.")
    return _("The challenge has been withdrawn.") if seen.parked and not now.parked else ""


class ChallengeDialog(Dialog):
    """`game_id` is the table in view, if any, and `draft` the word typed there but not entered."""

    def __init__(
        self, parent: QWidget, context: Context, game_id: int | None, draft: Word = ()
    ) -> None:
        super().__init__(parent, context, _("Challenge"), 860)
        self._drafts, self._held = {game_id: draft}, set[int]()
        self._advice: Advice | None = None
        self._games: dict[int, int] = {}
        self._table = self.desk.table(game_id or self._first_in_play())
        self.round: Choice[int] = Choice(name=_("Round"))
        self.table = NumberChoice(_("Table"), digits=4)
        self.challenger = NumberChoice(_("Who challenges"))
        self.player = NumberChoice(_("Whose word"))
        self.word = WordInput(_("The challenged word"))
        self.look_up = button(_("Check"), self._look_up)
        self.other_word = button("", self._turn_to_other_word)
        self.remark = Label(role="small", wrap=True)
        self.advice = AdviceView(context)
        self.details = RulingDetails(context)
        self.good = button(_("The word is good") + "  F7", partial(self._rule, False), "choice")
        self.bad = button(_("The word is not good") + "  F8", partial(self._rule, True), "choice")
        self.overdraw = button(_("Too many tiles…"), self._overdraw, "quiet")
        self.park = button(_("Park it") + "  F9", self._park)
        self.drop = button(_("Drop the challenge"), self._drop)
        self.verdict = VerdictScreen(context)
        self._lay_out()

        self.round.activated.connect(self._round_chosen)
        self.table.currentIndexChanged.connect(self._table_chosen)
        self.challenger.currentIndexChanged.connect(self._suggest_player)
        self.player.currentIndexChanged.connect(self._show_remark)
        self.word.textChanged.connect(self._forget_advice)
        self.details.on_paper.toggled.connect(self._release)
        self.verdict.closed.connect(self.accept)
        self.verdict.undone.connect(self._ask_again)
        self.view.changed.connect(self._changed)
        asking = self.stack.widget(0) or self
        shortcut(self.details, "F6", self.details.citation.begin)
        for key, target in (("F7", self.good), ("F8", self.bad), ("F9", self.park)):
            shortcut(asking, key, target.click)
        self._guard = EnterGuard(self, self.desk.time.ticks)
        self._guard.watch(self.good, self.bad)
        for each in (self.word, self.look_up, self.good, self.bad):
            each.installEventFilter(self)
        # It may go with the dialog beneath it, and never finish.
        self.destroyed.connect(partial(_release, self.desk, self._held))

        self._show_table(self._table)
        if game_id:
            self._hold()
        self.table.setFocus()
        # A call from a phone has said all that the referee would type.
        if game_id and self._table.parked and context.phones.serving(self._table.event_id):
            self._look_up()

    def _first_in_play(self) -> int:
        seated = (
            self.desk.hall(self.view.event_id).values() or self.view.whole_event.by_game.values()
        )
        own = (game for group, game in seated if group.id == self.view.tournament_id)
        return next(own, next(iter(seated)).pairing).game_id

    @property
    def _group(self) -> Tournament:
        return self.desk.tournament(self._table.tournament_id)

    def _lay_out(self) -> None:
        rounds = panel(row(Label(_("Round"), "muted"), self.round))
        if self.view.tournament.free:
            rounds.hide()
        self._whose = panel(row(Label(_("Whose word"), "muted"), (self.player, 1)))
        fields = form(
            (_("Table"), row((self.table, 1), rounds)),
            (_("Who challenges"), row((self.challenger, 1), (self._whose, 1))),
            (_("Word"), row((self.word, 1), self.look_up, self.other_word)),
        )
        advice = scrolled(column(self.advice))
        advice.setMinimumHeight(90)
        fields.setVerticalSpacing(6)
        asking = column(
            fields,
            self.remark,
            (advice, 1),
            self.problem,
            row((self.good, 1), (self.bad, 1), spacing=12),
            self.details,
            row(self.overdraw, None, self.drop, self.park, button(_("Cancel"), self.reject)),
            spacing=6,
        )
        self.stack = QStackedWidget()
        self.stack.addWidget(panel(asking))
        self.stack.addWidget(self.verdict)
        self.setLayout(column(self.stack, margin=14))
        open_at(self, 900, 600)

    def _round_chosen(self) -> None:
        for first in self._group.tables(self.round.value)[:1]:
            self._release()
            self._show_table(self.desk.table(first.game_id))

    def _table_chosen(self) -> None:
        if (game_id := self._games[self.table.value]) != self._table.game_id:
            self._release()
            self._show_table(self.desk.table(game_id))

    def _offer_tables(self) -> None:
        """Every table in the hall. An earlier round is chosen only for this game's own group."""
        event, group, shown = self.view.whole_event, self._group, self._table
        seated = self.desk.hall(event.id)
        if all(game.game_id != shown.game_id for _group, game in seated.values()):
            seated = {table: each for table, each in seated.items() if each.group.id != group.id}
            seated |= {game.table: Seating(group, game) for game in group.tables(shown.round)}
        self._games = {table: seated[table].pairing.game_id for table in sorted(seated)}
        self.table.offer_numbered(
            {
                table: terms.dotted(" – ".join(self.view.names(game)), event.label(own))
                for table, (own, game) in sorted(seated.items())
            }
        )

    def _show_table(self, table: TableGame) -> None:
        self._table = table
        self.round.offer({p.round: str(p.round) for p in self._group.pairings})
        self.round.choose(table.round)
        self._offer_tables()
        self.table.choose(table.number)
        seat, word = challenges.likely_call(self.desk, table.game_id, self._draft)
        for each in (self.player, self.challenger):
            each.offer_numbered(dict(enumerate(self.view.names(table), 1)))
        self.challenger.choose(seat)
        self._whose.setVisible(len(table.players) > 2)
        self.word.setText(alphabet.write(word, self.view.script))
        self.word.english = table.game.rules.english
        self.drop.setVisible(table.parked is not None)
        self._forget_advice()

    @property
    def _draft(self) -> Word:
        return self._drafts.get(self._table.game_id, ())

    def _changed(self, change: Change) -> None:
        """The command line may take the game away, or change who sits where."""
        seen = self._table
        if not self.view.tournament_id or seen.game_id not in self.view.whole_event.by_game:
            self.messages.told.emit(explain(Refusal(Code.NO_SUCH_GAME)))
            self.reject()
        elif (table := self.desk.table(seen.game_id)).players != seen.players:
            self._ask_again()
            self._show_table(table)
            self.problem.say(explain(Refusal(Code.STALE)))
        elif change.from_phone and not self.ruled and (news := _overtaken(seen, table)):
            self.messages.told.emit(news)
            self.reject()
        elif table.parked != seen.parked and change.from_phone and not self.ruled:
            self._show_table(table)
        else:
            self._table = table
            self.drop.setVisible(table.parked is not None)
            self._show_remark()

    def _hold(self) -> None:
        if not (self.details.on_paper.isChecked() or self._group.locked):
            self._held.add(self._table.game_id)
            challenges.call(self.desk, self._table.game_id)

    def _release(self) -> None:
        _release(self.desk, self._held)

    def done(self, result: int) -> None:
        if self.isVisible():
            self.view.changed.disconnect(self._changed)
            self.verdict.leave()
            self._release()
        super().done(result)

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
        if self._advice:
            self.details.citation.forget()
        self._advice = None
        self.problem.say("")
        self.advice.show_nothing(_("Press Enter to look the word up."))
        others = self._others()
        self.other_word.setVisible(bool(others))
        if others:
            text = _("Also made: {word}").format(word=spell(others[0], self.view.script))
            self.other_word.setText(text)
        self._suggest_player()

    def _suggest_player(self) -> None:
        """Unless the referee has said whose word it is."""
        if not self.player.told or self.player.value == self.challenger.value:
            word: Word = ()
            with self.messages.attempt(bool):
                word = self._typed()
            call = Call(self.challenger.value, word)
            self.player.choose(challenges.likely_player(self.desk, self._table, call, self._draft))
        self._show_remark()

    @property
    def _player(self) -> int | None:
        return self.player.value if len(self._table.players) > 2 else None

    def _ruling(self, word: Word, *, upheld: bool) -> Ruling:
        return on_word(self.challenger.value, word, upheld=upheld, player=self._player)

    def _show_remark(self) -> None:
        locked = self._group.locked
        for each in (self.good, self.bad, self.overdraw, self.park, self.drop, self.details):
            each.setEnabled(not locked)
        if locked:
            self.remark.say(explain(Refusal(Code.LOCKED)), "warn")
        elif self.challenger.count():
            word = self._advice.word if self._advice else ()
            good, bad = (self._ruling(word, upheld=upheld) for upheld in (False, True))
            self.remark.say(*remark_on(self.context, self._table, good, bad, bool(self._others())))

    def _look_up(self, *, worst: bool = True) -> None:
        self._hold()
        with self.messages.attempt(self.problem.say):
            word = self._typed(jokers=True)
            stack = dictionaries.stack(self.desk, self._table.tournament_id)
            if ANY in word:
                self.advice.show_joker(word, stack.matches(word))
                return
            asked = [stack.advise(each) for each in (word, *(self._others() if worst else ()))]
            advice = min(asked, key=lambda each: WORST_FIRST.index(each.verdict))
            if advice is not asked[0]:
                self.word.setText(alphabet.write(advice.word, self.view.script))
            self._advice = advice
            self.advice.show_advice(advice)
            self._show_remark()
            advised = {Verdict.PLAYABLE: self.good, Verdict.NOT_PLAYABLE: self.bad}
            # With no clear advice to follow, Enter must not rule.
            clear = not self.advice.contradicted and advised.get(advice.verdict)
            (clear or self.look_up).setFocus()
            self._guard.arm()

    def _turn_to_other_word(self) -> None:
        looked_up = self._advice is not None
        self.word.setText(alphabet.write(self._others()[0], self.view.script))
        if looked_up:
            self._look_up(worst=False)

    def _rule(self, upheld: bool) -> None:
        with self.messages.attempt(self.problem.say):
            word = self._typed()
            advice = dictionaries.stack(self.desk, self._table.tournament_id).advise(word)
            self._decide(self._ruling(word, upheld=upheld), advice)

    def _overdraw(self) -> None:
        self._hold()
        minutes = terms.minutes(self._table.game.rules.overdraw)
        text = _("It costs {minutes}, and does not move the ladder.").format(minutes=minutes)
        answers = (
            (name, partial(self._decide, Ruling(Offence.OVERDRAW, seat), None))
            for seat, name in enumerate(self.view.names(self._table), 1)
        )
        question = Question(self, self.context, _("Who has too many tiles?"), text, *answers)
        question.seen.append(self._table)
        question.make_cautious()

    def _check_numbers(self) -> None:
        """A number that chose nothing must not leave another table or player to be penalised."""
        if self.table.mistyped:
            typed, self.table.typed = self.table.typed, ""
            self.table.setFocus()
            raise Refusal(Code.NO_SUCH_TABLE, round=self.round.value, table=typed)
        for each in (self.challenger, self.player):
            if each.mistyped:
                each.typed = ""
                each.setFocus()
                raise Refusal(Code.NO_SUCH_SEAT)

    def _decide(self, ruling: Ruling, advice: Advice | None) -> None:
        self._check_numbers()
        self._hold()
        table, ruling = self._table, self.details.added_to(ruling, advice)
        mover = challenges.next_to_move(self.desk, table, ruling, self._player)
        with self.desk.request(table):
            made = rulings.rule(self.desk, table.game_id, ruling, self._player)
        if table.phone or self.context.phones.serving(table.event_id):
            # The players read the ruling on their phone, and go on when they are ready.
            self._release()
        self.stack.setCurrentIndex(1)
        self.verdict.show_ruling(table.game_id, made.id, mover, on_paper=ruling.time is not None)

    @property
    def ruled(self) -> bool:
        return self.stack.currentWidget() is self.verdict

    def _ask_again(self) -> None:
        self.stack.setCurrentIndex(0)
        self.look_up.setFocus()
        self._show_remark()

    def _park(self) -> None:
        with self.messages.attempt(self.problem.say), self.desk.request(self._table):
            self._check_numbers()
            challenges.park(self.desk, self._table.game_id, self.challenger.value, self._typed())
            self.accept()

    def _drop(self) -> None:
        with self.messages.attempt(self.problem.say):
            challenges.drop(self.desk, self._table.game_id)
            self.accept()

    @shielded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A doubled Enter leaves the cursor a field ahead, so keys go back where they belong."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.text().isdecimal():
            self.challenger.setFocus()
            self.challenger.type(event.text())
        elif event.text().isalpha() and watched is not self.word:
            self.word.clear()
            self.word.type(event.text())
        else:
            return False
        return True

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif self.details.citation.enter_pressed(focus):
            # What the book says is for the referee to tell, so Enter must not follow the advice.
            if focus is self.details.citation.page:
                self.remark.say(_("Now rule by the book: F7 if it is good, F8 if not."), "warn")
        elif isinstance(focus, Choice):
            with self.messages.attempt(self.problem.say):
                self._check_numbers()
                self._hold()
                self.problem.say("")
                (self.challenger if focus in (self.round, self.table) else self.word).setFocus()
                self.word.selectAll()
        elif not self.ruled:
            self._look_up()
