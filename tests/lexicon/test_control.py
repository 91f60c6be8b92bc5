import pytest

from lexicon.alphabet import spell, split
from lexicon.control import ControlDictionary, DictionaryStack, Kind
from lexicon.entries import Entry, FewEntries, Trait
from lexicon.verdict import Part, Verdict

BUNDLED, BOOK = ControlDictionary(Kind.BUNDLED), ControlDictionary(Kind.BOOK, "Rečnik")
EXTRA, BANNED = ControlDictionary(Kind.GOOD, "extra"), ControlDictionary(Kind.BANNED, "banned")
COMPLETE = ControlDictionary(Kind.GOOD, "all", complete=True)
SOME_HEADS = ControlDictionary(Kind.HEADWORDS, "some")
ALL_HEADS = ControlDictionary(Kind.HEADWORDS, "all", complete=True)
ALL_FORMS = ControlDictionary(Kind.SPELLING, "forms", complete=True)
HEADS = [
    Entry("KUĆA", meaning="zgrada"),
    Entry("BRUNDELA", part=Part.NOUN),
    Entry("VIŠNJA", traits=Trait.CAPITAL),
    Entry("PRATI", part=Part.VERB, traits=Trait.ONLY_WITH_SE),
    Entry("ČITATI", part=Part.VERB, traits=Trait.ONLY_WITH_SE),
    Entry("TRAKATI", part=Part.VERB),
]
LISTS = {
    EXTRA: [Entry("TRAĐA"), Entry("KUĆOM", meaning="zastarelo")],
    BANNED: [Entry("TRAVA")],
    COMPLETE: [Entry("KUĆOM")],
    SOME_HEADS: HEADS,
    ALL_HEADS: HEADS,
    ALL_FORMS: [Entry("BRUNDELE"), Entry("KUĆOM")],
}


def stack(*controls, **more):
    return DictionaryStack(controls, lambda control: FewEntries(LISTS[control]), **more)


@pytest.mark.parametrize(
    ("controls", "word", "verdict", "source"),
    [
        ((BOOK, EXTRA, BUNDLED), "trava", Verdict.PLAYABLE, BUNDLED),
        ((BUNDLED, EXTRA), "trađa", Verdict.PLAYABLE, EXTRA),
        ((BANNED, BUNDLED), "trava", Verdict.NOT_PLAYABLE, BANNED),
        ((BUNDLED, BANNED), "trava", Verdict.PLAYABLE, BUNDLED),
        ((COMPLETE, BUNDLED), "trava", Verdict.NOT_PLAYABLE, COMPLETE),
        ((COMPLETE, BUNDLED), "kućom", Verdict.PLAYABLE, COMPLETE),
        ((EXTRA, BANNED, BOOK), "kuća", Verdict.UNSURE, None),
        ((SOME_HEADS, BUNDLED), "trava", Verdict.PLAYABLE, BUNDLED),
        ((ALL_HEADS, BUNDLED), "trava", Verdict.NOT_PLAYABLE, ALL_HEADS),
        ((SOME_HEADS, BUNDLED), "kućom", Verdict.NOT_PLAYABLE, SOME_HEADS),
        ((SOME_HEADS, BUNDLED), "čitati", Verdict.NOT_PLAYABLE, SOME_HEADS),
        ((ALL_HEADS, BUNDLED), "višnja", Verdict.NOT_PLAYABLE, ALL_HEADS),
        # One good sense is enough, wherever it is found.
        ((SOME_HEADS, BUNDLED), "višnja", Verdict.PLAYABLE, BUNDLED),
        ((SOME_HEADS, EXTRA), "kućom", Verdict.PLAYABLE, EXTRA),
        # A spelling list that only confirms a word leaves its form to the others.
        ((ALL_FORMS, SOME_HEADS), "brundele", Verdict.PLAYABLE, SOME_HEADS),
        ((ALL_FORMS, SOME_HEADS), "brundela", Verdict.NOT_PLAYABLE, ALL_FORMS),
        # Nothing beneath a complete dictionary can settle its doubt.
        ((ALL_HEADS, COMPLETE), "trakan", Verdict.UNSURE, None),
    ],
)
def test_the_first_that_knows_a_word_decides(controls, word, verdict, source):
    advice = stack(*controls).advise(split(word))
    assert (advice.verdict, advice.deciding and advice.deciding.control) == (verdict, source)


def test_meanings_come_from_every_dictionary_and_the_deciding_one_is_first():
    meanings = stack(SOME_HEADS, EXTRA).advise(split("kućom")).meanings
    assert [(m.control, m.entry.meaning) for m in meanings] == [
        (EXTRA, "zastarelo"),
        (SOME_HEADS, "zgrada"),
    ]


def test_adverbs_follow_the_tournaments_setting():
    for setting in Verdict:
        assert stack(BUNDLED, other_words=setting).advise(split("odmah")).verdict is setting


def test_english_tiles_have_no_grammar():
    english = stack(ALL_HEADS, english=True)
    verdicts = [english.advise(split(word)).verdict for word in ("brundela", "brundele")]
    assert verdicts == [Verdict.PLAYABLE, Verdict.NOT_PLAYABLE]
    assert english.advise(split("brundele")).hints == []


def test_patterns_and_anagrams_obey_the_lists():
    both = stack(BANNED, EXTRA, BUNDLED)
    for found in (
        both.matches(split("tra?a", "?")),
        both.matches(split("t?a?a", "?")),
        both.anagrams(split("aart?", "?")),
    ):
        words = set(map(spell, found))
        assert {"TRAKA", "TRASA", "TRAĐA"} <= words
        assert "TRAVA" not in words


def test_patterns_and_anagrams_find_the_forms_of_headwords():
    heads = stack(ALL_HEADS, BUNDLED)
    for pattern in ("brundel?", "?rundel?"):
        assert list(map(spell, heads.matches(split(pattern, "?")))) == ["BRUNDELA", "BRUNDELE"]
    assert list(map(spell, heads.matches(split("ku??", "?")))) == ["KUĆA", "KUĆE"]
    assert list(map(spell, heads.anagrams(split("eelbrudn")))) == ["BRUNDELE"]
