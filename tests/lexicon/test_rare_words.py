"""Each kind of word that the sources get wrong, on the bundled dictionary."""

import pytest

from lexicon.build import labels, rare_nouns
from lexicon.judge import Judge
from lexicon.verdict import Reason, Verdict

of = Judge().judge_text


def not_judged(words, verdict, reason=None):
    found = {word: of(word) for word in words}
    return {
        word: (each.verdict, each.reason)
        for word, each in found.items()
        if each.verdict is not verdict or reason not in (None, each.reason)
    }


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("šutjeti ćuteti prati radovati skijati", id="verbs that also take se"),
        pytest.param("diviti", id="a noun's plural that is spelled like a reflexive verb"),
        pytest.param("nasmejan zaljubljena pošten postojan", id="adjectives like odd passives"),
        pytest.param("čitan nošena pečeni zagipsan", id="passives of transitive verbs"),
        pytest.param("zreo oronuo zarđala promrzao umrli", id="participles that are adjectives"),
        pytest.param("ekler hobit kelvin", id="common nouns that are spelled like names"),
        pytest.param("donji vrući božiji", id="positives that look like comparatives"),
        pytest.param("vruć tuđ smeđ moguć crn", id="masculines that look like bare stems"),
        pytest.param("biciklista flautista", id="twins in -ista"),
        pytest.param("junad paščad vuci", id="irregular plurals"),
        pytest.param("olivin olivini feluka feluke", id="the own list's nouns"),
    ],
)
def test_playable(words):
    assert not_judged(words.split(), Verdict.PLAYABLE) == {}


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        (Reason.REFLEXIVE, "smejati smijati obazirati naigrati razbežati razbježati kajati"),
        (Reason.NAME, "sanaderi fiat novosađanin slovenci osječani beograd"),
        (Reason.PAST_PARTICIPLE, "došla izašla sišli pronašle počeo gledao radilo imalo"),
        (Reason.SUPERLATIVE, "ponajbolji ponajveća ponajlepše"),
        (Reason.COMPARATIVE, "raniji izraženija lepši"),
        (Reason.OTHER_CASE, "kućom prozora hleba ženo lepog"),
        (Reason.FINITE, "gledam radim gleda čitaj spavaš"),
    ],
)
def test_not_playable(reason, words):
    assert not_judged(words.split(), Verdict.NOT_PLAYABLE, reason) == {}


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        (Reason.PERHAPS_REFLEXIVE, "kockati sanjkati klanjati"),
        (Reason.REFLEXIVE_OR_PARTICIPLE, "osmehnuti"),
        (Reason.DOUBTFUL_PASSIVE, "padan hodan spavana"),
        (Reason.PARTICIPLE_OR_ADJECTIVE, "zaspao odlutali"),
        (Reason.COMPARATIVE_OR_ADJECTIVE, "poduži postariji"),
        (Reason.NAME_OR_NOUN, "amerikanac tojota"),
        (Reason.DOUBTFUL_SPELLING, "fitness shopping"),
        (Reason.PERHAPS_NOUN, "tajfuna ćubo talilo ufleka"),
        (Reason.DISPUTED, "grobi stajan"),
        (Reason.DISPUTED, "medicino rutino uputnici piše"),
        (Reason.UNKNOWN, "ptičj riblj domać goveđ filtraca incijativa orginalan izostti"),
    ],
)
def test_left_to_the_referee(reason, words):
    assert not_judged(words.split(), Verdict.UNSURE, reason) == {}


def test_the_file_holds_the_current_lists():
    verbs = labels.read("reflexives.txt")
    for verb in verbs["only with se"] | verbs["perhaps only with se"]:
        assert of(verb).known, verb
        assert of(verb).reason is not Reason.INFINITIVE, verb
    assert not_judged(verbs["also without se"], Verdict.PLAYABLE) == {}
    nouns = [entry.form for entry in rare_nouns.entries(labels.read("nouns.txt"))]
    assert not_judged(nouns, Verdict.PLAYABLE) == {}
