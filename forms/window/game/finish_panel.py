"""The end of a game: the leftovers, and confirming the result."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QFrame

from forms.window.base.consent import with_consent
from forms.window.base.context import Context, InContext
from forms.window.game.player_name import PlayerName
from forms.window.widgets import Label, button, column, panel, row
from forms.window.widgets.enter_guard import EnterGuard
from forms.window.widgets.word_input import WordInput
from lexicon import alphabet
from referee.desk import games
from referee.game.doubts import tile_warnings
from referee.game.events import Flag, Leftover
from referee.game.game import End
from referee.game.notation import read_leftover
from referee.game.rules import MOST_PLAYERS
from referee.game.timeline import replay
from referee.refusal import Code, Refusal
from referee.tournament.table_game import TableGame
from reports.language import _, terms
from reports.language.doubt_text import explain_warning
from reports.language.refusals import explain


class FinishPanel(QFrame, InContext):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self._table: TableGame | None = None
        self._shown: object = None
        # What was typed for a game before the referee left it.
        self._drafts: dict[object, list[str]] = {}
        self.setProperty("role", "card")
        self.verdict = Label(role="heading", wrap=True)
        self.remark = Label(role="muted", wrap=True)
        self.names = [PlayerName("small") for _seat in range(MOST_PLAYERS)]
        self.leftovers = [WordInput(_("Leftovers"), "") for _name in self.names]
        self._seats = [
            panel(column(*pair, spacing=2)) for pair in zip(self.names, self.leftovers, strict=True)
        ]
        self._fields = panel(row(*((seat, 1) for seat in self._seats)))
        self.confirm = button(_("Confirm the result"), self._confirm, "primary")
        self.back = button(
            _("Back to the round"),
            lambda: context.navigation.page.emit(
                "home" if context.view.tournament.free else "round"
            ),
            "primary",
        )
        self.setLayout(
            column(
                self.verdict,
                self._fields,
                row((self.remark, 1), self.confirm, self.back),
                spacing=6,
                margin=10,
            )
        )
        self.guard = EnterGuard(self, self.desk.time.ticks)
        self.guard.watch(*self.leftovers, self.confirm, self.back)
        for field in self.leftovers:
            field.textChanged.connect(self._preview)
            field.returnPressed.connect(partial(self._next, field))

    def _next(self, field: WordInput) -> None:
        later = [
            each for each in self.leftovers[self.leftovers.index(field) + 1 :] if each.isVisible()
        ]
        if later:
            later[0].setFocus()
        else:
            self.confirm.click()

    def take_over(self, old: "FinishPanel") -> None:
        """The next `show_table` fills the fields from these drafts."""
        self._drafts = old._drafts | {old._shown: [field.text() for field in old.leftovers]}
        self._shown = None

    def show_table(self, table: TableGame) -> None:
        self._table = table
        self._fields.setVisible(table.game.end is End.MOVES)
        self.back.setText(
            _("All tournaments") if self.view.tournament.free else _("Back to the round")
        )
        for seat, (part, field) in enumerate(zip(self._seats, self.leftovers, strict=True), 1):
            # Whoever went out has no tiles.
            part.setVisible(seat in table.game.seats and seat != table.game.finisher)
            field.english = table.game.rules.english
            field.setEnabled(not self.view.tournament.locked)
        for label, name in zip(self.names, self.view.names(table), strict=False):
            label.show_name(name)
        if self._shown != (table.game_id, table.game.leftovers):
            self._drafts[self._shown] = [field.text() for field in self.leftovers]
            self._shown = (table.game_id, table.game.leftovers)
            for field, left in zip(self.leftovers, table.game.leftovers, strict=False):
                tiles = alphabet.write(left.tiles, self.view.script) if left else ""
                field.setText(str(left.points) if left and left.points is not None else tiles)
            for field, text in zip(self.leftovers, self._drafts.get(self._shown, ()), strict=False):
                field.setText(text)
        self._preview()

    def enter(self) -> None:
        waiting = (
            self.confirm
            if self._fields.isHidden()
            else next(each for each in self.leftovers if each.isVisibleTo(self))
        )
        (self.back if self.confirm.isHidden() else waiting).setFocus()

    def drop_typing(self) -> bool:
        typed = [each for each in self.leftovers if each.isModified() and each.text()]
        if not self.confirm.isVisible():
            return False
        for field in typed[-1:]:
            field.setText("")
            field.setFocus()
        return bool(typed)

    def _typed(self) -> list[Leftover]:
        seats = self._table.game.seats if self._table else ()
        return [read_leftover(self.leftovers[seat - 1].text(), seat) for seat in seats]

    def _preview(self) -> None:
        if self._table is None:
            return
        table, game = self._table, self._table.game
        remarks = []
        if game.end is End.MOVES:
            try:
                game = replay(game.rules, games.counted(table, self._typed()))
            except Refusal as refusal:
                self.remark.say(explain(refusal), "bad")
                return
            remarks = [
                explain_warning(warning, self.view.script)
                for warning in tile_warnings(game)
                if isinstance(game.events[warning.index], Leftover)
            ]
        names = self.view.names(table)
        # The moves' winner is not named while a fallen flag says otherwise.
        flag_down = self.desk.clocks.fallen(table.game_id)
        self.verdict.setText(
            terms.totals_text(game) if flag_down else terms.ending_text(game, names)
        )
        settled = table.settled and (table.result, table.game.totals) == (game.result, game.totals)
        if table.confirmed and table.confirmed != game.result:
            text = _("The round has a different result: {result}")
            remarks.append(text.format(result=terms.result_text(table.confirmed, names)))
        hint = _("Type the tiles left (? is a joker), or their value.")
        closed = settled or self.view.tournament.locked
        usual = _("The result is kept.") if closed else hint if game.end is End.MOVES else ""
        self.remark.say("\n".join(remarks) or usual, "warn" if remarks else "")
        self.confirm.setVisible(not closed)
        self.back.setVisible(closed)

    def _confirm(self) -> None:
        if not (table := self._table):
            return

        def finish(agreed: Collection[Code]) -> None:
            games.finish(self.desk, table.game_id, typed, agreed)
            self.enter()

        def lose_on_time(seat: int) -> None:
            games.record(self.desk, table.game_id, Flag(seat))
            self.enter()

        with self.messages.attempt(lambda text: self.remark.say(text, "bad")):
            typed = [] if self._fields.isHidden() else self._typed()
            with_consent(self, self.context, finish, [table], lose_on_time=lose_on_time)
