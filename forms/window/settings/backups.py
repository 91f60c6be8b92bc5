"""The archive's backups: a second folder for them, and restoring one."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog, Question
from forms.window.base.files import file_to_open
from forms.window.widgets import Elided, Label, button, column, row
from forms.window.widgets.grid import Grid
from referee.desk import preferences, recovery
from referee.desk.preferences import Preference
from reports.content.report import Column, Style, Table, Value
from reports.language import N_, _

_OCCASIONS = {
    "start": N_("At the day's first start"),
    "pair": N_("Before a pairing"),
    "import": N_("Before an import"),
    "delete": N_("Before a tournament was deleted"),
    "migration": N_("Before an upgrade"),
    "finish": N_("At a tournament's finish"),
    "close": N_("At closing"),
    "by-hand": N_("On request"),
    "before-restore": N_("Before a restore"),
}


def _where(backup: recovery.Backup, archive: Path) -> str:
    beside = backup.path.parent.parent == archive.parent
    return _("Beside the archive") if beside else _("Second folder")


class BackupsDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Backups"), 680)
        self.grid: Grid[Path] = Grid(_("Backups"), row_height=30)
        self.grid.setMinimumHeight(160)
        self.folder = Elided()
        self.choose = button(_("Choose…"), self._choose_folder)
        self.now = button(_("Back up now"), self._back_up)
        self.restore = button(_("Restore…"), lambda: self._restore(self.grid.key))
        other = button(
            _("From a file…"), lambda: self._restore(file_to_open(self, _("Backups"), "*.kvizovka"))
        )
        self.remove = button(_("Remove"), partial(self._set_folder, ""))
        second = row(Label(_("Second folder"), "muted"), (self.folder, 1), self.remove, self.choose)
        buttons = row(self.now, self.restore, other, None, button(_("Close"), self.reject))
        self.setLayout(column(self.heading, self.grid, second, self.problem, buttons, margin=22))
        self.grid.picked.connect(lambda: self.restore.setEnabled(self.grid.key is not None))
        self.resize(680, 460)
        self._show()

    def _show(self) -> None:
        archive = self.desk.path
        found = recovery.available(archive)
        rows: list[list[Value]] = [
            [b.time, _(_OCCASIONS.get(b.occasion, _OCCASIONS["import"])), _where(b, archive)]
            for b in found
        ]
        columns = [Column(_("Time"), Style.CENTRED), Column(_("Reason")), Column(_("Folder"))]
        self.grid.fill(Table(columns, rows), [backup.path for backup in found])
        folder = preferences.get(self.desk, Preference.BACKUP_FOLDER)
        self.folder.setText(folder or _("None. A USB stick is a good choice."))
        self.remove.setEnabled(bool(folder))

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, _("Second folder")):
            self._set_folder(folder)
            self._back_up()

    def _set_folder(self, folder: str) -> None:
        with self.messages.attempt(self.problem.say):
            preferences.put(self.desk, Preference.BACKUP_FOLDER, folder)
            self._show()

    def _back_up(self) -> None:
        with self.messages.attempt(self.problem.say):
            self.desk.back_up("by-hand")
            self._show()

    def _restore(self, backup: Path | None) -> None:
        if backup:
            Question(
                self,
                self.context,
                _("Restore this backup?"),
                _("The whole archive goes back to it. The present file is kept among the backups."),
                (_("Restore"), partial(self._ask_for, backup)),
            ).make_cautious()

    def _ask_for(self, backup: Path) -> None:
        self.accept()
        self.navigation.restore.emit(backup)
