"""A move in words."""

from collections.abc import Sequence

from lexicon.alphabet import Script, spell
from referee.game.events import (
    Adjust,
    Challenge,
    ClockSet,
    Event,
    Exchange,
    Flag,
    Leftover,
    Move,
    Pass,
    Play,
    Resign,
)
from referee.game.game import Game, Turn
from referee.game.notation import write_clock, write_word
from referee.game.placement import Placement
from reports import terms
from reports.language import _
from reports.report import Column, Style, Table, Value


def move_text(turn: Turn, script: Script = Script.LATIN) -> str:
    return _move_text(turn.move, script)


def event_text(event: Event, script: Script) -> str:
    """An event in words, where its game is not at hand."""
    if isinstance(event, Play | Pass | Exchange):
        points = event.points if isinstance(event, Play) else None
        return _move_text(event, script) + f" ({points})" * (points is not None)
    if isinstance(event, Leftover):
        return _("leftovers {tiles}").format(tiles=spell(event.tiles, script)).strip()
    if isinstance(event, Adjust):
        return f"{_reason(event)} {event.points:+}"
    return _other(event)


def _move_text(move: Move, script: Script) -> str:
    if isinstance(move, Play):
        return f"{move.start.name if move.start else ''} {write_word(move.tiles, script)}".strip()
    if isinstance(move, Exchange):
        count = move.count or len(move.tiles)
        return _("exchange {count}").format(count=count) if count else _("exchange")
    return _("pass")


def move_remarks(turn: Turn) -> str:
    computed = turn.placement.points if turn.placement else turn.points
    return terms.dotted(
        _("withdrawn") * turn.withdrawn,
        _("irregular, let stand") * bool(turn.breaches),
        _("computed {points}").format(points=computed) * (computed != turn.points),
    )


def describe_move(turn: Turn, script: Script = Script.LATIN) -> str:
    return terms.dotted(move_text(turn, script), move_remarks(turn))


def sum_text(placement: Placement) -> str:
    """As a player would add it up: (1 + 3×2 + 2) × 2 + 30 = 48."""
    text = " + ".join(
        f"{term.value}×{term.times}" if term.times > 1 else str(term.value)
        for term in placement.terms
    )
    if placement.word_times > 1:
        text = f"({text}) × {placement.word_times}"
    text = " + ".join(
        filter(None, [text * bool(placement.terms), *map(str, placement.cross_points)])
    )
    if placement.bonus:
        text += " + " + _("bonus {points}").format(points=placement.bonus)
    return f"{text} = {placement.points}"


def events_table(
    game: Game, names: Sequence[str], script: Script, *, clocks: bool = False
) -> Table:
    """One row an event."""
    turns = {turn.index: turn for turn in game.turns}
    penalties = {penalty.index: penalty for penalty in game.penalties}
    rows: list[list[Value]] = []
    for index, event in enumerate(game.events):
        name = names[event.seat - 1]
        if turn := turns.get(index):
            rows.append([turn.number, name, describe_move(turn, script), turn.points])
        elif penalty := penalties.get(index):
            loose = isinstance(event, Challenge) and not event.on_record
            word = spell(event.word, script) if isinstance(event, Challenge) else ""
            cost = _("–{minutes} min").format(minutes=penalty.minutes) * bool(penalty.minutes)
            text = terms.dotted(cost, word * loose, _(terms.OFFENCES[penalty.offence]))
            rows.append([None, names[penalty.seat - 1], text, None])
        elif isinstance(event, Adjust):
            rows.append([None, name, _reason(event), event.points])
        elif isinstance(event, Leftover):
            rows.append([None, name, event_text(event, script), -game.leftover_points(event.seat)])
        else:
            rows.append([None, name, _other(event), None])
        rows[-1] += [write_clock(event.clock) if turn and event.clock is not None else ""] * clocks
    columns = [
        Column("#", Style.CENTRED),
        Column(_("Player")),
        Column(_("Move"), strong=True),
        Column(_("Score"), Style.NUMBER),
    ]
    return Table(columns + [Column(_("Clock"), Style.NUMBER)] * clocks, rows)


def _reason(adjust: Adjust) -> str:
    return _("Challenge") if adjust.reason == "challenge" else _("Time")


def _other(event: Event) -> str:
    if isinstance(event, ClockSet):
        text = _("clock set to {time}").format(time=write_clock(event.clock or 0))
        return terms.dotted(text, event.note)
    return {Flag: _("lost on time"), Resign: _("resigned")}.get(type(event), "")
