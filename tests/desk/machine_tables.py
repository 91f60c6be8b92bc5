"""The operations at one table. Each makes one call that may write."""

from contextlib import suppress
from dataclasses import replace

from lexicon.alphabet import split
from referee.desk import (
    challenges,
    games,
    records,
    rulings,
    timing,
)
from referee.game.board import Direction, Square, Start
from referee.game.events import (
    Challenge,
    ClockSet,
    Flag,
    Leftover,
    Overdraw,
    Play,
    Resign,
)
from referee.game.game import Game, Offence
from referee.game.record import Record, read_record, write_record
from referee.game.timeline import Ruling, on_word
from referee.refusal import Refusal
from tests.desk.machine_choices import operation, some_move, some_result, some_rules, some_word


@operation("games", 10)
def move(club):
    table = club.table(lambda table: table.steps and not table.recording.end)
    club.do(games.record, table.game_id, some_move(club, table.recording))


@operation("games")
def lose(club):
    table = club.table()
    club.do(games.record, table.game_id, club.one_of([Flag, Resign])(club.seat(table)))


@operation("games")
def set_clock(club):
    table = club.table()
    reading = club.one_of([0, 30, 130, 600])
    club.do(games.record, table.game_id, ClockSet(club.seat(table), clock=reading))


def some_place(club):
    table = club.table(lambda table: table.game.turns)
    index = club.one_of([turn.index for turn in table.game.turns] * 5 + [0])
    return table.game_id, index, Game.replay(table.game.rules, table.game.events[:index])


@operation("games", 2)
def correct_move(club):
    game_id, index, before = some_place(club)
    club.do(games.correct, game_id, index, some_move(club, before))


@operation("games", 2)
def insert_move(club):
    game_id, index, before = some_place(club)
    club.do(games.insert, game_id, index, some_move(club, before))


@operation("games")
def delete_move(club):
    club.do(games.delete, *some_place(club)[:2])


@operation("games", 2)
def finish(club):
    table = club.table(lambda table: table.game.end and not table.settled)
    left = [Leftover(seat, split(club.one_of(["a", "žh"]))) for seat in table.game.seats]
    club.do(games.finish, table.game_id, left, club.agreed())


@operation("games")
def swap_starter(club):
    club.do(games.swap_starter, club.table(lambda table: not table.game.turns).game_id)


@operation("games", 2)
def place_all(club):
    """Each of the sheet's words gets a row to itself. The board may be of long ago."""
    table = club.table(lambda table: table.game.position.on_sheet)
    events = [
        replace(event, start=Start(Square(2 * at % 17, 10), Direction.ACROSS), stands=True)
        if isinstance(event, Play) and not event.start
        else event
        for at, event in enumerate(table.game.events)
    ]
    with suppress(Refusal):
        club.boards.append((table.game_id, Game.replay(table.game.rules, events)))
    club.do(games.place_all, *club.one_of(club.boards, lambda board: board is club.boards[-1]))


@operation("games", 2)
def load_record(club):
    table = club.table()
    game = Game.replay(some_rules(club, table.game.rules) if club.chance(0.3) else table.game.rules)
    for _ in range(club.one_of([2, 5, 9])):
        seat, upheld = club.seat(table), club.chance(0.5)
        loose = Challenge(seat, upheld, split("kuća"), False, club.one_of([None, None, 2]))
        others = [Challenge(seat, upheld)] * 4 + [loose, loose, Overdraw(seat), Resign(seat)]
        with suppress(Refusal):
            game = game.after(some_move(club, game) if club.chance(0.6) else club.one_of(others))
    result = some_result(club) if club.chance(0.2) and game.rules.players == 2 else None
    club.do(records.load, table.game_id, Record(game, result=result), club.agreed())


@operation("games")
def load_own_record(club):
    game_id = club.table(lambda table: table.rulings).game_id
    text = write_record(records.of_game(club.desk, game_id))
    club.do(records.load, game_id, read_record(text), club.agreed())


def timed(club):
    return club.table(lambda table: table.clock and table.on_the_clock)


@operation("timing", 4)
def start_clocks(club):
    club.do(timing.start, club.table(lambda t: t.on_the_clock and not t.clock).game_id)


@operation("timing", 3)
def press(club):
    table = timed(club)
    seat = club.one_of(table.game.seats, lambda seat: table.clock and table.clock.seat == seat)
    club.do(timing.press, table.game_id, seat)


@operation("timing")
def pause(club):
    club.do(timing.pause, timed(club).game_id)


@operation("timing", 2)
def resume(club):
    club.do(timing.resume, club.table(lambda table: table.clock and table.clock.paused).game_id)


@operation("timing")
def pause_hall(club):
    club.do(timing.pause_hall)


@operation("timing", 2)
def resume_hall(club):
    club.do(timing.resume_hall)


@operation("timing", 0.7)
def real_clock(club):
    club.do(timing.use_real_clock, timed(club).game_id, club.agreed())


@operation("timing", 4)
def wait(club):
    for _ in range(club.one_of([1, 10, 70])):
        club.time.advance(9_000)
        club.desk.tick()


@operation("timing")
def restart(club):
    club.desk.close()
    club.time.advance(club.one_of([5_000, 600_000]))
    club.open()


@operation("timing")
def settle_gap(club):
    club.desk.clocks.settle_gap(counts=club.chance(0.5))


@operation("timing")
def keep_stopped(club):
    club.do(timing.keep_stopped)


@operation("challenges")
def call(club):
    club.called.add(game_id := club.table().game_id)
    club.do(challenges.call, game_id)


@operation("challenges", 3)
def release(club):
    club.called.discard(game_id := club.table(club.desk.clocks.held).game_id)
    club.do(challenges.release, game_id)


@operation("challenges")
def park(club):
    table = club.table()
    club.do(challenges.park, table.game_id, club.seat(table), some_word(club, table))


@operation("challenges", 2)
def drop(club):
    club.do(challenges.drop, club.table(lambda table: table.parked).game_id)


@operation("challenges", 8)
def rule(club):
    table = club.table(lambda table: table.steps and not table.game.lost)
    game, word = table.game, some_word(club, table)
    challenger = club.one_of(game.seats, game.may_challenge)
    named = game.rules.players > 2 or club.chance(0.2)
    player = game.challenged_by(challenger) if named and club.chance(0.9) else None
    ruling = on_word(challenger, word, upheld=club.chance(0.5), player=player)
    if club.chance(0.1):
        ruling = Ruling(Offence.OVERDRAW, challenger)
    if club.chance(0.3):
        minutes, clock = club.one_of([None, 0, 3]), club.one_of([None, 100, 900])
        ruling = replace(ruling, time=club.time.now(), minutes=minutes, clock=clock)
    club.do(rulings.rule, table.game_id, ruling, player)


def some_ruling(club):
    table = club.table(lambda table: table.rulings)
    return table.game_id, club.one_of(table.rulings).id


@operation("challenges")
def amend(club):
    clock = club.one_of([None, 50, 900])
    club.do(rulings.amend, *some_ruling(club), note=club.one_of([None, "Rečnik"]), clock=clock)


@operation("challenges", 2)
def annul(club):
    club.do(rulings.annul, *some_ruling(club))
