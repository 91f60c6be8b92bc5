"""The pages' files, and their words in the hall's language."""

import html
import json
import re
from functools import cache
from pathlib import Path

from reports.language import _, current_language

FOLDER = Path(__file__).with_name("pages")
# By ending. Windows' own table of types is often wrong about scripts.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
}
_MARKED = re.compile(r'\b_\(\s*("(?:[^"\\]|\\.)*")')
_IMPORTED = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)


@cache
def files() -> dict[str, Path]:
    """By the name that a page asks for. Nothing else on the disk can be asked for."""
    found = (path for path in FOLDER.rglob("*") if path.suffix in TYPES)
    return {path.relative_to(FOLDER).as_posix(): path for path in found}


@cache
def content(name: str) -> bytes:
    return files()[name].read_bytes()


def scripts(page: str) -> list[str]:
    """The page's first script, and all that it imports."""
    names = [f"{page}/main.js"]
    for name in names:
        for relative in _IMPORTED.findall(content(name).decode()):
            path = (FOLDER / name).parent.joinpath(relative).resolve()
            if (imported := path.relative_to(FOLDER.resolve()).as_posix()) not in names:
                names.append(imported)
    return names


@cache
def messages(page: str) -> list[str]:
    marked = (_MARKED.findall(content(name).decode()) for name in scripts(page))
    return sorted({json.loads(text) for texts in marked for text in texts})


def page_html(page: str, title: str, **given: object) -> str:
    """The script finds its words, and whatever else is `given`, in the page itself."""
    language = current_language()
    words = {message: _(message) for message in messages(page) if _(message) != message}
    data = json.dumps({"language": language, "words": words, **given}, ensure_ascii=False)
    template = (FOLDER / "page.html").read_text(encoding="utf-8")
    return template.format(
        language=language,
        title=html.escape(title),
        page=page,
        data=data.replace("<", "\\u003c"),
        too_old=html.escape(_("This browser is too old. Update it, or use another phone.")),
        no_script=html.escape(_("This page needs JavaScript.")),
    )
