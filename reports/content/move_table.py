"""A game's events as a table."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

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


def with_totals(events: Table, game: Game, names: Sequence[str]) -> Table:
    """Each player gets a column, with their total after each move and each other change of it."""
    if not events.rows:
        return events
    steps = accumulate(game.events, Game.after, initial=Game.replay(game.rules))
    movers = {turn.index: turn.move.seat for turn in game.turns}
    rows = [
        [
            *row,
            *(
                new if new != old or movers.get(index) == seat else None
                for seat, old, new in zip(game.seats, before.totals, after.totals, strict=True)
            ),
        ]
        for index, (row, (before, after)) in enumerate(
            zip(events.rows, pairwise(steps), strict=True)
        )
    ]
    own = [Column(name, Style.NUMBER, ruled=not seat) for seat, name in enumerate(names)]
    total = [None, _("Total"), *[None] * (len(events.columns) - 2), *game.totals]
    return replace(
        events, columns=[*events.columns, *own], rows=rows, totals=[total]
    ).without_empty()
