"""Links that travel inside plain text.

The reports join names and put them into sentences. A name that is marked here stays a link through
all that, and through escaping, until its page is put together.
"""

import re

# Unicode keeps these for a program's own use, so no real text has them.
_OPEN, _LABEL, _CLOSE = "\ufdd0", "\ufdd1", "\ufdd2"
_START = re.compile(f"{_OPEN}([a-z][a-z0-9/.#-]*){_LABEL}")
_LINK = re.compile(f"{_START.pattern}([^{_OPEN}{_CLOSE}]*){_CLOSE}")
_MARKS = re.compile(f"[{_OPEN}{_LABEL}{_CLOSE}]")


def link(address: str, label: str) -> str:
    return f"{_OPEN}{address}{_LABEL}{plain(label)}{_CLOSE}"


def plain(text: str) -> str:
    """Without its links."""
    return _MARKS.sub("", _START.sub("", text))


def resolved(html: str, up: str) -> str:
    """`up` leads from the page to the site's folder."""
    return _LINK.sub(lambda found: f'<a href="{up}{found[1]}">{found[2]}</a>', html)
