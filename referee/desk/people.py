"""Who a listed name is: finding people in the register, and adding those that it lacks."""

import datetime
import json
from collections.abc import Collection, Sequence
from dataclasses import replace

from referee.actions import ActionKind, Scope
from referee.archive import member_rows
from referee.desk import preferences
from referee.desk.desk import Action, Desk
from referee.desk.preferences import Preference
from referee.fields import Field, in_range, short_text
from referee.tournament.categories import USUAL
from referee.tournament.identity import NEWCOMER, Match, Register, club_key, likeness, name_words
from referee.tournament.members import OLDEST, AgeGroups, Member, renewed
from referee.tournament.tournament import Person, Private

_RECENT = datetime.timedelta(days=60)


def register(desk: Desk) -> Register:
    return Register(desk.read(member_rows.members))


def age_groups(desk: Desk) -> AgeGroups:
    if stored := preferences.get(desk, Preference.AGE_GROUPS):
        return AgeGroups(**json.loads(stored))
    language = preferences.get(desk, Preference.LANGUAGE) or desk.language
    return AgeGroups(*USUAL.get(language, USUAL["en"]))


def set_age_groups(desk: Desk, groups: AgeGroups) -> None:
    """For those who are registered from now on, and for seasons."""
    in_range(groups.juniors_up_to, Field.AGE, 1, OLDEST - 1)
    in_range(groups.veterans_from, Field.AGE, groups.juniors_up_to + 1, OLDEST)
    names = (groups.juniors, groups.veterans, groups.women)
    juniors, veterans, women = (short_text(name, Field.NAME) for name in names)
    groups = replace(groups, juniors=juniors, veterans=veterans, women=women)
    with desk.act(ActionKind.SET_PREFERENCE, Scope()):
        preferences.put(desk, Preference.AGE_GROUPS, json.dumps(vars(groups), ensure_ascii=False))


def as_new(people: Sequence[Person]) -> list[Person]:
    return [replace(person, id=NEWCOMER) for person in people]


def enlist(
    desk: Desk,
    action: Action,
    people: Sequence[Person],
    taken: Collection[int | None] = (),
    day: datetime.date | None = None,
    known: Register | None = None,
) -> list[Person]:
    """Each with their id in the register, and with the categories of a tournament on that day.

    Where it is unsure who one is, the likeliest answer holds. None is among the `taken`.
    """
    if not people:
        return []
    known = known or register(desk)
    day, ages, found = day or desk.time.today(), age_groups(desk), []
    for match in known.match(people, taken, similar=False):
        member = _updated(match, day, long_ago=day < desk.time.today() - _RECENT)
        private = member.person.private
        own = replace(member.person, categories=ages.own(member.person.categories, private))
        if (member := replace(member, person=own)) != match.chosen:
            own = replace(own, id=member_rows.put(action.session, member))
        listed = replace(match.person, id=own.id, private=Private())
        found.append(ages.given_to(listed, private, day.year))
    return found


def respell(desk: Desk, action: Action, person: Person, day: datetime.date | None) -> None:
    """As their entry in a tournament of that day has been edited."""
    (member,) = member_rows.members(action.session, [person.id or 0])
    new = replace(member.person, given=person.given, surname=person.surname)
    if not (day and member.last_day and day < member.last_day):
        categories = age_groups(desk).own(person.categories, new.private)
        new = replace(new, club=person.club, rating=person.rating, categories=categories)
    member_rows.put(action.session, replace(member, person=new))


def _updated(match: Match, day: datetime.date, *, long_ago: bool) -> Member:
    person, member = match.person, match.chosen
    if not member:
        return Member(replace(person, id=None, team=""))
    aliases = member.aliases
    # Once the referee has said that "A. Ilić" is Ana Ilić, nobody need ask again.
    if likeness(person) not in (likeness(member.person), *map(name_words, aliases)):
        aliases += (person.name,)
    new = renewed(member, person, day)
    # A club for which they have never played came from the register, and is their present one.
    if (
        long_ago
        and member.person.club
        and club_key(member.person.club) not in map(club_key, member.clubs)
    ):
        new = replace(new, club=member.person.club)
    return replace(member, person=new, aliases=aliases)
