"""Rulings on challenged words and on overdrawing, at any table, recorded or not."""

import datetime
from dataclasses import dataclass

from sqlmodel import Session, col, select

from lexicon import alphabet
from lexicon.alphabet import Word
from referee.archive import models, queries
from referee.archive.tables import GameRow, RoundRow, RulingRow
from referee.desk import dictionaries, parking, results, timeline
from referee.desk.desk import ActionKind, Desk
from referee.desk.timeline import TableGame
from referee.fields import LONGEST_NOTE, Field, in_range, short_text
from referee.game.events import opponent
from referee.game.game import Game, Offence
from referee.game.notation import MOST_MINUTES, read_letters
from referee.game.result import Result
from referee.refusal import Code, Refusal


@dataclass(frozen=True)
class Decision:
    """What the referee decides. `clock` is the offender's reading before the penalty.

    A ruling made on paper brings its own `time` and the `minutes` that were given.
    """

    offence: Offence
    offender: int
    word: Word = ()
    clock: int | None = None
    advice: str = ""
    source: str = ""
    note: str = ""
    time: datetime.datetime | None = None
    minutes: int | None = None
    by: int | None = None

    @classmethod
    def on_word(
        cls, challenger: int, word: Word, *, upheld: bool, game: Game | None = None
    ) -> "Decision":
        """Among more than two players, the `game` tells whose word it was."""
        if not upheld:
            return cls(Offence.BAD_CHALLENGE, challenger, word)
        if game and game.rules.players > 2:
            return cls(Offence.BAD_WORD, game.challenged_by(challenger), word, by=challenger)
        return cls(Offence.BAD_WORD, opponent(challenger), word)

    @property
    def challenger(self) -> int:
        return self.by or (
            opponent(self.offender) if self.offence is Offence.BAD_WORD else self.offender
        )


@dataclass(frozen=True)
class Ruling:
    id: int
    game_id: int
    tournament_id: int
    round: int
    table: int
    time: datetime.datetime
    referee: str
    decision: Decision
    minutes: int
    on_record: bool


def _ruling(row: RulingRow, tournament_id: int, round_: int, table: int) -> Ruling:
    word = read_letters(row.word)
    decision = Decision(
        Offence(row.offence), row.seat, word, row.clock, row.advice, row.source, row.note
    )
    return Ruling(
        row.id,
        row.game_id,
        tournament_id,
        round_,
        table,
        row.time,
        row.referee,
        decision,
        row.minutes,
        row.on_record,
    )


def in_tournament(desk: Desk, tournament_id: int) -> list[Ruling]:
    """The newest first."""
    query = (
        select(RulingRow, RoundRow.tournament_id, RoundRow.number, GameRow.table_number)
        .select_from(RulingRow)
        .join(GameRow)
        .join(RoundRow)
        .where(RoundRow.tournament_id == tournament_id)
        .order_by(col(RulingRow.id).desc())
    )
    with desk.read() as session:
        return [_ruling(*found) for found in session.exec(query)]


def is_on_record(table: TableGame, decision: Decision) -> bool:
    """Whether the ruling acts on the game's last recorded move."""
    game = table.game
    if decision.offence is Offence.OVERDRAW:
        return bool(game.turns)
    return game.may_challenge(decision.challenger) and game.is_open(decision.word)


def add_row(
    desk: Desk, session: Session, table: TableGame, decision: Decision, minutes: int
) -> RulingRow:
    row = RulingRow(
        game_id=table.game_id,
        position=len(table.steps),
        on_record=False,
        offence=decision.offence,
        seat=decision.offender,
        challenger=decision.by,
        minutes=minutes,
        clock=decision.clock,
        word=short_text(alphabet.write(decision.word), Field.NAME),
        time=decision.time or desk.time.now(),
        referee=models.tournament_row(session, table.tournament_id).referee,
        advice=decision.advice,
        source=short_text(decision.source, Field.NOTE, LONGEST_NOTE),
        note=short_text(decision.note, Field.NOTE, LONGEST_NOTE),
    )
    session.add(row)
    session.flush()
    return row


def rule(desk: Desk, game_id: int, decision: Decision) -> Ruling:
    """Give the next penalty on the offender's ladder. One that the clock cannot pay loses."""
    if decision.offence is not Offence.OVERDRAW and not decision.word:
        raise Refusal(Code.WORD_NEEDED)
    with timeline.act(desk, ActionKind.RULE, game_id) as (action, table):
        session = action.session
        minutes = table.game.next_penalty(decision.offender, decision.offence)
        if decision.minutes is not None:
            minutes = in_range(decision.minutes, Field.MINUTES, 0, MOST_MINUTES)
        if decision.word:
            parking.unpark(desk, game_id)
            dictionaries.note_in_force(desk, table.tournament_id)
        row = add_row(desk, session, table, decision, minutes)
        row.on_record = is_on_record(table, decision)
        steps = list(table.steps)
        # One entered after the game was lost goes in before the loss.
        steps.insert(len(steps) - bool(table.game.lost), timeline.ruling_step(row))
        game = timeline.save(session, game_id, table.game.rules, steps)
        if game.lost and game.result and not table.result:
            # With no moves recorded, the scores are for the referee to type.
            result = game.result if game.turns else Result(None, None, game.lost.outcome)
            results.store(session, game_id, result)
        action.details |= {"word": row.word, "offence": row.offence, "minutes": row.minutes}
        return _ruling(row, table.tournament_id, table.round, table.number)


def annul(desk: Desk, game_id: int, ruling_id: int) -> None:
    """Take a ruling back, with the loss that it brought. Later penalties stay as given."""
    with timeline.act(desk, ActionKind.ANNUL, game_id) as (action, table):
        session = action.session
        row = session.get_one(RulingRow, ruling_id)
        action.details |= {"word": row.word, "offence": row.offence, "minutes": row.minutes}
        steps = [step for step in table.steps if step.ruling_id != ruling_id]
        try:
            game = timeline.save(session, game_id, table.game.rules, steps)
        except Refusal:
            raise Refusal(Code.UNDO_BLOCKED) from None
        lost = table.game.lost
        if table.result and lost and table.result.outcome is lost.outcome and not game.lost:
            if table.round < queries.tournament(session, table.tournament_id).paired:
                raise Refusal(Code.UNDO_BLOCKED)
            session.delete(models.result_row(session, game_id))
