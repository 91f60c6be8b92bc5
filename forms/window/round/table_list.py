"""The view of the round's tables. Only the lines in sight cost anything."""

from collections.abc import Container, Iterator, Mapping, Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from forms.window.base.context import Context, InContext
from forms.window.round import table_painter
from forms.window.round.result_entry import ResultEntry
from forms.window.round.table_line import Key
from forms.window.round.table_model import Row, TableModel
from forms.window.round.table_painter import BAND, HIGHEST, LOWEST, Places, Text
from forms.window.widgets import restyle, tip
from forms.window.widgets.grid_model import Index
from forms.window.widgets.shield import shielded
from referee.desk import challenges
from reports.language import N_, _

_TIPS = {
    Key.SWITCH: (N_("Switch the clocks"), "F4"),
    Key.RESUME: (N_("Resume"), "F4"),
    Key.STOP: (N_("Stop the clocks"), "F3"),
    Key.OPEN: (N_("Open the table"), "Ctrl+O"),
    Key.MORE: (N_("More"), "Ctrl+M"),
}


class _Delegate(QStyledItemDelegate):
    def __init__(self, tables: "TableList") -> None:
        super().__init__(tables)
        self._tables = tables

    @shielded
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        is_band = isinstance(self._tables.lines.rows[index.row()], str)
        return QSize(1, BAND if is_band else self._tables.row_height)

    @shielded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        self._tables.paint_row(painter, index)
        painter.restore()


