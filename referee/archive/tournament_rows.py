"""An event's groups and stages, whole."""

import json
from collections.abc import Collection, Iterable
from typing import Any

from sqlmodel import Session, bindparam, col, select, union_all

from referee.archive import event_rows, incident_rows, player_rows, round_rows, rows, setting_rows
from referee.archive.tables import (
    ActionRow,
    ClosingRow,
    EventRow,
    FreeGameRow,
    GameRow,
    IncidentRow,
    SettlementRow,
    SourceRow,
    TimetableRow,
    TournamentRow,
)
from referee.refusal import Code, Refusal
from referee.tournament.event import Event
from referee.tournament.tournament import Settled, Settlement, Source, Tournament

_LARGEST_ID = 2**63 - 1
_IDS: Any = bindparam("ids", expanding=True)
_LOCKED: Any = union_all(
    *(select(k.id).where(col(k.id).in_(_IDS), k.locked) for k in (TournamentRow, FreeGameRow))
)


def _row(session: Session, tournament_id: int) -> TournamentRow | FreeGameRow:
    with rows.decoding():
        for kind in (TournamentRow, FreeGameRow) if 0 < tournament_id < _LARGEST_ID else ():
            if isinstance(row := session.get(kind, tournament_id), TournamentRow | FreeGameRow):
                return row
    raise Refusal(Code.NO_SUCH_TOURNAMENT, id=tournament_id)


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, json.loads(text)))


def load(session: Session, tournament_id: int) -> Tournament:
    row = _row(session, tournament_id)
    with rows.decoding():
        if isinstance(row, FreeGameRow):
            # Not at the top: most starts open a tournament.
            from referee.archive import free_game_rows

            return free_game_rows.load(session, row)
        entrants = player_rows.entrants(session, tournament_id)
        numbers = {entry_id: entrant.number for entry_id, entrant in entrants.items()}
        schedule = round_rows.schedule(session, tournament_id)
        sources = rows.find(session, SourceRow, tournament_id=tournament_id)
        settled = rows.find(session, SettlementRow, tournament_id=tournament_id)
        return Tournament(
            settings=setting_rows.read_settings(row.settings),
            entrants=tuple(entrants.values()),
            pairings=tuple(round_rows.pairings(session, tournament_id, numbers)),
            byes=tuple(round_rows.byes(session, tournament_id)),
            paired=len(schedule),
            schedule=schedule,
            sources=tuple(
                Source(each.group_id, each.top, _numbers(each.taken), _numbers(each.seen))
                for each in sources
            ),
            settlements=tuple(
                Settlement(each.round, _numbers(each.numbers), Settled(each.by), each.reason)
                for each in settled
            ),
            incidents=tuple(incident_rows.in_group(session, tournament_id, numbers)),
            **row.model_dump(include={"id", "name", "stage", "locked", "revision"}),
            **event_rows.shared(session, row.event_id),
        )


def any_locked(session: Session, tournament_ids: Collection[int | None]) -> bool:
    return bool(session.exec(_LOCKED, params={"ids": list(tournament_ids)}).first())


def put(session: Session, tournament: Tournament) -> int:
    """Only its own row, not its event, its field or its rounds. One with no id is new."""
    tournament.check_has_rounds()
    return rows.put(
        session,
        TournamentRow,
        {"id": tournament.id or event_rows.next_id(session)},
        event_id=tournament.event_id,
        name=tournament.name,
        stage=tournament.stage,
        settings=setting_rows.settings_text(tournament.settings),
    ).id


def put_sources(session: Session, tournament_id: int, sources: Iterable[Source]) -> None:
    for each in sources:
        key = {"tournament_id": tournament_id, "group_id": each.group_id}
        rows.put(
            session,
            SourceRow,
            key,
            top=each.top,
            taken=json.dumps(each.taken),
            seen=json.dumps(each.seen),
        )


def put_settlements(session: Session, tournament_id: int, settled: Iterable[Settlement]) -> None:
    rows.remove(session, SettlementRow, tournament_id=tournament_id)
    for each in settled:
        values: dict[str, Any] = vars(each) | {"numbers": json.dumps(each.numbers)}
        session.add(SettlementRow(tournament_id=tournament_id, **values))


def set_locked(session: Session, tournament_id: int, locked: bool) -> None:
    _row(session, tournament_id).locked = locked


def remove_group(session: Session, group: Tournament) -> None:
    round_rows.remove_rounds(session, group.id, list(group.schedule))
    player_rows.remove_entries(session, group.id, group.by_number)
    for kind in (SourceRow, SettlementRow, IncidentRow):
        rows.remove(session, kind, tournament_id=group.id)
    rows.remove(session, TournamentRow, id=group.id)


def empty_event(session: Session, event: Event) -> None:
    """Its own row and its log stay."""
    round_rows.remove_games(session, col(GameRow.event_id) == event.id)
    for group in reversed([group for group in event.groups if not group.free]):
        remove_group(session, group)
    for kind in (FreeGameRow, TimetableRow, ClosingRow):
        rows.remove(session, kind, event_id=event.id)


def remove_event(session: Session, event: Event) -> None:
    # Not at the top: with no phones in use, their tables are never loaded.
    from referee.archive import phone_rows

    phone_rows.remove(session, event.id)
    empty_event(session, event)
    rows.remove(session, ActionRow, event_id=event.id)
    rows.remove(session, EventRow, id=event.id)
