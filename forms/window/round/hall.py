"""The hall display: pairings, standings, clocks and the timetable in turn, for a projector."""

from contextlib import AbstractContextManager
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from forms.window.base.context import Context, InContext
from forms.window.round import hall_timetable
from forms.window.round.slides import ROWS, Slide, board_slide, gather
from forms.window.widgets import CENTRE, LEFT, RIGHT, theme
from forms.window.widgets.board_view import Picture, paint_board
from forms.window.widgets.bracket_view import least_size, paint_bracket
from forms.window.widgets.keys import latin_key
from forms.window.widgets.shield import shielded
from referee.desk import guesses
from referee.desk.change import Change
from referee.game.notation import write_clock
from referee.tournament.table_game import TableGame
from reports.content.report import BracketChart
from reports.language import _, speaking, terms
from reports.language.timetable_text import TimetableText, timetable_text

SECONDS_A_SLIDE = 10
# In milliseconds. Digits that come quicker than this make one number.
_TYPING = 1000
_PAPER, _BAND, _INK, _MUTED, _GOLD = "#0d1f1b", "#16332c", "#ffffff", "#b5cdc4", "#f2c14e"


class HallDisplay(QWidget, InContext):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.use(context)
        self.slides: list[Slide] = []
        self.notice = ""
        self.timetable = TimetableText()
        self.with_board = True
        # The game whose board stays on show, and the digits of a table's number being typed.
        self.watched: int | None = None
        self._typed, self._typed_at = "", 0
        self._index, self._since, self._second = 0, 0, 0
        self.setWindowTitle(_("Hall display"))
        self.resize(896, 504)
        self.view.changed.connect(self._changed)
        self.view.switched.connect(self.refresh)
        self.view.ticked.connect(self._tick)

    def _changed(self, change: Change) -> None:
        on_show = any(slide.game_id for slide in self.slides) or not self.with_board
        if change.from_phone and on_show and not change.touches_tournaments():
            if self.slide and self.slide.game_id in change.games:
                self.update()
        else:
            self.refresh()

    def _watch(self, digit: str) -> None:
        """A table's number keeps its board on show. Any other number goes back to the slides."""
        now = self.desk.time.ticks()
        self._typed = (self._typed if now - self._typed_at < _TYPING else "") + digit
        self._typed_at, self.watched = now, None
        if self.view.tournament_id:
            tables = [game for _group, game in self.desk.hall(self.view.event_id).values()]
            self.watched = next((p.game_id for p in tables if str(p.table) == self._typed), None)
        self.refresh()

    def present(self, watched: int | None = None) -> None:
        """Full screen on a second display if there is one."""
        self.watched = watched
        home = self.parentWidget()
        others = [s for s in QApplication.screens() if home and s is not home.screen()]
        if others:
            self.setGeometry(others[0].geometry())
            self.showFullScreen()
        else:
            self.show()
        self._turn(-self._index)
        self.refresh()

    def take_over(self, old: "HallDisplay") -> None:
        self.with_board = old.with_board
        self.restoreGeometry(old.saveGeometry())
        self.refresh()
        self._turn(old._index)

    @property
    def slide(self) -> Slide | None:
        return self.slides[self._index % len(self.slides)] if self.slides else None

    def refresh(self) -> None:
        if self.isVisible():
            self.slides, self.timetable = [], TimetableText()
            if self.view.tournament_id:
                with self._speaking():
                    self._gather()
            self.update()

    def _speaking(self) -> AbstractContextManager[None]:
        return speaking(self.view.tournament.settings.language)

    def _gather(self) -> None:
        self.timetable = timetable_text(self.desk, self.view.event_id)
        event, paused = self.view.whole_event, self.desk.clocks.paused_with_hall
        self.notice = _("The hall's clocks are paused.") if paused else ""
        if chosen := event.by_game.get(self.watched or 0):
            self.slides = [board_slide(*chosen)]
        else:
            self.slides = gather(self.desk, event, with_board=self.with_board)
            if self.timetable != TimetableText():
                self.slides.append(Slide(_("Timetable"), timetable=True))

    def _turn(self, by: int) -> None:
        self._index = (self._index + by) % max(len(self.slides), 1)
        self._since = self.desk.time.ticks()
        self.update()

    def _count_down(self) -> None:
        with self._speaking():
            old, self.timetable = self.timetable, timetable_text(self.desk, self.view.event_id)
        if self.timetable.start != old.start:
            self.refresh()
        elif self.timetable.countdown != old.countdown:
            self.update()

    def _tick(self) -> None:
        now = self.desk.time.ticks()
        if self.isVisible() and self.timetable.start:
            self._count_down()
        if self.isVisible() and now - self._since >= SECONDS_A_SLIDE * 1000:
            self._turn(1)
        elif self.slide and not self.slide.rows and now // 500 != self._second:
            self._second = now // 500
            self.update()

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        match latin_key(event):
            case Qt.Key.Key_Escape:
                self.close()
            case Qt.Key.Key_F11:
                self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
            case Qt.Key.Key_Right | Qt.Key.Key_Left:
                self._turn(1 if event.key() == Qt.Key.Key_Right else -1)
            case Qt.Key.Key_B:
                self.with_board = not self.with_board
                self.refresh()
            case Qt.Key.Key_F12:
                self.navigation.pause_hall.emit()
            case Qt.Key.Key_F2:
                self.navigation.challenge.emit()
            case _ if event.text().isdecimal():
                self._watch(event.text())

    @property
    def _height(self) -> float:
        """What the timetable's band leaves to the slide."""
        banded = self.slide and not self.slide.timetable
        return self.height() * (1 - hall_timetable.band_share(self.timetable) if banded else 1)

    def _text(
        self,
        painter: QPainter,
        box: tuple[float, float, float, float],
        text: str,
        size: float,
        align: Qt.AlignmentFlag,
        colour: str = _INK,
    ) -> None:
        """The box and the size are shares of the screen. A long text shrinks rather than be cut."""
        x, y, width, height = box
        area = QRectF(
            x * self.width(), y * self._height, width * self.width(), height * self._height
        )
        pixels = size * self._height
        needed = QFontMetricsF(theme.font(pixels, QFont.Weight.Medium)).horizontalAdvance(text)
        painter.setFont(
            theme.font(pixels * min(1, 0.96 * area.width() / max(needed, 1)), QFont.Weight.Medium)
        )
        painter.setPen(QColor(colour))
        painter.drawText(area, align, text)

    @shielded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(_PAPER))
            if not (slide := self.slide):
                return
            tournament, screen = self.view.tournament, QRectF(self.rect())
            with self._speaking():
                if slide.timetable:
                    hall_timetable.paint_page(painter, screen, self.timetable, _GOLD, _INK)
                else:
                    hall_timetable.paint_band(painter, screen, self.timetable, _GOLD, _PAPER)
            self._text(painter, (0.03, 0.02, 0.58, 0.12), slide.title, 0.075, LEFT, _GOLD)
            count = f"{self._index % len(self.slides) + 1}/{len(self.slides)}"
            corner = terms.dotted(tournament.details.name, count)
            if self.notice:
                band = QRectF(0.62 * self.width(), 0, 0.38 * self.width(), 0.13 * self._height)
                painter.fillRect(band, QColor(_GOLD))
                self._text(painter, (0.63, 0, 0.36, 0.13), self.notice, 0.05, CENTRE, _PAPER)
            else:
                self._text(painter, (0.62, 0.02, 0.35, 0.12), corner, 0.035, RIGHT, _MUTED)
            if slide.rows:
                self._paint_rows(painter, slide)
            elif slide.game_id:
                self._paint_game(painter, self.desk.table(slide.game_id))
            elif slide.chart:
                self._paint_bracket(painter, slide.chart)
            elif slide.started:
                since = terms.time_since(slide.started, self.desk.time.now())
                self._text(painter, (0.03, 0.2, 0.94, 0.6), since, 0.38, CENTRE)
                self._text(
                    painter, (0.03, 0.76, 0.94, 0.1), slide.headings[0], 0.05, CENTRE, _MUTED
                )

    def _paint_rows(self, painter: QPainter, slide: Slide) -> None:
        height, left = 0.78 / ROWS, 0.03
        for heading, (share, align) in zip(slide.headings, slide.columns, strict=True):
            self._text(painter, (left, 0.135, 0.94 * share, 0.06), heading, 0.034, align, _MUTED)
            left += 0.94 * share
        for index, cells in enumerate(slide.rows):
            top, left = 0.2 + index * height, 0.03
            if index % 2 == 0:
                painter.fillRect(
                    QRectF(0, top * self._height, self.width(), height * self._height),
                    QColor(_BAND),
                )
            for place, (text, (share, align)) in enumerate(zip(cells, slide.columns, strict=True)):
                colour = _INK if place % 2 else _GOLD
                self._text(painter, (left, top, 0.94 * share, height), text, 0.062, align, colour)
                left += 0.94 * share

    def _paint_bracket(self, painter: QPainter, chart: BracketChart) -> None:
        (width, height), room = least_size(chart), 0.94 * self.width()
        scale = min(room / (1.25 * width), 0.82 * self._height / height)
        painter.translate(0.03 * self.width(), 0.15 * self._height)
        painter.scale(scale, scale)
        colours = replace(
            theme.DARK, card=_BAND, good_tint=theme.DARK.accent, ink=_INK, muted=_MUTED
        )
        paint_bracket(painter, chart, room / scale, colours)

    def _paint_game(self, painter: QPainter, table: TableGame) -> None:
        side = min(0.85 * self._height, 0.55 * self.width())
        # Two players have the room that three or four must share.
        share = min(2.6 / len(table.players), 1)
        for seat, name in enumerate(self.view.names(table), 1):
            top, total = (
                0.18 + 0.8 * (seat - 1) / len(table.players),
                str(table.game.totals[seat - 1]),
            )
            below, height = top + 0.1 * share, 0.18 * share
            self._text(painter, (0.58, top, 0.39, 0.1 * share), name, 0.06 * share**0.5, LEFT)
            self._text(painter, (0.58, below, 0.19, height), total, 0.15 * share, LEFT, _GOLD)
            if self.desk.clocks.has(table.game_id):
                left = write_clock(self.desk.clocks.seconds(table, seat))
                self._text(painter, (0.77, below, 0.2, height), left, 0.11 * share, RIGHT, _MUTED)
        painter.translate(round(0.03 * self.width()), round(0.14 * self._height))
        paint_board(
            painter,
            Picture.of(table.game, self.view.script, guesses.of(self.desk, table)),
            side,
            replace(theme.LIGHT, muted=_MUTED),
        )
