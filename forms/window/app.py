"""Starting the window. Something is on the screen before the tables and the pages load."""

import gc
import signal
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QLabel

_PATIENCE = 200


def open_window(archive: Path | None, tournament_id: int | None, language: str | None) -> int:
    app = QApplication(["kvizovka"])
    app.setApplicationName("Kvizovka Referee")
    app.setDesktopFileName("kvizovka")
    # Every step is already in the archive, so Ctrl+C in a terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    icon = QIcon(str(Path(__file__).with_name("widgets") / "icons" / "kvizovka.svg"))
    app.setWindowIcon(icon)
    splash = QLabel(None, Qt.WindowType.SplashScreen)
    splash.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
    splash.setPixmap(icon.pixmap(160, 160))
    splash.show()
    deadline = QDeadlineTimer(_PATIENCE)
    while not splash.windowHandle().isExposed() and not deadline.hasExpired():
        app.processEvents()
    app.processEvents()

    from forms.window.shell.lifecycle import Lifecycle
    from forms.window.widgets.keys import LatinShortcuts

    LatinShortcuts(app)
    lifecycle = Lifecycle(app, archive, language)
    try:
        lifecycle.open(tournament_id, before_asking=splash.close)
        splash.close()
        gc.freeze()
        gc.enable()
        return app.exec()
    finally:
        lifecycle.close()
