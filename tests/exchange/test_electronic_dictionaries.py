import gzip
import os
import random
import subprocess
import sys

import pytest

from lexicon.control import Kind
from lexicon.entries import Trait
from lexicon.verdict import Part
from referee.exchange.word_list import preview
from referee.refusal import Code
from tests.exchange.dictionaries import meanings, read, read_whole, words, write_stardict
from tests.exchange.test_any_bytes import outcome, spoiled
from tests.support import ROOT, refused

ARTICLES = [
    ("crna rupa", "nebesko telo"),
    ("kuća", "<b>kȕća</b>, -e <i>ž.</i><br>zgrada &amp; <a href='x'>dom</a>"),
    ("mleko", "<style>b {}</style><i>s.</i><p>bela</p><p>tečnost</p>"),
    ("vikendica", "vikendica na moru"),
]
MEANINGS = {"KUĆA": "zgrada & dom", "MLEKO": "bela tečnost", "VIKENDICA": "vikendica na moru"}
DSL = """#NAME "Naš rečnik"
#INDEX_LANGUAGE "SerbianLatin"
{{ a remark
of two lines }}

crna rupa
\t[m1]nebesko telo[/m]
k{[']}u{[/']}ća
\t[m1]-e [p]ž.[/p][/m]
\t[m1][trn]zgrada \\[i\\] <<dom>>[/trn] [s]kuca.wav[/s][/m]
mleko
mlijeko
  [p]s.[/p] belo ~ {{unseen}}
prati (se)
\tčistiti vodom
\t@ perilica
\t[i]ž.[/i] mašina
"""


@pytest.mark.parametrize("packed", [False, True])
def test_stardict_from_any_of_its_files(tmp_path, packed):
    write_stardict(tmp_path, ARTICLES, [("kućom", 1)], "h", packed)
    for path in tmp_path.iterdir():
        found = read_whole(path)
        assert meanings(found) == MEANINGS and found.entries == preview(path).entries
        assert (found.title, found.proposed) == ("Naš rečnik", Kind.HEADWORDS)
        assert found.examples == ((1, "crna rupa"),)
    house, milk, _ = found.entries
    assert (house.printed, house.genitive) == ("kȕća, -e ž.", "KUĆE")
    assert milk.traits == Trait.NEUTER | Trait.SMALL


@pytest.mark.parametrize(
    ("types", "text"),
    [
        ("m", "ž. a <b> c"),
        ("tm", "kutɕa\0ž. a <b> c"),
        ("", "mž. a <b> c\0"),
        ("x", "<k>kuća</k>\n<abr>ž.</abr> <dtrn>a &lt;b&gt; c</dtrn>"),
        ("h", "<div>imenica</div><div>a &lt;b&gt; c</div>"),
    ],
)
def test_stardicts_kinds_of_article(tmp_path, types, text):
    (entry,) = read_whole(write_stardict(tmp_path, [("kuća", text)], types=types)).entries
    assert (entry.part, entry.meaning) == (Part.NOUN, "a <b> c")


def test_an_inflected_synonym_is_a_word_only_of_a_spelling_list(tmp_path):
    articles = [("čovek", "biće"), ("hleb", "hrana"), ("pas", "životinja")]
    synonyms = [("čovjek", 0), ("čoveka", 0), ("ljudima", 0), ("kruh", 1), ("psa", 2)]
    path = write_stardict(tmp_path, articles, synonyms)
    assert words(read_whole(path)) == {"ČOVEK", "ČOVJEK", "HLEB", "KRUH", "PAS"}
    assert len(read_whole(path, Kind.SPELLING).entries) == 8


@pytest.mark.parametrize("ending", [".ifo", ".idx", ".dict", ".syn"])
def test_a_stardict_file_that_is_missing_or_cut_short_is_named(tmp_path, ending):
    path = write_stardict(tmp_path, ARTICLES, [("kućom", 1)]).with_suffix(ending)
    chosen = path.with_suffix(".idx" if ending == ".ifo" else ".ifo")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    for code in (Code.DICTIONARY_DAMAGED, Code.COMPANION_MISSING):
        with refused(code) as caught:
            read_whole(chosen)
        assert caught.value.details["name"] == path.name
        path.unlink(missing_ok=True)


def test_articles_overwritten_with_noise(tmp_path):
    path = write_stardict(tmp_path, ARTICLES).with_suffix(".dict")
    path.write_bytes(b"\xff" * path.stat().st_size)
    with refused(Code.DICTIONARY_DAMAGED):
        read_whole(path)


@pytest.mark.parametrize("packed", [False, True])
def test_a_spoiled_stardict(tmp_path, packed):
    lots, seen = random.Random(0), set()
    for _ in range(400):
        path = write_stardict(tmp_path, ARTICLES, [("kućom", 1)], "h", packed)
        part = lots.choice(sorted(tmp_path.iterdir()))
        part.write_bytes(spoiled(part.read_bytes(), lots))
        seen.add(outcome(read_whole, path))
    assert {"read", Code.DICTIONARY_DAMAGED} <= seen


@pytest.mark.parametrize("name", ["a.dsl", "a.dsl.dz", "a.txt"])
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-8-sig", "cp1250"])
def test_dsl(tmp_path, name, encoding):
    data = DSL.replace("\n", "\r\n").encode(encoding)
    (path := tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".dz") else data)
    found = preview(path)
    assert set(read_whole(path).entries) == set(found.entries)
    assert [(e.word, e.part, e.meaning) for e in found.entries] == [
        ("KUĆA", Part.NOUN, "zgrada [i] dom"),
        ("MLEKO", Part.NOUN, "belo mleko"),
        ("MLIJEKO", Part.NOUN, "belo mleko"),
        ("PRATI", Part.VERB, "čistiti vodom perilica"),
        ("PERILICA", Part.NOUN, "mašina"),
    ]
    assert found.entries[0].genitive == "KUĆE"
    assert found.entries[3].traits == Trait.WITHOUT_SE | Trait.SMALL
    assert (found.title, found.examples) == ("Naš rečnik", ((6, "crna rupa"),))


@pytest.mark.parametrize(
    "data",
    [
        DSL.encode("utf-16")[:-3],
        gzip.compress(DSL.encode())[:-20],
        DSL.partition("jeko")[0],
        DSL.partition("/trn")[0],
    ],
    ids=["in a letter", "packed", "in a headword", "in a tag"],
)
def test_a_dsl_that_is_cut_short(tmp_path, data):
    with refused(Code.DICTIONARY_DAMAGED):
        read(tmp_path, data, name="a.dsl")


def test_the_library_leaves_no_trace(tmp_path):
    (home := tmp_path / "home").mkdir()
    (dsl := tmp_path / "a.dsl").write_text(DSL + "a (b\n\tc\n", encoding="utf-8")
    script = (
        "import logging, pathlib, sys\n"
        "from referee.exchange.word_list import preview\n"
        "for name in sys.argv[1:]: preview(pathlib.Path(name))\n"
        "assert sys.excepthook is sys.__excepthook__\n"
        "assert logging.getLoggerClass() is logging.Logger\n"
        "assert 'pyglossary.ui' not in sys.modules\n"
    )
    places = dict.fromkeys(("HOME", "APPDATA", "LOCALAPPDATA"), str(home))
    done = subprocess.run(
        [sys.executable, "-c", script, dsl, write_stardict(tmp_path, ARTICLES)],
        cwd=ROOT,
        env=os.environ | places,
        capture_output=True,
    )
    assert (done.returncode, done.stdout, done.stderr, list(home.iterdir())) == (0, b"", b"", [])
