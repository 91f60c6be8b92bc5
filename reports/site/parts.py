"""The parts that pages are made of. Any text that is not `Html` is escaped."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from html import escape

from reports.content.report import Column, Table, Value
from reports.draw.web_page import cell_class
from reports.site.links import link, plain


class Html(str):
    """Markup. It may stand in a table's cell."""


def text(value: str) -> str:
    return value if isinstance(value, Html) else escape(value)


def joined(parts: Iterable[str]) -> Html:
    return Html("".join(map(text, parts)))


def tag(name: str, /, *children: str, **attributes: str | int | bool | None) -> Html:
    """Written as in CSS: "p.note". An attribute that is None or False is left out."""
    name, *classes = name.split(".")
    own = f' class="{" ".join(classes)}"' if classes else ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            said = "" if value is True else f'="{escape(plain(str(value)))}"'
            own += f" {key.replace('_', '-')}{said}"
    return Html(f"<{name}{own}>{joined(children)}</{name}>")


def heading_row(columns: Sequence[Column]) -> Html:
    cells = (f'<th class="{cell_class(c)}" scope="col">{text(c.heading)}</th>' for c in columns)
    return Html(f"<thead><tr>{''.join(cells)}</tr></thead>\n")


def cells(
    columns: Sequence[Column],
    rows: Iterable[Sequence[Value]],
    stressed: Container[tuple[int, int]] = (),
) -> list[Html]:
    """Those of each row. Most of the site is made here, so figures skip the escaping."""
    starts = [
        [f'<td class="{cell_class(column, stressed=bold)}">' for bold in (False, True)]
        for column in columns
    ]
    return [
        Html(
            "".join(
                [
                    f"{starts[at][(place, at) in stressed]}"
                    f"{text(value) if isinstance(value, str) else column.show(value)}</td>"
                    for at, (column, value) in enumerate(zip(columns, row, strict=True))
                ]
            )
        )
        for place, row in enumerate(rows)
    ]


def table(data: Table, kind: str = "") -> Html:
    """In a box of its own, which scrolls if the table is too wide. Its legend follows."""
    rows = cells(data.columns, data.rows, data.stressed)
    body = Html("".join(f"<tr>{row}</tr>\n" for row in rows))
    name = f"table.{kind}" if kind else "table"
    box = tag("div.box", tag(name, heading_row(data.columns), tag("tbody", body)))
    return joined([box, notes(data.legend)])


def with_column(data: Table, column: Column, values: Sequence[Value]) -> Table:
    """It is added only if it has something to show."""
    if not any(values):
        return data
    rows = [[*row, value] for row, value in zip(data.rows, values, strict=True)]
    return replace(data, columns=[*data.columns, column], rows=rows)


def section(title: str, *body: str, anchor: str | None = None, level: int = 2) -> Html:
    return tag("section", tag(f"h{level}", title), *body, id=anchor)


def notes(lines: Iterable[str]) -> Html:
    return joined(tag("p.note", line) for line in lines if line)


def empty(words: str) -> Html:
    return tag("p.empty", words)


def more(address: str, label: str) -> Html:
    return tag("p.more", link(address, label))


def jumps(targets: Sequence[tuple[str, str]]) -> Html:
    """Links to the (anchor, label) of each part of a page, if there are several."""
    own = (tag("a", label, href=f"#{anchor}") for anchor, label in targets)
    return tag("nav.jumps", *own) if len(targets) > 1 else Html()


def figures(shown: Iterable[tuple[str, int | str | None]]) -> Html:
    """A row of large numbers, each with its label. Those that are None are left out."""
    known = ((label, str(value)) for label, value in shown if value is not None)
    return tag("dl.figures", *(tag("div", tag("dt", a), tag("dd", b)) for a, b in known))
