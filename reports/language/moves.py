"""A move in words."""

from lexicon.alphabet import Script, spell
from referee.game.events import (
    Adjust,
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
from referee.game.game import Turn
from referee.game.notation import write_clock, write_word
from referee.game.placement import Placement
from reports.language import _, terms


def move_text(turn: Turn, script: Script = Script.LATIN) -> str:
    return _move_text(turn.move, script)


def event_text(event: Event, script: Script) -> str:
    """An event in words, where its game is not at hand."""
    if isinstance(event, Play | Pass | Exchange):
        points = event.points if isinstance(event, Play) else None
        return _move_text(event, script) + (f" ({points})" if points is not None else "")
    if isinstance(event, Leftover):
        return _("leftovers {tiles}").format(tiles=spell(event.tiles, script)).strip()
    if isinstance(event, Adjust):
        return f"{adjust_reason(event)} {event.points:+}"
    if isinstance(event, ClockSet):
        text = _("clock set to {time}").format(time=write_clock(event.clock or 0))
        return terms.dotted(text, event.note)
    return {Flag: _("lost on time"), Resign: _("resigned")}.get(type(event), "")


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
        _("withdrawn") if turn.withdrawn else "",
        _("irregular, let stand") if turn.breaches else "",
        _("computed {points}").format(points=computed) if computed != turn.points else "",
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
        filter(None, [text if placement.terms else "", *map(str, placement.cross_points)])
    )
    if placement.bonus:
        text += " + " + _("bonus {points}").format(points=placement.bonus)
    return f"{text} = {placement.points}"


def adjust_reason(adjust: Adjust) -> str:
    return _("Challenge") if adjust.reason == "challenge" else _("Time")
