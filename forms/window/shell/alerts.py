"""What stays in view above every page until it is settled."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from forms.window.base.context import Context, InContext
from forms.window.widgets import column
from forms.window.widgets.alert import Alert
from reports.language import _, terms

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
        self.phones: CallStrips | None = None
        self._strips = column(self.flags, self.pause, self.provisional, spacing=0)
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
        games = self.view.tournament.provisional_games if self.view.tournament_id else []
        places = [terms.round_and_table(game.round, game.table) for game in games]
        listed = "; ".join(places[:_MOST_PROVISIONAL]) + ("…" if places[_MOST_PROVISIONAL:] else "")
        text = _("Provisional result: {tables}").format(tables=listed)
        self.provisional.say(text if games else "", _("Settle it"))

    def _flag_text(self, game_id: int, seat: int) -> str:
        table = self.desk.table(game_id)
        tournament = self.desk.tournament(table.tournament_id)
        place = _("Table {table}").format(table=table.number)
        if table.round < tournament.paired:
            place = terms.round_and_table(table.round, table.number)
        event = "" if tournament.id == self.view.tournament_id else tournament.details.name
        return f"{tournament.names[table.players[seat - 1]]} ({terms.dotted(event, place)})"

    def _go_to_flag(self) -> None:
        for game_id in list(self.desk.clocks.flags)[:1]:
            if (event := self.desk.table(game_id).tournament_id) != self.view.tournament_id:
                self.view.switch_to(event)
            self.navigation.game.emit(game_id)

    def _go_to_provisional(self) -> None:
        for game in self.view.tournament.provisional_games[:1]:
            self.navigation.result.emit(game.game_id)
