"""Keeping the club's register: editing, merging, parting and deleting people.

Each step is logged under the tournament in view, if there is one, so that it can be undone there.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from referee.actions import ActionKind, Scope
from referee.archive import member_rows, player_rows
from referee.desk import incidents, people, registration
from referee.desk.desk import Action, Desk
from referee.exchange.roster import checked
from referee.fields import Field, in_range, short_text
from referee.refusal import Code, Refusal
from referee.tournament.categories import among, distinct
from referee.tournament.identity import licence_key
from referee.tournament.members import Member, merged
from referee.tournament.tournament import FIRST_YEAR, HIGHEST_RATING, Person, Tournament

MOST_ALIASES = 20


def listing(desk: Desk) -> list[Member]:
    return sorted(desk.read(member_rows.members), key=lambda member: member.person.order)


def member(desk: Desk, player_id: int) -> Member:
    for found in desk.read(member_rows.members, [player_id] if 0 < player_id < 2**63 else []):
        return found
    raise Refusal(Code.NO_SUCH_PERSON, id=player_id)


def entries(desk: Desk, player_id: int) -> list[tuple[Tournament, Person]]:
    """Each event that they were in, the latest first, with how it listed them."""
    found = {}
    for group_id, number in desk.read(player_rows.entries_of, player_id):
        if not (group := desk.tournament(group_id)).free:
            found[group.event_id] = group, group.entrant(number).person
    return sorted(found.values(), key=lambda each: str(each[0].details.date or ""), reverse=True)


def doubles(desk: Desk) -> Iterator[tuple[Member, Member]]:
    """Pairs that may be one person, and have never played in one tournament."""
    for one, other in people.register(desk).doubles():
        ours, theirs = (dict(desk.read(player_rows.entries_of, m.id)) for m in (one, other))
        shared = ours.keys() & theirs.keys()
        played = (registration.with_games(desk.tournament(id_)) for id_ in shared)
        if not any({ours[id_], theirs[id_]} <= p for id_, p in zip(shared, played, strict=True)):
            yield one, other


def _checked(desk: Desk, changed: Member) -> Member:
    person = checked(changed.person)
    if person.private.born:
        in_range(person.private.born, Field.BORN, FIRST_YEAR, desk.time.today().year)
    if changed.start_rating:
        in_range(changed.start_rating, Field.RATING, 0, HIGHEST_RATING)
    aliases = dict.fromkeys(filter(None, (short_text(a, Field.NAME) for a in changed.aliases)))
    return Member(person, changed.start_rating or None, tuple(aliases)[-MOST_ALIASES:])


def save(desk: Desk, in_view: int | None, changed: Member) -> int:
    """One with no id is new. Tournaments that are not locked get the categories that now follow."""
    new = _checked(desk, changed)
    with desk.act(ActionKind.EDIT_MEMBER, Scope(in_view), name=new.person.name) as action:
        if new.id:
            _recategorise(desk, action, [(member(desk, new.id), new)])
        _check_licences(desk, [player_id := member_rows.put(action.session, new)])
        return player_id


def _check_licences(desk: Desk, changed: Collection[int]) -> None:
    holders: dict[str, Member] = {}
    for each in sorted(desk.read(member_rows.members), key=lambda each: each.id in changed):
        first = holders.setdefault(licence := licence_key(each.person), each)
        if licence and first is not each and each.id in changed:
            raise Refusal(Code.LICENCE_TAKEN, name=first.person.name)


def _recategorise(desk: Desk, action: Action, changes: Iterable[tuple[Member, Member]]) -> None:
    """Each is the record whose entries are meant, and the one whose details hold from now on."""
    ages, entered = people.age_groups(desk), defaultdict(list)
    for old, new in changes:
        if old.person.private != new.person.private:
            for group_id, number in player_rows.entries_of(action.session, old.id):
                entered[group_id].append((number, old.person.private, new.person.private))
    for group in (group for group in map(desk.tournament, entered) if not group.locked):
        year, changed = (group.details.date or desk.time.today()).year, []
        for number, was, now in entered[group.id]:
            person, lapsed = group.entrant(number).person, ages.due(was, year)
            kept = [name for name in person.categories if not among(name, lapsed)]
            person = replace(person, categories=distinct((*kept, *ages.due(now, year))))
            changed.append(replace(group.entrant(number), person=person))
        player_rows.put_entrants(action.session, group.id, changed)


def take_list(
    desk: Desk, in_view: int | None, listed: Sequence[Person], *, as_start: bool = False
) -> None:
    """A list of members, or `as_start` of the ratings from which the club's own are computed."""
    listed = list(map(checked, listed))
    with desk.act(ActionKind.LIST_MEMBERS, Scope(in_view), count=len(listed)) as action:
        action.details["as_start"] = as_start
        known = people.register(desk)
        entered = people.enlist(desk, action, listed, known=known)
        now = member_rows.members(action.session, known.by_id.keys() & {p.id or 0 for p in entered})
        _recategorise(desk, action, [(known.by_id[each.id], each) for each in now])
        _check_licences(desk, {person.id or 0 for person in entered})
        starts = {person.id or 0: person.rating for person in entered if person.rating}
        for each in member_rows.members(action.session, starts.keys()) if as_start else ():
            member_rows.put(action.session, replace(each, start_rating=starts[each.id]))


