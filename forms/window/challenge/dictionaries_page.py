"""The tournament's control dictionaries, in the order in which they are asked."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QProgressBar

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.files import file_to_open
from forms.window.base.page import Page
from forms.window.challenge.dictionary_dialogs import BookDialog
from forms.window.challenge.list_loader import ListLoader
from forms.window.challenge.word_list_dialog import WordListDialog
from forms.window.widgets import Elided, Label, MenuButton, Notice, button, panel, row
from forms.window.widgets.grid import Grid
from lexicon.control import BUNDLED_LANGUAGES, CAN_BE_COMPLETE, ControlDictionary, Kind
from referee.desk import dictionaries
from referee.exchange.word_list import ENDINGS, WordFile, preview
from reports.content.report import Column, Style, Table, Value
from reports.language import _, moment, word_terms

_MOST_VERSIONS = 6


class DictionariesPage(Page):
    also_shows = ("club_word",)

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Control dictionaries"))
        self.subtitle.setText(
            _("They are asked from the top, and the first that knows a word decides")
        )
        self._controls: list[ControlDictionary] = []
        self.add = button(_("Load a dictionary…"), self._add_list, "primary")
        self.more = MenuButton(_("Add"))
        self.more.add(_("Printed book…"), lambda: BookDialog(self, context).open())
        for kind in (*BUNDLED_LANGUAGES, Kind.CLUB):
            self.more.add(_(word_terms.DICTIONARIES[kind]), partial(self._use, kind))
        self.problem = Notice()
        self.grid: Grid[int] = Grid(_("Control dictionaries"))
        self.grid.picked.connect(self._picked)
        self.up = button(_("Move up"), partial(self._move, -1))
        self.down = button(_("Move down"), partial(self._move, 1))
        self.toggle = button("", self._toggle)
        self.remove = button(_("Remove"), self._remove)
        self.versions = Label(role="small", wrap=True)
        self.loader = ListLoader.of(context)
        self.loading, self.progress = Elided(), QProgressBar(textVisible=False)
        self.stop = button(_("Cancel"), self.loader.cancel)
        self._loading = panel(
            row((self.loading, 1), (self.progress, 1), self.stop, margin=10), "card"
        )
        self.loader.changed.connect(self._show_loading)
        self.loader.said.connect(self.problem.say)
        self.build(
            self.header(self.more, self.add),
            self._loading,
            self.problem,
            (self.grid, 1),
            row(self.up, self.down, self.toggle, self.remove, None),
            self.versions,
        )
        self._show_loading()

    def _show_loading(self) -> None:
        loader = self.loader
        self._loading.setVisible(loader.job is not None)
        self._enable_adding()
        self.loading.setText(
            _("Loading {title}. You can go on working.").format(title=loader.title)
        )
        self.progress.setValue(round(100 * loader.share))

    @property
    def _locked(self) -> bool:
        return bool(self.view.tournament_id) and self.view.tournament.locked

    def _enable_adding(self) -> None:
        self.add.setEnabled(self.loader.job is None and not self._locked)
        self.more.setEnabled(not self._locked)

    def enter(self) -> None:
        self.problem.say("")
        self.grid.setFocus()

    def refresh(self) -> None:
        desk, tournament_id = self.desk, self.view.tournament.id
        self._controls = dictionaries.chosen(desk, tournament_id)
        self._enable_adding()
        columns = [
            Column("#", Style.CENTRED),
            Column(_("Title"), strong=True),
            Column(_("Kind")),
            Column(_("Words"), Style.NUMBER),
            Column(_("A word it lacks")),
        ]
        rows: list[list[Value]] = [
            [
                place,
                word_terms.title_of(control),
                word_terms.kind_of(control),
                dictionaries.size(desk, control),
                word_terms.when_lacking(control),
            ]
            for place, control in enumerate(self._controls, 1)
        ]
        self.grid.fill(Table(columns, rows), range(len(rows)))
        line = _("In force from {time}: {title}")
        self.versions.setText(
            "\n".join(
                line.format(time=moment(since), title=word_terms.title_of(c))
                for c, since in dictionaries.in_force(desk, tournament_id)[-_MOST_VERSIONS:]
            )
        )

    def _picked(self) -> None:
        index = None if self._locked else self.grid.key
        control = None if index is None else self._controls[index]
        self.up.setEnabled(bool(index))
        self.down.setEnabled(index is not None and index < len(self._controls) - 1)
        self.remove.setEnabled(control is not None)
        self.toggle.setEnabled(control is not None and control.kind in CAN_BE_COMPLETE)
        complete = control is not None and control.complete
        self.toggle.setText(_("Mark as supplementary") if complete else _("Mark as complete"))

    def _choose(self, controls: list[ControlDictionary], select: int | None = None) -> None:
        with self.messages.attempt(self.problem.say):
            dictionaries.choose(self.desk, self.view.tournament.id, controls)
            self.grid.select(select)

    def _add_list(self) -> None:
        patterns = " ".join(f"*{ending}" for ending in ENDINGS)
        if path := file_to_open(self, _("Dictionaries and word lists"), patterns):
            self.problem.say("")
            tournament = self.view.tournament
            read = partial(preview, english=tournament.rules.english)
            shown = partial(self._preview, tournament.id, path)
            Background(self, self.context, path.name, shown, read, path)

    def _preview(self, tournament_id: int, path: Path, start: WordFile) -> None:
        load = partial(self.loader.load, tournament_id, path)
        WordListDialog(self, self.context, path.name, start, load).open()

    def _use(self, kind: Kind) -> None:
        """One bundled dictionary at a time: another language takes its place."""
        family = BUNDLED_LANGUAGES if kind in BUNDLED_LANGUAGES else (kind,)
        controls = [replace(c, kind=kind) if c.kind in family else c for c in self._controls]
        if all(control.kind is not kind for control in controls):
            controls.insert(0 if kind is Kind.CLUB else len(controls), ControlDictionary(kind))
        self._choose(controls)

    def _move(self, by: int) -> None:
        if (index := self.grid.key) is not None:
            controls = list(self._controls)
            controls.insert(index + by, controls.pop(index))
            self._choose(controls, index + by)

    def _toggle(self) -> None:
        if (index := self.grid.key) is not None:
            controls = list(self._controls)
            controls[index] = replace(controls[index], complete=not controls[index].complete)
            self.problem.say("")
            self._choose(controls)
            now = dictionaries.chosen(self.desk, self.view.tournament.id)[index]
            # If the change was refused, the refusal must stay in view.
            if now.complete and controls[index].complete:
                text = _(
                    "A word that it lacks is now not good, whatever those below it say. "
                    "Words in it: {count}."
                )
                self.problem.say(text.format(count=dictionaries.size(self.desk, now)), "warn")

    def _remove(self) -> None:
        self._choose([each for i, each in enumerate(self._controls) if i != self.grid.key])
