"""The words that a form belongs to, and their headwords."""

from itertools import islice

import pytest

from lexicon.alphabet import split
from lexicon.compiled import bundled
from lexicon.judge import Judge
from lexicon.verdict import Language, Reason, Verdict
from tests.lexicon.words import words_of

judge = Judge()


def senses(text):
    return [(sense.verdict, sense.headwords) for sense in judge.senses(split(text))]


@pytest.mark.parametrize(
    ("word", "headwords"),
    [
        ("KUĆE", "kuća"),
        ("LEPA", "lep lepi"),
        ("LIJEPA", "lijep lijepi"),
        ("MALO", "mali"),
        ("VELIKA", "velik veliki"),
        ("CELA", "ceo celi"),
        ("SPAJANE", "spajan spajati"),
        ("ZAGIPSANI", "zagipsan zagipsati"),
        ("SESTRINI", "sestrin"),
        ("ODRASLA", "odrastao odrasli"),
        ("LJUDI", "čovek čovjek ljudi"),
        ("DECA", "dete deca"),
        ("VREMENA", "vreme vrijeme"),
        ("MAKAZE", "makaze"),
    ],
)
def test_headwords(word, headwords):
    assert judge.judge(split(word)).headwords == tuple(headwords.split())
    assert (Verdict.PLAYABLE, tuple(headwords.split())) in senses(word)


def test_each_sense_has_its_own_verdict():
    assert senses("IMAM") == [(Verdict.PLAYABLE, ("imam",)), (Verdict.NOT_PLAYABLE, ("imati",))]
    assert senses("TAJFUNA") == [(Verdict.NOT_PLAYABLE, ("tajfun",))]
    assert senses("FFFFF") == []


@pytest.mark.parametrize("word", ["DOŠLA", "SANADERI", "SMEJATI", "NJEMU", "MARKOV"])
def test_a_discarded_sense_does_not_come_back(word):
    assert {verdict for verdict, _ in senses(word)} == {Verdict.NOT_PLAYABLE}


@pytest.mark.parametrize("languages", [{Language.SERBIAN}, {Language.CROATIAN}, set(Language)])
def test_the_senses_agree_with_the_verdict(languages):
    by = Judge(frozenset(languages))
    for word in islice(words_of(bundled().forms), 0, 150_000, 17):
        whole, disputed = by.judge(word).verdict, by.judge(word).reason is Reason.DISPUTED
        verdicts = {sense.verdict for sense in by.senses(word)}
        # A far-fetched sense is good in itself, for a dictionary that lists its headword.
        assert disputed or (Verdict.PLAYABLE in verdicts) == (whole is Verdict.PLAYABLE), word
        assert whole is not Verdict.NOT_PLAYABLE or verdicts == {whole}, word
