"""Keeps the translations in step with the source: `python packaging/translations.py`."""

import argparse
import ast
import io
import re
import sys
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

# The tool runs from a bare checkout too, with nothing installed but Babel.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from lexicon.transliteration import to_cyrillic

ROOT = Path(__file__).resolve().parents[1]
LOCALE = "reports/language/locale"
WRITTEN = ("sr-Latn", "hr")
# The words of these contexts are in no source of ours, so the .po files are their only list.
BORROWED = ("Qt", "argparse")

# A translation or its three plural forms, under the `label` of its message.
Translations = dict[str, tuple[str, ...]]

_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%(?:\(\w+\))?[srd]|%\d")
_FORM_MARK = " ~ "

_STAYS_LATIN = (
    _PLACEHOLDER.pattern
    + r"""
    | (?<![\w-])--[a-z][a-z-]*(?:\ [A-Z]+\b)?           # an option and its value
    | (?<![\w}])\.[a-z][a-z0-9]*\b                      # a file ending
    | \b(?:(?:Ctrl|Shift|Alt)\+)+\w+                    # a shortcut
    | \b(?:\d+[A-Q]|[A-Q]\d+)\b                         # a square or a function key
    | \bWi-Fi\b
    | \b(?:LJ|NJ|DŽ|IN-JEKCIJA)\b                       # the digraphs, where a text is about them
    | \b[A-Za-z]*[QWXYqwxy][A-Za-z]*\b                  # letters that Serbian lacks
    | \b(?:Enter|Tab|Esc|Ctrl|Shift|Alt|Delete|Backspace
        |GCG|PDF|HTML|CSV|TSV|JSON|PNG|JPEG|SVG|ZIP|UTF|FIDE|USB|[KMG]B|L?GPL|MIT
        |tsh|macOS|JavaScript|Hunspell|Apertium|FreeDict|LibreOffice|Roboto)\b
    """
)
_QUOTED = re.compile("(?<=“)[^”]+(?=”)")


def cyrillic(latin: str, english: str = "") -> str:
    """What the English text quotes and the translation repeats is to be typed, so it stays."""
    typed = "".join(f"(?<=„){re.escape(text)}(?=“)|" for text in _QUOTED.findall(english))
    parts = re.split(f"({typed}{_STAYS_LATIN})", latin, flags=re.VERBOSE)
    parts[::2] = map(to_cyrillic, parts[::2])
    return "".join(parts)


class _Catalog(Catalog):
    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        """Without the dates and Babel's version, so that the same texts give the same bytes."""
        kept = ("Language", "Plural-Forms", "Content-Type")
        return [header for header in super().mime_headers if header[0] in kept]


def _forms(texts: str | Iterable[str] | None) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts or ())


def label(message: Message) -> str:
    """A message on one line, as `--missing` prints it and `--add` reads it."""
    text = _FORM_MARK.join(_forms(message.id)).replace("\n", "\\n")
    return f"[{message.context}] {text}" if message.context else text


def _entries(root: Path, language: str) -> list[Message]:
    path = root / LOCALE / f"{language}.po"
    content = path.read_bytes() if path.exists() else b""
    return [entry for entry in read_po(io.BytesIO(content), abort_invalid=True) if entry.id]


def read(root: Path, language: str) -> Translations:
    entries = (entry for entry in _entries(root, language) if not entry.fuzzy)
    return {label(entry): forms for entry in entries if any(forms := _forms(entry.string))}


def messages(root: Path) -> dict[str, Message]:
    """Everything that needs a translation, by its label."""
    found = Catalog()
    for path in (*root.glob("forms/**/*.py"), *root.glob("reports/**/*.py")):
        place = [(path.relative_to(root).as_posix(), 0)]
        # On Python 3.11 Babel cannot see into an f-string, so its fields are repeated outside it.
        nodes = ast.walk(ast.parse(source := path.read_bytes()))
        fields = (ast.unparse(n.value).encode() for n in nodes if isinstance(n, ast.FormattedValue))
        code = io.BytesIO(b"\n".join([source, *fields]))
        for _line, text, _comments, context in extract("python", code, DEFAULT_KEYWORDS):
            found.add(text, locations=place, context=context)
    for path in root.glob("forms/web/pages/**/*.js"):
        place = [(path.relative_to(root).as_posix(), 0)]
        for _line, text, *_ in extract("javascript", io.BytesIO(path.read_bytes()), {"_": None}):
            found.add(text, locations=place)
    borrowed = [
        e for language in WRITTEN for e in _entries(root, language) if e.context in BORROWED
    ]
    return {label(message): message for message in sorted([*borrowed, *found]) if message.id}


