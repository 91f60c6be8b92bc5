"""One table's game: its moves and rulings, stored apart, replayed as one run of events."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from sqlmodel import Session

from lexicon.alphabet import spell, write
from referee.archive import queries
from referee.desk.desk import Action, ActionKind, Desk, Scope
from referee.game.board import letters
from referee.game.events import Challenge, Event, Overdraw, Play, opponent
from referee.game.game import Game, Offence
from referee.game.notation import read_event, read_letters, write_event
from referee.game.result import Result
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal

if TYPE_CHECKING:
    from referee.archive.tables import RulingRow

_read_event = lru_cache(maxsize=2048)(read_event)
_latest = Game.replay(RuleSet())
_SEATING = """SELECT round.tournament_id, round.number, table_number, one.number, two.number,
    rule_set_id, first, second, outcome
    FROM game JOIN round ON round.id = round_id
    JOIN entry AS one ON one.id = first_id JOIN entry AS two ON two.id = second_id
    LEFT JOIN result ON result.game_id = game.id WHERE game.id = ?"""


class Step(NamedTuple):
    """A ruling is `loose` while it is tied to no recorded move."""

    event: Event
    ruling_id: int | None = None
    loose: bool = False


@dataclass(frozen=True)
class TableGame:
    """`players` are their numbers by seat; `result` is the confirmed one."""

    game_id: int
    tournament_id: int
    round: int
    number: int
    players: tuple[int, ...]
    steps: tuple[Step, ...]
    game: Game
    result: Result | None

    @property
    def scope(self) -> Scope:
        return Scope(self.tournament_id, self.round, self.game_id)

    @property
    def settled(self) -> bool:
        """A game of more than two has no result row; its counted leftovers close it."""
        many = self.game.rules.players > 2
        return bool(self.result or (many and (self.game.lost or any(self.game.leftovers))))

    @property
    def ended_off_record(self) -> bool:
        """A penalty ended the game before its moves were typed in. They go in front of it."""
        return bool(self.game.lost and self.steps[-1].loose)

    @cached_property
    def recording(self) -> Game:
        """The game to which the next move is added."""
        return replay(self.game.rules, self.steps[:-1]) if self.ended_off_record else self.game


def replay(rules: RuleSet, steps: Sequence[Step]) -> Game:
    """Goes on from the last replay where it can: each new move would otherwise replay all."""
    global _latest
    events, game = tuple(step.event for step in steps), _latest
    if game.rules != rules or game.events != events[: len(game.events)]:
        game = Game.replay(rules)
    for event in events[len(game.events) :]:
        game = game.after(event)
    _latest = game
    return game


def ruling_step(row: "RulingRow") -> Step:
    """Any row with a ruling's columns will do."""
    event: Event
    if row.offence == Offence.OVERDRAW:
        event = Overdraw(row.seat, row.minutes, clock=row.clock)
    else:
        upheld = row.offence == Offence.BAD_WORD
        event = Challenge(
            (row.challenger or opponent(row.seat)) if upheld else row.seat,
            upheld,
            read_letters(row.word),
            bool(row.on_record),
            row.minutes,
            opponent_clock=row.clock if upheld else None,
            against=row.seat if upheld and row.challenger else None,
            clock=None if upheld else row.clock,
        )
    return Step(event, row.id, not row.on_record)


def load(session: Session, game_id: int) -> TableGame:
    found = queries.rows(session, _SEATING, game_id)
    if not found:
        raise Refusal(Code.NO_SUCH_GAME)
    tournament_id, round_, number, first, second, rule_set_id, *scores = found[0]
    with queries.decoding():
        placed = [(at, Step(_read_event(line))) for at, line in _moves(session, game_id)]
        placed += [(ruling.position, ruling_step(ruling)) for ruling in _rulings(session, game_id)]
        steps = tuple(step for _, step in sorted(placed, key=lambda item: item[0]))
    rules = queries.rule_set(session, rule_set_id)
    return TableGame(
        game_id,
        tournament_id,
        round_,
        number,
        (first, second, *range(3, rules.players + 1)),
        steps,
        replay(rules, steps),
        queries.result(*scores),
    )


def current(desk: Desk, game_id: int) -> TableGame:
    def read() -> TableGame:
        with desk.read() as session:
            return load(session, game_id)

    return desk.kept((TableGame, game_id), read)


