"""The club's seasons, and what is derived from its games: ratings and final places."""

import json
from collections.abc import Collection, Mapping, Sequence

from pydantic import TypeAdapter
from sqlmodel import Field, Session, col, func, insert, select

from referee.archive import rows
from referee.archive.tables import ActionRow, EventRow, Row, TournamentRow
from referee.tournament.prizes import FinalPlace
from referee.tournament.ratings import History, Run
from referee.tournament.seasons import Season, SeasonRules
from referee.tournament.tournament import EventId

_RULES = TypeAdapter(SeasonRules)


class SeasonRow(Row, table=True):
    __tablename__ = "season"
    name: str
    best: int
    tournaments: str
    rules: str = "{}"


class RatingRow(Row, table=True):
    """Derived from the results, and good only `as_of` that entry of the log."""

    __tablename__ = "rating"
    player_id: int = Field(unique=True)
    as_of: int
    rating: int
    games: int
    history: str
    runs: str = "[]"


class PlacingRow(Row, table=True):
    """How an event ended. It is derived, and good only `as_of` that one of its `stamps`."""

    __tablename__ = "placing"
    event_id: int = Field(unique=True)
    as_of: str
    places: str


@rows.decoding()
def seasons(session: Session) -> list[Season]:
    """The newest first."""
    return [
        Season(
            r.name, r.best, tuple(json.loads(r.tournaments)), r.id, _RULES.validate_json(r.rules)
        )
        for r in reversed(rows.find(session, SeasonRow))
    ]


def put_season(session: Session, season: Season) -> None:
    values = {"name": season.name, "best": season.best}
    values["rules"] = _RULES.dump_json(season.rules).decode()
    key = {"id": season.id or None}
    rows.put(session, SeasonRow, key, tournaments=json.dumps(season.tournament_ids), **values)


def remove_season(session: Session, season_id: int) -> None:
    rows.remove(session, SeasonRow, id=season_id)


def last_rated_change(session: Session) -> int:
    return session.exec(select(func.max(ActionRow.id)).where(ActionRow.moves_ratings)).one() or 0


def ratings_are_current(session: Session) -> bool:
    return session.exec(select(RatingRow.as_of)).first() == last_rated_change(session)


def put_ratings(session: Session, as_of: int, histories: Mapping[int, History]) -> None:
    rows.remove(session, RatingRow)
    new = [
        {"player_id": player_id, "as_of": as_of, "rating": own[-1], "games": len(own) - 1}
        | {"history": json.dumps(own), "runs": json.dumps(runs)}
        for player_id, (own, runs) in histories.items()
    ]
    if new:
        session.exec(insert(RatingRow), params=new)


@rows.decoding()
def histories(session: Session, player_ids: Collection[int] | None = None) -> dict[int, History]:
    query = select(RatingRow.player_id, RatingRow.history, RatingRow.runs)
    if player_ids is not None:
        query = query.where(col(RatingRow.player_id).in_(player_ids))
    return {
        player_id: History(json.loads(own), [Run(*run) for run in json.loads(runs)])
        for player_id, own, runs in session.exec(query)
    }


def stamps(session: Session, event_ids: Collection[EventId]) -> dict[EventId, str]:
    """The newest entry in each one's log, and its groups' revisions.

    A step in the register can change a field, and be logged under another event.
    """
    last = select(func.max(ActionRow.id)).where(ActionRow.event_id == EventRow.id)
    own = select(func.group_concat(TournamentRow.revision))
    own = own.where(TournamentRow.event_id == EventRow.id)
    query = select(EventRow.id, last.scalar_subquery(), own.scalar_subquery())
    found = session.exec(query.where(col(EventRow.id).in_(event_ids)))
    return {EventId(event_id): f"{step} {revisions}" for event_id, step, revisions in found}


@rows.decoding()
def final_places(session: Session, as_of: Mapping[EventId, str]) -> dict[EventId, list[FinalPlace]]:
    """Of those events for which they are still good."""
    query = select(PlacingRow.event_id, PlacingRow.as_of, PlacingRow.places)
    return {
        EventId(event_id): [FinalPlace(*place) for place in json.loads(places)]
        for event_id, stamp, places in session.exec(
            query.where(col(PlacingRow.event_id).in_(as_of))
        )
        if stamp == as_of[EventId(event_id)]
    }


def put_final_places(
    session: Session, as_of: Mapping[EventId, str], places: Mapping[EventId, Sequence[FinalPlace]]
) -> None:
    for event_id, own in places.items():
        text = json.dumps(own, ensure_ascii=False)
        rows.put(session, PlacingRow, {"event_id": event_id}, as_of=as_of[event_id], places=text)


def forget_event(session: Session, event_id: EventId) -> None:
    rows.remove(session, PlacingRow, event_id=event_id)
