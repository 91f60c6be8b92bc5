"""The people in the club's register."""

import datetime
from dataclasses import dataclass, replace

from lexicon.alphabet import name_key
from referee.tournament.categories import among, distinct
from referee.tournament.tournament import Person, Private, Sex

OLDEST = 120


@dataclass(frozen=True)
class Member:
    """`aliases` are other names that they have gone by. A `guest` has only free games."""

    person: Person
    start_rating: int | None = None
    aliases: tuple[str, ...] = ()
    tournaments: int = 0
    last_day: datetime.date | None = None
    clubs: tuple[str, ...] = ()
    guest: bool = False

    @property
    def id(self) -> int:
        return self.person.id or 0

    @property
    def attested(self) -> tuple[int, int, int]:
        """Higher for the spelling with more tournaments, then more diacritics, then the older."""
        name = self.person.name
        marked = sum(not letter.isascii() for letter in name) if _is_latin(name) else 0
        return self.tournaments, marked + (name not in (name.upper(), name.lower())), -self.id


@dataclass(frozen=True)
class AgeGroups:
    """The categories that follow from private details. One with no name is not given."""

    juniors: str
    veterans: str
    women: str
    juniors_up_to: int = 18
    veterans_from: int = 60

    def due(self, private: Private, year: int) -> tuple[str, ...]:
        """An age is that which the person reaches in the year."""
        age = None if private.born is None else year - private.born
        fitting = (
            (self.juniors, age is not None and age <= self.juniors_up_to),
            (self.veterans, age is not None and age >= self.veterans_from),
            (self.women, private.sex is Sex.FEMALE),
        )
        return tuple(name for name, fits in fitting if name and fits)

    def given_to(self, person: Person, private: Private, year: int) -> Person:
        return replace(person, categories=distinct((*person.categories, *self.due(private, year))))

    def own(self, categories: tuple[str, ...], private: Private) -> tuple[str, ...]:
        """Without those that the details decide, which change as the years pass."""
        decided = [self.juniors, self.veterans] if private.born else []
        decided += [self.women] if private.sex else []
        return tuple(name for name in categories if not among(name, decided))


def _is_latin(name: str) -> bool:
    return all(letter < "\u0370" for letter in name)


def completed(private: Private, other: Private) -> Private:
    born, sex = private.born or other.born, private.sex or other.sex
    return Private(born, sex, private.licence or other.licence)


def renewed(member: Member, new: Person, day: datetime.date) -> Person:
    """As a tournament of that day lists them. An old one only fills in what the register lacks."""
    old = member.person
    first, second = (old, new) if member.last_day and day < member.last_day else (new, old)
    same_name = name_key(old.name) == name_key(new.name)
    named = new if same_name and _restores(new.name, old.name) else old
    return replace(
        old,
        given=named.given,
        surname=named.surname,
        club=old.club if _respells(new.club, old.club) else first.club or second.club,
        rating=first.rating or second.rating,
        categories=old.categories if first is old else new.categories or old.categories,
        private=completed(old.private, new.private),
    )


def _respells(new: str, old: str) -> bool:
    """The same club in the other script, or with no more of its diacritics."""
    return name_key(new) == name_key(old) and not _restores(new, old)


def _restores(new: str, old: str) -> bool:
    """“Djuro Babic” was typed without the letters, and gets them as soon as they are known."""
    return old.isascii() and not new.isascii() and _is_latin(new)


def merged(keep: Member, drop: Member) -> Member:
    """It has the name of the first, and the club of whichever played last."""
    newer, older = sorted((keep, drop), key=lambda m: m.last_day or datetime.date.min, reverse=True)
    person = replace(
        keep.person,
        club=newer.person.club or older.person.club,
        rating=newer.person.rating or older.person.rating,
        categories=newer.person.categories or older.person.categories,
        private=completed(keep.person.private, drop.person.private),
    )
    aliases = dict.fromkeys((*keep.aliases, drop.person.name, *drop.aliases))
    aliases.pop(person.name, None)
    start = keep.start_rating or drop.start_rating
    return replace(keep, person=person, start_rating=start, aliases=tuple(aliases))
