"""A strip with a message and one button."""

from PySide6.QtWidgets import QFrame

from forms.window.widgets import Callback, Label, button, literal, restyle, row


class Alert(QFrame):
    """Above the page, from edge to edge."""

    def __init__(self, tone: str, action: Callback) -> None:
        super().__init__()
        self.text = Label(role="name", wrap=True)
        self.action = button("", action, "key")
        layout = row((self.text, 1), self.action)
        layout.setContentsMargins(18, 3, 18, 3)
        self.setLayout(layout)
        restyle(self, role="alert", tone=tone)
        self.hide()

    def say(self, text: str, action: str) -> None:
        self.text.setText(text)
        self.action.setText(literal(action))
        self.setVisible(bool(text))


class Banner(Alert):
    """Inside a page that shows the past, with the way back."""

    def __init__(self, action: Callback) -> None:
        super().__init__("warn", action)
        restyle(self, role="notice")
