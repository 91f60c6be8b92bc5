import datetime
import errno
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from forms.cli.main import main
from referee.archive import archive, backups, second_folder
from referee.desk import (
    preferences,
    records,
    recovery,
    registration,
    rounds,
    tournaments,
)
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.game.record import read_record
from referee.refusal import Code
from tests.support import dump, load_list, new_game, new_tournament, people, play_round, refused

DAY = 24 * 3600 * 1000


def occasions(desk):
    return [backup.occasion for backup in recovery.available(desk.path)]


def test_backups_come_before_pairings_and_imports_and_once_a_day(desk, time):
    new_tournament(desk)
    before = dump(desk)
    for _twice in range(2):
        recovery.begin_day(desk)
    play_round(desk, 1)
    registration.register(desk, 1, people(6), backed_up=True)
    time.advance(DAY)
    recovery.begin_day(desk)
    assert occasions(desk) == ["start", "roster", "pair", "start"]
    with Desk(recovery.available(desk.path)[2].path) as earlier:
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
    copies = backups.listing(second_folder.own_part(desk.path, stick))
    assert [copy.occasion for copy in copies] == ["pair"]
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
    assert (
        main(["--db", str(desk.path), "restore", str(recovery.available(desk.path)[0].path)]) == 0
    )
    assert recovery.available(desk.path)[0].path.read_bytes() == broken
    with Desk(desk.path) as restored:
        assert len(restored.tournament(1).entrants) == 4


@pytest.mark.parametrize("content", [b"", b"notes" * 100])
def test_a_bad_backup_is_not_restored(desk, time, tmp_path, content):
    (tmp_path / "bad").write_bytes(content)
    before = desk.path.read_bytes()
    with refused(Code.NOT_AN_ARCHIVE):
        recovery.restore(desk.path, tmp_path / "bad", time)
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


def test_the_work_goes_on_once_the_stick_is_back(tmp_path, time):
    stick = tmp_path / "stick"
    with Desk(stick / "club", time, alone=True) as desk:
        new_tournament(desk)
        try:
            stick.rename(tmp_path / "pocket")
        except PermissionError:
            pytest.skip("Windows does not move an open file")
        for _again in range(2):
            with refused(Code.ARCHIVE_GONE):
                registration.register(desk, 1, people(5))
        assert not stick.exists()
        (tmp_path / "pocket").rename(stick)
        assert registration.register(desk, 1, people(5)).added == [5]
        with refused(Code.ALREADY_OPEN):
            Desk(desk.path, alone=True)


def test_a_second_window_is_refused_before_it_could_upgrade_the_file(tmp_path, monkeypatch):
    with Desk(tmp_path / "club", alone=True) as desk:
        new_tournament(desk)
        before = desk.path.read_bytes()
        monkeypatch.setattr(archive, "FORMAT", archive.FORMAT + 1)
        with refused(Code.ALREADY_OPEN):
            Desk(desk.path, alone=True)
        assert desk.path.read_bytes() == before


def test_a_lock_carried_off_on_a_stick_claims_nothing(tmp_path):
    with Desk(tmp_path / "stick" / "club", alone=True) as desk:
        new_tournament(desk)
        shutil.copytree(tmp_path / "stick", tmp_path / "copy", ignore=lambda *_: ["club.lock"])
    shutil.copy(tmp_path / "stick" / "club.lock", tmp_path / "copy")
    with Desk(tmp_path / "copy" / "club", alone=True) as carried:
        assert len(carried.tournament(1).entrants) == 4


def test_debris_in_the_lock_file_claims_nothing(tmp_path):
    (lock := tmp_path / "club.lock").write_text("4711\nkvizovka\nanother laptop\n" * 9)
    with Desk(tmp_path / "club", alone=True) as desk:
        new_tournament(desk)
        assert lock.stat().st_size == 0
        with refused(Code.ALREADY_OPEN):
            Desk(desk.path, alone=True)


def test_no_restore_under_an_open_window(tmp_path, capsys):
    with Desk(tmp_path / "club", alone=True) as desk:
        play_round(desk, new_tournament(desk))
        recovery.end_day(desk)
        backup = recovery.available(desk.path)[0].path
        assert main(["--db", str(desk.path), "restore", str(backup)]) == 1
        assert "already open" in capsys.readouterr().err
        assert rounds.pair(desk, 1) == 2


