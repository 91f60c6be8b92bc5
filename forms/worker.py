"""The far end of a long job, in a process of its own. It imports no Qt."""

import multiprocessing
import traceback
from collections.abc import Callable, Generator
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from referee.progress import finished
from referee.refusal import Code, Refusal
from reports.language import current_language, set_language


def work(
    pipe: Connection, language: str, job: Callable[..., Any], arguments: tuple[Any, ...]
) -> None:
    """A job that is a generator yields how far it is, from 0 to 1, or a warning."""
    set_language(language)
    # A daemon may start no process, and a workbook is read in one.
    multiprocessing.current_process().daemon = False
    try:
        result = job(*arguments)
        if isinstance(result, Generator):
            result = finished(result, lambda news: pipe.send((_kind_of(news), news)))
        pipe.send(("done", result))
    except Refusal as refusal:
        pipe.send(("refused", refusal))
    except Exception:
        pipe.send(("failed", traceback.format_exc()))


def _kind_of(news: object) -> str:
    return "warning" if isinstance(news, Refusal) else "progress"


def at_desk(
    archive: Path, operation: Callable[..., Any], *arguments: object
) -> Generator[float | Refusal, None, Any]:
    # Not at the top: drawing a report starts sooner without the database's libraries.
    from referee.desk.desk import Desk

    # With its stick pulled out, a new and empty one must not be made in its place.
    if not archive.exists():
        raise Refusal(Code.ARCHIVE_GONE)
    with Desk(archive) as desk:
        desk.language = current_language()
        # Pages that are written before the commit would shut the window out of reading until then.
        desk.archive.connection.execute("PRAGMA cache_spill = OFF")
        result = operation(desk, *arguments)
        if isinstance(result, Generator):
            result = yield from result
    # The window has said already that the archive is read-only.
    yield from (each for each in desk.warnings if each.code is not Code.OPENED_READ_ONLY)
    return result
