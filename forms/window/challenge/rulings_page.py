"""The event's rulings."""

import datetime
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QStackedWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.files import export_button, file_to_open, listed_report, save_file
from forms.window.base.page import Page
from forms.window.challenge.dictionary_dialogs import MergeDialog
from forms.window.challenge.reason_dialog import ReasonDialog
from forms.window.widgets import EmptyState, MenuButton, Notice, button, row
from forms.window.widgets.grid import Grid
from referee.desk import dictionaries, precedents, rulings
from referee.game.game import Offence
from reports.content.report import Report, Table, Value
from reports.content.ruling_reports import rulings_report
from reports.language import _, terms


def _narrowed(table: Table) -> Table:
    """For a small screen: a short last heading, and no date if all are of one day."""
    columns = [*table.columns[:-1], replace(table.columns[-1], heading=_("Note"))]
    local = {
        value: value.astimezone()
        for cells in table.rows
        for value in cells
        if isinstance(value, datetime.datetime)
    }
    one_day = len({time.date() for time in local.values()}) == 1
    short: dict[Value, Value] = {time: f"{own:%H:%M}" for time, own in local.items() if one_day}
    return Table(columns, [[short.get(value, value) for value in cells] for cells in table.rows])


class RulingsPage(Page):
    also_shows = ("ruling",)

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Rulings"))
        self.subtitle.setText(_("Every challenge and penalty, the newest first"))
        self._rulings: list[rulings.ListedRuling] = []
        self.grid: Grid[int] = Grid(_("Rulings"))
        self.stack = QStackedWidget()
        self.stack.addWidget(
            EmptyState(_("No rulings yet"), _("Press F2 on any screen to take a challenge."))
        )
        self.stack.addWidget(self.grid)
        self.clubs = MenuButton(_("Other clubs"))
        self.clubs.add(_("Export all our rulings…"), self._export)
        self.clubs.add(_("Merge another club's rulings…"), self._merge)
        self.problem = Notice()
        self.annul = button(_("Undo this ruling"), self._annul)
        self.to_list = button(_("Add to the club's list"), self._to_list)
        self.reason = button(_("Give the reason…"), self._give_reason)
        self.grid.activated.connect(lambda: self.reason.click())
        self.grid.picked.connect(self._picked)
        self.build(
            self.header(
                self.clubs, export_button(self, context, lambda: listed_report(context, "rulings"))
            ),
            self.problem,
            (self.stack, 1),
            row(self.annul, self.reason, self.to_list, None),
        )

    def enter(self) -> None:
        self.grid.setFocus()

    @property
    def _chosen(self) -> rulings.ListedRuling | None:
        return next((each for each in self._rulings if each.ruling.id == self.grid.key), None)

    def _picked(self) -> None:
        self.problem.say("")
        chosen = self._chosen
        seating = self.view.whole_event.by_game.get(chosen.game_id) if chosen else None
        for each in (self.annul, self.reason):
            each.setEnabled(bool(seating and not seating.group.locked))
        self.to_list.setEnabled(bool(chosen and chosen.ruling.word))

    def _annul(self) -> None:
        if chosen := self._chosen:
            with self.messages.attempt(self.problem.say):
                back = rulings.annul(self.desk, chosen.game_id, chosen.ruling.id)
                text = _("The ruling is undone. On a real clock, give back {minutes}.")
                self.problem.say(text.format(minutes=terms.minutes(back)), "good")

    def _give_reason(self) -> None:
        if chosen := self._chosen:
            ReasonDialog(self, self.context, chosen).open()

    def _to_list(self) -> None:
        if chosen := self._chosen:
            context, ruling = self.context, chosen.ruling
            with context.messages.attempt(self.problem.say):
                good = ruling.offence is Offence.BAD_CHALLENGE
                dictionaries.set_club_word(context.desk, self.view.tournament.id, ruling.word, good)
                context.messages.told.emit(_("The word is on the club's list."))

    def _export(self) -> None:
        save_file(self, self.context, _("Rulings"), ".json", precedents.export(self.desk))

    def _merge(self) -> None:
        if path := file_to_open(self, _("Rulings"), "*.json"):
            self.problem.say("")
            show = partial(self._show_merge, path)
            Background.at_desk(self, self.context, path.name, show, precedents.preview_merge, path)

    def _show_merge(self, path: Path, preview: precedents.Preview) -> None:
        MergeDialog(self, self.context, preview, partial(self._start_merge, path)).open()

    def _start_merge(self, path: Path, follow: list[str]) -> None:
        operation = (precedents.merge_file, self.view.tournament.id, path, follow)
        Background.at_desk(self, self.context, path.name, self._merged, *operation)

    def _merged(self, count: int) -> None:
        self.messages.told.emit(_("Rulings merged from another club: {count}").format(count=count))

    def _report(self) -> Report:
        """The event's own referee is not named on every line, which leaves room for the notes."""
        event = self.view.whole_event
        listed = [
            each._replace(ruling=replace(each.ruling, referee=""))
            if each.ruling.referee == event.details.referee
            else each
            for each in self._rulings
        ]
        return rulings_report(event, listed)

    def refresh(self) -> None:
        self._rulings = rulings.in_event(self.desk, self.view.event_id)
        self.grid.fill(
            _narrowed(self._report().tables[0]), [each.ruling.id for each in self._rulings]
        )
        self.stack.setCurrentIndex(bool(self._rulings))
