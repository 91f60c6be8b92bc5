"""The light and the dark look."""

from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QImage, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from reports.draw.fonts import font_file

FOLDER = Path(__file__).parent
FAMILY = "Roboto"


@dataclass(frozen=True)
class Colours:
    page: str = "#f3f4f1"
    card: str = "#ffffff"
    hover: str = "#eceeea"
    line: str = "#dde1db"
    edge: str = "#b9c1bb"
    ink: str = "#17211e"
    muted: str = "#5b6762"
    faint: str = "#939c98"
    accent: str = "#146b53"
    accent_hover: str = "#0f5843"
    good: str = "#11614b"
    good_tint: str = "#dff1e9"
    bad: str = "#ad2a1e"
    bad_tint: str = "#fce9e6"
    warn: str = "#7d5200"
    warn_tint: str = "#fdf2d6"
    side: str = "#12302a"
    square: str = "#e9ede6"
    grid: str = "#c9d1c7"


LIGHT = Colours()
DARK = Colours(
    page="#141816",
    card="#1e2421",
    hover="#29312d",
    line="#2f3834",
    edge="#4b5752",
    ink="#e8edea",
    muted="#a0aca6",
    faint="#6b7671",
    accent="#1f8566",
    accent_hover="#269977",
    good="#74d6b2",
    good_tint="#193a30",
    bad="#ff9d92",
    bad_tint="#46221e",
    warn="#f0c669",
    warn_tint="#3d3216",
    side="#0d1f1b",
    square="#3b4641",
    grid="#141816",
)
_current = LIGHT


def colours() -> Colours:
    return _current


@lru_cache(maxsize=256)
def font(pixels: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    """Shared, so not to be changed."""
    made = QFont(FAMILY)
    made.setPixelSize(max(round(pixels), 1))
    made.setWeight(weight)
    # Windows' full hinting would make text up to 8% wider than the screens were laid out for.
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


@lru_cache(maxsize=64)
def icon(name: str, colour: str) -> QIcon:
    """A line drawing in that colour, sharp at any scale of the screen up to three."""
    drawing = (FOLDER / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    sized = drawing.replace("<svg ", '<svg width="54" height="54" ')
    return QIcon(QPixmap.fromImage(QImage.fromData(sized.replace("currentColor", colour).encode())))


def apply(app: QApplication, choice: str = "") -> None:
    """`choice` is "light", "dark", or empty to follow the system."""
    global _current
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = DARK if choice == "dark" or (not choice and system_is_dark) else LIGHT
    if app.styleSheet() and wanted is _current:
        return
    if not app.styleSheet():
        for weight in ("Regular", "Medium", "Bold"):
            QFontDatabase.addApplicationFont(str(font_file(weight)))
        app.setStyle("Fusion")
    _current = wanted
    palette, role = QPalette(QColor(wanted.card), QColor(wanted.page)), QPalette.ColorRole
    for roles, colour in (
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), wanted.ink),
        ((role.Base, role.ToolTipBase), wanted.card),
        ((role.Highlight, role.Accent), wanted.accent),
        ((role.HighlightedText,), "#ffffff"),
        ((role.PlaceholderText,), wanted.faint),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)
    sheet = Template((FOLDER / "style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(asdict(wanted), icons=(FOLDER / "icons").as_posix()))
    # Last, since a style sheet brings back the system's own fonts for tables, menus and the like.
    app.setFont(font(14))
