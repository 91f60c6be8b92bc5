"""Adding a word list or a book, and merging another club's rulings."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Choice, Input, Label, Notice, TickList, form
from lexicon.alphabet import spell
from lexicon.control import ControlDictionary, Kind
from referee.desk import dictionaries, precedents
from referee.exchange.word_list import WordFile
from referee.fields import tidy
from referee.game.notation import read_letters
from referee.refusal import Code, Refusal
from reports.language import _, terms, word_terms
from reports.language.advice_text import precedent_text


class WordListDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, path: Path, outcome: Notice) -> None:
        super().__init__(parent, context, path.name, 560)
        self._path, self._outcome = path, outcome
        self.kind = Choice(
            {
                (Kind.GOOD, False): _("Good words, supplementary: it adds to the others"),
                (Kind.GOOD, True): _("Good words, complete: any other word is not good"),
                (Kind.BANNED, False): _("Banned words"),
            }
        )
        self.build(form((_("It holds"), self.kind)), confirm=_("Load"))

    def submit(self) -> None:
        kind, complete = self.kind.value
        add = partial(dictionaries.add_list, complete=complete)
        done = partial(self._loaded, self._outcome)
        arguments = self.view.tournament.id, self._path, kind
        Background.at_desk(self._outcome, self.context, self._path.name, done, add, *arguments)

    @staticmethod
    def _loaded(outcome: Notice, found: WordFile) -> None:
        lines = [_("Words loaded: {count}.").format(count=len(found.words))]
        if found.skipped:
            lines.append(_("Skipped as not words: {count}.").format(count=len(found.skipped)))
            place = _("line {line}")
            lines += [f"{place.format(line=n)}: {text[:60]}" for n, text in found.skipped[:4]]
        outcome.say("\n".join(lines), "warn" if found.skipped else "good")


class BookDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Printed book"), 560)
        self.title = Input()
        hint = Label(_("A ruling can then cite it, with a page."), "muted")
        self.build(hint, form((_("Title"), self.title)), confirm=_("Add"))

    def submit(self) -> None:
        desk, tournament_id = self.desk, self.view.tournament.id
        book = ControlDictionary(Kind.BOOK, tidy(self.title.text()))
        if not book.title:
            raise Refusal(Code.NAME_NEEDED)
        controls = dictionaries.chosen(desk, tournament_id)
        dictionaries.choose(desk, tournament_id, list(dict.fromkeys([*controls, book])))


class MergeDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, plan: precedents.Merge) -> None:
        super().__init__(parent, context, _("Merge another club's rulings"), 720)
        self._plan = plan
        text = _("New rulings: {new}. Already here: {known}. In conflict with ours: {conflicts}.")
        lines = [text.format(new=len(plan.new), known=plan.known, conflicts=len(plan.conflicts))]
        lines.append(_("They will be shown whenever their words come up."))
        if plan.conflicts:
            lines.append(_("Tick a word to put it on the club's list their way."))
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
        self.build(Label("\n".join(lines), wrap=True), self.conflicts, confirm=_("Merge"))
        self.conflicts.setVisible(bool(plan.conflicts))

    def submit(self) -> None:
        follow = self.conflicts.ticked
        precedents.merge(self.desk, self.view.tournament.id, self._plan, follow)
