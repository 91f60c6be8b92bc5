"""The language of the window, the reports and the command line."""

import datetime
import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LANGUAGES = {"en": "English", "sr-Latn": "Srpski", "sr-Cyrl": "Српски", "hr": "Hrvatski"}

_catalogue = gettext.NullTranslations()
_language = "en"


def set_language(language: str) -> None:
    """A language with no catalogue falls back to English."""
    global _catalogue, _language
    folder = Path(__file__).with_name("locale")
    _catalogue = gettext.translation(
        "kvizovka", folder, [language.replace("-", "_")], fallback=True
    )
    _language = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """For a report in its tournament's language. Empty keeps the present one."""
    before = _language
    set_language(language or before)
    try:
        yield
    finally:
        set_language(before)


def current_language() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(message: str) -> str:
    """Marks a message in a table, to be translated with `_` when it is shown."""
    return message


def number(value: float, *, signed: bool = False) -> str:
    text = f"{value:{'+' if signed and value else ''}.2f}".rstrip("0").rstrip(".")
    return text if _language == "en" else text.replace(".", ",")


def day(date: datetime.date) -> str:
    return date.isoformat() if _language == "en" else f"{date.day}. {date.month}. {date.year}."


def moment(time: datetime.datetime) -> str:
    local = time.astimezone()
    return f"{day(local.date())} {local:%H:%M}"
