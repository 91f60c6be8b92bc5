"""Recording a game on the board, with its clocks."""

from enum import Enum
from functools import partial
from typing import NamedTuple

from forms.typed_move import write_move
from forms.window.base import clock_hands
from forms.window.base.context import Context
from forms.window.game.board_and_side import BoardAndSide
from forms.window.game.capture_question import ask_about_capture
from forms.window.game.finish_panel import FinishPanel
from forms.window.game.mending import correct_move, delete_move, insert_move
from forms.window.game.move_entry import MoveEntry
from forms.window.game.move_list import MoveList
from forms.window.game.rebuild_dialog import offer_boards
from forms.window.widgets import Label, button, panel, restyle, row, shortcut
from forms.window.widgets.board_view import Picture
from forms.window.widgets.room import Spare, pad
from referee.desk import games, guesses
from referee.game.events import Flag, Move, Play
from referee.game.game import Game, Turn
from referee.tournament.table_game import TableGame
from reports.language import N_, _


class _Mending(Enum):
    """Each with the notice that stands over the move line meanwhile."""

    CORRECT = N_("Correcting move {number} of {name}")
    PLACE = N_("Placing move {number} of {name}")
    INSERT = N_("Inserting the missed move {number} of {name}")


class _Edit(NamedTuple):
    """An earlier move in the move line. It holds while the game's `steps` are as they were."""

    at: int
    mending: _Mending
    steps: object
    # What was typed for the next move before.
    draft: list[str]


