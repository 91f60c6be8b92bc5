"""The printed book and the page that a ruling rests on."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context, InContext
from forms.window.widgets import Choice, Input, button, row, shortened
from referee.desk import dictionaries, rulings
from referee.fields import LONGEST_NAME, tidy
from reports.language import _

# Any other choice is the title of a book.
_NO_BOOK, _NEW_BOOK = 0, 1
_LONGEST_PAGE = 20


class Citation(QWidget, InContext):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.use(context)
        self.cite = button(_("From a book") + "  F6", self.begin)
        self.book: Choice[str | int] = Choice(name=_("Printed book"))
        self.book.setMaximumWidth(220)
        self.title = Input(_("The book's title"), 220)
        self.title.setMaxLength(LONGEST_NAME)
        self.page = Input(_("Page"), 80)
        self.page.setMaxLength(_LONGEST_PAGE)
        self.setLayout(row(self.cite, self.book, self.title, self.page))
        self._offer()
        self.book.currentIndexChanged.connect(self._show_fields)
        self.book.activated.connect(self._chosen)
        self._begun = False
        self._show_fields()

    def _titles(self) -> list[str]:
        return [book.title for book in dictionaries.books(self.desk, self.view.tournament.id)]

    def _offer(self) -> None:
        books: dict[str | int, str] = {title: shortened(title, 60) for title in self._titles()}
        self.book.offer({_NO_BOOK: _("No book"), **books, _NEW_BOOK: _("Another book…")})

    def _show_fields(self) -> None:
        self.cite.setVisible(not self._begun)
        self.book.setVisible(self._begun)
        self.title.setVisible(self.book.value == _NEW_BOOK)
        self.page.setVisible(self.book.value != _NO_BOOK)

    def begin(self) -> None:
        """It offers the book that was cited last. Asked again, it offers the next one."""
        choices: list[str | int] = [*self._titles(), _NEW_BOOK]
        if self.book.value in choices:
            self.book.choose(choices[(choices.index(self.book.value) + 1) % len(choices)])
        else:
            self.book.choose(self._cited_last() or choices[0])
        self._begun = True
        self._show_fields()
        self._go_on()

    def _cited_last(self) -> str | None:
        # Of "Rečnik" and "Rečnik MS", the longer one is the one that fits.
        titles = sorted(self._titles(), key=len, reverse=True)
        made = rulings.in_event(self.desk, self.view.event_id)
        sources = (each.ruling.source for each in made)
        return next((t for source in sources for t in titles if source.startswith(t)), None)

    def _chosen(self) -> None:
        # The arrow keys choose too, and must be able to pass over a book.
        if self.book.value == _NEW_BOOK:
            self._go_on()

    def _go_on(self) -> None:
        field = self.title if self.book.value == _NEW_BOOK else self.page
        field.setFocus()
        field.selectAll()

    def enter_pressed(self, focus: QWidget | None) -> bool:
        """Whether Enter belongs here: it leads from the book to its page."""
        self._move_page()
        if focus is self.title and tidy(self.title.text()):
            self.page.setFocus()
            self.page.selectAll()
        elif focus is self.book and self.book.value != _NO_BOOK:
            self._go_on()
        return focus in (self.title, self.book, self.page)

    def _move_page(self) -> None:
        """A page typed where the first book's title is asked for is still a page."""
        if (typed := tidy(self.title.text())).isdecimal():
            self.page.setText(typed)
            self.title.clear()

    def forget(self) -> None:
        """A page belongs to one word."""
        self.page.clear()
        self.book.choose(_NO_BOOK)
        self._begun = False
        self._show_fields()

    def settle(self) -> str:
        """The citation, if there is one. A new book joins the tournament's dictionaries."""
        title = self.book.value
        if title == _NEW_BOOK:
            self._move_page()
            if not tidy(self.title.text()) and not tidy(self.page.text()):
                return ""
            self.title.setFocus()
            title = dictionaries.add_book(
                self.desk, self.view.tournament.id, self.title.text()
            ).title
            self._offer()
            self.book.choose(title)
            self.title.clear()
        if not isinstance(title, str):
            return ""
        page = tidy(self.page.text())
        return _("{book}, p. {page}").format(book=title, page=page) if page else title
