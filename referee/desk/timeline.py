"""One table's game: its moves and rulings, stored apart, replayed as one run of events."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from sqlalchemy import Integer, bindparam
from sqlmodel import Session, col, delete, select

from lexicon.alphabet import spell, write
from referee.archive import queries
from referee.archive.tables import EntryRow, GameRow, MoveRow, PlayRow, RoundRow, RulingRow
from referee.desk.desk import Action, Desk, Did, Scope
from referee.game.board import letters
from referee.game.events import Challenge, Event, Overdraw, Play, opponent
from referee.game.game import Game, Offence
from referee.game.notation import read_event, read_letters, write_event
from referee.game.result import Result
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal

_read_event = lru_cache(maxsize=2048)(read_event)
_latest = Game.replay(RuleSet())
# Built once, as every move runs them.
_GAME = bindparam("game", type_=Integer)
_MOVES = select(MoveRow.position, MoveRow.line).where(MoveRow.game_id == _GAME)
_RULINGS = select(RulingRow).where(RulingRow.game_id == _GAME)
_PLAYS = select(PlayRow.position, PlayRow.seat, PlayRow.tiles, PlayRow.points).where(
    PlayRow.game_id == _GAME
)


class Step(NamedTuple):
    """A ruling is `loose` while it is tied to no recorded move."""

    event: Event
    ruling_id: int | None = None
    loose: bool = False


@dataclass(frozen=True)
class Table:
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


def ruling_step(row: RulingRow) -> Step:
    event: Event
    if row.offence == Offence.OVERDRAW:
        event = Overdraw(row.seat, row.minutes, clock=row.clock)
    else:
        upheld = row.offence == Offence.BAD_WORD
        event = Challenge(
            (row.challenger or opponent(row.seat)) if upheld else row.seat,
            upheld,
            read_letters(row.word),
            row.on_record,
            row.minutes,
            opponent_clock=row.clock if upheld else None,
            against=row.seat if upheld and row.challenger else None,
            clock=None if upheld else row.clock,
        )
    return Step(event, row.id, not row.on_record)


def load(session: Session, game_id: int) -> Table:
    row = session.get(GameRow, game_id)
    if row is None:
        raise Refusal(Code.NO_SUCH_GAME)
    round_ = session.get_one(RoundRow, row.round_id)
    placed = [(position, Step(_read_event(line))) for position, line in _moves(session, game_id)]
    placed += [(ruling.position, ruling_step(ruling)) for ruling in _rulings(session, game_id)]
    steps = tuple(step for _, step in sorted(placed, key=lambda item: item[0]))
    first, second = (session.get_one(EntryRow, id_).number for id_ in (row.first_id, row.second_id))
    rules = queries.rule_set(session, row.rule_set_id)
    return Table(
        game_id,
        round_.tournament_id,
        round_.number,
        row.table_number,
        (first, second, *range(3, rules.players + 1)),
        steps,
        replay(rules, steps),
        queries.result(queries.result_row(session, game_id)),
    )


def current(desk: Desk, game_id: int) -> Table:
    def read() -> Table:
        with desk.read() as session:
            return load(session, game_id)

    return desk.kept((Table, game_id), read)


def _moves(session: Session, game_id: int) -> Sequence[tuple[int, str]]:
    return session.exec(_MOVES, params={"game": game_id}).all()


def _rulings(session: Session, game_id: int) -> Sequence[RulingRow]:
    return session.exec(_RULINGS, params={"game": game_id}).all()


def save(session: Session, game_id: int, rules: RuleSet, steps: Sequence[Step]) -> Game:
    """Make these the game's steps, if they replay. Only the rows that differ are written."""
    game = replay(rules, steps)
    stored, wanted = set(_moves(session, game_id)), set()
    rulings = {row.id: row for row in _rulings(session, game_id)}
    for position, step in enumerate(steps):
        if step.ruling_id:
            ruling = rulings.pop(step.ruling_id)
            ruling.position, ruling.on_record = position, not step.loose
            continue
        line = write_event(game.events[position])
        _read_event(line)  # What could not be read back is refused before it is stored.
        wanted.add((position, line))
    if stale := [position for position, _line in stored - wanted]:
        here = col(MoveRow.game_id) == game_id
        session.exec(delete(MoveRow).where(here, col(MoveRow.position).in_(stale)))
    session.add_all(
        MoveRow(game_id=game_id, position=p, line=x) for p, x in sorted(wanted - stored)
    )
    for row in rulings.values():
        session.delete(row)
    _index_words(session, game_id, game)
    return game


def _index_words(session: Session, game_id: int, game: Game) -> None:
    wanted = {
        (turn.index, turn.move.seat, letters(turn.move.tiles), turn.points)
        for turn in game.turns
        if isinstance(turn.move, Play) and not turn.withdrawn
    }
    here = col(PlayRow.game_id) == game_id
    found = session.exec(_PLAYS, params={"game": game_id})
    stored = {(at, seat, read_letters(tiles), points) for at, seat, tiles, points in found}
    if stale := [position for position, *_ in stored - wanted]:
        session.exec(delete(PlayRow).where(here, col(PlayRow.position).in_(stale)))
    session.add_all(
        PlayRow(
            game_id=game_id,
            position=at,
            seat=seat,
            word=spell(word),
            tiles=write(word),
            length=len(word),
            points=points,
        )
        for at, seat, word, points in sorted(wanted - stored)
    )


def with_event(table: Table, event: Event) -> list[Step]:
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
def act(desk: Desk, kind: Did, game_id: int) -> Iterator[tuple[Action, Table]]:
    """An action on one game."""
    with desk.act(kind, Scope()) as action:
        action.session.flush()
        table = current(desk, game_id)
        action.scope = table.scope
        action.details = {"round": table.round, "table": table.number}
        yield action, table
