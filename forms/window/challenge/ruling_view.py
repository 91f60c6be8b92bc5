"""A ruling, large enough for the players to read across the table."""

from PySide6.QtWidgets import QFrame

from forms.window.base.context import Context
from forms.window.widgets import CENTRE, Label, column, restyle
from lexicon.alphabet import spell
from referee.game.game import Offence
from referee.game.notation import write_clock
from referee.game.rules import Withdrawn
from referee.game.timeline import Ruling
from referee.tournament.table_game import TableGame
from reports.language import _, terms


class RulingView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.place = Label(role="muted", align=CENTRE)
        self.ruling = Label(role="hero", wrap=True, align=CENTRE)
        self.penalty = Label(role="title", wrap=True, align=CENTRE)
        self.clock = Label(role="title", wrap=True, align=CENTRE)
        self.next = Label(role="large", wrap=True, align=CENTRE)
        self.ladder = Label(role="muted", wrap=True, align=CENTRE)
        parts = (self.place, self.ruling, self.penalty, self.clock, self.next, self.ladder)
        self.setLayout(column(None, *parts, None, spacing=14, margin=24))

    def show_ruling(
        self, context: Context, table: TableGame, ruling: Ruling, mover: int, on_paper: bool
    ) -> None:
        game, seat, names = table.game, ruling.offender, context.view.names(table)
        words = {
            "name": names[seat - 1],
            "other": names[(game.winner or game.next_seat(seat)) - 1],
            "mover": names[mover - 1],
            "word": spell(ruling.word, context.view.script),
            "minutes": terms.minutes(ruling.minutes or 0),
            "time": write_clock(context.desk.clocks.seconds(table, seat)),
        }
        headline, follows, tone = {
            Offence.BAD_WORD: (
                _("{word} is not good"),
                _("The word comes off, and {name} plays something else."),
                "bad",
            ),
            Offence.BAD_CHALLENGE: (
                _("{word} is good"),
                _("The word stays, and {name} is to move."),
                "good",
            ),
            Offence.OVERDRAW: (
                _("Too many tiles"),
                _("{other} picks the extra tiles blind, and they go back into the bag."),
                "warn",
            ),
        }[ruling.offence]
        if ruling.offence is Offence.BAD_WORD and game.rules.withdrawn is Withdrawn.LOSES_TURN:
            follows = _("The word comes off, and {name} loses the turn.")
        elif ruling.offence is Offence.BAD_CHALLENGE:
            follows = follows.replace("{name}", "{mover}")
        clock = _("Set the clock to {time}.")
        if context.desk.clocks.has(table.game_id):
            clock = _("The clock now shows {time}.")
        elif ruling.clock is None:
            clock = _("Take that off the clock. If it cannot pay, the game is lost.")
        if game.lost and table.steps[-1] == ruling:
            clock, follows = _("The clock cannot pay."), _("{other} wins on time.")
        elif on_paper:
            clock, follows = "", _("The ruling is in the log.")
        elif table.confirmed:
            clock, follows = "", _("The game is over, so the ruling only goes into its record.")
        elif game.end:
            follows = _("The game is over: count the leftovers.")
        self.place.setText(context.view.place(table))
        self.ruling.say(headline.format(**words), tone)
        self.penalty.setText(_("{name} loses {minutes}").format(**words))
        self.clock.setText(clock.format(**words))
        self.clock.setVisible(bool(clock and ruling.minutes))
        for timed in (self.penalty, self.ladder):
            timed.setVisible(bool(ruling.minutes))
        restyle(self.clock, role="title" if ruling.clock is not None else "large")
        self.next.setText(follows.format(**words))
        self.ladder.setText(f"{words['name']}: {terms.penalties_of(game, seat)}")
        restyle(self, tone=tone)
