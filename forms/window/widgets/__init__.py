"""The small parts that every screen is built from. Users' text is never read as markup."""

import html
from collections.abc import Callable, Container, Iterable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShortcut,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from forms.window.widgets.shield import shielded
from lexicon.alphabet import answers
from reports.language import _

T = TypeVar("T")
B = TypeVar("B", bound=QBoxLayout)
Callback = Callable[[], object]
# In a row or a column: None is a stretch, and a pair gives an item its share of spare room.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


def restyle(widget: QWidget, **properties: object) -> None:
    """Set what the style sheet selects on."""
    changed = {name: value for name, value in properties.items() if widget.property(name) != value}
    for name, value in changed.items():
        widget.setProperty(name, value)
    if changed and widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def literal(text: str) -> str:
    """For buttons and menus, which take & as a shortcut mark."""
    return text.replace("&", "&&")


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def tip(text: str) -> str:
    return f"<qt>{html.escape(text)}</qt>" if text else ""


class Label(QLabel):
    def __init__(
        self, text: str = "", role: str = "", *, wrap: bool = False, align: Qt.AlignmentFlag = LEFT
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self.setAlignment(align)
        self.setProperty("role", role)

    def say(self, text: str, tone: str = "") -> None:
        self.setText(text)
        restyle(self, tone=tone)


class Elided(Label):
    """One line that gives way with an ellipsis, rather than widen the window."""

    def __init__(self, text: str = "", role: str = "", align: Qt.AlignmentFlag = LEFT) -> None:
        super().__init__(text, role, align=align)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @shielded
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            cut = self.fontMetrics().horizontalAdvance(self.text()) > self.width()
            self.setToolTip(tip(self.text()) if cut else "")
        return super().event(event)

    @shielded
    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class Notice(Label):
    """A message in its place on the screen, hidden while there is none."""

    def __init__(self) -> None:
        super().__init__(role="notice", wrap=True)
        self.hide()

    def say(self, text: str, tone: str = "bad") -> None:
        super().say(text, tone)
        self.setVisible(bool(text))


class Input(QLineEdit):
    def __init__(self, hint: str = "", width: int = 0, name: str = "") -> None:
        super().__init__()
        self.setPlaceholderText(hint)
        self.setAccessibleName(name or hint)
        if width:
            self.setFixedWidth(width)

    @shielded
    def event(self, event: QEvent) -> bool:
        # With nothing typed here, Ctrl+Z means the last step at the desk.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            keys = QKeySequence.StandardKey
            stepping = event.matches(keys.Undo) or event.matches(keys.Redo)
            if stepping and not (self.isModified() and self.text().strip()):
                event.ignore()
                return True
        return super().event(event)


class Choice(QComboBox, Generic[T]):
    """A drop-down list of values, each with its text."""

    def __init__(self, options: Mapping[T, str] | None = None, name: str = "") -> None:
        super().__init__()
        self._values: list[T] = []
        self._options: Mapping[T, str] = {}
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setAccessibleName(name)
        self.setMaxVisibleItems(16)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.offer(options or {})

    def offer(self, options: Mapping[T, str]) -> None:
        """Keeps the present value where it is still on offer."""
        if list(options.items()) == list(self._options.items()):
            return
        kept = [self.value] if self._values else []
        self.blockSignals(True)
        self.clear()
        self._values, self._options = list(options), options
        self.addItems(list(options.values()))
        for value in kept:
            self.choose(value)
        self.blockSignals(False)

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def choose(self, value: T) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), 180), hint.height())

    @shielded
    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling the page must not change a value on the way.
        event.ignore()


