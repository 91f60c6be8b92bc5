"""The judge, on the bundled dictionary."""

from collections import Counter
from itertools import islice

import pytest

from lexicon.alphabet import LETTERS, spell, split
from lexicon.build import corrections
from lexicon.compiled import BUNDLED, Compiled
from lexicon.judge import Judge, version
from lexicon.verdict import Language, Reason, Verdict
from tests.lexicon.words import words_of

judge = Judge()


def of(text, by=judge):
    return by.judge(split(text))


def spelled(words):
    return [spell(word) for word in words]


@pytest.mark.parametrize(
    "word",
    [
        *("KUĆA", "KUĆE", "GLEDATI", "LEP", "LEPI", "LEPA", "IMAM"),
        *("NAPISAN", "SESTRIN", "GLEDANJE", "MLEKO", "MLIJEKO"),
        *("JA", "NAŠA", "KOJI", "SEDAM", "DVE", "SEDMI", "TREĆA"),
        *("MATI", "KOLIK", "TOLIK", "TRNINA", "ZREO", "ZRELA", "BEO", "LJUDI", "IMENA"),
        *("RADIO", "TURISTA", "PODAO"),
    ],
)
def test_good_words(word):
    assert of(word).verdict is Verdict.PLAYABLE


@pytest.mark.parametrize(
    ("word", "reason", "lemma"),
    [
        ("KUĆOM", Reason.OTHER_CASE, "kuća"),
        ("BEOGRAD", Reason.NAME, "beograd"),
        ("GLEDAM", Reason.FINITE, "gledati"),
        ("GLEDAO", Reason.PAST_PARTICIPLE, "gledati"),
        ("PRONAŠLA", Reason.PAST_PARTICIPLE, "pronaći"),
        ("GLEDAT", Reason.CLIPPED_INFINITIVE, "gledati"),
        ("LEPOG", Reason.OTHER_CASE, "lep"),
        ("LEPŠI", Reason.COMPARATIVE, "lep"),
        ("NAJLEPŠI", Reason.SUPERLATIVE, "lep"),
        ("MARKOV", Reason.NAME, "markov"),
        ("NJEMU", Reason.OTHER_CASE, "on"),
        ("SEDMOG", Reason.OTHER_CASE, "sedmi"),
        ("JAO", Reason.INTERJECTION, "jao"),
        ("ITD", Reason.ABBREVIATION, "itd"),
    ],
)
def test_words_that_are_not_good(word, reason, lemma):
    found = of(word)
    assert (found.verdict, found.reason, found.lemma) == (Verdict.NOT_PLAYABLE, reason, lemma)


def test_a_name_of_a_spell_checker_is_left_to_the_referee():
    assert (of("VENECIJA").verdict, of("VENECIJA").reason) == (Verdict.UNSURE, Reason.PERHAPS_NAME)


def test_an_adjective_has_its_indefinite_form_as_lemma():
    assert {of(word).lemma for word in ("DOBAR", "DOBRI", "DOBROG")} == {"dobar"}


def test_the_sources_that_agree_are_named():
    assert of("KUĆOM").sources == ("apertium-hbs-eng", "hunspell-sr", "hunspell-hr")


@pytest.mark.parametrize("setting", Verdict)
def test_other_words_follow_the_setting(setting):
    by = Judge(other_words=setting)
    for word in ("ODMAH", "ZBOG", "IAKO"):
        assert (of(word, by).verdict, of(word, by).other_word) == (setting, True)
        assert bool(by.matches(split(word))) == (setting is Verdict.PLAYABLE)
    # It is also a neuter adjective.
    assert (of("LEPO", by).verdict, of("LEPO", by).other_word) == (Verdict.PLAYABLE, False)


def test_one_language_does_not_know_the_other():
    serbian, croatian = (Judge(frozenset({language})) for language in Language)
    assert of("MLEKO", serbian).verdict is Verdict.PLAYABLE
    assert not of("MLEKO", croatian).known
    assert croatian.matches(split("MLEKO")) == []
    assert "hunspell-sr" not in of("KUĆA", croatian).sources


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        ("INJEKCIJA", "IN-JEKCIJA"),
        ("ињекцијом", "IN-JEKCIJOM"),
        ("NADŽIVETI", "NAD-ŽIVETI"),
        ("NADŽIVJETI", "NAD-ŽIVJETI"),
        ("KONJUGACIJA", "KON-JUGACIJA"),
        ("KON-J", "KONJ"),
        ("ODŽAK", "ODŽAK"),
    ],
)
def test_true_tiles(typed, tiles):
    assert of(typed).word == split(tiles)


