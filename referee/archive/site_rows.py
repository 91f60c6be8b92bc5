"""What the club's site needs of the whole archive at once."""

from sqlmodel import Session, select

from referee.archive.archive import Archive
from referee.archive.tables import MoveRow


def copy_whole(source: Archive, target: Archive) -> None:
    # The transaction waits for a writer only so long, where a bare backup would wait for ever.
    with source.transaction():
        source.connection.execute("PRAGMA schema_version")
        source.connection.backup(target.connection)


def with_moves(session: Session) -> set[int]:
    """The games that have moves."""
    return set(session.exec(select(MoveRow.game_id).distinct()))
