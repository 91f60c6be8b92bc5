"""Editing a player, granting byes, and picking players from the club's register."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from forms.registering import registered_text
from forms.window.context import Context
from forms.window.dialogs.dialog import Dialog
from forms.window.widgets import Choice, Input, Label, TickList, button, form, translated
from referee.desk import registration, rounds
from referee.fields import Field, whole_number
from referee.tournament.tournament import HIGHEST_RATING, ByeKind
from reports import terms
from reports.language import _


def read_rating(field: Input) -> int | None:
    text = field.text().strip()
    return whole_number(text, Field.RATING, 0, HIGHEST_RATING) if text else None


class PlayerDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, number: int) -> None:
        super().__init__(parent, context, _("Player {number}").format(number=number))
        self._entrant = context.tournament.entrant(number)
        person = self._entrant.person
        self.given, self.surname, self.club, self.rating = Input(), Input(), Input(), Input()
        self.given.setText(person.given)
        self.surname.setText(person.surname)
        self.club.setText(person.club)
        self.rating.setText(str(person.rating or ""))
        fields = form(
            (_("Given name"), self.given),
            (_("Surname"), self.surname),
            (_("Club"), self.club),
            (_("Rating"), self.rating),
        )
        self.build(fields, confirm=_("Apply"))

    def submit(self) -> None:
        person = replace(
            self._entrant.person,
            given=self.given.text(),
            surname=self.surname.text(),
            club=self.club.text(),
            rating=read_rating(self.rating),
        )
        context = self.context
        registration.edit(context.desk, context.tournament.id, self._entrant.number, person)


class ByeDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, number: int) -> None:
        tournament = context.tournament
        super().__init__(parent, context, tournament.names[number])
        self._number = number
        played = {pairing.round for pairing in tournament.pairings if number in pairing.players}
        free = [r for r in range(1, tournament.rounds + 1) if r not in played]
        self.round = Choice({r: _("Round {round}").format(round=r) for r in free})
        self.round.choose(tournament.paired + 1)
        kinds: dict[ByeKind | None, str] = {
            kind: text
            for kind, text in translated(terms.BYES).items()
            if kind in (ByeKind.REQUESTED, ByeKind.ABSENCE)
        }
        self.kind = Choice({**kinds, None: _("No bye")})
        self.build(form((_("Round"), self.round), (_("Counts as"), self.kind)), confirm=_("Apply"))
        if not free:
            self.problem.say(_("This player has a game in every round."), "warn")
            self.confirm.setEnabled(False)

    def submit(self) -> None:
        context = self.context
        rounds.grant_bye(
            context.desk, context.tournament.id, self._number, self.round.value, self.kind.value
        )


class RegisterDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("The club's register"), 520)
        playing = {entrant.person.id for entrant in context.tournament.entrants}
        self._people = [p for p in registration.club_register(context.desk) if p.id not in playing]
        self.search = Input(_("Search"))
        self.list = TickList(
            {p: terms.dotted(p.name, p.club, str(p.rating or "")) for p in self._people}
        )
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
        done = registration.register(
            self.context.desk, self.context.tournament.id, self.list.ticked
        )
        self.context.told.emit(registered_text(done))
