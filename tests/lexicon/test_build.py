"""The dictionary's build, on made-up sources."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.alphabet import LETTERS, split
from lexicon.build import apertium, corrections, croatian, labels, paradigms, serbian
from lexicon.build.compiling import compiled as compile_table
from lexicon.build.freedict import FreeDict
from lexicon.build.hunspell import Hunspell
from lexicon.build.minimise import minimise
from lexicon.build.packages import BuildError, Package, unpack
from lexicon.build.table import Entry, Table
from lexicon.build.tiles import Tiles
from lexicon.compiled import Compiled
from lexicon.graph import Graph
from lexicon.readings import Grammar, Reading, Source, pack
from lexicon.readings import unpack as unpack_readings
from lexicon.verdict import Case, Language, Number, Part, Reason
from tests.lexicon.words import words_of

NOUN = Grammar(Part.NOUN, Reason.NOMINATIVE, number=Number.SINGULAR)
INSTRUMENTAL = Grammar(Part.NOUN, Reason.OTHER_CASE, (Case.INSTRUMENTAL,), Number.SINGULAR)


def forms_in(entries, reason=Reason.NOMINATIVE):
    return {form for form, _, grammar, _ in entries if grammar.form is reason}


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


@given(*[st.lists(st.sampled_from(["naj", "a", "ć"]), max_size=4).map("".join)] * 3)
def test_any_lemma_survives_packing(word, lemma, also):
    reading = Reading(Source.APERTIUM, lemma, NOUN, also)
    assert unpack_readings(word, pack(word, [reading], {NOUN: 0}), [NOUN]) == [reading]


@pytest.mark.parametrize(
    ("forms", "nominatives"),
    [
        ("drama drame drami dramu dramom dramama", "drama drame"),
        ("zima zime zimi zimu zimom zimama", "zima zime"),
        ("režim režima režimu režimi režime režimima", "režim režimi"),
        ("selo sela selu selom selima", "selo sela"),
        ("june juneta junetu junetom junad junadi", "june junad"),
        ("dobri dobar dobra dobre dobro dobroj dobrih dobrog", "dobri dobar dobra dobre dobro"),
        ("niski nizak niska niskoj niskih nisku", "niski nizak niska"),
        ("beli beo bela beloj belih", "beli beo bela"),
        ("vrući vruće vrućo vrućoj vrućih", "vrući vruće"),
    ],
)
def test_nominatives_from_a_paradigms_shape(forms, nominatives):
    found = paradigms.declined(forms.split()[0], set(forms.split()))
    assert forms_in(found) == set(nominatives.split())


@pytest.mark.parametrize(
    ("forms", "cases"),
    [
        (
            "vojnik vojnika vojniku vojniče vojnikom vojnici vojnike vojnicima",
            "-, gen sg, dat loc sg, voc sg, ins sg, -, acc pl, dat ins loc pl",
        ),
        (
            "bajka bajke bajci bajku bajko bajkom bajki bajkama",
            "-, -, dat loc sg, acc sg, voc sg, ins sg, gen pl, dat ins loc pl",
        ),
        ("kost kosti košću kostiju kostima", "-, -, ins sg, gen pl, dat ins loc pl"),
        (
            "režim režima režimu režimom režimi režimima",
            "-, gen sg, dat loc sg, ins sg, -, dat ins loc pl",
        ),
        ("makaze makaza makazama", "-, gen pl, dat ins loc pl"),
    ],
)
def test_cases_from_a_nouns_endings(forms, cases):
    def short(grammar):
        number = "sg" if grammar.number is Number.SINGULAR else "pl"
        return " ".join([*(case[:3] for case in grammar.cases), number]) if grammar.cases else "-"

    found = {e.form: e.grammar for e in paradigms.noun(forms.split()[0], set(forms.split()))}
    assert ", ".join(short(found[form]) for form in forms.split()) == cases


def test_serbian_flags():
    affixes = suffixes(746, "ni", "an ni na noj nih") + suffixes(988, "i", "iji")
    affixes += suffixes(1336, "ti", "ti m o") + suffixes(1, "a", "a om")
    words = "4\r\nverni/988,989\r\nverni/746,19\r\npevati/1336\r\nAna/1\r\n"
    found = {f: (lemma, g.form) for f, lemma, g, _ in serbian.entries(Hunspell(affixes, words))}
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


def test_apertium_paths_are_walked_and_the_lemma_takes_their_dialect():
    arcs = [
        (0, 1, "rijeka", "rek"),
        (1, 2, "<n><sg>", "@0@"),
        (2, 3, "<nom>", "\N{CYRILLIC SMALL LETTER A}"),
        (2, 3, "<ins>", "om"),
        (2, 3, "+pos<adj><nom>", "in"),
    ]
    section = "".join("\t".join(map(str, (*arc, 0))) + "\n" for arc in arcs) + "3\t0\n"
    cyclic = "0\t0\t1\t1\t0\n0\t0\n"
    assert set(apertium.Generator(f"{cyclic}--\n{section}").entries()) == {
        Entry("reka", "reka", NOUN),
        Entry("rekom", "reka", INSTRUMENTAL),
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
        table = Table()
        for source, entries in order:
            table.add(source, [Entry(*entry) for entry in entries])
        files.append(compile_table(table, Tiles([])))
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


@pytest.mark.parametrize("text", ["# note\nkuća", "[one]\nkuća kuća"])
def test_a_word_needs_exactly_one_label(text):
    with pytest.raises(BuildError, match="list, line 2"):
        labels.parse("list", text)


def test_freedict_shows_the_verbs_that_it_has_only_with_se():
    phrases = ["kajati se", "prati", "prati se", "sjetiti se čega", "kupiti kartu", "kupiti se"]
    found = FreeDict("".join(f"{phrase} /sound/\nmeaning\n" for phrase in phrases))
    assert found.only_with_se == {"kajati", "sjetiti"}
    assert (found.uses["prati"], found.uses["meaning"]) == (2, 0)


def test_a_changed_package_is_refused(tmp_path):
    (tmp_path / "words_1%3a2_all.deb").write_bytes(b"changed")
    with pytest.raises(BuildError, match="checksum"):
        unpack(Package("words", "1:2", "0" * 64), tmp_path, tmp_path)
