"""Publishing rounds, and byes."""

import datetime
from collections.abc import Iterable, Sequence

from sqlmodel import Session, col, delete, func, select

from referee.archive import models, queries
from referee.archive.club_tables import PlayRow
from referee.archive.tables import (
    ActionRow,
    ByeRow,
    EntryRow,
    GameRow,
    MoveRow,
    ParkedRow,
    ResultRow,
    RoundRow,
    RulingRow,
)
from referee.desk import dictionaries, registration, results
from referee.desk.desk import ActionKind, Desk, Scope
from referee.fields import Field, in_range
from referee.refusal import Code, Refusal
from referee.tournament.berger import berger_round
from referee.tournament.proposal import Proposal, next_round, propose
from referee.tournament.settings import System
from referee.tournament.tournament import Bye, ByeKind, Pairing, Tournament

_GIVEN_BY_PAIRING = (ByeKind.PAIRING, ByeKind.FREE_ROUND)


def pair(desk: Desk, tournament_id: int, proposal: Proposal | None = None) -> int:
    """Publish the next round, as proposed or else as the program pairs it."""
    with desk.act(ActionKind.PAIR, Scope(tournament_id)) as action:
        tournament = queries.tournament(action.session, tournament_id)
        proposal = proposal or propose(tournament)
        due = next_round(tournament)
        if proposal.round != due or not proposal.players.issubset(tournament.unseated(due)):
            raise Refusal(Code.PROPOSAL_STALE)
        _store_round(desk, action.session, tournament_id, proposal.round, proposal.tables)
        _store_byes(action.session, tournament_id, proposal.byes)
        dictionaries.note_in_force(desk, tournament_id)
        action.scope = Scope(tournament_id, proposal.round)
        revision = models.round_row(action.session, tournament_id, due).revision
        action.details = {"round": due, "revision": revision}
    return proposal.round


def add_table(desk: Desk, tournament_id: int, first: int, second: int) -> None:
    """Seat two who have no game in the last round. No other table changes."""
    with desk.act(ActionKind.ADD_TABLE, Scope(tournament_id)) as action:
        session = action.session
        tournament = queries.tournament(session, tournament_id)
        round_ = tournament.paired
        tournament.check_paired(round_)
        for number in (first, second):
            grant_bye(desk, tournament_id, number, round_, None)
        table = max((pairing.table for pairing in tournament.tables(round_)), default=0) + 1
        row = models.round_row(session, tournament_id, round_)
        row.revision, row.published = row.revision + 1, desk.time.now()
        _store_tables(session, row, [Pairing(round_, table, first, second, by_hand=True)])
        action.scope = Scope(tournament_id, round_)
        names = [tournament.names[first], tournament.names[second]]
        action.details = {"round": round_, "table": table, "names": names, "revision": row.revision}


def keep_pairing(desk: Desk, tournament_id: int) -> None:
    """For the log: the last round stays as paired, though an earlier result has changed."""
    with desk.act(ActionKind.KEEP_PAIRING, Scope(tournament_id)) as action:
        action.details = {"round": queries.tournament(action.session, tournament_id).paired}


def set_date(desk: Desk, tournament_id: int, round_: int, date: datetime.date | None) -> None:
    with desk.act(ActionKind.EDIT_TOURNAMENT, Scope(tournament_id, round_)) as action:
        queries.tournament(action.session, tournament_id).check_paired(round_)
        models.round_row(action.session, tournament_id, round_).date = date


def start(desk: Desk, tournament_id: int, round_: int) -> None:
    with desk.act(ActionKind.START_ROUND, Scope(tournament_id, round_), round=round_) as action:
        queries.tournament(action.session, tournament_id).check_paired(round_)
        models.round_row(action.session, tournament_id, round_).started = desk.time.now()


def store_history(desk: Desk, tournament_id: int, history: Tournament) -> None:
    """The rounds of a tournament that was played elsewhere."""
    with desk.act(ActionKind.IMPORT, Scope(tournament_id)) as action:
        for number in range(1, history.paired + 1):
            _store_round(desk, action.session, tournament_id, number, history.tables(number))
        _store_byes(action.session, tournament_id, history.byes)


def _store_round(
    desk: Desk, session: Session, tournament_id: int, number: int, tables: Iterable[Pairing]
) -> None:
    # Paper from an earlier pairing of this round may still hang in the hall.
    earlier = select(func.max(func.json_extract(ActionRow.details, "$.revision")))
    earlier = earlier.where(ActionRow.tournament_id == tournament_id, ActionRow.round == number)
    revision = (session.exec(earlier).one() or 0) + 1
    row = RoundRow(
        tournament_id=tournament_id, number=number, published=desk.time.now(), revision=revision
    )
    session.add(row)
    session.flush()
    _store_tables(session, row, tables)


