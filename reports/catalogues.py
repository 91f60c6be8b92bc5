"""Keeps the translations in step with the source: `python -m reports.catalogues`.

A developer's tool. It needs Babel, and the program never imports it.
"""

import argparse
import ast
import io
import re
import struct
import sys
import zlib
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path

from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[1]
WRITTEN = ("sr-Latn", "hr")

# The English text, or its singular and plural; and a translation, or its three plural forms.
Message = tuple[str, ...]
Forms = tuple[str, ...]
Catalogue = dict[Message, Forms]

_HEADER = (
    "Language: {language}\n"
    "Content-Type: text/plain; charset=UTF-8\n"
    "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"
)
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%(?:\(\w+\))?[srd]|%\d")
_FORM_MARK = " ~ "

_STAYS_LATIN = (
    _PLACEHOLDER.pattern
    + r"""
    | (?<![\w-])--[a-z][a-z-]*(?:\ [A-Z]+\b)?           # an option and its value
    | (?<![\w}])\.[a-z][a-z0-9]*\b                      # a file ending
    | \b(?:(?:Ctrl|Shift|Alt)\+)+\w+                    # a shortcut
    | \b(?:\d+[A-Q]|[A-Q]\d+)\b                         # a square or a function key
    | \b[A-Za-z]*[QWXYqwxy][A-Za-z]*\b                  # letters that Serbian lacks
    | \b(?:Enter|Tab|Esc|Ctrl|Shift|Alt|Delete|Backspace
        |GCG|PDF|HTML|CSV|TSV|JSON|PNG|JPEG|SVG|ZIP|UTF|FIDE|USB|[KMG]B|L?GPL|MIT
        |tsh|macOS|Hunspell|Apertium|LibreOffice|Roboto)\b
    """
)
_QUOTED = re.compile("(?<=“)[^”]+(?=”)")
# Stems in which the two letters are two sounds.
_FALSE_DIGRAPHS = re.compile(
    r"\b(?:in(?=jek|junk)|kon(?=jug|junk)|(?:iz)?van(?=jez)|tan(?=jug)"
    r"|nad(?=živ|žnj)|od(?=živ|žal)|pod(?=žanr|žup)|pred(?=želu|živ))",
    re.IGNORECASE,
)
_CYRILLIC = {"lj": "љ", "nj": "њ", "dž": "џ"} | dict(
    zip("abcčćdđefghijklmnoprsštuvzž", "абцчћдђефгхијклмнопрсштувзж", strict=True)
)
_LETTER = re.compile("|".join(_CYRILLIC), re.IGNORECASE)


def cyrillic(latin: str, english: str = "") -> str:
    """What the English text quotes and the translation repeats is to be typed, so it stays."""
    typed = "".join(f"(?<=„){re.escape(text)}(?=“)|" for text in _QUOTED.findall(english))
    parts = re.split(f"({typed}{_STAYS_LATIN})", latin, flags=re.VERBOSE)
    parts[::2] = map(_transliterated, parts[::2])
    return "".join(parts)


def _transliterated(text: str) -> str:
    def letter(match: re.Match[str]) -> str:
        small = _CYRILLIC[match[0].lower()]
        return small.upper() if match[0][0].isupper() else small

    return _LETTER.sub(letter, _FALSE_DIGRAPHS.sub("\\g<0>\0", text)).replace("\0", "")


def messages(root: Path) -> list[Message]:
    """Sorted, so that moving code does not change the catalogues."""
    found: set[Message] = set()
    for path in (*root.glob("forms/**/*.py"), *root.glob("reports/**/*.py")):
        # Not Babel's extractor, which on Python 3.11 misses a call inside an f-string.
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                found.update(_marked(node.func.id, node.args))
    return sorted(found)


def _marked(function: str, arguments: list[ast.expr]) -> list[Message]:
    texts = [
        each.value
        for each in arguments[: {"_": 1, "N_": 1, "ngettext": 2}.get(function, 0)]
        if isinstance(each, ast.Constant) and isinstance(each.value, str)
    ]
    return [tuple(texts)] if texts else []


def _as_tuple(texts: str | Iterable[str] | None) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts or ())


def _file(root: Path, name: str) -> Path:
    return root / "reports" / "language" / "locale" / name


def read(root: Path, language: str) -> Catalogue:
    path = _file(root, f"{language}.po")
    if not path.exists():
        return {}
    entries = read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
    return {
        _as_tuple(entry.id): forms
        for entry in entries
        if entry.id and not entry.fuzzy and any(forms := _as_tuple(entry.string))
    }


def fault(message: Message, forms: Forms) -> str:
    """What is wrong with a translation, or nothing."""
    needed = 3 if len(message) > 1 else 1
    if len(forms) != needed or not all(forms):
        return f"forms needed: {needed}"
    wanted = set(_PLACEHOLDER.findall(message[-1]))
    for form in forms:
        braces = re.findall("[{}]", _PLACEHOLDER.sub("", form))
        if set(_PLACEHOLDER.findall(form)) != wanted or braces:
            return f"placeholders needed: {' '.join(sorted(wanted)) or 'none'}"
    return ""


