"""Qt's own words and formats, in the program's language. Qt has no Serbian catalogue."""

from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from forms.window.widgets.shield import shielded
from reports.language import current_language, pgettext, speaking

# Elsewhere the same word may be no label: in QShortcut, "Delete" is the name of a key.
_CONTEXTS = {
    "QAbstractFileIconProvider",
    "QAbstractSpinBox",
    "QFileDialog",
    "QFileSystemModel",
    "QGnomeTheme",
    "QLineEdit",
    "QPlatformTheme",
    "QPrintDialog",
    "QPrintSettingsOutput",
    "QPrintWidget",
    "QProgressDialog",
    "QWidgetTextControl",
}
_LOCALES = {"sr-Latn": "sr_Latn_RS", "sr-Cyrl": "sr_Cyrl_RS", "hr": "hr_HR", "en": "en_GB"}
_NAME = "qt_words"


class _Translator(QTranslator):
    """It keeps the window's language, since Qt may ask from a thread that has none."""

    spoken = "en"

    @shielded
    def translate(
        self, context: str, source: str, _disambiguation: str | None = None, _count: int = -1
    ) -> str | None:
        if context not in _CONTEXTS:
            return None
        # Where Qt puts the & of an access key differs between its versions and platforms.
        word = source.replace("&", "")
        with speaking(self.spoken):
            text = pgettext("Qt", word)
        return None if text == word else text


def install(app: QApplication) -> None:
    """Call it at the start and after each change of language, before widgets are made."""
    language = current_language()
    system = QLocale.system()
    native = language == "en" and system.language() == QLocale.Language.English
    QLocale.setDefault(system if native else QLocale(_LOCALES[language]))
    translator = app.findChild(_Translator, _NAME)
    if translator:
        app.removeTranslator(translator)
    if language != "en":
        translator = translator or _Translator(app)
        translator.setObjectName(_NAME)
        translator.spoken = language
        app.installTranslator(translator)
