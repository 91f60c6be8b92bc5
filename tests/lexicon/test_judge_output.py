"""A judgement in words, and `kvizovka judge`."""

import json
import subprocess
import sys

import pytest

from forms.cli.main import main
from lexicon.alphabet import Script
from lexicon.judge import Judge
from lexicon.verdict import Case, Part, Reason
from reports.language import word_reasons
from reports.language.word_reasons import part_of_speech, reason, rule
from tests.support import ROOT

of = Judge().judge_text


@pytest.mark.parametrize(
    ("codes", "texts"),
    [(Reason, word_reasons.REASONS), (Case, word_reasons.CASES), (Part, word_reasons.PARTS)],
)
def test_every_code_has_words(codes, texts):
    assert set(texts) == set(codes)


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("kućom", "instrumental of kuća"),
        ("smejati", "smejati is listed only with se"),
        ("gledati", "infinitive of gledati"),
        ("zagipsati", "infinitive of zagipsati; whether it needs se is unchecked"),
        ("zbog", "a preposition"),
    ],
)
def test_reasons(word, text):
    assert reason(of(word)) == text


@pytest.mark.parametrize(
    ("word", "lemma"), [("injekcijom", "инјекција"), ("konjima", "коњ"), ("psom", "пас")]
)
def test_a_cyrillic_lemma_has_its_true_letters(word, lemma):
    assert reason(of(word), Script.CYRILLIC).split()[-1] == lemma


def test_the_rule_and_the_part_of_speech():
    assert (part_of_speech(of("gledam")), rule(of("gledam"))) == (
        "verb",
        "A verb is good only in the infinitive.",
    )
    assert (part_of_speech(of("fffff")), rule(of("fffff"))) == ("", "")


def test_the_command_prints_a_line_a_word(capsys):
    assert main(["judge", "KUĆOM", "cetkica"]) == 0
    first, second = capsys.readouterr().out.splitlines()
    assert first == "KUĆOM: not playable (instrumental of kuća)"
    assert second.startswith("cetkica: unsure (not in the bundled dictionary). Near words: ČETKICA")


def test_a_piped_list_is_judged_in_order_without_qt_or_the_database():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "forms", "judge", "--json", "Lep", "-"],
        input="\ufeffкућа\r\n\r\n  \r\ntaxi\r\ndobar dan\r\nkućom".encode() + b"\n\xff\n",
        capture_output=True,
        check=True,
        cwd=ROOT,
    )
    assert [(row["word"], row["verdict"], row["lemma"]) for row in json.loads(done.stdout)] == [
        ("Lep", "playable", "lep"),
        ("кућа", "playable", "kuća"),
        ("taxi", "not_playable", None),
        ("dobar dan", "not_playable", None),
        ("kućom", "not_playable", "kuća"),
        ("\ufffd", "not_playable", None),
    ]
    assert b"lexicon.judge" in done.stderr
    assert b"PySide6" not in done.stderr
    assert b"sqlmodel" not in done.stderr
