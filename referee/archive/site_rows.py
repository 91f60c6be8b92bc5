"""What the club's site needs of the whole archive at once."""

from itertools import accumulate

from sqlmodel import Session, select

from referee.archive import game_rows, rows
from referee.archive.archive import Archive
from referee.archive.tables import GameRow, MoveRow, RuleSetRow
from referee.game.game import Game
from referee.game.rule_headers import read_rules
from referee.game.timeline import event_of


def copy_whole(source: Archive, target: Archive) -> None:
    # The transaction waits for a writer only so long, where a bare backup would wait for ever.
    with source.transaction():
        source.connection.execute("PRAGMA schema_version")
        source.connection.backup(target.connection)


def with_moves(session: Session) -> set[int]:
    """The games that have moves."""
    return set(session.exec(select(MoveRow.game_id).distinct()))


@rows.decoding()
def unfolded(session: Session, game_id: int) -> list[Game]:
    """The game at its start, and after each of its events."""
    headers = session.exec(select(RuleSetRow.headers).join(GameRow).where(GameRow.id == game_id))
    start = Game.replay(read_rules(headers.one()))
    events = map(event_of, game_rows.steps(session, game_id))
    return list(accumulate(events, Game.after, initial=start))
