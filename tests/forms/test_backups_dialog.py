from forms.window.settings.backups import BackupsDialog
from referee.archive import backups, holding
from referee.desk import preferences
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
            shows(("Kup, round 1", "On request", near[2]), near, ("Kup, round 1", *old))
            assert dialog.now.isEnabled() and dialog.shared.isVisible()
        finally:
            referee.close()
