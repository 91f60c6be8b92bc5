"""Rulings on challenged words and on overdrawing, at any table, recorded or not."""

import datetime
from dataclasses import dataclass

from sqlmodel import Session, col, select

from lexicon import alphabet
from lexicon.alphabet import Word
from referee.archive import queries
from referee.archive.tables import GameRow, RoundRow, RulingRow
from referee.desk import results, timeline
from referee.desk.desk import Desk, Did
from referee.desk.timeline import Table
from referee.fields import Field, short_text
from referee.game.events import opponent
from referee.game.game import Offence
from referee.game.notation import read_letters
from referee.game.result import Result
from referee.refusal import Code, Refusal

LONGEST_NOTE = 500


@dataclass(frozen=True)
class Decision:
    """What the referee decides. `clock` is the offender's reading before the penalty."""

    offence: Offence
    offender: int
    word: Word = ()
    clock: int | None = None
    advice: str = ""
    source: str = ""
    note: str = ""

    @classmethod
    def on_word(cls, challenger: int, word: Word, *, upheld: bool) -> "Decision":
        if upheld:
            return cls(Offence.BAD_WORD, opponent(challenger), word)
        return cls(Offence.BAD_CHALLENGE, challenger, word)

    @property
    def challenger(self) -> int:
        return opponent(self.offender) if self.offence is Offence.BAD_WORD else self.offender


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


def is_on_record(table: Table, decision: Decision) -> bool:
    """Whether the ruling acts on the game's last recorded move."""
    game = table.game
    if decision.offence is Offence.OVERDRAW:
        return bool(game.turns)
    return game.challenger == decision.challenger and game.is_open(decision.word)


def add_row(
    desk: Desk, session: Session, table: Table, decision: Decision, minutes: int
) -> RulingRow:
    row = RulingRow(
        game_id=table.game_id,
        position=len(table.steps),
        on_record=False,
        offence=decision.offence,
        seat=decision.offender,
        minutes=minutes,
        clock=decision.clock,
        word=short_text(alphabet.write(decision.word), Field.NAME),
        time=desk.time.now(),
        referee=queries.tournament_row(session, table.tournament_id).referee,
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
    with timeline.act(desk, Did.RULE, game_id) as (action, table):
        session = action.session
        minutes = table.game.next_penalty(decision.offender, decision.offence)
        row = add_row(desk, session, table, decision, minutes)
        row.on_record = is_on_record(table, decision)
        steps = list(table.steps)
        # One entered after the game was lost goes in before the loss.
        steps.insert(len(steps) - bool(table.game.lost), timeline.ruling_step(row))
        game = timeline.save(session, game_id, table.game.rules, steps)
        if game.lost and game.result and not table.result:
            # With no moves recorded, the scores are for the referee to type.
            result = game.result if game.turns else Result(None, None, game.lost)
            results.store(session, game_id, result)
        action.details |= {"word": row.word, "offence": row.offence, "minutes": row.minutes}
        return _ruling(row, table.tournament_id, table.round, table.number)
