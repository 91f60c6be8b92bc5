"""What the referee decides over the program: who never meets, a tie, and who takes no place."""

from collections.abc import Sequence
from dataclasses import replace

from referee.actions import ActionKind, Scope
from referee.archive import player_rows, tournament_rows
from referee.desk import registration
from referee.desk.desk import Action, Desk
from referee.fields import LONGEST_NOTE, Field, short_text
from referee.refusal import Code, Refusal
from referee.tournament.standings import Standings
from referee.tournament.tournament import Entrant, Settled, Settlement, Status, Tournament


def keep_apart(desk: Desk, tournament_id: int, first: int, second: int, apart: bool) -> None:
    """It holds for the rounds that are not paired yet."""
    kind = ActionKind.KEEP_APART if apart else ActionKind.LET_MEET
    with desk.act(kind, Scope(tournament_id)) as action:
        tournament = desk.tournament(tournament_id)
        tournament.check_has_rounds()
        action.details["names"] = [tournament.name_of(first), tournament.name_of(second)]
        if first == second:
            raise Refusal(Code.DRAWN_TWICE, name=tournament.name_of(first))
        if tournament.never_meet(first, second) != apart:
            registration.check_can_part(tournament, first, [second] if apart else [])
            others = {*tournament.entrant(first).apart_from} ^ {second}
            player_rows.keep_apart(action.session, tournament_id, first, sorted(others))


def checked_reason(text: str) -> str:
    if not (text := short_text(text, Field.NOTE, LONGEST_NOTE)):
        raise Refusal(Code.WHY_NEEDED)
    return text


def without_settlement(tournament: Tournament, numbers: Sequence[int]) -> Tournament:
    """As it stood before any tie of those players was settled."""
    others = (each for each in tournament.settlements if set(each.numbers).isdisjoint(numbers))
    return replace(tournament, settlements=tuple(others))


def settle_tie(
    desk: Desk, tournament_id: int, numbers: Sequence[int], by: Settled, reason: str
) -> None:
    """The players go in their new order. It takes the place of the tie-breaks among them."""
    with desk.act(ActionKind.SETTLE_TIE, Scope(tournament_id), by=by) as action:
        tournament = without_settlement(desk.tournament(tournament_id), numbers)
        tournament.check_has_rounds()
        tournament.latest(None)
        names, table = list(map(tournament.name_of, numbers)), Standings(tournament)
        if not table.can_settle(numbers):
            raise Refusal(Code.NOT_TIED, names=", ".join(names))
        new = Settlement(table.round, tuple(numbers), by, checked_reason(reason))
        action.details |= {"names": names, "reason": new.reason}
        tournament_rows.put_settlements(
            action.session, tournament_id, [*tournament.settlements, new]
        )


def unsettle_tie(desk: Desk, tournament_id: int, numbers: Sequence[int]) -> None:
    with desk.act(ActionKind.UNSETTLE_TIE, Scope(tournament_id)) as action:
        old = desk.tournament(tournament_id)
        action.details["names"] = list(map(old.name_of, numbers))
        if (kept := without_settlement(old, numbers).settlements) != old.settlements:
            tournament_rows.put_settlements(action.session, tournament_id, kept)


def set_status(
    desk: Desk, tournament_id: int, number: int, status: Status | None, reason: str = ""
) -> None:
    """One who is expelled forfeits their open games and is paired no more. None lifts either.

    It holds in their later stages too, and expelling in any group that still has them to play.
    """
    with desk.act(ActionKind.SET_STATUS, Scope(tournament_id), status=status) as action:
        event, tournament = desk.event_of(tournament_id), desk.tournament(tournament_id)
        tournament.check_has_rounds()
        old, expelled = tournament.entrant(number), status is Status.EXPELLED
        reason = short_text(reason, Field.NOTE, LONGEST_NOTE) if status else ""
        reason = checked_reason(reason) if expelled else reason
        action.details |= {"name": tournament.names[number], "reason": reason}
        _put_status(desk, action, tournament, old, status, reason)
        for group, entry in event.entries_of(old.person.id):
            to_play = not (group.finished or entry.withdrawn)
            alike = old.status is not None and entry.status is old.status
            follows = alike or group.stage > tournament.stage or (expelled and to_play)
            if follows and group.id != tournament_id and not group.locked:
                _put_status(desk, action, group, entry, status, reason)


def _put_status(
    desk: Desk, action: Action, group: Tournament, old: Entrant, status: Status | None, reason: str
) -> None:
    if status is Status.EXPELLED:
        registration.forfeit_open_games(desk, group, old.number)
        if not old.withdrawn:
            registration.withdraw(desk, group.id, old.number)
    event = desk.event(group.event_id)
    new = replace(event.by_id[group.id].entrant(old.number), status=status, reason=reason)
    lifted = old.status is Status.EXPELLED and status is not Status.EXPELLED
    elsewhere = old.person.id in event.beside(group)
    if lifted and not elsewhere and registration.can_come_back(group, old.number):
        new = replace(new, withdrawn=False, left_as=0)
    player_rows.put_entrants(action.session, group.id, [new])
