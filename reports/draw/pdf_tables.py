"""A table fitted to a PDF's page."""

from typing import Any

from reportlab import platypus
from reportlab.pdfbase.pdfmetrics import stringWidth

from reports.content.report import Column, Style, Table
from reports.draw.pdf_pen import BAND, BOLD, GREY, INK, MEDIUM, REGULAR, wrapped

_LARGEST, _SMALLEST_UPRIGHT = 11.0, 8.5
_SHORT_TEXT, _LONG_TEXT = 12, 14  # Widths to which a text column may be wrapped.
_PADDING = 0.55  # On each side of a cell, in units of the type size.
_ALIGN = {Style.TEXT: "LEFT", Style.CENTRED: "CENTER", Style.NUMBER: "RIGHT", Style.SIGNED: "RIGHT"}


def _font(column: Column) -> str:
    return MEDIUM if column.strong else REGULAR


def _natural_widths(table: Table) -> list[float]:
    """At type size 1. A heading may break between its words."""
    shown = table.shown()
    return [
        2 * _PADDING
        + max(
            [0.85 * stringWidth(word, BOLD, 1) for word in column.heading.split()]
            + [stringWidth(row[index], _font(column), 1) for row in shown],
            default=0,
        )
        for index, column in enumerate(table.columns)
    ]


def _fitted_widths(table: Table, room: float) -> tuple[float, list[float]]:
    """One long name wraps, rather than shrink the whole table. Spare room goes mostly to text."""
    natural = _natural_widths(table)
    is_text = [column.style is Style.TEXT for column in table.columns]
    least = sum(
        min(w, _SHORT_TEXT) if text else w for w, text in zip(natural, is_text, strict=True)
    )
    size = min(max(room / sum(natural), _SMALLEST_UPRIGHT), room / least, _LARGEST)
    widths = [width * size for width in natural]
    spare = room - sum(widths)
    if spare >= 0:
        shares = [3.0 if text else 1.0 for text in is_text]
    else:
        shares = [max(w - _SHORT_TEXT, 0) * text for w, text in zip(natural, is_text, strict=True)]
    total = sum(shares) or 1
    return size, [w + spare * share / total for w, share in zip(widths, shares, strict=True)]


def fits(table: Table, room: float) -> bool:
    """At a size that is easy to read, if long texts wrap."""
    widths = zip(_natural_widths(table), table.columns, strict=True)
    needed = sum(min(w, _LONG_TEXT) if column.style is Style.TEXT else w for w, column in widths)
    return needed * _SMALLEST_UPRIGHT <= room


def table(table: Table, room: float, *, small: bool = False) -> platypus.Table:
    size, widths = _fitted_widths(table, room)
    size = min(size, _SMALLEST_UPRIGHT) if small else size
    padding = _PADDING * size
    leading = (0.45 if len(table.rows) < 20 and not small else 0.28) * size
    inner = list(zip(table.columns, (width - 2 * padding for width in widths), strict=True))
    # Plain strings, unlike paragraphs, are never parsed as markup.
    cells = [[wrapped(column.heading, BOLD, 0.85 * size, width) for column, width in inner]]
    cells += [
        [wrapped(text, _font(c), size, width) for text, (c, width) in zip(row, inner, strict=True)]
        for row in table.shown()
    ]
    style: list[Any] = [
        ("TEXTCOLOR", (0, 0), (-1, -1), INK),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
        ("LINEBELOW", (0, 0), (-1, 0), 0.9, INK),
        ("LINEBELOW", (0, -1), (-1, -1), 0.4, GREY),
        ("ROWBACKGROUNDS", (0, 1), (-1, -1), [None, BAND]),
        *((side, (0, 0), (-1, -1), padding) for side in ("LEFTPADDING", "RIGHTPADDING")),
        *((side, (0, 0), (-1, -1), leading) for side in ("TOPPADDING", "BOTTOMPADDING")),
    ]
    for index, column in enumerate(table.columns):
        style.append(("FONT", (index, 0), (index, -1), _font(column), size, 1.2 * size))
        style.append(("ALIGN", (index, 0), (index, -1), _ALIGN[column.style]))
    style.append(("FONT", (0, 0), (-1, 0), BOLD, 0.85 * size, size))
    return platypus.LongTable(cells, colWidths=widths, repeatRows=1, style=style)
