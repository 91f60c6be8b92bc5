"""The fields for a result. There is one set of them, which goes from table to table."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from forms.window.base.consent import with_consent
from forms.window.base.context import Context, InContext
from forms.window.base.dialog import Question
from forms.window.round.draft import Draft
from forms.window.round.table_model import TableModel
from forms.window.widgets import CENTRE, Choice, Input, restyle, translated
from forms.window.widgets.enter_guard import ENTER
from forms.window.widgets.shield import shielded
from referee.desk import results
from referee.desk.change import Change
from referee.game.result import Outcome, Result, read_score
from referee.refusal import Code, Refusal
from referee.tournament.doubtful import concern_of
from reports.language import _, terms
from reports.language.refusals import explain

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -8, Qt.Key.Key_PageDown: 8}


def _is_score(text: str) -> bool:
    try:
        return read_score(text) is not None
    except Refusal:
        return False


class ResultEntry(QObject, InContext):
    """What is typed is kept in the model, so a half-typed result waits at its table."""

    # These two name a game: one whose result is in, and one that wants the cursor.
    entered = Signal(int)
    wanted = Signal(int)
    problem = Signal(str)
    stepped = Signal(int)
    # The cursor has come into the fields, or has left them.
    stirred = Signal()

    def __init__(self, parent: QWidget, context: Context, model: TableModel) -> None:
        super().__init__(parent)
        self.use(context)
        self._parent, self._model = parent, model
        self.game_id: int | None = None
        # The game that was typed in since the referee's last step, for Ctrl+Z.
        self.last_typed: int | None = None
        self.view.changed.connect(self._step_made)
        self._asking = self._by_key = False
        # The game that the last refusal was about.
        self._refused: int | None = None
        # The games whose loss on time the program has chosen, and not the referee.
        self._proposed: set[int] = set()
        self.scores = Input(name=_("First score")), Input(name=_("Second score"))
        self.outcome = Choice(translated(terms.OUTCOMES), _("Outcome"))
        self.outcome.setProperty("role", "outcome")
        self.outcome.activated.connect(self._outcome_chosen)
        for score in self.scores:
            score.setProperty("role", "score")
            score.setAlignment(CENTRE)
            score.setMaxLength(8)
            score.textEdited.connect(self._edited)
        for field in self.fields:
            field.setParent(parent)
            field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
            field.installEventFilter(self)

    @property
    def fields(self) -> tuple[QWidget, ...]:
        return (*self.scores, self.outcome)

    @property
    def active(self) -> bool:
        """Also while a menu or a question stands over the fields."""
        return self.game_id is not None and self._parent.window().focusWidget() in self.fields

    def turn_to(self, game_id: int | None) -> None:
        """Silently: whoever moves the fields has first called `leave`, if the game is there."""
        moved, self.game_id = game_id != self.game_id, game_id
        if game_id is None:
            return
        draft, locked = self._model.draft(game_id), self._model.seatings[game_id].group.locked
        for field, text in zip(self.scores, draft.scores, strict=True):
            # Setting the text also forgets the typing that Ctrl+Z would bring back.
            if moved or field.text() != text:
                field.setText(text)
                restyle(field, tone="")
                if moved and field.hasFocus():
                    field.selectAll()
            field.setReadOnly(locked)
        self.outcome.choose(draft.outcome)
        self.outcome.setEnabled(not locked)

    def focus(self, seat: int = 1) -> None:
        self.scores[seat - 1].setFocus()
        self.scores[seat - 1].selectAll()

    def _step_made(self, change: Change) -> None:
        if change.kind and not change.from_phone:
            self.last_typed = None

    def _keep(self, game_id: int, draft: Draft | None) -> None:
        self.last_typed = game_id
        if draft is None:
            self._proposed.discard(game_id)
        self._model.put_draft(game_id, draft)
        self.turn_to(self.game_id)

    def _edited(self) -> None:
        """With a flag down, the scores come with the loss on time, unless that is changed."""
        if (game_id := self.game_id) is None:
            return
        draft = Draft(tuple(field.text() for field in self.scores), self.outcome.value)
        typed, seat = any(draft.filled), self.desk.clocks.fallen(game_id)
        stored = self._model.pairing(game_id).result
        played = draft.outcome.over_the_board
        if seat and typed and draft.outcome is Outcome.PLAYED and game_id not in self._proposed:
            self._proposed.add(game_id)
            draft = replace(draft, outcome=Outcome.lost_by(seat, "time"))
        elif game_id in self._proposed and not typed:
            self._proposed.discard(game_id)
            draft = replace(draft, outcome=Outcome.PLAYED)
        elif typed and stored and draft.outcome is stored.outcome and not played:
            # Scores typed over a forfeit say that the game was played after all.
            draft = replace(draft, outcome=Outcome.PLAYED)
        self._keep(game_id, draft)
        if game_id == self._refused and all(map(_is_score, draft.scores)):
            self._refused = None
            for field in self.scores:
                restyle(field, tone="")
            self.problem.emit("")
        self.stirred.emit()

    def _outcome_chosen(self) -> None:
        if (game_id := self.game_id) is not None:
            self._keep(game_id, replace(self._model.draft(game_id), outcome=self.outcome.value))
            if not self._by_key and self._model.draft(game_id).whole:
                self.commit()

    @shielded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            staying = any(f.hasFocus() for f in self.fields) or self.outcome.view().isVisible()
            if not staying and self._parent.window().isActiveWindow():
                self.leave()
        clicked = (
            isinstance(event, QFocusEvent) and event.reason() == Qt.FocusReason.MouseFocusReason
        )
        if clicked and event.type() == QEvent.Type.FocusIn and isinstance(watched, Input):
            # After the click has placed the cursor, so that typing replaces the score.
            QTimer.singleShot(0, watched, watched.selectAll)
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.stirred.emit()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._key(watched, event)
        return False

    def _key(self, watched: QObject, event: QKeyEvent) -> bool:
        key = Qt.Key(event.key())
        if key in ENTER:
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self.enter_provisional()
            elif watched is self.scores[0] and _is_score(self.scores[0].text()):
                self.focus(2)
            else:
                self.commit(move_on=True)
        elif key == Qt.Key.Key_Escape:
            self.drop_typing()
        elif watched is self.outcome and key not in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            # Arrows pass through outcomes on the way to the one that is meant.
            self._by_key = True
            self.outcome.keyPressEvent(event)
            self._by_key = False
        elif key in _STEPS:
            self.stepped.emit(_STEPS[key])
        else:
            return False
        return True

    def drop_typing(self) -> None:
        if self.game_id is not None:
            self._keep(self.game_id, None)
        self.problem.emit("")

    def leave(self) -> None:
        """A plain result that is typed in full is entered when the cursor leaves its table."""
        # The fields outlive their game for a moment, when the page turns to another event.
        there = self.view.tournament_id and self.game_id in self.view.whole_event.by_game
        if not (there and (game_id := self.game_id) in self._model.unsaved):
            return
        assert game_id is not None
        if self._model.draft(game_id).whole and self._is_plain(game_id):
            self.commit()
        elif not self._asking:
            table = terms.card_name(self._model.pairing(game_id).table)
            self.messages.told.emit(f"{table}: {_('Not entered yet')}")

    def _is_plain(self, game_id: int) -> bool:
        """What may be unfinished, or a slip of a key, is entered only by Enter."""
        try:
            typed = self._model.draft(game_id).result()
        except Refusal:
            return False
        if typed is None or concern_of(typed, self.desk.table(game_id).game):
            return False
        if stored := self._model.pairing(game_id).result:
            both_retyped = typed.first != stored.first and typed.second != stored.second
            return both_retyped and typed.outcome is stored.outcome
        return typed.outcome is Outcome.PLAYED or game_id in self._proposed

    def enter_provisional(self) -> None:
        if self.game_id is not None and not any(self._model.draft(self.game_id).filled):
            self._refuse(self.game_id, explain(Refusal(Code.SCORES_NEEDED)))
        else:
            self.commit(move_on=True, provisional=True)

    def commit(self, *, move_on: bool = False, provisional: bool = False) -> None:
        """Enter settles a provisional result even as it stands; leaving its fields does not."""
        if self._asking or (game_id := self.game_id) is None:
            return
        with self.messages.attempt(partial(self._refuse, game_id)):
            result, pairing = self._model.draft(game_id).result(), self._model.pairing(game_id)
            if result is None:
                # An Enter too many leaves the cursor on this table.
                self._keep(game_id, None)
            elif result != pairing.result or (move_on and provisional != pairing.provisional):
                self._store(game_id, result, move_on, provisional)
            else:
                self._done(game_id, move_on)

    def _store(self, game_id: int, result: Result, move_on: bool, provisional: bool) -> None:
        def enter(agreed: Collection[Code]) -> None:
            results.enter(self.desk, game_id, result, agreed, provisional=provisional)
            self._done(game_id, move_on)

        def lose_on_time(seat: int) -> None:
            lost = replace(result, outcome=Outcome.lost_by(seat, "time"))
            self._store(game_id, lost, move_on, provisional)

        seen, asked = [self.desk.table(game_id)], partial(self._asked, game_id)
        with_consent(
            self._parent, self.context, enter, seen, lose_on_time=lose_on_time, asked=asked
        )

    def _asked(self, game_id: int, question: Question) -> None:
        self._asking = True
        question.finished.connect(partial(self._answered, game_id))

    def _answered(self, game_id: int, accepted: int) -> None:
        if not accepted:
            self.wanted.emit(game_id)
        self._asking = False

    def _done(self, game_id: int, move_on: bool) -> None:
        self._proposed.discard(game_id)
        self.problem.emit("")
        # Ctrl+Z now means the last step, in whichever of the two fields it is pressed.
        for field in self.scores:
            field.setText(field.text())
        if move_on:
            self.entered.emit(game_id)

    def _refuse(self, game_id: int, message: str) -> None:
        wrong = [field for field in self.scores if not _is_score(field.text())]
        for field in self.scores:
            restyle(field, tone="bad" if field in wrong else "")
        self._refused = game_id
        if wrong and self.active and game_id == self.game_id:
            # Not selected, or the next table's scores would replace it unseen.
            wrong[0].setFocus()
        self.problem.emit(f"{terms.card_name(self._model.pairing(game_id).table)}: {message}")
