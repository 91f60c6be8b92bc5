import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.alphabet import LETTERS, ForeignLetter, Script, search_key, sort_key, split, write


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("ljuljaš", "LJ U LJ A Š"),
        ("Џеп", "DŽ E P"),
        ("IN-JEKCIJA", "I N J E K C I J A"),
        ("инјекција", "I N J E K C I J A"),
        (unicodedata.normalize("NFD", "džem"), "DŽ E M"),
        ("ǌiva", "NJ I V A"),
        ("Ðak", "Đ A K"),
        ("PУKA", "R U K A"),
        ("RUКА", "R U K A"),
        ("kuć\u00ada", "K U Ć A"),
    ],
)
def test_text_becomes_tiles(text, tiles):
    assert split(text) == tuple(tiles.split())


@pytest.mark.parametrize("text", ["TAXI", "КЫТ", "A1", "A B", "CAFÉ"])
def test_foreign_letters_are_refused(text):
    with pytest.raises(ForeignLetter):
        split(text)


@given(st.lists(st.sampled_from(LETTERS)).map(tuple), st.sampled_from(Script))
def test_a_written_word_reads_back(word, script):
    assert split(write(word, script)) == word


def test_names_sort_in_the_languages_own_order():
    names = [
        "Cvetić",
        "Чолић",
        "Ćirić",
        "Dukić",
        "Džaja",
        "Ђукић",
        "Lukić",
        "Ljubić",
        "Nušić",
        "Његош",
    ]
    assert sorted(set(names), key=sort_key) == names


def test_search_ignores_script_and_diacritics():
    assert search_key("Ђорђе Петровић") == search_key("djordje  petrovic")