def test_a_restore_that_runs_out_of_room_changes_nothing(desk, time, monkeypatch):
    play_round(desk, new_tournament(desk))
    desk.close()
    (journal := Path(f"{desk.path}-journal")).write_bytes(b"half a step")
    before, copy, copies = desk.path.read_bytes(), shutil.copyfile, iter(range(1))

    def until_full(source, target):
        if next(copies, None) is None:
            raise OSError(errno.ENOSPC, "full")
        copy(source, target)

    monkeypatch.setattr(shutil, "copyfile", until_full)
    with refused(Code.DISK_FULL):
        recovery.restore(desk.path, backups.listing(backups.folder_of(desk.path))[0].path, time)
    assert (desk.path.read_bytes(), journal.read_bytes()) == (before, b"half a step")
    assert not list(desk.path.parent.rglob("*.tmp"))


def test_the_stick_gets_its_copy_when_the_laptop_cannot_take_one(desk, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    preferences.put(desk, Preference.BACKUP_FOLDER, str(stick))
    backups.folder_of(desk.path).write_text("in the way")
    play_round(desk, new_tournament(desk))
    assert [warning.code for warning in desk.warnings] == [Code.NO_BACKUP]
    assert [backup.path.parents[2] for backup in recovery.available(desk.path)] == [stick]


def test_no_upgrade_without_its_backup(desk, monkeypatch):
    new_tournament(desk)
    backups.folder_of(desk.path).write_text("in the way")
    before = desk.path.read_bytes()
    monkeypatch.setattr(archive, "FORMAT", archive.FORMAT + 1)
    with refused(Code.NO_BACKUP_TO_UPGRADE):
        Desk(desk.path)
    assert desk.path.read_bytes() == before


def test_the_last_results_are_backed_up_at_the_finish_and_at_closing(desk, time):
    play_round(desk, new_tournament(desk, rounds=1))
    tournaments.lock(desk, 1)
    with Desk(recovery.available(desk.path)[0].path) as copy:
        assert dump(copy) == dump(desk)
    os.utime(desk.path, (1, 1))
    recovery.end_day(desk)
    assert occasions(desk) == ["finish", "pair"]
    tournaments.reopen(desk, 1)
    recovery.end_day(desk)
    assert occasions(desk) == ["close", "finish", "pair"]


def test_a_word_list_and_a_game_record_are_imports_too(desk, tmp_path):
    game_id = new_game(desk)
    (path := tmp_path / "list.txt").write_text("blog")
    load_list(desk, 1, path)
    records.load(desk, game_id, read_record("1 pass"))
    assert occasions(desk) == ["load_record", "words", "pair"]


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE tournament SET settings = '{\"rou'",
        "UPDATE rule_set SET headers = 'Bo@rd: 4'",
        "UPDATE round SET published = '2026-0?-14'",
        "UPDATE in_force SET since = '2026-0?-14'",
        "UPDATE result SET outcome = 'plaued'",
        "UPDATE game SET first_id = 99",
        "DROP TABLE bye",
    ],
)
def test_a_garbled_value_is_called_damage(desk, tmp_path, statement, capsys):
    play_round(desk, new_tournament(desk))
    with closing(sqlite3.connect(desk.path, isolation_level=None)) as other:
        other.execute(statement)
    assert main(["--db", str(desk.path), "export", "final", str(tmp_path / "f.html")]) == 1
    assert "club.kvizovka: The archive is damaged" in capsys.readouterr().err


def test_an_archive_that_another_program_is_writing(desk):
    desk.archive.connection.execute("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(desk.path)) as other, refused(Code.ARCHIVE_BUSY):
        other.execute("BEGIN IMMEDIATE")
        new_tournament(desk)


def test_an_unexpected_error_is_logged_and_put_into_words(desk, monkeypatch, capsys):
    monkeypatch.setattr(tournaments, "listing", lambda desk: 1 / 0)
    assert main(["--db", str(desk.path), "tournaments"]) == 70
    assert "Traceback" not in capsys.readouterr().err
    assert "ZeroDivisionError" in desk.path.with_name("club.kvizovka.errors.txt").read_text("utf-8")


def test_a_file_in_a_backups_way_is_not_taken_for_a_damaged_archive(desk, monkeypatch):
    def as_on_windows(*_arguments):
        raise FileExistsError(errno.EEXIST, "Cannot create a file when that file already exists")

    monkeypatch.setattr(backups, "make", as_on_windows)
    desk.back_up("start")
    assert [warning.code for warning in desk.warnings] == [Code.NO_BACKUP]
