"""A report drawn on A4."""

import io
from functools import cache, partial
from typing import Any
from xml.sax.saxutils import escape

from reportlab import platypus
from reportlab.lib import colors
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from reports.fonts import font_file
from reports.language import _
from reports.report import Column, Report, Style, Table

REGULAR, MEDIUM, BOLD = "Regular", "Medium", "Bold"
INK, GREY, BAND = colors.HexColor("#14201d"), colors.HexColor("#55605c"), colors.HexColor("#f0f2f1")
MARGIN = 16 * mm
_LARGEST, _SMALLEST_UPRIGHT, _SMALLEST = 11.0, 8.0, 6.0
_PADDING = 0.55  # On each side of a cell, in units of the type size.
_ALIGN = {Style.TEXT: "LEFT", Style.CENTRED: "CENTER", Style.NUMBER: "RIGHT", Style.SIGNED: "RIGHT"}


@cache
def _register_fonts() -> None:
    for weight in (REGULAR, MEDIUM, BOLD):
        registerFont(TTFont(weight, str(font_file(weight))))


def paragraph(
    text: str, size: float, font: str = REGULAR, colour: colors.Color = INK, **more: Any
) -> platypus.Paragraph:
    style = ParagraphStyle(
        "", fontName=font, fontSize=size, leading=size * 1.3, textColor=colour, **more
    )
    return platypus.Paragraph(escape(text), style)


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
    """The type shrinks before a name wraps; spare room goes mostly to the text columns."""
    natural = _natural_widths(table)
    size = max(min(room / sum(natural), _LARGEST), _SMALLEST_UPRIGHT)
    is_text = [column.style is Style.TEXT for column in table.columns]
    least = sum(min(w, 12) if text else w for w, text in zip(natural, is_text, strict=True))
    if size * sum(natural) > room:
        size = max(room / sum(natural), min(_SMALLEST, room / least))
    widths = [width * size for width in natural]
    spare = room - sum(widths)
    if spare >= 0:
        shares = [3.0 if text else 1.0 for text in is_text]
    else:
        shares = [max(w - 12, 0) * text for w, text in zip(natural, is_text, strict=True)]
    total = sum(shares) or 1
    return size, [w + spare * share / total for w, share in zip(widths, shares, strict=True)]


def _wrapped(text: str, font: str, size: float, width: float) -> str:
    if stringWidth(text, font, size) <= width + 0.01:
        return text
    lines = []
    for line in simpleSplit(text, font, size, width + 0.01):
        while len(line) > 1 and stringWidth(line, font, size) > width + 0.01:
            cut = max(int(len(line) * width / stringWidth(line, font, size)) - 1, 1)
            lines.append(line[:cut])
            line = line[cut:]
        lines.append(line)
    return "\n".join(lines)


def _table(table: Table, room: float) -> platypus.Table:
    size, widths = _fitted_widths(table, room)
    padding = _PADDING * size
    inner = list(zip(table.columns, (width - 2 * padding for width in widths), strict=True))
    # Plain strings, unlike paragraphs, are never parsed as markup.
    cells = [[_wrapped(column.heading, BOLD, 0.85 * size, width) for column, width in inner]]
    cells += [
        [_wrapped(text, _font(c), size, width) for text, (c, width) in zip(row, inner, strict=True)]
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
        *((side, (0, 0), (-1, -1), 0.45 * size) for side in ("TOPPADDING", "BOTTOMPADDING")),
    ]
    for index, column in enumerate(table.columns):
        style.append(("FONT", (index, 0), (index, -1), _font(column), size, 1.2 * size))
        style.append(("ALIGN", (index, 0), (index, -1), _ALIGN[column.style]))
    style.append(("FONT", (0, 0), (-1, 0), BOLD, 0.85 * size, size))
    return platypus.LongTable(cells, colWidths=widths, repeatRows=1, style=style)


def _footer(report: Report, canvas: Canvas, document: platypus.BaseDocTemplate) -> None:
    width = document.pagesize[0]
    canvas.setFont(REGULAR, 8)
    canvas.setFillColor(GREY)
    running = _wrapped(f"{report.title} · {report.event}", REGULAR, 8, width - 4 * MARGIN)
    canvas.drawString(MARGIN, 10 * mm, running.partition("\n")[0])
    page = _("Page {number}").format(number=canvas.getPageNumber())
    canvas.drawRightString(width - MARGIN, 10 * mm, page)


def draw(report: Report) -> bytes:
    _register_fonts()
    widest = max((sum(_natural_widths(table)) for table in report.tables), default=0)
    page = A4 if widest * _SMALLEST_UPRIGHT <= A4[0] - 2 * MARGIN else landscape(A4)
    room = page[0] - 2 * MARGIN
    story: list[platypus.Flowable] = [
        paragraph(report.event, 12, MEDIUM),
        paragraph(report.byline, 9.5, colour=GREY),
        paragraph(report.title, 21, BOLD, spaceBefore=10, spaceAfter=10),
    ]
    for table in report.tables:
        if table.title:
            story.append(platypus.CondPageBreak(35 * mm))
            story.append(paragraph(table.title, 13, BOLD, spaceBefore=14, spaceAfter=4))
        story.append(_table(table, room))
    story += [paragraph(note, 9, colour=GREY, spaceBefore=8) for note in report.notes]

    output = io.BytesIO()
    document = platypus.BaseDocTemplate(
        output, pagesize=page, title=f"{report.event}: {report.title}", creator="Kvizovka Referee"
    )
    frame = platypus.Frame(MARGIN, 18 * mm, room, page[1] - 18 * mm - MARGIN, 0, 0, 0, 0)
    document.addPageTemplates(
        platypus.PageTemplate(frames=[frame], onPage=partial(_footer, report))
    )
    document.build(story)
    return output.getvalue()
