"""A ruling, large enough for the players to read across the table."""

from PySide6.QtWidgets import QFrame

from forms.window.base.context import Context
from forms.window.widgets import CENTRE, Label, column, restyle
from referee.game.timeline import Ruling
from referee.tournament.table_game import TableGame
from reports.language import _, terms, word_terms
from reports.language.ruling_text import ruled_entry, ruling_text


class RulingView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.place = Label(role="muted", align=CENTRE)
        self.ruling = Label(role="hero", wrap=True, align=CENTRE)
        self.entry = Label(role="heading", wrap=True, align=CENTRE)
        self.source = Label(role="muted", wrap=True, align=CENTRE)
        self.penalty = Label(role="title", wrap=True, align=CENTRE)
        self.clock = Label(role="title", wrap=True, align=CENTRE)
        self.next = Label(role="large", wrap=True, align=CENTRE)
        self.ladder = Label(role="muted", wrap=True, align=CENTRE)
        word = column(self.ruling, self.entry, self.source, spacing=4)
        parts = (self.place, word, self.penalty, self.clock, self.next, self.ladder)
        self.setLayout(column(None, *parts, None, spacing=10, margin=14))

    def show_ruling(
        self, context: Context, table: TableGame, ruling: Ruling, mover: int, on_paper: bool
    ) -> None:
        seat, names = ruling.offender, context.view.names(table)
        seconds = context.desk.clocks.seconds(table, seat)
        said = ruling_text(
            table,
            ruling,
            names,
            context.view.script,
            mover=mover,
            seconds=seconds,
            on_paper=on_paper,
        )
        self.place.setText(context.view.place(table))
        self.ruling.say(said.headline, said.tone)
        entry = ruled_entry(context.desk, table.tournament_id, ruling, context.view.script)
        source = word_terms.source_text(ruling.source)
        self.entry.setText(entry)
        # An entry names its own source.
        named = not source or entry.endswith(f"({source})")
        self.source.setText("" if named else _("Source: {title}").format(title=source))
        for label in (self.entry, self.source):
            label.setVisible(bool(label.text()))
        self.penalty.setText(said.penalty)
        self.clock.setText(said.clock)
        self.clock.setVisible(bool(said.clock))
        for timed in (self.penalty, self.ladder):
            timed.setVisible(bool(said.penalty))
        restyle(self.clock, role="title" if ruling.clock is not None else "large")
        self.next.setText(said.follows)
        self.ladder.setText(terms.dotted(names[seat - 1], terms.penalties_of(table.game, seat)))
        restyle(self, tone=said.tone)
