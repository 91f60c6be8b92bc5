"""Publishing rounds, and byes."""

import datetime
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple

from referee.actions import ActionKind, Scope
from referee.archive import log_rows, player_rows, round_rows, tournament_rows
from referee.desk import timing
from referee.desk.desk import Action, Desk
from referee.fields import Field, in_range
from referee.refusal import Code, Refusal
from referee.tournament import proposal as proposals
from referee.tournament.proposal import Proposal, next_round
from referee.tournament.tournament import Bye, ByeKind, Pairing, Tournament


def propose(desk: Desk, tournament_id: int, absent: Collection[int] = ()) -> Proposal:
    """The next round, at tables that no other group of the event has."""
    event, tournament = desk.event_of(tournament_id), desk.tournament(tournament_id)
    tournament.check_has_rounds()
    _check_sources(desk, tournament)
    return proposals.propose(tournament, absent, event.closed_to(tournament))


def _check_sources(desk: Desk, stage: Tournament) -> None:
    if stage.sources and not stage.paired:
        # Not at the top: most tournaments are no later stage.
        from referee.desk import groups

        groups.check_sources_over(desk, stage)


def pair(
    desk: Desk, tournament_id: int, proposal: Proposal | None = None, agreed: Collection[Code] = ()
) -> int:
    """Publish the next round, as proposed or else as the program pairs it.

    A league's later rounds are published with it. A stage with no proposal takes its qualifiers.
    """
    # Not at the top: the first page is drawn before the dictionaries' tables are loaded.
    from referee.desk import dictionaries, groups

    with desk.act(ActionKind.PAIR, Scope(tournament_id)) as action:
        if not proposal and desk.tournament(tournament_id).awaits_qualifiers:
            groups.qualify(desk, tournament_id, agreed)
        tournament = desk.tournament(tournament_id)
        tournament.check_has_rounds()
        proposal = proposal or propose(desk, tournament_id)
        closed = desk.event_of(tournament_id).closed_to(tournament)
        if proposal.made_from != tournament or any(t.table in closed for t in proposal.tables):
            raise Refusal(Code.PROPOSAL_STALE)
        _check_sources(desk, tournament)
        due, session = next_round(tournament), action.session
        proposals.check(proposal)
        changed = list(map(proposal.tournament.entrant, proposal.fixed))
        changed += tournament.system.drawn(proposal.tournament, proposal.tables) if due == 1 else []
        player_rows.put_entrants(session, tournament_id, changed)
        tables = tournament.system.marked(tournament, proposal.tables)
        revision = _publish(desk, action, tournament_id, due, tables)
        for later in (published := proposals.later_rounds(proposal)):
            _publish(desk, action, tournament_id, later.round, later.tables)
        for each in (proposal, *published):
            round_rows.add_byes(session, tournament_id, each.byes)
            if date := _planned_day(tournament, each.round, desk.time.today()):
                round_rows.put_round(session, tournament_id, each.round, date=date)
        dictionaries.note_in_force(desk, tournament_id)
        action.scope = Scope(tournament_id, due)
        action.details = {"round": due, "revision": revision}
        action.details["paired_from"] = tournament.digest_before(due)
        if tournament.system.all_at_once:
            action.kind = ActionKind.PUBLISH_FIXTURES
    return due


def _planned_day(league: Tournament, round_: int, today: datetime.date) -> datetime.date | None:
    first, apart = league.details.date, league.settings.days_apart
    if not (league.system.all_at_once and first and apart):
        return None
    # A later stage cannot begin on the day on which the event did.
    first = max(first, today) if league.stage > 1 else first
    days = min(apart * (round_ - 1), (datetime.date.max - first).days)
    return first + datetime.timedelta(days)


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
        highest = max((pairing.table for pairing in tournament.tables(round_)), default=0)
        closed = desk.event_of(tournament_id).closed_to(tournament)
        table = next(each for each in count(highest + 1) if each not in closed)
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
    round_, away = tournament.current, tournament.not_checked_in
    in_play = any(pairing.round == round_ for pairing in tournament.open_games)
    in_play &= tournament.system.allows_absence
    waiting = [number for number in tournament.unseated(round_) if in_play and number not in away]
    bye = [bye.number for bye in tournament.byes_in(round_) if bye.by_pairing]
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
        grant_bye(desk, tournament_id, waiting[0], tournament.current, tournament.system.odd_bye)


