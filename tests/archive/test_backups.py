"""Backups behind the window's back, on a shared stick, and on disks that refuse."""

import gzip
import os
import shutil
import threading
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from forms import worker
from forms.cli.main import main
from referee.archive import backups, holding, second_folder
from referee.archive.archive import FORMAT
from referee.archive.connecting import address, connect
from referee.desk import preferences, recovery, registration, rounds, tournaments
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.exchange.files import write_whole
from referee.refusal import Code
from tests.archive import disks
from tests.archive.fixture import FOLDER
from tests.support import dump, new_tournament, people, play_round, refused, sql


@pytest.fixture
def stick(tmp_path):
    (folder := tmp_path / "stick").mkdir()
    return folder


@pytest.fixture
def window_desk(tmp_path, time, stick):
    with Desk(tmp_path / "laptop" / "archive.kvizovka", time, alone=True) as desk:
        new_tournament(desk)
        preferences.put(desk, Preference.BACKUP_FOLDER, str(stick))
        yield desk


def on_stick(desk, stick):
    return backups.listing(second_folder.own_part(desk.path, stick))


def test_steps_go_on_while_the_backup_from_before_them_is_written(window_desk, stick):
    desk, before = window_desk, dump(window_desk)
    with disks.stalled(backups, "_flush"):
        play_round(desk, 1)
        desk.tick()
        assert (recovery.under_way(desk), recovery.available(desk.path)) == (True, [])
    for _twice in range(2):
        recovery.end_day(desk)
    for made in (recovery.beside(desk.path), on_stick(desk, stick)):
        assert [backup.occasion for backup in made] == ["close", "pair"]
        with Desk(made[0].path) as last, Desk(made[1].path) as first:
            assert (dump(last), dump(first)) == (dump(desk), before)


def test_a_step_during_a_backup_counts_as_new_after_a_crash_too(window_desk, time):
    os.utime(window_desk.path, (1e9, 1e9))
    with disks.stalled(backups, "make"):
        rounds.pair(window_desk, 1)
    window_desk.close()
    with Desk(window_desk.path, time, alone=True) as again:
        recovery.end_day(again)
    assert [backup.occasion for backup in recovery.beside(again.path)] == ["close", "pair"]


def test_closing_waits_for_a_slow_stick_and_keeps_a_restore_off(window_desk, stick, monkeypatch):
    desk, real, refusals = window_desk, backups.copy_to, []
    closing_began, close = threading.Event(), desk.archive.keeper.close

    def slow(*arguments):
        assert closing_began.wait(60)
        refusals.append(main(["--db", str(desk.path), "restore", str(arguments[1])]))
        return real(*arguments)

    monkeypatch.setattr(backups, "copy_to", slow)
    monkeypatch.setattr(desk.archive.keeper, "close", lambda: (closing_began.set(), close()))
    rounds.pair(desk, 1)
    desk.close()
    assert (refusals, [backup.occasion for backup in on_stick(desk, stick)]) == ([1], ["pair"])


def test_a_stick_that_was_out_is_warned_of_and_catches_up_at_closing(window_desk, stick):
    stick.rmdir()
    window_desk.back_up("by-hand")
    while recovery.under_way(window_desk):
        window_desk.tick()
    assert [warning.code for warning in window_desk.warnings] == [Code.NO_SECOND_BACKUP]
    stick.mkdir()
    recovery.end_day(window_desk)
    assert [backup.occasion for backup in on_stick(window_desk, stick)] == ["close"]


def test_a_workers_failed_backup_is_passed_on(window_desk, stick):
    stick.rmdir()
    said = list(worker.at_desk(window_desk.path, Desk.back_up, "import"))
    assert [warning.code for warning in said] == [Code.NO_SECOND_BACKUP]


def test_damage_that_a_backup_finds_is_told_and_stops_the_next_pairing(window_desk, time):
    window_desk.close()
    disks.spoil_a_table_that_no_screen_reads(window_desk.path)
    with Desk(window_desk.path, time) as command, refused(Code.ARCHIVE_DAMAGED):
        recovery.begin_day(command)
    with Desk(window_desk.path, time, alone=True) as desk:
        recovery.begin_day(desk)
        desk.archive.keeper.wait()
        assert [warning.code for warning in desk.warnings] == [Code.ARCHIVE_DAMAGED]
        with refused(Code.ARCHIVE_DAMAGED):
            rounds.pair(desk, 1)
    assert recovery.available(desk.path) == []


