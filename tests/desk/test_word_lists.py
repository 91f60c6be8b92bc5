import gzip
import sqlite3
from contextlib import closing

import pytest

from lexicon.alphabet import LETTERS, split
from lexicon.control import Kind
from referee.desk import dictionaries, tournaments, transfer
from referee.desk.desk import Desk
from referee.refusal import Code, Refusal
from tests.archive.fixture import FOLDER
from tests.support import dump, load_list, new_tournament, play_round, refused, sql, undo

HEADWORDS = "brundèla, -e ž. – izmišljena reč\nkȕća ž. – dom\n"


@pytest.fixture
def path(desk, tmp_path):
    new_tournament(desk, rounds=1)
    (path := tmp_path / "rečnik.txt").write_text(HEADWORDS, encoding="utf-8")
    return path


def verdict(desk, word, tournament_id=1):
    return dictionaries.stack(desk, tournament_id).advise(split(word)).verdict


def kinds(desk):
    return [control.kind for control in dictionaries.chosen(desk, 1)]


def test_a_dictionary_is_loaded_and_undone(desk, path):
    assert verdict(desk, "brundele") == "unsure"
    loaded = load_list(desk, 1, path, None, complete=True)
    assert (loaded.control.kind, loaded.control.title, loaded.words) == ("headwords", "rečnik", 2)
    assert (verdict(desk, "brundele"), verdict(desk, "trava")) == ("playable", "not_playable")
    undo(desk)
    assert (verdict(desk, "brundele"), verdict(desk, "trava")) == ("unsure", "playable")


def test_the_same_file_as_another_kind_takes_the_first_ones_place(desk, path):
    load_list(desk, 1, path, Kind.SPELLING)
    load_list(desk, 1, path, Kind.HEADWORDS)
    assert kinds(desk) == [Kind.CLUB, Kind.HEADWORDS, Kind.BUNDLED]


def test_a_list_goes_under_the_supplements_unless_it_is_put_on_top(desk, path):
    load_list(desk, 1, path, Kind.BANNED, title="banned")
    load_list(desk, 1, path, Kind.HEADWORDS, complete=True)
    assert kinds(desk) == [Kind.CLUB, Kind.BANNED, Kind.HEADWORDS, Kind.BUNDLED]
    load_list(desk, 1, path, Kind.HEADWORDS, on_top=True)
    assert kinds(desk) == [Kind.CLUB, Kind.HEADWORDS, Kind.BANNED, Kind.BUNDLED]


def test_a_ban_goes_above_a_dictionary_that_has_the_word(desk, path):
    load_list(desk, 1, path, Kind.HEADWORDS)
    load_list(desk, 1, path, Kind.BANNED, title="banned")
    assert verdict(desk, "brundela") == "not_playable"


@pytest.mark.parametrize("data", [b"", b"%PDF-1.7\n\x00\x01\x02", b"1\n2\n3\n"])
def test_a_file_that_is_no_dictionary_changes_nothing(desk, path, data):
    path.write_bytes(data)
    before = dump(desk)
    with pytest.raises(Refusal):
        load_list(desk, 1, path, Kind.HEADWORDS)
    assert (dump(desk), sql(desk, "SELECT * FROM word_list")) == (before, [])


def test_a_finished_tournament_takes_no_dictionary(desk, path):
    play_round(desk, 1)
    tournaments.lock(desk, 1)
    with refused(Code.LOCKED):
        load_list(desk, 1, path)


def test_a_dictionary_travels_with_its_tournament_and_is_kept_once(desk, path, tmp_path):
    load_list(desk, 1, path, Kind.HEADWORDS)
    with Desk(tmp_path / "other") as other:
        for source in (1, new_tournament(desk)):
            (tmp_path / "t.kvt").write_bytes(transfer.pack(desk, source))
            new = transfer.receive(other, tmp_path / "t.kvt", {})
            (meaning,) = dictionaries.stack(other, new).advise(split("brundele")).meanings
            assert meaning.entry.meaning == "izmišljena reč"
        assert sql(other, "SELECT count(*) FROM word_block") == [(1,)]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE word_block SET details = x'00'",
        "UPDATE word_block SET words = 'text'",
        "UPDATE word_block SET number = 7",
        "DELETE FROM word_block",
    ],
)
def test_a_tournament_file_with_a_damaged_dictionary_is_refused(desk, path, tmp_path, damage):
    load_list(desk, 1, path, Kind.HEADWORDS)
    (parcel := tmp_path / "t.kvt").write_bytes(transfer.pack(desk, 1))
    with closing(sqlite3.connect(parcel, isolation_level=None)) as connection:
        connection.execute(damage)
    with Desk(tmp_path / "other") as other, refused(Code.WRONG_FILE):
        transfer.receive(other, parcel, {})


@pytest.mark.parametrize(
    "damage", ["UPDATE word_block SET details = x'00'", "DELETE FROM word_block"]
)
def test_a_damaged_dictionary_in_the_archive_is_named_as_damage(desk, path, damage):
    load_list(desk, 1, path, Kind.HEADWORDS)
    sql(desk, damage)
    with refused(Code.ARCHIVE_DAMAGED):
        verdict(desk, "kuće")


def test_a_long_list_of_format_3_keeps_every_word(tmp_path):
    (old := tmp_path / "old").write_bytes(gzip.decompress((FOLDER / "3.kvizovka.gz").read_bytes()))
    words = sorted({f"Ž{a}{b}{c}" for a in LETTERS[:4] for b in LETTERS for c in LETTERS})
    with closing(sqlite3.connect(old, isolation_level=None)) as connection:
        connection.execute("UPDATE word_list SET words = ?", ["\n".join(words)])
    with Desk(old) as desk:
        stack = dictionaries.stack(desk, 2)
        assert {stack.advise(split(word)).deciding.control.title for word in words} == {"naše"}
        assert stack.advise(split("žaaaa")).deciding is None


def test_a_note_stays_with_its_word_until_that_leaves_the_clubs_list(desk, path):
    word = split("brundela")
    dictionaries.set_club_word(desk, 1, word, True, " iz  Vujaklije\n")
    dictionaries.set_club_word(desk, 1, word, False)
    assert (dictionaries.club_entry(desk, word).meaning, verdict(desk, "brundela")) == (
        "iz Vujaklije",
        "not_playable",
    )
    with refused(Code.TEXT_TOO_LONG):
        dictionaries.set_club_word(desk, 1, word, True, "a" * 501)
    dictionaries.set_club_word(desk, 1, word, None)
    assert dictionaries.club_entry(desk, word) is None
    undo(desk)
    assert dictionaries.club_entry(desk, word).meaning == "iz Vujaklije"


def test_a_book_is_added_once_however_it_is_typed(desk, path):
    for title in ("Rečnik MS", "речник мс", " recnik  ms"):
        assert dictionaries.add_book(desk, 1, title).title == "Rečnik MS"
    assert len(dictionaries.books(desk, 1)) == 1
