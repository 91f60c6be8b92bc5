"""An error of the program's own: logged to a file, and put into words."""

import tempfile
import time
import traceback
from pathlib import Path

from forms.refusals import explain
from referee.refusal import Refusal
from reports.language import _


def report(error: BaseException, archive: Path | None) -> str:
    if isinstance(error, Refusal):
        return explain(error)
    text = _("The program met an error of its own. What was entered before it is safe.")
    elsewhere = Path(tempfile.gettempdir()) / "kvizovka.errors.txt"
    for log in [Path(f"{archive}.errors.txt")] * bool(archive) + [elsewhere]:
        try:
            with log.open("a", encoding="utf-8") as file:
                print(time.strftime("%Y-%m-%d %H:%M:%S"), file=file)
                traceback.print_exception(error, file=file)
        except OSError:
            continue
        return f"{text} {_('The details are in {file}.').format(file=log)}"
    return f"{text} ({error!r})"
