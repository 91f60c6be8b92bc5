"""A report as one web page that needs no other file."""

import base64
from html import escape

from reports.content.report import Report, Table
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
"""


def _table(index: int, table: Table, title: str) -> str:
    classes = [c.style.name.lower() + (" strong" if c.strong else "") for c in table.columns]

    def row(tag: str, cells: list[str]) -> str:
        made = (
            f'<{tag} class="{c}">{escape(text)}</{tag}>'
            for c, text in zip(classes, cells, strict=True)
        )
        return f"<tr>{''.join(made)}</tr>"

    head = row("th", [column.heading for column in table.columns])
    body = "\n".join(row("td", cells) for cells in table.shown())
    return (
        f'<section id="part{index}"><h2>{escape(table.title or title)}</h2>\n'
        f"<table><thead>{head}</thead><tbody>\n{body}</tbody></table></section>"
    )


def draw(report: Report) -> bytes:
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
    return "\n".join(parts).encode()
