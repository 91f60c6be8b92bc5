"""Gather the licence texts of a frozen build, and stop a build that holds a part without one."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import import_module
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from contents import PACKAGES, ROOT

NATIVE = re.compile(r"(?i).*\.(dll|pyd|dylib|so(\.\d+)*)")
# Python's own library, and what Python brings on Windows and macOS.
WITH_PYTHON = re.compile(
    r"(?i)(lib)?(python|crypto|ssl|ffi|bz2|lzma|z|zlib|expat|mpdec|sqlite)[-.\dx]*\.(dll|dylib)"
    r"|libpython3.*|(vcruntime|msvcp)140.*\.dll|ucrtbase\.dll|api-ms-win-.*\.dll"
)


def gather(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "packaging" / "licences", folder)
    shutil.copy(ROOT / "LICENSE", folder / "Kvizovka-Referee.txt")
    for pattern in ("CREDITS.md", "*GPL*.txt"):
        for path in (ROOT / "lexicon" / "data").glob(pattern):
            _copy(path, folder / "dictionary" / path.name)
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = [path for home in homes for path in sorted(home.glob("LICENSE*.txt"))]
    if not texts:
        sys.exit("this Python has no LICENSE.txt, which the build must carry")
    _copy(texts[0], folder / "Python" / "LICENSE.txt")
    for name in sorted(_libraries()):
        for file in distribution(name).files or []:
            if re.search("(?i)licen[cs]e|copying|notice", file.name) and file.suffix != ".py":
                _copy(Path(file.locate()), folder.joinpath(name, *file.parts[1:]))
        # Qt's wheels hold no texts; ours are in licences/Qt.
        if not (folder / name).exists() and not name.startswith(("PySide6", "shiboken6")):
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
    libraries = _libraries()
    known = {*PACKAGES, *sys.stdlib_module_names, "launch", "PYZ"} | {
        top for top, owners in packages_distributions().items() if libraries & {*owners}
    }
    tops = {module.partition(".")[0] for module in modules}
    lacking = {top for top in tops - known if not re.match("_?pyi|_sysconfigdata", top)}
    system = _owners(inside)
    for path in inside.rglob("*"):
        if NATIVE.fullmatch(path.name) and not path.is_symlink():
            relative = path.relative_to(inside)
            top = relative.parts[0].partition(".")[0]
            if not (
                top in {*known, "pillow", "python3", "lib-dynload"}
                or path.name in system
                or WITH_PYTHON.fullmatch(path.name)
            ):
                lacking.add(relative.as_posix())
    return sorted(lacking)


def _libraries() -> set[str]:
    from forms.notices import LIBRARIES, NOT_FROZEN

    return {*LIBRARIES, "pyinstaller"} - {*NOT_FROZEN}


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
