"""Rulings on challenged words and on overdrawing, at any table, recorded or not."""

from dataclasses import replace

from lexicon.alphabet import write
from referee.actions import ActionKind
from referee.archive import game_rows, ruling_rows
from referee.archive.ruling_rows import ListedRuling
from referee.desk import dictionaries, recording, table_actions
from referee.desk.desk import Desk
from referee.fields import LONGEST_NOTE, Field, in_range, short_text
from referee.game.game import Offence
from referee.game.notation import MOST_MINUTES
from referee.game.timeline import Ruling
from referee.refusal import Code, Refusal
from referee.tournament.table_game import TableGame

__all__ = ["ListedRuling"]


def in_tournament(desk: Desk, tournament_id: int) -> list[ListedRuling]:
    """The newest first."""
    return desk.read(ruling_rows.in_tournament, tournament_id)


def minutes_given(desk: Desk, tournament_id: int) -> dict[tuple[int, int], list[int]]:
    """By game and seat, with no game replayed."""
    return desk.cached(ruling_rows.minutes, tournament_id, until=lambda c: c.touches("ruling"))


def signed(desk: Desk, table: TableGame, ruling: Ruling) -> Ruling:
    """With its time and its referee, as it is stored."""
    short_text(write(ruling.word), Field.NAME)
    return replace(
        ruling,
        time=ruling.time or desk.time.now(),
        referee=desk.tournament(table.tournament_id).details.referee,
        source=short_text(ruling.source, Field.NOTE, LONGEST_NOTE),
        note=short_text(ruling.note, Field.NOTE, LONGEST_NOTE),
    )


def _logged(ruling: Ruling) -> dict[str, object]:
    return {"word": write(ruling.word), "offence": ruling.offence, "minutes": ruling.minutes}


def rule(desk: Desk, game_id: int, ruling: Ruling) -> Ruling:
    """Give the next penalty on the offender's ladder. One that the clock cannot pay loses."""
    if ruling.offence != Offence.OVERDRAW and not ruling.word:
        raise Refusal(Code.WORD_NEEDED)
    with table_actions.act(desk, ActionKind.RULE, game_id) as (action, table):
        game, minutes = table.game, ruling.minutes
        if minutes is None:
            minutes = game.next_penalty(ruling.offender, ruling.offence)
        ruling = replace(
            signed(desk, table, ruling),
            minutes=in_range(minutes, Field.MINUTES, 0, MOST_MINUTES),
            on_record=ruling.fits(game),
        )
        if desk.clocks.has(game_id) and table.on_the_clock:
            ruling = replace(ruling, clock=desk.clocks.reading(game_id, ruling.offender))
        if ruling.word:
            game_rows.put_parked(action.session, game_id, None)
            dictionaries.note_in_force(desk, table.tournament_id)
        steps = list(table.steps)
        # One entered after the game was lost goes in before the loss.
        steps.insert(len(steps) - bool(game.lost), ruling)
        taken_off = ruling.on_record and ruling.offence == Offence.BAD_WORD
        recording.save(desk, action, table, steps, seat=ruling.offender if taken_off else None)
        action.details |= _logged(ruling)
    return max(desk.table(game_id).rulings, key=lambda each: each.id)


def _find(table: TableGame, ruling_id: int) -> Ruling:
    for ruling in table.rulings:
        if ruling.id == ruling_id:
            return ruling
    raise Refusal(Code.STALE)


def annul(desk: Desk, game_id: int, ruling_id: int) -> None:
    """Take a ruling back, with the loss that it brought. Later penalties stay as given."""
    with table_actions.act(desk, ActionKind.ANNUL, game_id) as (action, table):
        action.details |= _logged(ruling := _find(table, ruling_id))
        try:
            recording.save(desk, action, table, [step for step in table.steps if step != ruling])
        except Refusal:
            raise Refusal(Code.UNDO_BLOCKED) from None
