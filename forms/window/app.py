"""Starting the window."""

import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from forms.refusals import explain
from forms.window import theme
from forms.window.main_window import MainWindow
from referee.desk.desk import Desk, default_archive
from referee.refusal import Refusal
from reports.language import _


def open_window(archive: Path | None, tournament_id: int | None) -> int:
    app = QApplication(["kvizovka"])
    app.setApplicationName("Kvizovka Referee")
    # Every step is already in the archive, so Ctrl+C in a terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        desk = Desk(archive or default_archive())
        window = MainWindow(desk, tournament_id)
    except Refusal as refusal:
        theme.apply(app)
        box = QMessageBox(QMessageBox.Icon.Critical, "Kvizovka Referee", explain(refusal))
        box.setTextFormat(Qt.TextFormat.PlainText)
        if app.platformName() != "offscreen":
            box.exec()
        raise

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        report_error(window, error)

    sys.excepthook = report
    with desk:
        room = window.screen().availableGeometry()
        if room.width() <= 1440 or room.height() <= 800:
            window.showMaximized()
        else:
            window.show()
        return app.exec()


def report_error(window: MainWindow, error: BaseException) -> None:
    """The window and its clocks go on; the details go to a file beside the archive."""
    if isinstance(error, Refusal):
        text = explain(error)
    else:
        desk = window.context.desk
        log = desk.path.with_name(desk.path.name + ".errors.txt")
        with suppress(OSError), log.open("a", encoding="utf-8") as file:
            print(desk.time.now().isoformat(), file=file)
            traceback.print_exception(error, file=file)
        text = _(
            "The program met an error of its own. What was entered before it is safe. "
            "The details are in {file}."
        ).format(file=log)
    window.context.refused.emit(text)
