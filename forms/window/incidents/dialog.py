"""Noting an incident."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog, Question
from forms.window.widgets import Choice, Input, Label, form, row, shortened, spin, translated
from lexicon.alphabet import sort_key
from referee.desk import incidents
from referee.desk.incidents import ClockChange
from referee.tournament.incident import MOST_MINUTES_OFF, Incident, IncidentKind
from referee.tournament.tournament import Tournament
from reports.language import N_, _, incident_text, number

_USUAL_MINUTES, _MOST_HALVES_OFFERED = 5, 20
_HINTS = {
    IncidentKind.WARNING: N_("It goes into the referee's report, and changes nothing else."),
    IncidentKind.LATENESS: N_(
        "The minutes come off the player's clock at that table. They do not count as a penalty "
        "for a challenge."
    ),
    IncidentKind.DEDUCTION: N_(
        "They come off the player's points in the standings. The opponents' tie-breaks and the "
        "ratings stay as they are."
    ),
    IncidentKind.PROTEST: N_("The decision can also be added later, on the page of incidents."),
    IncidentKind.REMARK: N_("It goes into the referee's report, and changes nothing else."),
}


def tell_of_clock(parent: QWidget, context: Context, change: ClockChange | None) -> None:
    """What the referee has to do to a real clock stays on the screen until it is dismissed."""
    if change and change.real:
        text = incident_text.clock_text(change)
        Question(parent, context, _("Set the chess clock"), text).ignore_doubled_enter()
    elif change:
        context.messages.told.emit(incident_text.clock_text(change))


class IncidentDialog(Dialog):
    """It begins with that table, or with that player of the group in view."""

    closes_itself = True

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        game_id: int | None = None,
        player: int | None = None,
    ) -> None:
        super().__init__(parent, context, _("New incident"), 640)
        self._over, event = parent, self.view.whole_event
        seating = event.by_game.get(game_id or 0)
        own = seating.group if seating else self.view.tournament
        groups = [group for group in event.groups if not group.locked or group.id == own.id]
        self.seen = [*groups]
        self.group = Choice({group.id: group.label for group in groups})
        self.group.choose(own.id)
        self.kind: Choice[IncidentKind] = Choice()
        self.round: Choice[int] = Choice(name=_("Round"))
        self.table: Choice[int | None] = Choice(name=_("Table"))
        self.player: Choice[int | None] = Choice()
        self.minutes = spin(1, MOST_MINUTES_OFF, _USUAL_MINUTES)
        halves = range(1, _MOST_HALVES_OFFERED + 1)
        self.points = Choice({count / 2: number(count / 2) for count in halves})
        self.points.choose(1.0)
        self.reason, self.decision = Input(), Input(_("May be added later"))
        self.hint = Label(role="small", wrap=True)
        self._where = row(self.round, (self.table, 1))
        self._fields = form(
            (_("Incident"), self.kind),
            (_("Group"), self.group),
            (_("Table"), self._where),
            (_("Player"), self.player),
            (_("Minutes"), self.minutes),
            (_("Points"), self.points),
            (_("Reason"), self.reason),
            (_("Decision"), self.decision),
        )
        self._fields.setRowVisible(self.group, len(groups) > 1)
        self.build(self._fields, self.hint, None, confirm=_("Note it"))
        self._group_chosen()
        if seating:
            self.round.choose(seating.pairing.round)
            self._round_chosen()
            self.table.choose(game_id)
            self._table_chosen()
        self.player.choose(player)
        self.group.currentIndexChanged.connect(self._group_chosen)
        self.round.currentIndexChanged.connect(self._round_chosen)
        self.table.currentIndexChanged.connect(self._table_chosen)
        for each in (self.kind, self.player):
            each.currentIndexChanged.connect(self._show_kind)
        self.confirm.setEnabled(not own.locked)
        self.kind.setFocus()
        self.guard_enter(self.kind)

    @property
    def _group(self) -> Tournament:
        return self.view.whole_event.by_id[self.group.value]

    def _group_chosen(self) -> None:
        group, kinds = self._group, translated(incident_text.KINDS)
        if not group.ranks_by_points:
            del kinds[IncidentKind.DEDUCTION]
        if not group.pairings:
            del kinds[IncidentKind.LATENESS]
        self.kind.offer(kinds)
        rounds = range(1, max(group.paired, 1) + 1)
        self.round.offer({each: _("Round {round}").format(round=each) for each in rounds})
        self.round.choose(group.current)
        # The same number is another player's there.
        self.player.offer({None: _("No one player")})
        self._fields.setRowVisible(self._where, bool(group.pairings))
        self._round_chosen()

    def _round_chosen(self) -> None:
        group = self._group
        tables: dict[int | None, str] = {None: _("No table")}
        for game in group.tables(self.round.value):
            names = (shortened(group.names[each], 26) for each in game.players)
            # The number comes first, so that typing it finds the table.
            tables[game.game_id] = f"{game.table} · {' – '.join(names)}"
        self.table.offer(tables)
        self._table_chosen()

    def _table_chosen(self) -> None:
        group = self._group
        game = group.by_game.get(self.table.value or 0)
        listed = (
            game.players if game else sorted(group.names, key=lambda n: sort_key(group.names[n]))
        )
        players: dict[int | None, str] = {None: _("No one player")}
        players.update((each, shortened(group.names[each], 50)) for each in listed)
        self.player.offer(players)
        self._show_kind()

    @property
    def _game_id(self) -> int | None:
        """A latecomer's table need not be looked up."""
        if self.table.value or self.kind.value is not IncidentKind.LATENESS:
            return self.table.value
        games = self._group.tables(self.round.value)
        return next((game.game_id for game in games if self.player.value in game.players), None)

    def _show_kind(self) -> None:
        kind, game_id = self.kind.value, self._game_id
        self._fields.setRowVisible(self.minutes, kind is IncidentKind.LATENESS)
        self._fields.setRowVisible(self.points, kind is IncidentKind.DEDUCTION)
        self._fields.setRowVisible(self.decision, kind is IncidentKind.PROTEST)
        self.hint.setText(_(_HINTS[kind]))
        if kind is IncidentKind.LATENESS and game_id and not self.desk.table(game_id).on_the_clock:
            self.hint.setText(_("No time runs in that game, so the minutes are only noted."))
        self.problem.say("")
        # Qt leaves the wrapped hint out of the least height, which would squeeze the fields.
        if layout := self.layout():
            layout.activate()
            self.resize(self.width(), layout.totalHeightForWidth(self.width()))

    def submit(self) -> None:
        if not self.reason.text().strip():
            self.reason.setFocus()
        incident = Incident(
            self.kind.value,
            self.reason.text(),
            self._game_id,
            self.player.value,
            self.minutes.value(),
            self.points.value,
            self.decision.text(),
        )
        change = incidents.add(self.desk, self.group.value, incident)
        self.accept_then(lambda: tell_of_clock(self._over, self.context, change))
