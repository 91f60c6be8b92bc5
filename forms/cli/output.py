"""What a command prints: JSON for scripts, or text for people."""

import json
import sys
from argparse import Namespace

from forms.cli.stdout import say
from reports.content.report import Report, Style, Table


def show(options: Namespace, data: object, text: str) -> None:
    say(json.dumps(data, ensure_ascii=False) if options.json else text)


def warn(message: str) -> None:
    print(f"kvizovka: {message}", file=sys.stderr)


def table_text(table: Table) -> str:
    rows = [[column.heading for column in table.columns], *table.shown()]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    lines = (
        "  ".join(
            cell.ljust(width) if column.style is Style.TEXT else cell.rjust(width)
            for cell, width, column in zip(row, widths, table.columns, strict=True)
        ).rstrip()
        for row in rows
    )
    return "\n".join([*lines, *table.legend])


def report_text(report: Report) -> str:
    return "\n\n".join([f"{report.head.event}: {report.title}", *map(table_text, report.tables)])