class BoardTab(BoardAndSide):
    def __init__(self, context: Context) -> None:
        super().__init__(context, MoveList())
        self._game_id = 0
        self._editing: _Edit | None = None
        # By game: what was in the move line when the referee went to another table.
        self._drafts: dict[int, tuple[_Edit | None, list[str]]] = {}
        self.switch = button("", self._switch)
        self.stop = button(_("Stop") + "  F3", self._stop)
        self.flag = button(_("Record the loss on time"), self._flag, "primary")
        self.flag_text = Label(wrap=True)
        self.flag_notice = panel(row((self.flag_text, 1), self.flag, margin=6), "notice")
        restyle(self.flag_notice, tone="bad")
        self.edit_text = Label(wrap=True)
        self.place = button(_("Place them") + "  F7", self._place_next)
        self.rebuild = button(_("Find the board"), lambda: offer_boards(self, context, self._table))
        self.stop_editing = button(_("Cancel"), self._stop_editing)
        self.edit_notice = panel(
            row((self.edit_text, 1), self.rebuild, self.place, self.stop_editing, margin=6),
            "notice",
        )
        self.entry = MoveEntry()
        self.finish = FinishPanel(context)
        self.clock_buttons = panel(row((self.switch, 1), (self.stop, 1)))
        self.lay_out(
            self.clock_buttons,
            self.flag_notice,
            self.edit_notice,
            self.entry,
            self.finish,
            (Spare(self.moves, self.moves.minimumHeight()), 1),
        )
        # Hidden until needed, or the window would grow to hold them all at once.
        self.finish.hide()
        self.flag_notice.hide()
        self.edit_notice.hide()
        self.board.clicked.connect(self._clicked)
        self.entry.drafted.connect(self.board.show_draft)
        self.entry.entered.connect(self._record)
        self.entry.escaped.connect(self._stop_editing)
        self.entry.undecided.connect(partial(ask_about_capture, self.entry, context))
        self.moves.correct.connect(partial(self._edit, _Mending.CORRECT))
        self.moves.insert.connect(partial(self._edit, _Mending.INSERT))
        self.moves.typed.connect(self.entry.line.type)
        self.moves.delete.connect(self._delete)
        shortcut(self, "F7", self._place_next)
        shortcut(self, "F4", self.switch.click)
        shortcut(self, "F3", self.stop.click)

    def tighten(self, tight: bool) -> None:
        super().tighten(tight)
        buttons = self.switch, self.stop, self.flag, self.place, self.rebuild, self.stop_editing
        pad(*buttons, tight=tight)
        self.entry.tighten(tight)

    @property
    def _locked(self) -> bool:
        return self.view.tournament.locked

    @property
    def _table(self) -> TableGame:
        return self.desk.table(self._game_id)

    @property
    def draft(self) -> str:
        return "" if self._editing or self.entry.isHidden() else self.entry.draft

    @property
    def has_drafts(self) -> bool:
        lines = {game_id: texts[-1] for game_id, (_edit, texts) in self._drafts.items()}
        lines[self._game_id] = self.entry.line.text()
        known = self.view.whole_event.by_game if self.view.tournament_id else {}
        return any(text for game_id, text in lines.items() if game_id in known)

    def take_over(self, old: "BoardTab") -> None:
        """The next `show_table` fills the fields from these drafts."""
        self._drafts = old._drafts | {old._game_id: (old._editing, old.entry.texts)}
        self._game_id = 0
        self.entry.restore(["", "", ""])
        self.finish.take_over(old.finish)

    def show_table(self, table: TableGame) -> None:
        if table.game_id != self._game_id:
            self._drafts[self._game_id] = self._editing, self.entry.texts
            self._game_id = table.game_id
            self._editing, texts = self._drafts.pop(table.game_id, (None, ["", "", ""]))
            self.entry.restore(texts)
        # An undo or a ruling may have moved the event that was being corrected.
        if self._editing and (self._editing.steps != table.steps or self._locked):
            self.entry.restore(self._editing.draft)
            self._editing = None
        context, game = self.context, table.recording
        self._cards.seat(game.rules.players)
        if self._editing:
            game = Game.replay(game.rules, game.events[: self._editing.at])
        had_focus = any(
            w.isAncestorOf(self.focusWidget() or self) for w in (self.entry, self.finish)
        )
        typing = not (game.end or self._locked)
        flipped = self.entry.isHidden() == typing
        self.board.show_picture(Picture.of(game, context.view.script, guesses.of(self.desk, table)))
        self.entry.setVisible(typing)
        self.finish.setVisible(bool(game.end))
        if game.end:
            self.finish.show_table(table)
        if typing:
            self.entry.show_game(
                game, context.view.script, real_clock=not table.clock and game.rules.minutes > 0
            )
        else:
            self.board.show_draft(None, None)
        self.moves.editable = not self._locked
        self.moves.show_game(table.game, context.view.names(table), context.view.script)
        self._show_notice(game)
        self.tick()
        if flipped and had_focus:
            self.enter()

    def _unplaced(self) -> list[Turn]:
        turns = self._table.game.turns
        return [t for t in turns if isinstance(t.move, Play) and not (t.placement or t.withdrawn)]

    def _show_notice(self, game: Game) -> None:
        editing, unplaced = self._editing is not None, len(self._unplaced())
        self.edit_notice.setVisible(editing or unplaced > 0)
        for each in (self.place, self.rebuild):
            each.setVisible(not editing)
            each.setEnabled(not self._locked)
        self.stop_editing.setVisible(editing)
        restyle(self.edit_notice, tone="warn" if editing else "")
        text = _("Words with no square yet: {count}").format(count=unplaced)
        if self._editing:
            name = self.view.names(self._table)[game.to_move - 1]
            text = _(self._editing.mending.value).format(number=game.move_number, name=name)
        self.edit_text.setText(text)

    def _edit(self, mending: _Mending, index: int) -> None:
        move = self._table.game.events[index]
        if isinstance(move, Move) and not self._locked:
            draft = self._editing.draft if self._editing else self.entry.texts
            self._editing = _Edit(index, mending, self._table.steps, draft)
            self.show_table(self._table)
            new = mending is _Mending.INSERT
            self.entry.restore(["", "", "" if new else write_move(move, self.view.script)])
            self.entry.line.setFocus()

    def _delete(self, index: int) -> None:
        with self.messages.attempt():
            delete_move(self, self.context, self._table, index, self.enter)

    def _place_next(self) -> None:
        for turn in self._unplaced()[:1]:
            self._edit(_Mending.PLACE, turn.index)

    def _stop_editing(self) -> None:
        if self._editing is not None:
            self.entry.restore(self._editing.draft)
            self._editing = None
            self.show_table(self._table)
            self.enter()

    def _corrected(self, mending: _Mending) -> None:
        self._stop_editing()
        self.enter()
        if mending is _Mending.PLACE:
            self._place_next()

    def enter(self) -> None:
        if not self.entry.isHidden():
            self.entry.line.setFocus()
        elif self.finish.isHidden():
            self.moves.setFocus()
        else:
            self.finish.enter()

    def tick(self) -> None:
        table, clocks = self._table, self.desk.clocks
        for card in self.cards:
            card.show_live(
                self.context, table, table.recording if table.ended_off_record else table.game
            )
        playing = table.on_the_clock and not self._locked
        running = clocks.running(table.game_id)
        self.clock_buttons.setVisible(
            playing and not (self._editing or clocks.fallen(table.game_id))
        )
        self.switch.setEnabled(playing)
        self.switch.setVisible(not table.phone or bool(table.clock and table.clock.paused))
        start = _("Resume the clocks") if table.clock else _("Start the clocks")
        self.switch.setText((_("Switch the clocks") if running else start) + "  F4")
        restyle(self.switch, role="" if running or clocks.held(table) else "primary")
        self.stop.setEnabled(bool(running))
        fallen = clocks.fallen(table.game_id)
        self.flag_notice.setVisible(bool(fallen))
        if fallen:
            name = self.view.names(table)[fallen - 1]
            self.flag_text.setText(_("{name} is out of time.").format(name=name))

    def _clicked(self, row_: int, column_: int) -> None:
        if not self.entry.isHidden():
            self.entry.point_at(row_, column_)

    def _switch(self) -> None:
        clock_hands.start_or_press(self.context, self._game_id)
        self.enter()

    def _stop(self) -> None:
        clock_hands.pause(self.context, self._game_id)
        self.enter()

    def _record(self, move: Move) -> None:
        with self.messages.attempt(lambda text: self.entry.preview.say(text, "bad")):
            if edit := self._editing:
                mend = insert_move if edit.mending is _Mending.INSERT else correct_move
                then = partial(self._corrected, edit.mending)
                mend(self, self.context, self._table, edit.at, move, then)
                return
            # Cleared first, or the word would be tried on the next position as well.
            typed = self.entry.texts
            self.entry.clear()
            try:
                games.record(self.desk, self._game_id, move)
            except Exception:
                self.entry.restore(typed)
                raise
            self.enter()
            self.finish.guard.arm()

    def _flag(self) -> None:
        if seat := self.desk.clocks.fallen(self._game_id):
            with self.messages.attempt():
                games.record(self.desk, self._game_id, Flag(seat))
                self.enter()
