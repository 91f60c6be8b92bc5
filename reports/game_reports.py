"""The record of one game, with its board."""

from dataclasses import replace

from lexicon.alphabet import Script, spell
from referee.desk.timeline import Table as GameTable
from referee.game.game import Game
from referee.tournament.tournament import Tournament
from reports import terms
from reports.language import _
from reports.moves import events_table
from reports.report import Block, Diagram, Report
from reports.tournament_reports import headed


def diagram(game: Game, script: Script) -> Diagram:
    board, values = game.position.board, game.rules.values
    tiles = [
        (*square, spell([cell.letter], script), None if cell.joker else values[cell.letter])
        for square, cell in board.cells.items()
    ]
    return Diagram(game.rules.layout, tiles, sorted(board.black))


def game_record(tournament: Tournament, table: GameTable) -> Report:
    game, script = table.game, tournament.settings.script
    names = (tournament.names[table.players[0]], tournament.names[table.players[1]])
    blocks: list[Block] = [diagram(game, script)] if game.position.board.cells else []
    blocks.append(events_table(game, names, script, clocks=True))
    notes = [_("Scored with provisional letter values.")] * (
        game.rules.provisional and bool(game.turns)
    )
    report = headed(tournament, terms.round_and_table(table.round, table.number), blocks, notes)
    result = terms.result_text(table.result, names) if table.result else _("Unfinished")
    return replace(report, remark=terms.dotted(" – ".join(names), result))
