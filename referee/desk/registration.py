"""The club's register, and who plays in a tournament."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from lexicon.alphabet import search_key
from referee.actions import ActionKind, Scope
from referee.archive import player_rows, round_rows
from referee.desk import results
from referee.desk.desk import Action, Desk
from referee.exchange.roster import checked
from referee.game.result import Outcome, Result
from referee.refusal import Code, Refusal
from referee.tournament.tournament import Entrant, Person, Tournament


@dataclass
class Registered:
    """`alike` pairs each newcomer with a player whose name reads the same."""

    added: list[int] = field(default_factory=list)
    already: list[Person] = field(default_factory=list)
    alike: list[tuple[Person, Person]] = field(default_factory=list)


def club_register(desk: Desk) -> list[Person]:
    return sorted(desk.read(player_rows.register), key=lambda person: person.order)


def likeness(person: Person) -> str:
    """Equal for one name in either script, with or without diacritics, in any order."""
    return " ".join(sorted(search_key(person.name).split()))


def _is_same(a: Person, b: Person) -> bool:
    if a.id and b.id:
        return a.id == b.id
    same_club = not a.club or not b.club or search_key(a.club) == search_key(b.club)
    return same_club and a.name.casefold() == b.name.casefold()


def by_likeness(people: Iterable[Person]) -> defaultdict[str, list[Person]]:
    found = defaultdict(list)
    for person in people:
        found[likeness(person)].append(person)
    return found


def register(
    desk: Desk,
    tournament_id: int,
    people: Sequence[Person],
    *,
    namesake: bool = False,
    backed_up: bool = False,
) -> Registered:
    """Numbers follow the order given. Whoever is in the field already is passed over.

    With `namesake`, each is a new person, whatever their name. An imported list is
    `backed_up` first.
    """
    done = Registered()
    if backed_up:
        desk.back_up("roster")
    with desk.act(ActionKind.REGISTER, Scope(tournament_id)) as action:
        tournament = desk.tournament(tournament_id)
        tournament.check_has_rounds()
        unmatched = by_likeness(entrant.person for entrant in tournament.entrants)
        beside = desk.event_of(tournament_id).beside(tournament).values()
        near = (*tournament.entrants, *(entrant for _group, entrant in beside))
        present = by_likeness(entrant.person for entrant in near)
        number = max(tournament.by_number, default=0)
        # Once play has begun, whoever is registered stands at the desk.
        checking_in = bool(tournament.paired) and any(e.checked_in for e in tournament.entrants)
        newcomers: list[Entrant] = []
        seen: set[Person] = set()
        for person in map(checked, people):
            key = likeness(person)
            # Each entrant answers for one row only, so that a list's two namesakes stay two.
            match = next((other for other in unmatched[key] if _is_same(person, other)), None)
            if not namesake and (match or person in seen):
                unmatched[key] = [other for other in unmatched[key] if other is not match]
                done.already.append(person)
            else:
                done.alike += [(person, other) for other in present[key][:1]]
                present[key].append(person)
                number += 1
                newcomers.append(Entrant(number, person, checked_in=checking_in))
            seen.add(person)
        tournament.system.check_room(tournament, len(newcomers))
        enter_all(desk, tournament_id, newcomers, reuse=not namesake)
        done.added = [entrant.number for entrant in newcomers]
        action.details = {"names": [entrant.person.name for entrant in newcomers]}
    return done


def enter_all(
    desk: Desk, tournament_id: int, entrants: Sequence[Entrant], *, reuse: bool = True
) -> None:
    """Enter them as numbered, as players of the register where it has them."""
    with desk.act(ActionKind.REGISTER, Scope(tournament_id)) as action:
        tournament, people = desk.tournament(tournament_id), [each.person for each in entrants]
        taken = {entrant.person.id for entrant in tournament.entrants}
        # Read before anything is written, while the desk still has it at hand.
        event = desk.event_of(tournament_id)
        ids = enlist(action, people, taken, reuse=reuse and not tournament.demo)
        event.check_not_expelled(set(ids))
        entered = [
            replace(each, person=replace(each.person, id=id_))
            for each, id_ in zip(entrants, ids, strict=True)
        ]
        player_rows.put_entrants(action.session, tournament_id, entered)


def enlist(
    action: Action, people: Sequence[Person], taken: set[int | None], *, reuse: bool = True
) -> list[int]:
    """Each one's id in the register, which gains those it lacks. None is among the `taken`."""
    known, ids = by_likeness(player_rows.register(action.session) if reuse and people else ()), []
    for person in people:
        found = [p for p in known[likeness(person)] if _is_same(person, p) and p.id not in taken]
        listed = _renewed(found[0], person) if len(found) == 1 else replace(person, id=None)
        taken.add(player_id := player_rows.put_person(action.session, listed))
        ids.append(player_id)
    return ids


def _renewed(old: Person, new: Person) -> Person:
    club, rating = new.club or old.club, new.rating or old.rating
    return replace(old, club=club, rating=rating, categories=new.categories or old.categories)


def edit(desk: Desk, tournament_id: int, entrant: Entrant) -> None:
    """A name is mended everywhere; club and rating here and in the register."""
    person = checked(entrant.person)
    with desk.act(ActionKind.EDIT_PLAYER, Scope(tournament_id), name=person.name) as action:
        session, tournament = action.session, desk.tournament(tournament_id)
        tournament.check_has_rounds()
        old = tournament.entrant(entrant.number)
        changes_sides = search_key(old.person.side) != search_key(person.side)
        if changes_sides and tournament.paired and tournament.system.by_teams:
            raise Refusal(Code.TEAMS_FIXED)
        new = replace(
            old, person=replace(person, id=old.person.id), fixed_table=entrant.fixed_table
        )
        player_rows.put_person(session, new.person)
        player_rows.put_entrants(session, tournament_id, [new])
        others = sorted(tournament.entrant(other).number for other in entrant.apart_from)
        if tuple(others) != old.apart_from:
            check_can_part(tournament, old.number, set(others).difference(old.apart_from))
            player_rows.keep_apart(session, tournament_id, old.number, others)


