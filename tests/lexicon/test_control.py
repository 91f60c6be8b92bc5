import pytest

from lexicon.alphabet import spell, split
from lexicon.control import ControlDictionary, DictionaryStack, Kind
from lexicon.verdict import Verdict

BUNDLED, BOOK = ControlDictionary(Kind.BUNDLED), ControlDictionary(Kind.BOOK, "Rečnik")
EXTRA, BANNED = ControlDictionary(Kind.GOOD, "extra"), ControlDictionary(Kind.BANNED, "banned")
COMPLETE = ControlDictionary(Kind.GOOD, "all", complete=True)
LISTS = {EXTRA: {"TRAĐA": True}, BANNED: {"TRAVA": False}, COMPLETE: {"KUĆOM": True}}


def stack(*controls, **more):
    return DictionaryStack(controls, LISTS.__getitem__, **more)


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
    ],
)
def test_the_first_that_knows_a_word_decides(controls, word, verdict, source):
    advice = stack(*controls).advise(split(word))
    assert (advice.verdict, advice.deciding and advice.deciding.control) == (verdict, source)


def test_adverbs_follow_the_tournaments_setting():
    for setting in Verdict:
        assert stack(BUNDLED, other_words=setting).advise(split("odmah")).verdict is setting


def test_patterns_and_anagrams_obey_the_lists():
    both = stack(BANNED, EXTRA, BUNDLED)
    for found in (both.matches(split("tra?a", "?")), both.anagrams(split("aart?", "?"))):
        words = set(map(spell, found))
        assert {"TRAKA", "TRASA", "TRAĐA"} <= words
        assert "TRAVA" not in words
