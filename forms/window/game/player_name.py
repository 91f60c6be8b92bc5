"""A player's name where there is little room for it."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent, QShowEvent

from forms.window.widgets import Elided
from forms.window.widgets.shield import shielded
from referee.tournament.tournament import split_name


def surnames(names: Sequence[str]) -> Sequence[str]:
    """Or the whole names, if the surnames do not tell them apart."""
    short = [split_name(name)[1] for name in names]
    return short if len(set(short)) == len(names) else names


class PlayerName(Elided):
    """The given name gives way to its initial before any of the surname is lost."""

    def __init__(self, role: str) -> None:
        super().__init__(role=role)
        self._name = ""

    def show_name(self, name: str) -> None:
        self._name = name
        given, surname = split_name(name)
        long = self.isVisible() and self.fontMetrics().horizontalAdvance(name) > self.width()
        self.setText(f"{given[0]}. {surname}" if long and given else name)

    @shielded
    def showEvent(self, event: QShowEvent) -> None:
        self.show_name(self._name)

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_name(self._name)
