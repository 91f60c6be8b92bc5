"""Seasons: adding up chosen tournaments."""

from PySide6.QtWidgets import QStackedWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.base.files import export_button
from forms.window.club.people import People, Tab
from forms.window.club.season_dialog import SeasonDialog
from forms.window.reports.print_dialog import print_button
from forms.window.widgets import Choice, EmptyState, button, column, row
from forms.window.widgets.grid import Grid
from forms.window.widgets.remarks_box import RemarksBox
from referee.desk import seasons
from referee.desk.seasons import Season
from reports.content.report import Report
from reports.content.season_reports import season_report
from reports.language import _


class SeasonsTab(Tab):
    def __init__(self, context: Context, people: People) -> None:
        super().__init__(context, people)
        self._seasons: dict[int, Season] = {}
        self.season: Choice[int] = Choice(name=_("Season"))
        self.season.activated.connect(self.refresh)
        self.category: Choice[str] = Choice(name=_("Category"))
        self.category.activated.connect(self.refresh)
        self.new = button(
            _("New season…"), lambda: SeasonDialog(self, context, Season("", 5, ())).open()
        )
        self.edit = button(_("Edit…"), lambda: SeasonDialog(self, context, self._chosen).open())
        self.delete = button(_("Delete…"), self._delete)
        self.export = export_button(self, context, self._report)
        self.print = print_button(self, context, self._report)
        self.grid: Grid[int] = Grid(_("Season"), row_height=31)
        self.key = RemarksBox()
        self.stack = QStackedWidget()
        self.stack.addWidget(
            EmptyState(
                _("No season yet"),
                _("A season adds up each player's best results in chosen tournaments."),
            )
        )
        self.stack.addWidget(self.grid)
        layout = column(
            row(
                self.season,
                self.category,
                self.edit,
                self.delete,
                None,
                self.export,
                self.print,
                self.new,
            ),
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
        categories = seasons.categories(self.desk, events)
        self.category.offer({"": _("Everyone")} | {each: each for each in categories})
        chosen = self.category.value
        return season_report(events, season, self.people.names, chosen, categories.get(chosen))[0]

    def refresh(self) -> None:
        known = set(self._seasons)
        self._seasons = {each.id: each for each in seasons.listing(self.desk)}
        self.season.offer({id_: season.name for id_, season in self._seasons.items()})
        self.season.choose(max(self._seasons.keys() - known, default=0))
        for each in (self.season, self.edit, self.delete, self.export, self.print, self.key):
            each.setVisible(bool(self._seasons))
        self.stack.setCurrentIndex(bool(self._seasons))
        if self._seasons:
            report = self._report()
            self.grid.fill(report.tables[0], range(len(report.tables[0].rows)))
            self.key.say(report.notes, "")
        self.category.setVisible(bool(self._seasons) and self.category.count() > 1)

    def _delete(self) -> None:
        season = self._chosen
        remove = (_("Delete"), lambda: seasons.remove(self.desk, season.id))
        Question(
            self, self.context, season.name, _("Its tournaments stay in the archive."), remove
        ).make_cautious()
