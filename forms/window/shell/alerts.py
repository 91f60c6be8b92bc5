"""What stays in view above every page until it is settled."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from forms.window.base.context import Context, InContext
from forms.window.base.dialog import Question
from forms.window.widgets import column, shortened
from forms.window.widgets.alert import Alert
from referee.desk import tournaments
from referee.refusal import Refusal
from referee.tournament.tournament import Pairing, Tournament
from reports.language import _, event_text, terms

if TYPE_CHECKING:
    from forms.window.phones.call_strips import CallStrips
    from referee.tournament.hall import TableCall

_MOST_PROVISIONAL = 3


class Alerts(QFrame, InContext):
    # The referee will not wait with a file or a change of language.
    hurried = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self._shown: object = None
        self.flags = Alert("bad", self._go_to_flag)
        self.pause = Alert("warn", context.navigation.pause_hall.emit)
        self.provisional = Alert("", self._go_to_provisional)
        self.qualifiers = Alert("warn", lambda: context.navigation.organise.emit("requalify"))
        self.phones: CallStrips | None = None
        self.elsewhere = Alert("", self._go_to_clocks)
        self.locked = Alert("", self._reopen)
        self.waiting = Alert("warn", self.hurried.emit)
        self._on_the_event = False
        strips = self.flags, self.pause, self.elsewhere, self.provisional, self.qualifiers
        self._strips = column(*strips, self.locked, self.waiting, spacing=0)
        self.setLayout(self._strips)
        context.view.ticked.connect(self._tick)
        context.phones.switched.connect(self._add_phones)

    def _add_phones(self) -> None:
        """Only once they are turned on: a day on paper loads nothing of theirs."""
        from forms.window.phones.call_strips import CallStrips

        if not self.phones:
            self.phones = CallStrips(self.context)
            self._strips.insertWidget(0, self.phones)
            self.navigation.answer.connect(self._answer)

    def _answer(self, call: "TableCall") -> None:
        from forms.window.phones import answering

        answering.say_yes(self.window(), self.context, self.view.event_id, call)

    def _state(self) -> tuple[dict[int, int], bool, int | None]:
        """The fallen flags, the hall's pause, and a game of another event whose clock runs."""
        clocks = self.desk.clocks
        ours = self.view.whole_event.by_game if self.view.tournament_id else {}
        others = (each for each in clocks.games if each not in ours and clocks.running(each))
        flags = {
            game_id: seat
            for game_id, seat in clocks.flags.items()
            if game_id in ours or not self._group_of(game_id).demo
        }
        return flags, bool(clocks.paused_with_hall), next(others, None)

    def _group_of(self, game_id: int) -> Tournament:
        return self.desk.tournament(self.desk.table(game_id).tournament_id)

    def _tick(self) -> None:
        # An archive that is out of reach is reported by the next step, not on every tick.
        with suppress(Refusal):
            if self._state() != self._shown:
                self.refresh()

    def show_lock(self, on_the_event: bool) -> None:
        """The club's pages are about no one tournament."""
        self._on_the_event = on_the_event
        group = self.view.tournament if on_the_event and self.view.tournament_id else None
        text = _("This tournament is finished, and locked against changes.")
        shown = group and group.locked and not group.places_only
        self.locked.say(text if shown else "", _("Reopen…"))

    def refresh(self) -> None:
        flags, paused, other = self._shown = self._state()
        self.show_lock(self._on_the_event)
        running = _("Clocks are running in {name}.")
        running = running.format(name=shortened(self._group_of(other).title, 60)) if other else ""
        self.elsewhere.say(running, _("Go there"))
        fallen = [self._flag_text(game_id, seat) for game_id, seat in flags.items()]
        text = _("Out of time: {players}").format(players="; ".join(fallen))
        self.flags.say(text if fallen else "", _("Go to the table"))
        self.pause.say(_("The hall's clocks are paused.") if paused else "", _("Resume") + "  F12")
        groups, games = self._groups, self._provisional
        places = [terms.round_and_table(game.round, game.table) for game in games]
        listed = "; ".join(places[:_MOST_PROVISIONAL]) + ("…" if places[_MOST_PROVISIONAL:] else "")
        text = _("Provisional result: {tables}").format(tables=listed)
        self.provisional.say(text if games else "", _("Settle it"))
        changed = (event_text.requalified_text(self.view.whole_event, group) for group in groups)
        self.qualifiers.say(next(filter(None, changed), ""), _("Decide…"))

    @property
    def _groups(self) -> tuple[Tournament, ...]:
        return self.view.whole_event.groups if self.view.tournament_id else ()

    @property
    def _provisional(self) -> list[Pairing]:
        return [game for group in self._groups for game in group.provisional_games]

    def _flag_text(self, game_id: int, seat: int) -> str:
        table, tournament = self.desk.table(game_id), self._group_of(game_id)
        place = _("Table {table}").format(table=table.number)
        if table.round < tournament.current:
            place = terms.round_and_table(table.round, table.number)
        event = tournament.name if table.event_id == self.view.event_id else tournament.title
        return f"{tournament.names[table.players[seat - 1]]} ({terms.dotted(event, place)})"

    def _go_to_flag(self) -> None:
        for game_id in list(self._state()[0])[:1]:
            self.navigation.game.emit(game_id)

    def _go_to_clocks(self) -> None:
        if game_id := self._state()[2]:
            self.view.switch_to(self._group_of(game_id).id)

    def _reopen(self) -> None:
        reopen = (_("Reopen"), partial(tournaments.reopen, self.desk, self.view.tournament.id))
        text = _("Its results and rulings can then be changed again.")
        Question(self, self.context, _("Reopen the tournament?"), text, reopen)

    def _go_to_provisional(self) -> None:
        for game in self._provisional[:1]:
            self.navigation.result.emit(game.game_id)
