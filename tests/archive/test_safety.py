import datetime
import shutil
import sqlite3
from contextlib import closing

import pytest

from forms.cli.main import main
from referee.archive import archive, backups
from referee.desk import preferences, registration, rounds, safety, tournaments
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.refusal import Code
from tests.support import dump, new_tournament, people, play_round, refused

DAY = 24 * 3600 * 1000


def occasions(desk):
    return [backup.occasion for backup in safety.available(desk.path)]


def test_backups_come_before_pairings_and_imports_and_once_a_day(desk, time):
    new_tournament(desk)
    before = dump(desk)
    for _twice in range(2):
        safety.begin_day(desk)
    play_round(desk, 1)
    registration.register(desk, 1, people(6), backed_up=True)
    time.advance(DAY)
    safety.begin_day(desk)
    assert occasions(desk) == ["start", "roster", "pair", "start"]
    with Desk(safety.available(desk.path)[2].path) as earlier:
        assert dump(earlier) == before


def test_a_backup_comes_before_a_migration(desk, monkeypatch):
    new_tournament(desk)
    before = dump(desk)
    monkeypatch.setattr(archive, "FORMAT", archive.FORMAT + 1)
    with Desk(desk.path) as migrated:
        assert (occasions(migrated), dump(migrated)) == (["migration"], before)


def test_thinning(time):
    times = [time.now() - datetime.timedelta(hours=6 * n) for n in range(4 * 365)]
    made = [backups.Backup(each, 0, "pair", None) for each in times]
    oldest = made[-1]._replace(occasion=backups.BEFORE_RESTORE)
    kept = backups.worth_keeping([*made, oldest], time.now())
    assert {*made[:20], oldest} <= kept
    assert len({b.time.date() for b in kept if (time.now() - b.time).days < 30}) == 31
    assert len({(b.time.year, b.time.month) for b in kept}) == 13
    assert len(kept) < 62


def test_the_second_folder_gets_a_copy_and_a_pulled_stick_only_warns(desk, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    preferences.put(desk, Preference.BACKUP_FOLDER, str(stick))
    play_round(desk, new_tournament(desk))
    assert [b.occasion for b in backups.listing(backups.folder_of(desk.path, stick))] == ["pair"]
    shutil.rmtree(stick)
    assert rounds.pair(desk, 1) == 2
    assert ([w.code for w in desk.warnings], stick.exists()) == ([Code.NO_SECOND_BACKUP], False)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:9000],
        lambda data: data[:8192] + b"\xff" * (len(data) - 8192),
    ],
)
def test_a_damaged_archive_is_left_alone_and_kept_by_a_restore(desk, time, damage, capsys):
    play_round(desk, new_tournament(desk))
    desk.close()
    desk.path.write_bytes(broken := damage(desk.path.read_bytes()))
    assert main(["--db", str(desk.path), "players"]) == 1
    assert "The archive is damaged" in capsys.readouterr().err
    assert desk.path.read_bytes() == broken
    assert main(["--db", str(desk.path), "restore", str(safety.available(desk.path)[0].path)]) == 0
    assert safety.available(desk.path)[0].path.read_bytes() == broken
    with Desk(desk.path) as restored:
        assert len(tournaments.load(restored, 1).entrants) == 4


@pytest.mark.parametrize("content", [b"", b"notes" * 100])
def test_a_bad_backup_is_not_restored(desk, time, tmp_path, content):
    (tmp_path / "bad").write_bytes(content)
    before = desk.path.read_bytes()
    with refused(Code.NOT_AN_ARCHIVE):
        safety.restore(desk.path, tmp_path / "bad", time)
    assert desk.path.read_bytes() == before


@pytest.mark.parametrize(
    ("trouble", "relief", "code"),
    [
        ("max_page_count = 1", "max_page_count = 100000", Code.DISK_FULL),
        ("query_only = ON", "query_only = OFF", Code.ARCHIVE_READ_ONLY),
    ],
)
def test_a_full_or_read_only_disk_loses_nothing(desk, trouble, relief, code):
    new_tournament(desk)
    before = dump(desk)
    desk.archive.connection.execute(f"PRAGMA {trouble}")
    with refused(code):
        registration.register(desk, 1, people(500))
    assert dump(desk) == before
    desk.archive.connection.execute(f"PRAGMA {relief}")
    assert registration.register(desk, 1, people(5)).added == [5]


def test_an_archive_that_has_gone_says_so(desk, tmp_path):
    new_tournament(desk)
    try:
        desk.path.rename(tmp_path / "elsewhere")
    except PermissionError:
        pytest.skip("Windows does not move an open file")
    with refused(Code.ARCHIVE_GONE):
        registration.register(desk, 1, people(5))


def test_an_archive_that_another_program_is_writing(desk):
    desk.archive.connection.execute("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(desk.path)) as other, refused(Code.ARCHIVE_BUSY):
        other.execute("BEGIN IMMEDIATE")
        new_tournament(desk)


def test_an_unexpected_error_is_logged_and_put_into_words(desk, monkeypatch, capsys):
    monkeypatch.setattr(tournaments, "listing", lambda desk: 1 / 0)
    assert main(["--db", str(desk.path), "tournaments"]) == 70
    assert "Traceback" not in capsys.readouterr().err
    assert "ZeroDivisionError" in desk.path.with_name("club.kvizovka.errors.txt").read_text()
