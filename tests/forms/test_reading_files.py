"""The window shows a reader's remarks, and merges many rulings in the background."""

import datetime

from openpyxl import Workbook

from forms.window.challenge import rulings_page
from forms.window.players.roster import Listed, RosterDialog
from forms.window.round.hand_draw import HandDraw
from forms.window.shell import long_steps
from lexicon.alphabet import Script, split
from referee.desk import dictionaries, free_games, precedents
from referee.exchange.grid import text_rows
from referee.exchange.remarks import Note, Remark
from referee.exchange.roster import Column
from referee.exchange.rulings_file import Precedent, write_rulings
from referee.game import classic
from referee.progress import finished
from tests.support import DATA, new_tournament

NOON = datetime.datetime(2026, 3, 14, 12, tzinfo=datetime.UTC)


def rulings_file(folder, *words):
    (path := folder / "theirs.json").write_bytes(
        write_rulings([Precedent(word, True, NOON) for word in words])
    )
    return path


def test_a_roster_s_remarks_follow_the_choice_of_columns(sit_down, desk):
    new_tournament(desk, 0)
    referee = sit_down()
    rows = text_rows("Mira Vrba;1985\nOto Lipa;1990\nBye;")
    hidden = [Remark(Note.HIDDEN_SHEET, None, {"name": "Old"})]
    dialog = RosterDialog(referee.window, referee.context, Listed("List", rows, hidden), print)
    dialog.open()
    referee.settle()
    assert all(text in referee.reads() for text in ("“Old”", "years of birth", "Line 3: “Bye”"))
    assert [person.private.born for person in dialog.people] == [1985, 1990]
    dialog.columns[1].choose(Column.RATING)
    assert [text in referee.reads() for text in ("“Old”", "years of birth")] == [True, False]
    assert [person.rating for person in dialog.people] == [1985, 1990]


def test_only_the_first_conflicts_go_to_the_window(desk, tmp_path, monkeypatch):
    monkeypatch.setattr(precedents, "MOST_CONFLICTS_SHOWN", 1)
    new_tournament(desk)
    for word in ("blog", "selfi"):
        dictionaries.set_club_word(desk, 1, split(word), False)
    found = finished(
        precedents.preview_merge(desk, rulings_file(tmp_path, "BLOG", "SELFI", "SOVA"))
    )
    assert (found.new, found.in_conflict, len(found.conflicts)) == (3, 2, 1)


def test_rulings_are_merged_and_taken_back_by_a_worker(sit_down, desk, tmp_path, monkeypatch):
    new_tournament(desk)
    dictionaries.set_club_word(desk, 1, split("blog"), False)
    monkeypatch.setattr(rulings_page, "file_to_open", lambda *_: rulings_file(tmp_path, "BLOG"))
    monkeypatch.setattr(long_steps, "MOST_AT_ONCE", 0)
    referee = sit_down()
    referee.press("Ctrl+5")
    referee.pick(referee.page.clubs, "Merge another club's rulings…")
    referee.finish_jobs()
    referee.dialog.conflicts.tick_shown()
    referee.click(referee.dialog.confirm)
    referee.finish_jobs()
    assert dictionaries.club_words(desk) == {"BLOG": True}
    assert precedents.on_word(desk, 1, split("blog")) == [Precedent("BLOG", True, NOON)]
    referee.press("Ctrl+Z")
    referee.finish_jobs()
    assert dictionaries.club_words(desk) == {"BLOG": False}
    assert precedents.on_word(desk, 1, split("blog")) == []
    assert "Undone: Rulings merged" in referee.reads()


def test_a_guess_about_a_record_is_shown_over_its_replay(sit_down, desk, choose_file):
    new_tournament(desk)
    referee = sit_down()
    choose_file(DATA / "field" / "same-nickname.gcg")
    referee.press("Ctrl+0")
    referee.pick(referee.page.more, "Replay")
    assert "their turns are taken to alternate" in referee.reads()


def test_a_guess_about_a_record_is_shown_before_it_is_loaded(sit_down, desk, choose_file):
    free_games.create(desk, ["Ana Ilić", "Oto Lipa"], classic.ENGLISH, Script.LATIN)
    referee = sit_down()
    choose_file(DATA / "field" / "same-nickname.gcg")
    referee.page._load()
    referee.settle()
    assert "their turns are taken to alternate" in referee.reads()


def test_a_hidden_row_of_a_draw_is_told_of(sit_down, desk, choose_file, tmp_path):
    new_tournament(desk, 4)
    book = Workbook()
    for line in ((1, 3), (1, 2), (3, 4)):
        book.active.append(line)
    book.active.row_dimensions[1].hidden = True
    book.save(choose_file(tmp_path / "draw.xlsx"))
    referee = sit_down()
    referee.press("Ctrl+2")
    referee.click(referee.page.first)
    (draw,) = referee.dialog.findChildren(HandDraw)
    draw._load()
    referee.settle()
    assert "Hidden rows of the sheet" in referee.reads()
