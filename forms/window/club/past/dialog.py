"""Looking over old tournaments before they come into the archive."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QTabWidget, QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog, Question
from forms.window.club.past import preview
from forms.window.club.past.candidate import Candidate, candidates
from forms.window.club.past.columns import ColumnsTab
from forms.window.players.who_is_who import Answers, WhoDialog
from forms.window.widgets import Elided, Input, Label, column, row
from forms.window.widgets.grid import Grid
from forms.window.widgets.remarks_box import RemarksBox
from referee.desk import drafts, importing, people, twins
from referee.desk.drafts import Draft
from referee.exchange.past.reading import Past, Source
from referee.refusal import Refusal
from referee.tournament.identity import Match
from reports.language import _, import_text, terms

# So many rows are read again too quickly to notice.
_QUICK_ROWS = 1000
_PLAYERS, _GAMES, _COLUMNS = range(3)


class ImportDialog(Dialog):
    """`then` gets the ids of the groups that came in."""

    closes_itself = True

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        read: Sequence[Draft],
        then: Callable[[list[int]], object],
    ) -> None:
        super().__init__(parent, context, _("Import tournaments"), 1040)
        # Nothing here is about the tournament in view, where play may go on meanwhile.
        self.seen.clear()
        self._then, self._busy, self._known = then, False, people.register(self.desk)
        self.candidates = [each for draft in read for each in candidates(draft)]
        self.list = QListWidget()
        self.list.setAccessibleName(_("Tournaments"))
        self.list.setFixedWidth(250)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._show)
        self.list.itemChanged.connect(self._ticked_in_list)
        self.fields = {
            "name": Input(_("Title")),
            "place": Input(_("Town"), 170),
            "date": Input(_("Date or year"), 160),
        }
        for key, field in self.fields.items():
            field.textEdited.connect(partial(self._typed, key))
        self.summary, self.remarks = Elided(role="muted"), RemarksBox(4)
        self.anyway = QCheckBox()
        self.anyway.clicked.connect(lambda on: self._tick(self.current, on))
        self.players: Grid[int] = Grid(_("Players"), row_height=28)
        self.games: Grid[int] = Grid(_("Games"), row_height=28)
        self.columns = ColumnsTab()
        self.columns.changed.connect(self._read_again)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.players, _("Standings"))
        self.tabs.addTab(self.games, _("Games"))
        self.tabs.addTab(self.columns, _("Columns"))
        self.tabs.currentChanged.connect(self._show_tab)
        self.count = Label(role="muted")
        details = column(
            row(*self.fields.values()), self.summary, self.remarks, (self.tabs, 1), spacing=8
        )
        body = row(self.list, (details, 1), spacing=16)
        self.build((body, 1), confirm=_("Import"), extra=[self.count, self.anyway])
        self.resize(1100, 640)
        self._twins, self._changed = twins.Twins(self.desk), False
        self._find_twins(self.candidates)
        self._fill_list(0)
        self.fields["name"].setFocus()
        self.guard_enter(self.fields["name"], self.confirm)

    @property
    def current(self) -> Candidate:
        return self.candidates[max(self.list.currentRow(), 0)]

    def _find_twins(self, among: Sequence[Candidate]) -> None:
        """One that turns out to be here already, or twice in the list, loses its tick."""
        for each in (each for each in among if each.past):
            with suppress(Refusal):
                each.marks = twins.marks(past := each.described(checked=False))
                earlier = self.candidates[: self.candidates.index(each)]
                twin = ""
                if here := self._twins.of(past):
                    twin = _("The archive already has it as “{name}”.").format(name=here.title)
                elif any(mark in other.marks for other in earlier for mark in each.marks):
                    twin = _("An earlier one has the same date, and the same name or results.")
                if twin != each.twin:
                    each.twin = twin
                    each.ticked = not (each.doubtful or each.stored)

    def _fill_list(self, current: int) -> None:
        with QSignalBlocker(self.list):
            self.list.clear()
            for _each in self.candidates:
                QListWidgetItem(self.list)
            self.list.setCurrentRow(current)
        self.list.setVisible(len(self.candidates) > 1)
        self._show()

    def _show_ticks(self) -> None:
        with QSignalBlocker(self.list):
            for index, each in enumerate(self.candidates):
                (item := self.list.item(index)).setText(each.label)
                if each.stored:
                    item.setData(Qt.ItemDataRole.CheckStateRole, None)
                if each.past and not each.stored:
                    states = Qt.CheckState.Unchecked, Qt.CheckState.Checked
                    item.setCheckState(states[each.ticked])
        current, count = self.current, sum(each.ticked for each in self.candidates)
        self.remarks.say(current.remarks, "warn" if current.past else "bad")
        by_games = _("Import it by its games, whatever the totals say")
        self.anyway.setText(_("Import it all the same") if current.twin else by_games)
        self.anyway.setVisible(current.doubtful)
        self.anyway.setChecked(current.ticked)
        text = _("Ticked: {count} of {all}").format(count=count, all=len(self.candidates))
        self.count.setText(text)
        self.count.setFixedWidth(self.list.width() + 8)
        self.count.setVisible(len(self.candidates) > 1)
        self.confirm.setEnabled(bool(count) and not self._busy)

    def _show(self) -> None:
        current, past = self.current, self.current.past
        for key, field in self.fields.items():
            field.setText(current.text(key))
            field.setCursorPosition(0)
            field.setEnabled(past is not None)
        kind = _(import_text.KINDS[past.kind]) if past and past.kind else ""
        found = import_text.summary(past) if past else ""
        self.summary.setText(terms.dotted(current.draft.source.name, kind, found))
        shown = self.tabs.currentIndex()
        with QSignalBlocker(self.tabs):
            self.tabs.setTabVisible(_PLAYERS, past is not None)
            self.tabs.setTabVisible(_GAMES, bool(past and any(g.paired for g in past.groups)))
            self.tabs.setTabVisible(_COLUMNS, bool(current.draft.source.tables))
            usual = _PLAYERS if past else _COLUMNS
            self.tabs.setCurrentIndex(shown if self.tabs.isTabVisible(shown) else usual)
        self._show_tab()
        self._show_ticks()

    def _show_tab(self) -> None:
        past, tab = self.current.past, self.tabs.currentWidget()
        self.columns.setVisible(tab is self.columns and bool(self.current.draft.source.tables))
        if tab is self.columns:
            self.columns.show_source(self.current.draft.source)
        elif isinstance(tab, Grid):
            table = preview.NOTHING
            if past and tab is self.games:
                table = preview.games_table(past)
            elif past:
                table = preview.players_table(past, self._known)
            tab.fill(table, range(len(table.rows)))

    def _typed(self, key: str, text: str) -> None:
        self.current.typed[key] = text
        self._changed = True
        self.problem.say("")
        self._find_twins([self.current])
        self._show_ticks()

    def _ticked_in_list(self, item: QListWidgetItem) -> None:
        self._tick(self.candidates[self.list.row(item)], item.checkState() == Qt.CheckState.Checked)

    def _tick(self, candidate: Candidate, on: bool) -> None:
        candidate.ticked = on
        self._show_ticks()

    def _read_again(self, source: Source) -> None:
        done = partial(self._replace, self.current.draft)
        if sum(len(table.rows) for table in source.tables) <= _QUICK_ROWS:
            done(drafts.of_source(source))
        else:
            title = _("Reading the files")
            Background(self, self.context, title, done, drafts.of_source, source).open()

    def _replace(self, old: Draft, new: Draft) -> None:
        places = [index for index, each in enumerate(self.candidates) if each.draft is old]
        found = candidates(new)
        if len(found) == len(places):
            for each, index in zip(found, places, strict=True):
                each.typed = self.candidates[index].typed
        self.candidates[places[0] : places[-1] + 1] = found
        self.problem.say("")
        self._changed = True
        self._find_twins(found)
        self._fill_list(min(self.list.currentRow(), places[0] + len(found) - 1))

    def submit(self) -> None:
        pasts = []
        for index, each in enumerate(self.candidates):
            try:
                pasts += [each.described()] if each.ticked else []
            except Refusal:
                self.list.setCurrentRow(index)
                raise
        self._run(_("Matching the players"), partial(self._ask, pasts), importing.doubts, pasts)

    def _run(
        self, title: str, done: Callable[[Any], object], step: Callable[..., Any], *given: object
    ) -> None:
        job = Background.at_desk(self, self.context, title, done, step, *given).job
        self._set_busy(True)
        job.ended.connect(self._ended)
        self.finished.connect(job.cancel)

    def _set_busy(self, busy: bool) -> None:
        self._busy = busy
        self._show_ticks()

    def _ended(self) -> None:
        """An import that was stopped leaves the tournaments that had come in."""
        self._twins, before = twins.Twins(self.desk), self._twins
        for each in (each for each in self.candidates if each.ticked):
            past = each.described(checked=False)
            if (here := self._twins.of(past)) and here != before.of(past):
                each.stored, each.ticked = True, False
        if count := sum(each.stored for each in self.candidates):
            self.problem.say(_("Tournaments imported: {count}.").format(count=count), "warn")
        self._set_busy(False)

    def reject(self) -> None:
        if not self._changed or self._busy:
            super().reject()
            return
        text, close = (
            _("What you have set here would be lost."),
            (_("Close anyway"), super().reject),
        )
        Question(self, self.context, _("Close without importing?"), text, close).make_cautious()

    def _ask(self, pasts: list[Past], doubts: list[Match]) -> None:
        def store(answers: Answers) -> None:
            written = (importing.written(match.person) for match in doubts)
            given = dict(zip(written, map(importing.answer, answers), strict=True))
            self._run(_("Importing"), self._stored, importing.store, pasts, given)

        if doubts:
            where = defaultdict(list)
            for past in pasts if pasts[1:] else ():
                for entrant in past.groups[0].entrants:
                    where[importing.written(entrant.person)].append(past.groups[0].details.name)
            notes = [", ".join(where[importing.written(match.person)]) for match in doubts]
            (asking := WhoDialog(self, self.context, doubts, store, notes)).seen.clear()
            asking.open()
        else:
            store([])

    def _stored(self, ids: list[int]) -> None:
        self.accept_then(partial(self._then, ids))
