"""Qt's own words and formats, in the program's language. Qt has no Serbian catalogue."""

import struct
from functools import cache

from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from reports.language import N_, _, current_language, speaking

# By Qt's contexts, and without the & that marks an access key.
_WORDS = {
    ("QPlatformTheme", "QGnomeTheme"): (
        N_("OK"),
        N_("Cancel"),
        N_("Yes"),
        N_("No"),
        N_("Open"),
        N_("Save"),
        N_("Close"),
        N_("Apply"),
    ),
    ("QProgressDialog",): (N_("Cancel"),),
    ("QLineEdit", "QWidgetTextControl", "QAbstractSpinBox"): (
        N_("Undo"),
        N_("Redo"),
        N_("Cut"),
        N_("Copy"),
        N_("Paste"),
        N_("Delete"),
        N_("Select All"),
        N_("Step up"),
        N_("Step down"),
    ),
    ("QFileDialog",): (
        N_("Open"),
        N_("Save"),
        N_("Choose"),
        N_("Look in:"),
        N_("File name:"),
        N_("Files of type:"),
        N_("Directory:"),
        N_("Back"),
        N_("Forward"),
        N_("Parent Directory"),
        N_("Create New Folder"),
        N_("New Folder"),
        N_("List View"),
        N_("Detail View"),
        N_("Rename"),
        N_("Delete"),
        N_("Remove"),
        N_("Show hidden files"),
        N_("All Files (*)"),
        N_("%1 already exists.\nDo you want to replace it?"),
        N_("%1\nFile not found.\nPlease verify the correct file name was given."),
    ),
    ("QFileSystemModel", "QAbstractFileIconProvider"): (
        N_("Name"),
        N_("Size"),
        N_("Type"),
        N_("Date Modified"),
        N_("Computer"),
        N_("My Computer"),
        N_("Folder"),
    ),
    ("QPrintDialog", "QPrintWidget", "QPrintSettingsOutput"): (
        N_("Print"),
        N_("Printer"),
        N_("Name:"),
        N_("Location:"),
        N_("Type:"),
        N_("Properties"),
        N_("Output file:"),
        N_("Print to File (PDF)"),
        N_("Write PDF file"),
        N_("Local file"),
        N_("Options"),
        N_("Options >>"),
        N_("Options <<"),
        N_("Copies"),
        N_("Copies:"),
        N_("Print range"),
        N_("Print all"),
        N_("Pages"),
        N_("Pages from"),
        N_("to"),
        N_("Output Settings"),
        N_("Collate"),
        N_("Reverse"),
        N_("Color Mode"),
        N_("Color"),
        N_("Grayscale"),
        N_("Duplex Printing"),
        N_("Off"),
        N_("Long side binding"),
        N_("Short side binding"),
        N_("Page Set:"),
        N_("All Pages"),
        N_("Odd Pages"),
        N_("Even Pages"),
    ),
}
_LOCALES = {"sr-Latn": "sr_Latn_RS", "sr-Cyrl": "sr_Cyrl_RS", "hr": "hr_HR", "en": "en_GB"}
_QM_MAGIC = bytes.fromhex("3cb86418caef9c95cd211cbf60a1bddd")
_NAME = "qt_words"


def install(app: QApplication) -> None:
    """Call it at the start and after each change of language, before widgets are made."""
    language = current_language()
    system = QLocale.system()
    native = language == "en" and system.language() == QLocale.Language.English
    QLocale.setDefault(system if native else QLocale(_LOCALES[language]))
    translator = app.findChild(QTranslator, _NAME)
    if translator:
        app.removeTranslator(translator)
    if language != "en":
        translator = translator or QTranslator(app)
        translator.setObjectName(_NAME)
        translator.load(_compiled(language))
        app.installTranslator(translator)


@cache  # Qt does not copy these bytes, so they must live on.
def _compiled(language: str) -> bytes:
    """The words in Qt's .qm format.

    A Python override of `translate` would be shorter, but the file dialog calls it from a thread
    of its own, which could then wait for the interpreter while the window waits for the thread.
    """
    index, messages = [], bytearray()
    with speaking(language):
        for contexts, words in _WORDS.items():
            for word in words:
                text = _field(3, _(word).encode("utf-16-be"))
                # Where Qt puts the & differs between its versions and platforms.
                marked = [f"{word[:at]}&{word[at:]}" for at in range(min(len(word), 16))]
                for source in map(str.encode, (word, *marked)):
                    hashed, entry = _elf_hash(source), text + _field(6, source)
                    for context in contexts:
                        index.append((hashed, len(messages)))
                        messages += entry + _field(7, context.encode()) + b"\1"
    hashes = b"".join(struct.pack(">2I", *entry) for entry in sorted(index))
    return _QM_MAGIC + _field(0x42, hashes) + _field(0x69, bytes(messages))


def _field(tag: int, content: bytes) -> bytes:
    return struct.pack(">BI", tag, len(content)) + content


def _elf_hash(text: bytes) -> int:
    value = 0
    for byte in text:
        value = (value << 4) + byte
        value = (value ^ (value & 0xF0000000) >> 24) & 0x0FFFFFFF
    return value or 1
