"""A season's tournaments, and how they give points."""

import re
from dataclasses import replace

from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import (
    Choice,
    Input,
    Label,
    TickList,
    button,
    column,
    form,
    row,
    spin,
)
from referee.desk import seasons, tournaments
from referee.exchange.past.values import figure
from referee.refusal import Code, Refusal
from referee.tournament.seasons import MOST_POINTS, Season, SeasonRules, SeasonTie
from reports.content.season_reports import TIES
from reports.language import _, number, terms

_USUAL_POINTS = (25, 18, 15, 12, 10, 8, 6, 4, 2, 1)
_TIE_BREAKS = 3


def read_points(text: str) -> tuple[float, ...]:
    """Parted by spaces, dashes or commas. A comma between two figures alone is a decimal one."""
    parts = [part for part in re.split(r"[\s;/–-]+|,(?!\d)", text) if part]
    if len(parts) == 1 or any(part.count(",") > 1 for part in parts):
        parts = [own for part in parts for own in part.split(",")]
    found = []
    for part in parts or [text]:
        if (value := figure(part)) is None:
            raise Refusal(
                Code.NOT_A_FIGURE, heading=_("Points from first place on"), text=part[:40]
            )
        found.append(value)
    return tuple(found)


class SeasonDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, season: Season) -> None:
        super().__init__(parent, context, _("Season"), 1000)
        self._season, rules = season, season.rules
        self.name, self.best = Input(), spin(1, 99, season.best)
        self.name.setText(season.name)
        self.by_place = Choice({False: _("The points won in it"), True: _("Points by place")})
        self.by_place.choose(bool(rules.place_points))
        self.points = Input()
        self.points.setText(" ".join(map(number, rules.place_points or _USUAL_POINTS)))
        self.others = QDoubleSpinBox(maximum=MOST_POINTS, decimals=1, value=rules.other_places)
        ties: dict[SeasonTie | None, str] = {None: "–", **{tie: _(TIES[tie]) for tie in TIES}}
        self.ties = [Choice(ties, _("Tie-breaks")) for _index in range(_TIE_BREAKS)]
        for choice, tie in zip(self.ties, rules.tie_breaks, strict=False):
            choice.choose(tie)
        fields = form(
            (_("Title"), self.name),
            (_("Best results counted"), self.best),
            (_("A tournament gives"), self.by_place),
            (_("Points from first place on"), self.points),
            (_("Any other place"), self.others),
            (_("Tie-breaks"), column(*self.ties, spacing=4)),
        )
        listed = tournaments.latest_first(tournaments.listing(self.desk))
        known = {
            each.id: terms.dotted(each.title, terms.when_and_where(each.details))
            for each in listed
            if not each.free or each.id in season.tournament_ids
        }
        self.tournaments = TickList(known, ticked=season.tournament_ids)
        self.search = Input(_("Search by name or year"))
        self.search.textChanged.connect(self.tournaments.narrow)
        self.tick_all = button(_("Tick all shown"), self.tournaments.tick_shown, "quiet")
        hint = Label(_("Tick the tournaments that count."), "muted")
        chosen = column(hint, row((self.search, 1), self.tick_all), self.tournaments, spacing=8)
        self.build(row((column(fields, None), 1), (chosen, 1), spacing=24), confirm=_("Apply"))
        self.by_place.currentIndexChanged.connect(self._show_points)
        self._show_points()
        self.name.setFocus()

    def _show_points(self) -> None:
        for each in (self.points, self.others):
            each.setEnabled(self.by_place.value)

    def submit(self) -> None:
        rules = SeasonRules(tie_breaks=tuple(filter(None, (each.value for each in self.ties))))
        if self.by_place.value:
            points = read_points(self.points.text())
            rules = replace(rules, place_points=points, other_places=self.others.value())
        chosen = tuple(self.tournaments.ticked)
        season = Season(self.name.text(), self.best.value(), chosen, self._season.id, rules)
        seasons.save(self.desk, season)
