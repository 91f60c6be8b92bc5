"""Rulings on challenged words and on overdrawing, at any table, recorded or not."""

from dataclasses import replace

from lexicon.alphabet import write
from referee.actions import ActionKind
from referee.archive import game_rows, ruling_rows
from referee.archive.ruling_rows import ListedRuling
from referee.desk import challenges, recording, table_actions, table_orders
from referee.desk.desk import Desk
from referee.fields import LONGEST_NOTE, Field, in_range, short_text
from referee.game import ladder
from referee.game.game import Offence
from referee.game.notation import MOST_MINUTES
from referee.game.timeline import Ruling
from referee.refusal import Code, Refusal
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import EventId

__all__ = ["ListedRuling"]


def in_event(desk: Desk, event_id: EventId) -> list[ListedRuling]:
    """The newest first."""
    return desk.read(ruling_rows.in_event, event_id)


def in_tournament(desk: Desk, tournament_id: int) -> list[ListedRuling]:
    own = desk.tournament(tournament_id)
    return [each for each in in_event(desk, own.event_id) if each.game_id in own.by_game]


def minutes_given(desk: Desk, event_id: EventId) -> dict[tuple[int, int], list[int]]:
    """By game and seat, with no game replayed."""
    return desk.cached(ruling_rows.minutes, event_id, until=lambda c: c.touches("ruling"))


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


def rule(desk: Desk, game_id: int, ruling: Ruling, player: int | None = None) -> Ruling:
    """Give the next penalty on the offender's ladder. One that the clock cannot pay loses.

    The turn on the clocks goes to whoever must move, unless the ruling was made earlier, on paper.
    Among more than two, `player` says whose word it was.
    """
    # Not at the top: the first page is drawn before the dictionaries' tables are loaded.
    from referee.desk import dictionaries

    if ruling.offence != Offence.OVERDRAW and not ruling.word:
        raise Refusal(Code.WORD_NEEDED)
    with table_actions.act(desk, ActionKind.RULE, game_id) as (action, table):
        table_actions.check_seats(table, ruling.offender, *filter(None, [ruling.by]))
        game, at_the_table = table.game, ruling.time is None
        # Among more than two, only a named challenger keeps the penalty with its player.
        if ruling.offence == Offence.BAD_WORD and not ruling.by and len(table.players) > 2:
            ruling = replace(ruling, by=game.next_seat(ruling.offender))
        due = game.next_penalty(ruling.offender, ruling.offence)
        minutes = due if ruling.minutes is None else ruling.minutes
        ruling = replace(
            signed(desk, table, ruling),
            minutes=in_range(minutes, Field.MINUTES, 0, MOST_MINUTES),
            by_hand=minutes != due,
            on_record=ruling.fits(game),
        )
        if desk.clocks.has(game_id) and not table.settled:
            ruling = replace(ruling, clock=_reading(desk, table, ruling.offender, minutes))
        if ruling.word:
            # One from paper settles only the parked challenge that it is about.
            if at_the_table or (table.parked and table.parked.word == ruling.word):
                game_rows.put_parked(action.session, game_id, None)
            dictionaries.note_in_force(desk, table.tournament_id)
        late = challenges.standing(desk, table, ruling) is challenges.Standing.TOO_LATE
        on_the_last_word = bool(ruling.word) and not late
        steps = list(table.steps)
        # One entered after the game was lost goes in before the loss.
        steps.insert(len(steps) - bool(game.lost), ruling)
        decides_turn = at_the_table or ruling.on_record
        seat = challenges.next_to_move(desk, table, ruling, player) if decides_turn else None
        recording.save(desk, action, table, steps, seat=seat, resume=at_the_table)
        if at_the_table and seat and on_the_last_word:
            table_orders.note_ruling(desk, action, game_id, seat)
        action.details |= _logged(ruling)
    return max(desk.table(game_id).rulings, key=lambda each: each.id)


def _reading(desk: Desk, table: TableGame, seat: int, minutes: int) -> int | None:
    """Between a phone's reports the time is a guess, and nobody loses a game on that."""
    reading = desk.clocks.reading(table.game_id, seat)
    if table.phone and (reading or 0) <= minutes * 60:
        return -(-table.phone.left(seat, table.offset(seat), table.phone.at) // 1000)
    return reading


def _find(table: TableGame, ruling_id: int) -> Ruling:
    for ruling in table.rulings:
        if ruling.id == ruling_id:
            return ruling
    raise Refusal(Code.STALE)


def amend(
    desk: Desk, game_id: int, ruling_id: int, *, note: str | None = None, clock: int | None = None
) -> None:
    """Add the reason, or what the offender's real clock showed. That may lose the game."""
    with table_actions.act(desk, ActionKind.AMEND_RULING, game_id) as (action, table):
        action.details |= _logged(old := _find(table, ruling_id))
        new = replace(
            old,
            note=old.note if note is None else short_text(note, Field.NOTE, LONGEST_NOTE),
            clock=old.clock if clock is None else clock,
        )
        recording.save(desk, action, table, [new if step == old else step for step in table.steps])


def annul(desk: Desk, game_id: int, ruling_id: int) -> int:
    """Take a ruling back, with any loss that it brought. Later ones step down the ladder.

    Returns the minutes that its player gets back.
    """
    with table_actions.act(desk, ActionKind.ANNUL, game_id) as (action, table):
        action.details |= _logged(ruling := _find(table, ruling_id))
        old, rules = table.game, table.game.rules
        steps = ladder.closed_up(rules, [step for step in table.steps if step != ruling])
        taken_off = ruling.on_record and ruling.offence == Offence.BAD_WORD
        if taken_off and old.turns[-1].index > table.steps.index(ruling):
            raise Refusal(Code.WORD_REPLACED)
        game = recording.save_in_step(desk, action, table, steps)
    return sum(each.minutes for each in old.penalties) - sum(p.minutes for p in game.penalties)
