"""The preview of a dictionary's file, and the choice of what kind it is."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtWidgets import QCheckBox, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Choice, Input, Label, column, form, shortened
from forms.window.widgets.enter_guard import EnterGuard
from forms.window.widgets.grid import Grid
from forms.window.widgets.room import open_at
from lexicon.alphabet import spell
from lexicon.control import CAN_BE_COMPLETE, LOADED, Kind
from referee.exchange.word_list import WordFile
from referee.fields import LONGEST_NAME, tidy
from referee.game.notation import read_letters
from referee.refusal import Code, Refusal
from reports.content.report import Column, Table
from reports.language import _, word_terms
from reports.language.answer_text import read_as
from reports.language.loading_text import KINDS_EXPLAINED, skipped_lines

_MOST_SHOWN = 200
# It is given the kind, whether the list is complete, and the title.
Load = Callable[[Kind, bool, str], object]


class WordListDialog(Dialog):
    def __init__(
        self, parent: QWidget, context: Context, name: str, start: WordFile, load: Load
    ) -> None:
        super().__init__(parent, context, shortened(name, 70), 780)
        # Results that come in while the preview is open are no reason to refuse it.
        self.seen.clear()
        self._load, self._proposed = load, start.proposed
        self.kind = Choice({kind: _(word_terms.DICTIONARIES[kind]) for kind in LOADED})
        self.kind.choose(start.proposed)
        self.explained = Label(role="muted", wrap=True)
        self.complete = QCheckBox(_("Complete: any word that it lacks is not good"))
        self.title = Input()
        self.title.setMaxLength(LONGEST_NAME)
        self.title.setText(tidy(start.title))
        self.grid: Grid[int] = Grid(_("The start of the file"), row_height=28)
        self.grid.setMinimumHeight(90)
        self._fill(start)
        skipped = Label(
            " · ".join(skipped_lines(start.skipped, start.examples)), "small", wrap=True
        )
        fields = form((_("Title"), self.title), (_("Kind"), self.kind))
        caption = Label(_("The start of the file"), "muted")
        kind = column(self.explained, self.complete, spacing=6)
        self.build(fields, kind, caption, (self.grid, 1), skipped, confirm=_("Load"))
        skipped.setVisible(bool(start.skipped))
        self.kind.currentIndexChanged.connect(self._explain)
        self._explain()
        open_at(self, 860, 600)
        self.title.setFocus()
        self.title.selectAll()
        # The Enter that chose the file may come twice.
        guard = EnterGuard(self, self.desk.time.ticks)
        guard.watch(self.title, self.kind)
        guard.arm()

    def _fill(self, start: WordFile) -> None:
        script = self.view.script
        rows = [
            (spell(read_letters(e.word), script), read_as(e), e.printed, shortened(e.meaning, 200))
            for e in islice(start.entries, _MOST_SHOWN)
        ]
        headings = [_("Word"), _("Read as"), _("Entry"), _("Meaning")]
        filled = [index for index in range(len(headings)) if any(row[index] for row in rows)]
        columns = [Column(headings[index], strong=not index) for index in filled]
        self.grid.fill(Table(columns, [[row[i] for i in filled] for row in rows]), range(len(rows)))

    def _explain(self) -> None:
        kind = self.kind.value
        looks = _("The file looks like this kind.") if kind is self._proposed else ""
        self.explained.setText(f"{_(KINDS_EXPLAINED[kind])} {looks}".strip())
        self.complete.setEnabled(kind in CAN_BE_COMPLETE)

    def submit(self) -> None:
        if not (title := tidy(self.title.text())):
            raise Refusal(Code.NAME_NEEDED)
        self._load(self.kind.value, self.complete.isChecked(), title)
