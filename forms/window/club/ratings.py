"""The club's rating list, today or on any day."""

from PySide6.QtCore import Signal

from forms.window.base.context import Context
from forms.window.base.files import export_button
from forms.window.club.people import People, Tab
from forms.window.reports.print_dialog import print_button
from forms.window.widgets import Input, Label, Notice, column, row
from forms.window.widgets.grid import Grid
from referee.desk import ratings
from referee.desk.ratings import Rated
from referee.fields import read_days
from reports.content.rating_reports import rating_list
from reports.content.report import Report
from reports.language import _, terms


class RatingsTab(Tab):
    player_chosen = Signal(int)

    def __init__(self, context: Context, people: People) -> None:
        super().__init__(context, people)
        self.on = Input(_("today"), 130, _("On the day"))
        self.since = Input(_("last tournament"), 160, _("Change since"))
        for field in (self.on, self.since):
            field.editingFinished.connect(self.refresh)
        self.problem = Notice()
        self.grid: Grid[int] = Grid(_("Ratings"), row_height=31)
        self.grid.activated.connect(lambda: self.player_chosen.emit(self.grid.key or 0))
        self.note = Label(role="small", wrap=True)
        self.export = export_button(self, context, lambda: self._listed()[1])
        self.print = print_button(self, context, lambda: self._listed()[1])
        head = row(
            *(Label(_("On the day"), "muted"), self.on),
            *(Label(_("Change since"), "muted"), self.since),
            *(None, self.export, self.print),
        )
        self.build(column(head, self.problem, (self.grid, 1), self.note))

    def _listed(self) -> tuple[list[Rated], Report]:
        """A year alone is its last day for the list, and its first for the change."""
        on, since = (
            read_days(f.text()) if f.text().strip() else None for f in (self.on, self.since)
        )
        days = on[1] if on else None, since[0] if since else None
        listed = ratings.listing(self.desk, *days)
        return listed, rating_list(listed, self.people.names, *days)

    def refresh(self) -> None:
        if not ratings.are_quick(self.desk):
            self.compute(_("Recomputing the ratings"), ratings.refresh)
            return
        self.problem.say("")
        with self.messages.attempt(self.problem.say):
            listed, report = self._listed()
            self.grid.fill(report.tables[0], [each.player_id for each in listed])
            self.note.setText(terms.dotted(report.title, *report.notes))
