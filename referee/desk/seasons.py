"""A season: chosen tournaments, of which each player's best few count."""

import json
from dataclasses import dataclass

from sqlmodel import col, delete, select

from referee.archive.club_tables import SeasonRow
from referee.desk import tournaments
from referee.desk.desk import ActionKind, Desk, Scope
from referee.fields import Field, short_text
from referee.refusal import Code, Refusal
from referee.tournament.tournament import Tournament


@dataclass(frozen=True)
class Season:
    name: str
    best: int
    tournament_ids: tuple[int, ...]
    id: int = 0


def listing(desk: Desk) -> list[Season]:
    with desk.read() as session:
        rows = session.exec(select(SeasonRow).order_by(col(SeasonRow.id).desc()))
        return [Season(r.name, r.best, tuple(json.loads(r.tournaments)), r.id) for r in rows]


def events(desk: Desk, season: Season) -> list[Tournament]:
    """In date order. A tournament deleted since is left out."""
    known = [each for each in tournaments.listing(desk) if each.id in season.tournament_ids]
    known.sort(key=lambda each: (str(each.details.date or ""), each.id))
    return [tournaments.load(desk, each.id) for each in known]


def save(desk: Desk, season: Season) -> None:
    if not (name := short_text(season.name, Field.NAME)):
        raise Refusal(Code.NAME_NEEDED)
    with desk.act(ActionKind.SET_PREFERENCE, Scope()) as action:
        values = {
            "name": name,
            "best": season.best,
            "tournaments": json.dumps(season.tournament_ids),
        }
        row = action.session.get(SeasonRow, season.id) or SeasonRow.model_validate(values)
        action.session.add(row.sqlmodel_update(values))


def remove(desk: Desk, season_id: int) -> None:
    with desk.act(ActionKind.SET_PREFERENCE, Scope()) as action:
        action.session.exec(delete(SeasonRow).where(col(SeasonRow.id) == season_id))
