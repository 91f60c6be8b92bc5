"""Dialogs on players: their details, their byes, and the club's register."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Choice, Input, Label, TickList, button, column, form, row, spin
from referee.desk import registration, rounds
from referee.desk.registration import Registered
from referee.fields import Field, whole_number
from referee.tournament.tournament import HIGHEST_RATING, ByeKind
from reports.content.surnames import listed
from reports.language import _, terms
from reports.language.registering import person_text

_GRANTED = (ByeKind.REQUESTED, ByeKind.ABSENCE, ByeKind.FULL_POINT)


def read_rating(field: Input) -> int | None:
    text = field.text().strip()
    return whole_number(text, Field.RATING, 0, HIGHEST_RATING) if text else None


class PlayerDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, number: int) -> None:
        super().__init__(parent, context, _("Player {number}").format(number=number), 780)
        self._entrant = self.view.tournament.entrant(number)
        person = self._entrant.person
        self.given, self.surname, self.club, self.rating = Input(), Input(), Input(), Input()
        self.given.setText(person.given)
        self.surname.setText(person.surname)
        self.club.setText(person.club)
        self.rating.setText(str(person.rating or ""))
        self.team = Input(_("The club, unless named here"))
        self.team.setText(person.team)
        self.categories = Input(_("Several are parted by commas"))
        self.categories.setText(", ".join(person.categories))
        usual = (_("Juniors"), _("Veterans"), _("Women"), *self.view.tournament.categories)
        adders = [
            button(each, partial(self._add_category, each), "key")
            for each in list(dict.fromkeys(usual))[:5]
        ]
        self.fixed_table = spin(0, 999, self._entrant.fixed_table or 0, _("Any"))
        others = {n: name for n, name in self.view.tournament.names.items() if n != number}
        self.apart = TickList(others, ticked=self._entrant.apart_from)
        fields = form(
            (_("Given name"), self.given),
            (_("Surname"), self.surname),
            (_("Club"), self.club),
            (_("Rating"), self.rating),
            (_("Categories"), self.categories),
            ("", row(*adders, None, spacing=4)),
            (_("Team"), self.team),
            (_("Always at table"), self.fixed_table),
        )
        self.apart.setAccessibleName(_("Must never meet"))
        apart = column(Label(_("Must never meet"), "muted"), (self.apart, 1), spacing=4)
        self.build(row((fields, 2), (apart, 1), spacing=18), confirm=_("Apply"))

    def _add_category(self, category: str) -> None:
        self.categories.setText(", ".join(filter(None, (self.categories.text().strip(), category))))

    def submit(self) -> None:
        person = replace(
            self._entrant.person,
            given=self.given.text(),
            surname=self.surname.text(),
            club=self.club.text(),
            rating=read_rating(self.rating),
            categories=tuple(self.categories.text().split(",")),
            team=self.team.text(),
        )
        entrant = replace(
            self._entrant,
            person=person,
            fixed_table=self.fixed_table.value() or None,
            apart_from=tuple(self.apart.ticked),
        )
        registration.edit(self.desk, self.view.tournament.id, entrant)


class ByeDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, number: int) -> None:
        tournament = context.view.tournament
        super().__init__(parent, context, tournament.names[number])
        self._number = number
        played = {pairing.round for pairing in tournament.pairings if number in pairing.players}
        free = [r for r in range(1, tournament.rounds + 1) if r not in played]
        self.round = Choice({r: _("Round {round}").format(round=r) for r in free})
        self.round.choose(tournament.paired + 1)
        kinds: dict[ByeKind | None, str] = {kind: _(terms.BYES[kind]) for kind in _GRANTED}
        self.kind = Choice({**kinds, None: _("No bye")})
        self.build(form((_("Round"), self.round), (_("Counts as"), self.kind)), confirm=_("Apply"))
        if not free:
            self.problem.say(_("This player has a game in every round."), "warn")
            self.confirm.setEnabled(False)

    def submit(self) -> None:
        rounds.grant_bye(
            self.desk, self.view.tournament.id, self._number, self.round.value, self.kind.value
        )


class RegisterDialog(Dialog):
    def __init__(
        self, parent: QWidget, context: Context, then: Callable[[Registered], None]
    ) -> None:
        super().__init__(parent, context, _("The club's register"), 520)
        self._then = then
        playing = self.view.whole_event.playing_with(self.view.tournament)
        self._people = [p for p in registration.club_register(self.desk) if p.id not in playing]
        self.search = Input(_("Search"))
        self.list = TickList({p: listed(person_text(p), p) for p in self._people})
        self.search.textChanged.connect(self.list.narrow)
        hint = _("Tick those who play, with the mouse or the space bar.")
        if not self._people:
            hint = _("The register has nobody else. Each player you add goes into it.")
        self.tick_all = button(_("Tick all shown"), self.list.tick_shown, "quiet")
        self.build(
            Label(hint, "muted", wrap=True),
            self.search,
            self.list,
            confirm=_("Register"),
            extra=[self.tick_all],
        )

    def submit(self) -> None:
        done = registration.register(self.desk, self.view.tournament.id, self.list.ticked)
        self.accepted.connect(partial(self._then, done))


class MissedRoundsDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, numbers: list[int]) -> None:
        super().__init__(parent, context, _("A late entry"))
        self._numbers = numbers
        self.kind = Choice({kind: _(terms.BYES[kind]) for kind in _GRANTED})
        self.kind.choose(ByeKind.ABSENCE)
        names = Label(
            ", ".join(self.view.tournament.names[number] for number in numbers[:8]), wrap=True
        )
        self.build(names, form((_("Each missed round counts as"), self.kind)), confirm=_("Apply"))

    def submit(self) -> None:
        rounds.score_missed(self.desk, self.view.tournament.id, self._numbers, self.kind.value)
