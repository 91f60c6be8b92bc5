"""How the phones reach the laptop, and what they are allowed."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFrame

from forms.window.base.context import Context, InContext
from forms.window.phones.dialogs import CardDialog, explain_trouble
from forms.window.widgets import Input, Label, button, column, row
from forms.window.widgets.qr_view import QrView
from referee.desk import phones
from referee.tournament.hall import SetUp
from referee.tournament.tournament import EventId
from reports.draw.qr import wifi_text
from reports.language import _

# The longest that Wi-Fi allows.
_NAME, _PASSWORD = 32, 63


class SetUpPanel(QFrame, InContext):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self._shown: tuple[EventId, SetUp] | None = None
        self.setProperty("role", "card")
        self.name, self.password = Input(_("Wi-Fi name")), Input(_("Wi-Fi password"))
        self.name.setMaxLength(_NAME)
        self.password.setMaxLength(_PASSWORD)
        self.wifi = QrView(132, _("Wi-Fi"))
        self.address = Label(role="large")
        self.boards = QCheckBox(_("Everyone may watch the live boards"))
        self.agreed = QCheckBox(_("Agreed results go straight in"))
        everyone = button(_("For everyone") + "…", lambda: CardDialog(self, context, None).open())
        self.trouble = button(_("No phone connects?"), lambda: explain_trouble(self, context))
        hint = Label(_("Type these, and a code for joining goes on the cards."), "small", wrap=True)
        self.setLayout(
            column(
                Label(_("1. Join the Wi-Fi"), "heading"),
                row((column(self.name, self.password, hint, None, spacing=6), 1), self.wifi),
                Label(_("2. Scan the table's card"), "heading"),
                Label(_("Or open this address, and type the card's code:"), "muted", wrap=True),
                self.address,
                row(everyone, self.trouble, None),
                self.boards,
                self.agreed,
                None,
                spacing=6,
                margin=12,
            )
        )
        for field in (self.name, self.password):
            field.editingFinished.connect(self._keep)
            field.textChanged.connect(self._show_wifi)
        for box in (self.boards, self.agreed):
            box.clicked.connect(self._keep)
        self._show_wifi()

    def refresh(self) -> None:
        event = self.view.whole_event.id
        if (event, known := phones.set_up(self.desk, event)) != self._shown:
            self._shown = event, known
            self.name.setText(known.wifi_name)
            self.password.setText(known.wifi_password)
            self.boards.setChecked(known.live_boards)
            self.agreed.setChecked(known.agreed_go_in)
            self.address.setText(known.address)

    def _show_wifi(self) -> None:
        self.wifi.show_text(wifi_text(self.name.text(), self.password.text()))

    def _keep(self) -> None:
        if self._shown and self.context.phones.serving(event := self._shown[0]):
            with self.messages.attempt():
                new = replace(
                    phones.set_up(self.desk, event),
                    wifi_name=self.name.text(),
                    wifi_password=self.password.text(),
                    live_boards=self.boards.isChecked(),
                    agreed_go_in=self.agreed.isChecked(),
                )
                phones.put_set_up(self.desk, event, new)
