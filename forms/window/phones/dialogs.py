"""A card on the screen, and what to try when no phone connects."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import CENTRE, Label, button, column, row, scrolled
from forms.window.widgets.qr_view import QrView
from referee.desk import phones
from referee.tournament.hall import PUBLIC, REFEREE
from reports.language import _, terms


class CardDialog(Dialog):
    """With no `table`, it is the card of the page for everyone."""

    def __init__(self, parent: QWidget, context: Context, table: int | None) -> None:
        title = _("For everyone") if table is None else terms.card_name(table)
        super().__init__(parent, context, title, 440)
        event = self.view.whole_event.id
        address = phones.set_up(self.desk, event).address
        card = None if table is None else phones.cards(self.desk, event)[table]
        self.code = QrView(264, title)
        self.heading.setAlignment(CENTRE)
        lines = [Label(address, "large", align=CENTRE)]
        if card:
            text = _("Table code: {code}") if table != REFEREE else _("Code: {code}")
            typed = text.format(code=card.spaced_code)
            lines.append(Label(typed, "title", align=CENTRE))
        if table == REFEREE:
            secret = _("Whoever has this card can rule. Do not let the players see it.")
            lines.append(Label(secret, "muted", wrap=True, align=CENTRE))
        close = button(_("Close"), self.accept, "primary")
        picture = row(None, self.code, None)
        self.setLayout(
            column(self.heading, picture, *lines, row(None, close), spacing=8, margin=18)
        )
        self.code.show_text(address + (card.path if card else PUBLIC))
        close.setDefault(True)


def explain_trouble(parent: QWidget, context: Context) -> None:
    steps = [
        _("Check that the phone and this computer are on the same Wi-Fi."),
        _(
            "Turn off mobile data on the phone, and tell it to stay on a Wi-Fi that has no "
            "internet."
        ),
        _(
            "If Windows asks about its firewall, allow this program on private and public "
            "networks. If you said no, allow it under “Allow an app through firewall”."
        ),
        _(
            "A hotel's or a guest Wi-Fi often keeps devices apart. Use a hotspot with its own "
            "password: this computer's, a phone's, or a small router's."
        ),
        _(
            "If this computer has joined another network, turn the phones off, choose the new "
            "address, and print new cards."
        ),
    ]
    text = "\n\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    dialog = Dialog(parent, context, _("No phone connects?"), 760)
    close = button(_("Close"), dialog.accept, "primary")
    advice = scrolled(column(Label(text, wrap=True), None))
    advice.setMinimumHeight(290)
    dialog.setLayout(column(dialog.heading, advice, row(None, close), margin=22))
    dialog.open()
