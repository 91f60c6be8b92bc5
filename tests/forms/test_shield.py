import subprocess
import sys

from tests.support import ROOT

# Without the decorator, this ends in a segmentation fault on Python 3.11.
PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
from forms.window.widgets.shield import shielded

class Faulty(QWidget):
    @shielded
    def resizeEvent(self, event):
        1 / (self.width() - 321)

sys.excepthook = lambda kind, error, trace: print(kind.__name__)
app = QApplication([])
widget = Faulty()
widget.show()
QTimer.singleShot(0, lambda: widget.resize(321, 200))
QTimer.singleShot(0, app.quit)
app.exec()
"""


def test_a_fault_in_an_override_is_reported_and_the_program_lives():
    command = [sys.executable, "-c", PROGRAM]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, set(ended.stdout.split())) == (0, {"ZeroDivisionError"})
