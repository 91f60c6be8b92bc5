"""The ways in which tournaments and game records are brought in."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.files import TABLES, clipboard_text, files_to_open
from forms.window.club.arrival import ArrivalDialog
from forms.window.club.past.dialog import ImportDialog
from forms.window.game.replay_view import ReplayDialog
from forms.window.settings.restoring import ask_to_restore
from referee.desk import drafts, recovery, transfer
from referee.exchange.records import read_record_file
from referee.exchange.remarks import collected
from referee.refusal import Code, Refusal
from reports.language import _
from reports.language.remarks import remark_texts


def from_files(parent: QWidget, context: Context) -> None:
    paths = files_to_open(parent, _("Tournament files"), f"*.kvt *.t *.tou {TABLES}")
    events = [path for path in paths if path.suffix.lower() == transfer.ENDING]
    with context.messages.attempt():
        if events and paths[1:]:
            raise Refusal(Code.NOT_TOGETHER, first=events[0].name, second=_("other files"))
        for path in events:
            _inspect(parent, context, path)
        if paths and not events:
            read = partial(_look_over, parent, context)
            Background(parent, context, _("Reading the files"), read, drafts.of_files, paths)


def from_outside(parent: QWidget, context: Context, path: Path) -> None:
    """A file that was double-clicked, or named at the program's start."""
    if path.suffix.lower() == transfer.ENDING:
        _inspect(parent, context, path)
    elif path.suffix.lower() == recovery.ENDING:
        ask_to_restore(parent, context, path)
    else:
        replay(parent, context, path)


def replay(parent: QWidget, context: Context, path: Path) -> None:
    with context.messages.attempt():
        with collected() as remarks:
            record = read_record_file(path)
        ReplayDialog(parent, context, path.name, record, from_file=True).open()
        if remarks:
            context.messages.warned.emit("\n".join(remark_texts(remarks)))


def _inspect(parent: QWidget, context: Context, path: Path) -> None:
    arrived = partial(_arrived, parent, context, path)
    Background.at_desk(parent, context, path.name, arrived, transfer.inspect, path)


def from_clipboard(parent: QWidget, context: Context) -> None:
    if text := clipboard_text(context.messages.refused.emit):
        read = partial(_look_over, parent, context)
        Background(parent, context, _("Pasted list"), read, drafts.of_text, text)


def _arrived(parent: QWidget, context: Context, path: Path, arrival: transfer.Arrival) -> None:
    if arrival.already_here and not arrival.differences:
        context.view.switch_to(arrival.already_here)
        context.messages.told.emit(_("That tournament is already in the archive."))
    else:
        ArrivalDialog(parent, context, path, arrival).open()


def _look_over(parent: QWidget, context: Context, read: list[drafts.Draft]) -> None:
    if read[0].refusal and not (read[1:] or read[0].source.tables):
        raise read[0].refusal
    ImportDialog(parent, context, read, partial(_imported, context)).open()


def _imported(context: Context, ids: list[int]) -> None:
    events = set(map(context.desk.event_id, ids))
    # A tournament whose clocks run must stay in view.
    if len(events) == 1 and not context.desk.clocks.not_stopped:
        context.view.switch_to(ids[-1])
        if context.view.tournament.finished:
            context.navigation.standings.emit("")
    context.messages.told.emit(_("Tournaments imported: {count}.").format(count=len(events)))
