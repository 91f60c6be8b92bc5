"""The markup of electronic dictionaries as plain text. A block's end becomes a line's end."""

import html
import re

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
# No pattern may scan on past the next tag's start, or unclosed tags would take quadratic time.
_UNSEEN = re.compile(r"<(?:(?i:(style|script|rref)\b[^<>]*>[^<]*</\1>)|!--[^<]*?-->)")
_SUPERSCRIPT = re.compile(r"(?i)<sup>(\d)</sup>|\[sup\](\d)\[/sup\]")
_BLOCK = re.compile(r"</?(?i:br|p|div|li|tr|td|dd|dt|h[1-6r]|blockquote|def|k|pos|gr)\b[^<>]*>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_DSL_UNSEEN = re.compile(r"\{\{[^{}]*\}\}|\[(s|video)\][^\[]*\[/\1\]")
_DSL_TAG = re.compile(r"\[/?[a-z!*'][^\[\]]*\]")
_ESCAPED = re.compile(r"\\(.)")
# Escaped marks wait in the private area while the tags are removed.
_MARKS = "[]{}<>~^@#\\"
_HIDDEN = {mark: chr(0xF0000 + index) for index, mark in enumerate(_MARKS)}
_SHOWN = str.maketrans({hidden: mark for mark, hidden in _HIDDEN.items()})


def _raised(number: re.Match[str]) -> str:
    return (number[1] or number[2]).translate(_RAISED)


def from_html(text: str) -> str:
    """Pango's and XDXF's tags go the same way."""
    if "<" in text:
        if "<sup>" in text:
            text = _SUPERSCRIPT.sub(_raised, text)
        text = _TAG.sub("", _BLOCK.sub("\n", _UNSEEN.sub("", text)))
    try:
        return html.unescape(text)
    except ValueError:
        # A character's number has thousands of digits.
        return text


def from_dsl(text: str, headword: str) -> str:
    escapes = "\\" in text
    if escapes:
        text = _ESCAPED.sub(lambda found: _HIDDEN.get(found[1], found[1]), text)
    if "[s" in text or "{{" in text or "[video" in text:
        text = _SUPERSCRIPT.sub(_raised, _DSL_UNSEEN.sub("", text))
    text = _DSL_TAG.sub("", text)
    if "<" in text:
        text = text.replace("<<", "").replace(">>", "")
    if "~" in text:
        text = text.replace("~", headword[:100])
    return text.translate(_SHOWN) if escapes else text
