"""The page while the phones are off: choosing the network, and turning them on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from forms.web import firewall, networks
from forms.window.base.context import Context, InContext
from forms.window.base.dialog import Question
from forms.window.phones.firewall_dialog import explain_firewall
from forms.window.widgets import Choice, Label, Notice, button, column, form, row, spin
from referee.desk import phones, rounds
from reports.language import _
from reports.language.refusals import explain


class Starter(QFrame, InContext):
    def __init__(self, context: Context, open_table: Callable[[int], object]) -> None:
        super().__init__()
        self.use(context)
        self._open_table = open_table
        self.setProperty("role", "card")
        self.network: Choice[str] = Choice(name=_("Network"))
        self.port = spin(1, 65535, 1)
        self.port.setAccessibleName(_("Port"))
        self.problem = Notice()
        self.on = button(_("Turn the phones on"), self._turn_on, "primary")
        self.trial = button(_("Try a table in this computer's browser"), self._try_out)
        about = _(
            "A phone on each table runs the clock, records the moves and calls you. Nothing is "
            "installed on it, and no internet is needed. Tables with paper work as before."
        )
        first = _("First join this computer to the hall's Wi-Fi or to a hotspot.")
        again = button(_("Look again"), self.refresh, "quiet")
        self.setLayout(
            column(
                Label(_("A phone at every table"), "large"),
                Label(about, wrap=True),
                Label(first, "muted", wrap=True),
                form(
                    (_("Network"), row(self.network, again, None)),
                    (_("Port"), row(self.port, None)),
                ),
                self.problem,
                row(self.on, self.trial, None),
                None,
                margin=24,
            )
        )

    def refresh(self) -> None:
        known = phones.set_up(self.desk, self.view.whole_event.id)
        alone = _("This computer only, for trying it out")
        found = {each.host: f"{each.host} · {each.name or alone}" for each in networks.networks()}
        self.network.offer(found)
        self.network.setCurrentIndex(0)
        if not networks.is_loopback(known.host):
            self.network.choose(known.host)
        self.port.setValue(known.port)
        self.trial.setVisible(self.view.tournament.demo)
        self.trial.setEnabled(not self.view.tournament.locked)
        line = self.context.phones
        if line.hall:
            name = self.desk.event(line.hall.event_id).details.name
            text = _("The phones are on for {name}. Turning them on here turns them off there.")
            self.problem.say(text.format(name=name), "warn")
        else:
            self.problem.say(explain(line.failure) if line.failure else "")

    def _turn_on(self) -> None:
        known, place = phones.set_up(self.desk, self.view.whole_event.id), self._place
        held = any(
            card.holder for card in phones.cards(self.desk, self.view.whole_event.id).values()
        )
        if not held or place == (known.host, known.port):
            self._start(*place)
            return
        text = _(
            "The cards name {address}. At another address they must be printed and scanned again. "
            "Moves that a phone has not sent yet stay on its old page."
        )
        move = (_("Use the new address"), partial(self._start, *place))
        title = _("The address has changed")
        Question(
            self, self.context, title, text.format(address=known.address), move
        ).make_cautious()

    @property
    def _place(self) -> tuple[str, int]:
        return self.network.value, self.port.value()

    def _start(self, host: str, port: int) -> None:
        if firewall.will_ask(host):
            explain_firewall(self, self.context, partial(self._listen, host, port))
        else:
            self._listen(host, port)

    def _listen(self, host: str, port: int) -> None:
        with self.messages.attempt(self.problem.say):
            self.context.phones.turn_on(self.view.whole_event.id, host, port)

    def _try_out(self) -> None:
        """A table needs a game, and the demo may have been left between two rounds."""
        with self.messages.attempt(self.problem.say):
            tournament = self.view.tournament
            if not (tournament.open_games or tournament.finished):
                rounds.pair(self.desk, tournament.id)
            self.context.phones.turn_on(tournament.event_id, networks.LOOPBACK, self.port.value())
            self._open_table(min((p.table for p in self.view.tournament.open_games), default=1))
