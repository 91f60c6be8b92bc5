"""The language of the window, the reports and the command line."""

import argparse
import ctypes
import datetime
import gettext
import os
import plistlib
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from pathlib import Path

from lexicon.alphabet import Script, script_of
from referee.installation import installed_language

LANGUAGES = {"en": "English", "sr-Latn": "Srpski", "sr-Cyrl": "Српски", "hr": "Hrvatski"}

# Each thread and task has its own, so a request never changes the language of the window.
_language = ContextVar("language", default="en")


def catalogue_file(language: str) -> Path:
    return Path(__file__).with_name("locale") / f"{language}.mo"


@cache
def _load(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with catalogue_file(language).open("rb") as file:
        return gettext.GNUTranslations(file)


def set_language(language: str) -> None:
    """Sets it for the calling thread or task. One that is not in LANGUAGES means English."""
    _language.set(language if language in LANGUAGES else "en")


def system_language() -> str:
    """The one of LANGUAGES that is nearest to the installer's choice, or else the desktop's."""
    name = installed_language() or _windows_locale() or _posix_locale() or _macos_locale()
    code, *marks = re.split(r"[-_.@]", name.lower())
    if code == "sr":
        return "sr-Latn" if {"latn", "latin"} & set(marks) else "sr-Cyrl"
    return {"hr": "hr", "bs": "sr-Latn", "cnr": "sr-Latn", "sh": "sr-Latn"}.get(code, "en")


def _windows_locale() -> str:
    name = ""
    if sys.platform == "win32":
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
    try:
        with (Path.home() / "Library/Preferences/.GlobalPreferences.plist").open("rb") as file:
            return str(plistlib.load(file)["AppleLanguages"][0])
    except Exception:  # Whatever is wrong with that file, the program must start.
        return ""


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """For a report in its tournament's language. Empty keeps the present one."""
    before = current_language()
    set_language(language or before)
    try:
        yield
    finally:
        set_language(before)


def current_language() -> str:
    return _language.get()


def current_script() -> Script:
    return script_of(current_language())


def _(message: str) -> str:
    return _load(current_language()).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _load(current_language()).ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """For an English text whose translation depends on where it stands."""
    return _load(current_language()).pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a table, to be translated with `_` when it is shown."""
    return message


def number(value: float, *, signed: bool = False) -> str:
    text = f"{value:{'+' if signed and value else ''}.2f}".rstrip("0").rstrip(".")
    return text if current_language() == "en" else text.replace(".", ",")


def day(date: datetime.date) -> str:
    english = current_language() == "en"
    return date.isoformat() if english else f"{date.day}. {date.month}. {date.year}."


def day_pattern() -> str:
    """How `day` writes it, for Qt's fields."""
    return "yyyy-MM-dd" if current_language() == "en" else "d. M. yyyy."


def moment(time: datetime.datetime) -> str:
    local = time.astimezone()
    return f"{day(local.date())} {local:%H:%M}"


def translate_argparse() -> None:
    """Makes argparse's own words follow the language. Call it before building a parser."""
    # argparse has no hook for this, and gettext's default domain follows only the environment.
    vars(argparse)["_"] = partial(pgettext, "argparse")
