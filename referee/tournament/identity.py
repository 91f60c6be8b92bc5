"""Which person in the register a written name stands for."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from lexicon.alphabet import name_key, search_key
from referee.tournament.members import Member
from referee.tournament.tournament import Person

# As a person's id: the referee has said that the register does not have them.
NEWCOMER = 0
_MOST_OFFERED = 6
_CLUB_KINDS = {"EK", "SK", "KK", "ED", "KLUB", "CLUB", "ENIGMATSKI"}


class Doubt(StrEnum):
    OTHER_CLUB = auto()
    SEVERAL = auto()
    SIMILAR = auto()
    NAMESAKES = auto()


class Match(NamedTuple):
    """With a `doubt`, `chosen` is only the likeliest answer. None is someone new."""

    person: Person
    chosen: Member | None
    doubt: Doubt | None = None
    candidates: tuple[Member, ...] = ()


@lru_cache(maxsize=2**15)
def name_words(name: str) -> tuple[str, ...]:
    """The same in either script, in any order, and with Đ written as Dj or as D."""
    plain = name_key(re.sub(r"['’`]", "", name))
    return tuple(sorted(re.findall(r"[^\W_]+", plain) or [plain]))


def likeness(person: Person) -> tuple[str, ...]:
    return name_words(person.name)


def club_key(club: str) -> tuple[str, ...]:
    """“EK Niš” is “Niš”."""
    words = name_words(club) if club else ()
    return tuple(word for word in words if word not in _CLUB_KINDS) or words


def licence_key(person: Person) -> str:
    return re.sub(r"\W", "", search_key(person.private.licence)).lstrip("0")


def _differ(one: Person, other: Person) -> bool:
    """Whether their private details show them to be two."""
    licences = licence_key(one), licence_key(other)
    if all(licences):
        return licences[0] != licences[1]
    ours, theirs = one.private, other.private
    return any(a and b and a != b for a, b in ((ours.born, theirs.born), (ours.sex, theirs.sex)))


def could_be_one(one: Person, other: Person) -> bool:
    """For two of one name in one field, where another club means another person."""
    if one.id and other.id:
        return one.id == other.id
    clubs = club_key(one.club), club_key(other.club)
    return not _differ(one, other) and (not all(clubs) or clubs[0] == clubs[1])


def _is_slip(one: str, other: str) -> bool:
    """One letter is added, dropped or changed, or two have changed places. Not Ivan and Ivana."""
    short, long = sorted((one, other), key=len)
    if len(long) < 4 or len(long) - len(short) > 1 or long == short + "A":
        return False
    at = next((i for i, (a, b) in enumerate(zip(short, long, strict=False)) if a != b), len(short))
    if len(short) < len(long):
        return short[at:] == long[at + 1 :]
    swapped = short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]
    return swapped or short[at + 1 :] == long[at + 1 :]


def are_similar(one: Sequence[str], other: Sequence[str], *, slips: bool = True) -> bool:
    """Of two names' words: they differ by an initial, a second surname or a slip."""
    short, long = sorted((one, other), key=len)
    if one == other or len(long) > 5 or not any(len(word) > 1 for word in {*one} & {*other}):
        return False
    for words in permutations(long, len(short)):
        unlike = [(a, b) for a, b in zip(short, words, strict=True) if a != b]
        if all(_is_initial(a, b) or _is_initial(b, a) for a, b in unlike):
            return True
        if slips and len(short) == len(long) and len(unlike) == 1 and _is_slip(*unlike[0]):
            return True
    return False


def _is_initial(letters: str, word: str) -> bool:
    return (len(letters) == 1 or letters in ("LJ", "NJ", "DZ")) and word.startswith(letters)


def _names(member: Member) -> set[tuple[str, ...]]:
    return {likeness(member.person), *map(name_words, member.aliases)}


