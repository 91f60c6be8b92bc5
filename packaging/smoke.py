"""Try the program as a user gets it, outside the checkout.

    python packaging/smoke.py [wheel] [git] [frozen]     all three if none is named

"git" installs the last commit. On Linux this needs Xvfb, xdotool and ImageMagick, and leaves
screenshots in build/smoke.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import contents
from contents import ROOT
from tools import (
    BUILD,
    FROZEN,
    HERE,
    LINUX,
    MACOS,
    NAME,
    PIP,
    WINDOWS,
    build_wheel,
    call,
    enter_environment,
    program,
)

WAYS = ("wheel", "git", "frozen")
PATIENCE = 60
# The whole title: the progress dialog has the first half too.
DEMO_TITLE = f"Demo tournament.*{NAME}"
PAGE_KEYS = "12345789tk0"


def expect(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {fault}")


def output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE).stdout.strip()


class Trial:
    """One installed program, with a folder that stands for the user's home."""

    def __init__(self, way: str, command: Path, home: Path) -> None:
        self.way, self.command, self.home = way, command, home
        home.mkdir()
        foreign = ("PYTHON", "QT_", "WAYLAND", "XDG_")
        self.variables = {k: v for k, v in os.environ.items() if not k.startswith(foreign)}
        if not WINDOWS:
            self.variables["HOME"] = str(home)

    def ask(self, *arguments: str) -> Any:
        done = subprocess.run(
            [str(self.command), "--db", "клуб.kvizovka", *arguments, "--json"],
            capture_output=True,
            encoding="utf-8",
            cwd=self.home,
            env=self.variables,
            timeout=PATIENCE,
        )
        expect(done.returncode == 0, f"{' '.join(arguments)}: {done.stderr}")
        return json.loads(done.stdout)

    def command_line(self) -> None:
        from pypdf import PdfReader

        self.ask("demo")
        verdicts = [each["verdict"] for each in self.ask("judge", "кућа", "kućom")]
        expect(verdicts[0] == "playable" != verdicts[1], f"the verdicts were {verdicts}")
        self.ask("--lang", "sr-Cyrl", "export", "standings", "табела.pdf")
        text = " ".join(page.extract_text() for page in PdfReader(self.home / "табела.pdf").pages)
        expect("Ђорђе" in text and "Станковић" in text, f"the PDF reads: {text}")
        # A diploma needs two more of the font's files.
        self.ask("--lang", "en", "export", "diplomas", "diplomas.pdf")
        text = PdfReader(self.home / "diplomas.pdf").pages[0].extract_text()
        expect("DIPLOMA" in text, f"the diploma reads: {text}")
        # Writing and reading a workbook load two more libraries, each on first use.
        self.ask("--lang", "en", "export", "players", "players.xlsx")
        self.ask("new", "Kup", "--rounds", "3")
        self.ask("register", "players.xlsx")
        expect(self.ask("pair")["boards"], "nobody was paired")
        site = (self.home / self.ask("site", "сајт")["file"]).parent
        expect(any(site.glob("*/site.css")), "the site has no styles")
        self.dictionaries()

    def dictionaries(self) -> None:
        """Each of the two formats loads a reader of its own, by name."""
        files = {
            "a.dsl": "ratafija\n\t[p]ž.[/p] liker\n".encode("utf-16"),
            "b.ifo": b"StarDict's dict ifo file\nwordcount=1\nidxfilesize=13\nsametypesequence=m",
            "b.idx": b"voda\0" + bytes(7) + b"\4",
            "b.dict": b"reka",
        }
        for name, data in files.items():
            (self.home / name).write_bytes(data)
        for name in ("a.dsl", "b.ifo"):
            self.ask("dictionary", name, "--kind", "headwords")
        meanings = [each["meaning"] for each in self.ask("advise", "ratafije", "voda")]
        expect(meanings == ["liker", "reka"], f"the meanings were {meanings}")

    def serve(self) -> None:
        command = [str(self.command), "--db", "клуб.kvizovka", "serve", "--json"]
        command += ["--host", "127.0.0.1", "--port", "0"]
        browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, cwd=self.home, env=self.variables
        ) as server:
            try:
                expect(line := server.stdout and server.stdout.readline(), "serve printed nothing")
                url = json.loads(line or "")["tables"][0]["url"]
                script = url.partition("/table/")[0] + "/pages/table/main.js"
                for address, sent in ((url, None), (script, None), (f"{url}/claim", b"")):
                    browser.open(address, sent, PATIENCE).close()
                with browser.open(f"{url}/state", timeout=PATIENCE) as answer:
                    expect(json.load(answer)["game"], "the table has no game")
            finally:
                server.terminate()

    @contextmanager
    def window(self, command: Path) -> Iterator[None]:
        with (self.home / "window.txt").open("wb") as log:
            self.process = subprocess.Popen(
                [str(command), "--db", "window.kvizovka", "--lang", "en"],
                stdout=log,
                stderr=log,
                cwd=self.home,
                env=self.variables,
            )
            try:
                yield
                self.expect_no_fault()
            finally:
                self.process.terminate()
                self.process.wait()

    def expect_no_fault(self) -> None:
        # The window survives its errors, and writes them down.
        for path in (*self.home.rglob("*.txt"), *self.home.rglob("*.log")):
            text = path.read_text(encoding="utf-8", errors="replace")
            expect("Traceback" not in text, f"{path.name}:\n{text}")
        said = (self.home / "window.txt").read_text(encoding="utf-8", errors="replace")
        expect(self.process.poll() is None, f"the window closed:\n{said}")

    def wait(self, what: str, happened: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not happened():
            self.expect_no_fault()
            expect(time.monotonic() < deadline, f"waited in vain for {what}")
            time.sleep(0.05)

    def worker_runs(self) -> bool:
        return bool(output("pgrep", "-P", str(self.process.pid), "-f", "multiprocessing-fork"))

    def drive_window(self) -> None:
        def titled(pattern: str) -> str:
            for window in output("xdotool", "search", "--onlyvisible", "--name", pattern).split():
                size = re.search(r"(\d+)x\d+", output("xdotool", "getwindowgeometry", window))
                # The splash has the same title, but is small.
                if size and int(size[1]) > 800:
                    return window
            return ""

        def press(*keys: str) -> None:
            call("xdotool", "key", *keys)
            time.sleep(0.7)

        shots = BUILD / "smoke"
        shots.mkdir(exist_ok=True)
        with self.window(self.command):
            try:
                self.wait("the window", lambda: titled(NAME))
                time.sleep(1)
                call("xdotool", "windowfocus", "--sync", titled(NAME))
                press("Tab", "space")
                self.wait('a worker to make "Try the demo"', lambda: titled(DEMO_TITLE))
                time.sleep(1)
                # Without a window manager, the progress dialog does not give the focus back.
                call("xdotool", "windowfocus", "--sync", titled(DEMO_TITLE))
                for key in PAGE_KEYS:
                    press(f"ctrl+{key}")
                call("xdotool", "key", "ctrl+6")
                self.wait("the preview's worker to start", self.worker_runs)
                self.wait("the preview's worker to end", lambda: not self.worker_runs())
                time.sleep(1.5)
            finally:
                call("import", "-window", "root", shots / f"{self.way}.png")

    def watch_window(self) -> None:
        """Where no keys can be sent: it makes its archive, and stays up without an error."""
        windowed = self.command.with_stem(NAME)
        with self.window(windowed if windowed.exists() else self.command):
            self.wait("the window's archive", (self.home / "window.kvizovka").exists)
            time.sleep(10)


def install(source: str, environment: Path) -> tuple[Path, Path]:
    """Gives the command, and the folder that holds the packages."""
    call(sys.executable, "-m", "venv", "--without-pip", environment)
    python = program(environment, "python")
    pip = (*PIP[:2], "--python", python, *PIP[2:], "--no-compile")
    call(sys.executable, *pip, "--constraint", HERE / "requirements.txt", source)
    packages = output(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))")
    return program(environment, "kvizovka"), Path(packages)


