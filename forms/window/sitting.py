"""One run of the window on one archive: opening it, a change of language, and a restore."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLockFile, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from forms import errors
from forms.refusals import explain
from forms.window import qt_words, theme
from forms.window.main_window import MainWindow
from referee.desk import preferences, safety
from referee.desk.clocks import Clocks
from referee.desk.desk import Desk, default_archive
from referee.desk.preferences import Preference
from referee.desk.time_source import TimeSource
from referee.refusal import Code, Refusal, at
from reports.language import _, moment, set_language, system_language


class Sitting:
    def __init__(
        self,
        app: QApplication,
        archive: Path | None,
        language: str | None,
        time: TimeSource | None = None,
    ) -> None:
        self._app, self._language, self._time = app, language, time or TimeSource()
        self.path = (archive or default_archive()).resolve()
        self._lock = QLockFile(f"{self.path}.lock")
        # A lock is stale only if its program has ended, however old it is.
        self._lock.setStaleLockTime(0)
        self.desk: Desk | None = None
        self.window: MainWindow | None = None

    def open(
        self, tournament_id: int | None = None, before_asking: Callable[[], object] = bool
    ) -> None:
        """What cannot be opened is explained, with the last backup on offer if that would help."""
        untried = safety.available(self.path)
        while True:
            try:
                self._open(tournament_id)
            except Refusal as refusal:
                self._close_desk()
                before_asking()
                mendable = refusal.code in (Code.ARCHIVE_DAMAGED, Code.NOT_AN_ARCHIVE)
                while True:
                    backup = untried.pop(0) if mendable and untried else None
                    if not self._explain(refusal, backup) or backup is None:
                        raise
                    if self._try_restoring(backup.path) is None:
                        break
            else:
                return

    def _open(self, tournament_id: int | None) -> None:
        self.desk = desk = Desk(self.path, self._time)
        if not self._lock.isLocked() and not self._lock.tryLock(0):
            in_use = self._lock.error() == QLockFile.LockError.LockFailedError
            with at(file=self.path):
                raise Refusal(Code.ALREADY_OPEN if in_use else Code.ARCHIVE_READ_ONLY)
        safety.begin_day(desk)
        self._show(desk, tournament_id, None)
        sys.excepthook = lambda _kind, error, _trace: self._report(error)

    def _show(self, desk: Desk, tournament_id: int | None, clocks: Clocks | None) -> None:
        set_language(
            self._language or preferences.get(desk, Preference.LANGUAGE) or system_language()
        )
        qt_words.install(self._app)
        old, self.window = self.window, MainWindow(desk, tournament_id, clocks)
        window = self.window
        # Later, since the dialog that asks belongs to the window that goes.
        window.context.language_changed.connect(lambda: QTimer.singleShot(0, self._speak_anew))
        window.context.restore_wanted.connect(
            lambda path: QTimer.singleShot(0, lambda: self._restore(path))
        )
        room = window.screen().availableGeometry()
        if room.width() <= 1440 or room.height() <= 800:
            window.setWindowState(Qt.WindowState.WindowMaximized)
        window.show()
        if old:
            old.close()
            old.deleteLater()

    def _speak_anew(self) -> None:
        if self.desk and self.window:
            self._language, context = None, self.window.context
            self._show(self.desk, context.tournament_id, context.clocks)

    def _try_restoring(self, backup: Path) -> Refusal | None:
        try:
            safety.restore(self.path, backup, self._time)
        except Refusal as refusal:
            return refusal
        return None

    def _restore(self, backup: Path) -> None:
        if self.window:
            self.window.context.leave()
        self._close_desk()
        refusal = self._try_restoring(backup)
        self.open()
        if self.window and refusal:
            self.window.context.refused.emit(explain(refusal))
        elif self.window:
            self.window.context.told.emit(_("The backup is restored. The file before it is kept."))

    def _explain(self, refusal: Refusal, backup: safety.Backup | None) -> bool:
        """True if the referee wants that backup."""
        if self._app.platformName() == "offscreen" and backup is None:
            return False
        theme.apply(self._app)
        box = QMessageBox(QMessageBox.Icon.Warning, "Kvizovka Referee", explain(refusal))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.addButton(_("Close"), QMessageBox.ButtonRole.RejectRole)
        wanted = None
        if backup:
            text = _("Restore the backup of {time}").format(time=moment(backup.time))
            wanted = box.addButton(text, QMessageBox.ButtonRole.AcceptRole)
        box.exec()
        return box.clickedButton() is wanted

    def _report(self, error: BaseException) -> None:
        """The window and its clocks go on."""
        text = errors.report(error, self.path)
        if self.window:
            self.window.context.refused.emit(text)

    def _close_desk(self) -> None:
        if self.desk:
            self.desk.close()
            self.desk = None

    def close(self) -> None:
        self._close_desk()
        self._lock.unlock()
