"""The window tells of letters that a PDF could not print."""

from referee.desk import organising
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details, Person


def test_the_preview_and_a_saved_file_both_tell(sit_down, desk, tmp_path, choose_file):
    field = [Person("Ana", "Ilić"), Person("Li", "李")]
    organising.create(desk, Details("Kup"), Settings(rounds=1), field=field)
    referee = sit_down()
    referee.context.navigation.report.emit("players", None, None)
    referee.finish_jobs()
    assert "stands in their place: 李" in referee.reads()
    choose_file(tmp_path / "players.pdf")
    referee.pick(referee.page.save, "PDF")
    referee.finish_jobs()
    assert (tmp_path / "players.pdf").exists()
    assert referee.dialog.text.text().endswith("stands in their place: 李")
