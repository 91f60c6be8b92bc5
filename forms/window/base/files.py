"""Choosing files, and exporting reports to them."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import platformdirs
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.widgets import MenuButton
from referee.exchange.file_names import file_name
from referee.exchange.files import write_whole
from reports.content.report import Report
from reports.draw.rendered import Rendered
from reports.language import N_, _, letters_text, ngettext, speaking

if TYPE_CHECKING:
    from forms.window.base.background import Job

T = TypeVar("T")

TABLES = "*.csv *.txt *.tsv *.xlsx *.xls *.ods"
_FORMATS = {".pdf": N_("PDF…"), ".xlsx": N_("Excel…"), ".html": N_("Web page…")}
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
    start = _start() / file_name(name, ending)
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


def as_png(image: QImage) -> bytes:
    """Empty for an image that could not be read."""
    target = QBuffer()
    QImageWriter(target, b"png").write(image)
    return bytes(target.data().data())


def listed_report(
    context: Context,
    name: str,
    round_: int | None = None,
    table: int | None = None,
    player: int | None = None,
    category: str = "",
) -> Report:
    """Of the tournament in view, by its name in the registry, with its script of names."""
    # Not at the top: this loads every report, which the window's start must not wait for.
    from reports.content import registry

    view, chosen = context.view, (round_, table, player, category)
    return registry.build(name, context.desk, view.tournament.id, *chosen, view.analysis_of)


def draw_report(
    parent: QWidget, context: Context, report: Report, ending: str, done: Callable[[bytes], object]
) -> "Job":
    from forms.window.base.background import Background
    from reports.draw.export import render

    def drawn(data: Rendered) -> None:
        if data.lacking:
            context.messages.warned.emit(letters_text.warning(data.lacking))
        done(data)

    return Background(parent, context, report.title, drawn, render, report, ending).job


def _too_long_for_a_picture(pages: int) -> str:
    return ngettext(
        "A picture holds one page, and this report has {count} page.",
        "A picture holds one page, and this report has {count} pages.",
        pages,
    ).format(count=pages)


class ExportMenu(MenuButton):
    """Saves a report in each of those formats, and saves or copies it as a picture."""

    def __init__(
        self,
        page: QWidget,
        context: Context,
        build: Callable[[], Report],
        text: str,
        endings: Sequence[str],
    ) -> None:
        super().__init__(text)
        self._page, self._context, self._build = page, context, build
        self._formats = {
            ending: self.add(_(_FORMATS[ending]), partial(self._with_report, self._save, ending))
            for ending in endings
        }
        self.items.addSeparator()
        self._pictures = [
            self.add(caption, partial(self._with_report, self._draw_picture, use))
            for caption, use in (
                (_("Picture…"), self._save_picture),
                (_("Copy as a picture"), self._copy_picture),
            )
        ]
        self._why_not = self.items.addAction("")
        self._why_not.setEnabled(False)
        self._why_not.setVisible(False)

    def offer(self, endings: Container[str], pages: int) -> None:
        """For a page that knows its report. `pages` is 0 while they are not known."""
        for ending, action in self._formats.items():
            action.setEnabled(ending in endings)
        for action in self._pictures:
            action.setEnabled(pages <= 1)
        self._why_not.setText(_too_long_for_a_picture(pages))
        self._why_not.setVisible(pages > 1)

    def _with_report(self, action: Callable[[Report, T], object], how: T) -> None:
        from reports.content.registry import with_club

        context, view = self._context, self._context.view
        with context.messages.attempt():
            with speaking(view.tournament.settings.language if view.tournament_id else ""):
                report = self._build()
            # A report from the registry has the club's name already, in its own script.
            action(report if report.head.club else with_club(context.desk, report), how)

    def _save(self, report: Report, ending: str) -> None:
        page, context = self._page, self._context

        def draw(path: Path) -> None:
            draw_report(page, context, report, ending, partial(_write, context, path))

        choose_target(page, context, _title_of_file(report), ending, draw)

    def _draw_picture(self, report: Report, use: Callable[[Report, QImage], object]) -> None:
        from forms.window.base.pdf_pictures import Pdf

        def drawn(data: bytes) -> None:
            if (pdf := Pdf(data)).pageCount() == 1:
                use(report, pdf.picture())
                return
            why = _too_long_for_a_picture(pdf.pageCount())
            self._context.messages.refused.emit(f"{why} {_('Save it as a PDF instead.')}")

        draw_report(self._page, self._context, report, ".pdf", drawn)

    def _save_picture(self, report: Report, picture: QImage) -> None:
        save_file(self._page, self._context, _title_of_file(report), ".png", as_png(picture))

    def _copy_picture(self, report: Report, picture: QImage) -> None:
        QApplication.clipboard().setImage(picture)
        self._context.messages.told.emit(_("The picture is copied. Paste it into a message."))


def _title_of_file(report: Report) -> str:
    """A long name of the event must leave room for the report's."""
    return f"{report.head.event[:60].strip()} - {report.title}"


def export_button(parent: QWidget, context: Context, build: Callable[[], Report]) -> MenuButton:
    """The button that saves a page's report. A tournament's comes from `listed_report`."""
    return ExportMenu(parent, context, build, _("Export"), (".pdf", ".xlsx"))
