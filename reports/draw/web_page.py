"""A report as one web page that needs no other file."""

import base64
from html import escape

from reports.content.report import Column, Report, Table
from reports.draw.rendered import Rendered
from reports.language import terms

_STYLE = """
:root { color-scheme: light dark; --line: #8884; --accent: #1f8566; }
body { font: 16px/1.45 Roboto, system-ui, sans-serif; }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
header img { float: right; max-height: 5rem; max-width: 10rem; }
h1 { margin: 0; } h2 { margin: 2.2rem 0 .4rem; } p { opacity: .75; margin: .3rem 0; }
nav { margin-top: 1rem; } nav a { color: var(--accent); margin-right: 1rem; display: inline-block; }
section { overflow-x: auto; clear: both; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th { font-size: .82rem; border-bottom: 2px solid; vertical-align: bottom; }
th, td { padding: .35rem .55rem; } td { border-bottom: 1px solid var(--line); }
.text { text-align: left; } .centred { text-align: center; white-space: nowrap; }
.number, .signed { text-align: right; } td.strong { font-weight: 600; }
.flush-right { text-align: right; } td.ruled { border-left: 1px solid var(--line); }
.stressed, tfoot td { font-weight: 700; } tfoot tr:first-child td { border-top: 2px solid; }
td.stacked { white-space: normal; word-spacing: 100vw; font-size: .82rem; line-height: 1.2; }
.stacked { width: 1%; padding-inline: .3rem; } .legend { font-size: .85rem; }
"""


def cell_class(column: Column, *, stressed: bool = False) -> str:
    """The club's site has the same classes."""
    flags = {
        "strong": column.strong,
        "flush-right": column.flush_right,
        "ruled": column.ruled,
        "minor": column.minor,
        "stacked": column.stacked,
        "stressed": stressed,
    }
    return " ".join([column.style.name.lower(), *(name for name, on in flags.items() if on)])


def _table(index: int, table: Table, title: str) -> str:
    def row(tag: str, cells: list[str], place: int | None = None) -> str:
        made = (
            f'<{tag} class="{cell_class(column, stressed=(place, at) in table.stressed)}">'
            f"{escape(text)}</{tag}>"
            for at, (column, text) in enumerate(zip(table.columns, cells, strict=True))
        )
        return f"<tr>{''.join(made)}</tr>"

    head = row("th", [column.heading for column in table.columns])
    body = "\n".join(row("td", cells, place) for place, cells in enumerate(table.shown()))
    totals = "".join(row("td", cells) for cells in table.shown(table.totals))
    foot = f"<tfoot>{totals}</tfoot>" if totals else ""
    legend = "".join(f'<p class="legend">{escape(line)}</p>' for line in table.legend)
    return (
        f'<section id="part{index}"><h2>{escape(table.title or title)}</h2>\n'
        f"<table><thead>{head}</thead><tbody>\n{body}</tbody>{foot}</table>{legend}</section>"
    )


def draw(report: Report) -> Rendered:
    head, tables = report.head, report.tables
    logo = f'<img alt="" src="data:image/png;base64,{base64.b64encode(head.logo).decode()}">'
    links = (f'<a href="#part{i}">{escape(table.title)}</a>' for i, table in enumerate(tables))
    parts = [
        f'<!doctype html>\n<html lang="{report.language}"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(head.event)}</title><style>{_STYLE}</style></head><body>",
        f"<header>{logo if head.logo else ''}<h1>{escape(head.event)}</h1>",
        f"<p>{escape(terms.dotted(head.full_byline, report.remark))}</p></header>",
        f"<nav>{' '.join(links)}</nav>" if len(tables) > 1 else "",
        *(_table(index, table, report.title) for index, table in enumerate(tables)),
        *(f"<p>{escape(note)}</p>" for note in report.notes),
        "</body></html>\n",
    ]
    return Rendered("\n".join(parts).encode())
