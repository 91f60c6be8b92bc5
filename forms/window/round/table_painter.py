"""Where each part of a table's line stands, and how it is painted."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from forms.window.round.table_line import Key, Side, TableLine
from forms.window.widgets import CENTRE, LEFT, RIGHT, theme

LOWEST, HIGHEST, BAND = 46, 68, 28
_NUMBER, _SCORE, _COLON, _GAP, _KEY, _ANSWER = 44, 56, 14, 10, 28, 76
_ICONS = {
    Key.SWITCH: "switch",
    Key.RESUME: "resume",
    Key.STOP: "stop",
    Key.OPEN: "open",
    Key.MORE: "more",
}
_MEDIUM, _BOLD = QFont.Weight.Medium, QFont.Weight.Bold


class Text(NamedTuple):
    text: str
    area: QRect
    font: QFont
    colour: str
    align: Qt.AlignmentFlag = LEFT
    # The colour of a rounded ground under it.
    ground: str = ""
    wraps: bool = False

    @property
    def cut(self) -> bool:
        metrics = QFontMetrics(self.font)
        if not self.wraps:
            return metrics.horizontalAdvance(self.text) > self.area.width()
        needed = metrics.boundingRect(self.area, Qt.TextFlag.TextWordWrap, self.text)
        return needed.height() > self.area.height() or needed.width() > self.area.width()


def _width(text: str, font: QFont) -> int:
    return QFontMetrics(font).horizontalAdvance(text) + 1


def _fitted(text: str, room: int, pixels: int, weight: QFont.Weight, least: int = 13) -> QFont:
    """A long text is set a little smaller before it is cut."""
    fonts = [theme.font(size, weight) for size in range(pixels, least - 1, -1)]
    return next((font for font in fonts if _width(text, font) <= room), fonts[-1])


@dataclass(frozen=True)
class Places:
    """`busy` leaves room for the keys of clocks and calls, which a day on paper does without."""

    row: QRect
    busy: bool

    @property
    def _keys_width(self) -> int:
        return 2 * _KEY + 6 + (_ANSWER + 2 if self.busy else 0)

    @property
    def _name_width(self) -> int:
        room = self.row.width() - _NUMBER - 2 * _SCORE - _COLON - 3 * _GAP - self._keys_width
        return min((room - (172 if self.busy else 244)) // 2, room * 35 // 100)

    @property
    def larger(self) -> int:
        """With few tables the rows grow, and their letters with them."""
        return min((self.row.height() - LOWEST) // 7, max(self.row.width() - 900, 0) // 60)

    def _across(self, left: int, width: int, height: int = 0) -> QRect:
        height = height or self.row.height() - 1
        top = self.row.top() + (self.row.height() - 1 - height) // 2
        return QRect(self.row.left() + left, top, width, height)

    @property
    def number(self) -> QRect:
        return self._across(2, _NUMBER - 2)

    def score(self, seat: int) -> QRect:
        left = _NUMBER + self._name_width + _GAP + (seat - 1) * (_SCORE + _COLON)
        return self._across(left, _SCORE, 32 + 2 * self.larger)

    def side(self, seat: int) -> QRect:
        left = _NUMBER if seat == 1 else self.score(2).right() - self.row.left() + _GAP
        return self._across(left, self._name_width, 40 + 4 * self.larger)

    @property
    def state(self) -> QRect:
        left = self.side(2).right() - self.row.left() + _GAP
        return self._across(left, self.row.width() - left - self._keys_width, 42 + 2 * self.larger)

    @property
    def outcome(self) -> QRect:
        state = self.state
        return QRect(state.left(), state.bottom() - 22, min(state.width(), 190), 23)

    def keys(self, line: TableLine) -> dict[Key, QRect]:
        found, right = {}, self.row.width() - 4
        for key in reversed(line.keys):
            width = _KEY if key in _ICONS else _ANSWER
            right -= width
            found[key] = self._across(right, width, _KEY)
        return found

    def key_at(self, line: TableLine, point: QPoint) -> Key | None:
        return next((key for key, area in self.keys(line).items() if area.contains(point)), None)


def texts(line: TableLine, places: Places, *, editing: bool) -> Iterator[Text]:
    """While it is `editing`, fields cover the scores and the line under the state."""
    colours, larger = theme.colours(), places.larger
    number = str(line.number)
    font = _fitted(number, places.number.width(), 19 + larger, _MEDIUM)
    yield Text(number, places.number, font, colours.muted, CENTRE)
    colon = QRect(places.score(1).topRight(), places.score(2).bottomLeft())
    yield Text(":", colon, theme.font(16), colours.faint, CENTRE)
    for seat, side in enumerate(line.sides, 1):
        yield from _side_texts(side, seat, places, line.unsaved)
        if not editing:
            weight = _BOLD if side.wins else QFont.Weight.Normal
            score = side.score or ("" if line.open else "–")
            font = theme.font(17 + larger, weight)
            colour = colours.muted if side.loses else colours.ink
            yield Text(score, places.score(seat), font, colour, CENTRE)
    yield from _state_texts(line, places, editing)
    for key, area in places.keys(line).items():
        if key not in _ICONS:
            yield Text(line.answer, area, theme.font(13, _BOLD), "#241a00", CENTRE, "#f2c14e")


def _side_texts(side: Side, seat: int, places: Places, unsaved: bool) -> Iterator[Text]:
    colours, area, larger = theme.colours(), places.side(seat), places.larger
    align, half = RIGHT if seat == 1 else LEFT, area.height() // 2
    upper = area.adjusted(0, 0, 0, -half) if side.clock or side.note else area
    weight = _BOLD if side.wins else QFont.Weight.Normal if side.loses else _MEDIUM
    font = _fitted(side.name, area.width(), 15 + larger, weight)
    ink = colours.muted if side.loses else colours.ink
    yield Text(side.name, upper, font, ink, align, wraps=upper == area)
    lower = area.adjusted(0, half, 0, 0)
    if side.clock:
        font = theme.font(14 + larger, QFont.Weight.Normal if side.state == "old" else _MEDIUM)
        width = _width("00:00" if len(side.clock) <= 5 else side.clock, font) + 12
        clock = QRect(lower)
        (clock.setLeft(lower.right() - width) if seat == 1 else clock.setWidth(width))
        colour, ground = {
            "running": ("#ffffff", colours.accent),
            "fallen": (colours.card, colours.bad),
            "old": (colours.muted, ""),
        }.get(side.state, (colours.ink, colours.hover))
        yield Text(side.clock, clock, font, colour, CENTRE, ground)
        lower.adjust(*((0, 0, -width - 6, 0) if seat == 1 else (width + 6, 0, 0, 0)))
    colour = colours.muted if not side.wins else colours.warn if unsaved else colours.good
    yield Text(side.note, lower, theme.font(12 + larger // 2), colour, align)


def _state_texts(line: TableLine, places: Places, editing: bool) -> Iterator[Text]:
    colours, area, larger = theme.colours(), places.state, places.larger // 2
    colour = getattr(colours, line.tone or "ink")
    weight = _MEDIUM if line.tone in ("bad", "warn") else QFont.Weight.Normal
    font = _fitted(line.state or line.detail, area.width(), 13 + larger, weight, 11)
    small = _fitted(line.detail, area.width(), 12 + larger, QFont.Weight.Normal, 11)
    upper, lower = area.adjusted(0, 0, 0, -23), area.adjusted(0, area.height() // 2, 0, 0)
    if editing:
        yield Text(line.state or line.detail, upper, font, colour if line.state else colours.muted)
        lower.setLeft(places.outcome.right() + 8)
        if line.state and _width(line.detail, small) <= lower.width():
            yield Text(line.detail, lower, small, colours.muted)
    elif line.state and line.detail:
        yield Text(line.state, area.adjusted(0, 0, 0, -lower.height()), font, colour)
        yield Text(line.detail, lower, small, colours.muted)
    elif line.state:
        yield Text(line.state, area, theme.font(13 + larger, weight), colour, wraps=True)
    else:
        yield Text(line.detail, area, small, colours.muted, wraps=True)


def band_text(text: str, row: QRect) -> Text:
    area = row.adjusted(14, 0, -14, 0)
    return Text(text, area, theme.font(13, _MEDIUM), theme.colours().muted)


def _box(painter: QPainter, area: QRect, ground: str, edge: str = "") -> None:
    painter.setPen(QColor(edge) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ground))
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


def _write(painter: QPainter, text: Text) -> None:
    if text.ground:
        _box(painter, text.area, text.ground)
    painter.setFont(text.font)
    painter.setPen(QColor(text.colour))
    if text.wraps and not text.cut:
        painter.drawText(text.area, text.align | Qt.TextFlag.TextWordWrap, text.text)
    elif text.text:
        metrics = painter.fontMetrics()
        shown = metrics.elidedText(text.text, Qt.TextElideMode.ElideRight, text.area.width() + 1)
        painter.drawText(text.area, text.align, shown)


def paint_band(painter: QPainter, text: str, row: QRect) -> None:
    painter.fillRect(row, QColor(theme.colours().hover))
    _write(painter, band_text(text, row))


def paint_line(
    painter: QPainter, line: TableLine, places: Places, *, editing: bool, hovered: Key | None
) -> None:
    colours, row = theme.colours(), places.row
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if line.tone == "bad" or line.answer:
        painter.fillRect(row, QColor(colours.bad_tint if line.tone == "bad" else colours.warn_tint))
    painter.fillRect(row.left(), row.bottom(), row.width(), 1, QColor(colours.line))
    if editing:
        painter.fillRect(row.left(), row.top(), 3, row.height() - 1, QColor(colours.accent))
    elif line.open:
        for seat in (1, 2):
            _box(painter, places.score(seat), colours.card, colours.edge)
    for text in texts(line, places, editing=editing):
        _write(painter, text)
    for key, area in places.keys(line).items():
        if key in _ICONS:
            if key is hovered:
                _box(painter, area, colours.line)
            theme.icon(_ICONS[key], colours.muted).paint(painter, area.adjusted(5, 5, -5, -5))
