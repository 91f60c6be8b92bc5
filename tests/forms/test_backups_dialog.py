from forms.window.settings.backups import BackupsDialog
from referee.archive import backups, holding
from referee.desk import preferences, recovery, timing
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from tests.archive import disks
from tests.forms.referee import Referee
from tests.support import new_tournament, play_round


def test_the_dialog_waits_neither_for_a_backup_nor_for_a_slow_stick(qtbot, tmp_path, time):
    (stick := tmp_path / "stick").mkdir()
    with Desk(tmp_path / "club", time, alone=True) as desk:
        play_round(desk, new_tournament(desk))
        desk.archive.keeper.wait()
        disks.as_earlier_versions_did(desk.path, stick, "2026-03-13 08.00.00Z close")
        preferences.put(desk, Preference.BACKUP_FOLDER, str(stick))
        referee = Referee(desk)

        def shows(*rows):
            qtbot.waitUntil(lambda: [tuple(c[1:]) for c in dialog.grid.cells] == list(rows))

        near, old = (
            ("Kup", "Before a pairing", "Beside the archive"),
            ("At closing", "Shared folder"),
        )
        try:
            with disks.stalled(holding, "of_file"):
                (dialog := BackupsDialog(referee.window, referee.context)).open()
                shows(near, ("", *old))
            shows(near, ("Kup, round 1", *old))
            with disks.stalled(backups, "copy_to"):
                referee.click(dialog.now)
                assert (dialog.state.text(), dialog.now.isEnabled()) == ("Backing up…", False)
            shows(("Kup, round 1", "On request", "Both folders"), near, ("Kup, round 1", *old))
            assert dialog.now.isEnabled() and dialog.shared.isVisible()
        finally:
            referee.close()


def test_enter_offers_the_chosen_backup_and_never_removes_the_second_folder(
    lifecycle, tmp_path, until
):
    (stick := tmp_path / "stick").mkdir()
    lifecycle.open()
    desk, referee = lifecycle.desk, lifecycle.referee()
    timing.start(desk, 1)
    desk.back_up("by-hand")
    desk.archive.keeper.wait()
    preferences.put(desk, Preference.BACKUP_FOLDER, str(stick))
    (dialog := BackupsDialog(referee.window, referee.context)).open()
    referee.wait(80)
    referee.press("Return")
    assert referee.dialog is dialog
    dialog.grid.select(recovery.beside(desk.path)[0].path)
    referee.press("Return", "Return")
    for said in ("2026-03-14", "The backup holds: Kup, round 1.", "Clocks are running"):
        assert said in referee.reads()
    assert preferences.get(desk, Preference.BACKUP_FOLDER) == str(stick)

    referee.dialog.buttons[-1].click()
    until(lambda: lifecycle.desk is not desk and lifecycle.window.watch.question is not None)
    desk, referee = lifecycle.desk, lifecycle.referee()
    assert preferences.get(desk, Preference.BACKUP_FOLDER) == str(stick)
    assert "last recorded time" in referee.reads() and "ago" not in referee.reads()
    referee.click(referee.dialog.buttons[-1])
    assert desk.clocks.running(1) == 1
    desk.time.advance(120_000)
    referee.wait(0)
    assert "2:00 ago" in referee.reads()
