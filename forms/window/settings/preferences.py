"""The club's name and logo, and the program's look and language."""

import base64

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImageReader, QPixmap
from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.base.files import as_png, file_to_open
from forms.window.settings.backups import BackupsDialog
from forms.window.widgets import Choice, Input, Label, button, form, row
from referee.desk import preferences
from referee.desk.preferences import Preference
from referee.exchange.files import read_bytes
from referee.fields import Field, short_text
from referee.refusal import Code, Refusal, at
from reports.language import LANGUAGES, _

MOST_PIXELS = 60_000_000
_LOGO_PIXELS = 600


def as_logo(data: bytes) -> bytes:
    """Any picture as a small PNG."""
    source = QBuffer()
    source.setData(data)
    reader = QImageReader(source)
    size = reader.size()
    if size.width() * size.height() > MOST_PIXELS:
        raise Refusal(Code.PICTURE_TOO_LARGE, most=MOST_PIXELS // 10**6)
    reader.setAutoTransform(True)
    reader.setScaledSize(
        size.scaled(_LOGO_PIXELS, _LOGO_PIXELS, Qt.AspectRatioMode.KeepAspectRatio)
    )
    if not (png := as_png(reader.read())):
        raise Refusal(Code.NOT_AN_IMAGE)
    return png


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Preferences"), 600)
        self.club = Input()
        self.club.setText(preferences.get(self.desk, Preference.CLUB))
        self._logo = base64.b64decode(preferences.get(self.desk, Preference.LOGO))
        self.logo = Label()
        self.logo.setFixedHeight(48)
        self.remove_logo = button(_("Remove"), lambda: self._show_logo(b""))
        self.choose_logo = button(_("Choose…"), self._choose_logo)
        self.theme = Choice({"": _("As the system"), "light": _("Light"), "dark": _("Dark")})
        self.theme.choose(preferences.get(self.desk, Preference.THEME))
        self.language = Choice({"": _("As the system"), **LANGUAGES})
        self._language = preferences.get(self.desk, Preference.LANGUAGE)
        self.language.choose(self._language)
        self.backups = button(_("Backups…"), lambda: BackupsDialog(self, context).open())
        self.navigation.restore.connect(self.reject)
        self.fields = form(
            (_("Club"), self.club),
            (_("Logo"), row((self.logo, 1), self.remove_logo, self.choose_logo)),
            (_("Appearance"), self.theme),
            (_("Language"), self.language),
        )
        self.build(self.fields, confirm=_("Apply"), extra=[self.backups])
        self._show_logo(self._logo)

    def _show_logo(self, png: bytes) -> None:
        self._logo, picture = png, QPixmap()
        if png and picture.loadFromData(png):
            picture = picture.scaled(
                160,
                48,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
        self.logo.setPixmap(picture)
        self.remove_logo.setEnabled(bool(png))

    def _choose_logo(self) -> None:
        if not (path := file_to_open(self, _("Pictures"), "*.png *.jpg *.jpeg *.svg *.bmp")):
            return
        with self.messages.attempt(self.problem.say), at(file=path):
            self._show_logo(as_logo(read_bytes(path)))

    def submit(self) -> None:
        chosen = {
            Preference.CLUB: short_text(self.club.text(), Field.CLUB),
            Preference.LOGO: base64.b64encode(self._logo).decode(),
            Preference.LANGUAGE: self.language.value,
            Preference.THEME: self.theme.value,
        }
        for key, value in chosen.items():
            preferences.put(self.desk, key, value)
        if self.language.value != self._language:
            self.navigation.language.emit()
