"""A game's record, read into a table or written out."""

from collections.abc import Collection
from dataclasses import replace

from lexicon.alphabet import spell
from referee.actions import ActionKind
from referee.archive import game_rows
from referee.desk import recording, results, rulings, table_actions
from referee.desk.desk import Desk
from referee.game import ladder
from referee.game.events import Challenge, ClockSet
from referee.game.game import Game, Penalty
from referee.game.record import NAMES, Record
from referee.game.result import Result
from referee.game.timeline import Ruling, Step, replay
from referee.refusal import Code, Refusal
from referee.tournament.table_game import TableGame


def check_fits(table: TableGame, record: Record) -> None:
    if record.game.rules.players != len(table.players):
        raise Refusal(Code.OTHER_SEATS)


def load(desk: Desk, game_id: int, record: Record, agreed: Collection[Code] = ()) -> None:
    """Replace the game's moves, rule set and clocks with a record's. Rulings made here are kept.

    A ruling in the record that matches one made here is that ruling, so nothing counts twice. The
    others made here follow the record's on the ladder.
    """
    with table_actions.act(desk, ActionKind.LOAD_RECORD, game_id) as (action, table):
        game, rules = record.counted, record.counted.rules
        check_fits(table, record)
        result = _result(record)
        if Code.FLAG_DOWN not in agreed and not (result and result.outcome.loser):
            table_actions.check_no_flag(desk, table)
        if result and not table.confirmed:
            results.check_usual(table, result, agreed)
        action.details["despite_flag"] = Code.FLAG_DOWN in agreed
        unmatched = [ruling for ruling in table.rulings if not ruling.loaded]
        steps = ladder.marked(rules, _steps(desk, table, game, unmatched))
        try:
            for ruling in unmatched:
                so_far = replay(rules, steps)
                due = so_far.next_penalty(ruling.offender, ruling.offence)
                loose = replace(
                    ruling, on_record=False, minutes=ruling.minutes if ruling.by_hand else due
                )
                steps.insert(len(steps) - bool(so_far.lost), loose)
            merged = replay(rules, steps)
        except Refusal:
            raise Refusal(Code.RULINGS_LOSE_THE_GAME) from None
        if merged.lost not in (None, game.lost, table.game.lost):
            raise Refusal(Code.RULINGS_LOSE_THE_GAME)
        if merged.lost != game.lost:
            result = recording.result_of(merged)
        if result and not table.confirmed:
            results.store(desk, table.tournament_id, {game_id: result}, agreed=agreed)
        game_rows.put_rules(action.session, game_id, rules)
        game_rows.put_steps(action.session, game_id, rules, steps)
        game_rows.put_clock(action.session, game_id, None)


def _result(record: Record) -> Result | None:
    """Records of format 1 confirm 0 : 0 for a loss with no moves."""
    confirmed, game = record.result, record.counted
    return recording.result_of(game) if confirmed in (None, game.result) else confirmed


def _steps(desk: Desk, table: TableGame, game: Game, unmatched: list[Ruling]) -> list[Step]:
    """A record's events. The rulings made here that are among them leave `unmatched`."""
    penalties = {penalty.index: penalty for penalty in game.penalties}
    steps: list[Step] = []
    for index, event in enumerate(game.events):
        if index not in penalties:
            steps.append(event)
            continue
        before = Game.replay(game.rules, game.events[:index])
        ruling, words = _ruling(before, game, penalties[index])
        alike = (
            r for r in unmatched if (r.offence, r.offender) == (ruling.offence, ruling.offender)
        )
        if own := next((each for each in alike if spell(each.word) in words), None):
            unmatched.remove(own)
            clock = ruling.clock if own.clock is None else own.clock
            minutes = own.minutes if own.by_hand else ruling.minutes
            ruling = replace(
                own, clock=clock, minutes=minutes, on_record=ruling.on_record, by=ruling.by
            )
        # A ruling keeps the offender's reading only.
        if isinstance(event, Challenge):
            other = event.clock if event.upheld else event.opponent_clock
            seat = event.seat if event.upheld else before.challenged_by(event.seat)
            steps += [] if other is None else [ClockSet(seat, clock=other)]
        steps.append(ruling if ruling.id else rulings.signed(desk, table, ruling))
    return steps


def _ruling(before: Game, game: Game, penalty: Penalty) -> tuple[Ruling, list[str]]:
    """The ruling behind a record's penalty, and the words that it may have been made on."""
    event = game.events[penalty.index]
    ruling = Ruling(penalty.offence, penalty.seat, (), event.clock, note=event.note, on_record=True)
    ruling = replace(ruling, minutes=penalty.minutes, loaded=True)
    if not isinstance(event, Challenge):
        return ruling, [""]
    words = before.open_words if event.on_record and not event.word else (event.word,)
    if event.upheld:
        by = event.seat if game.rules.players > 2 else None
        ruling = replace(ruling, clock=event.opponent_clock, by=by)
    return replace(ruling, word=words[0], on_record=event.on_record), list(map(spell, words))


def of_game(desk: Desk, game_id: int) -> Record:
    """The whole game, for a .kvz file."""
    table = desk.table(game_id)
    tournament = desk.tournament(table.tournament_id)
    details = tournament.details
    date = tournament.by_game[game_id].date or details.date
    labels = {
        **{label: tournament.names[n] for label, n in zip(NAMES, table.players, strict=False)},
        "Tournament": tournament.title,
        "Place": details.place,
        "Date": date.isoformat() if date else "",
        **({} if tournament.free else {"Round": str(table.round), "Table": str(table.number)}),
        "Referee": details.referee,
    }
    return Record(table.game, {name: text for name, text in labels.items() if text}, table.result)
