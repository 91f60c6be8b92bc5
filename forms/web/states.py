"""What a table's page is told, and the parts that the other pages share. No advice is here."""

from typing import Any

from lexicon.alphabet import Script, letters_in_order, spell
from referee.desk import calls, phone_clocks, phone_moves, phones, table_orders
from referee.desk.desk import Desk
from referee.game.board import Square
from referee.game.events import SEATS, Play
from referee.game.game import Game
from referee.game.rules import RuleSet
from referee.tournament.hall import CallKind, Device
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import EventId, Tournament
from reports.language import event_text, terms
from reports.language.moves import describe_move
from reports.language.ruling_text import ruled_entry, ruling_text

State = dict[str, Any]


def names_at(tournament: Tournament, table: TableGame) -> list[str]:
    return [tournament.names[number] for number in table.players]


def square_number(rules: RuleSet, square: Square) -> int:
    """The pages count the squares from 0, row by row."""
    return square.row * rules.size + square.column


def keys_of(rules: RuleSet, script: Script) -> list[tuple[str, str]]:
    """Each tile's letter as it is sent, and as it is shown."""
    order = sorted(rules.values) if rules.english else letters_in_order(script)
    return [(letter, spell([letter], script)) for letter in order]


def board_state(game: Game, script: Script) -> State:
    rules, board = game.rules, game.position.board
    standing = [turn for turn in game.turns if not turn.withdrawn]
    laid = standing[-1].placement if standing else None
    return {
        "layout": rules.layout,
        "tiles": [
            (square_number(rules, square), spell([cell.letter], script), cell.joker)
            for square, cell in board.cells.items()
        ],
        "black": [square_number(rules, square) for square in board.black],
        "last": [square_number(rules, square) for square in (laid.squares if laid else ())],
    }


def turns_state(game: Game, script: Script) -> list[State]:
    return [
        {
            "seat": turn.move.seat,
            "number": turn.number,
            "text": describe_move(turn, script),
            "points": turn.points,
            "withdrawn": turn.withdrawn,
        }
        for turn in game.turns
    ]


def live_clock(desk: Desk, table: TableGame) -> State | None:
    """For those who only watch it."""
    if not (desk.clocks.has(table.game_id) and table.game.rules.minutes):
        return None
    left = [desk.clocks.left(table.game_id, seat) for seat in SEATS]
    return {"left": left, "running": desk.clocks.running(table.game_id) or 0}


def _clock_state(desk: Desk, table: TableGame, device: Device) -> State:
    state = desk.clocks.state(table)
    made = [sum(t.move.seat == s and not t.withdrawn for t in table.game.turns) for s in SEATS]
    return {
        "epoch": phone_clocks.epoch(table, device),
        "own": phone_clocks.own_time(desk, table),
        "offsets": [table.offset(seat) for seat in SEATS],
        "presses": table.phone.presses if table.phone else made,
        "seat": (table.phone or state).seat if state else table.game.to_move,
        "ruling_read": table.phone.ruling_read if table.phone else table.last_ruling_id,
        "running": bool(desk.clocks.running(table.game_id)),
        "started": state is not None,
        "on_phone": table.phone is not None,
    }


def rulings_state(desk: Desk, tournament: Tournament, table: TableGame) -> list[State]:
    """The oldest first. Only the last that decided the turn says who moves."""
    found, names, script = [], names_at(tournament, table), tournament.settings.script
    now = desk.time.now()
    for ruling in sorted(table.rulings, key=lambda each: each.id):
        mover = table.orders.mover if ruling.id == table.orders.ruling_id else 0
        seconds = table_orders.balance(desk, table, ruling.offender) // 1000
        said = ruling_text(table, ruling, names, script, mover=mover or 1, seconds=max(seconds, 0))
        found.append(
            {
                "id": ruling.id,
                "headline": said.headline,
                "tone": said.tone,
                "penalty": said.penalty,
                "follows": said.follows if mover or not ruling.word else "",
                "entry": ruled_entry(desk, tournament.id, ruling, script),
                "mover": mover,
                "offence": ruling.offence,
                "offender": ruling.offender,
                "word": ruling.word,
                "age": round((now - (ruling.time or now)).total_seconds() * 1000),
            }
        )
    return found


def _held(desk: Desk, table: TableGame) -> str:
    """Why the referee has stopped the clocks, apart from the players' own call."""
    if (not table.clock or table.clock.with_hall) and desk.clocks.paused_with_hall:
        return "hall"
    parked = table.parked and not calls.of_game(desk, table, CallKind.CHALLENGE)
    stopped = table.clock and table.clock.paused and table.phone
    return "referee" if parked or stopped or table.game_id in desk.clocks.called else ""


def _call_state(desk: Desk, table: TableGame) -> State | None:
    if calls.of_game(desk, table, CallKind.CHALLENGE) and table.parked:
        return {"kind": "challenge", "word": table.parked.word, "seat": table.parked.challenger}
    return {"kind": "call", "word": ()} if calls.of_game(desk, table, CallKind.REFEREE) else None


def _unplaced_state(table: TableGame) -> State | None:
    turn = phone_moves.unplaced(table)
    if not (turn and isinstance(turn.move, Play)):
        return None
    tiles = [(tile.letter, tile.role.name.lower()) for tile in turn.move.tiles]
    return {"seat": turn.move.seat, "tiles": tiles, "points": turn.points}


def table_state(desk: Desk, event_id: EventId, device: Device) -> State:
    event, pairing = desk.event(event_id), phones.game_at(desk, event_id, device.table)
    state: State = {"event": event.details.name, "table": device.table, "finished": event.finished}
    if not pairing:
        return state | {"game": None, "totals": [0, 0]}
    table, tournament = desk.table(pairing.game_id), event.by_game[pairing.game_id].group
    script = tournament.settings.script
    game, names = table.game, names_at(tournament, table)
    handed_in = calls.of_game(desk, table, CallKind.RESULT)
    return state | {
        "game": table.game_id,
        "round": table.round,
        "occasion": event_text.game_name(tournament, pairing),
        "match": event_text.match_so_far(tournament, pairing),
        # A restored backup can give an id to another game.
        "paired": tournament.schedule[table.round].published.isoformat(),
        "names": names,
        "totals": game.totals,
        "to_move": game.to_move,
        "moves_made": game.position.moves_made,
        "moves": game.rules.moves,
        "timed": game.rules.minutes > 0,
        "rack": game.rules.rack,
        "keys": keys_of(game.rules, script),
        "board": board_state(game, script),
        "turns": turns_state(game, script),
        "open_words": game.open_words,
        "unplaced": _unplaced_state(table),
        "can_take_back": phone_moves.can_take_back(desk, table),
        "over": game.end is not None,
        "clock": _clock_state(desk, table, device),
        "rulings": rulings_state(desk, tournament, table),
        "held": _held(desk, table),
        "taken": table.orders.taken,
        "call": _call_state(desk, table),
        "handed_in": terms.result_text(calls.result_in(handed_in), names) if handed_in else "",
        "result": terms.result_text(table.confirmed, names) if table.confirmed else "",
        "last_step": phones.sent(desk, table.game_id, table.number).step,
    }
