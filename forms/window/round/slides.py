"""What the hall display shows in turn, for every group that is playing."""

import datetime
from dataclasses import dataclass

from PySide6.QtCore import Qt

from forms.window.widgets import CENTRE, LEFT, RIGHT
from referee.desk import rounds
from referee.desk.desk import Desk
from referee.game.result import Outcome, Result
from referee.tournament import placings
from referee.tournament.bracket import FINAL
from referee.tournament.event import Event
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standings, place_text
from referee.tournament.teams import team_standings
from referee.tournament.tournament import Pairing, Tournament
from reports.content import bracket_reports, tournament_reports
from reports.content.report import BracketChart
from reports.language import _, event_text, number, terms

ROWS = 8
_BRACKET_LEVELS = 3
Columns = tuple[tuple[float, Qt.AlignmentFlag], ...]
# Each column's share of the width, and its alignment.
_PAIRING_COLUMNS = ((0.07, CENTRE), (0.37, RIGHT), (0.19, CENTRE), (0.37, LEFT))
_STANDING_COLUMNS = ((0.13, CENTRE), (0.57, LEFT), (0.13, RIGHT), (0.17, RIGHT))
_LEAGUE_COLUMNS = ((0.13, CENTRE), (0.45, LEFT), (0.12, RIGHT), (0.17, RIGHT), (0.13, RIGHT))
_ORDER_COLUMNS = ((0.13, CENTRE), (0.55, LEFT), (0.32, LEFT))


@dataclass(frozen=True)
class Slide:
    """Rows, a bracket, the board of `game_id`, the time since `started`, or the timetable."""

    title: str
    rows: tuple[tuple[str, ...], ...] = ()
    columns: Columns = ()
    headings: tuple[str, ...] = ()
    chart: BracketChart | None = None
    game_id: int | None = None
    started: datetime.datetime | None = None
    timetable: bool = False


def board_slide(group: Tournament, game: Pairing) -> Slide:
    place = terms.dotted(group.name, terms.round_and_table(game.round, game.table))
    return Slide(_("Free game") if group.free else place, game_id=game.game_id)


def gather(desk: Desk, event: Event, *, with_board: bool) -> list[Slide]:
    seated = desk.hall(event.id).values()
    if event.current.free:
        return [board_slide(*each) for each in seated]
    slides, groups = [], event.playing or event.stage(event.current.stage)
    for group in (group for group in groups if not group.finished):
        slides += _pairings(event, group, [game for own, game in seated if own.id == group.id])
    if event.has_final_order:
        slides += _final_order(event)
    for group in groups:
        slides += _standings(event, group) + _teams(event, group)
    for group in groups:
        if started := rounds.started(desk, group):
            headings = (_("Time since the round began"),)
            slides.append(
                Slide(event_text.round_title(event, group), headings=headings, started=started)
            )
    for group, game in seated if with_board else ():
        if desk.table(game.game_id).game.position.board.cells:
            return [*slides, board_slide(group, game)]
    return slides


def _paged(
    title: str, rows: list[tuple[str, ...]], columns: Columns, *headings: str
) -> list[Slide]:
    parts = (tuple(rows[i : i + ROWS]) for i in range(0, len(rows), ROWS))
    return [Slide(title, part, columns, headings) for part in parts]


def _pairings(event: Event, group: Tournament, games: list[Pairing]) -> list[Slide]:
    """The match for third place has a slide of its own, and so has a league's other round."""
    names, title = group.names, event_text.round_title(event, group)
    rows: dict[str, list[tuple[str, ...]]] = {title: []}
    for p in games:
        own = event_text.hall_name(group, p)
        rows.setdefault(terms.dotted(event.label(group), own) if own else title, []).append(
            (str(p.table), names[p.first], terms.marked(_score(p.result), p), names[p.second])
        )
    for bye in group.byes_in(group.current):
        rows[title].append(("", names[bye.number], "", _(terms.BYES[bye.kind])))
    headings = (_("Table"), _("First (starts)"), _("Result"), _("Second"))
    return [s for each in rows.items() for s in _paged(*each, _PAIRING_COLUMNS, *headings)]


def _standings(event: Event, group: Tournament) -> list[Slide]:
    if group.bracket:
        chart = bracket_reports.chart(group, FINAL, _BRACKET_LEVELS)
        known = any(line.seed for box in chart.boxes for line in box.lines)
        return [Slide(terms.dotted(event.label(group), _("Bracket")), chart=chart)] if known else []
    table, league = Standings(group), group.system.all_at_once
    rows: list[tuple[str, ...]] = [
        (
            r.place,
            group.names[r.number],
            number(r.points),
            number(r.figures[TieBreak.SPREAD], signed=True),
            *[str(r.played)] * league,
        )
        for r in table.rows
        if table.round or not group.paired
    ]
    title = terms.dotted(event.label(group), tournament_reports.standings_title(group, table))
    headings = _("Place"), _("Player"), _("Points"), _("Spread"), *[_("Games")] * league
    return _paged(title, rows, _LEAGUE_COLUMNS if league else _STANDING_COLUMNS, *headings)


def _teams(event: Event, group: Tournament) -> list[Slide]:
    """Only where the referee has said how teams are counted, or two teams meet."""
    counted, best = event.counted_with(group), group.settings.team_best
    if group.id != counted[-1].id or not (group.system.by_teams or (best and not group.bracket)):
        return []
    rows: list[tuple[str, ...]] = [
        (place_text(r.rank, r.last_rank), r.team, number(r.points), number(r.spread, signed=True))
        for r in team_standings(counted, best)
    ]
    headings = _("Place"), _("Team"), _("Points"), _("Spread")
    return _paged(_("Teams"), rows, _STANDING_COLUMNS, *headings)


def _final_order(event: Event) -> list[Slide]:
    slides = []
    for groups in placings.competitions(event):
        rows: list[tuple[str, ...]] = [
            (each.standing.place, each.name, each.entrant.person.club)
            for each in placings.final_order(groups)
        ]
        slides += _paged(_("Final order"), rows, _ORDER_COLUMNS, _("Place"), _("Player"), _("Club"))
    return slides


def _score(result: Result | None) -> str:
    if result is None:
        return "–"
    if result.outcome is Outcome.PLAYED:
        return terms.scores_of(result)
    return f"{number(result.points(1))} – {number(result.points(2))}"
