"""Choosing files, and exporting reports to them."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.widgets import MenuButton
from referee.exchange.files import write_whole
from reports.content.report import Report
from reports.language import _, speaking

TABLES = "*.csv *.txt *.tsv *.xlsx *.xls *.ods"
_folder: Path | None = None


def _remember(chosen: str) -> Path | None:
    global _folder
    if chosen:
        _folder = Path(chosen).parent
    return Path(chosen) if chosen else None


def _start() -> Path:
    """The last folder may have been on a stick."""
    usual = (_folder, platformdirs.user_documents_path())
    return next((each for each in usual if each and each.is_dir()), Path.home())


def _kinds(title: str, patterns: str) -> str:
    return f"{title} ({patterns});;{_('All files')} (*)"


def file_to_open(parent: QWidget, title: str, patterns: str) -> Path | None:
    start, kinds = str(_start()), _kinds(title, patterns)
    return _remember(QFileDialog.getOpenFileName(parent, title, start, kinds)[0])


def files_to_open(parent: QWidget, title: str, patterns: str) -> list[Path]:
    start, kinds = str(_start()), _kinds(title, patterns)
    return list(
        filter(None, map(_remember, QFileDialog.getOpenFileNames(parent, title, start, kinds)[0]))
    )


def clipboard_text(say: Callable[[str], object]) -> str:
    if (text := QApplication.clipboard().text()).strip():
        return text
    say(_("Copy the list first, from a spreadsheet or a message."))
    return ""


def folder_to_use(parent: QWidget, title: str) -> Path | None:
    return _remember(QFileDialog.getExistingDirectory(parent, title, str(_start())))


def choose_target(
    parent: QWidget, context: Context, name: str, ending: str, write: Callable[[Path], object]
) -> None:
    safe = re.sub(r'[\\/:*?"<>|·]+', "-", name)[:120].strip(" .")
    start = _start() / f"{safe}{ending}"
    chosen = _remember(QFileDialog.getSaveFileName(parent, _("Save"), str(start), f"*{ending}")[0])
    if chosen is None:
        return
    path = chosen if chosen.suffix.lower() == ending else chosen.with_name(chosen.name + ending)

    def save() -> None:
        with context.messages.attempt():
            write(path)

    # The system's dialog asked only about the name without its ending.
    if path != chosen and path.exists():
        text = _("{file} already exists.").format(file=path.name)
        Question(parent, context, _("Replace the file?"), text, (_("Replace"), save))
    else:
        save()


def _write(context: Context, path: Path, data: bytes) -> None:
    write_whole(path, data)
    context.messages.told.emit(_("Wrote {file}.").format(file=path.name))


def save_file(parent: QWidget, context: Context, name: str, ending: str, data: bytes) -> None:
    choose_target(parent, context, name, ending, lambda path: _write(context, path, data))


def export_report(
    parent: QWidget, context: Context, build: Callable[[], Report], ending: str
) -> None:
    # Not at the top: these load every report, which the window's start must not wait for.
    from forms.window.base.background import Background
    from reports.content.registry import with_club
    from reports.draw.export import render

    view = context.view
    with context.messages.attempt():
        with speaking(view.tournament.settings.language if view.tournament_id else ""):
            report = with_club(context.desk, build())
        name = f"{report.head.event} - {report.title}"

        def draw(path: Path) -> None:
            write = partial(_write, context, path)
            Background(parent, context, report.title, write, render, report, ending)

        choose_target(parent, context, name, ending, draw)


def export_button(parent: QWidget, context: Context, build: Callable[[], Report]) -> MenuButton:
    """The button that saves a page's report."""
    menu = MenuButton(_("Export"))
    menu.add(_("PDF…"), partial(export_report, parent, context, build, ".pdf"))
    menu.add(_("Excel…"), partial(export_report, parent, context, build, ".xlsx"))
    return menu
