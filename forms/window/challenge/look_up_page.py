"""Looking words up between rounds."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Self

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QListView, QListWidget, QStackedWidget

from forms.window.base.context import Context
from forms.window.base.page import Page
from forms.window.challenge.advice_view import AdviceView
from forms.window.widgets import (
    EmptyState,
    Input,
    Label,
    Notice,
    button,
    column,
    panel,
    row,
    scrolled,
)
from forms.window.widgets.shield import shielded
from forms.window.widgets.word_input import WordInput
from lexicon import alphabet
from lexicon.alphabet import Word, sort_key
from lexicon.control import ANY, MOST_FOUND, DictionaryStack
from lexicon.entries import Trait
from referee.desk import dictionaries
from referee.fields import LONGEST_NOTE, Field
from referee.game.notation import read_letters, read_rack
from referee.refusal import Code, Refusal
from reports.language import _

_LONGEST = 17


class LookUpPage(Page):
    also_shows = ("club_word", "ruling", "outside_ruling")

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Look up"))
        self.subtitle.setText(_("A word, a pattern such as TRA?A, or the anagrams of a rack"))
        self._uncovered = False
        self.word = WordInput(_("A word, a pattern or a rack"))
        self.word.returnPressed.connect(self._look_up)
        self.look_up = button(_("Check"), self._look_up, "primary")
        self.anagrams = button(_("Anagrams"), self._anagrams)
        self.club = button(_("The club's list"), self._club_list)
        self.problem = Notice()
        self.advice = AdviceView(context, for_a_ruling=False)
        self.count = Label(role="muted")
        self.found = QListWidget()
        self.found.setFlow(QListView.Flow.LeftToRight)
        self.found.setWrapping(True)
        self.found.setResizeMode(QListView.ResizeMode.Adjust)
        self.found.setSpacing(2)
        self.found.currentTextChanged.connect(self._show_found)
        self._word: Word = ()
        self.marks = [
            button(text, partial(self._mark, good))
            for text, good in (
                (_("List it as good"), True),
                (_("List it as banned"), False),
                (_("Take it off the club's list"), None),
            )
        ]
        self.note = Input(_("A meaning or a note, for the club's list"))
        self.note.setMaxLength(LONGEST_NOTE)
        self.note.editingFinished.connect(self._keep_note)
        self.note.returnPressed.connect(self._note_entered)
        self.uncover = button(_("Open it anyway"), self._uncover)
        cover = EmptyState(
            _("Covered while a round is in play"),
            _("Players can see this screen. For a challenge, press F2."),
            self.uncover,
        )
        self.stack = QStackedWidget()
        self.stack.addWidget(cover)
        layout = column(
            row((self.word, 1), self.look_up, self.anagrams, self.club),
            self.problem,
            (scrolled(column(self.advice, row((self.note, 1), *self.marks), None)), 1),
            self.count,
            (self.found, 1),
        )
        self.stack.addWidget(panel(layout))
        self.build(self.header(), (self.stack, 1))
        self._clear()

    def refresh(self) -> None:
        self.word.english = self.view.tournament.rules.english
        seated = self.desk.hall(self.view.event_id).values()
        in_play = not all(p.result or self.desk.table(p.game_id).settled for _group, p in seated)
        self.stack.setCurrentIndex(self._uncovered or not in_play)

    def take_over(self, old: Self) -> None:
        self._uncovered = old._uncovered
        self.refresh()
        found = (old.found.item(at).text() for at in range(old.found.count()))
        self._list(map(read_letters, found))
        self._show_word(old._word)
        super().take_over(old)
        self.enter()

    def enter(self) -> None:
        (self.word if self.stack.currentIndex() else self).setFocus()

    @shielded
    def hideEvent(self, event: QHideEvent) -> None:
        self._keep_note()
        self._uncovered = False
        self.word.clear()
        self._clear()
        if event.spontaneous():
            self.refresh()

    def _uncover(self) -> None:
        self._uncovered = True
        self.refresh()
        self.enter()

    def _clear(self) -> None:
        self._list(())
        self.count.setText("")
        self._show_word(())

    def _dictionaries(self) -> DictionaryStack:
        return dictionaries.stack(self.desk, self.view.tournament.id)

    def _typed(self) -> Word:
        self.problem.say("")
        # A verb that is typed with its se is asked about without it, as it would be played.
        tiles = read_rack(re.sub(r"(?<=[IИ])\s+(?:SE|СЕ)\s*$", "", self.word.text()))
        if len(tiles) > _LONGEST:
            raise Refusal(Code.TEXT_TOO_LONG, field=Field.TILES, longest=_LONGEST)
        return tiles

    def _show_word(self, word: Word) -> None:
        self._word = word
        for part in (self.note, *self.marks):
            part.setVisible(bool(word))
        if word:
            self.advice.show_advice(self._dictionaries().advise(word))
            entry = dictionaries.club_entry(self.desk, word)
            self.note.setText(entry.meaning if entry else "")
            listed = self._listed()
            for mark, good in zip(self.marks, (True, False, None), strict=True):
                mark.setVisible(good is not listed)
        else:
            self.advice.show_nothing(
                _("? stands for any one tile. Choose a word that is found to see why it is good.")
            )

    def _list(self, words: Iterable[Word]) -> None:
        self.found.clear()
        self.found.addItems([alphabet.write(word, self.view.script) for word in words])
        count = self.found.count()
        self.found.setVisible(bool(count))
        text = _("The first {count} words") if count == MOST_FOUND else _("Words found: {count}")
        self.count.setText(text.format(count=count))

    def _show_found(self, text: str) -> None:
        if text:
            self._show_word(read_letters(text))

    def _look_up(self) -> None:
        with self.messages.attempt(self.problem.say):
            tiles = self._typed()
            self._clear()
            if ANY not in tiles:
                self._show_word(tiles)
                return
            words = self._dictionaries().matches(tiles)
            self._list(words)
            if tiles.count(ANY) == 1:
                self.advice.show_joker(tiles, words)

    def _anagrams(self) -> None:
        with self.messages.attempt(self.problem.say):
            rack = self._typed()
            self._clear()
            self._list(self._dictionaries().anagrams(rack))

    def _club_list(self) -> None:
        self._clear()
        self._list(map(read_letters, sorted(dictionaries.club_words(self.desk), key=sort_key)))

    def _listed(self) -> bool | None:
        entry = dictionaries.club_entry(self.desk, self._word)
        return Trait.BANNED not in entry.traits if entry else None

    def _mark(self, good: bool | None) -> None:
        with self.messages.attempt(self.problem.say):
            self.problem.say("")
            word, note = self._word, self.note.text()
            dictionaries.set_club_word(self.desk, self.view.tournament.id, word, good, note)
            self._show_word(word)

    def _keep_note(self) -> None:
        """A listed word's note is kept as soon as the cursor leaves it."""
        with self.messages.attempt(self.problem.say):
            if self._word and self.note.isModified() and (good := self._listed()) is not None:
                self._mark(good)

    def _note_entered(self) -> None:
        with self.messages.attempt(self.problem.say):
            if self.note.isModified() and self._listed() is None:
                self.problem.say(_("To keep the note, list the word as good or banned."), "warn")
