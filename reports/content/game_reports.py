"""The record of one game, with its board."""

from collections.abc import Sequence
from dataclasses import replace

from lexicon.alphabet import Script, spell
from referee.game.game import Game
from referee.game.search.analysis import Analysis
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import Tournament
from reports.content.move_table import events_table, with_totals
from reports.content.report import Block, Column, Diagram, Page, Report, Style, Table, Value
from reports.content.tournament_reports import headed
from reports.language import _, terms
from reports.language.moves import event_text, move_text

_MOST_DIAGRAMS = 5


def diagram(game: Game, script: Script) -> Diagram:
    board, values = game.position.board, game.rules.values
    tiles = [
        (*square, spell([cell.letter], script), None if cell.joker else values[cell.letter])
        for square, cell in board.cells.items()
    ]
    return Diagram(game.rules.layout, tiles, sorted(board.black))


def unchallenged_text(analysis: Analysis, script: Script) -> list[str]:
    words = ", ".join(spell(word, script) for _index, word in analysis.unchallenged)
    return [_("Not good, but not challenged: {words}.").format(words=words)] if words else []


def _analysis_blocks(
    game: Game, analysis: Analysis, names: Sequence[str], script: Script
) -> list[Block]:
    turns = {turn.index: turn for turn in game.turns}
    columns = [
        Column("#", Style.CENTRED),
        Column(_("Player")),
        Column(_("Rack")),
        Column(_("Move")),
        Column(_("Best moves"), strong=True),
        Column(_("Missed"), Style.NUMBER),
    ]
    rows: list[list[Value]] = [
        [
            turn.number,
            names[turn.move.seat - 1],
            spell(turn.move.rack or (), script),
            f"{move_text(turn, script)} {each.played}",
            ", ".join(f"{event_text(o.play, script)} {o.points}" for o in each.best[:3]),
            each.missed,
        ]
        for each in analysis.turns
        for turn in [turns[each.index]]
    ]
    blocks: list[Block] = [Page(_("Analysis")), Table(columns, rows)] if rows else []
    costliest = sorted(
        (each for each in analysis.turns if each.missed), key=lambda each: -each.missed
    )
    for each in sorted(costliest[:_MOST_DIAGRAMS], key=lambda each: each.index):
        turn, best = turns[each.index], each.best[0]
        after = Game.replay(game.rules, game.events[: each.index]).after(best.play)
        laid = after.turns[-1].placement
        move = _("Move {number}").format(number=turn.number)
        caption = terms.dotted(
            move, names[turn.move.seat - 1], event_text(best.play, script), str(best.points)
        )
        blocks.append(
            replace(diagram(after, script), marked=laid.squares if laid else (), caption=caption)
        )
    return blocks


def game_record(
    tournament: Tournament, table: TableGame, analysis: Analysis | None = None
) -> Report:
    game, script = table.game, tournament.settings.script
    names = [tournament.names[number] for number in table.players]
    blocks: list[Block] = [diagram(game, script)] if game.position.board.cells else []
    blocks.append(with_totals(events_table(game, names, script, clocks=True), game, names))
    provisional = game.rules.provisional and game.turns
    notes = [_("Scored with provisional letter values.")] if provisional else []
    if analysis:
        blocks += _analysis_blocks(game, analysis, names, script)
        notes += unchallenged_text(analysis, script)
    title = _("Free game") if tournament.free else terms.round_and_table(table.round, table.number)
    report = headed(tournament, title, blocks, notes)
    result = (
        terms.result_text(table.result, names) if table.result else terms.ending_text(game, names)
    )
    return replace(report, remark=terms.dotted(" – ".join(names), result))
