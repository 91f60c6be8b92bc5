"""A game's record, read into a table or written out."""

from dataclasses import replace

from lexicon.alphabet import spell
from referee.actions import ActionKind
from referee.archive import game_rows
from referee.desk import recording, results, rulings, table_actions
from referee.desk.desk import Desk
from referee.game.events import Challenge, ClockSet
from referee.game.game import Game, Penalty
from referee.game.record import NAMES, Record
from referee.game.timeline import Ruling, Step
from referee.refusal import Code, Refusal


def load(desk: Desk, game_id: int, record: Record) -> None:
    """Replace the game's moves, rule set and clocks with a record's. Rulings made here are kept.

    A ruling in the record that matches one made here is that ruling, so nothing counts twice.
    """
    with table_actions.act(desk, ActionKind.LOAD_RECORD, game_id) as (action, table):
        game = record.game
        if game.rules.players != len(table.players):
            raise Refusal(Code.OTHER_SEATS)
        unmatched, penalties = table.rulings, {each.index: each for each in game.penalties}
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
                ruling = replace(own, clock=clock, on_record=ruling.on_record)
            # A ruling keeps the offender's reading only.
            if isinstance(event, Challenge):
                other = event.clock if event.upheld else event.opponent_clock
                seat = event.seat if event.upheld else before.challenged_by(event.seat)
                steps += [] if other is None else [ClockSet(seat, clock=other)]
            steps.append(ruling if ruling.id else rulings.signed(desk, table, ruling))
        for ruling in unmatched:
            steps.insert(len(steps) - bool(game.lost), replace(ruling, on_record=False))
        game = recording.save(desk, action, table, steps, rules=game.rules)
        game_rows.put_clock(action.session, game_id, None)
        if not table.result and (confirmed := record.result or recording.result_of(game)):
            results.store(desk, table.tournament_id, {game_id: confirmed})


def _ruling(before: Game, game: Game, penalty: Penalty) -> tuple[Ruling, list[str]]:
    """The ruling behind a record's penalty, and the words that it may have been made on."""
    event = game.events[penalty.index]
    ruling = Ruling(penalty.offence, penalty.seat, (), event.clock, note=event.note, on_record=True)
    ruling = replace(ruling, minutes=penalty.minutes)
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
    labels = {
        **{label: tournament.names[n] for label, n in zip(NAMES, table.players, strict=False)},
        "Tournament": details.name,
        "Place": details.place,
        "Date": details.date.isoformat() if details.date else "",
        **({} if tournament.free else {"Round": str(table.round), "Table": str(table.number)}),
        "Referee": details.referee,
    }
    return Record(table.game, {name: text for name, text in labels.items() if text}, table.result)
