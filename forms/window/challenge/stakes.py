"""What a challenge may cost, and how it stands to the recorded moves."""

from forms.window.base.context import Context
from referee.desk import challenges
from referee.desk.challenges import Standing
from referee.game.timeline import Ruling
from referee.tournament.table_game import TableGame
from reports.language import _
from reports.language.ruling_text import CAUTIONS, stakes_text


def remark_on(
    context: Context, table: TableGame, good: Ruling, bad: Ruling, several_words: bool
) -> tuple[str, str]:
    """The text and its tone. The rulings have a word once it has been looked up."""
    game = table.game
    lines = list(filter(None, [stakes_text(game, context.view.names(table), good, bad)]))
    tournament = context.desk.tournament(table.tournament_id)
    for other in tournament.provisional_games:
        if other.table == table.number and other.round < table.round:
            text = _("Round {round} is still unsettled at this table. Choose that round if meant.")
            return "\n".join([*lines, text.format(round=other.round)]), "warn"
    if bad.word and game.turns:
        standing = challenges.standing(context.desk, table, bad)
        if several_words or standing is not Standing.LAST_MOVE:
            return "\n".join([*lines, _(CAUTIONS[standing])]), "warn"
    return "".join(lines), ""