def test_a_copy_on_another_laptop_keeps_its_backups_apart(window_desk, stick, time, monkeypatch):
    desk = window_desk
    # On any other drive, Windows takes the archive for one that is carried between laptops.
    monkeypatch.setenv("SYSTEMDRIVE", desk.path.drive)
    old = disks.as_earlier_versions_did(desk.path, stick, "2026-03-14 08.00.00Z pair")
    desk.back_up("by-hand")
    desk.close()
    (ours,) = on_stick(desk, stick)
    shutil.rmtree(backups.folder_of(desk.path))
    # The other laptop has the very same file at the very same path.
    with monkeypatch.context() as other:
        other.setattr("socket.gethostname", lambda: "Anin laptop")
        other.setattr(second_folder, "_this_computer", lambda: "another")
        other.setattr(backups, "NEWEST_KEPT", 1)
        with Desk(desk.path, time) as theirs:
            for _twice in range(2):
                time.advance(1000)
                theirs.back_up("start")
        (kept,) = on_stick(theirs, stick)
        assert kept.path.parent.name.startswith("Anin laptop ")
    shutil.rmtree(backups.folder_of(desk.path))
    found = [(b.path, recovery.is_shared(b, desk.path)) for b in recovery.available(desk.path)]
    assert found == [(ours.path, False), (old, True)]
    recovery.restore(desk.path, old, time)


def test_windows_knows_an_archive_by_its_volume_and_not_by_its_letter():
    def mark(path, volume=1, computer="ANA"):
        return second_folder.windows_owner(PureWindowsPath(path), volume, computer, "C:").mark

    carried, installed = r"E:\Kvizovka\archive", r"C:\Users\Klub\archive"
    assert mark(carried) == mark(r"F:\KVIZOVKA\archive", 1 + (7 << 32), "BORIS")
    others = mark(carried, 2), mark(r"E:\Other\archive"), mark(installed, computer="BORIS")
    shares = mark(r"\\one\club\archive"), mark(r"\\two\club\archive")
    assert len({mark(carried), mark(installed), *others, *shares}) == 7


def test_a_share_is_not_taken_for_a_server_in_an_address():
    assert address(PureWindowsPath(r"\\server\share\a")) == "file:%5C%5Cserver%5Cshare%5Ca"


def test_any_name_of_a_folder_will_do(tmp_path, stick, time):
    odd = tmp_path / ("Klub č Ж #1 %41 50%" + "?mode=rw" * (os.name != "nt"))
    with Desk(odd / "a #%20", time, alone=True) as desk:
        new_tournament(desk)
        preferences.put(desk, Preference.BACKUP_FOLDER, str(stick))
        desk.back_up("by-hand")
    shutil.rmtree(backups.folder_of(desk.path))
    (found,) = recovery.available(desk.path)
    assert (found.path.parents[2], holding.of_file(desk.path)) == (stick, ("Kup", 0))
    assert sorted(tmp_path.iterdir()) == [odd, stick]


@pytest.mark.parametrize(
    ("event", "caption"),
    [
        ("Куп (č) round 9", "(Куп (č) round 9)"),
        ('../A: "1/2"?', "(A- -1-2)"),
        ("Ж" * 90 + "2026", f"({'Ж' * 33}…{'Ж' * 6}2026)"),
    ],
    ids=["brackets", "forbidden", "long"],
)
def test_a_backups_name_says_what_it_holds(desk, event, caption):
    new_tournament(desk)
    new_tournament(desk)
    sql(desk, f"UPDATE event SET name = '{event}' WHERE id = 1")
    play_round(desk, 1)
    tournaments.lock(desk, 1)
    backup = recovery.available(desk.path)[0]
    assert backup.path.name == f"2026-03-14 09.00.00Z 1 finish {caption} round 1.kvizovka"
    assert (backup.occasion, backup.holds) == ("finish", (caption[1:-1], 1))
    assert recovery.holds(backup) == (event, 1)


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_an_old_backup_of_each_format_says_what_it_holds(tmp_path, version):
    path = tmp_path / "2026-03-14 09.00.00Z 2 pair.kvizovka"
    path.write_bytes(data := gzip.decompress((FOLDER / f"{version}.kvizovka.gz").read_bytes()))
    (backup,) = backups.listing(tmp_path)
    holds = recovery.holds(backup)
    with closing(connect(path)) as old:
        names = old.execute(f"SELECT name FROM {'event' if version > 4 else 'tournament'}")
        assert holds.event and (holds.event,) in names.fetchall()
    assert (backup.order, path.read_bytes()) == (2, data)
    path.write_bytes(data[:5000])
    assert recovery.holds(backup) is None


