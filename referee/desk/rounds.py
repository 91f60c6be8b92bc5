"""Publishing rounds, and byes."""

import datetime
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from referee.actions import ActionKind, Scope
from referee.archive import log_rows, player_rows, round_rows
from referee.desk import results, timing
from referee.desk.desk import Action, Desk
from referee.fields import Field, in_range
from referee.refusal import Code, Refusal
from referee.tournament.proposal import Proposal, next_round, propose
from referee.tournament.tournament import Bye, ByeKind, Pairing, Tournament

_GIVEN_BY_PAIRING = (ByeKind.PAIRING, ByeKind.FREE_ROUND)


def pair(desk: Desk, tournament_id: int, proposal: Proposal | None = None) -> int:
    """Publish the next round, as proposed or else as the program pairs it."""
    # Not at the top: the first page is drawn before the dictionaries' tables are loaded.
    from referee.desk import dictionaries

    with desk.act(ActionKind.PAIR, Scope(tournament_id)) as action:
        tournament = desk.tournament(tournament_id)
        tournament.check_has_rounds()
        proposal = proposal or propose(tournament)
        if proposal.made_from != tournament:
            raise Refusal(Code.PROPOSAL_STALE)
        due = next_round(tournament)
        fixed = map(proposal.tournament.entrant, proposal.fixed)
        player_rows.put_entrants(action.session, tournament_id, fixed)
        revision = _publish(desk, action, tournament_id, due, proposal.tables)
        round_rows.add_byes(action.session, tournament_id, proposal.byes)
        dictionaries.note_in_force(desk, tournament_id)
        action.scope = Scope(tournament_id, due)
        action.details = {"round": due, "revision": revision}
        action.details["paired_from"] = tournament.digest_before(due)
    return due


def _publish(
    desk: Desk, action: Action, tournament_id: int, round_: int, tables: Iterable[Pairing]
) -> int:
    """Returns the round's revision: paper from an earlier pairing may still hang in the hall."""
    session = action.session
    revision = log_rows.last_revision(session, tournament_id, round_) + 1
    round_rows.put_round(
        session, tournament_id, round_, published=desk.time.now(), revision=revision
    )
    round_rows.add_tables(session, tournament_id, tables)
    return revision


def add_table(desk: Desk, tournament_id: int, first: int, second: int) -> None:
    """Seat two who have no game in the last round. No other table changes."""
    with desk.act(ActionKind.ADD_TABLE, Scope(tournament_id)) as action:
        tournament = desk.tournament(tournament_id)
        tournament.check_has_rounds()
        round_ = tournament.latest(None)
        if not tournament.system.may_meet(tournament, round_, first, second):
            raise Refusal(Code.STALE)
        for number in (first, second):
            grant_bye(desk, tournament_id, number, round_, None)
        table = max((pairing.table for pairing in tournament.tables(round_)), default=0) + 1
        added = Pairing(round_, table, first, second, by_hand=True)
        revision = _publish(desk, action, tournament_id, round_, [added])
        action.scope = Scope(tournament_id, round_)
        names = [tournament.names[first], tournament.names[second]]
        action.details = {"round": round_, "table": table, "names": names, "revision": revision}


class Latecomers(NamedTuple):
    """Those without a table in the round in play, and who has its bye.

    After the first who waits, only those are named whom that player may meet.
    """

    waiting: list[int]
    bye: list[int]


def latecomers(tournament: Tournament) -> Latecomers:
    round_, away = tournament.paired, tournament.not_checked_in
    in_play = any(pairing.round == round_ for pairing in tournament.open_games)
    waiting = [number for number in tournament.unseated(round_) if in_play and number not in away]
    bye = [bye.number for bye in tournament.byes_in(round_) if bye.kind in _GIVEN_BY_PAIRING]
    if not waiting:
        return Latecomers([], bye)
    may_meet = partial(tournament.system.may_meet, tournament, round_, waiting[0])
    return Latecomers([waiting[0], *filter(may_meet, waiting[1:])], list(filter(may_meet, bye)))


def seat_latecomers(desk: Desk, tournament_id: int) -> None:
    """The first two meet. One alone meets the player who has the bye, or else gets it."""
    tournament = desk.tournament(tournament_id)
    waiting, bye = latecomers(tournament)
    if not waiting:
        raise Refusal(Code.STALE)
    if waiting[1:] or bye:
        add_table(desk, tournament_id, *(waiting[:2] if waiting[1:] else (bye[0], waiting[0])))
    else:
        grant_bye(desk, tournament_id, waiting[0], tournament.paired, tournament.system.odd_bye)


