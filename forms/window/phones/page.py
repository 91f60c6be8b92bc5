"""Setting up the hall's phones, and the state of each."""

from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QStackedWidget

from forms.web import networks
from forms.window.base import clock_hands
from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.base.page import Page
from forms.window.phones.dialogs import CardDialog
from forms.window.phones.set_up_panel import SetUpPanel
from forms.window.phones.starter import Starter
from forms.window.widgets import MenuButton, button, column, panel, row, scrolled
from forms.window.widgets.grid import Grid
from referee.desk import phones
from referee.tournament.hall import REFEREE, Card
from referee.tournament.table_game import TableGame
from reports.content.report import Column, Table
from reports.language import _, terms


class PhonesPage(Page):
    also_shows = ("hall", "card", "device", "orders")

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Phones"))
        self._rows: list[list[str]] = []
        self.starter = Starter(context, self._open_in_browser)
        self.set_up = SetUpPanel(context)
        self.grid: Grid[int] = Grid(_("Phones"))
        self.cards = button(
            _("Print the cards"),
            lambda: self.navigation.report.emit("table-cards", None, None),
            "primary",
        )
        self.off = button(_("Turn off…"), self._turn_off)
        self.card = button(_("Show the card"), self._show_card)
        self.browser = button(_("Open in the browser"), lambda: self._open_in_browser(self._table))
        self.more = MenuButton(_("More"))
        self.open = self.more.add(_("Open the game"), self._open_game)
        self.hand_over = self.more.add("", self._hand_over)
        self.release = self.more.add(_("Free it for another phone…"), self._release)
        self.more.add(_("Withdraw the card…"), self._withdraw)
        self.more.items.aboutToShow.connect(self._enable_actions)
        side = scrolled(column(self.set_up))
        side.setFixedWidth(400)
        body = row((self.grid, 1), side, spacing=14)
        buttons = row(self.card, self.browser, self.more, None)
        self.stack = QStackedWidget()
        self.stack.addWidget(self.starter)
        self.stack.addWidget(panel(column((body, 1), buttons, spacing=8)))
        self.build(self.header(self.off, self.cards), (self.stack, 1))
        self.grid.activated.connect(lambda: self._show_card())
        context.phones.switched.connect(self._switched)

    def _switched(self) -> None:
        if self.isVisible():
            self.refresh()
            self.enter()

    def refresh(self) -> None:
        on = self.context.phones.serving(self.view.event_id) is not None
        self.stack.setCurrentIndex(on)
        for each in (self.cards, self.off):
            each.setVisible(on)
        self.subtitle.setText(self._where_on() if on else _("The phones are off."))
        (self.set_up if on else self.starter).refresh()
        self.tick()

    def _where_on(self) -> str:
        if networks.is_loopback(phones.set_up(self.desk, self.view.whole_event.id).host):
            return _("On for this computer only. No phone can connect.")
        return _("The phones are on.")

    def enter(self) -> None:
        (self.grid if self.stack.currentIndex() else self.starter.on).setFocus()

    @property
    def _cards(self) -> dict[int, Card]:
        return phones.cards(self.desk, self.view.whole_event.id)

    def tick(self) -> None:
        if not (hall := self.context.phones.serving(self.view.event_id)):
            return
        # The referee's comes last, so that Enter does not show that card by chance.
        cards = sorted(self._cards.values(), key=lambda card: card.table == REFEREE)
        rows = []
        for card in cards:
            taken = (
                _("taken over") if (game := self._game(card.table)) and game.orders.taken else ""
            )
            state = terms.dotted(hall.link_of(card.table)[0], taken)
            rows.append(
                [terms.card_name(card.table), card.holder.name if card.holder else "", state]
            )
        if rows != self._rows:
            self._rows = rows
            columns = [Column(_("Card"), strong=True), Column(_("Phone")), Column(_("Connection"))]
            self.grid.fill(Table(columns, rows), [card.table for card in cards])
            if self.grid.key is None:
                self.grid.selectRow(0)

    @property
    def _table(self) -> int:
        return self.grid.keys[0] if self.grid.key is None else self.grid.key

    def _game(self, table: int) -> TableGame | None:
        pairing = phones.game_at(self.desk, self.view.whole_event.id, table)
        return self.desk.table(pairing.game_id) if pairing else None

    def _locked(self, game: TableGame) -> bool:
        return self.desk.tournament(game.tournament_id).locked

    def _enable_actions(self) -> None:
        game = self._game(self._table)
        self.open.setEnabled(game is not None)
        self.hand_over.setEnabled(bool(game and not game.settled and not self._locked(game)))
        self.hand_over.setText(clock_hands.hand_over_text(game))
        self.release.setEnabled(self._cards[self._table].holder is not None)

    def _show_card(self) -> None:
        CardDialog(self, self.context, self._table).open()

    def _open_in_browser(self, table: int) -> None:
        url = phones.set_up(self.desk, self.view.whole_event.id).address + self._cards[table].path
        if not QDesktopServices.openUrl(QUrl(url)):
            self.messages.refused.emit(_("No browser could be opened on this computer."))

    def _open_game(self) -> None:
        if game := self._game(self._table):
            self.navigation.game.emit(game.game_id)

    def _hand_over(self) -> None:
        if game := self._game(self._table):
            clock_hands.hand_over(self.context, game.game_id)

    def _release(self) -> None:
        text = _("The next phone that uses this card gets the table, with its clock and its moves.")
        act = partial(phones.release, self.desk, self.view.whole_event.id, self._table)
        title = terms.card_name(self._table)
        Question(self, self.context, title, text, (_("Free it"), act)).make_cautious()

    def _withdraw(self) -> None:
        text = _("The card and its phone stop working at once. A new card is made in its place.")
        act = partial(phones.withdraw_card, self.desk, self.view.whole_event.id, self._table)
        title = terms.card_name(self._table)
        Question(self, self.context, title, text, (_("Withdraw it"), act)).make_cautious()

    def _turn_off(self) -> None:
        text = _("The phones' clocks run on, and their steps wait until you turn this on again.")
        off = (_("Turn off"), self.context.phones.turn_off)
        Question(self, self.context, _("Turn the phones off?"), text, off).make_cautious()
