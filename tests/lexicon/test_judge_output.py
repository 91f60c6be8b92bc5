"""A judgement in words, and `kvizovka judge`."""

import json
import subprocess
import sys

import pytest

from forms.cli.main import main
from lexicon.alphabet import Script
from lexicon.judge import Judge
from lexicon.verdict import Case, Judgement, Language, Part, Reason, Verdict
from reports.language import word_reasons
from reports.language.word_reasons import part_of_speech, reason, rule, source_names
from tests.support import ROOT

of = Judge().judge_text


@pytest.mark.parametrize(
    ("codes", "texts"), [(Case, word_reasons.CASES), (Part, word_reasons.PARTS)]
)
def test_every_case_and_part_has_words(codes, texts):
    assert set(texts) == set(codes)


@pytest.mark.parametrize("code", Reason)
def test_every_reason_has_words(code):
    text = reason(Judgement(Verdict.UNSURE, tuple("SOVA"), code, "sova", Part.NOUN))
    assert text
    assert "{" not in text


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("kuće", "nominative plural of the noun kuća"),
        ("kućom", "instrumental singular of the noun kuća"),
        ("ženi", "dative or locative singular of the noun žena"),
        ("kućama", "dative, instrumental or locative plural of the noun kuća"),
        ("makaze", "nominative plural of the noun makaze"),
        ("ljudi", "nominative plural of the noun čovek"),
        ("lepa", "nominative singular of the adjective lep"),
        ("lijepa", "nominative singular of the adjective lijep"),
        ("mali", "nominative singular of the adjective mali"),
        ("najnježniji", "superlative of nježan"),
        ("sedam", "nominative of the numeral sedam"),
        ("njemu", "dative or locative singular of the pronoun on"),
        ("spajane", "passive participle of spajati"),
        ("zagipsana", "passive participle of zagipsati"),
        ("preotetih", "genitive plural of the passive participle of preoteti"),
        ("gledati", "infinitive of the verb gledati"),
        ("zagipsati", "infinitive of the verb zagipsati"),
        ("smejati", "the verb smejati exists only with se"),
        (
            "tajfuna",
            "genitive singular of the noun tajfun, but a rare noun may be spelled the same",
        ),
        ("marko", "a name or a form of one, written with a capital"),
        ("zbog", "a preposition"),
    ],
)
def test_reasons(word, text):
    assert reason(of(word)) == text


@pytest.mark.parametrize(
    ("language", "lemma"), [(Language.SERBIAN, "čovek"), (Language.CROATIAN, "čovjek")]
)
def test_a_form_that_shows_no_dialect_follows_the_judges_language(language, lemma):
    assert Judge(frozenset({language})).judge_text("ljudi").lemma == lemma


def test_sources_have_names_that_a_referee_understands():
    assert source_names(of("kućom")) == [
        "Apertium grammar",
        "Serbian spelling dictionary",
        "Croatian spelling dictionary",
    ]
    assert source_names(of("kajati")) == [
        "Kvizovka's own list",
        "Apertium grammar",
        "FreeDict Croatian dictionary",
    ]
    assert source_names(of("fffff")) == []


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
    assert first == "KUĆOM: not playable (instrumental singular of the noun kuća)"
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


@pytest.mark.parametrize("words", [1, 500])
def test_a_reader_who_leaves_early_causes_no_fault(tmp_path, words):
    command = [sys.executable, "-m", "forms", "--db", tmp_path / "club", "judge", "-"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, **pipes) as judge:
        judge.stdout.close()
        judge.stdin.write(b"voda\n" * words)
        judge.stdin.close()
        assert (judge.stderr.read(), judge.wait()) == (b"", 1)