def copy_frozen(source: Path, folder: Path) -> tuple[Path, Path]:
    shutil.copytree(source, folder, symlinks=True)
    if MACOS:
        return folder / "Contents/MacOS/kvizovka", folder / "Contents/Resources"
    return folder / ("kvizovka.exe" if WINDOWS else "kvizovka"), folder / "_internal"


def try_out(way: str, folder: Path, built: Path | None) -> None:
    if way == "frozen":
        if not built:
            call(sys.executable, HERE / "freeze.py")
        command, packages = copy_frozen(built or FROZEN, folder / FROZEN.name)
    else:
        commit = output("git", "-C", ROOT, "rev-parse", "HEAD") if way == "git" else ""
        source = str(build_wheel()) if way == "wheel" else f"git+{ROOT.as_uri()}@{commit}"
        command, packages = install(source, folder / "env")
    missing = [str(path) for path in contents.data() if not (packages / path).is_file()]
    expect(not missing, f"left out: {missing}")
    trial = Trial(way, command, folder / "home")
    trial.command_line()
    trial.serve()
    if LINUX:
        trial.drive_window()
    else:
        trial.watch_window()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", metavar="WAY", help=", ".join(WAYS))
    parser.add_argument("--built", type=Path, metavar="FOLDER", help="try it; do not freeze anew")
    parser.add_argument("--own-display", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := {*options.ways} - {*WAYS}:
        parser.error(f"no such way: {', '.join(unknown)}")
    enter_environment()
    if LINUX and not options.own_display:
        for tool in ("xvfb-run", "xdotool", "import", "pgrep"):
            expect(shutil.which(tool), f"{tool} is not installed")
        # A display of its own, so that no key lands in somebody's work.
        xvfb = ("xvfb-run", "-a", "-s", "-screen 0 1366x768x24")
        sys.exit(subprocess.call([*xvfb, sys.executable, *sys.argv, "--own-display"]))
    for way in options.ways or WAYS:
        began = time.monotonic()
        with tempfile.TemporaryDirectory(prefix="kvizovka č ", ignore_cleanup_errors=True) as temp:
            try_out(way, Path(temp), options.built)
        print(f"{way}: passed in {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
