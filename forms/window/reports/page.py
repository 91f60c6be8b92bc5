"""Every report, with its preview."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QListWidget, QProgressBar

from forms.window.base.background import Background, Job
from forms.window.base.context import Context
from forms.window.base.files import export_report, save_file
from forms.window.base.page import Page
from forms.window.reports.preview import Preview
from forms.window.widgets import (
    Choice,
    Label,
    MenuButton,
    Notice,
    button,
    column,
    panel,
    row,
    shortcut,
    spin,
)
from referee.desk import tournaments, transfer
from referee.exchange.tsh import write_tsh
from referee.tournament.settings import Prizes
from reports.content import registry
from reports.content.registry import REPORTS
from reports.content.report import Report
from reports.draw.export import render
from reports.language import _


class ReportsPage(Page):
    also_shows = ("move", "ruling", "preference")

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Reports"))
        self.subtitle.setText(_("For the tables, the wall and the club's site"))
        self._job: Job | None = None
        self._shown: Report | None = None
        self._filling = False
        self.list = QListWidget()
        self.list.addItems([_(listed.title) for listed in REPORTS.values()])
        self.list.setCurrentRow(0)
        self.list.setFixedWidth(260)
        self.list.setSpacing(2)
        self.list.setAccessibleName(_("Reports"))
        self.round: Choice[int | None] = Choice(name=_("Round"))
        self.table: Choice[int | None] = Choice(name=_("Table"))
        self.player: Choice[int | None] = Choice(name=_("Player"))
        self.category: Choice[str] = Choice(name=_("Category"))
        self.overall, self.in_category = spin(0, 99, 3), spin(0, 99, 1)
        self.one_each = QCheckBox(_("One prize each"))
        prizes = row(
            Label(_("Places"), "muted"),
            self.overall,
            Label(_("In each category"), "muted"),
            self.in_category,
            self.one_each,
        )
        self._options: dict[str, Choice[Any]] = {
            "round": self.round,
            "table": self.table,
            "player": self.player,
            "category": self.category,
        }
        self._prizes = panel(prizes)
        for option in (*self._options.values(), self._prizes):
            option.hide()
        self.busy = QProgressBar(textVisible=False, maximum=0)
        self.busy.setFixedWidth(90)
        self.problem = Notice()
        self.preview = Preview(context)
        self.print = button(_("Print…"), self._print, "primary")
        self.save = MenuButton(_("Save as"))
        self._formats = {
            ending: self.save.add(text, partial(export_report, self, context, self._report, ending))
            for ending, text in (
                (".pdf", _("PDF…")),
                (".xlsx", _("Excel…")),
                (".html", _("Web page…")),
            )
        }
        self.files = MenuButton(_("Send"))
        self.files.add(_("The tournament, for another club…"), self._pack)
        self.files.add(_("The tournament, for tsh…"), self._export_tsh)
        right = column(
            row(*self._options.values(), self._prizes, None, self.busy),
            self.problem,
            (self.preview, 1),
            spacing=8,
        )
        self.build(
            self.header(self.files, self.save, self.print),
            (row(self.list, (right, 1), spacing=14), 1),
        )
        self.list.currentRowChanged.connect(self.refresh)
        for choice in self._options.values():
            choice.activated.connect(self.refresh)
        for changed in (
            self.overall.valueChanged,
            self.in_category.valueChanged,
            self.one_each.toggled,
        ):
            changed.connect(self._set_prizes)
        shortcut(self, "Ctrl+P", self.print.click)

    @property
    def name(self) -> str:
        return list(REPORTS)[self.list.currentRow()]

    def turn_to(self, name: str, round_: int | None = None, table: int | None = None) -> None:
        self.list.blockSignals(True)
        self.list.setCurrentRow(list(REPORTS).index(name))
        self.list.blockSignals(False)
        self._offer()
        self.round.choose(round_)
        self._offer()
        self.table.choose(table)

    def enter(self) -> None:
        self.list.setFocus()

    def _offer(self) -> None:
        tournament = self.view.tournament
        rounds = {r: _("Round {round}").format(round=r) for r in range(1, tournament.paired + 1)}
        self.round.offer(dict([(None, _("Latest")), *rounds.items()]))
        tables: dict[int | None, str] = (
            {} if self.name == "game" and rounds else {None: _("All tables")}
        )
        numbers = [game.table for game in tournament.tables(self.round.value or tournament.current)]
        for number in (
            self.view.whole_event.table_numbers if self.name == "table-cards" else numbers
        ):
            tables[number] = _("Table {table}").format(table=number)
        self.table.offer(tables or {None: _("All tables")})
        self.player.offer(dict([(None, _("Everyone")), *tournament.names.items()]))
        self.category.offer({"": _("Everyone")} | {each: each for each in tournament.categories})

    def _report(self) -> Report:
        chosen = self.round.value, self.table.value, self.player.value, self.category.value
        return registry.build(
            self.name, self.desk, self.view.tournament.id, *chosen, self.view.analysis_of
        )

    def refresh(self) -> None:
        prizes = self.view.tournament.settings.prizes
        group = self.view.tournament
        for index, name in enumerate(REPORTS):
            self.list.item(index).setHidden(
                not registry.offered(name, group, self.view.whole_event)
            )
        if self.list.currentItem().isHidden():
            self.turn_to("game" if group.free else "standings")
        listed = REPORTS[self.name]
        self._offer()
        for key, widget in self._options.items():
            widget.setVisible(
                key in listed.asks and (key != "category" or self.category.count() > 1)
            )
        self._prizes.setVisible(listed.shows_prizes)
        for ending, action in self._formats.items():
            action.setEnabled(ending in listed.endings)
        self._filling = True
        self.overall.setValue(prizes.overall)
        self.in_category.setValue(prizes.in_a_category)
        self.one_each.setChecked(prizes.one_each)
        self._filling = False
        report = None
        self.problem.say("")
        with self.messages.attempt(partial(self.problem.say, tone="warn")):
            report = self._report()
        if report != self._shown or not (self.preview.data or self._job):
            self._draw(report)

    def _draw(self, report: Report | None) -> None:
        self._shown = report
        if self._job:
            self._job.cancel()
        self._show(b"")
        if report:
            self._job = Job(self.context, self._show, render, report, ".pdf")
            self._job.ended.connect(self._ended)
        self.busy.setVisible(report is not None)
        self.save.setEnabled(report is not None)

    def _ended(self) -> None:
        self._job = None
        self.busy.hide()

    def _show(self, data: bytes) -> None:
        self.preview.show_pdf(data)
        self.print.setEnabled(bool(data))

    def _set_prizes(self) -> None:
        if not self._filling:
            prizes = Prizes(
                self.overall.value(), self.in_category.value(), self.one_each.isChecked()
            )
            with self.messages.attempt(self.problem.say):
                tournaments.set_prizes(self.desk, self.view.tournament.id, prizes)

    def _print(self) -> None:
        self.preview.print_out(_(REPORTS[self.name].title))

    def _pack(self) -> None:
        name, tournament_id = self.view.tournament.details.name, self.view.tournament.id
        save = partial(save_file, self, self.context, name, transfer.ENDING)
        Background.at_desk(self, self.context, name, save, transfer.pack, tournament_id)

    def _export_tsh(self) -> None:
        tournament = self.view.tournament
        save_file(self, self.context, tournament.title, ".t", write_tsh(tournament))
