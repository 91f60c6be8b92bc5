"""How many prizes there are, what they are called, and the referee's special ones."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QTabWidget,
    QWidget,
)

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import (
    Choice,
    Input,
    Label,
    add_fields,
    button,
    column,
    form,
    panel,
    row,
    scrolled,
    shortened,
    spin,
)
from referee.desk import registration, tournaments
from referee.fields import LONGEST_NAME, tidy
from referee.tournament.categories import category_key
from referee.tournament.placings import competitions
from referee.tournament.prizes import categories_of, prize_name
from referee.tournament.settings import Award, PrizeName, Prizes, SpecialPrize
from referee.tournament.tournament import Tournament
from reports.content.event_reports import competition_name
from reports.content.paper_reports import AWARDS
from reports.content.surnames import listed
from reports.language import _, terms

# A player, by their group's id and their number in it.
Entry = tuple[int, int]


class _Prize(NamedTuple):
    """`contest` is the index of its competition in the event."""

    contest: int
    won_for: int | Award
    category: str = ""


def _name_field(name: str, hint: str = "") -> Input:
    field = Input(hint)
    field.setMaxLength(LONGEST_NAME)
    field.setText(name)
    field.setCursorPosition(0)
    return field


def _list_area(rows: QLayout) -> QScrollArea:
    """Beside wrapped text, a long list would otherwise stretch the dialog beyond a low screen."""
    area = scrolled(rows)
    area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    return area


def _tick(text: str, *, ticked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(ticked)
    return box


class SpecialRow(QFrame):
    def __init__(self, players: dict[Entry | None, str], name: str, winner: Entry | None) -> None:
        super().__init__()
        self.name = _name_field(name, _("Name of the prize"))
        self.winner = Choice(players, _("Player"))
        self.winner.setFixedWidth(260)
        self.winner.choose(winner)
        self.remove = button(_("Remove"), role="quiet")
        self.setLayout(row((self.name, 1), self.winner, self.remove))


class PrizesDialog(Dialog):
    closes_itself = True

    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Prizes"), 860)
        self._event, prizes = self.view.whole_event, self.view.tournament.settings.prizes
        self._contests = competitions(self._event)
        self.overall, self.in_category = (
            spin(0, 99, prizes.overall),
            spin(0, 99, prizes.in_a_category),
        )
        self.one_each = _tick(_("One prize each"), ticked=prizes.one_each)
        self.best_game = _tick(_(AWARDS[Award.BEST_GAME]), ticked=prizes.best_game)
        self.best_word = _tick(_(AWARDS[Award.BEST_WORD]), ticked=prizes.best_word)
        # A name outlives a slip of the count: its field is only hidden.
        self.names: dict[_Prize, Input] = {}
        self._names = form()
        self.special: list[SpecialRow] = []
        self._special = column(spacing=8)
        self._players = self._who_has_played()
        self.add = button(_("Add a special prize"), self._add_by_hand)
        self.add.setEnabled(len(self._players) > 1)
        self.tabs = QTabWidget()
        self.tabs.addTab(self._places_tab(), _("Places and awards"))
        self.tabs.addTab(self._special_tab(), _("Special prizes"))
        self.build((self.tabs, 1), confirm=_("Apply"))
        self.resize(860, 500)
        for group in self._event.groups:
            for prize in group.settings.special_prizes:
                self._add(prize.name, self._entry_of(group, prize.number))
        self._show_names()
        for count in (self.overall, self.in_category):
            count.setKeyboardTracking(False)
            count.valueChanged.connect(self._show_names)
        for award in (self.best_game, self.best_word):
            award.toggled.connect(self._show_names)
        self.overall.setFocus()
        self.guard_enter(self.overall)

    def _places_tab(self) -> QFrame:
        counts = form((_("Places"), self.overall), (_("In each category"), self.in_category))
        counts.setRowVisible(self.in_category, any(map(categories_of, self._contests)))
        text = _(
            "The best game is the highest score. The best word is the highest-scoring move in the "
            "games whose moves were recorded. Players who tie share a prize."
        )
        ticks = column(self.one_each, self.best_game, self.best_word, spacing=2)
        left = panel(column(counts, ticks, Label(text, "small", wrap=True), None))
        left.setFixedWidth(250)
        hint = Label(_("A prize's own name goes on the list and the diploma."), "small", wrap=True)
        names = _list_area(column(hint, self._names, None, spacing=8, margin=2))
        return panel(row(left, (names, 1), spacing=20, margin=12))

    def _special_tab(self) -> QFrame:
        text = _(
            "For the youngest player or for fair play, say. It goes to someone who has played."
        )
        self._special_area = _list_area(column(self._special, None, margin=2))
        top = row((Label(text, "small", wrap=True), 1), self.add)
        return panel(column(top, (self._special_area, 1), margin=12))

    def _who_has_played(self) -> dict[Entry | None, str]:
        """Each is listed once, under their first group, where their number no longer changes."""
        first = {
            group.identity(number): (group, group.by_number[number])
            for group in reversed(self._event.groups)
            for number in registration.with_games(group)
        }
        found = sorted(first.values(), key=lambda each: each[1].person.order)
        players: dict[Entry | None, str] = {None: _("Choose a player")}
        players.update(
            ((group.id, e.number), listed(group.names[e.number], e.person)) for group, e in found
        )
        return players

    def _entry_of(self, group: Tournament, number: int) -> Entry | None:
        """A winner who has several entries is listed under one of them."""
        if number not in group.by_number:
            return None
        entries = self._event.entries_of(group.by_number[number].person.id)
        return next((key for g, e in entries if (key := (g.id, e.number)) in self._players), None)

    def _offered(self) -> Iterator[tuple[_Prize, str]]:
        awards = {Award.BEST_GAME: self.best_game, Award.BEST_WORD: self.best_word}
        for index, groups in enumerate(self._contests):
            contest = shortened(competition_name(self._event, groups), 16)
            for category in ("", *categories_of(groups)):
                for place in range(1, (self.in_category if category else self.overall).value() + 1):
                    text = _("Place {place}").format(place=place)
                    yield (
                        _Prize(index, place, category),
                        terms.dotted(contest, shortened(category, 16), text),
                    )
            for award, given in awards.items():
                if given.isChecked():
                    yield _Prize(index, award), terms.dotted(contest, given.text())

    def _show_names(self) -> None:
        while self._names.rowCount():
            taken = self._names.takeRow(0)
            if label := taken.labelItem.widget():
                label.hide()
                label.deleteLater()
        for field in self.names.values():
            field.hide()
        before: QWidget = self.best_word
        for prize, text in self._offered():
            if prize not in self.names:
                name = prize_name(self._contests[prize.contest], prize.won_for, prize.category)
                self.names[prize] = _name_field(name)
            add_fields(self._names, (text, field := self.names[prize]))
            field.show()
            self.setTabOrder(before, field)
            before = field

    def _add(self, name: str, winner: Entry | None) -> SpecialRow:
        added = SpecialRow(self._players, name, winner)
        added.remove.clicked.connect(partial(self._remove, added))
        before: QWidget = self.special[-1].remove if self.special else self.add
        self.special.append(added)
        self._special.addWidget(added)
        for field in (added.name, added.winner, added.remove):
            self.setTabOrder(before, field)
            before = field
        return added

    def _add_by_hand(self) -> None:
        added = self._add("", None)
        added.show()
        added.name.setFocus()
        bar = self._special_area.verticalScrollBar()
        bar.setMaximum(bar.maximum() + added.sizeHint().height() + self._special.spacing())
        bar.setValue(bar.maximum())

    def _remove(self, gone: SpecialRow) -> None:
        self.special.remove(gone)
        self.add.setFocus()
        gone.hide()
        gone.deleteLater()

    def _names_in(self, contest: int, groups: Sequence[Tournament]) -> list[PrizeName]:
        """A name whose prize is not on offer at present is kept."""
        kept = [each for group in groups for each in group.settings.prize_names]
        typed = [
            PrizeName(tidy(field.text()), prize.won_for, prize.category)
            for prize, field in self.names.items()
            if prize.contest == contest
        ]
        latest = {(each.won_for, category_key(each.category)): each for each in (*kept, *typed)}
        return [each for each in latest.values() if each.name]

    def _lacks(self, field: QWidget, text: str) -> None:
        self.tabs.setCurrentIndex(1)
        self.problem.say(text)
        field.setFocus()

    def submit(self) -> None:
        special: dict[int, list[SpecialPrize]] = {group.id: [] for group in self._event.groups}
        for each in self.special:
            name, winner = tidy(each.name.text()), each.winner.value
            if name and winner:
                special[winner[0]].append(SpecialPrize(name, winner[1]))
            elif name:
                return self._lacks(each.winner, _("Choose who gets “{name}”.").format(name=name))
            elif winner:
                return self._lacks(each.name, _("The special prize needs a name."))
        names = {
            group.id: self._names_in(index, groups)
            for index, groups in enumerate(self._contests)
            for group in groups
        }
        for count in (self.overall, self.in_category):
            count.interpretText()
        ticks = (tick.isChecked() for tick in (self.one_each, self.best_game, self.best_word))
        prizes = Prizes(self.overall.value(), self.in_category.value(), *ticks)
        tournaments.set_prizes(self.desk, self.view.tournament.id, prizes, names, special)
        return self.accept()
