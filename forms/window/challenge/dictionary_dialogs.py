"""Adding a book, and merging another club's rulings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Input, Label, TickList, form
from forms.window.widgets.room import open_at
from lexicon.alphabet import spell
from referee.desk import dictionaries, precedents
from referee.game.notation import read_letters
from reports.language import _, terms, word_terms
from reports.language.advice_text import precedent_text


class BookDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Printed book"), 560)
        self.title = Input()
        hint = Label(_("A ruling can then cite it, with a page."), "muted")
        self.build(hint, form((_("Title"), self.title)), confirm=_("Add"))

    def submit(self) -> None:
        dictionaries.add_book(self.desk, self.view.tournament.id, self.title.text())


class MergeDialog(Dialog):
    """`merge` gets the words that are ticked."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        plan: precedents.Preview,
        merge: Callable[[list[str]], None],
    ) -> None:
        super().__init__(parent, context, _("Merge another club's rulings"), 720)
        self._merge = merge
        text = _("New rulings: {new}. Already here: {known}. In conflict with ours: {conflicts}.")
        lines = [text.format(new=plan.new, known=plan.known, conflicts=plan.in_conflict)]
        lines.append(_("They will be shown whenever their words come up."))
        if plan.conflicts:
            lines.append(_("Tick a word to put it on the club's list their way."))
        if plan.in_conflict > len(plan.conflicts):
            text = _("Only the first {count} are listed. For the others, our rulings stand.")
            lines.append(text.format(count=len(plan.conflicts)))
        entries = {}
        for conflict in plan.conflicts:
            theirs = conflict.theirs
            listed = terms.dotted(word_terms.good_or_not(not theirs.good), _("The club's list"))
            entries[theirs.word] = _("{word}\nOurs: {ours}\nTheirs: {theirs}").format(
                word=spell(read_letters(theirs.word), self.view.script),
                ours=precedent_text(conflict.ours) if conflict.ours else listed,
                theirs=precedent_text(theirs),
            )
        self.conflicts = TickList(entries)
        self.conflicts.setMinimumHeight(120)
        self.build(Label("\n".join(lines), wrap=True), self.conflicts, confirm=_("Merge"))
        self.conflicts.setVisible(bool(plan.conflicts))
        if plan.conflicts:
            open_at(self, 760, 560)

    def submit(self) -> None:
        self.accepted.connect(partial(self._merge, self.conflicts.ticked))
