"""The club's records."""

from forms.window.base.context import Context
from forms.window.base.files import export_button
from forms.window.club.people import People, Tab
from forms.window.widgets import Label, column, row, scrolled
from forms.window.widgets.grid import Grid
from referee.desk import club_stats
from reports.content import club_reports
from reports.content.report import Letterhead, Report
from reports.language import _

_ROW = 28


class RecordsTab(Tab):
    def __init__(self, context: Context, people: People) -> None:
        super().__init__(context, people)
        self.titles = [Label(role="heading") for _index in range(4)]
        self.grids: list[Grid[int]] = [
            Grid(_("Records"), row_height=_ROW) for _title in self.titles
        ]
        parts = [part for pair in zip(self.titles, self.grids, strict=True) for part in pair]
        hint = Label(
            _("Moves and words come from games recorded on a sheet or the board."), "muted"
        )
        layout = column(
            row((hint, 1), export_button(self, context, self._report)),
            scrolled(column(*parts, None, spacing=6)),
        )
        self.build(layout)

    def _report(self) -> Report:
        found = club_stats.records(self.desk)
        tables = club_reports.records_tables(found, self.people.names, self.view.script, dated=True)
        return Report(_("Records"), Letterhead(_("The club's archive")), tables)

    def refresh(self) -> None:
        for title, grid, table in zip(self.titles, self.grids, self._report().tables, strict=True):
            title.setText(table.title)
            grid.fill(table, range(len(table.rows)))
            grid.setFixedHeight(48 + _ROW * len(table.rows))
