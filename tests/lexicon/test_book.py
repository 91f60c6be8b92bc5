import pytest

from lexicon.alphabet import Script, split
from lexicon.control import DictionaryStack
from reports.language import set_language
from reports.language.answer_text import book_lines
from reports.language.word_reasons import reason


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
        ("kockati", "KOCKATI", "verb"),
        ("poduža", "PODUŽI", "adjective"),
        ("kući", "KUĆI", "noun"),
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
        ("brundelane", "BRUNDELATI", "transitive_verb"),
        ("brundopci", "BRUNDOBAC", "noun"),
        ("brundila", "BRUNDILO", "noun"),
        ("brundelna", "BRUNDELAN", "adjective"),
    ],
)
def test_other_chances_follow(word, headword, need):
    assert (headword, need) in advice(word).hints


@pytest.mark.parametrize(
    ("word", "headword"),
    [("brundavci", "BRUNDAVTAC"), ("brundija", "BRUNDIJO"), ("uputnici", "UPUTNIC")],
)
def test_no_headword_is_offered_that_no_book_has(word, headword):
    assert headword not in [hint.headword for hint in advice(word).hints]


@pytest.mark.parametrize(("language", "headword"), [("hr", "čovjek"), ("sr-Latn", "čovek")])
def test_a_form_that_shows_no_dialect_is_told_in_the_readers(language, headword):
    set_language(language)
    assert headword.upper() in book_lines(advice("ljudi"), Script.LATIN)[0]
    assert reason(advice("ljudi").known.whole).endswith(headword)
    assert reason(advice("lepa").known.whole).endswith(" lep")


def test_the_help_in_words():
    assert book_lines(advice("ratafije"), Script.LATIN)[0] == (
        "RATAFIJE: look for RATAFIJA; good if it is a common noun"
    )
    assert "ИНЈЕКЦИЈА;" in book_lines(advice("injekcije"), Script.CYRILLIC)[0]
