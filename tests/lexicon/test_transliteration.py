import pytest

from lexicon.alphabet import Script
from lexicon.transliteration import name_in


def written(script, name):
    return " ".join(name_in(script, name.split(" ", 1)))


@pytest.mark.parametrize(
    ("latin", "cyrillic"),
    [
        ("Ljiljana Džaković", "Љиљана Џаковић"),
        ("LJILJANA DŽAKOVIĆ", "ЉИЉАНА ЏАКОВИЋ"),
        ("Lj. Njegovan", "Љ. Његован"),
        ("Vesna Babić-Kovač", "Весна Бабић-Ковач"),
        ("Ishak Lacković", "Исхак Лацковић"),
        ("Klub „Tanjug“", "Клуб „Танјуг“"),
        ("XII kup ESS", "XII куп ЕСС"),
        ("V. Ilić", "В. Илић"),
    ],
)
def test_a_name_goes_both_ways(latin, cyrillic):
    for typed in (latin, cyrillic):
        assert written(Script.LATIN, typed) == latin
        assert written(Script.CYRILLIC, typed) == cyrillic


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("Djordje Djurić", "Ђорђе Ђурић"), ("Ana Podjezerac", "Ана Подјезерац"), ("ǈubica", "Љубица")],
)
def test_a_makeshift_spelling_is_understood(typed, printed):
    assert written(Script.CYRILLIC, typed) == printed


def test_a_latin_letter_in_a_cyrillic_word_is_read_by_its_shape():
    assert written(Script.LATIN, "C" + "ава") == "Sava"


@pytest.mark.parametrize(
    "name", ["Ivan Müller", "William Horvat", "Michael Ilić", "Ana Smith", "Anna Kos", "Юрий Ким"]
)
@pytest.mark.parametrize("script", Script)
def test_a_foreign_name_stays_whole(script, name):
    assert written(script, name) == name
