"""A knock-out's bracket, laid out once for the screen and for paper."""

from referee.refusal import Code, Refusal
from referee.tournament.bracket import FINAL, THIRD_PLACE, Bracket, Decided, Match
from referee.tournament.standings import Standings
from referee.tournament.tournament import Tournament
from reports.content.report import (
    Block,
    BracketChart,
    Column,
    MatchBox,
    MatchLine,
    Report,
    Table,
    Value,
)
from reports.content.tournament_reports import headed
from reports.language import _, event_text, number, terms

# So many levels fit on a page, and so many games' scores beside a name.
_LEVELS_A_PAGE, _MOST_SCORES = 4, 3


def _scores(match: Match, player: int) -> list[str]:
    return ["–" if score is None else str(score) for score in match.scores(player)]


def _line(tournament: Tournament, bracket: Bracket, match: Match, player: int | None) -> MatchLine:
    if player is None:
        return MatchLine("", _("Bye") if match.decided is Decided.BYE else "")
    scores = _scores(match, player)
    points = number(match.points(player)) if scores and max(match.length, len(scores)) > 1 else ""
    shown = "  ".join(scores) if len(scores) <= _MOST_SCORES else ""
    name, won = tournament.names[player], match.winner == player
    return MatchLine(str(bracket.seeds[player]), name, shown, points, won)


def _box(
    tournament: Tournament,
    bracket: Bracket,
    match: Match,
    column: int,
    row: float,
    to: float | None,
) -> MatchBox:
    tables = [terms.card_name(game.table) for game in match.games if not game.result]
    third = _("For third place") if match.key == THIRD_PLACE else ""
    caption = terms.dotted(third, *tables, event_text.how_decided(match))
    lines = [_line(tournament, bracket, match, player) for player in match.players]
    return MatchBox(column, row, lines, caption, to)


def chart(tournament: Tournament, root: int = FINAL, most_levels: int = 64) -> BracketChart:
    """The matches that lead to the `root`."""
    bracket = bracket_of(tournament)
    levels = min(most_levels, bracket.size.bit_length() - root.bit_length())
    boxes, headings = [], []
    for column in range(levels):
        count, span = 1 << (levels - 1 - column), 1 << column
        matches = [bracket.matches[root * count + index] for index in range(count)]
        headings.append(event_text.match_name(bracket, matches[0]))
        for index, match in enumerate(matches):
            to = (index // 2 + 0.5) * 2 * span if count > 1 else None
            boxes.append(_box(tournament, bracket, match, column, (index + 0.5) * span, to))
    if root == FINAL and (third := bracket.matches.get(THIRD_PLACE)):
        boxes.append(_box(tournament, bracket, third, levels - 1, boxes[-1].row + 1.5, None))
    return BracketChart(headings, boxes)


def bracket_of(tournament: Tournament) -> Bracket:
    if not tournament.bracket:
        raise Refusal(Code.NO_BRACKET)
    return tournament.bracket


def charts_for_paper(tournament: Tournament) -> list[BracketChart]:
    """A large bracket comes in parts, the first rounds first."""
    found, left = [], bracket_of(tournament).size.bit_length() - 1
    while left:
        levels = min(left, _LEVELS_A_PAGE)
        left -= levels
        found += [chart(tournament, root, levels) for root in range(1 << left, 2 << left)]
    return found


def matches_table(tournament: Tournament) -> Table:
    bracket, names = bracket_of(tournament), tournament.names
    columns = [
        Column(_("Match")),
        Column(_("Players"), strong=True),
        Column(_("Games")),
        Column(_("Winner"), strong=True),
    ]
    rows: list[list[Value]] = [
        [
            event_text.match_name(bracket, match),
            " – ".join(names[player] for player in match.known),
            ", ".join(map(" : ".join, zip(*(_scores(match, p) for p in match.known), strict=True))),
            terms.dotted(names.get(match.winner or 0, ""), event_text.how_decided(match)),
        ]
        for level in bracket.levels
        for match in level
        if len(match.known) == 2
    ]
    return Table(columns, rows, _("Matches"))


def bracket(tournament: Tournament) -> Report:
    blocks: list[Block] = [*charts_for_paper(tournament), matches_table(tournament)]
    notes = event_text.last_words(tournament, Standings(tournament))
    return headed(tournament, _("Bracket"), blocks, notes)
