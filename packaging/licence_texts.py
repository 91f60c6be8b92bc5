"""Gather the licence texts of a frozen build, and stop a build that holds a part without one."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

from contents import PACKAGES, ROOT

# What needs a text of its own: a native library, or a font.
FOREIGN = re.compile(r"(?i).*\.(dll|pyd|dylib|framework|so(\.\d+)*|ttf|otf|pfb)")
# Python's own library, and those that Python-parts.txt covers.
WITH_PYTHON = re.compile(
    r"(?i)(lib)?(python|crypto|ssl|ffi|bz2|lzma|z|zlib|zlib-ng|zstd|expat|mpdec|sqlite|ncursesw?)"
    r"[-.\dx]*\.(dll|dylib|framework)|libpython3[.\d]*\.so[.\d]*"
)
MICROSOFT = re.compile(
    r"(?i)((vcruntime|msvcp|concrt|vcomp|vcamp|vccorlib)140\w*|ucrtbase|api-ms-win-[-\w]+)\.dll"
)
# The parts of Qt's wheels that Qt.txt, Qt-PDF and Qt-ICU.txt cover.
QT_LIBRARIES = re.compile(
    r"(lib)?(Qt6?(Core|DBus|Gui|Network|OpenGL|Pdf|PrintSupport|Svg|WaylandClient|XcbQpa"
    r"|WlShellIntegration|(OpenGL|Pdf|Svg)?Widgets)|pyside6|shiboken6|Shiboken)\..*"
    r"|libicu(data|i18n|uc)\.so\.73"
)
QT_PLUGINS = re.compile(
    r"(generic|iconengines|platforms|platformthemes|printsupport|styles|xcbglintegrations"
    r"|wayland-(decoration-client|graphics-integration-client|shell-integration))/.*"
    r"|imageformats/(lib)?q(gif|ico|jpeg|pdf|svg)\..*|platforminputcontexts/lib(compose|ibus).*"
)
# Qt's wheels hold no text of the licence that we use.
QT_WHEELS = ("PySide6", "shiboken6")
# The loader, and the hooks that run before the program.
FREEZER = ("pyinstaller", "pyinstaller-hooks-contrib")


def gather(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    idle = {"win32": ["Qt-ICU.txt"], "linux": ["Windows"]}.get(
        sys.platform, ["Qt-ICU.txt", "Windows"]
    )
    shutil.copytree(ROOT / "packaging" / "licences", folder, ignore=shutil.ignore_patterns(*idle))
    shutil.copy(ROOT / "LICENSE", folder / "Kvizovka-Referee.txt")
    for pattern in ("CREDITS.md", "*GPL*.txt"):
        for path in (ROOT / "lexicon" / "data").glob(pattern):
            _copy(path, folder / "dictionary" / path.name)
    # On Windows conda-forge names it LICENSE_PYTHON.txt.
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = [path for home in homes for path in sorted(home.glob("LICENSE*.txt"))]
    if not texts:
        sys.exit("this Python has no LICENSE.txt, which the build must carry")
    _copy(texts[0], folder / "Python.txt")
    for name in (*_libraries(), *FREEZER):
        if not name.startswith(QT_WHEELS):
            gather_package(name, folder / "packages" / name)


def gather_package(name: str, folder: Path) -> None:
    for file in distribution(name).files or []:
        home, *rest = file.parts
        if home.endswith(".dist-info") and re.search(
            "(?i)licen[cs]e|copying|notice", "/".join(rest)
        ):
            _copy(Path(file.locate()), folder.joinpath(*rest[rest[0] == "licenses" :]))
    if not folder.exists():
        sys.exit(f"{name} has no licence text")


def gather_system(inside: Path, folder: Path) -> None:
    """For the libraries that PyInstaller takes from the Linux machine that builds."""
    for package in set(_owners(inside).values()):
        _copy(Path("/usr/share/doc", package, "copyright"), folder / f"{package}.txt")
    # Those files refer to these.
    if (common := Path("/usr/share/common-licenses")).exists():
        shutil.copytree(common, folder / common.name)


def check(inside: Path) -> None:
    # On macOS the libraries are in Contents/Frameworks, and the program in Contents/MacOS.
    home = inside.with_name("MacOS") if sys.platform == "darwin" else inside.parent
    program = home / ("kvizovka.exe" if sys.platform == "win32" else "kvizovka")
    modules = import_module("PyInstaller.archive.readers").pkg_archive_contents(str(program))
    if lacking := uncovered(inside, modules):
        sys.exit("no licence text is known for: " + ", ".join(lacking))


def uncovered(inside: Path, modules: Iterable[str]) -> list[str]:
    """The packages among the modules, and the files in the folder, that have no text."""
    known = {*PACKAGES, *sys.stdlib_module_names} | {
        _stem(file.parts[0]) for name in _libraries() for file in distribution(name).files or []
    }
    # The rest are PyInstaller's own, our script, and Python's record of how it was built.
    own = re.compile("_?pyi(mod|boot|_|-).*|PYZ.*|launch|_sysconfigdata.*")
    lacking = {top for top in map(_stem, modules) if top not in known and not own.fullmatch(top)}
    system = _owners(inside)
    for path in inside.rglob("*"):
        if FOREIGN.fullmatch(path.name) and not path.is_symlink():
            relative = path.relative_to(inside)
            if relative.as_posix() not in system and not _is_covered(relative, known):
                lacking.add(relative.as_posix())
    return sorted(lacking)


def _is_covered(file: Path, known: set[str]) -> bool:
    top = _stem(file.parts[0])
    if MICROSOFT.fullmatch(file.name):
        return True
    if top in QT_WHEELS:
        _, is_plugin, plugin = file.as_posix().partition("/plugins/")
        return bool(
            QT_PLUGINS.fullmatch(plugin) if is_plugin else QT_LIBRARIES.fullmatch(file.name)
        )
    if file.suffix.lower() in (".ttf", ".otf", ".pfb"):
        return top == "font_roboto"
    # A wheel's own text covers what is in its folders; Pillow's has each library that it brings.
    return top in known or "lib-dynload" in file.parts or bool(WITH_PYTHON.fullmatch(file.name))


def _stem(name: str) -> str:
    return name.partition(".")[0]


def _libraries() -> list[str]:
    from forms.notices import LIBRARIES, NOT_FROZEN

    return [name for name in LIBRARIES if name not in NOT_FROZEN]


def _owners(inside: Path) -> dict[str, str]:
    """The Debian package of each library that came from the system."""
    names = [f"*/{path.name}" for path in inside.glob("lib*.so*") if not path.is_symlink()]
    if not (names and shutil.which("dpkg-query")):
        return {}
    command = ["dpkg-query", "--search", *names]
    found = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return {name: package for package, name in re.findall(r"(?m)^([^\s:,]+)[:,].*/(.+)$", found)}


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
