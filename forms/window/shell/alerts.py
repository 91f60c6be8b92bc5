"""What stays in view above every page until it is settled."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from forms.window.base.context import Context, InContext
from forms.window.widgets import column
from forms.window.widgets.alert import Alert
from referee.tournament.tournament import Pairing, Tournament
from reports.language import _, event_text, terms

if TYPE_CHECKING:
    from forms.window.phones.call_strips import CallStrips

_MOST_PROVISIONAL = 3


class Alerts(QFrame, InContext):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self._shown: object = None
        self.flags = Alert("bad", self._go_to_flag)
        self.pause = Alert("warn", context.navigation.pause_hall.emit)
        self.provisional = Alert("", self._go_to_provisional)
        self.qualifiers = Alert("warn", lambda: context.navigation.organise.emit("requalify"))
        self.phones: CallStrips | None = None
        self._strips = column(self.flags, self.pause, self.provisional, self.qualifiers, spacing=0)
        self.setLayout(self._strips)
        context.view.ticked.connect(self._tick)
        context.phones.switched.connect(self._add_phones)

    def _add_phones(self) -> None:
        """Only once they are turned on: a day on paper loads nothing of theirs."""
        from forms.window.phones.call_strips import CallStrips

        if not self.phones:
            self.phones = CallStrips(self.context)
            self._strips.insertWidget(0, self.phones)

    def _state(self) -> tuple[dict[int, int], bool]:
        return self.desk.clocks.flags, bool(self.desk.clocks.paused_with_hall)

    def _tick(self) -> None:
        if self._state() != self._shown:
            self.refresh()

    def refresh(self) -> None:
        flags, paused = self._shown = self._state()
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
        table = self.desk.table(game_id)
        tournament = self.desk.tournament(table.tournament_id)
        place = _("Table {table}").format(table=table.number)
        if table.round < tournament.current:
            place = terms.round_and_table(table.round, table.number)
        event = tournament.name if table.event_id == self.view.event_id else tournament.title
        return f"{tournament.names[table.players[seat - 1]]} ({terms.dotted(event, place)})"

    def _go_to_flag(self) -> None:
        for game_id in list(self.desk.clocks.flags)[:1]:
            self.navigation.game.emit(game_id)

    def _go_to_provisional(self) -> None:
        for game in self._provisional[:1]:
            self.navigation.result.emit(game.game_id)
