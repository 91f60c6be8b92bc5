"""Who plays in a tournament."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from lexicon.alphabet import search_key
from referee.actions import ActionKind, Scope
from referee.archive import player_rows, round_rows
from referee.desk import people, results
from referee.desk.desk import Desk
from referee.exchange.files import check_player_count
from referee.exchange.roster import checked
from referee.game.result import Outcome, Result
from referee.refusal import Code, Refusal
from referee.tournament.identity import NEWCOMER, Match, Register, could_be_one, likeness
from referee.tournament.tournament import Entrant, Person, Tournament


@dataclass
class Registered:
    """`alike` pairs each newcomer with a player whose name reads the same.

    `respelt` pairs those who were in the field already with their other spelling there.
    `doubts` are the newcomers of whom it was unsure who in the register they are.
    """

    added: list[int] = field(default_factory=list)
    already: list[Person] = field(default_factory=list)
    alike: list[tuple[Person, Person]] = field(default_factory=list)
    respelt: list[tuple[Person, Person]] = field(default_factory=list)
    doubts: list[Match] = field(default_factory=list)


def club_register(desk: Desk) -> list[Person]:
    return sorted(desk.read(player_rows.register), key=lambda person: person.order)


def _by_likeness(listed: Iterable[Person]) -> defaultdict[tuple[str, ...], list[Person]]:
    found = defaultdict(list)
    for person in listed:
        found[likeness(person)].append(person)
    return found


def _newcomers(
    known: Register, tournament: Tournament, listed: Sequence[Person], done: Registered
) -> list[Person]:
    present = {entrant.person.id: entrant.person for entrant in tournament.entrants}
    unmatched, found, seen = _by_likeness(present.values()), [], set[Person]()
    for person, member, doubt, _candidates in known.match(listed, similar=False):
        # Each entrant answers for one row only, so that a list's two namesakes stay two.
        twins = [each for each in unmatched[likeness(person)] if could_be_one(person, each)]
        if member and not doubt and member.id in present:
            twins = [own for own in [present[member.id]] if own in unmatched[likeness(own)]]
        if twins or person in seen:
            done.already.append(person)
            for twin in twins[:1]:
                unmatched[likeness(twin)].remove(twin)
                done.respelt += [(person, twin)] if twin.name != person.name else []
        else:
            found.append(person)
        seen.add(person)
    return found


def doubts(desk: Desk, tournament_id: int, listed: Sequence[Person]) -> list[Match]:
    """What the referee should be asked before these are registered."""
    tournament = desk.tournament(tournament_id)
    known = Register() if tournament.demo else people.register(desk)
    return _doubts(known, tournament, _newcomers(known, tournament, listed, Registered()))


def _doubts(known: Register, tournament: Tournament, new: Sequence[Person]) -> list[Match]:
    taken = {entrant.person.id for entrant in tournament.entrants}
    return [match for match in known.match(new, taken) if match.doubt]


def register(
    desk: Desk,
    tournament_id: int,
    listed: Sequence[Person],
    *,
    namesake: bool = False,
    backed_up: bool = False,
) -> Registered:
    """Numbers follow the order given. Whoever is in the field already is passed over.

    With `namesake`, each is a new person, whatever their name. An imported list is
    `backed_up` first.
    """
    done, listed = Registered(), list(map(checked, listed))
    if backed_up:
        desk.back_up("roster")
    with desk.act(ActionKind.REGISTER, Scope(tournament_id)) as action:
        tournament = desk.tournament(tournament_id)
        tournament.check_has_rounds()
        asked = listed and not (namesake or tournament.demo)
        known = people.register(desk) if asked else Register()
        new = people.as_new(listed) if namesake else _newcomers(known, tournament, listed, done)
        check_size(tournament, len(new))
        tournament.system.check_room(tournament, len(new))
        event = desk.event_of(tournament_id)
        beside = event.beside(tournament)
        done.doubts = _doubts(known, tournament, new)
        # One of that name who plays beside them for another club is someone else.
        others = {m.person for m in done.doubts if m.chosen and m.chosen.id in beside}
        new = [replace(person, id=NEWCOMER) if person in others else person for person in new]
        done.doubts = [match for match in done.doubts if match.person not in others]
        near = (*tournament.entrants, *(entrant for _group, entrant in beside.values()))
        present = _by_likeness(entrant.person for entrant in near)
        matches = known.match(new, {e.person.id for e in near}, similar=False)
        for person, member, doubt, _candidates in matches:
            # The register may know them to be a namesake.
            if doubt or not member:
                done.alike += [(person, other) for other in present[likeness(person)][:1]]
            present[likeness(person)].append(person)
        # Once play has begun, whoever is registered stands at the desk.
        checking_in = bool(tournament.paired) and any(e.checked_in for e in tournament.entrants)
        taken = {entrant.person.id for entrant in tournament.entrants}
        entered = people.enlist(desk, action, new, taken, tournament.details.date, known)
        event.check_not_expelled({person.id for person in entered})
        numbered = enumerate(entered, max(tournament.by_number, default=0) + 1)
        newcomers = [Entrant(number, person, checked_in=checking_in) for number, person in numbered]
        player_rows.put_entrants(action.session, tournament_id, newcomers)
        done.added = [entrant.number for entrant in newcomers]
        action.details = {"names": [person.name for person in new]}
    return done


def check_size(tournament: Tournament, coming: int) -> None:
    if coming:
        check_player_count(len(tournament.entrants) + coming)


def edit(desk: Desk, tournament_id: int, entrant: Entrant) -> None:
    """A name is mended everywhere. The rest reaches the register unless they have played since."""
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
        people.respell(desk, action, new.person, tournament.details.date)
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


def with_games(tournament: Tournament) -> set[int]:
    """Those who have a game in it, or a place in its old final table."""
    placed = {entrant.number for entrant in tournament.entrants if entrant.recorded}
    return placed | {number for pairing in tournament.pairings for number in pairing.seats}


def is_removable(tournament: Tournament, number: int) -> bool:
    in_the_tables = tournament.paired and tournament.system.fixed_field
    return not (in_the_tables or number in with_games(tournament))


def check_removable(tournament: Tournament, number: int) -> None:
    if not is_removable(tournament, number):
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
