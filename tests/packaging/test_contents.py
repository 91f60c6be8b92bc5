import os
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from tests.support import ROOT


@pytest.mark.parametrize("builder", [WheelBuilder, SdistBuilder])
def test_no_file_of_the_packages_is_left_out(contents, builder):
    # The usual cause is a line in .gitignore, which hides the file from a git install as well.
    wanted = set(contents.files())
    assert {Path("lexicon/data/words.dawg"), Path("reports/site/assets/site.css")} <= wanted
    taken = {Path(file.distribution_path) for file in builder(str(ROOT)).recurse_included_files()}
    assert wanted - taken == set()


def test_the_frozen_build_finds_new_files_by_rule(contents, tmp_path):
    data = ["referee/archive/migrations/versions/0002_x.py", "reports/locale/hr/kvizovka.mo"]
    code = ["forms/new/__init__.py", "forms/new/page.py", "forms/__main__.py", "reports/hr.po"]
    for name in [*data, *code, "forms/__pycache__/old.pyc", "forms/.DS_Store", "tests/a.txt"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert [path.as_posix() for path in contents.data(tmp_path)] == data
    assert contents.modules(tmp_path) == [
        "forms.new",
        "forms.new.page",
        "referee.archive.migrations.versions.0002_x",
    ]


def test_pairing_works_without_what_the_frozen_build_leaves_out(tmp_path):
    script = (
        "import sys; from forms.notices import NOT_FROZEN;"
        "sys.modules.update(dict.fromkeys(NOT_FROZEN));"
        "from forms.cli.main import main;"
        "assert main(sys.argv[1:]) == 0 and 'rustworkx' in sys.modules"
    )
    command = [sys.executable, "-c", script, "--db", tmp_path / "club.kvizovka", "demo"]
    subprocess.run(command, cwd=ROOT, check=True)


@pytest.mark.skipif(sys.platform != "linux", reason="a Linux desktop entry")
def test_the_desktop_entry_comes_and_goes_and_the_archive_stays(tmp_path):
    folder, share = tmp_path / "my $ club", tmp_path / ".local" / "share"
    archive = share / "Kvizovka" / "archive.kvizovka"
    for path in (archive, folder / "kvizovka", folder / "kvizovka.svg"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    for path in (ROOT / "packaging" / "linux").iterdir():
        (folder / path.name).write_bytes(path.read_bytes())

    def install(*arguments):
        variables = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
        subprocess.run(["sh", folder / "install.sh", *arguments], env=variables, check=True)

    install()
    entry = (share / "applications" / "kvizovka.desktop").read_text(encoding="utf-8")
    commands = [line for line in entry.splitlines() if line.startswith("Exec=")]
    assert commands == [rf'Exec="{tmp_path}/my \\$ club/kvizovka" %F']
    types = (share / "mime" / "packages" / "kvizovka.xml").read_text(encoding="utf-8")
    for kind in ("application/x-kvizovka-tournament", "application/x-kvizovka-record"):
        assert f"{kind};" in entry and f'"{kind}"' in types
    assert (share.parent / "bin" / "kvizovka").samefile(folder / "kvizovka")
    install("--remove")
    left = [path for path in share.parent.rglob("*") if not path.is_dir()]
    # The desktop's own indexes may stay, with nothing of ours in them.
    indexes = [p for p in left if share / "mime" in p.parents or p.name == "mimeinfo.cache"]
    assert not any(b"kvizovka" in path.read_bytes() for path in indexes)
    assert [path for path in left if path not in indexes] == [archive]
