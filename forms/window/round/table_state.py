"""A table's state in a few words."""

from forms.window.base.context import Context
from referee.desk.timeline import TableGame
from referee.tournament.tournament import Pairing
from reports.language import _, terms


def state_of(context: Context, table: TableGame | Pairing) -> tuple[str, str]:
    """The text and its tone."""
    result = table.result
    if table.game_id in context.parked:
        return _("A challenge is waiting"), "warn"
    if result:
        missing = result.outcome.over_the_board and result.first is None
        verdict = terms.verdict_of(result, context.names(table))
        return terms.dotted(verdict, _("no scores") * missing), "good"
    if context.clocks.fallen(table.game_id):
        return _("Flag down"), "bad"
    game = context.table(table.game_id).game
    if game.end:
        return _("Waiting for the leftovers"), "warn"
    if game.turns:
        move = _("Move {number}").format(number=game.move_number)
        return "{} ({} : {})".format(move, *game.totals), ""
    return "", ""
