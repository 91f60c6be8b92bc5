"""One table on the round's page: its players, its state, and the fields for its result."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from forms.window.base.consent import with_consent
from forms.window.base.context import Context, InContext
from forms.window.base.dialog import Question
from forms.window.round.round_date import GameDateDialog
from forms.window.round.table_state import state_of
from forms.window.widgets import (
    CENTRE,
    RIGHT,
    Choice,
    Elided,
    Input,
    Label,
    MenuButton,
    button,
    column,
    restyle,
    row,
    translated,
)
from forms.window.widgets.shield import shielded
from referee.desk import games, results, rulings
from referee.fields import Field
from referee.game.events import SEATS
from referee.game.notation import write_clock
from referee.game.result import Outcome, Result, read_score
from referee.refusal import Code, Refusal
from referee.tournament.tournament import Pairing
from reports.language import _, terms
from reports.language.refusals import explain


class TableRow(QFrame, InContext):
    entered = Signal()
    problem = Signal(str)
    stepped = Signal(int)

    def __init__(self, context: Context, pairing: Pairing) -> None:
        super().__init__()
        self.use(context)
        self.pairing = pairing
        self.setProperty("role", "row")
        self._shown: Result | None = None
        self._asking = self._by_key = self._proposed = False
        self.number = Label(role="large", align=CENTRE)
        self.names = (Elided(role="name", align=RIGHT), Elided(role="name"))
        self.clocks = (Elided(role="small", align=RIGHT), Elided(role="small"))
        self.scores = (
            Input(width=62, name=_("First score")),
            Input(width=62, name=_("Second score")),
        )
        self.outcome = Choice(translated(terms.OUTCOMES), _("Outcome"))
        self.state = Label(wrap=True)
        self.state.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.open = button(
            _("Open"), lambda: context.navigation.game.emit(pairing.game_id), "quiet"
        )
        self.more = MenuButton("", "quiet")
        self.more.setAccessibleName(_("More"))
        self.more.setFixedWidth(28)
        self.more.add(_("Enter as provisional") + "\tCtrl+Enter", self._provisional)
        self.more.add(_("The other player starts"), self._swap)
        self.more.add(
            _("Print its score sheet"),
            lambda: context.navigation.report.emit(
                "score-sheets", pairing.round, self.pairing.table
            ),
        )
        self.more.add(_("Why this table?"), self._explain)
        if self.view.tournament.system.all_at_once:
            self.more.add(
                _("Postpone it, or set its day…"),
                lambda: GameDateDialog(self, context, self.pairing).open(),
            )
        first, second = (
            column(n, c, spacing=0) for n, c in zip(self.names, self.clocks, strict=True)
        )
        scores = row(self.scores[0], Label(":"), self.scores[1], spacing=4)
        self.number.setFixedWidth(44)
        self.setLayout(
            row(
                self.number,
                (first, 11),
                scores,
                (second, 11),
                self.outcome,
                (self.state, 10),
                row(self.open, self.more, spacing=0),
                spacing=10,
                margin=8,
            )
        )
        for score in self.scores:
            score.setAlignment(CENTRE)
            score.textEdited.connect(self._edited)
        for field in self.fields:
            field.installEventFilter(self)
        self.outcome.activated.connect(self._outcome_chosen)

    @property
    def fields(self) -> tuple[QWidget, ...]:
        return (*self.scores, self.outcome)

    def show_pairing(self, pairing: Pairing) -> None:
        if pairing.result != self._shown or pairing.players != self.pairing.players:
            self._fill(pairing.result)
        self.pairing = pairing
        self.number.setText(str(pairing.table))
        for field in self.scores:
            field.setReadOnly(self.view.tournament.locked)
        self.outcome.setEnabled(not self.view.tournament.locked)
        for label, number in zip(self.names, pairing.players, strict=True):
            label.setText(self.view.tournament.names[number])
        self._show_state()
        self.tick()

    def _fill(self, result: Result | None) -> None:
        self._shown, self._proposed = result, False
        for seat, field in zip(SEATS, self.scores, strict=True):
            score = result.score(seat) if result else None
            field.setText("" if score is None else str(score))
            restyle(field, tone="")
        self.outcome.setCurrentIndex(0)
        if result:
            self.outcome.choose(result.outcome)

    def _typed(self) -> Result | None:
        if not self.outcome.currentIndex() and not any(f.text().strip() for f in self.scores):
            return None
        first = read_score(self.scores[0].text(), Field.FIRST_SCORE)
        second = read_score(self.scores[1].text(), Field.SECOND_SCORE)
        return Result(first, second, self.outcome.value)

    @property
    def unsaved(self) -> bool:
        try:
            return self._typed() != self.pairing.result
        except Refusal:
            return True

    def _edited(self) -> None:
        """With a flag down, the scores come with the loss on time, unless that is changed."""
        seat = self.desk.clocks.fallen(self.pairing.game_id)
        typed = any(field.text().strip() for field in self.scores)
        if seat and typed and not (self._proposed or self.outcome.currentIndex()):
            self._proposed = True
            self.outcome.choose(Outcome.lost_by(seat, "time"))
        elif self._proposed and not typed:
            self._proposed = False
            self.outcome.setCurrentIndex(0)
        self._show_state()

    def _show_state(self) -> None:
        table = self.pairing
        try:
            typed = self._typed()
        except Refusal:
            self.state.say(_("Not entered yet"), "warn")
            return
        # The winner's name shows while typing, so that swapped scores are seen.
        if typed and typed != table.result:
            self.state.say(terms.verdict_of(typed, self.view.names(table)) + "?", "warn")
        else:
            self.state.say(*state_of(self.context, table))

    def tick(self) -> None:
        clocks, game_id = self.desk.clocks, self.pairing.game_id
        live = clocks.has(game_id) and not self.pairing.confirmed
        given = rulings.minutes_given(self.desk, self.view.event_id)
        for seat, label in zip(SEATS, self.clocks, strict=True):
            running = clocks.running(game_id) == seat
            clock = write_clock(clocks.seconds(self.desk.table(game_id), seat)) if live else ""
            penalties = terms.penalties_text(given.get((game_id, seat), []))
            text = terms.dotted(f"• {clock}" if running else clock, penalties)
            label.say(text, "good" if running else "")
            label.setVisible(bool(text))
        if live:
            self._show_state()

    def _swap(self) -> None:
        with self.messages.attempt(self.problem.emit):
            games.swap_starter(self.desk, self.pairing.game_id)

    def _explain(self) -> None:
        from reports.language.pairing_text import why_paired

        title = terms.round_and_table(self.pairing.round, self.pairing.table)
        Question(self, self.context, title, why_paired(self.view.tournament, self.pairing))

    def retire(self) -> None:
        """Its game may be gone, so losing the focus must not enter anything."""
        for field in self.fields:
            field.removeEventFilter(self)
        self.hide()
        self.deleteLater()

    def focus(self) -> None:
        self.scores[0].setFocus()
        self.scores[0].selectAll()

    @shielded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            staying = (
                any(field.hasFocus() for field in self.fields) or self.outcome.view().isVisible()
            )
            # A row outlives its game for a moment, when the page turns to another tournament.
            in_view = self.pairing.game_id in self.view.tournament.by_game
            if in_view and not staying and self.window().isActiveWindow():
                self._commit_if_whole()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._key(watched, event)
        return False

    def _key(self, watched: QObject, event: QKeyEvent) -> bool:
        key = event.key()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self._provisional()
            elif watched is self.scores[0] and self.scores[0].text():
                self.scores[1].setFocus()
                self.scores[1].selectAll()
            else:
                self.commit(move_on=True)
        elif key == Qt.Key.Key_Escape:
            self.drop_typing()
        elif watched is self.outcome:
            # Arrows pass through outcomes on the way to the one that is meant.
            self._by_key = True
            self.outcome.keyPressEvent(event)
            self._by_key = False
            return key not in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if key == Qt.Key.Key_Down else -1)
        else:
            return False
        return True

    def drop_typing(self) -> None:
        self._fill(self.pairing.result)
        self._show_state()
        self.problem.emit("")

    def _outcome_chosen(self) -> None:
        self._show_state()
        if not self._by_key:
            self._commit_if_whole()

    def _commit_if_whole(self) -> None:
        filled = [bool(field.text().strip()) for field in self.scores]
        if all(filled) or (not any(filled) and self.outcome.currentIndex()):
            self.commit()

    def _provisional(self) -> None:
        if not any(field.text().strip() for field in self.scores):
            self._refuse(explain(Refusal(Code.SCORES_NEEDED)))
        else:
            self.commit(move_on=True, provisional=True)

    def commit(self, *, move_on: bool = False, provisional: bool = False) -> None:
        """Enter settles a provisional result even as it stands; leaving its fields does not."""
        if self._asking:
            return
        with self.messages.attempt(self._refuse):
            result = self._typed()
            if result is None:
                # An Enter too many leaves the cursor on this table.
                self._fill(self.pairing.result)
                self._show_state()
            elif result != self.pairing.result or (
                move_on and provisional != self.pairing.provisional
            ):
                self._store(result, move_on, provisional)
            else:
                self._done(move_on)

    def _store(self, result: Result, move_on: bool, provisional: bool) -> None:
        def enter(agreed: Collection[Code]) -> None:
            results.enter(self.desk, self.pairing.game_id, result, agreed, provisional=provisional)
            self._done(move_on)

        def lose_on_time(seat: int) -> None:
            self.outcome.choose(Outcome.lost_by(seat, "time"))
            self._store(replace(result, outcome=self.outcome.value), move_on, provisional)

        seen = [self.desk.table(self.pairing.game_id)]
        with_consent(self, self.context, enter, seen, lose_on_time=lose_on_time, asked=self._asked)

    def _asked(self, question: Question) -> None:
        self._asking = True
        question.finished.connect(self._answered)

    def _answered(self, accepted: int) -> None:
        if not accepted:
            self.focus()
        self._asking = False

    def _done(self, move_on: bool) -> None:
        self.problem.emit("")
        self._show_state()
        if move_on:
            self.entered.emit()

    def _refuse(self, message: str) -> None:
        for field in self.scores:
            try:
                wrong = read_score(field.text()) is None
            except Refusal:
                wrong = True
            restyle(field, tone="bad" if wrong else "")
        place = _("Table {table}").format(table=self.pairing.table)
        self.problem.emit(f"{place}: {message}")