def _po(language: str, wanted: list[Message], catalogue: Catalogue) -> bytes:
    def line(keyword: str, text: str) -> str:
        escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
        return f'{keyword} "{escaped}"\n'

    entries = [line("msgid", "") + line("msgstr", _header(language))]
    for message in wanted:
        forms = catalogue.get(message)
        entry = line("msgid", message[0])
        if len(message) == 1:
            entry += line("msgstr", forms[0] if forms else "")
        else:
            entry += line("msgid_plural", message[1])
            entry += "".join(line(f"msgstr[{n}]", t) for n, t in enumerate(forms or ("",) * 3))
        entries.append(entry)
    return "\n".join(entries).encode()


def _header(language: str) -> str:
    return _HEADER.format(language=language.replace("-", "_"))


def _mo(language: str, catalogue: Catalogue) -> bytes:
    """Babel's writer would stamp the file with the date and its own version."""
    entries = sorted({("",): (_header(language),), **catalogue}.items())
    texts = ["\0".join(entry[side]).encode() for side in (0, 1) for entry in entries]
    count = len(entries)
    starts = accumulate((len(text) + 1 for text in texts), initial=28 + 16 * count)
    return (
        struct.pack("<7I", 0x950412DE, 0, count, 28, 28 + 8 * count, 0, 0)
        + b"".join(struct.pack("<2I", len(t), at) for t, at in zip(texts, starts, strict=False))
        + b"".join(text + b"\0" for text in texts)
    )


def _files(wanted: list[Message], written: dict[str, Catalogue]) -> dict[str, bytes]:
    files = {f"{name}.po": _po(name, wanted, written[name]) for name in WRITTEN}
    sound = {
        name: {m: known[m] for m in wanted if m in known and not fault(m, known[m])}
        for name, known in written.items()
    }
    sound["sr-Cyrl"] = {
        message: tuple(cyrillic(form, message[-1]) for form in forms)
        for message, forms in sound["sr-Latn"].items()
    }
    return files | {f"{name}.mo": _mo(name, catalogue) for name, catalogue in sound.items()}


def _missing(wanted: list[Message], written: dict[str, Catalogue]) -> dict[str, Message]:
    """A number comes from the text, so it holds while other messages come and go."""
    numbered: dict[str, Message] = {}
    for message in wanted:
        if any(message not in catalogue for catalogue in written.values()):
            number = zlib.crc32(message[0].encode()) % 90_000 + 10_000
            while str(number) in numbered:
                number += 1
            numbered[str(number)] = message
    return numbered


def _shown(message: Message) -> str:
    return _FORM_MARK.join(message).replace("\n", "\\n")


def _add(text: str, wanted: list[Message], written: dict[str, Catalogue]) -> list[str]:
    """Puts a batch into the catalogues, and returns the faults of its lines."""
    named = {_shown(message): message for message in wanted} | _missing(wanted, written)
    faults = []
    for place, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        fields = re.split(r"[\t|]", line)
        if len(fields) != 3:
            faults.append(f"line {place}: write number|serbian|croatian")
        elif (message := named.get(fields[0]) or named.get(fields[0].strip())) is None:
            faults.append(f"line {place}: no message is waiting under {fields[0]}")
        else:
            texts = fields[1], fields[1] if fields[2].strip() == "=" else fields[2]
            for language, given in zip(WRITTEN, texts, strict=True):
                forms = tuple(given.replace("\\n", "\n").split(_FORM_MARK))
                written[language][message] = forms
                if problem := fault(message, forms):
                    faults.append(f"line {place}, {language}: {problem}")
    return faults


def main(arguments: Sequence[str], root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(description="Update and compile the catalogues.")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--missing", action="store_true", help="list what is untranslated")
    action.add_argument("--add", type=Path, metavar="FILE", help="number|serbian|croatian lines")
    action.add_argument("--check", action="store_true", help="only report what is wrong or stale")
    options = parser.parse_args(arguments)
    wanted = messages(root)
    written = {language: read(root, language) for language in WRITTEN}
    if options.missing:
        for number, message in _missing(wanted, written).items():
            print(f"{number}|{_shown(message)}")
        return 0
    if options.add and (faults := _add(options.add.read_text("utf-8-sig"), wanted, written)):
        print(*faults, "Nothing was added.", sep="\n", file=sys.stderr)
        return 1

    faults = [f"untranslated: {_shown(m)}" for m in _missing(wanted, written).values()]
    faults += [
        f"{language}: {_shown(message)}: {problem}"
        for language, catalogue in written.items()
        for message in wanted
        if message in catalogue and (problem := fault(message, catalogue[message]))
    ]
    for name, content in _files(wanted, written).items():
        path = _file(root, name)
        if not options.check:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        elif not path.exists() or path.read_bytes() != content:
            faults.append(f"stale: {name}; run python -m reports.catalogues")
    for problem in faults:
        print(problem, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
