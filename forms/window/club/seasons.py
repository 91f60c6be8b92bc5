"""Seasons: adding up chosen tournaments."""

from dataclasses import replace

from PySide6.QtWidgets import QStackedWidget, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog, Question
from forms.window.base.files import export_button
from forms.window.club.people import People, Tab
from forms.window.widgets import (
    Choice,
    EmptyState,
    Input,
    Label,
    TickList,
    button,
    column,
    form,
    row,
    spin,
)
from forms.window.widgets.grid import Grid
from referee.desk import seasons, tournaments
from referee.desk.seasons import Season
from reports.content import club_reports
from reports.content.report import Letterhead, Report
from reports.language import _, terms


class SeasonDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, season: Season) -> None:
        super().__init__(parent, context, _("Season"), 560)
        self._season = season
        self.name, self.best = Input(), spin(1, 99, season.best)
        self.name.setText(season.name)
        known = {
            each.id: terms.dotted(each.title, terms.when_and_where(each.details))
            for each in tournaments.listing(self.desk)
        }
        self.tournaments = TickList(known, ticked=season.tournament_ids)
        fields = form((_("Title"), self.name), (_("Best results counted"), self.best))
        self.build(fields, self.tournaments, confirm=_("Apply"))

    def submit(self) -> None:
        chosen = tuple(self.tournaments.ticked)
        season = replace(
            self._season, name=self.name.text(), best=self.best.value(), tournament_ids=chosen
        )
        seasons.save(self.desk, season)


class SeasonsTab(Tab):
    def __init__(self, context: Context, people: People) -> None:
        super().__init__(context, people)
        self._seasons: dict[int, Season] = {}
        self.season: Choice[int] = Choice(name=_("Season"))
        self.season.activated.connect(self.refresh)
        self.new = button(
            _("New season…"), lambda: SeasonDialog(self, context, Season("", 5, ())).open()
        )
        self.edit = button(_("Edit…"), lambda: SeasonDialog(self, context, self._chosen).open())
        self.delete = button(_("Delete…"), self._delete)
        self.export = export_button(self, context, self._report)
        self.grid: Grid[int] = Grid(_("Season"), row_height=31)
        self.key = Label(role="small", wrap=True)
        self.stack = QStackedWidget()
        self.stack.addWidget(
            EmptyState(
                _("No season yet"),
                _("A season adds up each player's best results in chosen tournaments."),
            )
        )
        self.stack.addWidget(self.grid)
        layout = column(
            row(self.season, self.edit, self.delete, None, self.export, self.new),
            (self.stack, 1),
            self.key,
        )
        self.build(layout)

    @property
    def _chosen(self) -> Season:
        return self._seasons[self.season.value]

    def _report(self) -> Report:
        season = self._chosen
        events = seasons.events(self.desk, season)
        table, key = club_reports.season_table(events, season.best, self.people.names)
        return Report(season.name, Letterhead(_("Season")), [table], key)

    def refresh(self) -> None:
        known = set(self._seasons)
        self._seasons = {each.id: each for each in seasons.listing(self.desk)}
        self.season.offer({id_: season.name for id_, season in self._seasons.items()})
        self.season.choose(max(self._seasons.keys() - known, default=0))
        for each in (self.season, self.edit, self.delete, self.export, self.key):
            each.setVisible(bool(self._seasons))
        self.stack.setCurrentIndex(bool(self._seasons))
        if self._seasons:
            report = self._report()
            self.grid.fill(report.tables[0], range(len(report.tables[0].rows)))
            self.key.setText("\n".join(report.notes))

    def _delete(self) -> None:
        season = self._chosen
        remove = (_("Delete"), lambda: seasons.remove(self.desk, season.id))
        Question(
            self, self.context, season.name, _("Its tournaments stay in the archive."), remove
        ).make_cautious()
