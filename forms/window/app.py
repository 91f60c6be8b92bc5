"""Starting the window. Something is on the screen before the tables and the pages load."""

import gc
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QLabel

from forms.window.shell.instance import Instance
from referee.installation import default_archive

_PATIENCE, _AFTER_FIRST_PAINT = 200, 100


def open_window(
    archive: Path | None, tournament_id: int | None, language: str | None, files: Sequence[Path]
) -> int:
    app = QApplication(["kvizovka"])
    app.setApplicationName("Kvizovka Referee")
    app.setDesktopFileName("kvizovka")
    # Every step is already in the archive, so Ctrl+C in a terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    instance = Instance(archive or default_archive())
    if instance.hand_over(files):
        return 0
    early = list(files)
    instance.called.connect(early.extend)
    if sys.platform == "darwin":
        app.installEventFilter(instance)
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
    lifecycle.take(early)
    instance.called.disconnect()
    instance.called.connect(lifecycle.answer)

    def before_asking() -> None:
        splash.close()
        instance.listen()

    try:
        lifecycle.open(tournament_id, before_asking)
        splash.close()
        lifecycle.watch_the_system()
        QTimer.singleShot(_AFTER_FIRST_PAINT, instance.listen)
        gc.freeze()
        gc.enable()
        return app.exec()
    finally:
        lifecycle.close()
        instance.close()
