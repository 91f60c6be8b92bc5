import pytest

from lexicon.alphabet import Script, split
from lexicon.control import DictionaryStack
from reports.language.answer_text import book_lines


def advice(word):
    return DictionaryStack([], None).advise(split(word))


@pytest.mark.parametrize(
    ("word", "headword", "need"),
    [
        ("kuće", "KUĆA", "noun"),
        ("vrapci", "VRABAC", "noun"),
        ("ljudi", "ČOVEK", "noun"),
        ("lepa", "LEP", "adjective"),
        ("gledati", "GLEDATI", "verb"),
        ("smejati", "SMEJATI", "verb"),
        ("kućom", "KUĆOM", "own_entry"),
        # No dictionary has these.
        ("brundele", "BRUNDELA", "noun"),
        ("brundela", "BRUNDELA", "noun"),
        ("brundelini", "BRUNDELIN", "noun"),
        ("brundelizmi", "BRUNDELIZAM", "noun"),
        ("brundelosti", "BRUNDELOST", "noun"),
        ("šmrugovi", "ŠMRUG", "noun"),
        ("brundelska", "BRUNDELSKI", "adjective"),
        ("brundelasto", "BRUNDELAST", "adjective"),
        ("brundelan", "BRUNDELAN", "noun_or_adjective"),
        ("brundeliti", "BRUNDELITI", "verb"),
        ("a", "A", "noun"),
    ],
)
def test_the_likeliest_headword_comes_first(word, headword, need):
    assert advice(word).hints[0] == (headword, need)


@pytest.mark.parametrize(
    ("word", "headword", "need"),
    [
        ("spajane", "SPAJATI", "transitive_verb"),
        ("brundopci", "BRUNDOBAC", "noun"),
        ("brundila", "BRUNDILO", "noun"),
        ("brundelna", "BRUNDELAN", "adjective"),
    ],
)
def test_other_chances_follow(word, headword, need):
    assert (headword, need) in advice(word).hints


def test_the_help_in_words():
    assert book_lines(advice("ratafije"), Script.LATIN)[0] == (
        "RATAFIJE: look for RATAFIJA; good if it is a common noun"
    )
    assert "ИНЈЕКЦИЈА;" in book_lines(advice("injekcije"), Script.CYRILLIC)[0]
