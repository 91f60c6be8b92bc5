"""The referee's terms, as both the window and the reports print them."""

import datetime
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from referee.game.game import Game, Offence
from referee.game.result import Outcome, Result
from referee.game.rules import Edges, Ladders, OtherWords, SideContact
from referee.tournament import cards
from referee.tournament.settings import TieBreak
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import ByeKind, Details, Pairing, Settled, Status, Tournament
from reports.language import N_, _, day, ngettext

if TYPE_CHECKING:
    from referee.game.record import Record

SYSTEMS = {
    "swiss": N_("Swiss"),
    "round-robin": N_("Round robin"),
    "double-round-robin": N_("Double round robin"),
    "league": N_("League"),
    "double-league": N_("Double league"),
    "knock-out": N_("Knock-out"),
    "match": N_("Title match"),
    "team-match": N_("Match between two teams"),
    "places-only": N_("Final places only"),
}
STATUSES = {
    Status.OUT_OF_COMPETITION: N_("Out of competition"),
    Status.EXPELLED: N_("Expelled"),
}
SETTLED = {
    Settled.PLAY_OFF: N_("Tie settled by a play-off: {names}"),
    Settled.LOT: N_("Tie settled by lot: {names}"),
}
TIE_BREAKS = {
    TieBreak.BUCHHOLZ_CUT1: N_("Buchholz cut 1"),
    TieBreak.BUCHHOLZ: N_("Buchholz"),
    TieBreak.SONNEBORN_BERGER: N_("Sonneborn-Berger"),
    TieBreak.DIRECT_ENCOUNTER: N_("Direct encounter"),
    TieBreak.SPREAD: N_("Spread"),
    TieBreak.WINS: N_("Wins"),
    TieBreak.LOSSES: N_("Losses"),
    TieBreak.SCORED: N_("Points scored"),
}
BYES = {
    ByeKind.PAIRING: N_("Bye"),
    ByeKind.FULL_POINT: N_("Full-point bye"),
    ByeKind.REQUESTED: N_("Requested bye"),
    ByeKind.ABSENCE: N_("Absent"),
    ByeKind.FREE_ROUND: N_("Free round"),
    ByeKind.FORFEIT_LOSS: N_("Lost by forfeit"),
}
ROUND_KINDS = {
    cards.Kind.PLAYED: N_("Played"),
    cards.Kind.OPEN: N_("No result yet"),
    cards.Kind.FORFEIT_WIN: N_("Won by forfeit"),
    cards.Kind.FORFEIT_LOSS: N_("Lost by forfeit"),
    cards.Kind.PAIRING_BYE: N_("Bye"),
    cards.Kind.REQUESTED_BYE: N_("Requested bye"),
    cards.Kind.FREE_ROUND: N_("Free round"),
    cards.Kind.ABSENCE: N_("Absent"),
}
OUTCOMES = {
    Outcome.PLAYED: N_("On points"),
    Outcome.FIRST_TIME: N_("First lost on time"),
    Outcome.SECOND_TIME: N_("Second lost on time"),
    Outcome.FIRST_RESIGNED: N_("First resigned"),
    Outcome.SECOND_RESIGNED: N_("Second resigned"),
    Outcome.FIRST_FORFEIT: N_("First forfeited"),
    Outcome.SECOND_FORFEIT: N_("Second forfeited"),
    Outcome.BOTH_FORFEIT: N_("Both forfeited"),
    Outcome.VOID: N_("Void game"),
    Outcome.FIRST_WON: N_("First won"),
    Outcome.SECOND_WON: N_("Second won"),
    Outcome.DRAWN: N_("Drawn"),
}
OFFENCES = {
    Offence.BAD_WORD: N_("Challenge upheld"),
    Offence.BAD_CHALLENGE: N_("Challenge rejected"),
    Offence.OVERDRAW: N_("Overdrawing"),
}
EDGES = {
    Edges.ALL: N_("Upright at any edge"),
    Edges.TOP_AND_BOTTOM: N_("Upright at the top or bottom edge only"),
}
SIDE_CONTACT = {SideContact.FORBIDDEN: N_("Not allowed"), SideContact.ALLOWED: N_("Allowed")}
LADDERS = {
    Ladders.ONE: N_("One ladder for bad words and bad challenges"),
    Ladders.TWO: N_("A ladder for bad words, another for bad challenges"),
}
OTHER_WORDS = {
    OtherWords.REFEREE: N_("The referee decides"),
    OtherWords.GOOD: N_("Good"),
    OtherWords.NOT_GOOD: N_("Not good"),
}
_WINS = {
    "played": N_("{name} wins"),
    "won": N_("{name} wins"),
    "time": N_("{name} wins on time"),
    "resigned": N_("{name} wins by resignation"),
    "forfeit": N_("{name} wins by forfeit"),
}