def better_attested(desk: Desk, one_id: int, other_id: int) -> tuple[Member, Member]:
    """The two, with the one whose spelling a merge keeps by default first."""
    keep, drop = member(desk, one_id), member(desk, other_id)
    return (keep, drop) if keep.attested >= drop.attested else (drop, keep)


def merge(desk: Desk, in_view: int | None, keep_id: int, drop_id: int) -> None:
    """Two records of one person become one, with the games of both."""
    with desk.act(ActionKind.MERGE_PLAYERS, Scope(in_view)) as action:
        session = action.session
        keep, drop = member(desk, keep_id), member(desk, drop_id)
        if keep == drop:
            return
        action.details = {"names": [keep.person.name, drop.person.name]}
        if game := player_rows.share_a_free_game(session, keep_id, drop_id):
            raise Refusal(Code.NOT_ONE_PERSON, tournament=game)
        twins = dict(player_rows.entries_of(session, keep_id))
        for group_id, number in player_rows.entries_of(session, drop_id):
            if twin := twins.get(group_id):
                tournament = desk.tournament(group_id)
                played = registration.with_games(tournament)
                if {twin, number} <= played:
                    raise Refusal(Code.NOT_ONE_PERSON, tournament=tournament.title)
                if tournament.locked:
                    raise Refusal(Code.ENTERED_IN_FINISHED, tournament=tournament.title)
                gone, stays = (twin, number) if number in played else (number, twin)
                incidents.carry(action, tournament, group_id, {gone: stays})
                registration.remove(desk, group_id, gone)
        both = merged(keep, drop)
        _recategorise(desk, action, [(keep, both), (drop, both)])
        member_rows.put(session, both)
        player_rows.merge(session, keep_id, drop_id)
        for group_id in twins:
            desk.event_of(group_id).check()


def part(desk: Desk, in_view: int | None, player_id: int, tournament_id: int) -> int:
    """Whoever played in that event was a namesake, and becomes a person of their own."""
    with desk.act(ActionKind.PART_PLAYERS, Scope(in_view)) as action:
        old, event = member(desk, player_id), desk.event_of(tournament_id)
        entries = [(g, e) for g, e in event.entries_of(player_id) if not g.free]
        if not entries or old.tournaments < 2:
            raise Refusal(Code.NOTHING_TO_PART, name=old.person.name)
        action.details = {"name": old.person.name, "tournament": event.details.name}
        new_id = player_rows.put_person(action.session, replace(entries[0][1].person, id=None))
        for group, entrant in entries:
            parted = replace(entrant, person=replace(entrant.person, id=new_id))
            player_rows.put_entrants(action.session, group.id, [parted])
        # The namesake's club may have become theirs.
        if old.person.club == entries[0][1].person.club:
            last_day = member(desk, player_id).last_day or desk.time.today()
            club = member_rows.clubs_on(action.session, last_day).get(player_id, old.person.club)
            player_rows.put_person(action.session, replace(old.person, club=club))
        return new_id


def check_removable(desk: Desk, player_ids: Collection[int]) -> None:
    for player_id in player_ids:
        for title in _played_in(desk, player_id):
            name = member(desk, player_id).person.name
            raise Refusal(Code.PERSON_HAS_GAMES, name=name, tournament=title)


def remove(desk: Desk, in_view: int | None, player_ids: Collection[int]) -> None:
    """Those with no games. They also leave any field in which they were never paired."""
    with desk.act(ActionKind.REMOVE_MEMBERS, Scope(in_view)) as action:
        action.details["names"] = [member(desk, each).person.name for each in player_ids]
        check_removable(desk, player_ids)
        for player_id in player_ids:
            for group_id, number in player_rows.entries_of(action.session, player_id):
                registration.remove(desk, group_id, number)
        player_rows.remove_idle(action.session, player_ids)


def _played_in(desk: Desk, player_id: int) -> Iterable[str]:
    if game := desk.read(member_rows.free_game_of, player_id):
        yield game
    for group_id, number in desk.read(player_rows.entries_of, player_id):
        group = desk.tournament(group_id)
        if group.locked or not registration.is_removable(group, number):
            yield group.title