def keep_pairing(desk: Desk, tournament_id: int) -> None:
    """For the log: the last round stays as paired, though an earlier result has changed."""
    with desk.act(ActionKind.KEEP_PAIRING, Scope(tournament_id)) as action:
        action.details = {"round": desk.tournament(tournament_id).paired}


def start(desk: Desk, tournament_id: int, round_: int, *, clocks: bool = False) -> None:
    """Start the round's time and, with `clocks`, those of every table that is ready to play."""
    with desk.act(ActionKind.START_ROUND, Scope(tournament_id, round_), round=round_) as action:
        tournament = desk.tournament(tournament_id)
        tournament.check_has_rounds()
        tournament.check_paired(round_)
        games = tournament.tables(round_)
        if tournament.system.all_at_once:
            seated = tournament.at_tables(today := desk.time.today(), desk.clocks.games)
            games = [game for game in seated if not game.postponed or game.date == today]
        # Whoever still plays an earlier round's game must not lose time at a second table.
        earlier = (game for game in tournament.provisional_games if game.round < round_)
        busy = {player for game in earlier for player in game.players}
        ready = (game for game in games if clocks and busy.isdisjoint(game.players))
        for table in [desk.table(game.game_id) for game in ready]:
            if table.on_the_clock and not table.clock and not desk.clocks.held(table):
                timing.start(desk, table.game_id)
        round_rows.put_round(action.session, tournament_id, round_, started=desk.time.now())


def started(desk: Desk, group: Tournament) -> datetime.datetime | None:
    """When its round in play began. A league's round begins anew on each day that it is played."""
    own = group.schedule.get(group.current)
    time = own.started if own and group.open_games else None
    stale = time and group.system.all_at_once and time.astimezone().date() != desk.time.today()
    return None if stale else time


def waiting_to_start(desk: Desk, tournament_id: int) -> list[Tournament]:
    """The groups of its event that have a round to play, and have not begun it."""
    groups = desk.event_of(tournament_id).playing
    return [group for group in groups if group.open_games and not started(desk, group)]


def start_hall(desk: Desk, tournament_id: int, *, clocks: bool = False) -> None:
    """Start each of those groups' rounds, in one step."""
    if not (groups := waiting_to_start(desk, tournament_id)):
        raise Refusal(Code.STALE)
    round_ = groups[0].current
    kind = ActionKind.START_HALL if groups[1:] else ActionKind.START_ROUND
    with desk.act(kind, Scope(groups[0].id, round_), round=round_):
        for group in groups:
            start(desk, group.id, group.current, clocks=clocks)


def unpair(desk: Desk, tournament_id: int, round_: int) -> None:
    """Take back that round, if it is the last, or a league's whole list. Granted byes stay."""
    with desk.act(ActionKind.UNPAIR, Scope(tournament_id), round=round_) as action:
        tournament = desk.tournament(tournament_id)
        tournament.check_has_rounds()
        tournament.latest(None)
        if tournament.paired != round_:
            raise Refusal(Code.STALE)
        gone = [round_]
        if tournament.system.all_at_once:
            if len(tournament.open_games) < len(tournament.pairings):
                raise Refusal(Code.LEAGUE_BEGUN)
            action.kind, gone = ActionKind.WITHDRAW_FIXTURES, list(tournament.schedule)
        # An imported round has no pairing in the log that could say this.
        action.details["paired_from"] = tournament.digest_before(round_)
        round_rows.remove_rounds(action.session, tournament_id, gone)
        given = [b for b in tournament.byes if b.round in gone and b.by_pairing]
        round_rows.remove_byes(action.session, tournament_id, given)
        standing = [each for each in tournament.settlements if each.round not in gone]
        if len(standing) < len(tournament.settlements):
            tournament_rows.put_settlements(action.session, tournament_id, standing)
        _take_back_special_prizes(action, tournament, gone)


def _take_back_special_prizes(
    action: Action, tournament: Tournament, gone: Collection[int]
) -> None:
    """The number of a player who is left with no game may pass to someone else."""
    seated = {n for game in tournament.pairings if game.round not in gone for n in game.seats}
    given = tournament.settings.special_prizes
    if (kept := tuple(prize for prize in given if prize.number in seated)) != given:
        settings = replace(tournament.settings, special_prizes=kept)
        tournament_rows.put(action.session, replace(tournament, settings=settings))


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
        tournament.check_has_rounds()
        if not tournament.system.allows_absence:
            raise Refusal(Code.PLACES_ONLY if tournament.places_only else Code.NO_ABSENCE)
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
