"""Rulings: one game's, an event's, and all on a word."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlmodel import Session, col, func, or_, select

from lexicon.alphabet import write
from referee.archive import rows
from referee.archive.tables import EventRow, GameRow, RoundRow, RulingRow
from referee.exchange.rulings_file import Precedent
from referee.game.game import Offence
from referee.game.notation import read_letters
from referee.game.timeline import Ruling
from referee.tournament.tournament import EventId

# The columns that a `Ruling` has under the same names.
_PLAIN: tuple[str, ...] = ("clock", "minutes", "time", "referee", "advice", "source", "note")
_PLAIN += ("on_record", "by_hand", "loaded")


class ListedRuling(NamedTuple):
    game_id: int
    round: int
    table: int
    ruling: Ruling


def _ruling(row: RulingRow) -> Ruling:
    plain = {name: getattr(row, name) for name in _PLAIN}
    word = read_letters(row.word)
    return Ruling(Offence(row.offence), row.seat, word, by=row.challenger, id=row.id, **plain)


def placed(session: Session, game_id: int) -> list[tuple[int, Ruling]]:
    return [(row.position, _ruling(row)) for row in rows.find(session, RulingRow, game_id=game_id)]


def put(session: Session, game_id: int, wanted: Mapping[int, Ruling]) -> None:
    """Make these the game's rulings, by position. One with no id is new."""
    stored = {row.id: row for row in rows.find(session, RulingRow, game_id=game_id)}
    for position, ruling in wanted.items():
        values = {name: getattr(ruling, name) for name in _PLAIN}
        values |= {"game_id": game_id, "position": position, "word": write(ruling.word)}
        values |= {"offence": ruling.offence, "seat": ruling.offender, "challenger": ruling.by}
        session.add(rows.filled(stored.pop(ruling.id, None), RulingRow, **values))
    for row in stored.values():
        session.delete(row)


@rows.decoding()
def in_event(session: Session, event_id: EventId) -> list[ListedRuling]:
    """The newest first."""
    query = select(RulingRow, RoundRow.number, GameRow.table_number).select_from(RulingRow)
    query = query.join(GameRow).outerjoin(RoundRow).where(GameRow.event_id == event_id)
    found = session.exec(query.order_by(col(RulingRow.id).desc()))
    return [ListedRuling(r.game_id, round_ or 1, table, _ruling(r)) for r, round_, table in found]


@rows.decoding()
def minutes(session: Session, event_id: EventId) -> dict[tuple[int, int], list[int]]:
    """In the order of each game's ladder, which a loaded record may have changed."""
    query = select(RulingRow.game_id, RulingRow.seat, RulingRow.minutes).select_from(RulingRow)
    query = query.join(GameRow).where(GameRow.event_id == event_id)
    found: dict[tuple[int, int], list[int]] = {}
    for game_id, seat, given in session.exec(query.order_by(col(RulingRow.position))):
        found.setdefault((game_id, seat), []).append(given)
    return found


def precedents(
    session: Session, word: str = "", event_id: EventId | None = None
) -> list[Precedent]:
    """The oldest first. A demo's rulings are made up, so they count only inside it."""
    spelling = func.replace(RulingRow.word, "-", "")
    query = (
        select(RulingRow, EventRow.name, spelling)
        .select_from(RulingRow)
        .join(GameRow)
        .join(EventRow)
        .where(spelling == word if word else spelling != "")
        .where(or_(~col(EventRow.demo), EventRow.id == event_id))
        .order_by(col(RulingRow.time), col(RulingRow.id))
    )
    return [
        Precedent(text, r.offence != Offence.BAD_WORD, r.time, name, r.referee, r.source, r.note)
        for r, name, text in session.exec(query)
    ]
