"""The tables of the club's memory."""

from sqlmodel import Field

from referee.archive.tables import Row


class PlayRow(Row, table=True):
    """A word that stands, derived from the moves for searches and records."""

    __tablename__ = "play"
    game_id: int = Field(foreign_key="game.id", index=True)
    position: int
    seat: int
    word: str = Field(index=True)
    tiles: str
    length: int = Field(index=True)
    points: int = Field(index=True)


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