class TickList(QListWidget, Generic[T]):
    """Values to tick, with the mouse or the space bar."""

    def __init__(self, options: Mapping[T, str], *, ticked: Container[T] = ()) -> None:
        super().__init__()
        self.entries = {value: QListWidgetItem(text, self) for value, text in options.items()}
        for value, entry in self.entries.items():
            entry.setCheckState(
                Qt.CheckState.Checked if value in ticked else Qt.CheckState.Unchecked
            )
        self.setWordWrap(True)
        self.setMinimumHeight(260)

    @property
    def ticked(self) -> list[T]:
        return [v for v, item in self.entries.items() if item.checkState() == Qt.CheckState.Checked]

    def tick_shown(self) -> None:
        for entry in self.entries.values():
            if not entry.isHidden():
                entry.setCheckState(Qt.CheckState.Checked)

    def narrow(self, text: str) -> None:
        for entry in self.entries.values():
            entry.setHidden(not answers(entry.text(), text))


def translated(messages: Mapping[T, str]) -> dict[T, str]:
    return {value: _(message) for value, message in messages.items()}


class _Spin(QSpinBox):
    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit takes the place of a word such as "all", wherever the cursor is in it."""
        if event.text().isdecimal() and self.text() == self.specialValueText():
            self.lineEdit().selectAll()
        super().keyPressEvent(event)


def spin(low: int, high: int, value: int, lowest_text: str = "") -> QSpinBox:
    box = _Spin()
    box.setRange(low, high)
    box.setValue(value)
    box.setSpecialValueText(lowest_text)
    return box


class Button(QPushButton):
    """A click leaves the keyboard where it was, or a space would press the button again."""

    def __init__(self, text: str, role: str) -> None:
        super().__init__(literal(text))
        self.setProperty("role", role)
        self.setAutoDefault(True)  # Enter presses the button that has the focus.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @shielded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        focus = self.window().focusWidget()
        let_go(self.window())
        if focus and focus is not self and not self.window().focusWidget():
            focus.setFocus()
        super().mousePressEvent(event)

    @shielded
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click counts once, unless the button is one to be clicked again and again."""
        if self.property("repeats"):
            super().mouseDoubleClickEvent(event)


def button(text: str, action: Callback | None = None, role: str = "") -> QPushButton:
    made = Button(text, role)
    if action:
        made.clicked.connect(lambda: action())
    return made


class MenuButton(Button):
    def __init__(self, text: str, role: str = "") -> None:
        super().__init__(text, role)
        self.setProperty("menu", True)
        self.items = QMenu(self)
        self.setMenu(self.items)

    def add(self, text: str, action: Callback) -> QAction:
        item = self.items.addAction(literal(text))
        item.triggered.connect(lambda: action())
        return item


def shortcut(parent: QWidget, keys: str | QKeySequence.StandardKey, action: Callback) -> QShortcut:
    made = QShortcut(QKeySequence(keys), parent)
    made.setAutoRepeat(False)
    made.activated.connect(lambda: action())
    return made


def _filled(layout: B, items: Iterable[Item], spacing: int, margin: int) -> B:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, share)
        else:
            layout.addWidget(part, share)
    return layout


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 12, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def form(*fields: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(16)
    layout.setVerticalSpacing(10)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    add_fields(layout, *fields)
    return layout


def add_fields(layout: QFormLayout, *fields: tuple[str, QWidget | QLayout]) -> None:
    for text, field in fields:
        label = Label(text, "muted")
        label.setMinimumHeight(32 if text else 0)
        if isinstance(field, QWidget) and text:
            field.setAccessibleName(text)
        layout.addRow(label, field)


def panel(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def scrolled(layout: QLayout) -> QScrollArea:
    area, content = QScrollArea(), QWidget()
    content.setObjectName("scrolled")
    content.setLayout(layout)
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


class EmptyState(QFrame):
    """Says what to do where there is nothing to show yet."""

    def __init__(self, title: str = "", text: str = "", *buttons: QPushButton) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.title = Label(title, "large", wrap=True, align=CENTRE)
        self.text = Label(text, "muted", wrap=True, align=CENTRE)
        self.setLayout(
            column(None, self.title, self.text, row(None, *buttons, None), None, margin=32)
        )


def let_go(window: QWidget) -> None:
    """A result or a move typed in full is entered when its field loses the focus."""
    if focus := window.focusWidget():
        focus.clearFocus()
