"""A move in words."""

from lexicon.alphabet import Script
from referee.game.events import Exchange, Play
from referee.game.game import Turn
from referee.game.notation import write_word
from referee.game.placement import Placement
from reports import terms
from reports.language import _


def move_text(turn: Turn, script: Script = Script.LATIN) -> str:
    move = turn.move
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
    if placement.bonus:
        text += " + " + _("bonus {points}").format(points=placement.bonus)
    return f"{text} = {placement.points}"
