import time
from pathlib import Path

from openpyxl import Workbook

from forms import worker
from forms.window.base.background import Background, Job
from referee.desk import demo, word_lists
from referee.exchange.files import read_text
from referee.progress import finished
from referee.refusal import Code
from reports.language import _, set_language
from tests.support import new_game, new_tournament, refused


def test_a_refusal_comes_back_from_the_worker_in_words(sit_down):
    referee = sit_down()
    Background(referee.window, referee.context, "Job", print, read_text, Path("nowhere.txt"))
    referee.finish_jobs()
    assert "nowhere.txt: There is no such file." in referee.reads()


def test_a_long_job_shows_progress_leaves_the_clocks_running_and_can_be_cancelled(
    sit_down, desk, qtbot
):
    new_game(desk)
    referee, finished = sit_down(), []
    referee.press("Ctrl+O", "F4")
    job = Background(referee.window, referee.context, "Job", finished.append, time.sleep, 600)
    desk.time.advance(7000)
    clock = referee.page.board.cards[0].clock
    qtbot.waitUntil(lambda: job.isVisible() and clock.text() == "34:53", timeout=60_000)
    referee.settle()
    referee.click(job.cancel)
    assert (referee.context.jobs, finished) == (0, [])


def test_a_worker_makes_no_new_archive_where_the_stick_was(tmp_path):
    with refused(Code.ARCHIVE_GONE):
        finished(worker.at_desk(tmp_path / "stick" / "club", demo.add, "Demo"))
    assert not (tmp_path / "stick").exists()


def test_a_worker_can_read_a_workbook(sit_down, desk, tmp_path):
    book = Workbook()
    book.active.append(["blog"])
    book.save(tmp_path / "list.xlsx")
    new_tournament(desk)
    referee, found = sit_down(), []
    operation = (word_lists.add_list, 1, tmp_path / "list.xlsx")
    Background.at_desk(referee.window, referee.context, "", found.append, *operation)
    referee.finish_jobs()
    assert [each.words for each in found] == [1]


def test_the_worker_speaks_the_language_of_the_window(sit_down):
    set_language("hr")
    referee, said = sit_down(), []
    Job(referee.context, said.append, _, "Referee")
    referee.finish_jobs()
    assert said == ["Sudac"]
