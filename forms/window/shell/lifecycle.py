"""One run of the window on one archive: opening it, a new language, a restore, and its end."""

import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from forms import errors
from forms.window.shell import qt_words
from forms.window.shell.errands import Errands
from forms.window.shell.main_window import MainWindow
from forms.window.shell.rescue import Rescue
from forms.window.shell.warm_up import warm_up
from referee.desk import preferences, recovery
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.desk.time_source import TimeSource
from referee.installation import default_archive
from referee.refusal import Code, Refusal, at
from reports.language import _, set_language, system_language
from reports.language.refusals import explain


class Lifecycle:
    def __init__(
        self,
        app: QApplication,
        archive: Path | None,
        language: str | None,
        time: TimeSource | None = None,
    ) -> None:
        self._app, self._language, self._time = app, language, time or TimeSource()
        self.path = (archive or default_archive()).resolve()
        self._faults = errors.Repeats(self._time)
        self._damage: Refusal | None = None
        self._errands = Errands()
        self.desk: Desk | None = None
        self.window: MainWindow | None = None

    def open(
        self, tournament_id: int | None = None, before_asking: Callable[[], object] = bool
    ) -> None:
        """What cannot be opened is explained, with a backup on offer if that would help."""
        rescue = Rescue(self._app, self.path, self._time)
        while True:
            try:
                if self._damage:
                    raise self._damage
                if not (self.path.exists() or rescue.anew) and recovery.available(self.path):
                    with at(file=self.path):
                        raise Refusal(Code.ARCHIVE_MISSING)
                self._open(tournament_id)
            except Exception as error:
                self._close_desk()
                before_asking()
                damage, self._damage = self._damage, None
                if not rescue.offer(damage or error):
                    raise
            else:
                return

    def take(self, files: Sequence[Path]) -> None:
        for file in files:
            self._errands.add_file(file.absolute())

    def answer(self, files: Sequence[Path]) -> None:
        """The program has been started again, with these files or with none."""
        self.take(files)
        for each in filter(None, (self.window, QApplication.activeModalWidget())):
            each.setWindowState(each.windowState() & ~Qt.WindowState.WindowMinimized)
            each.raise_()
            each.activateWindow()

    def watch_the_system(self) -> None:
        """When Windows shuts down, the event loop may never return."""
        self._app.commitDataRequest.connect(self._keep_typed, Qt.ConnectionType.DirectConnection)
        self._app.aboutToQuit.connect(self.end)
        for number in () if sys.platform == "win32" else (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:
                # Later, since a signal may come in the middle of a step.
                signal.signal(number, lambda *_how: QTimer.singleShot(0, self._app.exit))

    def _open(self, tournament_id: int | None) -> None:
        self.desk = desk = Desk(self.path, self._time, alone=True)
        recovery.begin_day(desk, self._found_damage)
        self._show(desk, tournament_id)
        sys.excepthook = lambda _kind, error, _trace: self._report(error)

    def _show(self, desk: Desk, tournament_id: int | None) -> None:
        set_language(
            self._language or preferences.get(desk, Preference.LANGUAGE) or system_language()
        )
        qt_words.install(self._app)
        old, self.window = self.window, MainWindow(desk, tournament_id)
        window = self.window
        self._errands.serve(window)
        window.navigation.language.connect(lambda: self._errands.add_language(self._speak_anew))
        # Later, since the dialog that asks belongs to the window that goes.
        window.navigation.restore.connect(
            lambda path: QTimer.singleShot(0, lambda: self._restore(path))
        )
        room = window.screen().availableGeometry()
        if old:
            window.restoreGeometry(old.saveGeometry())
        elif room.width() <= 1440 or room.height() <= 800:
            window.setWindowState(Qt.WindowState.WindowMaximized)
        window.show()
        warm_up(window.context)
        try:
            # After a restore, the old window's archive is gone.
            if old and old.desk is desk:
                window.take_over(old)
                old.make_way()
        finally:
            if old:
                old.close()
                old.deleteLater()
            # After the old window has let go of the port.
            window.context.phones.resume()

    def _speak_anew(self) -> None:
        if self.desk and self.window:
            self._language = None
            self._show(self.desk, self.window.view.tournament_id)

    def _restore(self, backup: Path) -> None:
        if self.window:
            self.window.view.leave()
        self._close_desk()
        fault = ""
        try:
            recovery.restore(self.path, backup, self._time)
        except Refusal as refusal:
            fault = explain(refusal)
        if not self._open_again():
            return
        if self.window and fault:
            self.window.messages.refused.emit(fault)
        elif self.window:
            self.window.messages.told.emit(_("The backup is restored. The file before it is kept."))

    def _open_again(self) -> bool:
        try:
            self.open()
        except Exception:  # It has been explained, and no archive is left to work on.
            self._app.exit(1)
            return False
        return True

    def _found_damage(self, damage: Refusal) -> None:
        """The day's first backup reads the whole archive while the window opens."""
        self._damage = damage
        QTimer.singleShot(0, self._rescue)

    def _rescue(self) -> None:
        if self._damage and self.desk and self.window:
            self.window.view.leave()
            self._close_desk()
            self._open_again()

    def _report(self, error: BaseException) -> None:
        """The window and its clocks go on. A fault on every tick must not bar the way."""
        if not self._faults.seen(error):
            text = errors.report(error, self.path)
            if self.desk and not isinstance(error, Refusal) and (why := recovery.damage(self.desk)):
                text = explain(why)
            if self.window:
                self.window.messages.refused.emit(text)
        elif self.window and self._faults.due():
            self.window.messages.told.emit(errors.in_words(error))

    def _close_desk(self) -> None:
        if self.desk:
            self.desk.close()
            self.desk = None

    def _keep_typed(self) -> None:
        if self.window:
            self.window.keep_typed()

    def end(self) -> None:
        """With no question, since nobody may be there to answer."""
        try:
            if self.window:
                self.window.close_unasked()
        finally:
            self.close()

    def close(self) -> None:
        if self.desk:
            recovery.end_day(self.desk)
        self._close_desk()