def _store_tables(session: Session, round_: RoundRow, tables: Iterable[Pairing]) -> None:
    entries = models.entries(session, round_.tournament_id)
    rule_set_id = models.tournament_row(session, round_.tournament_id).rule_set_id
    games = {
        pairing: GameRow(
            round_id=round_.id,
            table_number=pairing.table,
            first_id=entries[pairing.first].id,
            second_id=entries[pairing.second].id,
            rule_set_id=rule_set_id,
            starter_known=pairing.starter_known,
            by_hand=pairing.by_hand,
        )
        for pairing in tables
    }
    session.add_all(games.values())
    session.flush()
    for pairing, game in games.items():
        if pairing.result:
            results.store(session, game.id, pairing.result)


def _store_byes(session: Session, tournament_id: int, byes: Iterable[Bye]) -> None:
    entries = models.entries(session, tournament_id)
    session.add_all(
        ByeRow(entry_id=entries[bye.number].id, round=bye.round, kind=bye.kind, spread=bye.spread)
        for bye in byes
    )


def discard(session: Session, tournament_id: int, number: int) -> None:
    """Remove a round with all that was recorded in it. Byes granted beforehand stay."""
    row = models.round_row(session, tournament_id, number)
    games = select(GameRow.id).where(GameRow.round_id == row.id)
    for part in (ResultRow, PlayRow, MoveRow, RulingRow, ParkedRow):
        session.exec(delete(part).where(col(part.game_id).in_(games)))
    session.exec(delete(GameRow).where(col(GameRow.round_id) == row.id))
    session.exec(
        delete(ByeRow).where(
            col(ByeRow.entry_id).in_(
                select(EntryRow.id).where(EntryRow.tournament_id == tournament_id)
            ),
            col(ByeRow.round) == number,
            col(ByeRow.kind).in_(_GIVEN_BY_PAIRING),
        )
    )
    session.delete(row)
    session.flush()


def unpair(desk: Desk, tournament_id: int) -> None:
    """Take back the last round. Undo brings it back whole."""
    with desk.act(ActionKind.UNPAIR, Scope(tournament_id)) as action:
        tournament = queries.tournament(action.session, tournament_id)
        tournament.check_paired(tournament.paired)
        discard(action.session, tournament_id, tournament.paired)
        # Its scope is the round that the referee sees next.
        action.scope = Scope(tournament_id, tournament.paired - 1 or None)
        action.details = {"round": tournament.paired}


def _sits_out(tournament: Tournament, number: int, round_: int) -> bool:
    """Whether the pairing itself leaves this player without a game."""
    if tournament.settings.system is System.SWISS or round_ <= tournament.paired:
        given = [bye.number for bye in tournament.byes_in(round_) if bye.kind in _GIVEN_BY_PAIRING]
        return number in given
    size, place = len(tournament.entrants), sorted(tournament.by_number).index(number) + 1
    return {place, size + 1} in map(set, berger_round(size, round_))


def grant_bye(
    desk: Desk,
    tournament_id: int,
    number: int,
    round_: int,
    kind: ByeKind | None = ByeKind.REQUESTED,
) -> None:
    """Score a round in which the player has no game; None takes the bye away."""
    with desk.act(ActionKind.GRANT_BYE, Scope(tournament_id)) as action:
        session = action.session
        tournament, entry = registration.find(session, tournament_id, number)
        name = tournament.names[number]
        in_range(round_, Field.ROUND, 1, tournament.rounds)
        if any(number in pairing.players for pairing in tournament.tables(round_)):
            raise Refusal(Code.ROUND_ALREADY_PAIRED, name=name, round=round_)
        if kind is ByeKind.REQUESTED and _sits_out(tournament, number, round_):
            raise Refusal(Code.HAS_THE_BYE, name=name, round=round_)
        if kind and entry.withdrawn and round_ > tournament.paired:
            raise Refusal(Code.ALREADY_WITHDRAWN, name=name)
        action.details = {"name": name, "round": round_, "bye": kind}
        if Bye(round_, number, kind or ByeKind.ABSENCE) not in tournament.byes or not kind:
            own = (col(ByeRow.entry_id) == entry.id, col(ByeRow.round) == round_)
            session.exec(delete(ByeRow).where(*own))
            _store_byes(session, tournament_id, [Bye(round_, number, kind)] if kind else [])


def missed_rounds(tournament: Tournament) -> range:
    """A round still in play is not missed: a latecomer may yet get a table in it."""
    return range(1, tournament.paired + (not tournament.open_games))


def score_missed(desk: Desk, tournament_id: int, numbers: Sequence[int], kind: ByeKind) -> None:
    with desk.act(ActionKind.MISSED_ROUNDS, Scope(tournament_id), bye=kind) as action:
        tournament = queries.tournament(action.session, tournament_id)
        action.details["names"] = [tournament.names[number] for number in numbers]
        for round_ in missed_rounds(tournament):
            late = set(numbers).intersection(tournament.unseated(round_))
            _store_byes(action.session, tournament_id, [Bye(round_, n, kind) for n in sorted(late)])
