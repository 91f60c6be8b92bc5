"""An old tournament's table, and what was found in it, in words."""

from collections.abc import Sequence

from referee.exchange.past.building import Mismatch
from referee.exchange.past.reading import Past
from referee.exchange.past.table import Holds, Kind
from reports.language import N_, _, number, terms

KINDS = {
    Kind.GAMES: N_("A list of games"),
    Kind.SWISS: N_("A Swiss crosstable"),
    Kind.ROUND_ROBIN: N_("A round robin's crosstable"),
    Kind.FINAL: N_("A final table"),
    Kind.OTHER: N_("Leave out"),
}
COLUMNS = {
    Holds.IGNORED: N_("Leave out"),
    Holds.TOURNAMENT: N_("Tournament"),
    Holds.GROUP: N_("Group"),
    Holds.DATE: N_("Date"),
    Holds.ROUND: N_("Round"),
    Holds.TABLE: N_("Table"),
    Holds.FIRST: N_("First player"),
    Holds.SECOND: N_("Second player"),
    Holds.BOTH: N_("Both players"),
    Holds.WINNER: N_("Winner"),
    Holds.LOSER: N_("Loser"),
    Holds.FIRST_CLUB: N_("First player's club"),
    Holds.SECOND_CLUB: N_("Second player's club"),
    Holds.FIRST_SCORE: N_("First score"),
    Holds.SECOND_SCORE: N_("Second score"),
    Holds.RESULT: N_("Result"),
    Holds.OUTCOME: N_("Outcome"),
    Holds.NUMBER: N_("No."),
    Holds.PLACE: N_("Place"),
    Holds.NAME: N_("Given name and surname"),
    Holds.SURNAME_FIRST: N_("Surname and name"),
    Holds.GIVEN: N_("Given name"),
    Holds.SURNAME: N_("Surname"),
    Holds.CLUB: N_("Club"),
    Holds.RATING: N_("Rating"),
    Holds.CATEGORY: N_("Category"),
    Holds.CELL: N_("A game"),
    Holds.MORE: N_("More of that game"),
    Holds.POINTS: N_("Points"),
    Holds.SPREAD: N_("Spread"),
    Holds.SCORED: N_("Points scored"),
    Holds.CONCEDED: N_("Points conceded"),
    Holds.WINS: N_("Wins"),
    Holds.LOSSES: N_("Losses"),
    Holds.BUCHHOLZ: N_("Buchholz"),
    Holds.BUCHHOLZ_CUT1: N_("Buchholz cut 1"),
    Holds.SONNEBORN_BERGER: N_("Sonneborn-Berger"),
}
_MOST_SHOWN = 6


def mismatch_texts(found: Sequence[Mismatch]) -> list[str]:
    text = _("Line {line}, {name}, {total}: the file has {given}, and the games give {computed}.")
    texts = [
        text.format(
            line=line, name=name, total=_(COLUMNS[holds]), given=number(a), computed=number(b)
        )
        for line, name, holds, a, b in found[:_MOST_SHOWN]
    ]
    more = len(found) - len(texts)
    return (
        [*texts, _("More remarks of these kinds: {count}.").format(count=more)] if more else texts
    )


def summary(past: Past) -> str:
    groups = past.groups
    games = [game for group in groups for game in group.pairings]
    players = {group.identity(each.number) for group in groups for each in group.entrants}
    bare = sum(
        bool(g.result and g.result.outcome.over_the_board and g.result.first is None) for g in games
    )
    counts = (
        (_("Players: {count}"), len(players)),
        (_("Rounds: {count}"), sum(group.paired for group in groups)),
        (_("Games: {count}"), len(games)),
        (_("With no scores: {count}"), bare),
        (_("With no result: {count}"), sum(game.result is None for game in games)),
    )
    system = _(terms.SYSTEMS[groups[0].settings.system])
    if groups[1:]:
        system = _("Groups and stages: {count}").format(count=len(groups))
    return terms.dotted(system, *(text.format(count=count) for text, count in counts if count))