class TableList(QListView, InContext):
    # A key on a game's line, and the place on the screen where it is.
    pressed_key = Signal(int, object, QPoint)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self.lines = TableModel(context)
        self.row_height, self._busy = LOWEST, False
        self._hovered: tuple[int | None, Key | None] = (None, None)
        self._clicked: int | None = None
        self._shown: Mapping[int, object] = {}
        self._to_paint = QRegion()
        self.entry = ResultEntry(self.viewport(), context, self.lines)
        self.entry.stirred.connect(self._stirred)
        self.entry.stepped.connect(self._step)
        self.entry.wanted.connect(self.focus)
        self.setModel(self.lines)
        self.setItemDelegate(_Delegate(self))
        self.setObjectName("tables")
        self.setAccessibleName(_("Tables"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)

    @property
    def games(self) -> list[int]:
        return list(self.lines.seatings)

    def fill(self, rows: Sequence[Row]) -> None:
        before, scroll = self.lines.seatings, self.verticalScrollBar().value()
        self.lines.fill(rows)
        now, current = self.lines.seatings, self.entry.game_id
        self.entry.turn_to(current if current in now else next(iter(now), None))
        self._busy = self._has_keys()
        self._size_rows()
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scroll if now.keys() & before.keys() else 0)
        self._place_fields()

    def _has_keys(self) -> bool:
        if not self.lines.seatings:
            return False
        held = (*self.desk.clocks.in_play, *challenges.parked(self.desk, self.view.event_id))
        phones = self.context.phones.serving(self.view.event_id)
        return bool(phones) or any(game_id in self.lines.seatings for game_id in held)

    def renew(self, games: Container[int]) -> None:
        self.lines.renew(games, self._games_in_sight())

    def _games_in_sight(self) -> set[int]:
        return set(filter(None, map(self.lines.game_at, self._in_sight())))

    def tick(self, *, with_phones: bool) -> None:
        """Only the lines whose clocks show another second, and the phones' once a second."""
        clocks, second = self.desk.clocks, self.desk.time.ticks() // 1000
        in_sight = self._games_in_sight()
        shown = {
            game_id: (
                clocks.reading(game_id, 1),
                clocks.reading(game_id, 2),
                with_phones and second,
            )
            for game_id in in_sight
            if with_phones or clocks.has(game_id)
        }
        same = {game_id for game_id, now in shown.items() if self._shown.get(game_id) == now}
        stale = {*(self.lines.seatings if with_phones else clocks.games)} - same
        self._shown = shown
        self.lines.renew(stale, in_sight)

    def _in_sight(self) -> Iterator[QModelIndex]:
        index = self.indexAt(QPoint(0, 0))
        while index.isValid() and self.visualRect(index).top() < self.viewport().height():
            yield index
            index = index.siblingAtRow(index.row() + 1)

    def _size_rows(self) -> None:
        """A few tables share the whole height."""
        tables = len(self.lines.seatings)
        room = self.maximumViewportSize().height() - BAND * (len(self.lines.rows) - tables)
        height = min(max(room // max(tables, 1), LOWEST), HIGHEST)
        if height != self.row_height:
            self.row_height = height
            self.scheduleDelayedItemsLayout()

    def places(self, game_id: int) -> Places:
        return Places(self.visualRect(self.lines.place(game_id)), self._busy)

    def _editing(self, game_id: int) -> bool:
        return game_id == self.entry.game_id and self.entry.active

    def paint_row(self, painter: QPainter, index: Index) -> None:
        # Qt asks for every row between the first and the last that has changed.
        if not self._to_paint.intersects(self.visualRect(index)):
            return
        if (game_id := self.lines.game_at(index)) is None:
            text = str(self.lines.rows[index.row()])
            table_painter.paint_band(painter, text, self.visualRect(index))
            return
        hovered = self._hovered[1] if self._hovered[0] == game_id else None
        line, places = self.lines.line(game_id), self.places(game_id)
        editing = self._editing(game_id)
        table_painter.paint_line(painter, line, places, editing=editing, hovered=hovered)

    def _texts(self, index: QModelIndex) -> list[Text]:
        if (game_id := self.lines.game_at(index)) is None:
            text = str(self.lines.rows[index.row()])
            return [table_painter.band_text(text, self.visualRect(index))]
        line, places = self.lines.line(game_id), self.places(game_id)
        return list(table_painter.texts(line, places, editing=self._editing(game_id)))

    @property
    def texts_in_sight(self) -> list[Text]:
        return [text for index in self._in_sight() for text in self._texts(index)]

    def _place_fields(self) -> None:
        entry = self.entry
        for field in entry.scores:
            field.setVisible(entry.game_id is not None)
            # They stay where Tab finds them, but the painted scores show through.
            restyle(field, resting=not entry.active)
        entry.outcome.setVisible(entry.active)
        if entry.game_id is not None:
            places = self.places(entry.game_id)
            for seat, field in enumerate(entry.scores, 1):
                field.setGeometry(places.score(seat))
            entry.outcome.setGeometry(places.outcome)

    def _stirred(self) -> None:
        if (game_id := self.entry.game_id) is not None:
            if any(field.hasFocus() for field in self.entry.fields):
                self.scrollTo(self.lines.place(game_id))
            self._place_fields()
            self.viewport().update()

    @shielded
    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """A line keeps its height. Qt's own list would lay out and paint all of them anew."""
        self.viewport().update(self.visualRect(first).united(self.visualRect(last)))

    @shielded
    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(LOWEST // 2)
        self._place_fields()

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_rows()
        super().resizeEvent(event)
        if self.entry.active:
            self._stirred()

    def focus(self, game_id: int, seat: int = 1) -> None:
        if game_id != self.entry.game_id:
            self.entry.leave()
        # Entering that result may have taken its line away, or this one.
        if game_id in self.lines.seatings:
            self.entry.turn_to(game_id)
            self._place_fields()
            self.entry.focus(seat)
            self._stirred()

    def _step(self, by: int) -> None:
        """An arrow goes round the list; a page stops at its end."""
        games = self.games
        at = games.index(self.entry.game_id or 0) + by
        self.focus(games[at % len(games) if abs(by) == 1 else min(max(at, 0), len(games) - 1)])

    def press(self, game_id: int, key: Key) -> None:
        area = self.places(game_id).keys(self.lines.line(game_id)).get(key)
        corner = self.viewport().mapToGlobal(area.bottomLeft() if area else QPoint())
        self.pressed_key.emit(game_id, key, corner)

    def _under(self, point: QPoint) -> tuple[int | None, Key | None]:
        if (game_id := self.lines.game_at(self.indexAt(point))) is None:
            return None, None
        return game_id, self.places(game_id).key_at(self.lines.line(game_id), point)

    @shielded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        game_id, key = self._under(point)
        self._clicked = game_id
        if game_id is None or event.button() != Qt.MouseButton.LeftButton:
            return
        # A press on a clock leaves the cursor in the result that is being typed.
        if key not in (Key.SWITCH, Key.RESUME, Key.STOP):
            self.focus(game_id, 2 if self.places(game_id).score(2).contains(point) else 1)
        if key and game_id in self.lines.seatings:
            self.press(game_id, key)

    @shielded
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On a key it counts once. Its first half may have hit a button that has since gone."""
        game_id, key = self._under(event.position().toPoint())
        if game_id is not None and game_id == self._clicked and key is None:
            self.press(game_id, Key.OPEN)

    @shielded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._under(event.position().toPoint()))

    def _hover(self, under: tuple[int | None, Key | None]) -> None:
        if under != self._hovered:
            self._hovered, cursors = under, Qt.CursorShape
            self.viewport().setCursor(
                cursors.PointingHandCursor if under[1] else cursors.ArrowCursor
            )
            self.viewport().update()

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys belong to the fields and to the page."""
        event.ignore()

    @shielded
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (game_id := self._under(event.pos())[0]) is not None:
            self.focus(game_id)
            self.pressed_key.emit(game_id, Key.MORE, event.globalPos())

    @shielded
    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QPaintEvent):
            self._to_paint = event.region()
        elif event.type() == QEvent.Type.Leave:
            self._clicked = None
            self._hover((None, None))
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tip(self._tip_at(event.pos())), self)
            return True
        return super().viewportEvent(event)

    def _tip_at(self, point: QPoint) -> str:
        if (key := self._under(point)[1]) in _TIPS:
            return f"{_(_TIPS[key][0])}  {_TIPS[key][1]}"
        texts = self._texts(index) if (index := self.indexAt(point)).isValid() else []
        return next((text.text for text in texts if text.cut and text.area.contains(point)), "")
