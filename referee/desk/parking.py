"""Challenges that wait for their ruling."""

from lexicon import alphabet
from lexicon.alphabet import Word
from referee.archive import queries
from referee.desk import timeline
from referee.desk.desk import ActionKind, Desk
from referee.fields import Field, short_text
from referee.game.notation import read_letters


def park(desk: Desk, game_id: int, challenger: int, word: Word) -> None:
    """Keep a challenge waiting while the referee goes to the books or to another table."""
    with timeline.act(desk, ActionKind.PARK, game_id) as (action, _):
        unpark(desk, game_id)
        action.details["word"] = text = short_text(alphabet.write(word), Field.NAME)
        statement = "INSERT INTO parked (game_id, challenger, word) VALUES (?, ?, ?)"
        queries.run(action.session, statement, game_id, challenger, text)


def unpark(desk: Desk, game_id: int) -> None:
    with timeline.act(desk, ActionKind.UNPARK, game_id) as (action, _):
        queries.run(action.session, "DELETE FROM parked WHERE game_id = ?", game_id)


def parked(desk: Desk, tournament_id: int) -> dict[int, tuple[int, Word]]:
    """By game: the challenger and the word."""
    query = """SELECT game_id, challenger, word FROM parked
        JOIN game ON game.id = game_id JOIN round ON round.id = round_id WHERE tournament_id = ?"""
    with desk.read() as session:
        rows = queries.rows(session, query, tournament_id)
    return {game_id: (challenger, read_letters(word)) for game_id, challenger, word in rows}