def fault(message: Message, forms: tuple[str, ...]) -> str:
    """What is wrong with a translation, or nothing."""
    needed = 3 if message.pluralizable else 1
    if len(forms) != needed or not all(forms):
        return f"forms needed: {needed}"
    wanted = set(_PLACEHOLDER.findall(_forms(message.id)[-1]))
    for form in forms:
        braces = re.findall("[{}]", _PLACEHOLDER.sub("", form))
        if set(_PLACEHOLDER.findall(form)) != wanted or braces:
            return f"placeholders needed: {' '.join(sorted(wanted)) or 'none'}"
    return ""


def _file(name: str, wanted: dict[str, Message], known: Translations) -> bytes:
    """A .po file lists every message, and a .mo file only the soundly translated ones."""
    language, kind = name.replace("-", "_").split(".")
    catalog, file = _Catalog(language, header_comment="# Model-made.", fuzzy=False), io.BytesIO()
    for key, message in wanted.items():
        forms = known.get(key, ("",))
        if kind == "po" or not fault(message, forms):
            string = forms if message.pluralizable else forms[0]
            catalog.add(message.id, string, sorted(message.locations), context=message.context)
    if kind == "po":
        write_po(file, catalog, width=0, include_lineno=False)
    else:
        write_mo(file, catalog)
    return file.getvalue()


def _missing(wanted: dict[str, Message], written: dict[str, Translations]) -> dict[str, str]:
    """Labels by number. A number comes from the text, so it holds while others come and go."""
    numbered: dict[str, str] = {}
    for key in wanted:
        if any(key not in known for known in written.values()):
            number = zlib.crc32(key.encode()) % 90_000 + 10_000
            while str(number) in numbered:
                number += 1
            numbered[str(number)] = key
    return numbered


def _add(text: str, wanted: dict[str, Message], written: dict[str, Translations]) -> list[str]:
    """Puts a batch into the translations, and returns the faults of its lines."""
    named = {key: key for key in wanted} | _missing(wanted, written)
    faults = []
    for place, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        fields = re.split(r"[\t|]", line)
        if len(fields) != 3:
            faults.append(
                f"line {place}: write english|serbian|croatian or number|serbian|croatian"
            )
        elif (key := named.get(fields[0]) or named.get(fields[0].strip())) is None:
            faults.append(f"line {place}: no message is waiting under {fields[0]}")
        else:
            texts = fields[1], fields[1] if fields[2].strip() == "=" else fields[2]
            for language, given in zip(WRITTEN, texts, strict=True):
                written[language][key] = tuple(given.replace("\\n", "\n").split(_FORM_MARK))
                if problem := fault(wanted[key], written[language][key]):
                    faults.append(f"line {place}, {language}: {problem}")
    return faults


def main(arguments: Sequence[str], root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(description="Update and compile the catalogues.")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--missing", action="store_true", help="list what is untranslated")
    action.add_argument("--add", type=Path, metavar="FILE", help="english|serbian|croatian lines")
    action.add_argument("--check", action="store_true", help="only report what is wrong or stale")
    options = parser.parse_args(arguments)
    wanted = messages(root)
    written = {language: read(root, language) for language in WRITTEN}
    if options.missing:
        for number, key in _missing(wanted, written).items():
            print(f"{number}|{key}")
        return 0
    if options.add and (faults := _add(options.add.read_text("utf-8-sig"), wanted, written)):
        print(*faults, "Nothing was added.", sep="\n", file=sys.stderr)
        return 1

    faults = [f"untranslated: {key}" for key in _missing(wanted, written).values()]
    faults += [
        f"{language}: {key}: {problem}"
        for language, known in written.items()
        for key, message in wanted.items()
        if key in known and (problem := fault(message, known[key]))
    ]
    written["sr-Cyrl"] = {
        key: tuple(cyrillic(form, key) for form in forms)
        for key, forms in written["sr-Latn"].items()
    }
    for name in [f"{each}.po" for each in WRITTEN] + [f"{each}.mo" for each in written]:
        path = root / LOCALE / name
        content = _file(name, wanted, written[path.stem])
        if not options.check:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        elif not path.exists() or path.read_bytes() != content:
            faults.append(f"stale: {name}; run python packaging/translations.py")
    for problem in faults:
        print(problem, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
