"""Writing the club's site."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.base.files import folder_to_use
from reports.language import _
from reports.site import files
from reports.site.folder import write_site

_OWN_FOLDER = "kvizovka-site"


def publish(parent: QWidget, context: Context) -> None:
    if chosen := folder_to_use(parent, _("A folder for the site")):
        with context.messages.attempt():
            # Its pages must not be strewn among someone's documents.
            folder = chosen if files.is_for_the_site(chosen) else chosen / _OWN_FOLDER
            done = partial(_written, parent, context)
            Background.at_desk(parent, context, _("Writing the site"), done, write_site, folder)


def _written(parent: QWidget, context: Context, index: Path) -> None:
    text = _(
        "It is in {folder}. Copy the whole folder to a web server or a stick; it needs no "
        "internet to be read."
    )
    Question(
        parent,
        context,
        _("The site is written"),
        text.format(folder=index.parent),
        (_("Open it"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(index))),
        dismiss=_("Close"),
    )
