"""The club's register, and who plays in a tournament."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from sqlmodel import Session, col, delete, or_, select

from lexicon.alphabet import search_key
from referee.archive import models, queries
from referee.archive.tables import ApartRow, ByeRow, EntryRow, PlayerRow, TournamentRow
from referee.desk import results
from referee.desk.desk import ActionKind, Desk, Scope
from referee.exchange.roster import checked
from referee.game.result import Outcome, Result
from referee.refusal import Code, Refusal
from referee.tournament.settings import System
from referee.tournament.tournament import Entrant, Person, Tournament


@dataclass
class Registered:
    """`alike` pairs each newcomer with a player whose name reads the same."""

    added: list[int] = field(default_factory=list)
    already: list[Person] = field(default_factory=list)
    alike: list[tuple[Person, Person]] = field(default_factory=list)


def club_register(desk: Desk) -> list[Person]:
    with desk.read() as session:
        return sorted(_register(session), key=lambda person: person.order)


def _register(session: Session) -> list[Person]:
    made_up = select(EntryRow.player_id).join(TournamentRow).where(TournamentRow.demo)
    entered = select(EntryRow.player_id).join(TournamentRow)
    # A team or a guest of free games joins the register only with a tournament.
    guests = entered.where(TournamentRow.free).except_(entered.where(~col(TournamentRow.free)))
    known = col(PlayerRow.id).not_in(made_up), col(PlayerRow.id).not_in(guests)
    rows = session.exec(select(PlayerRow).where(*known))
    return [models.person(row) for row in rows]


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
        tournament = queries.tournament(action.session, tournament_id)
        unmatched = by_likeness(entrant.person for entrant in tournament.entrants)
        present = by_likeness(entrant.person for entrant in tournament.entrants)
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
        _check_room(tournament, len(newcomers))
        enter_all(desk, tournament_id, newcomers, reuse=not namesake)
        done.added = [entrant.number for entrant in newcomers]
        action.details = {"names": [entrant.person.name for entrant in newcomers]}
    return done


def _check_room(tournament: Tournament, newcomers: int) -> None:
    # In an odd field, one latecomer can take the free round's place in the tables.
    under_way = tournament.paired and tournament.settings.system is not System.SWISS
    if under_way and newcomers > len(tournament.entrants) % 2:
        raise Refusal(Code.ROUND_ROBIN_CLOSED)


def enter_all(
    desk: Desk, tournament_id: int, entrants: Sequence[Entrant], *, reuse: bool = True
) -> None:
    """Enter them as numbered, as players of the register where it has them."""
    with desk.act(ActionKind.REGISTER, Scope(tournament_id)) as action:
        session = action.session
        demo = models.tournament_row(session, tournament_id).demo
        known = by_likeness(_register(session) if reuse and entrants and not demo else ())
        taken = {entry.player_id for entry in models.entries(session, tournament_id).values()}
        for entrant in entrants:
            person = entrant.person
            candidates = [p for p in known[likeness(person)] if _is_same(person, p)]
            candidates = [p for p in candidates if p.id not in taken]
            if len(candidates) == 1:
                player = session.get_one(PlayerRow, candidates[0].id)
                old = candidates[0]
                _describe(
                    player,
                    replace(
                        person,
                        club=person.club or old.club,
                        rating=person.rating or old.rating,
                        categories=person.categories or old.categories,
                    ),
                )
            else:
                player = PlayerRow(given=person.given, surname=person.surname)
                _describe(player, person)
                session.add(player)
                session.flush()
            taken.add(player.id)
            entry = EntryRow(
                tournament_id=tournament_id,
                player_id=player.id,
                number=entrant.number,
                withdrawn=entrant.withdrawn,
                checked_in=entrant.checked_in,
            )
            _describe(entry, person)
            session.add(entry)


def _describe(row: PlayerRow | EntryRow, person: Person) -> None:
    row.club, row.rating = person.club, person.rating
    row.categories = json.dumps(person.categories, ensure_ascii=False)


def find(session: Session, tournament_id: int, number: int) -> tuple[Tournament, EntryRow]:
    tournament = queries.tournament(session, tournament_id)
    tournament.entrant(number)
    return tournament, models.entries(session, tournament_id)[number]


def edit(desk: Desk, tournament_id: int, entrant: Entrant) -> None:
    """A name is mended everywhere; club and rating here and in the register."""
    person, number = checked(entrant.person), entrant.number
    with desk.act(ActionKind.EDIT_PLAYER, Scope(tournament_id), name=person.name) as action:
        old, entry = find(action.session, tournament_id, number)
        player = action.session.get_one(PlayerRow, entry.player_id)
        player.given, player.surname = person.given, person.surname
        _describe(player, person)
        _describe(entry, person)
        entry.fixed_table = entrant.fixed_table
        if sorted(entrant.apart_from) != list(old.entrant(number).apart_from):
            entries = models.entries(action.session, tournament_id)
            _forget_apart(action.session, entry)
            action.session.add_all(
                ApartRow(entry_id=entry.id, other_id=entries[old.entrant(other).number].id)
                for other in entrant.apart_from
            )


def _forget_apart(session: Session, entry: EntryRow) -> None:
    involved = or_(ApartRow.entry_id == entry.id, ApartRow.other_id == entry.id)
    session.exec(delete(ApartRow).where(involved))


def check_in(desk: Desk, tournament_id: int, numbers: Sequence[int], here: bool) -> None:
    with desk.act(ActionKind.CHECK_IN, Scope(tournament_id)) as action:
        tournament = queries.tournament(action.session, tournament_id)
        entries = models.entries(action.session, tournament_id)
        action.details = {"names": [tournament.entrant(n).person.name for n in numbers]}
        for number in numbers:
            entries[number].checked_in = here


def merge(desk: Desk, tournament_id: int | None, keep_id: int, drop_id: int) -> None:
    """Two records of one person become one, with the games of both."""
    with desk.act(ActionKind.MERGE_PLAYERS, Scope(tournament_id)) as action:
        session = action.session
        keep, drop = (session.get_one(PlayerRow, id_) for id_ in (keep_id, drop_id))
        if keep is drop:
            return
        action.details = {"names": [models.person(row).name for row in (keep, drop)]}
        for entry in session.exec(select(EntryRow).where(EntryRow.player_id == drop_id)).all():
            tournament = queries.tournament(session, entry.tournament_id)
            twin = next((e.number for e in tournament.entrants if e.person.id == keep_id), None)
            played = {number for pairing in tournament.pairings for number in pairing.players}
            if twin and {twin, entry.number} <= played:
                raise Refusal(Code.NOT_ONE_PERSON, tournament=tournament.details.name)
            if twin and entry.number not in played:
                remove(desk, tournament.id, entry.number)
                continue
            if twin:
                remove(desk, tournament.id, twin)
            entry.player_id = keep_id
        keep.club, keep.rating = keep.club or drop.club, keep.rating or drop.rating
        session.flush()
        session.delete(drop)


def remove(desk: Desk, tournament_id: int, number: int) -> None:
    """For someone never paired. Until round 1, the numbers after theirs close up."""
    with desk.act(ActionKind.REMOVE_PLAYER, Scope(tournament_id)) as action:
        session = action.session
        tournament, entry = find(session, tournament_id, number)
        action.details = {"name": tournament.names[number]}
        in_the_tables = tournament.paired and tournament.settings.system is not System.SWISS
        if in_the_tables or any(number in pairing.players for pairing in tournament.pairings):
            raise Refusal(Code.PLAYER_HAS_GAMES, name=tournament.names[number])
        session.exec(delete(ByeRow).where(col(ByeRow.entry_id) == entry.id))
        _forget_apart(session, entry)
        session.delete(entry)
        session.flush()
        if not tournament.paired:
            for new, (_, row) in enumerate(sorted(models.entries(session, tournament_id).items())):
                row.number = new + 1
                session.flush()


def withdraw(desk: Desk, tournament_id: int, number: int, *, forfeit: bool = False) -> None:
    """Out of the rounds not yet paired, with any byes granted for them. Earlier games stay."""
    with desk.act(ActionKind.WITHDRAW, Scope(tournament_id)) as action:
        tournament, entry = find(action.session, tournament_id, number)
        if entry.withdrawn:
            raise Refusal(Code.ALREADY_WITHDRAWN, name=tournament.names[number])
        action.details = {"name": tournament.names[number]}
        entry.withdrawn = True
        for game in tournament.open_games if forfeit else ():
            if number in game.players:
                outcome = Outcome.lost_by(game.players.index(number) + 1, "forfeit")
                results.store(action.session, game.game_id, Result(None, None, outcome))
        later = (col(ByeRow.entry_id) == entry.id, col(ByeRow.round) > tournament.paired)
        action.session.exec(delete(ByeRow).where(*later))


def reinstate(desk: Desk, tournament_id: int, number: int) -> None:
    with desk.act(ActionKind.REINSTATE, Scope(tournament_id)) as action:
        tournament, entry = find(action.session, tournament_id, number)
        action.details = {"name": tournament.names[number]}
        entry.withdrawn = False
