"""What a challenge may cost, and how it stands to the recorded moves."""

from forms.window.base.context import Context
from referee.desk import challenges
from referee.desk.challenges import Standing
from referee.game.timeline import Ruling
from referee.tournament.table_game import TableGame
from reports.language import N_, _, terms

_CAUTIONS = {
    Standing.LAST_MOVE: N_("The move made more than one word, and comes off if any is bad."),
    Standing.TOO_LATE: N_(
        "By the recorded moves, this player can no longer challenge this word. "
        "A ruling gives only the penalty, and leaves the board as it is."
    ),
    Standing.NOT_RECORDED: N_(
        "This word is not recorded yet. The ruling joins it when you type the move."
    ),
}


def remark_on(
    context: Context, table: TableGame, good: Ruling, bad: Ruling, several_words: bool
) -> tuple[str, str]:
    """The text and its tone. The rulings have a word once it has been looked up."""
    game, names, lines = table.game, context.view.names(table), []
    if game.rules.minutes and any(game.rules.ladder):
        texts = _("If it is good, {name} loses {minutes}."), _("If not, {name} loses {minutes}.")
        stakes = [
            text.format(
                name=names[ruling.offender - 1],
                minutes=terms.minutes(game.next_penalty(ruling.offender, ruling.offence)),
            )
            for text, ruling in zip(texts, (good, bad), strict=True)
        ]
        lines.append(" ".join(stakes))
    tournament = context.view.tournament
    for other in tournament.provisional_games:
        if other.table == table.number and other.round < table.round:
            text = _("Round {round} is still unsettled at this table. Choose that round if meant.")
            return "\n".join([*lines, text.format(round=other.round)]), "warn"
    if bad.word and game.turns:
        standing = challenges.standing(context.desk, table, bad)
        if several_words or standing is not Standing.LAST_MOVE:
            return "\n".join([*lines, _(_CAUTIONS[standing])]), "warn"
    return "".join(lines), ""