class Register:
    def __init__(self, members: Iterable[Member] = ()) -> None:
        self.by_id: dict[int, Member] = {}
        self._by_name = defaultdict[tuple[str, ...], set[int]](set)
        self._by_word = defaultdict[str, set[int]](set)
        self._by_licence = defaultdict[str, set[int]](set)
        self._apart = defaultdict[tuple[str, ...], set[tuple[str, ...]]](set)
        for member in members:
            self.put(member)

    def note_namesakes(self, field: Iterable[Person]) -> None:
        """Two clubs that one name has in one field are two people's, and no change of club."""
        clubs = defaultdict(set)
        for person in (each for each in field if each.club):
            clubs[likeness(person)].add(club_key(person.club))
        for name, own in clubs.items():
            if len(own) > 1:
                self._apart[name] |= own

    def put(self, member: Member) -> None:
        self.by_id[member.id] = member
        for name in _names(member):
            self._by_name[name].add(member.id)
            for word in name:
                self._by_word[word].add(member.id)
        if member.person.private.licence:
            self._by_licence[licence_key(member.person)].add(member.id)

    def _members(self, ids: Iterable[int]) -> list[Member]:
        return sorted(map(self.by_id.__getitem__, ids), key=lambda m: m.attested, reverse=True)

    def similar(self, person: Person, but: Collection[int | None] = ()) -> list[Member]:
        words = likeness(person)
        near = {id_ for word in words if len(word) > 1 for id_ in self._by_word.get(word, ())}
        return self._members(
            id_
            for id_ in near.difference(but)
            if any(are_similar(words, name) for name in _names(self.by_id[id_]))
            and not _differ(person, self.by_id[id_].person)
        )

    def _namesakes(self, person: Person, but: Collection[int | None]) -> list[Member]:
        """Those with the same licence, if a part of the name agrees, or else the same name."""
        words = likeness(person)
        holders = self._members(self._by_licence.get(licence_key(person), set()).difference(but))
        if found := [m for m in holders if any(map(set(words).intersection, _names(m)))]:
            return found
        found = self._members(self._by_name.get(words, set()).difference(but))
        found = [member for member in found if not _differ(person, member.person)]
        return [member for member in found if not member.guest] or found[:1]

    def _sure(self, person: Person, but: Collection[int | None]) -> Member | None:
        found, club = self._namesakes(person, but), club_key(person.club)
        tests = (
            lambda m: licence_key(person) and licence_key(m.person),
            lambda m: person.private.born and m.person.private.born,
            lambda m: club and club == club_key(m.person.club),
            lambda m: club and club in map(club_key, m.clubs),
        )
        for test in tests:
            if len(fitting := list(filter(test, found))) == 1:
                return fitting[0]
        return None

    def _likely(self, person: Person, but: Collection[int | None]) -> Match:
        found, club = self._namesakes(person, but), club_key(person.club)
        if len(found) == 1:
            moved = club and found[0].person.club and not self._sure(person, but)
            two = moved and {club, club_key(found[0].person.club)} <= self._apart[likeness(person)]
            doubt = Doubt.OTHER_CLUB if moved else None
            return Match(person, None if two else found[0], doubt, tuple(found))
        if not found:
            return Match(person, None)
        # Otherwise each list with no clubs would bring one more of that name.
        alike = [member for member in found if club_key(member.person.club) == club]
        alike.sort(key=lambda member: member.person.name != person.name)
        return Match(person, next(iter(alike), None), Doubt.SEVERAL, tuple(found[:_MOST_OFFERED]))

    def match(
        self, people: Sequence[Person], taken: Collection[int | None] = (), *, similar: bool = True
    ) -> list[Match]:
        """For one field, so no member is chosen twice. The surest are settled first."""
        claimed, found = set(taken), dict[int, Match]()

        def settle(index: int, match: Match) -> None:
            found[index] = match
            claimed.add(match.chosen.id if match.chosen else None)

        def still_open() -> Iterator[tuple[int, Person]]:
            return ((index, each) for index, each in enumerate(people) if index not in found)

        for index, person in still_open():
            if person.id == NEWCOMER or (person.id in self.by_id and person.id not in claimed):
                settle(index, Match(person, self.by_id.get(person.id or NEWCOMER)))
        for index, person in still_open():
            if member := self._sure(person, claimed):
                settle(index, Match(person, member))
        alike, before = Counter(likeness(each) for _index, each in still_open()), set(claimed)
        for index, person in still_open():
            match = self._likely(person, claimed)
            # Of two of one name, either may be the one whom the register has.
            if alike[likeness(person)] > 1 and (both := self._likely(person, before).candidates):
                match = match._replace(doubt=match.doubt or Doubt.NAMESAKES, candidates=both)
            if match.candidates:
                settle(index, match)
        for index, person in still_open():
            near = self.similar(person, claimed)[:_MOST_OFFERED] if similar else []
            settle(index, Match(person, None, Doubt.SIMILAR if near else None, tuple(near)))
        return [found[index] for index in range(len(people))]

    def doubles(self) -> Iterator[tuple[Member, Member]]:
        """Pairs that may be one person, the better-attested first. Equal names come first."""
        for exact in (True, False):
            for member in self.by_id.values():
                same = self._members(self._by_name[likeness(member.person)])
                for other in same if exact else self.similar(member.person):
                    if member.attested > other.attested and not _differ(
                        member.person, other.person
                    ):
                        yield member, other
