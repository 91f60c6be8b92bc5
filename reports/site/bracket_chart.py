"""A knock-out's bracket, on a grid whose rows are half a box high."""

from reports.content.report import BracketChart, MatchBox, MatchLine
from reports.site.parts import Html, tag


def _line(line: MatchLine) -> Html:
    figures = tag("span", line.scores), tag("b", line.points)
    name = tag("span.name", line.name, title=line.name or None)
    return tag("p.won" if line.won else "p", tag("small", line.seed), name, *figures)


def _box(box: MatchBox) -> Html:
    # The headings have the grid's first row.
    place = f"grid-area:{round(2 * box.row) + 1}/{box.column + 1}/span 2"
    kind = "div.match"
    if box.leads_to is not None:
        kind += ".down" if box.leads_to > box.row else ".up"
        place += f";--reach:{abs(box.leads_to - box.row):g}"
    return tag(kind, tag("div", *map(_line, box.lines)), tag("small", box.caption), style=place)


def bracket_chart(chart: BracketChart) -> Html:
    headings = (tag("h3", heading) for heading in chart.headings)
    levels = f"--levels:{len(chart.headings)}"
    return tag("div.box", tag("div.bracket", *headings, *map(_box, chart.boxes), style=levels))
