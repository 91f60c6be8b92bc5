"""The dictionary's build, on made-up sources."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.alphabet import LETTERS, split
from lexicon.build import apertium, corrections, croatian, paradigms, serbian
from lexicon.build.hunspell import Hunspell
from lexicon.build.merging import Merger
from lexicon.build.minimise import minimise
from lexicon.build.packages import BuildError, Package, unpack
from lexicon.build.tiles import Tiles
from lexicon.compiled import Compiled
from lexicon.graph import Graph
from lexicon.readings import Grammar, Reading, Source, lemma_edit, pack
from lexicon.readings import unpack as unpack_readings
from lexicon.verdict import Case, Language, Part, Reason
from tests.lexicon.words import words_of

NOUN = Grammar(Part.NOUN, Reason.NOMINATIVE)
INSTRUMENTAL = Grammar(Part.NOUN, Reason.OTHER_CASE, Case.INSTRUMENTAL)


def forms_in(entries, reason=Reason.NOMINATIVE):
    return {form for form, _, grammar in entries if grammar.form is reason}


def suffixes(flag, strip, endings, condition=""):
    rules = [f"SFX {flag} {strip} {ending} {condition}\n" for ending in endings.split()]
    return f"SFX {flag} Y {len(rules)}\n" + "".join(rules)


@given(st.dictionaries(st.text("\0\1\2", min_size=1, max_size=5), st.integers(1, 3)))
def test_a_graph_holds_its_words_and_no_others(values):
    words = sorted((text.encode(), value) for text, value in values.items())
    graph = Graph(minimise(words))
    assert [(word, graph.value(graph.walk(graph.root(), word))) for word in words_of(graph)] == [
        (tuple(LETTERS[code] for code in key), value) for key, value in words
    ]


def test_a_graph_shares_endings_and_refuses_disorder():
    assert len(minimise([(b"\0\2\3", 1), (b"\1\2\3", 1)]).values) == 4
    with pytest.raises(ValueError, match="sorted"):
        minimise([(b"\1", 1), (b"\0", 1)])


@given(*[st.lists(st.sampled_from(["naj", "a", "ć"]), max_size=4).map("".join)] * 2)
def test_any_lemma_survives_packing(word, lemma):
    record = pack([(Source.APERTIUM, lemma_edit(word, lemma), 0)])
    assert unpack_readings(word, record, [NOUN]) == [Reading(Source.APERTIUM, lemma, NOUN)]


@pytest.mark.parametrize(
    ("forms", "nominatives"),
    [
        ("drama drame drami dramu dramom dramama", "drama drame"),
        ("zima zime zimi zimu zimom zimama", "zima zime"),
        ("režim režima režimu režimi režime režimima", "režim režimi"),
        ("selo sela selu selom selima", "selo sela"),
        ("dobri dobar dobra dobre dobro dobroj dobrih dobrog", "dobri dobar dobra dobre dobro"),
        ("niski nizak niska niskoj niskih nisku", "niski nizak niska"),
        ("beli beo bela beloj belih", "beli beo bela"),
        ("vrući vruće vrućo vrućoj vrućih", "vrući vruće"),
    ],
)
def test_nominatives_from_a_paradigms_shape(forms, nominatives):
    found = paradigms.declined(forms.split()[0], set(forms.split()))
    assert forms_in(found) == set(nominatives.split())


def test_serbian_flags():
    affixes = suffixes(746, "ni", "an ni na noj nih") + suffixes(988, "i", "iji")
    affixes += suffixes(1336, "ti", "ti m o") + suffixes(1, "a", "a om")
    words = "4\r\nverni/988,989\r\nverni/746,19\r\npevati/1336\r\nAna/1\r\n"
    found = {f: (lemma, g.form) for f, lemma, g in serbian.entries(Hunspell(affixes, words))}
    assert found["neverna"] == ("neveran", Reason.NOMINATIVE)
    assert found["najverniji"] == ("veran", Reason.SUPERLATIVE)
    assert found["pevao"] == ("pevati", Reason.PAST_PARTICIPLE)
    assert (found["Ana"][1], found["Anom"][1]) == (Reason.PERHAPS_NAME, Reason.NAME)


def test_croatian_flags():
    affixes = "AF 1\nAF XZUR # 1\n" + suffixes("XZ", "ti", "m t", "ati")
    affixes += suffixes("UR", "ti", "nje nja njem njima", "[^i]ti")
    found = list(croatian.entries(Hunspell(affixes, "2\npjevati/1\nraditi/1\n")))
    assert forms_in(found) == {"pjevanje", "pjevanja"}
    assert forms_in(found, Reason.INFINITIVE) == {"pjevati", "raditi"}
    assert forms_in(found, Reason.CLIPPED_INFINITIVE) == {"pjevat"}


def test_apertium_paths_are_walked_and_repaired():
    arcs = [
        (0, 1, "zima", "zim"),
        (1, 2, "<n>", "@0@"),
        (2, 3, "<nom>", "\N{CYRILLIC SMALL LETTER A}"),
        (2, 3, "<ins>", "om"),
        (2, 3, "+pos<adj><nom>", "in"),
    ]
    section = "".join("\t".join(map(str, (*arc, 0))) + "\n" for arc in arcs) + "3\t0\n"
    cyclic = "0\t0\t1\t1\t0\n0\t0\n"
    assert set(apertium.entries(f"{cyclic}--\n{section}")) == {
        ("zima", "zima", NOUN),
        ("zimom", "zima", INSTRUMENTAL),
    }


@pytest.mark.parametrize(
    "word", ["kon-jugacijom", "konjušarev", "konja", "nad-žnjeti", "nekon-jugacija", "odžaklija"]
)
def test_tiles_follow_the_nearest_cyrillic_word(word):
    tiles = Tiles(["конјугација", "коњушар", "коњ", "оџак"])
    assert tuple(LETTERS[code] for code in tiles.key(word.replace("-", ""))) == split(word)


def test_compiling_keeps_the_readings_in_any_order(tmp_path):
    added = [
        (Source.HUNSPELL_SR, [("reka", "reka", NOUN), ("rekom", "reka", INSTRUMENTAL)]),
        (Source.APERTIUM_HR, [("rijeka", "rijeka", NOUN), ("e-mail", "e-mail", NOUN)]),
        (Source.HUNSPELL_HR, [("rijeka", "rijeka", NOUN)]),
    ]
    files = []
    for order in (added, [(source, entries[::-1]) for source, entries in reversed(added)]):
        merger = Merger()
        for source, entries in order:
            merger.add(source, entries)
        files.append(merger.compile(Tiles([])))
    assert files[0] == files[1]
    (tmp_path / "words.dawg").write_bytes(files[0])
    compiled = Compiled(tmp_path / "words.dawg")
    node = compiled.forms.walk(compiled.forms.root(), split("rekom"))
    assert compiled.readings("rekom", node) == [Reading(Source.HUNSPELL_SR, "reka", INSTRUMENTAL)]
    croatian_words = words_of(compiled.playable(frozenset({Language.CROATIAN}), other_words=False))
    assert list(croatian_words) == [split("rijeka")]


@pytest.mark.parametrize("text", ["# note\nkuća", "\n[noun plural]"])
def test_a_bad_correction_is_refused_with_its_line(text):
    with pytest.raises(BuildError, match="line 2"):
        list(corrections.entries(text))


def test_a_changed_package_is_refused(tmp_path):
    (tmp_path / "words_1%3a2_all.deb").write_bytes(b"changed")
    with pytest.raises(BuildError, match="checksum"):
        unpack(Package("words", "1:2", "0" * 64), tmp_path, tmp_path)