def test_an_unknown_word_is_unsure_and_has_neighbours():
    found = of("CETKICA")
    assert (found.verdict, found.known, found.lemma) == (Verdict.UNSURE, False, None)
    assert spell(found.neighbours[0]) == "ČETKICA"
    assert spell(of("DJURDJEVAK").neighbours[0]) == "ĐURĐEVAK"
    for slip in ("PORZOR", "PROZOOR", "PRZOR", "PROZUR"):
        assert "PROZOR" in spelled(of(slip).neighbours)


def test_missing_diacritics_are_offered_and_never_assumed():
    assert of("KUCA").word == split("KUCA")
    assert of("KUCA").lemma != "kuća"
    assert "KUĆA" in spelled(of("KUCA").neighbours)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("dobar dan", Reason.PHRASE),
        ("pra-", Reason.AFFIX),
        ("taxi", Reason.FOREIGN_LETTER),
        ("", Reason.UNKNOWN),
        ("a" * 5000, Reason.UNKNOWN),
        (" kuc\u0301a ", Reason.NOMINATIVE),
        ("KУЋA", Reason.NOMINATIVE),
    ],
    ids=lambda value: value[:12],
)
def test_any_text_gets_a_reason(text, reason):
    assert judge.judge_text(text).reason is reason


def test_a_joker_is_any_one_tile():
    good = [w for w in ((*"TRA", x, "A") for x in LETTERS) if judge.judge(w).verdict == "playable"]
    assert judge.matches(split("TRA?A", "?")) == good
    assert split("TRAVA") in good
    assert split("KONJ") in judge.matches(split("KO?", "?"))
    assert split("KONJ") not in judge.matches(split("KON?", "?"))
    assert len(judge.matches(("?",) * 5, limit=7)) == 7


def test_anagrams_are_those_that_a_scan_finds():
    rack = Counter(split("KONJAR"))
    scanned = [
        word
        for length in range(6, 2, -1)
        for word in judge.matches(("?",) * length, limit=10**6)
        if (Counter(word) - rack).total() <= 1
    ]
    assert judge.anagrams(split("KONJAR?", "?"), limit=10**6) == scanned
    assert judge.anagrams(split("KONJAR?", "?"), limit=3) == scanned[:3]
    assert split("KONJ") in scanned


@pytest.mark.parametrize("languages", [{Language.SERBIAN}, {Language.CROATIAN}, set(Language)])
def test_the_playable_graph_agrees_with_the_verdicts(languages):
    by = Judge(frozenset(languages))
    graph = by.playable
    seen = Counter()
    for word in islice(words_of(Compiled(BUNDLED).forms), 0, 60_000, 13):
        node = graph.walk(graph.root(), word)
        listed = node is not None and graph.is_word(node)
        assert listed == (by.judge(word).verdict is Verdict.PLAYABLE), word
        seen[listed] += 1
    assert min(seen[True], seen[False]) > 50
    assert all(by.judge(w).verdict is Verdict.PLAYABLE for w in islice(words_of(by.playable), 500))


def test_the_file_holds_the_current_corrections():
    compiled = Compiled(BUNDLED)
    text = BUNDLED.with_name("corrections.txt").read_text("utf-8")
    for form, lemma, grammar, _ in corrections.entries(text):
        node = compiled.forms.walk(compiled.forms.root(), of(form).word)
        assert (0, lemma, grammar, "") in compiled.readings(form, node)


def test_the_data_is_small_and_has_a_version():
    assert sum(path.stat().st_size for path in BUNDLED.parent.iterdir()) <= 15_000_000
    assert len(version()) == 8


def test_a_cut_file_is_refused(tmp_path):
    cut = tmp_path / "words.dawg"
    cut.write_bytes(BUNDLED.read_bytes()[:100_000])
    with pytest.raises(ValueError, match="damaged"):
        Compiled(cut)
