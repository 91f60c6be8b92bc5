"""A report drawn on A4."""

import io
from collections.abc import Iterator
from functools import partial

from reportlab import platypus
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from reports.content.report import (
    Block,
    BracketChart,
    Diagram,
    Diploma,
    Form,
    Page,
    PhoneCard,
    Report,
    ScoreSheet,
    Signature,
    Slip,
    Table,
    TableNumber,
)
from reports.draw import pdf_bracket, pdf_cards, pdf_forms, pdf_tables
from reports.draw.pdf_pen import BOLD, GREY, MARGIN, REGULAR, paragraph, register_fonts, wrapped
from reports.language import _


def _footer(report: Report, canvas: Canvas, document: platypus.BaseDocTemplate) -> None:
    if any(isinstance(block, Diploma | TableNumber | PhoneCard) for block in report.blocks[:1]):
        return
    width = document.pagesize[0]
    canvas.setFont(REGULAR, 8)
    canvas.setFillColor(GREY)
    running = wrapped(f"{report.title} · {report.head.event}", REGULAR, 8, width - 4 * MARGIN)
    canvas.drawString(MARGIN, 10 * mm, running.partition("\n")[0])
    page = _("Page {number}").format(number=canvas.getPageNumber())
    canvas.drawRightString(width - MARGIN, 10 * mm, page)


def _flowables(block: Block, report: Report, room: float) -> Iterator[platypus.Flowable]:
    match block:
        case Page():
            yield pdf_forms.letterhead(report.head, room / mm)
            yield paragraph(block.title, 21, BOLD, spaceBefore=8)
            yield paragraph(block.remark, 10, colour=GREY, spaceAfter=8)
        case Table():
            if block.title:
                yield platypus.CondPageBreak(min(24 + 8 * len(block.rows), 90) * mm)
                yield paragraph(block.title, 13, BOLD, spaceBefore=14, spaceAfter=2)
            # A game and its board belong on one page.
            small = any(isinstance(other, Diagram) for other in report.blocks[:1])
            yield pdf_tables.table(block, room, small=small)
        case Diagram():
            yield pdf_forms.board(block)
        case BracketChart():
            yield pdf_bracket.bracket(block, room / mm)
        case Signature():
            yield pdf_forms.signature(block)
        case Slip():
            yield pdf_forms.slip(block, report.head)
        case ScoreSheet():
            yield pdf_forms.score_sheet(block, report.head)
        case Diploma():
            yield pdf_forms.diploma(block, report.head)
        case PhoneCard():
            yield pdf_cards.phone_card(block, report.head)
        case TableNumber():
            yield pdf_forms.table_number(block, report.head)


def draw(report: Report) -> bytes:
    register_fonts()
    blocks = list(report.blocks)
    if not blocks or not isinstance(blocks[0], Form | Page):
        blocks.insert(0, Page(report.title, report.remark))
    may_turn = all(isinstance(block, Table | Page | BracketChart) for block in blocks)
    too_wide = not all(pdf_tables.fits(table, A4[0] - 2 * MARGIN) for table in report.tables)
    too_wide |= any(isinstance(b, BracketChart) and len(b.headings) > 2 for b in blocks)
    page = landscape(A4) if may_turn and too_wide else A4
    room = page[0] - 2 * MARGIN
    story: list[platypus.Flowable] = []
    for index, block in enumerate(blocks):
        if index and isinstance(block, Page):
            story.append(platypus.PageBreak())
        story += _flowables(block, report, room)
    story += [paragraph(note, 9, colour=GREY, spaceBefore=8) for note in report.notes]

    output = io.BytesIO()
    document = platypus.BaseDocTemplate(
        output,
        pagesize=page,
        title=f"{report.head.event}: {report.title}",
        creator="Kvizovka Referee",
    )
    frame = platypus.Frame(MARGIN, 18 * mm, room + 0.1, page[1] - 18 * mm - MARGIN, 0, 0, 0, 0)
    document.addPageTemplates(
        platypus.PageTemplate(frames=[frame], onPage=partial(_footer, report))
    )
    document.build(story)
    return output.getvalue()
