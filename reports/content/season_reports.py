"""A season's table."""

from collections.abc import Container, Sequence

from referee.tournament.seasons import Season, SeasonRow, SeasonTie, contests, season_ranking
from referee.tournament.tournament import Tournament
from reports.content.club_reports import Names
from reports.content.report import Column, Letterhead, Report, Style, Table, Value, place_value
from reports.language import N_, _, number, terms

TIES = {
    SeasonTie.PLACINGS: N_("Better placings"),
    SeasonTie.ALL_RESULTS: N_("The sum of all results"),
    SeasonTie.TOURNAMENTS: N_("More tournaments played"),
    SeasonTie.SPREAD: N_("Spread"),
    SeasonTie.LATEST: N_("The latest tournament"),
}


def contest_name(groups: Sequence[Tournament]) -> str:
    return groups[0].details.name if groups[1:] else groups[0].title


def _notes(found: Sequence[Sequence[Tournament]], season: Season) -> list[str]:
    rules, counted = (
        season.rules,
        _("Tournaments counted for each player: {count}. The others are in brackets."),
    )
    notes = [terms.dotted(*(f"{i} = {contest_name(each)}" for i, each in enumerate(found, 1)))]
    notes.append(counted.format(count=season.best))
    if rules.place_points:
        text = _("Points by place: {points}; any other place {others}. A shared place shares them.")
        points = " – ".join(map(number, rules.place_points))
        notes.append(text.format(points=points, others=number(rules.other_places)))
    else:
        bare = [group.title for (group,) in found if not group.points_known]
        text = _("Only places are known of {names}, so it counts only with points by place.")
        notes += [text.format(names=", ".join(bare))] if bare else []
    if rules.tie_breaks:
        names = ", ".join(_(TIES[each]) for each in rules.tie_breaks)
        notes.append(f"{_('Tie-breaks')}: {names}.")
    return notes


def season_report(
    tournaments: Sequence[Tournament],
    season: Season,
    names: Names,
    category: str = "",
    among: Container[int | None] | None = None,
) -> tuple[Report, list[SeasonRow]]:
    """With the ranking that its rows show."""
    found = contests(tournaments, season.rules)
    columns = [
        Column(_("Place"), Style.CENTRED, strong=True),
        Column(_("Player"), strong=True),
        *(Column(str(index + 1), Style.CENTRED) for index in range(len(found))),
        Column(_("Total"), Style.NUMBER, strong=True),
    ]
    rows: list[list[Value]] = []
    for row in (ranked := season_ranking(tournaments, season, among)):
        shown: dict[int, Value] = {
            i: round(p, 2) if i in row.counted else f"({number(p)})" for i, p in row.points.items()
        }
        place, name = place_value(row.rank, row.last_rank), names[row.person.id or 0]
        rows.append([place, name, *map(shown.get, range(len(found))), round(row.total, 2)])
    title, head = terms.dotted(season.name, category), Letterhead(_("Season"))
    return Report(title, head, [Table(columns, rows)], _notes(found, season)), ranked