def check_can_part(tournament: Tournament, number: int, others: Collection[int]) -> None:
    """A league's games are all published, so no later pairing could keep them apart."""
    for game in tournament.open_games if tournament.system.all_at_once else ():
        if number in game.players and not set(game.players).isdisjoint(others):
            raise Refusal(Code.STILL_TO_MEET, round=game.round, table=game.table)


def check_in(desk: Desk, tournament_id: int, numbers: Sequence[int], here: bool) -> None:
    with desk.act(ActionKind.CHECK_IN, Scope(tournament_id)) as action:
        desk.tournament(tournament_id).check_has_rounds()
        entrants = list(map(desk.tournament(tournament_id).entrant, numbers))
        action.details = {"names": [entrant.person.name for entrant in entrants]}
        changed = [replace(entrant, checked_in=here) for entrant in entrants]
        player_rows.put_entrants(action.session, tournament_id, changed)


def _with_games(tournament: Tournament) -> set[int]:
    return {number for pairing in tournament.pairings for number in pairing.seats}


def merge(desk: Desk, tournament_id: int | None, keep_id: int, drop_id: int) -> None:
    """Two records of one person become one, with the games of both."""
    with desk.act(ActionKind.MERGE_PLAYERS, Scope(tournament_id)) as action:
        session = action.session
        keep, drop = (player_rows.person(session, id_) for id_ in (keep_id, drop_id))
        if not (keep and drop):
            raise Refusal(Code.STALE)
        if keep == drop:
            return
        action.details = {"names": [keep.name, drop.name]}
        if game := player_rows.share_a_free_game(session, keep_id, drop_id):
            raise Refusal(Code.NOT_ONE_PERSON, tournament=game)
        twins = dict(player_rows.entries_of(session, keep_id))
        for group_id, number in player_rows.entries_of(session, drop_id):
            if twin := twins.get(group_id):
                tournament = desk.tournament(group_id)
                played = _with_games(tournament)
                if {twin, number} <= played:
                    raise Refusal(Code.NOT_ONE_PERSON, tournament=tournament.title)
                if tournament.locked:
                    raise Refusal(Code.ENTERED_IN_FINISHED, tournament=tournament.title)
                remove(desk, group_id, twin if number in played else number)
        club, rating = keep.club or drop.club, keep.rating or drop.rating
        player_rows.put_person(session, replace(keep, club=club, rating=rating))
        player_rows.merge(session, keep_id, drop_id)
        for group_id in twins:
            desk.event_of(group_id).check()


def check_removable(tournament: Tournament, number: int) -> None:
    in_the_tables = tournament.paired and tournament.system.fixed_field
    if in_the_tables or number in _with_games(tournament):
        raise Refusal(Code.PLAYER_HAS_GAMES, name=tournament.name_of(number))


def remove(desk: Desk, tournament_id: int, number: int) -> None:
    """For someone never paired. Until round 1, the numbers after theirs close up."""
    with desk.act(ActionKind.REMOVE_PLAYER, Scope(tournament_id)) as action:
        tournament = desk.tournament(tournament_id)
        action.details = {"name": tournament.name_of(number)}
        check_removable(tournament, number)
        player_rows.remove_entries(action.session, tournament_id, [number])
        if not tournament.paired:
            player_rows.close_up(action.session, tournament_id)


def withdraw(desk: Desk, tournament_id: int, number: int, *, forfeit: bool = False) -> None:
    """Out of the rounds not yet paired, with any byes granted for them. Earlier games stay."""
    with desk.act(ActionKind.WITHDRAW, Scope(tournament_id)) as action:
        session, tournament = action.session, desk.tournament(tournament_id)
        action.details = {"name": (name := tournament.name_of(number))}
        tournament.check_has_rounds()
        if (entrant := tournament.entrant(number)).withdrawn:
            raise Refusal(Code.ALREADY_WITHDRAWN, name=name)
        if forfeit:
            forfeit_open_games(desk, tournament, number)
        turn = 1 + max(each.left_as for each in tournament.entrants)
        gone = replace(entrant, withdrawn=True, left_as=turn)
        player_rows.put_entrants(session, tournament_id, [gone])
        later = [b for b in tournament.byes if b.number == number and b.round > tournament.paired]
        round_rows.remove_byes(session, tournament_id, later)


def forfeit_open_games(desk: Desk, tournament: Tournament, number: int) -> None:
    lost = {
        game.game_id: Result(None, None, Outcome.lost_by(game.players.index(number) + 1, "forfeit"))
        for game in tournament.open_games
        if number in game.players
    }
    results.store(desk, tournament.id, lost)


def can_come_back(tournament: Tournament, number: int) -> bool:
    """Not to a bracket or a schedule that was drawn without them."""
    return not tournament.paired or number in tournament.system.field(tournament)


def reinstate(desk: Desk, tournament_id: int, number: int) -> None:
    with desk.act(ActionKind.REINSTATE, Scope(tournament_id)) as action:
        tournament = desk.tournament(tournament_id)
        action.details = {"name": tournament.name_of(number)}
        tournament.check_has_rounds()
        back = replace(tournament.entrant(number), withdrawn=False, left_as=0)
        desk.event(tournament.event_id).check_not_expelled([back.person.id])
        if not can_come_back(tournament, number):
            raise Refusal(Code.FIELD_CLOSED)
        player_rows.put_entrants(action.session, tournament_id, [back])
