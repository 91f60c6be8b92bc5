"""The round at a glance: every table's clocks, score and state."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QStackedWidget

from forms.window.base import clock_hands
from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.base.page import Page
from forms.window.round.table_state import link_of, state_of
from forms.window.widgets import (
    RIGHT,
    Elided,
    EmptyState,
    Label,
    button,
    column,
    restyle,
    row,
    scrolled,
    shortened,
)
from forms.window.widgets.shield import shielded
from referee.desk import rounds
from referee.desk.change import Change
from referee.game.events import SEATS
from referee.game.notation import write_clock
from reports.language import _, event_text, terms

_CARD_WIDTH = 330


class TableCard(QFrame):
    def __init__(self, context: Context, game_id: int) -> None:
        super().__init__()
        self._context, self.game_id = context, game_id
        self.setProperty("role", "card")
        self.number = Label(role="title")
        self.state, self.group = Elided(), Label(role="small")
        self.names = [Elided(role="name") for _seat in SEATS]
        self.remarks = [Elided(role="small") for _seat in SEATS]
        self.clocks = [Label(role="dial", align=RIGHT) for _seat in SEATS]
        self.switch = button("", partial(clock_hands.start_or_press, context, game_id), "key")
        self.stop = button(_("Stop"), partial(clock_hands.pause, context, game_id), "key")
        self.open = button(_("Open"), lambda: context.navigation.game.emit(game_id), "key")
        players = [
            row((column(None, name, remark, None, spacing=0), 1), clock)
            for name, remark, clock in zip(self.names, self.remarks, self.clocks, strict=True)
        ]
        self.link = Elided(role="small", align=RIGHT)
        buttons = row(self.switch, self.stop, (self.link, 1), self.open, spacing=4)
        self.setLayout(
            column(
                row(self.number, (self.state, 1), self.group, spacing=12),
                *players,
                buttons,
                spacing=2,
                margin=10,
            )
        )

    def tick(self) -> None:
        context = self._context
        table, running = context.desk.table(self.game_id), context.desk.clocks.running(self.game_id)
        playing = table.on_the_clock
        live = context.desk.clocks.has(self.game_id)
        text, tone = state_of(context, table, with_link=False)
        group = context.desk.tournament(table.tournament_id)
        earlier = table.round != group.current
        place = terms.round_and_table(table.round, table.number)
        self.number.setText(place if earlier else str(table.number))
        restyle(self.number, role="name" if earlier else "title")
        self.state.say(text or (_("Playing") if running else _("No result yet")), tone)
        self.group.setText(shortened(context.view.whole_event.label(group), 16))
        restyle(self, tone="" if tone == "good" else tone)
        for index, (seat, name) in enumerate(zip(SEATS, context.view.names(table), strict=True)):
            score = table.confirmed.score(seat) if table.confirmed else None
            seconds = context.desk.clocks.seconds(table, seat) if live else table.last_reading(seat)
            # A real clock's reading is of an earlier moment, and must not look as if it ran.
            old = not live and score is None and seconds is not None
            shown = "–" if seconds is None else write_clock(seconds)
            self.names[index].setText(name)
            penalties = terms.penalties_of(table.game, seat)
            self.remarks[index].setText(terms.dotted(_("last reading") if old else "", penalties))
            self.remarks[index].setVisible(bool(self.remarks[index].text()))
            if score is not None:
                self.clocks[index].say(str(score))
            elif running == seat:
                self.clocks[index].say(f"• {shown}", "good")
            else:
                self.clocks[index].say(shown, "bad" if seconds == 0 else "old" if old else "")
        self.switch.setText(
            _("Switch") if running else _("Resume") if live and playing else _("Start")
        )
        self.switch.setEnabled(
            playing and not (table.parked or context.desk.clocks.fallen(self.game_id))
        )
        # The players press a phone's clock. The referee can only stop it, and let it go on.
        self.switch.setVisible(not table.phone or bool(table.clock and table.clock.paused))
        self.stop.setEnabled(bool(running))
        self.link.say(*link_of(context, table))


class TablesPage(Page):
    also_shows = ("move", "ruling", "clock", "parked", "call", "orders", "phone_clock")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.cards: list[TableCard] = []
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.since = Label(role="title")
        self.start = button(_("Start round"), self._start, "primary")
        self.pause = button(_("Pause all") + "  F12", self.navigation.pause_hall.emit)
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self._across = 0
        self.stack = QStackedWidget()
        self.stack.addWidget(EmptyState(_("No round is in play"), _("Pair one under Rounds.")))
        self.stack.addWidget(scrolled(column(self._grid, None)))
        self.subtitle.setText(_("A table's number key switches its clocks; 0 is table 10"))
        self.build(
            self.header(
                self.since,
                self.pause,
                button(_("Hall display"), context.navigation.hall.emit),
                self.start,
            ),
            (self.stack, 1),
        )

    def enter(self) -> None:
        (self.start if self.start.isVisible() else self).setFocus()

    def refresh(self) -> None:
        event = self.view.whole_event
        seated = (*self.desk.hall(event.id).values(), *event.late)
        games = list(dict.fromkeys(game.game_id for _group, game in seated))
        if games != [card.game_id for card in self.cards]:
            for card in self.cards:
                card.hide()
                card.deleteLater()
            self.cards = [TableCard(self.context, game_id) for game_id in games]
            self._across = 0
            self._arrange()
        titles = [event_text.round_title(event, group) for group in event.playing]
        self.title.setText(";  ".join(titles) or _("Round {round}").format(round=1))
        self.stack.setCurrentIndex(bool(games))
        for card in self.cards:
            card.tick()
        self._show_time()

    def follow(self, change: Change) -> None:
        for card in self.cards:
            if card.game_id in change.games:
                card.tick()

    def _arrange(self) -> None:
        across = max((self.width() - 48) // _CARD_WIDTH, 1)
        if across != self._across:
            for index in range(max(across, self._grid.columnCount())):
                self._grid.setColumnStretch(index, index < across)
            for index, card in enumerate(self.cards):
                self._grid.addWidget(card, *divmod(index, across))
            self._across = across

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show_time(self) -> None:
        starts = (rounds.started(self.desk, group) for group in self.view.whole_event.playing)
        started = max(filter(None, starts), default=None)
        self.start.setVisible(bool(rounds.waiting_to_start(self.desk, self.view.tournament.id)))
        self.pause.setVisible(
            any(map(self.desk.clocks.running, self.desk.clocks.games))
            and not self.desk.clocks.paused_with_hall
        )
        self.since.setVisible(bool(started))
        if started:
            self.since.setText(terms.time_since(started, self.desk.time.now()))

    def tick(self) -> None:
        self._show_time()
        for card in self.cards:
            if self.desk.clocks.has(card.game_id) or self.context.phones.hall:
                card.tick()

    def _start(self) -> None:
        text = _("Where the tables have real chess clocks, only the round's time runs here.")
        if self.context.phones.serving(self.view.event_id):
            text += " " + _("Tables with phones start their own clocks.")
        Question(
            self,
            self.context,
            _("Start round"),
            text,
            (_("Also start every table's clocks"), partial(self._begin, clocks=True)),
            (_("Start the round's time"), partial(self._begin, clocks=False)),
        )

    def _begin(self, *, clocks: bool) -> None:
        rounds.start_hall(self.desk, self.view.tournament.id, clocks=clocks)
        self.setFocus()

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.text().isdecimal() or event.isAutoRepeat():
            super().keyPressEvent(event)
            return
        for card in self.cards:
            if self.desk.table(card.game_id).number == (int(event.text()) or 10):
                clock_hands.start_or_press(self.context, card.game_id)
                break
