"""A table's state in a few words."""

from forms.window.base.context import Context
from referee.desk import challenges
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import Pairing
from reports.language import _, terms


def state_of(context: Context, table: TableGame | Pairing) -> tuple[str, str]:
    """The text and its tone."""
    result = table.result
    if table.game_id in challenges.parked(context.desk, context.view.tournament.id):
        return _("A challenge is waiting"), "warn"
    if result:
        missing = result.outcome.over_the_board and result.first is None
        verdict = terms.verdict_of(result, context.view.names(table))
        return terms.dotted(verdict, _("no scores") if missing else ""), "good"
    if context.desk.clocks.fallen(table.game_id):
        return _("Flag down"), "bad"
    game = context.desk.table(table.game_id).game
    if game.end:
        return _("Waiting for the leftovers"), "warn"
    if game.turns:
        move = _("Move {number}").format(number=game.move_number)
        return "{} ({} : {})".format(move, *game.totals), ""
    return "", ""
