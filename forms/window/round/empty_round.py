"""The round's page before anything is paired."""

from PySide6.QtCore import Signal

from forms.window.base.context import Context, InContext
from forms.window.widgets import EmptyState, button
from reports.language import _, event_text


class EmptyRound(EmptyState, InContext):
    pair = Signal()
    # Its button has done one thing, and now stands for the next.
    moved_on = Signal()

    def __init__(self, context: Context) -> None:
        first = button("", role="primary")
        super().__init__("", "", first)
        self.use(context)
        self.first = first
        first.clicked.connect(self._go)

    def refresh(self) -> None:
        title, text, action = self._texts()
        self.title.setText(title)
        self.text.setText(text)
        self.first.setText(action)

    def _texts(self) -> tuple[str, str, str]:
        group = self.view.tournament
        if group.places_only:
            text = _("Only the final table of this tournament was imported.")
            return _("No games are known"), text, _("Standings")
        if group.awaits_qualifiers:
            text = event_text.takes_text(self.view.whole_event, group)
            return _("Waiting for its players"), text, _("Take the qualifiers")
        if len(group.entrants) < 2:
            text = _("A round needs at least two players.")
            return _("The players come first"), text, _("Register players")
        text = _("Pair the round once everyone is registered.")
        if group.sources:
            text = _("Qualified: {names}").format(names=", ".join(group.names.values()))
        pair = _("Make the fixture list") if group.system.all_at_once else _("Pair round {round}")
        return _("Ready for round 1"), text, pair.format(round=1)

    def _go(self) -> None:
        group = self.view.tournament
        if group.places_only:
            self.navigation.standings.emit("")
        elif group.awaits_qualifiers:
            self.navigation.organise.emit("qualify")
            self.first.setFocus()
            self.moved_on.emit()
        elif len(group.entrants) < 2:
            self.navigation.page.emit("players")
        else:
            self.pair.emit()
