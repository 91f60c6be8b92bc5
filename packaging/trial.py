"""What every installed copy of the program must be able to do."""

import base64
import gzip
import io
import json
import os
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import desktop
from contents import ROOT
from tools import BUILD, MACOS, NAME, PATIENCE, WINDOWS

from forms import __version__

DEMO_TITLE = f"Demo tournament.*{NAME}"
PAGE_KEYS = "12345789tk06"
DRIVEN = "window.kvizovka"
SAMPLES = ROOT / "tests" / "data"


def expect(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {fault}")


class Trial:
    """One installed program, with a folder that stands for the user's home."""

    def __init__(self, way: str, command: Path, home: Path) -> None:
        self.way, self.command, self.home = way, command, home
        home.mkdir()
        foreign = ("PYTHON", "QT_", "WAYLAND", "XDG_")
        self.variables = {k: v for k, v in os.environ.items() if not k.startswith(foreign)}
        if not WINDOWS:
            self.variables["HOME"] = str(home)

    def say(self, *arguments: str) -> str:
        done = subprocess.run(
            [str(self.command), *arguments],
            capture_output=True,
            encoding="utf-8",
            cwd=self.home,
            env=self.variables,
            timeout=PATIENCE,
        )
        expect(done.returncode == 0, f"{' '.join(arguments)}: {done.stderr}")
        return done.stdout

    def ask(self, *arguments: str, archive: str | None = "клуб.kvizovka") -> Any:
        """With no archive named, the program takes its usual one."""
        return json.loads(self.say(*(["--db", archive] if archive else []), *arguments, "--json"))

    def everything(self) -> None:
        self.command_line()
        self.serve()
        (self.watch_window if MACOS else self.drive_window)()

    def command_line(self) -> None:
        from pypdf import PdfReader

        expect(self.say("--version").split()[-1] == __version__, "the version is another")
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
        self.first_format()
        self.logo()

    def first_format(self) -> None:
        """Opening it runs every migration, and those are files that no import names."""
        packed = (SAMPLES / "formats" / "1.kvizovka.gz").read_bytes()
        (self.home / "old.kvizovka").write_bytes(gzip.decompress(packed))
        known = json.loads((SAMPLES / "formats" / "1.json").read_text(encoding="utf-8"))
        for listed in (found := self.ask("tournaments", archive="old.kvizovka")):
            players = known[f"tournament {listed['id']}"]["players"]
            expect(listed["players"] == len(players), f"format 1 gave {listed}")
        expect(found, "format 1 gave no tournament")

    def logo(self) -> None:
        """A picture in a PDF loads Pillow. Only the window takes a logo, so it is put in here."""
        from PIL import Image
        from pypdf import PdfReader

        Image.new("RGBA", (60, 60), "#146b5380").save(png := io.BytesIO(), "png")
        with closing(sqlite3.connect(self.home / "клуб.kvizovka")) as archive, archive:
            logo = base64.b64encode(png.getvalue()).decode()
            archive.execute("INSERT INTO preference (key, value) VALUES ('logo', ?)", [logo])
        self.ask("export", "players", "logo.pdf")
        expect(PdfReader(self.home / "logo.pdf").pages[0].images, "the PDF has no logo")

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
                for address, sent in ((url, None), (f"{url}/claim", b"")):
                    browser.open(address, sent, PATIENCE).close()
                home = url.partition("/table/")[0]
                for path in sorted((web := ROOT / "forms" / "web").glob("pages/*/*.js")):
                    with browser.open(f"{home}/{path.relative_to(web).as_posix()}") as answer:
                        expect(answer.read(), f"{path.name} is empty")
                with browser.open(f"{url}/state", timeout=PATIENCE) as answer:
                    expect(json.load(answer)["game"], "the table has no game")
            finally:
                server.terminate()

    @contextmanager
    def window(self, *arguments: str) -> Iterator[None]:
        windowed = self.command.with_stem(NAME)
        with (self.home / "window.txt").open("wb") as log:
            self.process = subprocess.Popen(
                [str(windowed if windowed.exists() else self.command), *arguments],
                stdout=log,
                stderr=log,
                cwd=self.home,
                env=self.variables,
            )
            try:
                yield
                self.expect_no_fault()
            except SystemExit:
                if not MACOS:
                    self.photograph("failed")
                raise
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

    def turn_to(self, title: str) -> None:
        self.wait(f"the window {title}", lambda: desktop.titled(title))
        time.sleep(1)
        # Without a window manager, nothing else gives it the focus.
        desktop.focus(desktop.titled(title)[0])

    def photograph(self, what: str) -> None:
        (shots := BUILD / "smoke").mkdir(exist_ok=True)
        desktop.photograph(shots / f"{self.way}-{what}.png")

    def drive_window(self) -> None:
        def press(*keys: str) -> None:
            desktop.press(*keys)
            time.sleep(1.5)

        def standings() -> list[dict[str, int]]:
            return list(self.ask("standings", archive=DRIVEN))

        def rulings() -> str:
            self.ask("export", "rulings", "rulings.html", archive=DRIVEN)
            return (self.home / "rulings.html").read_text(encoding="utf-8")

        with self.window("--db", DRIVEN, "--lang", "en"):
            self.turn_to(f"^{NAME}$")
            press("Tab", "space")
            self.turn_to(DEMO_TITLE)
            scored = sum(line["scored"] for line in standings())
            press(*"141", "Return", *"128", "Return")
            total = scored + 141 + 128
            self.wait("the result", lambda: sum(line["scored"] for line in standings()) == total)
            self.photograph("result")
            expect("LAMPOM" not in rulings(), "the demo has the word already")
            press("F2")
            self.turn_to("^Challenge")
            press("5", "Return", "2", "Return", *"lampom", "Return")
            self.photograph("challenge")
            press("F8")
            self.wait("the ruling", lambda: "LAMPOM" in rulings())
            press("Escape")
            self.turn_to(DEMO_TITLE)
            for key in PAGE_KEYS:
                press(f"ctrl+{key}")
            # The last page draws its preview in a worker process, as the demo was made in one.
            time.sleep(10)
            self.photograph("reports")

    def watch_window(self) -> None:
        """Where no keys can be sent: it makes its archive, and stays up without an error."""
        with self.window("--db", DRIVEN):
            self.wait("the window's archive", (self.home / DRIVEN).exists)
            time.sleep(10)