def test_a_restore_over_a_held_file_says_so_and_leaves_all_as_it_was(desk, time):
    play_round(desk, new_tournament(desk))
    desk.close()
    Path(f"{desk.path}-journal").write_bytes(b"half a step")
    Path(f"{desk.path}.lock").touch()

    def files():
        return {each: each.read_bytes() for each in desk.path.parent.rglob("*") if each.is_file()}

    before, backup = files(), recovery.beside(desk.path)[0].path
    with disks.held_open(desk.path), refused(Code.FILE_HELD) as caught:
        recovery.restore(desk.path, backup, time)
    assert (caught.value.file, files()) == (str(desk.path), before)


def test_an_export_over_a_held_file_says_so(tmp_path):
    (path := tmp_path / "plasman.xlsx").write_bytes(b"old")
    with disks.held_open(path), refused(Code.FILE_HELD):
        write_whole(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_commands_read_a_write_protected_archive_with_one_warning(desk, monkeypatch, capsys):
    new_tournament(desk)
    disks.write_protect(monkeypatch, desk.path.parent)
    assert main(["--db", str(desk.path), "players"]) == 0
    (warning,) = capsys.readouterr().err.splitlines()
    assert "only read and print" in warning
    assert main(["--db", str(desk.path), "pair"]) == 1
    assert "read-only" in capsys.readouterr().err
    with Desk(desk.path, alone=True) as reader:
        recovery.end_day(reader)
        with refused(Code.ARCHIVE_READ_ONLY):
            registration.register(reader, 1, people(5))
    assert list(desk.path.parent.iterdir()) == [desk.path]


def test_a_command_reads_an_archive_that_another_program_holds(desk, monkeypatch, capsys):
    new_tournament(desk)
    real = Path.open

    def shared_for_reading(path, mode="r", *others, **named):
        if (path, mode) == (desk.path, "r+b"):
            raise disks.sharing_violation()
        return real(path, mode, *others, **named)

    monkeypatch.setattr(Path, "open", shared_for_reading)
    assert (main(["--db", str(desk.path), "players"]), capsys.readouterr().err) == (0, "")
    for command in (["pair"], ["withdraw", "1"], ["serve"]):
        assert main(["--db", str(desk.path), *command]) == 1
        assert "club.kvizovka: Another program has this file open" in capsys.readouterr().err


def test_no_command_makes_an_archive_where_one_was_deleted(desk, capsys):
    play_round(desk, new_tournament(desk))
    desk.close()
    desk.path.unlink()
    (backup,) = recovery.beside(desk.path)
    for command in (["tournaments"], ["new", "Kup", "--rounds", "3"], ["serve"]):
        assert main(["--db", str(desk.path), *command]) == 1
        said = capsys.readouterr().err
        assert "“restore”" in said and str(backup.path) in said and not desk.path.exists()
    shutil.rmtree(backup.path.parent)
    assert main(["--db", str(desk.path), "new", "Kup", "--rounds", "3"]) == 0


def test_only_a_command_that_adds_a_tournament_makes_an_archive(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fresh = ["--db", str(tmp_path / "new" / "club")]
    assert (main([*fresh, "tournaments", "--json"]), *capsys.readouterr()) == (0, "[]\n", "")
    assert [main([*fresh, command]) for command in ("pair", "serve")] == [1, 1]
    assert list(tmp_path.iterdir()) == []
