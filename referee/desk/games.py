"""Recording a game."""

from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import select

from lexicon.alphabet import Word, spell
from referee.archive import models, queries
from referee.archive.tables import GameRow, ParkedRow, RulingRow
from referee.desk import results, rulings, timeline
from referee.desk.desk import ActionKind, Desk
from referee.desk.rulings import Decision
from referee.desk.timeline import Step, TableGame
from referee.game import correction
from referee.game.events import Challenge, ClockSet, Event, Leftover, Move, opponent
from referee.game.game import End, Game, Penalty
from referee.game.notation import read_letters, write_event
from referee.game.record import NAMES, Record
from referee.refusal import Code, Refusal


def table(desk: Desk, game_id: int) -> TableGame:
    return timeline.current(desk, game_id)


def record(desk: Desk, game_id: int, event: Event) -> None:
    """Add a move, a clock correction, a flag or a resignation. A loss is its own result."""
    kind = ActionKind.SET_CLOCK if isinstance(event, ClockSet) else ActionKind.MOVE
    with timeline.act(desk, kind, game_id) as (action, table):
        action.details["line"] = write_event(event)
        steps = timeline.with_event(table, event)
        game = timeline.save(action.session, game_id, table.game.rules, steps)
        if game.lost and game.result and not table.result:
            results.store(action.session, game_id, game.result)


def correct(desk: Desk, game_id: int, index: int, move: Move) -> None:
    """Replace the event at that place. A confirmed result stays until it is confirmed anew."""
    with timeline.act(desk, ActionKind.CORRECT_MOVE, game_id) as (action, table):
        events = correction.correct(table.game, index, move).game.events
        action.details |= {"old": write_event(table.steps[index].event), "line": write_event(move)}
        steps = [
            step._replace(event=event) for step, event in zip(table.steps, events, strict=True)
        ]
        game = timeline.save(action.session, game_id, table.game.rules, steps)
        # A loss stored its own result, which nobody confirmed.
        if game.lost and game.result and table.result == table.game.result:
            results.store(action.session, game_id, game.result)


def place_all(desk: Desk, game_id: int, placed: Game) -> None:
    """Take the squares that a rebuilding of the board found for the sheet's words."""
    with timeline.act(desk, ActionKind.REBUILD, game_id) as (action, table):
        if len(placed.events) != len(table.steps) or placed.totals != table.game.totals:
            raise Refusal(Code.UNDO_BLOCKED)
        steps = [step._replace(event=e) for step, e in zip(table.steps, placed.events, strict=True)]
        timeline.save(action.session, game_id, table.game.rules, steps)


def finish(desk: Desk, game_id: int, leftovers: Sequence[Leftover]) -> None:
    """Count the leftovers, and confirm the result that the moves give."""
    with timeline.act(desk, ActionKind.FINISH, game_id) as (action, table):
        steps = list(table.steps)
        if table.game.end is End.MOVES:
            steps = [step for step in steps if not isinstance(step.event, Leftover)]
            steps += map(Step, leftovers)
        game = timeline.save(action.session, game_id, table.game.rules, steps)
        if not game.end:
            raise Refusal(Code.GAME_NOT_OVER)
        action.details["totals"] = game.totals
        if game.result:
            results.store(action.session, game_id, game.result)


def swap_starter(desk: Desk, game_id: int) -> None:
    """Scores and penalties stay with their players. Recorded moves have settled who started."""
    with timeline.act(desk, ActionKind.SWAP_STARTER, game_id) as (action, table):
        session = action.session
        if table.game.turns or len(table.players) > 2:
            raise Refusal(Code.STARTER_FIXED)
        row = session.get_one(GameRow, game_id)
        row.first_id, row.second_id, row.starter_known = row.second_id, row.first_id, True
        for waiting in session.exec(select(ParkedRow).where(ParkedRow.game_id == game_id)):
            waiting.challenger = opponent(waiting.challenger)
        steps = []
        for step in table.steps:
            if step.ruling_id:
                ruling = session.get_one(RulingRow, step.ruling_id)
                ruling.seat = opponent(ruling.seat)
                steps.append(timeline.ruling_step(ruling))
            else:
                steps.append(Step(replace(step.event, seat=opponent(step.event.seat))))
        timeline.save(session, game_id, table.game.rules, steps)
        if table.result:
            results.store(session, game_id, table.result.swapped())


