"""One player's name, clock, score and penalties."""

from PySide6.QtWidgets import QFrame, QGridLayout

from forms.window.base.context import Context
from forms.window.game.player_name import PlayerName
from forms.window.widgets import RIGHT, Elided, Label, column, restyle, row
from referee.game.game import Game
from referee.game.notation import write_clock
from referee.game.rules import MOST_PLAYERS
from referee.tournament.table_game import TableGame
from reports.language import _, terms


class ClockCard(QFrame):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat
        self.setProperty("role", "card")
        self.setProperty("turn", False)
        self.name = PlayerName("name")
        self.clock = Label(role="figure")
        self.score = Label(role="title", align=RIGHT)
        self.state = Elided(role="small")
        self.lines = column(self.name, row(self.clock, None, self.score), self.state, spacing=0)
        self.setLayout(self.lines)

    def show_game(
        self, name: str, game: Game, seconds: int | None, state: str = "", *, tone: str = ""
    ) -> None:
        """The clock's `tone` is "good" while it runs, and "old" for an earlier reading."""
        self.name.show_name(name)
        self.score.setText(str(game.totals[self.seat - 1]))
        timed = game.rules.minutes > 0
        shown = "" if not timed else "–" if seconds is None else write_clock(seconds)
        low = seconds is not None and seconds < 60
        self.clock.say(shown, "bad" if low and (tone != "old" or seconds == 0) else tone)
        self.state.setText(terms.dotted(state, terms.penalties_of(game, self.seat)))
        restyle(
            self,
            turn=not game.end and game.to_move == self.seat,
            tone="bad" if timed and seconds == 0 else "",
        )

    def show_live(self, context: Context, table: TableGame, game: Game) -> None:
        clocks, seat = context.desk.clocks, self.seat
        live, clock = clocks.has(table.game_id), clocks.state(table)
        # Before the game, any clock is full.
        seconds = (
            clocks.seconds(table, seat) if live or not game.events else table.last_reading(seat)
        )
        over = game.end or context.view.tournament.locked
        states = [_("To move") if not over and game.to_move == seat else ""]
        if seconds == 0 and game.rules.minutes:
            states = [_("Flag down")]
        elif clocks.running(table.game_id) == seat:
            states = [_("Running")]
        elif clock and clock.seat == seat and table.on_the_clock:
            states = [_("Paused")]
        # The line has no room for this beside a penalty, and the grey figure says it too.
        elif not (live or terms.penalties_of(game, seat)) and game.events and game.rules.minutes:
            states.append(_("real clock") if seconds is None else _("last reading"))
        tone = "good" if clocks.running(table.game_id) == seat else "" if live else "old"
        name = context.view.names(table)[seat - 1]
        self.show_game(name, game, seconds, terms.dotted(*states), tone=tone)


class ClockCards(QGridLayout):
    """As many cards as the game has seats, two in a row."""

    def __init__(self) -> None:
        super().__init__()
        self.setSpacing(8)
        self._all = [ClockCard(seat + 1) for seat in range(MOST_PLAYERS)]
        for index, card in enumerate(self._all):
            self.addWidget(card, *divmod(index, 2))
            self.setColumnStretch(index % 2, 1)
        self.shown, self._tight = self._all[:2], False
        for card in self._all[2:]:
            card.hide()
        self._size_cards()

    def seat(self, players: int) -> None:
        self.shown = self._all[:players]
        for card in self._all:
            card.setVisible(card in self.shown)
        self._size_cards()

    def tighten(self, tight: bool) -> None:
        self._tight = tight
        self.setVerticalSpacing(5 if tight else 8)
        self._size_cards()

    def _size_cards(self) -> None:
        rim = 2 if self._tight else 10
        for card in self._all:
            card.lines.setContentsMargins(10, rim, 10, rim)
            restyle(card.clock, role="title" if self._tight or self.shown[2:] else "figure")
