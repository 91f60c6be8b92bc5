"""A strip above the page, with a message and one button."""

from PySide6.QtWidgets import QFrame

from forms.window.widgets import Callback, Label, button, literal, restyle, row


class Alert(QFrame):
    def __init__(self, tone: str, action: Callback) -> None:
        super().__init__()
        self.text = Label(role="name", wrap=True)
        self.action = button("", action, "key")
        layout = row((self.text, 1), self.action)
        layout.setContentsMargins(24, 4, 24, 4)
        self.setLayout(layout)
        restyle(self, role="alert", tone=tone)
        self.hide()

    def say(self, text: str, action: str) -> None:
        self.text.setText(text)
        self.action.setText(literal(action))
        self.setVisible(bool(text))
