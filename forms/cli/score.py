"""`kvizovka score`: replay a game record."""

import json
from argparse import Namespace

from forms.cli.output import show, table_text, warn
from forms.cli.stdout import say
from lexicon.alphabet import Script
from referee.exchange.records import read_record_file
from referee.exchange.remarks import collected
from referee.game.doubts import tile_warnings
from referee.game.events import Play
from referee.game.notation import write_clock
from referee.game.record import Record
from referee.refusal import Refusal
from reports.content.move_table import events_table
from reports.language import _, current_script, terms
from reports.language.doubt_text import explain_warning
from reports.language.remarks import remark_texts


def read_record(options: Namespace) -> Record:
    try:
        with collected() as remarks:
            record = read_record_file(options.file)
    except Refusal as refusal:
        if options.json:
            say(json.dumps({"error": refusal.code, "line": refusal.line}))
        raise
    for text in remark_texts(remarks):
        warn(text)
    return record


def run(options: Namespace) -> None:
    record = read_record(options)
    show(options, _data(record), _text(record))


def _data(record: Record) -> dict[str, object]:
    game = record.game
    differences = [each._asdict() for each in record.differences]
    recorded = {"differences": differences, "recorded_totals": record.counted.totals}
    data: dict[str, object] = {
        "plays": [
            {
                "line": record.lines[turn.index],
                "player": turn.move.seat,
                "points": turn.points,
                "withdrawn": turn.withdrawn,
            }
            for turn in game.turns
            if isinstance(turn.move, Play)
        ],
        "penalties": [
            {"player": p.seat, "minutes": p.minutes} for p in game.penalties if p.minutes
        ],
        "clocks": game.clocks,
        "totals": game.totals,
        "winner": game.winner,
        "end": game.end,
    }
    return data | recorded if differences else data


def _text(record: Record) -> str:
    game = record.game
    names, script = terms.names_in(record), Script.LATIN if game.rules.english else current_script()
    lines = [table_text(events_table(game, names, script, clocks=True)), ""]
    for seat, name in enumerate(names, 1):
        lost = terms.penalties_of(game, seat)
        clock = write_clock(game.clocks[seat - 1])
        lines.append(terms.dotted(f"{name}: {game.totals[seat - 1]}", clock, lost))
    lines.append(terms.ending_text(game, names))
    if record.result and record.result != game.result:
        confirmed = terms.result_text(record.result, names)
        lines.append(_("Confirmed result: {result}").format(result=confirmed))
    for line, recorded, computed in record.differences:
        text = _("Line {line} records {recorded} points; the board gives {computed}.")
        lines.append(text.format(line=line, recorded=recorded, computed=computed))
    if record.differences:
        totals = " : ".join(map(str, record.counted.totals))
        lines.append(_("By the recorded points: {totals}").format(totals=totals))
    for warning in tile_warnings(game):
        place = _("line {line}").format(line=record.lines[warning.index])
        lines.append(f"{place}: {explain_warning(warning, script)}")
    if game.rules.provisional:
        lines.append(_("Scored with provisional letter values."))
    return "\n".join(lines)
