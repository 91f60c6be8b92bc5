import sys

import pytest

from forms import __version__
from forms.cli.main import main
from referee.installation import LANGUAGE_FILE, PORTABLE_MARK, default_archive
from reports.language import system_language


@pytest.fixture
def frozen_in(monkeypatch):
    def freeze(folder, **files):
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "executable", str(folder / "kvizovka.exe"))

    return freeze


def test_only_a_portable_program_keeps_its_archive_beside_it(frozen_in, tmp_path):
    usual, stick = default_archive(), tmp_path / "Klub č Ж"
    frozen_in(stick)
    assert default_archive() == usual
    frozen_in(stick, **{PORTABLE_MARK: b""})
    assert default_archive() == stick / "archive.kvizovka"
    assert main(["new", "Kup", "--rounds", "3"]) == 0
    assert (stick / "archive.kvizovka").is_file()


@pytest.mark.parametrize("temporary", ["Rar$EXa5432.17", "7zE0C4D12AB", "Temp1_kvizovka.zip"])
def test_a_program_started_inside_its_zip_keeps_no_archive_there(frozen_in, tmp_path, temporary):
    usual = default_archive()
    frozen_in(tmp_path / temporary / "Kvizovka Referee", **{PORTABLE_MARK: b""})
    assert default_archive() == usual


def test_the_program_first_speaks_the_installers_language(frozen_in, tmp_path):
    usual = system_language()
    for code in ("sr-Latn", "sr-Cyrl", "hr", "en"):
        frozen_in(tmp_path, **{LANGUAGE_FILE: f"{code}\r\n".encode("utf-8-sig")})
        assert system_language() == code
    for damaged in (b"", b"\xff\xfe\0"):
        frozen_in(tmp_path, **{LANGUAGE_FILE: damaged})
        assert system_language() == usual


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit) as end:
        main(["--version"])
    assert (end.value.code, capsys.readouterr().out) == (0, f"kvizovka {__version__}\n")
