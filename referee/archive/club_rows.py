"""The club's seasons and ratings."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlmodel import Field, Session, col, func, select

from referee.archive import rows
from referee.archive.tables import ActionRow, Row


@dataclass(frozen=True)
class Season:
    name: str
    best: int
    tournament_ids: tuple[int, ...]
    id: int = 0


class SeasonRow(Row, table=True):
    __tablename__ = "season"
    name: str
    best: int
    tournaments: str


class RatingRow(Row, table=True):
    """Derived from the results, and good only `as_of` that entry of the log."""

    __tablename__ = "rating"
    player_id: int = Field(unique=True)
    as_of: int
    rating: int
    games: int
    history: str


def seasons(session: Session) -> list[Season]:
    """The newest first."""
    found = reversed(rows.find(session, SeasonRow))
    return [Season(r.name, r.best, tuple(json.loads(r.tournaments)), r.id) for r in found]


def put_season(session: Session, season: Season) -> None:
    values = {"name": season.name, "best": season.best}
    key = {"id": season.id or None}
    rows.put(session, SeasonRow, key, tournaments=json.dumps(season.tournament_ids), **values)


def remove_season(session: Session, season_id: int) -> None:
    rows.remove(session, SeasonRow, id=season_id)


def last_rated_change(session: Session) -> int:
    return session.exec(select(func.max(ActionRow.id)).where(ActionRow.moves_ratings)).one() or 0


def ratings_are_current(session: Session) -> bool:
    return session.exec(select(RatingRow.as_of)).first() == last_rated_change(session)


def put_ratings(session: Session, as_of: int, histories: Mapping[int, Sequence[float]]) -> None:
    rows.remove(session, RatingRow)
    for player_id, history in histories.items():
        whole = list(map(round, history))
        row = RatingRow(
            player_id=player_id,
            as_of=as_of,
            rating=whole[-1],
            games=len(whole) - 1,
            history=json.dumps(whole),
        )
        session.add(row)


def ratings(session: Session) -> list[tuple[int, int, int]]:
    query = select(RatingRow.player_id, RatingRow.rating, RatingRow.games)
    found = session.exec(query.order_by(-col(RatingRow.rating), col(RatingRow.player_id)))
    return [(player_id, rating, games) for player_id, rating, games in found]


def rating_history(session: Session, player_id: int) -> list[int]:
    row = rows.first(session, RatingRow, player_id=player_id)
    return list(json.loads(row.history)) if row else []
