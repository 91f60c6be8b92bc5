"""The language of the window, the reports and the command line."""

import datetime
import gettext
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from lexicon.alphabet import Script

LANGUAGES = {"en": "English", "sr-Latn": "Srpski", "sr-Cyrl": "Српски", "hr": "Hrvatski"}

_catalogue = gettext.NullTranslations()
_language = "en"


def catalogue_file(language: str) -> Path:
    return Path(__file__).with_name("locale") / f"{language}.mo"


@cache
def _load(language: str) -> gettext.NullTranslations:
    if language == "en" or language not in LANGUAGES:
        return gettext.NullTranslations()
    with catalogue_file(language).open("rb") as file:
        return gettext.GNUTranslations(file)


def set_language(language: str) -> None:
    """A language that is not in LANGUAGES falls back to English."""
    global _catalogue, _language
    _catalogue = _load(language)
    _language = language if language in LANGUAGES else "en"


def system_language() -> str:
    """The one of LANGUAGES that is nearest to the language of the user's desktop."""
    name = _windows_locale() or _posix_locale() or _macos_locale()
    code, *marks = re.split(r"[-_.@]", name.lower())
    if code == "sr":
        return "sr-Latn" if {"latn", "latin"} & set(marks) else "sr-Cyrl"
    return {"hr": "hr", "bs": "sr-Latn", "cnr": "sr-Latn", "sh": "sr-Latn"}.get(code, "en")


def _windows_locale() -> str:
    name = ""
    if sys.platform == "win32":
        import ctypes

        # Python's own table of Windows locales does not tell the Serbian scripts apart.
        kernel, buffer = ctypes.windll.kernel32, ctypes.create_unicode_buffer(85)
        kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage(), buffer, len(buffer), 0)
        name = buffer.value
    return name


def _posix_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable, "").strip(":"):
            return name.split(":")[0]
    return ""


def _macos_locale() -> str:
    """An app that is started from the Finder has no LANG."""
    if sys.platform != "darwin":
        return ""
    import plistlib

    try:
        with (Path.home() / "Library/Preferences/.GlobalPreferences.plist").open("rb") as file:
            return str(plistlib.load(file)["AppleLanguages"][0])
    except Exception:  # Whatever is wrong with that file, the program must start.
        return ""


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


def current_script() -> Script:
    return Script.CYRILLIC if _language == "sr-Cyrl" else Script.LATIN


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


def day_pattern() -> str:
    """How `day` writes it, for Qt's fields."""
    return "yyyy-MM-dd" if _language == "en" else "d. M. yyyy."


def moment(time: datetime.datetime) -> str:
    local = time.astimezone()
    return f"{day(local.date())} {local:%H:%M}"


# Listed only so that they reach the catalogues.
_ARGPARSE_WORDS = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid %(type)s value: %(value)r"),
    N_("expected one argument"),
    N_("expected at least one argument"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("ignored explicit argument %r"),
)


def translate_argparse() -> None:
    """Makes argparse's own words follow the language. Call it before building a parser."""
    import argparse

    # argparse has no hook for this, and gettext's default domain follows only the environment.
    vars(argparse)["_"] = _
