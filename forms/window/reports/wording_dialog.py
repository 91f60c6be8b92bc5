"""The club's own wording of its diplomas, beside a sample."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.reports.preview import Preview
from forms.window.widgets import Input, Label, MenuButton, button, column, form, row
from referee.fields import LONGEST_NAME
from reports.content import diploma_wording, diplomas, registry
from reports.content.diploma_wording import Placeholder, Wording
from reports.language import N_, _, speaking

_LONGEST_TEXT = 1000
_TYPING_PAUSE = 600
_MEANINGS = {
    Placeholder.NAME: N_("The player's name"),
    Placeholder.CLUB: N_("The player's club"),
    Placeholder.ACHIEVEMENT: N_("What it is for, such as “for first place”"),
    Placeholder.PRIZE: N_("Name of the prize"),
    Placeholder.TOURNAMENT: N_("The tournament's title"),
    Placeholder.TOWN: N_("The tournament's town"),
    Placeholder.DATE: N_("Date"),
    Placeholder.REFEREE: N_("Referee"),
}


class WordingDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("The wording of diplomas"), 860)
        # The wording is the club's, so no change in the tournament stands in its way.
        self.seen.clear()
        self._language = self.view.tournament.settings.language
        self.title, self.left, self.right = Input(), Input(), Input()
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.insert = MenuButton(_("Insert"))
        for placeholder, meaning in _MEANINGS.items():
            self.insert.add(
                f"{_(meaning)}\t{placeholder.typed}", partial(self._insert, placeholder)
            )
        self.usual = button(_("The usual wording"), partial(self._show, club=False))
        self.preview = Preview(context)
        self.preview.fit_page()
        self.preview.setFixedWidth(260)
        hint = _(
            "Words in braces are filled in for each player. The wording holds for all tournaments."
        )
        fields = form(
            (_("Heading"), self.title),
            (_("Text"), self.text),
            ("", row((Label(hint, "small", wrap=True), 1), self.insert)),
            (_("Left signature"), self.left),
            (_("Right signature"), self.right),
        )
        both = row((column(fields), 1), self.preview, spacing=16)
        self.build((both, 1), confirm=_("Apply"), extra=[self.usual])
        self.resize(860, 500)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._draw)
        self.text.textChanged.connect(self._typed)
        for field in (self.title, self.left, self.right):
            field.setMaxLength(LONGEST_NAME)
            field.textChanged.connect(self._typed)
        self.finished.connect(self._stop_drawing)
        self._show(club=True)
        self.title.setFocus()
        self.guard_enter(self.title)

    @property
    def _wording(self) -> Wording:
        return Wording(
            self.title.text(), self.text.toPlainText(), self.left.text(), self.right.text()
        )

    def _show(self, *, club: bool) -> None:
        with speaking(self._language):
            wording = diploma_wording.of_club(self.desk) if club else diploma_wording.usual()
        wording = wording.typed
        self.title.setText(wording.heading)
        self.text.setPlainText(wording.text)
        self.left.setText(wording.left)
        self.right.setText(wording.right)
        self._draw()

    def _insert(self, placeholder: Placeholder) -> None:
        self.text.insertPlainText(placeholder.typed)
        self.text.setFocus()

    def _fault(self) -> str:
        text = self.text.toPlainText()
        if len(text) > _LONGEST_TEXT:
            return _("The text is too long. It may have {most} characters.").format(
                most=_LONGEST_TEXT
            )
        found = diploma_wording.placeholders_in("\n".join(vars(self._wording).values()))
        if wrong := next((typed for typed, known in found.items() if not known), ""):
            choices = " ".join(each.typed for each in Placeholder)
            return _("{text} cannot be filled in. Use one of: {choices}").format(
                text=wrong[:40], choices=choices
            )
        if Placeholder.NAME not in found.values():
            return _("The text needs {name}, or no diploma would say whose it is.").format(
                name=Placeholder.NAME.typed
            )
        return ""

    def _typed(self) -> None:
        self.confirm.setEnabled(not self._fault())
        self._pause.start()

    def _draw(self) -> None:
        """A fault is told only at a pause, since every half-typed placeholder is one."""
        self._pause.stop()
        self.problem.say(fault := self._fault())
        if not fault:
            with speaking(self._language):
                sample = diplomas.sample(self.view.whole_event, self._wording)
            script = self.view.tournament.settings.names_in
            self.preview.show_report(registry.with_club(self.desk, sample, script))

    def _stop_drawing(self) -> None:
        self._pause.stop()
        self.preview.show_report(None)

    def submit(self) -> None:
        with speaking(self._language):
            diploma_wording.keep(self.desk, self._wording)
