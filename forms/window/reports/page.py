"""Every report, with its preview."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.files import ExportMenu, listed_report, save_file
from forms.window.base.name_script import name_script_choice
from forms.window.base.page import Page
from forms.window.reports.preview import Preview
from forms.window.reports.printing import print_pdf
from forms.window.reports.prizes_dialog import PrizesDialog
from forms.window.reports.report_list import ReportList
from forms.window.reports.wording_dialog import WordingDialog
from forms.window.widgets import Choice, MenuButton, Notice, button, column, panel, row, shortcut
from referee.desk import awards, tournaments, transfer
from referee.exchange.tsh import write_tsh
from referee.tournament.placings import competitions
from reports.content import registry
from reports.content.event_reports import unfinished_text
from reports.content.registry import REPORTS
from reports.content.report import Report
from reports.language import _, terms


class ReportsPage(Page):
    also_shows = ("move", "ruling", "preference")

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Reports"))
        # The tournament, and how far it had come, when the choices below were made.
        self._chosen_at = (0, 0, 0)
        self.list = ReportList()
        self.round: Choice[int | None] = Choice(name=_("Round"))
        self.table: Choice[int | None] = Choice(name=_("Table"))
        self.player: Choice[int | None] = Choice(name=_("Player"))
        self.category: Choice[str] = Choice(name=_("Category"))
        self._options: dict[str, Choice[Any]] = {
            "round": self.round,
            "table": self.table,
            "player": self.player,
            "category": self.category,
        }
        for choice in self._options.values():
            choice.hide()
            choice.activated.connect(self.refresh)
        # One long name must not push the buttons out of the window.
        self.player.setMinimumWidth(110)
        self.category.setMinimumWidth(110)
        self.prizes = button(_("Prizes…"), lambda: PrizesDialog(self, context).open())
        self.wording = button(_("Wording…"), lambda: WordingDialog(self, context).open())
        self.prizes.hide()
        self.wording.hide()
        self.names_in = name_script_choice()
        self.problem = Notice()
        self.preview = Preview(context)
        self.print = button(_("Print…"), self._print, "primary")
        self.save = ExportMenu(
            self, context, self._report, _("Save as"), (".pdf", ".xlsx", ".html")
        )
        self.files = MenuButton(_("Send"))
        self.files.add(_("The tournament, for another club…"), self._pack)
        self._tsh = self.files.add(_("The tournament, for tsh…"), self._export_tsh)
        self._lay_out()
        self.list.currentRowChanged.connect(self._report_chosen)
        self.names_in.activated.connect(self._set_names_in)
        self.preview.changed.connect(self._previewed)
        shortcut(self, "Ctrl+P", self.print.click)

    def _lay_out(self) -> None:
        left = panel(column(self.header(self.files), (self.list, 1), self.names_in, spacing=8))
        left.setFixedWidth(246)
        self.subtitle.hide()
        options = *self._options.values(), self.prizes, self.wording
        right = column(
            row(*options, None, self.save, self.print, spacing=6),
            self.problem,
            (row((self.preview, 1), self.preview.zoom_bar(), spacing=6), 1),
            spacing=8,
        )
        self.build((row(left, (right, 1), spacing=12), 1))

    def turn_to(self, name: str, round_: int | None = None, table: int | None = None) -> None:
        self.list.blockSignals(True)
        self.list.choose(name)
        self.list.blockSignals(False)
        self._offer()
        latest = round_ == registry.latest_round(name, self.view.tournament)
        self.round.choose(None if latest else round_)
        self._offer()
        self.table.choose(table)

    def enter(self) -> None:
        self.list.setFocus()

    def _report_chosen(self) -> None:
        """One table's sheet, or one player's card, must not narrow the next report unnoticed."""
        self.table.choose(None)
        self.player.choose(None)
        self.refresh()

    def _drop_old_choices(self) -> None:
        group = self.view.tournament
        if self._chosen_at != (now := (group.id, group.paired, group.current)):
            self._chosen_at = now
            for choice in self._options.values():
                choice.setCurrentIndex(0)

    def _offer(self) -> None:
        self._drop_old_choices()
        tournament, name = self.view.tournament, self.list.name
        rounds = {r: _("Round {round}").format(round=r) for r in range(1, tournament.paired + 1)}
        latest = rounds.get(registry.latest_round(name, tournament), "")
        self.round.offer(dict([(None, terms.dotted(_("Latest"), latest)), *rounds.items()]))
        tables: dict[int | None, str] = {} if name == "game" and rounds else {None: _("All tables")}
        numbers = [game.table for game in tournament.tables(self.round.value or tournament.current)]
        for number in self.view.whole_event.table_numbers if name == "table-cards" else numbers:
            tables[number] = _("Table {table}").format(table=number)
        self.table.offer(tables or {None: _("All tables")})
        self.player.offer(dict([(None, _("Everyone")), *tournament.names.items()]))
        self.category.offer({"": _("Everyone")} | {each: each for each in tournament.categories})

    def _report(self) -> Report:
        chosen = self.round.value, self.table.value, self.player.value, self.category.value
        return listed_report(self.context, self.list.name, *chosen)

    def refresh(self) -> None:
        group, event = self.view.tournament, self.view.whole_event
        offered = [name for name in REPORTS if registry.offered(name, group, event)]
        if self.list.name not in offered:
            self.turn_to("game" if group.free else "standings")
        self.list.offer(offered)
        self._offer()
        self._show_options()
        self.names_in.choose(group.settings.names_in)
        self.names_in.setVisible(not group.free)
        self._tsh.setEnabled(not (group.free or group.places_only))
        report = None
        self.problem.say(self._caution(), "warn")
        with self.messages.attempt(partial(self.problem.say, tone="warn")):
            report = self._report()
        self.preview.show_report(report)
        self._previewed()

    def _show_options(self) -> None:
        listed = REPORTS[self.list.name]
        shown: dict[QWidget, bool] = {w: key in listed.asks for key, w in self._options.items()}
        shown[self.category] &= self.category.count() > 1
        shown |= {self.prizes: listed.shows_prizes, self.wording: self.list.name == "diplomas"}
        # Those that go are hidden first, or the window would widen to hold them all.
        for widget in sorted(shown, key=shown.__getitem__):
            widget.setVisible(shown[widget])

    def _caution(self) -> str:
        """What may still change the winners, for the referee to know before they are printed."""
        event = self.view.whole_event
        if not REPORTS[self.list.name].shows_prizes:
            return ""
        if any(awards.in_doubt(self.desk, groups) for groups in competitions(event)):
            return _("A doubtful figure is left out of the awards until you confirm or correct it.")
        return unfinished_text(event)

    def _previewed(self) -> None:
        if self.preview.warning:
            self.problem.say(self.preview.warning, tone="warn")
        self.print.setEnabled(bool(self.preview.data))
        self.save.setEnabled(self.preview.report is not None)
        self.save.offer(REPORTS[self.list.name].endings, self.preview.pdf.pageCount())

    def _set_names_in(self) -> None:
        if self.names_in.value != self.view.tournament.settings.names_in:
            with self.messages.attempt():
                tournaments.set_names_in(self.desk, self.view.tournament.id, self.names_in.value)
            self.names_in.choose(self.view.tournament.settings.names_in)

    def _print(self) -> None:
        if report := self.preview.report:
            print_pdf(self, self.context, report.title, self.preview.data)

    def _pack(self) -> None:
        name, tournament_id = self.view.tournament.details.name, self.view.tournament.id
        save = partial(save_file, self, self.context, name, transfer.ENDING)
        Background.at_desk(self, self.context, name, save, transfer.pack, tournament_id)

    def _export_tsh(self) -> None:
        tournament = self.view.tournament
        save_file(self, self.context, tournament.title, ".t", write_tsh(tournament))
