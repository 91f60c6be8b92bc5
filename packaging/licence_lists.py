"""Renew a list in packaging/licences after a pin has changed.

python packaging/licence_lists.py crates SOURCE...
    Each source is the THIRDPARTY.yml of a conda-forge build (this needs PyYAML), or a crate's
    folder, named NAME-VERSION. The crates' names come from the SBOMs in the pinned wheels.
python packaging/licence_lists.py qt SOURCE...
    Each source is a folder of Qt's source: qtbase, qtsvg, qtwayland and pyside-setup.
"""

import json
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
LICENCES = HERE / "licences"
RUST = ("pydantic-core", "python-calamine", "rustworkx")
QT = ("pyside6-essentials", "pyside6-pdf", "shiboken6")
PLATFORMS = ("manylinux_2_28_x86_64 manylinux2014_x86_64", "win_amd64", "macosx_14_0_arm64")
# Parts of Qt's tools, tests and examples, and of its ports to other systems.
NOT_SHIPPED = re.compile("/(examples|tests|testlib|testinternal|cmake|android|gradle|wasm)/")
# These have no room for a holder's name, so the standard text is the whole of it.
COMPLETE = ("Apache-2.0", "MPL-2.0")
RULE = "=" * 79


def pins(names: Iterable[str]) -> list[str]:
    lines = _read(HERE / "requirements.txt").splitlines()
    return [line for line in lines if line.partition("==")[0] in names]


def shorten(text: str) -> str:
    """Put a file's name in place of each standard text, where every word is the same."""
    for name, pattern in _standard_texts():
        text = pattern.sub(f"[texts/{name}]", text)
    lines = "\n".join(line.rstrip() for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", lines).strip("\n")


@cache
def _standard_texts() -> list[tuple[str, re.Pattern[str]]]:
    patterns = []
    for path in sorted((LICENCES / "texts").iterdir()):
        # The terms start after the line that stands for a holder's own.
        terms = re.sub(r"\A(.*\n){1,6}Copyright .*(<year>|Unicode, Inc).*", "", _read(path))
        words = re.findall(r"\w+", terms.partition("APPENDIX: How to apply")[0])
        patterns.append((path.name, re.compile(r"\W+".join(words) + r"\.?", re.IGNORECASE)))
    return patterns


def crates(sources: list[Path]) -> dict[str, str]:
    texts = _crate_texts(sources)
    found: dict[str, dict[str, Any]] = {}
    versions: dict[str, set[str]] = {}
    for crate in _crates_in_wheels():
        found[crate["name"]] = crate
        versions.setdefault(crate["name"], set()).add(crate["version"])
    entries = {}
    for name, crate in found.items():
        licence = " ".join(crate["licenses"][0]["expression"].split())
        lines = [f"Licence: {licence}"]
        lines += [f"Authors: {crate['author']}"] if crate.get("author") else []
        links = crate.get("externalReferences", [])
        lines += [f"Source: {link['url']}" for link in links if link["type"] == "vcs"]
        lines += [crate_terms(name, licence, texts.get(name, {}))]
        entries[f"{name} {', '.join(sorted(versions[name]))}"] = "\n".join(lines)
    return entries


def crate_terms(name: str, licence: str, texts: dict[str, str]) -> str:
    """One text for each licence that must be kept: MIT, which names the holders, if it can be."""
    kept = []
    for term in licence.split(" AND "):
        choices = term.strip("()").split(" OR ")
        usable = [each for each in ("MIT", *COMPLETE, *choices) if each in choices]
        chosen = next((each for each in usable if each in texts or each in COMPLETE), None)
        if chosen is None:
            sys.exit(f"no source has the text of {name} ({term})")
        kept.append(f"[texts/{chosen}.txt]" if chosen in COMPLETE else shorten(texts[chosen]))
    return "\n" + "\n\n".join(kept)


def _crates_in_wheels() -> Iterable[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        for tags in PLATFORMS:
            pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
            options = [f"--dest={folder}", *(f"--platform={tag}" for tag in tags.split())]
            subprocess.run([*pip, *options, *pins(RUST)], check=True)
        for path in sorted(Path(folder).iterdir()):
            with zipfile.ZipFile(path) as wheel:
                (sbom,) = (name for name in wheel.namelist() if name.endswith(".cyclonedx.json"))
                components = json.loads(wheel.read(sbom))["components"]
            # An excluded crate only helps to build.
            yield from (each for each in components if each["scope"] != "excluded")


def _crate_texts(sources: list[Path]) -> dict[str, dict[str, str]]:
    texts: dict[str, dict[str, str]] = {}
    for source in sources:
        if source.is_dir():
            own = texts.setdefault(source.name.rpartition("-")[0], {})
            for text in map(_read, source.glob("LICEN[CS]E*")):
                standard = re.findall(r"\[texts/(\S+)\.txt]", shorten(text))
                # The holder's name stands inside a BSD text, so it matches no standard one.
                bsd = ["BSD-3-Clause"] if "Neither the name of" in text else []
                own |= dict.fromkeys(standard or bsd, text)
            continue
        for crate in import_module("yaml").safe_load(_read(source))["third_party_libraries"]:
            own = texts.setdefault(crate["package_name"], {})
            own |= {e["license"]: e["text"] for e in crate["licenses"] if e["text"] != "NOT FOUND"}
    return texts


def qt(sources: list[Path]) -> dict[str, str]:
    entries = {}
    for source in sources:
        for path in sorted(source.rglob("qt_attribution.json")):
            if not NOT_SHIPPED.search("/" + path.relative_to(source).as_posix()):
                for part in _listed(json.loads(_read(path), strict=False)):
                    entries[part["Name"]] = _qt_part(part, path.parent)
    return entries


def _qt_part(part: dict[str, Any], folder: Path) -> str:
    licence = part.get("LicenseId", part["License"])
    lines = [f"Licence: {licence}"]
    lines += [f"Source: {part['Homepage']}"] if part.get("Homepage") else []
    lines += ["", *_listed(part.get("Copyright") or _read(folder / part["CopyrightFile"])), ""]
    files = _listed(part.get("LicenseFile") or part.get("LicenseFiles", []))
    lines += [_read(folder / name) for name in files] or [f"[texts/{licence}.txt]"]
    return shorten("\n".join(lines))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def write(name: str, title: str, entries: dict[str, str]) -> None:
    parts = [f"{RULE}\n{key}\n{entries[key]}" for key in sorted(entries, key=str.lower)]
    (LICENCES / name).write_bytes(("\n\n".join([title, *parts]) + "\n").encode())


def main() -> None:
    sources = [Path(word) for word in sys.argv[2:]]
    if sources and sys.argv[1] == "crates":
        write("Rust-crates.txt", "The Rust crates in " + ", ".join(pins(RUST)), crates(sources))
    elif sources and sys.argv[1] == "qt":
        write("Qt.txt", "Other people's code in " + ", ".join(pins(QT)), qt(sources))
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main()