def verdict_of(result: Result, names: Sequence[str]) -> str:
    if result.winner:
        return _(_WINS[result.outcome.how]).format(name=names[result.winner - 1])
    return _("Draw") if result.outcome.over_the_board else _(OUTCOMES[result.outcome])


def scores_of(result: Result) -> str:
    if result.first is None or result.second is None or not result.outcome.over_the_board:
        return ""
    return f"{result.first} : {result.second}"


def minutes(count: int) -> str:
    return ngettext("{count} minute", "{count} minutes", count).format(count=count)


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def days(details: Details) -> str:
    if details.only_year:
        return str(details.only_year)
    return " – ".join(map(day, filter(None, (details.date, details.last_date))))


def first_day(details: Details) -> str:
    """As it is typed: a day, a year alone, or nothing."""
    return days(details) if details.only_year else day(details.date) if details.date else ""


def when_and_where(details: Details) -> str:
    return dotted(details.place, days(details))


def group_name(index: int) -> str:
    """The first is Group A, in the letters of the language."""
    letters = _("ABCDEFGHIJKLMNOP")
    return _("Group {letter}").format(letter=letters[index : index + 1] or index + 1)


def round_and_table(round_: int, table: int) -> str:
    return _("Round {round}, table {table}").format(round=round_, table=table)


def holding_text(event: str, round_: int) -> str:
    """What a backup holds."""
    return _("{event}, round {round}").format(event=event, round=round_) if round_ else event


def card_name(table: int) -> str:
    """Whose card or phone it is. The referee's has no table."""
    return _("Table {table}").format(table=table) if table else _("Referee")


def penalties_text(minutes: Iterable[int]) -> str:
    given = " + ".join(str(each) for each in minutes if each)
    return _("penalties {minutes} min").format(minutes=given) if given else ""


def penalties_of(game: Game, seat: int) -> str:
    return penalties_text(each.minutes for each in game.penalties if each.seat == seat)


def result_text(result: Result, names: Sequence[str]) -> str:
    return dotted(scores_of(result), verdict_of(result, names))


def names_in(record: "Record") -> tuple[str, ...]:
    unnamed = _("Player {number}")
    return tuple(record.name_of(seat) or unnamed.format(number=seat) for seat in record.game.seats)


def totals_text(game: Game) -> str:
    return " : ".join(map(str, game.totals))


def ending_text(game: Game, names: Sequence[str]) -> str:
    """What the moves give, for any number of players."""
    if game.result or not game.end:
        return result_text(game.result, names) if game.result else _("Unfinished")
    verdict = _("{name} wins").format(name=names[game.winner - 1]) if game.winner else _("Draw")
    return dotted(totals_text(game), verdict)


def time_since(start: datetime.datetime, now: datetime.datetime) -> str:
    hours, seconds = divmod(max(int((now - start).total_seconds()), 0), 3600)
    return f"{hours}:{seconds // 60:02}:{seconds % 60:02}"


def how_it_went(line: cards.Line) -> str:
    if line.kind is cards.Kind.PLAYED:
        return _("Draw") if line.share == 0.5 else _("Win") if line.share else _("Loss")
    return _(ROUND_KINDS[line.kind])


def brief(result: Result | None) -> str:
    """The scores, and how it ended unless on points."""
    if result is None:
        return ""
    if result.outcome is Outcome.PLAYED:
        return scores_of(result)
    return dotted(scores_of(result), _(OUTCOMES[result.outcome]))


def marked(result: str, game: Pairing | TableGame) -> str:
    """A result's text, with a mark while it is provisional."""
    return dotted(result, _("provisional") if game.provisional else "")


def round_date(tournament: Tournament, round_: int) -> str:
    own = tournament.schedule.get(round_)
    return day(own.date) if own and own.date else ""


def totals_change(old: Game, new: Game) -> str:
    return _("The totals go from {old} to {new}.").format(
        old=totals_text(old), new=totals_text(new)
    )
