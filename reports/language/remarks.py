"""A reader's remarks in words."""

from collections import Counter
from collections.abc import Iterable

from referee.exchange.remarks import Note, Remark
from reports.language import N_, _

TEXTS = {
    Note.TABLE_LEFT_OUT: N_("The table “{name}” is left out: it has no games or places."),
    Note.LINE_LEFT_OUT: N_("“{text}” is left out."),
    Note.GAME_REPEATED: N_("This repeats line {earlier}, and counts once."),
    Note.COLUMNS_BY_CONTENT: N_("The columns have no known headings, so they were guessed."),
    Note.ROUNDS_MADE_UP: N_("The file gives no rounds, so the games were dealt into rounds."),
    Note.SCORING_FOUND: N_("By the totals, a win gives {win} and a draw {draw}."),
    Note.PLACES_BY_ORDER: N_("The file gives no places, so they follow the order of its lines."),
    Note.PLACES_KEPT: N_("The file's places are kept, though our tie-breaks would give others."),
    Note.ONE_SPELLING: N_("“{text}” is read as {name}."),
    Note.SPELT_ALIKE: N_("{first} and {second} are read as two players. Is one a typing error?"),
    Note.WORKBOOK_EDITED: N_(
        "The workbook was changed after it was exported, so it is read as it stands, without "
        "the tournament's settings."
    ),
    Note.NO_DATE: N_("No date was found. Without one, the ratings count its games as today's."),
    Note.YEAR_ONLY: N_("Only the year {year} was found, so the date is its first day."),
}
_MOST_OF_A_KIND = 5


def remark_text(remark: Remark) -> str:
    text = _(TEXTS[remark.note]).format(**remark.details)
    return _("Line {line}: {text}").format(line=remark.line, text=text) if remark.line else text


def remark_texts(remarks: Iterable[Remark]) -> list[str]:
    """The first few of each kind, and then how many more there are."""
    seen, texts = Counter[Note](), []
    for each in remarks:
        seen[each.note] += 1
        if seen[each.note] <= _MOST_OF_A_KIND:
            texts.append(remark_text(each))
    if more := seen.total() - len(texts):
        texts.append(_("More remarks of these kinds: {count}.").format(count=more))
    return texts
