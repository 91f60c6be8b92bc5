"""A game's events as a table."""

from collections.abc import Sequence

from lexicon.alphabet import Script, spell
from referee.game.events import (
    Adjust,
    Challenge,
    Leftover,
)
from referee.game.game import Game
from referee.game.notation import write_clock
from reports.content.report import Column, Style, Table, Value
from reports.language import _, terms
from reports.language.moves import adjust_reason, describe_move, event_text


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
            cost = _("–{minutes} min").format(minutes=penalty.minutes) if penalty.minutes else ""
            text = terms.dotted(cost, word if loose else "", _(terms.OFFENCES[penalty.offence]))
            rows.append([None, names[penalty.seat - 1], text, None])
        elif isinstance(event, Adjust):
            rows.append([None, name, adjust_reason(event), event.points])
        elif isinstance(event, Leftover):
            rows.append([None, name, event_text(event, script), -game.leftover_points(event.seat)])
        else:
            rows.append([None, name, event_text(event, script), None])
        if clocks:
            rows[-1].append(write_clock(event.clock) if turn and event.clock is not None else "")
    columns = [
        Column("#", Style.CENTRED),
        Column(_("Player")),
        Column(_("Move"), strong=True),
        Column(_("Score"), Style.NUMBER),
    ]
    return Table([*columns, Column(_("Clock"), Style.NUMBER)] if clocks else columns, rows)
