"""Dialogs of the club's register."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.players.dialogs import read_rating
from forms.window.players.roster import SEXES, ListDialog, Listed
from forms.window.players.who_is_who import settle_doubts
from forms.window.widgets import Choice, Input, Label, form, row, spin
from referee.desk import members, people
from referee.fields import Field, whole_number
from referee.refusal import Code, Refusal
from referee.tournament.members import OLDEST, AgeGroups, Member
from referee.tournament.ratings import START
from referee.tournament.tournament import FIRST_YEAR, Person, Private, Sex
from reports.language import _, terms
from reports.language.registering import match_text


def _filled(text: object, hint: str = "") -> Input:
    field = Input(hint)
    field.setText(str(text or ""))
    return field


class MemberDialog(Dialog):
    """`then` gets the person's id."""

    def __init__(
        self, parent: QWidget, context: Context, member: Member, then: Callable[[int], object]
    ) -> None:
        super().__init__(parent, context, member.person.name or _("Someone new"), 860)
        self._member, self._then = member, then
        person, private, commas = (
            member.person,
            member.person.private,
            _("Several are parted by commas"),
        )
        self.given, self.surname = _filled(person.given), _filled(person.surname)
        self.club = _filled(person.club)
        self.categories = _filled(", ".join(person.categories), commas)
        self.aliases = _filled(", ".join(member.aliases), commas)
        self.born, self.licence = _filled(private.born), _filled(private.licence)
        self.sex = Choice[Sex | None]({None: "–", **{sex: _(SEXES[sex]) for sex in SEXES}})
        self.sex.choose(private.sex)
        self.start = _filled(member.start_rating, str(START))
        public = form(
            (_("Given name"), self.given),
            (_("Surname"), self.surname),
            (_("Club"), self.club),
            (_("Categories"), self.categories),
            (_("Other spellings"), self.aliases),
        )
        others = form(
            (_("Year of birth"), self.born),
            (_("Sex"), self.sex),
            (_("Licence number"), self.licence),
            (_("Starting rating"), self.start),
        )
        text = _(
            "The year of birth, the sex and the licence number are optional, and never leave "
            "this archive. Juniors, veterans and women follow from them."
        )
        fields = row((public, 3), (others, 2), spacing=24)
        self.build(fields, Label(text, "small", wrap=True), confirm=_("Apply"))
        self.given.setFocus()
        self.guard_enter(self.given)

    def submit(self) -> None:
        year, typed = self.desk.time.today().year, self.born.text().strip(" .")
        born = whole_number(typed, Field.BORN, FIRST_YEAR, year) if typed else None
        person = replace(
            self._member.person,
            given=self.given.text(),
            surname=self.surname.text(),
            club=self.club.text(),
            categories=tuple(self.categories.text().split(",")),
            private=Private(born, self.sex.value, self.licence.text()),
        )
        changed = Member(person, read_rating(self.start), tuple(self.aliases.text().split(",")))
        self._then(members.save(self.desk, self.view.tournament_id, changed))


class AgeGroupsDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Categories by age and sex"), 560)
        old = people.age_groups(self.desk)
        self.juniors, self.veterans = _filled(old.juniors), _filled(old.veterans)
        self.women = _filled(old.women)
        self.up_to = spin(1, OLDEST, old.juniors_up_to)
        self.since = spin(1, OLDEST, old.veterans_from)
        fields = form(
            (_("Juniors"), self.juniors),
            (_("Up to the age of"), self.up_to),
            (_("Veterans"), self.veterans),
            (_("From the age of"), self.since),
            (_("Women"), self.women),
        )
        text = _(
            "A player gets these on registering, by the age that they reach in the tournament's "
            "year. Leave a name empty to do without that category."
        )
        self.build(Label(text, "muted", wrap=True), fields, confirm=_("Apply"))

    def submit(self) -> None:
        names = (field.text() for field in (self.juniors, self.veterans, self.women))
        juniors, veterans, women = names
        groups = AgeGroups(juniors, veterans, women, self.up_to.value(), self.since.value())
        people.set_age_groups(self.desk, groups)


class PartDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, member: Member) -> None:
        super().__init__(parent, context, member.person.name, 620)
        self._id = member.id
        self.tournament = Choice(
            {
                group.id: terms.dotted(group.details.name, terms.days(group.details), entry.club)
                for group, entry in members.entries(self.desk, member.id)
            }
        )
        text = _(
            "Choose the tournament in which someone else of this name played. They become a "
            "person of their own, with the games of that tournament."
        )
        fields = form((_("Tournament"), self.tournament))
        self.build(Label(text, "muted", wrap=True), fields, confirm=_("Separate"))

    def submit(self) -> None:
        members.part(self.desk, self.view.tournament_id, self._id, self.tournament.value)


class MemberListDialog(ListDialog):
    """A list of members, or `as_start` of the ratings from which the club's own begin."""

    def __init__(
        self, parent: QWidget, context: Context, listed: Listed, *, as_start: bool
    ) -> None:
        self._known, self._as_start = people.register(context.desk), as_start
        confirm = _("Start the ratings from these") if as_start else _("Add to the register")
        super().__init__(parent, context, listed, confirm)

    def remarks_on(self, listed: Sequence[Person]) -> list[str]:
        return list(map(match_text, self._known.match(listed)))

    def submit(self) -> None:
        if self._as_start and not any(person.rating for person in self.people):
            raise Refusal(Code.COLUMN_MISSING, field=Field.RATING)
        doubts = [match for match in self._known.match(self.people) if match.doubt]
        settle_doubts(self, self.context, self.people, doubts, self._take)

    def _take(self, listed: Sequence[Person]) -> None:
        told, text = self.messages.told, _("People taken from the list: {count}.")

        def done(_nothing: None) -> None:
            self.accept_then(lambda: told.emit(text.format(count=len(listed))))

        # New categories may reach every tournament in the archive.
        take = partial(members.take_list, as_start=self._as_start)
        given = self.view.tournament_id, listed
        job = Background.at_desk(self, self.context, self.windowTitle(), done, take, *given).job
        self.confirm.setEnabled(False)
        job.ended.connect(lambda: self.confirm.setEnabled(True))
        self.finished.connect(job.cancel)
