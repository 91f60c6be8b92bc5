"""A card that lets a phone in: four to a page, to be cut apart."""

from reportlab.lib import colors
from reportlab.lib.units import mm

from reports.content.report import Letterhead, PhoneCard
from reports.draw import qr
from reports.draw.pdf_forms import HEIGHT, WIDTH, Drawing
from reports.draw.pdf_pen import BOLD, GREY, MEDIUM
from reports.language import _

_HEIGHT, _LARGE, _SMALL = HEIGHT / 4, 54, 30


def _code(page: Drawing, x: float, y: float, side: float, text: str) -> None:
    """As one shape, or a viewer shows hairlines between the dots."""
    rows, path = qr.rows(text), page.canv.beginPath()
    dot = side * mm / len(rows)
    for down, dots in enumerate(rows, 1):
        for across in (index for index, dark in enumerate(dots) if dark):
            path.rect(x * mm + across * dot, page.height - y * mm - down * dot, dot, dot)
    page.canv.setFillColor(colors.black)
    page.canv.drawPath(path, stroke=0, fill=1)


def phone_card(card: PhoneCard, head: Letterhead) -> Drawing:
    def paint(page: Drawing) -> None:
        # The two codes are far apart, so that a camera sees one at a time.
        left = _SMALL + 3 if card.wifi_name else 0
        room = WIDTH - _LARGE - left - 3
        page.text(0, 13, room + left, card.title, 28, BOLD)
        page.text(0, 19, room + left, head.event, 10, colour=GREY)
        if card.wifi_name:
            _code(page, -2, 24, _SMALL + 2, qr.wifi_text(card.wifi_name, card.wifi_password))
        page.text(left, 29, room, _("1. Join the Wi-Fi"), 11, MEDIUM)
        password = card.wifi_password and _("password {password}").format(
            password=card.wifi_password
        )
        page.text(left, 34, room, ", ".join(filter(None, (card.wifi_name, password))), 11)
        if not card.wifi_name:
            page.rule(left, 36, room * 2 / 3)
        page.text(
            left, 42, room, _("2. Scan the code on the right, or open this address"), 11, MEDIUM
        )
        page.text(left, 48, room, card.address, 13)
        if card.code:
            page.text(left, 55, room, _("Table code: {code}").format(code=card.code), 13, BOLD)
        _code(page, WIDTH - _LARGE + 2, 5, _LARGE, card.address + card.path)
        page.rule(0, _HEIGHT - 1.5, WIDTH, dashed=True)

    return Drawing(_HEIGHT, paint)