def load_record(desk: Desk, game_id: int, record: Record) -> None:
    """Replace the game's moves and rule set with a record's. Rulings made here are kept.

    A ruling in the record that matches one made here is that ruling, so nothing counts twice.
    """
    with timeline.act(desk, ActionKind.LOAD_RECORD, game_id) as (action, table):
        session, game = action.session, record.game
        if game.rules.players != len(table.players):
            raise Refusal(Code.OTHER_SEATS)
        unmatched = [session.get_one(RulingRow, s.ruling_id) for s in table.steps if s.ruling_id]
        penalties = {penalty.index: penalty for penalty in game.penalties}
        steps = []
        for index, event in enumerate(game.events):
            if index not in penalties:
                steps.append(Step(event))
                continue
            penalty, decision = penalties[index], _decision(game, penalties[index])
            before = Game.replay(game.rules, game.events[:index])
            unnamed = isinstance(event, Challenge) and event.on_record and not event.word
            words = before.open_words if unnamed else (decision.word,)
            row = next((row for row in unmatched if _is_ruling(row, decision, words)), None)
            if row:
                unmatched.remove(row)
                row.clock = decision.clock if row.clock is None else row.clock
            else:
                row = rulings.add_row(desk, session, table, decision, penalty.minutes)
            row.on_record = not isinstance(event, Challenge) or event.on_record
            # The ruling's row keeps the offender's reading only.
            if isinstance(event, Challenge):
                other = event.clock if event.upheld else event.opponent_clock
                if other is not None:
                    steps.append(
                        Step(
                            ClockSet(
                                event.seat if event.upheld else before.challenged_by(event.seat),
                                clock=other,
                            )
                        )
                    )
            steps.append(timeline.ruling_step(row))
        for row in unmatched:
            row.on_record = False
            steps.insert(len(steps) - bool(game.lost), timeline.ruling_step(row))
        session.get_one(GameRow, game_id).rule_set_id = models.rule_set_id(session, game.rules)
        result = timeline.save(session, game_id, game.rules, steps).result
        if not table.result and (confirmed := record.result or result):
            results.store(session, game_id, confirmed)


def _decision(game: Game, penalty: Penalty) -> Decision:
    event = game.events[penalty.index]
    if not isinstance(event, Challenge):
        return Decision(penalty.offence, penalty.seat, clock=event.clock, note=event.note)
    word = event.word
    if event.on_record and not word:
        word = Game.replay(game.rules, game.events[: penalty.index]).open_words[0]
    clock = event.opponent_clock if event.upheld else event.clock
    by = event.seat if event.upheld and game.rules.players > 2 else None
    return Decision(penalty.offence, penalty.seat, word, clock, note=event.note, by=by)


def _is_ruling(row: RulingRow, decision: Decision, words: Sequence[Word]) -> bool:
    same_word = spell(read_letters(row.word)) in map(spell, words)
    return same_word and (row.offence, row.seat) == (decision.offence, decision.offender)


def as_record(desk: Desk, game_id: int) -> Record:
    """The whole game, for a .kvz file."""
    with desk.read() as session:
        table = timeline.load(session, game_id)
        tournament = queries.tournament(session, table.tournament_id)
    details = tournament.details
    labels = {
        **{label: tournament.names[n] for label, n in zip(NAMES, table.players, strict=False)},
        "Tournament": details.name,
        "Place": details.place,
        "Date": details.date.isoformat() if details.date else "",
        "Round": str(table.round) * (not tournament.free),
        "Table": str(table.number) * (not tournament.free),
        "Referee": details.referee,
    }
    return Record(table.game, {name: text for name, text in labels.items() if text}, table.result)