def keep_pairing(desk: Desk, tournament_id: int) -> None:
    """For the log: the last round stays as paired, though an earlier result has changed."""
    with desk.act(ActionKind.KEEP_PAIRING, Scope(tournament_id)) as action:
        action.details = {"round": desk.tournament(tournament_id).paired}


def set_date(desk: Desk, tournament_id: int, round_: int, date: datetime.date | None) -> None:
    with desk.act(ActionKind.EDIT_TOURNAMENT, Scope(tournament_id, round_)) as action:
        desk.tournament(tournament_id).check_paired(round_)
        round_rows.put_round(action.session, tournament_id, round_, date=date)


def start(desk: Desk, tournament_id: int, round_: int, *, clocks: bool = False) -> None:
    """Start the round's time and, with `clocks`, those of every table that is ready to play."""
    with desk.act(ActionKind.START_ROUND, Scope(tournament_id, round_), round=round_) as action:
        tournament = desk.tournament(tournament_id)
        tournament.check_paired(round_)
        for table in [desk.table(p.game_id) for p in tournament.tables(round_) if clocks]:
            if table.on_the_clock and not table.clock and not desk.clocks.held(table):
                timing.start(desk, table.game_id)
        round_rows.put_round(action.session, tournament_id, round_, started=desk.time.now())


def store_history(desk: Desk, tournament_id: int, history: Tournament) -> None:
    """The rounds of a tournament that was played elsewhere."""
    with desk.act(ActionKind.IMPORT, Scope(tournament_id)) as action:
        for number in range(1, history.paired + 1):
            _publish(desk, action, tournament_id, number, ())
        games = round_rows.add_tables(action.session, tournament_id, history.pairings)
        round_rows.add_byes(action.session, tournament_id, history.byes)
        scored = zip(games, history.pairings, strict=True)
        results.store(desk, tournament_id, {game_id: p.result for game_id, p in scored})


def unpair(desk: Desk, tournament_id: int, round_: int) -> None:
    """Take back that round, if it is the last. Byes granted beforehand stay."""
    with desk.act(ActionKind.UNPAIR, Scope(tournament_id), round=round_) as action:
        tournament = desk.tournament(tournament_id)
        tournament.check_has_rounds()
        if tournament.latest(None) != round_:
            raise Refusal(Code.STALE)
        # An imported round has no pairing in the log that could say this.
        action.details["paired_from"] = tournament.digest_before(round_)
        round_rows.remove_rounds(action.session, tournament_id, [round_])
        given = [bye for bye in tournament.byes_in(round_) if bye.kind in _GIVEN_BY_PAIRING]
        round_rows.remove_byes(action.session, tournament_id, given)


def grant_bye(
    desk: Desk,
    tournament_id: int,
    number: int,
    round_: int,
    kind: ByeKind | None = ByeKind.REQUESTED,
) -> None:
    """Score a round in which the player has no game; None takes the bye away."""
    with desk.act(ActionKind.GRANT_BYE, Scope(tournament_id)) as action:
        tournament = desk.tournament(tournament_id)
        entrant, name = tournament.entrant(number), tournament.names[number]
        in_range(round_, Field.ROUND, 1, tournament.rounds)
        if any(number in pairing.players for pairing in tournament.tables(round_)):
            raise Refusal(Code.ROUND_ALREADY_PAIRED, name=name, round=round_)
        if kind is ByeKind.REQUESTED and tournament.system.sits_out(tournament, number, round_):
            raise Refusal(Code.HAS_THE_BYE, name=name, round=round_)
        if kind and entrant.withdrawn and round_ > tournament.paired:
            raise Refusal(Code.ALREADY_WITHDRAWN, name=name)
        action.details = {"name": name, "round": round_, "bye": kind}
        old = [bye for bye in tournament.byes_in(round_) if bye.number == number]
        if old != (new := [Bye(round_, number, kind)] if kind else []):
            round_rows.remove_byes(action.session, tournament_id, old)
            round_rows.add_byes(action.session, tournament_id, new)


def missed_rounds(tournament: Tournament) -> range:
    """A round still in play is not missed: a latecomer may yet get a table in it."""
    return range(1, tournament.paired + (not tournament.open_games))


def score_missed(desk: Desk, tournament_id: int, numbers: Sequence[int], kind: ByeKind) -> None:
    with desk.act(ActionKind.MISSED_ROUNDS, Scope(tournament_id), bye=kind) as action:
        tournament = desk.tournament(tournament_id)
        action.details["names"] = [tournament.entrant(number).person.name for number in numbers]
        for round_ in missed_rounds(tournament):
            late = sorted(set(numbers).intersection(tournament.unseated(round_)))
            round_rows.add_byes(action.session, tournament_id, [Bye(round_, n, kind) for n in late])
