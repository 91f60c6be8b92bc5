"""A report drawn on A4."""

import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from reportlab import platypus
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from reports.content.report import (
    Block,
    BracketChart,
    Column,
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
from reports.draw import pdf_bracket, pdf_cards, pdf_diploma, pdf_forms, pdf_letters, pdf_tables
from reports.draw.pdf_fitting import Fitting
from reports.draw.pdf_pen import (
    BOLD,
    GREY,
    INK,
    MARGIN,
    REGULAR,
    fitted,
    paragraph,
    register_fonts,
    wrapped,
)
from reports.draw.rendered import Rendered
from reports.language import _, letters_text

_FOOT = 18 * mm
# A table no taller than the first starts on a page that has room for all of it.
_KEPT_WHOLE, _LEAST_START = 130 * mm, 55 * mm
# A legend with more letters would crowd out the rows if each page had it, so it comes once.
_LONGEST_LEGEND = 800
# The air around a row's text, in the tries to get a table onto one page.
_TIGHT_AIRS = (0.3, 0.13)


def _footer(report: Report, canvas: Canvas, document: platypus.BaseDocTemplate) -> None:
    if any(isinstance(block, Diploma | TableNumber | PhoneCard) for block in report.blocks[:1]):
        return
    width = document.pagesize[0]
    canvas.setFont(REGULAR, 8)
    canvas.setFillColor(GREY)
    running = wrapped(f"{report.title} · {report.head.event}", REGULAR, 8, width - 4 * MARGIN)
    first, cut, _rest = running.partition("\n")
    canvas.drawString(MARGIN, 10 * mm, f"{first} …" if cut else first)
    page = _("Page {number}").format(number=canvas.getPageNumber())
    canvas.drawRightString(width - MARGIN, 10 * mm, page)


def _note_lacking(
    report: Report, found: list[str], canvas: Canvas, document: platypus.BaseDocTemplate
) -> None:
    if letters := pdf_letters.take_lacking():
        found += [letter for letter in letters if letter not in found]
        text = letters_text.footnote(letters)
        canvas.setFont(REGULAR, fitted(text, REGULAR, 8, document.pagesize[0] - 2 * MARGIN))
        canvas.setFillColor(INK)
        # On a diploma it stays outside the border.
        framed = any(isinstance(block, Diploma) for block in report.blocks[:1])
        canvas.drawString(MARGIN, (7 if framed else 14) * mm, text)


def _fittings(tables: Sequence[Table]) -> dict[tuple[Column, ...], Fitting]:
    """Tables with the same columns are measured as one, so that they line up."""
    alike = defaultdict(list)
    for table in tables:
        alike[tuple(table.columns)].append(table)
    return {
        columns: Fitting(
            Table(
                columns,
                [row for table in own for row in table.rows],
                totals=[row for table in own for row in table.totals],
                stressed={cell for table in own for cell in table.stressed},
            )
        )
        for columns, own in alike.items()
    }


def _height(flowables: Sequence[platypus.Flowable], room: float) -> float:
    heights = (each.wrap(room, A4[1])[1] for each in flowables)
    return sum(heights) + sum(each.getSpaceBefore() + each.getSpaceAfter() for each in flowables)


def _table(
    table: Table, fitting: Fitting, room: float, *, small: bool, tight: float
) -> Iterator[platypus.Flowable]:
    if table.prose:
        yield paragraph(table.title, 13, BOLD, spaceBefore=14, keepWithNext=True)
        yield from (paragraph(text, 10, spaceBefore=5) for (text,) in table.shown())
        return
    if sum(map(len, table.legend)) > _LONGEST_LEGEND:
        yield from _table(replace(table, legend=()), fitting, room, small=small, tight=tight)
        yield from (paragraph(line, 8.5, colour=GREY, spaceBefore=3) for line in table.legend)
        return
    for index, part in enumerate(pdf_tables.tables(table, fitting, room, small=small, tight=tight)):
        if not (table.title or index):
            yield part
            continue
        above = paragraph(table.title, 13, BOLD, spaceBefore=14, spaceAfter=2)
        height = _height([above, part], room)
        yield platypus.CondPageBreak(height if height <= _KEPT_WHOLE else _LEAST_START)
        yield from (above, part) if table.title else (platypus.Spacer(0, 14), part)


def _flowables(block: Block, report: Report, room: float) -> Iterator[platypus.Flowable]:
    match block:
        case Page():
            yield pdf_forms.letterhead(report.head, room / mm)
            yield paragraph(block.title, 21, BOLD, spaceBefore=8)
            yield paragraph(block.remark, 10, colour=GREY, spaceAfter=8)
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
            yield pdf_diploma.diploma(block, report.head)
        case PhoneCard():
            yield pdf_cards.phone_card(block, report.head)
        case TableNumber():
            yield pdf_forms.table_number(block, report.head)


def draw(report: Report) -> Rendered:
    """A lone table that would run over onto a second page is set tighter, if it then fits one."""
    register_fonts()
    usual, pages = _document(report, tight=0)
    if pages == 2 and len(report.tables) == 1 and not report.tables[0].for_wall:
        tighter = (_document(report, tight=air) for air in _TIGHT_AIRS)
        return next((made for made, pages in tighter if pages == 1), usual)
    return usual


def _document(report: Report, *, tight: float) -> tuple[Rendered, int]:
    """With the number of its pages."""
    blocks = list(report.blocks)
    if not blocks or not isinstance(blocks[0], Form | Page):
        blocks.insert(0, Page(report.title, report.remark))
    may_turn = all(isinstance(block, Table | Page | BracketChart) for block in blocks)
    fittings = _fittings(report.tables)
    too_wide = not all(
        each.fits(A4[0] - 2 * MARGIN, tight=bool(tight)) for each in fittings.values()
    )
    too_wide |= any(isinstance(b, BracketChart) and len(b.headings) > 2 for b in blocks)
    page = landscape(A4) if may_turn and too_wide else A4
    room, height = page[0] - 2 * MARGIN, page[1] - _FOOT - MARGIN
    # A game and its board belong on one page.
    small = any(isinstance(block, Diagram) for block in report.blocks[:1])
    story: list[platypus.Flowable] = []
    for index, block in enumerate(blocks):
        if index and isinstance(block, Page):
            story.append(platypus.PageBreak())
        if not isinstance(block, Table):
            story += _flowables(block, report, room)
        elif block.for_wall and isinstance(above := blocks[index - 1], Page):
            first = height - _height(list(_flowables(above, report, room)), room)
            story.append(pdf_tables.for_wall(block, room, first, height))
        else:
            story += _table(block, fittings[tuple(block.columns)], room, small=small, tight=tight)
    story += [paragraph(note, 9, colour=GREY, spaceBefore=8) for note in report.notes]

    output = io.BytesIO()
    document = platypus.BaseDocTemplate(
        output,
        pagesize=page,
        title=f"{report.head.event}: {report.title}",
        creator="Kvizovka Referee",
    )
    frame = platypus.Frame(MARGIN, _FOOT, room + 0.1, height + 0.1, 0, 0, 0, 0)
    lacking: list[str] = []
    begin, end = partial(_footer, report), partial(_note_lacking, report, lacking)
    document.addPageTemplates(platypus.PageTemplate(frames=[frame], onPage=begin, onPageEnd=end))
    # A document that failed half way may have left some.
    pdf_letters.take_lacking()
    document.build(story)
    made = Rendered(output.getvalue())
    made.lacking = tuple(lacking)
    return made, document.page
