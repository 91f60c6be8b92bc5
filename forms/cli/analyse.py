"""`kvizovka analyse`: the best move for each rack of a game record."""

from argparse import Namespace

from forms.cli.output import show, table_text
from forms.cli.score import read_record
from lexicon.alphabet import spell
from referee.game.notation import write_word
from referee.game.record import Record
from referee.game.search.analysis import Analysis, Option, analyse
from referee.progress import finished
from reports.content.report import Column, Style, Table, Value
from reports.language import _, terms
from reports.language.moves import describe_move


def run(options: Namespace) -> None:
    record = read_record(options)
    rules = record.game.rules
    rules.check_searchable()
    analysis = finished(analyse(record.game, other_words=rules.other_words.verdict))
    show(options, _data(record, analysis), _text(record, analysis))


def _data(record: Record, analysis: Analysis) -> list[dict[str, object]]:
    return [
        {
            "line": record.lines[turn.index],
            "best": _option(turn.best[0]) if turn.best else None,
            "played": turn.played,
            "missed": turn.missed,
            "others": [_option(option) for option in turn.best[1:]],
        }
        for turn in analysis.turns
    ]


def _option(option: Option) -> dict[str, str | int]:
    start = option.play.start
    return {
        "square": start.name if start else "",
        "word": write_word(option.play.tiles),
        "points": option.points,
    }


def _text(record: Record, analysis: Analysis) -> str:
    lines = [table_text(_table(record, analysis)) if analysis.turns else _("No move has a rack.")]
    for index, word in analysis.unchallenged:
        place = _("line {line}").format(line=record.lines[index])
        remark = _("{word} went unchallenged, and is not among the playable words.")
        lines.append(f"{place}: {remark.format(word=spell(word))}")
    if analysis.turns and record.game.rules.provisional:
        lines.append(_("Scored with provisional letter values."))
    return "\n".join(lines)


def _table(record: Record, analysis: Analysis) -> Table:
    names = terms.names_in(record)
    turns = {turn.index: turn for turn in record.game.turns}
    rows: list[list[Value]] = []
    for found in analysis.turns:
        turn = turns[found.index]
        rows.append([turn.number, names[turn.move.seat - 1], describe_move(turn), found.played])
        if found.best:
            best = _option(found.best[0])
            rows[-1] += [f"{best['square']} {best['word']}", best["points"], found.missed]
        else:
            rows[-1] += ["–", None, None]
    columns = [
        Column("#", Style.CENTRED),
        Column(_("Player")),
        Column(_("Move")),
        Column(_("Score"), Style.NUMBER),
        Column(_("Best move")),
        Column(_("Score"), Style.NUMBER),
        Column(_("Missed"), Style.NUMBER),
    ]
    return Table(columns, rows)
