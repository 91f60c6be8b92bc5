"""The archive's backups: a second folder for them, and restoring one."""

import threading
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.base.files import file_to_open, folder_to_use
from forms.window.settings.restoring import ask_to_restore
from forms.window.widgets import Elided, Label, button, column, row
from forms.window.widgets.grid import Grid
from referee.desk import preferences, recovery
from referee.desk.preferences import Preference
from reports.content.report import Column, Style, Table, Value
from reports.language import N_, _
from reports.language.terms import holding_text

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
_POLL = 100


def _where(backup: recovery.Backup, archive: Path) -> str:
    if recovery.is_shared(backup, archive):
        return _("Shared folder")
    if backup.in_both:
        return _("Both folders")
    return _("Beside the archive") if recovery.is_beside(backup, archive) else _("Second folder")


class _Search(threading.Thread):
    """A stick or a network can be slow to list, and slower to open each backup."""

    def __init__(self, archive: Path, holds: dict[Path, recovery.Holding | None]) -> None:
        super().__init__(daemon=True)
        self._archive, self._holds = archive, holds
        self.found: list[recovery.Backup] | None = None
        self.wanted = True
        self.start()

    def run(self) -> None:
        self.found = recovery.available(self._archive)
        for backup in self.found:
            if self.wanted and backup.path not in self._holds:
                self._holds[backup.path] = recovery.holds(backup)


class BackupsDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Backups"), 680)
        self.grid: Grid[Path] = Grid(_("Backups"), row_height=30)
        self.grid.setMinimumHeight(160)
        self.folder = Elided()
        self.state = Label("", "muted")
        self.shared = Label(
            _("Earlier versions kept one shared folder, so its backups may be another laptop's."),
            "muted",
            wrap=True,
        )
        self.choose = button(_("Choose…"), self._choose_folder)
        self.now = button(_("Back up now"), self._back_up)
        self.restore = button(_("Restore…"), lambda: self._restore(self.grid.key))
        other = button(
            _("From a file…"), lambda: self._restore(file_to_open(self, _("Backups"), "*.kvizovka"))
        )
        self.remove = button(_("Remove"), partial(self._set_folder, ""))
        second = row(Label(_("Second folder"), "muted"), (self.folder, 1), self.remove, self.choose)
        close = button(_("Close"), self.reject)
        buttons = row(self.now, self.restore, other, None, self.state, close)
        parts = self.heading, self.grid, self.shared, second, self.problem, buttons
        self.setLayout(column(*parts, margin=22))
        # Qt would give Enter to the first button, which removes the second folder.
        self.restore.setDefault(True)
        self._writable = not self.desk.archive.read_only
        for each in (self.choose, other):
            each.setEnabled(self._writable)
        self.grid.picked.connect(self._picked)
        self.resize(900, 460)
        self._holds: dict[Path, recovery.Holding | None] = {}
        self._found = recovery.beside(self.desk.path)
        self._shown: object = None
        self._writing = False
        self._search = _Search(self.desk.path, self._holds)
        self._poller = QTimer(self, interval=_POLL)
        self._poller.timeout.connect(self._follow)
        self._poller.start()
        self.finished.connect(self._stop)
        self.navigation.restore.connect(self.accept)
        self._show_folder()
        self._follow()

    def _picked(self) -> None:
        self.restore.setEnabled(self._writable and self.grid.key is not None)

    def _stop(self) -> None:
        self._poller.stop()
        self._search.wanted = False

    def _search_anew(self) -> None:
        self._search.wanted = False
        self._search = _Search(self.desk.path, self._holds)

    def _follow(self) -> None:
        was_writing, self._writing = self._writing, recovery.under_way(self.desk)
        if was_writing and not self._writing:
            self._search_anew()
        self.now.setEnabled(self._writable and not self._writing)
        self.state.setText(_("Backing up…") if self._writing else "")
        if self._search.found is not None:
            self._found = self._search.found
        holds = [self._holds.get(backup.path, backup.holds) for backup in self._found]
        if self._shown != (self._found, holds):
            self._shown = self._found, holds
            self._fill(holds)

    def _fill(self, holds: list[recovery.Holding | None]) -> None:
        archive = self.desk.path
        rows: list[list[Value]] = [
            [
                backup.time,
                holding_text(*held) if held else "",
                _(_OCCASIONS.get(backup.occasion, _OCCASIONS["import"])),
                _where(backup, archive),
            ]
            for backup, held in zip(self._found, holds, strict=True)
        ]
        columns = [Column(_("Time"), Style.CENTRED), Column(_("Event"))]
        columns += [Column(_("Reason")), Column(_("Folder"))]
        self.grid.fill(Table(columns, rows), [backup.path for backup in self._found])
        self.shared.setVisible(any(recovery.is_shared(each, archive) for each in self._found))

    def _show_folder(self) -> None:
        folder = preferences.get(self.desk, Preference.BACKUP_FOLDER)
        self.folder.setText(
            str(Path(folder)) if folder else _("None. A USB stick is a good choice.")
        )
        self.remove.setEnabled(self._writable and bool(folder))

    def _choose_folder(self) -> None:
        if folder := folder_to_use(self, _("Second folder")):
            self._set_folder(str(folder))
            self._back_up()

    def _set_folder(self, folder: str) -> None:
        with self.messages.attempt(self.problem.say):
            preferences.put(self.desk, Preference.BACKUP_FOLDER, folder)
            self._show_folder()
            self._search_anew()

    def _back_up(self) -> None:
        with self.messages.attempt(self.problem.say):
            self.desk.back_up("by-hand")
            self._search_anew()
            self._follow()

    def _restore(self, backup: Path | None) -> None:
        if backup:
            ask_to_restore(self, self.context, backup)
