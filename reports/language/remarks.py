"""A reader's remarks in words."""

from collections import Counter
from collections.abc import Iterable

from referee.exchange.remarks import Note, Remark
from reports.language import N_, _

TEXTS = {
    Note.TABLE_LEFT_OUT: N_("The table “{name}” is left out: it has no games or places."),
    Note.LINE_LEFT_OUT: N_("“{text}” is left out."),
    Note.NOTE_NOT_READ: N_("The note “{text}” is not read. Check how this game ended."),
    Note.GAME_REPEATED: N_("This repeats line {earlier}, and counts once."),
    Note.COLUMNS_BY_CONTENT: N_("The columns have no known headings, so they were guessed."),
    Note.ROUNDS_MADE_UP: N_("The file gives no rounds, so the games were dealt into rounds."),
    Note.ROUNDS_RENUMBERED: N_(
        "The rounds were numbered anew, from 1 and with one game for each player. Rounds: {count}."
    ),
    Note.ROUNDS_LEFT_OUT: N_(
        "No opponents were found in the columns of the rounds, so only places and totals are read."
    ),
    Note.LEADER_LOST: N_(
        "{winner} is given the win against {loser} with {own} : {other}. It is read as a loss on "
        "time. If it was none, correct the result."
    ),
    Note.UNUSUAL_SCORE: N_("The score {first} : {second} is unusual. Is it a typing error?"),
    Note.SURNAME_FIRST: N_("The names are read with the surname first."),
    Note.PLACES_AGAINST_POINTS: N_("A lower place has more points. Check the column of places."),
    Note.DAY_OR_MONTH: N_("“{text}” is read as {date}, though its day and month could be swapped."),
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
    Note.YEAR_ONLY: N_("Only the year {year} was found, so the ratings count it on its first day."),
    Note.ENCODING_GUESSED: N_(
        "The text was read as {name}. If its letters look wrong, save it as UTF-8."
    ),
    Note.HIDDEN_SHEET: N_("The hidden sheet “{name}” is left out."),
    Note.HIDDEN_ROWS: N_("Hidden rows of the sheet “{name}” are left out: {rows}."),
    Note.HIDDEN_COLUMNS: N_("Hidden columns of the sheet “{name}” are left out: {columns}."),
    Note.HIDDEN_UNKNOWN: N_(
        "Hidden rows and errors cannot be seen in this workbook. Save it as .xlsx to be sure."
    ),
    Note.NOT_CALCULATED: N_(
        "A formula was saved without its value. Open the workbook and save it again."
    ),
    Note.BYE_LEFT_OUT: N_("“{text}” stands for a bye, and is left out."),
    Note.SUBHEADING: N_("“{text}” is read as a subheading, and is left out."),
    Note.SUBHEADING_AS_CATEGORY: N_("“{text}” is read as the category of the players below it."),
    Note.TAKEN_FOR_TITLE: N_("“{text}” is read as a title, and is left out."),
    Note.ERROR_LEFT_OUT: N_("A cell of {name} shows the error {text}, and is read as empty."),
    Note.VALUE_LEFT_OUT: N_("“{text}” does not fit its column, so {name} is read without it."),
    Note.CLUB_FIRST: N_("There are no headings. The column before the names is read as the club."),
    Note.YEARS_NOT_RATINGS: N_(
        "There are no headings. Numbers such as {text} are read as years of birth, not as ratings."
    ),
    Note.ROUNDS_MISSED: N_("By the opponents' lines, {name} missed these rounds: {rounds}."),
    Note.DRAW_WITH_ONESELF: N_(
        "{name} has 1350 with no opponent, which is read as a bye worth a draw. It often marks a "
        "round that was not played and earned nothing. Rounds: {rounds}."
    ),
    Note.BYE_AS_PLAYER: N_("“{name}” seems to stand for a bye, but has games and stays a player."),
    Note.SAME_NICKNAME: N_("Two players are called {name}, so their turns are taken to alternate."),
    Note.LAST_RACK_UNKNOWN: N_("The last rack of {name} is not in the record, and is not counted."),
    Note.TOTAL_DIFFERS: N_(
        "The record's total is {recorded}, but its scores add up to {computed}."
    ),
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