def penalties(desk: Desk, tournament_id: int) -> dict[tuple[int, int], list[int]]:
    """The minutes given, by game and seat, with no game replayed."""
    query = """SELECT game_id, seat, minutes FROM ruling
        JOIN game ON game.id = game_id JOIN round ON round.id = round_id
        WHERE tournament_id = ? ORDER BY position"""
    found: dict[tuple[int, int], list[int]] = {}
    with desk.read() as session:
        for game_id, seat, minutes in queries.rows(session, query, tournament_id):
            found.setdefault((game_id, seat), []).append(minutes)
    return found


def _moves(session: Session, game_id: int) -> list[tuple[int, str]]:
    query = "SELECT position, line FROM move WHERE game_id = ?"
    return [(position, line) for position, line in queries.rows(session, query, game_id)]


def _rulings(session: Session, game_id: int) -> list["RulingRow"]:
    """Only to be read."""
    return queries.rows(session, "SELECT * FROM ruling WHERE game_id = ?", game_id)


def save(session: Session, game_id: int, rules: RuleSet, steps: Sequence[Step]) -> Game:
    """Make these the game's steps, if they replay. Only the rows that differ are written."""
    game = replay(rules, steps)
    wanted = set()
    rulings = {row.id: (row.position, row.on_record) for row in _rulings(session, game_id)}
    for position, step in enumerate(steps):
        if not step.ruling_id:
            line = write_event(game.events[position])
            _read_event(line)  # What could not be read back is refused before it is stored.
            wanted.add((position, line))
        elif rulings.pop(step.ruling_id) != (position, not step.loose):
            moved = "UPDATE ruling SET position = ?, on_record = ? WHERE id = ?"
            queries.run(session, moved, position, not step.loose, step.ruling_id)
    for ruling_id in rulings:
        queries.run(session, "DELETE FROM ruling WHERE id = ?", ruling_id)
    _keep(session, game_id, "move", "position, line", wanted)
    words = {
        (turn.index, turn.move.seat, spell(word), write(word), len(word), turn.points)
        for turn in game.turns
        if isinstance(turn.move, Play) and not turn.withdrawn
        for word in [letters(turn.move.tiles)]
    }
    _keep(session, game_id, "play", "position, seat, word, tiles, length, points", words)
    return game


def _keep(
    session: Session, game_id: int, table: str, columns: str, wanted: set[tuple[Any, ...]]
) -> None:
    """Make these the game's rows in that table. The first column is the position."""
    query = f"SELECT {columns} FROM {table} WHERE game_id = ?"
    stored = set(map(tuple, queries.rows(session, query, game_id)))
    run = session.connection().exec_driver_sql
    if stale := [(game_id, row[0]) for row in sorted(stored - wanted)]:
        run(f"DELETE FROM {table} WHERE game_id = ? AND position = ?", stale)
    if new := [(game_id, *row) for row in sorted(wanted - stored)]:
        marks = ", ".join("?" * len(new[0]))
        run(f"INSERT INTO {table} (game_id, {columns}) VALUES ({marks})", new)


def with_event(table: TableGame, event: Event) -> list[Step]:
    """The steps after one more event. Rulings already made on a word are tied to it."""
    game = table.recording.after(event)
    steps = list(table.steps)
    steps.insert(len(steps) - table.ended_off_record, Step(event))
    if isinstance(event, Play):
        for step in table.steps:
            ruling = step.event
            fits = isinstance(ruling, Challenge) and game.may_challenge(ruling.seat)
            if step.loose and isinstance(ruling, Challenge) and fits and game.is_open(ruling.word):
                linked = replace(ruling, on_record=True)
                steps.remove(step)
                waiting = table.ended_off_record and table.steps[-1] in steps
                steps.insert(len(steps) - waiting, Step(linked, step.ruling_id))
                game = replay(game.rules, steps[: len(steps) - waiting])
    return steps


@contextmanager
def act(desk: Desk, kind: ActionKind, game_id: int) -> Iterator[tuple[Action, TableGame]]:
    """An action on one game."""
    with desk.act(kind, Scope()) as action:
        action.session.flush()
        table = current(desk, game_id)
        action.scope = table.scope
        action.details = {"round": table.round, "table": table.number}
        yield action, table
