"""When the archive does not open: saying why, and offering its backups."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from forms import errors
from forms.window.shell import qt_words
from forms.window.widgets import restyle, theme
from referee.desk import recovery
from referee.desk.time_source import TimeSource
from referee.refusal import Code, Refusal
from reports.language import _, moment
from reports.language.refusals import explain
from reports.language.terms import holding_text

# Here the file may well be sound, and a backup would only lose steps.
_NO_HELP = (
    Code.ALREADY_OPEN,
    Code.ARCHIVE_BUSY,
    Code.ARCHIVE_GONE,
    Code.ARCHIVE_READ_ONLY,
    Code.DISK_FULL,
    Code.FILE_HELD,
    Code.NEWER_ARCHIVE,
    Code.NO_BACKUP_TO_UPGRADE,
    Code.NO_SUCH_TOURNAMENT,
)


class Rescue:
    def __init__(self, app: QApplication, archive: Path, time: TimeSource) -> None:
        self._app, self._archive, self._time = app, archive, time
        self._untried: list[recovery.Backup] | None = None
        # The referee has chosen to start an empty archive in place of a missing one.
        self.anew = False

    def offer(self, error: Exception) -> bool:
        """True if the archive is worth opening again."""
        code = error.code if isinstance(error, Refusal) else None
        if self._untried is None:
            found = recovery.available(self._archive)
            self._untried = [each for each in found if each.occasion != recovery.BEFORE_RESTORE]
            # One that may be another laptop's comes last.
            self._untried.sort(key=lambda each: recovery.is_shared(each, self._archive))
        text = first = errors.report(error, self._archive)
        while backup := self._ask(text, code):
            try:
                recovery.restore(self._archive, backup, self._time)
            except Refusal as refusal:
                text = f"{first}\n\n{explain(refusal)}"
            else:
                return True
        return self.anew and code is Code.ARCHIVE_MISSING

    def _about(self, backup: recovery.Backup) -> str:
        lines = []
        if holds := recovery.holds(backup):
            lines.append(_("The backup holds: {event}.").format(event=holding_text(*holds)))
        if recovery.is_shared(backup, self._archive):
            lines.append(_("It is from a shared folder, and may be another laptop's."))
        lines.append(_("Steps after that backup must be entered again."))
        if self._archive.exists():
            lines.append(_("The present file is kept."))
        return " ".join(lines)

    def _ask(self, text: str, code: Code | None) -> Path | None:
        mendable = code not in _NO_HELP and not self._archive.is_dir()
        backup = self._untried[0] if mendable and self._untried else None
        if self._app.platformName() == "offscreen" and backup is None:
            return None
        theme.apply(self._app)
        qt_words.install(self._app)
        box = QMessageBox(QMessageBox.Icon.Warning, _("Kvizovka Referee"), text)
        box.setTextFormat(Qt.TextFormat.PlainText)
        role = QMessageBox.ButtonRole
        box.setEscapeButton(box.addButton(_("Close"), role.RejectRole))
        empty = other = latest = None
        if code is Code.ARCHIVE_MISSING:
            empty = box.addButton(_("Start an empty archive"), role.ActionRole)
        if mendable:
            other = box.addButton(_("Choose a backup…"), role.ActionRole)
        if backup:
            latest = box.addButton(
                _("Restore the backup of {time}").format(time=moment(backup.time)), role.AcceptRole
            )
            restyle(latest, role="primary")
            box.setInformativeText(self._about(backup))
        box.exec()
        chosen = box.clickedButton()
        self.anew = empty is not None and chosen is empty
        if other is not None and chosen is other:
            folder = str((backup.path if backup else self._archive).parent)
            name = QFileDialog.getOpenFileName(None, _("Backups"), folder, "*.kvizovka")[0]
            return Path(name) if name else self._ask(text, code)
        return self._untried.pop(0).path if self._untried and chosen is latest else None
