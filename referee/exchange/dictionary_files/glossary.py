"""PyGlossary's readers, loaded without the hold that the library takes on a program."""

import importlib
import logging
import sys
from typing import Any


def reader_class(plugin: str) -> Any:
    """Only the reader is used, as the library's own front makes folders in the user's home."""
    hook, logger_class = sys.excepthook, logging.getLoggerClass()
    try:
        return importlib.import_module(f"pyglossary.plugins.{plugin}.reader").Reader
    finally:
        sys.excepthook = hook
        logging.setLoggerClass(logger_class)
        logging.getLogger("pyglossary").disabled = True


class Glossary:
    """All that a reader asks of the glossary that it fills."""

    def __init__(self) -> None:
        self.info: dict[str, str] = {}

    def setInfo(self, key: str, value: str) -> None:
        self.info[key] = value

    def getInfo(self, key: str) -> str:
        return self.info.get(key, "")

    def newEntry(self, terms: list[str], text: str, **_progress: object) -> tuple[list[str], str]:
        return terms, text
