"""Runs inside a starting program, presses its keys, and prints when each answer was painted.

It imports nothing ahead of the program, and knows only Qt's own classes.
"""

import os
import sys
import time
from importlib.machinery import PathFinder


class Probe:
    """`name` is a text that the window must show, and `pause` the seconds before F2, if any."""

    def __init__(self, name, pause):
        self.name, self.pause = name, pause
        sys.meta_path.insert(0, self)

    def find_spec(self, module, path, _target=None):
        if module != "PySide6.QtWidgets":
            return None
        spec = PathFinder.find_spec(module, path)
        load = spec.loader.exec_module
        spec.loader.exec_module = lambda widgets: (load(widgets), self.attach(widgets))
        return spec

    def attach(self, widgets):
        from PySide6.QtCore import Qt, QTimer

        run, steps = widgets.QApplication.exec, self.steps()

        def step(timer):
            try:
                timer.start(next(steps))
            except StopIteration:
                os._exit(0)
            except Exception:
                sys.__excepthook__(*sys.exc_info())
                os._exit(1)

        def run_probed(app):
            timer = QTimer(app, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
            timer.timeout.connect(lambda: step(timer))
            timer.start(0)
            return run()

        widgets.QApplication.exec = run_probed

    def steps(self):
        """Yields the milliseconds for which the program's event loop is left to itself."""
        from PySide6.QtCore import QEvent, Qt
        from PySide6.QtTest import QTest
        from PySide6.QtWidgets import QApplication, QDialog, QLabel, QListView, QMainWindow

        def texts(window):
            yield from (each.text() for each in window.findChildren(QLabel) if each.isVisible())
            for view in filter(QListView.isVisible, window.findChildren(QListView)):
                yield view.model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole) or ""

        def painted(kind, name=""):
            # Qt paints a window in the same call in which it learns that it is exposed.
            for window in QApplication.topLevelWidgets():
                if (
                    isinstance(window, kind)
                    and window.isVisible()
                    and window.windowHandle().isExposed()
                    and any(name in text for text in texts(window))
                ):
                    for event in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
                        QApplication.sendPostedEvents(None, event)
                    return window
            return None

        window = yield from until(lambda: painted(QMainWindow, self.name))
        window.activateWindow()  # Xvfb has no window manager to do it.
        focus = yield from until(QApplication.focusWidget)
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Tab)
        yield from until(lambda: QApplication.focusWidget() is not focus and painted(QMainWindow))
        usable, waited = time.time(), 0
        if self.pause is not None:
            yield round(self.pause * 1000)
            QTest.keyClick(window.windowHandle(), Qt.Key.Key_F2)
            yield from until(lambda: painted(QDialog))
            # From when the key was due, since a busy program takes it late.
            waited = time.time() - usable - self.pause
        print(usable, waited, peak_megabytes(), flush=True)


def until(found):
    deadline = time.monotonic() + 60
    while not (answer := found()):
        assert time.monotonic() < deadline, "The program does not answer."
        yield 1
    return answer


def peak_megabytes():
    if sys.platform != "linux":
        return 0
    with open("/proc/self/status") as status:  # noqa: PTH123  (pathlib would be one more import)
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1000
