"""A ruling in words for the players, and what a challenge may cost."""

from collections.abc import Sequence
from typing import NamedTuple

from lexicon.alphabet import Script, spell
from lexicon.verdict import Verdict
from referee.desk import dictionaries
from referee.desk.challenges import Standing
from referee.desk.desk import Desk
from referee.game.game import Game, Offence
from referee.game.notation import write_clock
from referee.game.rules import Withdrawn
from referee.game.timeline import Ruling
from referee.tournament.table_game import TableGame
from reports.language import N_, _, terms
from reports.language.advice_text import as_sentence, entry_for_players, reason_text

CAUTIONS = {
    Standing.LAST_MOVE: N_("The move made more than one word, and comes off if any is bad."),
    Standing.TOO_LATE: N_(
        "By the recorded moves, this player can no longer challenge this word. "
        "A ruling gives only the penalty, and leaves the board as it is."
    ),
    Standing.NOT_RECORDED: N_(
        "This word is not recorded yet. The ruling joins it when you type the move."
    ),
}


class RulingText(NamedTuple):
    """The `penalty` and the `clock` are empty where it costs no time."""

    headline: str
    tone: str
    penalty: str
    clock: str
    follows: str


def ruling_text(
    table: TableGame,
    ruling: Ruling,
    names: Sequence[str],
    script: Script,
    *,
    mover: int,
    seconds: int,
    on_paper: bool = False,
) -> RulingText:
    """`seconds` is what the offender's clock shows now."""
    game, seat = table.game, ruling.offender
    words = {
        "name": names[seat - 1],
        "other": names[(game.winner or game.next_seat(seat)) - 1],
        "mover": names[mover - 1],
        "word": spell(ruling.word, script),
        "minutes": terms.minutes(ruling.minutes or 0),
        "time": write_clock(seconds),
    }
    headline, follows, tone = {
        Offence.BAD_WORD: (
            _("{word} is not good"),
            _("The word comes off, and {name} plays something else."),
            "bad",
        ),
        Offence.BAD_CHALLENGE: (
            _("{word} is good"),
            _("The word stays, and {name} is to move."),
            "good",
        ),
        Offence.OVERDRAW: (
            _("Too many tiles"),
            _("{other} picks the extra tiles blind, and they go back into the bag."),
            "warn",
        ),
    }[ruling.offence]
    if ruling.offence is Offence.BAD_WORD and game.rules.withdrawn is Withdrawn.LOSES_TURN:
        follows = _("The word comes off, and {name} loses the turn.")
    elif ruling.offence is Offence.BAD_CHALLENGE:
        follows = follows.replace("{name}", "{mover}")
    clock = _("Set the clock to {time}.")
    if table.clock:
        clock = _("The clock now shows {time}.")
    elif ruling.clock is None:
        clock = _("Take that off the clock. If it cannot pay, the game is lost.")
    if game.lost and table.steps[-1] == ruling:
        clock, follows = _("The clock cannot pay."), _("{other} wins on time.")
    elif on_paper:
        clock, follows = "", _("The ruling is in the log.")
    elif table.confirmed:
        clock, follows = "", _("The game is over, so the ruling only goes into its record.")
    elif game.end:
        follows = _("The game is over: count the leftovers.")
    penalty, clock = (_("{name} loses {minutes}"), clock) if ruling.minutes else ("", "")
    return RulingText(*(text.format(**words) for text in (headline, tone, penalty, clock, follows)))


def ruled_entry(desk: Desk, tournament_id: int, ruling: Ruling, script: Script) -> str:
    """The dictionary's entry for a word that has been ruled on, if there is one."""
    if not ruling.word:
        return ""
    advice = dictionaries.advice_kept(desk, tournament_id, ruling.word)
    entry = entry_for_players(advice, script)
    if entry and ruling.offence is Offence.BAD_WORD and advice.verdict is Verdict.NOT_PLAYABLE:
        # By itself, the entry would read as proof that the word is good.
        return f"{as_sentence(reason_text(advice, script))}\n{entry}"
    return entry


def stakes_text(game: Game, names: Sequence[str], good: Ruling, bad: Ruling) -> str:
    """Who pays what, by either ruling."""
    if not (game.rules.minutes and any(game.rules.ladder)):
        return ""
    texts = _("If it is good, {name} loses {minutes}."), _("If not, {name} loses {minutes}.")
    return " ".join(
        text.format(
            name=names[ruling.offender - 1],
            minutes=terms.minutes(game.next_penalty(ruling.offender, ruling.offence)),
        )
        for text, ruling in zip(texts, (good, bad), strict=True)
    )
