"""The judge's targets, on the labelled words."""

import pytest

from lexicon.judge import Judge
from tests.lexicon.accuracy import figures, labelled, rare_word_figures, unseen_words
from tests.lexicon.half_list import half_as_headwords

judge = Judge()


def missed(found):
    return {figure.name: figure.percent for figure in found if not figure.met}


def test_words_of_newspapers_and_of_wiktionary(shared):
    found = missed(figures(labelled(shared), judge))
    # The file labels 37 verbs playable that exist only with se, and the rules win over a label.
    assert found.pop("Playable rejected, for any reason") <= 0.45
    assert found == {}


def test_rare_words(shared):
    assert missed(rare_word_figures(labelled(shared, "hard-words.tsv"), judge)) == {}


def test_rare_words_that_nothing_was_tuned_on():
    assert missed(rare_word_figures(unseen_words(), judge)) == {}


@pytest.mark.parametrize("half", [False, True])
def test_half_the_lemmas_as_a_complete_list_of_headwords(shared, half):
    assert missed(half_as_headwords(labelled(shared), half)) == {}
