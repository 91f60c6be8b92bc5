import gzip
import io
import itertools
import subprocess
import sys
import unicodedata
import zipfile

import pytest
from openpyxl import Workbook

from lexicon.control import Kind
from lexicon.entries import Entry, Trait
from lexicon.verdict import Part
from referee.exchange import word_list
from referee.exchange.dictionary_files import proposal, source
from referee.exchange.word_list import preview, read_word_list
from referee.refusal import Code
from tests.exchange.dictionaries import meanings, read, read_whole, words
from tests.support import DATA, ROOT, refused

FIELD = ROOT.parent / "shared" / "data" / "field"
THREE = {"KUĆA", "ĐAK", "INJEKCIJA"}


def made_up(count):
    syllables = [a + b for a in "bdgklmprstvz" for b in "aeiou"]
    return ["".join(w) for w in itertools.islice(itertools.product(syllables, repeat=4), count)]


@pytest.mark.parametrize("kind", [None, Kind.GOOD, Kind.BANNED, Kind.HEADWORDS])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("kuća\nđak\ninjekcija\n", "utf-8-sig"),
        ("кућа\r\nђак\r\nинјекција\r\n", "cp1251"),
        ("kuća\rđak\rinjekcija", "cp852"),
        ("kuća\nđak\ninjekcija\n", "utf-16-be"),
        ("kuća\nđak\ninjekcija\n", "utf-32"),
        (unicodedata.normalize("NFD", "kuća\nđak\ninjekcija\n"), "utf-8"),
        ("# naše reči\n1. KUĆA\n2) Đak (učenik)\n- in-jekcija\n", "cp1250"),
        ("-kuća\n-\n-đak\n-injekcija\n", "utf-8"),
        ("kuća\n   đak\n\tinjekcija \n", "utf-8"),
        ('"kuća"\n"đak"\ninjekcija.\n', "utf-8"),
        ("kuća, đak, injekcija", "utf-16"),
        ("KUĆA; đak; injekcija", "utf-8"),
        ("Reč\n10. kuća\n11. đak\n12. injekcija", "utf-8"),
        ("kuća   đak   injekcija", "utf-8"),
        ("kuća – dom, stan\nđak, injekcija\n", "utf-8"),
        ("Reč\nkuća\nđak\ninjekcija\n", "utf-8"),
        ("Spisak našeg kluba\n\nReč\nkuća\nđak\ninjekcija\n", "utf-8"),
        ("Br.;Riječ;Vrsta\n1;kuća;imenica\n2;đak;imenica\n3;injekcija;imenica\n", "cp1250"),
        ("reč;ko\nkuća;Ana\nđak;Ana\ninjekcija;Iva\n", "utf-8"),
        ("sep=;\nkuća;ž.\nđak;m.\ninjekcija;ž.\n", "utf-8"),
        ("kuća\tmesto za život\nđak\tide u školu\ninjekcija\tlek u igli\n", "utf-8"),
        ("KUĆA\tdom\nĐAK\tučenik\nINJEKCIJA\tubod\n", "utf-8"),
    ],
)
def test_lists_as_people_save_them(tmp_path, text, encoding, kind):
    assert words(read(tmp_path, text, kind, encoding)) == THREE


@pytest.mark.parametrize(
    "text",
    [
        "reč\nreka\n",
        "reč, reka\n",
        "pojam, reka, sova\nkuća, trava, more\n",
        "Pojam, Reka, Sova\nKuća, Trava, More\n",
        "reč, vrsta, sova\nkuća, trava, more\n",
        "ime, klub, kolo\nkuća, trava, more\n",
        "lep, lepa, lepo\nkuća, kuće\ndugovati, dugom\n",
        "Ime, Klub, Sova\nKuća, Trava, More\n",
        "broj, prilog, sova\nkuća, trava, more\n",
    ],
)
def test_words_that_could_be_headings_are_words(tmp_path, text):
    assert words(read(tmp_path, text)) == set(text.upper().replace(",", " ").split())


@pytest.mark.parametrize(
    "text",
    [
        "Reč;Vrsta;Značenje\nkuća;ž.;zgrada, dom\nlep;pridev;prijatan oku\n",
        "Опис\tРешење\tРод\nzgrada, dom\tкућа\tженски\nprijatan oku\tлеп\tприд.\n",
        'word,pos,meaning\nkuća,noun,"zgrada,\ndom"\nlep,adj,prijatan oku\n',
        "kuća;imenica;zgrada, dom\nlep;pridev;prijatan oku\n",
        "kuća, imenica, zgrada, dom\nlep, pridev, prijatan oku\n",
        'kuća, ž., "zgrada, dom"\nlep, prid., prijatan oku\n',
        "Opšte;;Ostalo\nReč;Vrsta;Značenje\nkuća;ž.;zgrada, dom\nlep;prid.;prijatan oku\n",
        "1|kuća|ž|zgrada, dom\n2|lep|prid|prijatan oku\n",
        "kuća, -e ž.\tzgrada, dom\nlep, -a, -o\tprijatan oku\n",
        "kuća\tž. zgrada, dom\nlep\tprid. prijatan oku\n",
        "kuća   ž.     zgrada, dom\nlep    prid.  prijatan oku\n",
        "kuća, -e ž. zgrada,\n    dom\nlep, -a, -o\n    prijatan oku\n",
        "kuća\n\tž. zgrada, dom\nlep\n\tprid. prijatan oku\n",
        "kuća (ž.) = zgrada, dom\nlep (prid.): prijatan oku\n",
    ],
)
def test_meanings_and_grammar_beside_the_words(tmp_path, text):
    found = read(tmp_path, text, Kind.GOOD)
    assert sorted((e.word, e.part, e.meaning) for e in found.entries) == [
        ("KUĆA", Part.NOUN, "zgrada, dom"),
        ("LEP", Part.ADJECTIVE, "prijatan oku"),
    ]
    assert (found.proposed, found.skipped) == (Kind.HEADWORDS, 0)


@pytest.mark.parametrize(
    "text",
    [
        "kuća, zgrada, dom\nreč, jedinica jezika\n",
        "reč;jedinica jezika\nkuća;zgrada, dom\n",
        "KUĆA zgrada, dom\nREČ jedinica jezika\n",
        "kȕća zgrada, dom\nrȇč jedinica jezika\n",
        "kuća   zgrada, dom\nreč    jedinica jezika\n",
        "kuća - zgrada, dom\nreč - jedinica jezika\n",
        "kuća\n  zgrada,\n  dom\nreč\n  jedinica jezika\n",
    ],
)
def test_a_meanings_words_are_never_the_lists(tmp_path, text):
    assert meanings(read(tmp_path, text)) == {"KUĆA": "zgrada, dom", "REČ": "jedinica jezika"}


def test_text_copied_from_a_page_goes_on_in_the_next_line(tmp_path):
    text = (
        "kuća, -e ž. zgrada koja ima zidove i krov, a služi za\nstanovanje\n"
        "voda, -e ž. providna tečnost bez boje, mirisa i ukusa, od\nkoje su reke, jezera, mora\n"
        "riba, -e ž. životinja\n"
    )
    found = meanings(read(tmp_path, text))
    assert set(found) == {"KUĆA", "VODA", "RIBA"} and found["KUĆA"].endswith("za stanovanje")


def test_a_phrase_after_a_long_line_is_no_part_of_its_meaning(tmp_path):
    meaning = "zgrada koja ima zidove i krov, a služi za stanovanje"
    found = read(tmp_path, f"kuća – {meaning}\ncrna rupa – telo\ndom – {meaning}\ndanas\n")
    assert meanings(found) == {"KUĆA": meaning, "DOM": meaning, "DANAS": ""}
    assert found.examples == ((2, "crna rupa – telo"),)


def test_two_columns_of_single_words_are_all_words_unless_they_are_headwords(tmp_path):
    text = "kuća\tdom\nđak\tučenik\n"
    assert words(read(tmp_path, text)) == {"KUĆA", "DOM", "ĐAK", "UČENIK"}
    assert meanings(read(tmp_path, text, Kind.HEADWORDS)) == {"KUĆA": "dom", "ĐAK": "učenik"}


def test_a_workbook_with_a_sheet_of_players(tmp_path):
    book = Workbook()
    for row in (["Naše reči"], ["Reč", "Napomena"], ["kuća", "dom\nstan"], ["đak"]):
        book.active.append(row)
    players = book.create_sheet()
    for row in (["Ime", "Klub"], ["Ana Ilić", "Niš"]):
        players.append(row)
    book.save(path := tmp_path / "words.xlsx")
    assert meanings(read_whole(path)) == {"KUĆA": "dom stan", "ĐAK": ""}


@pytest.mark.parametrize(
    "shape", ["{} {}", "{1} {0}", "{}\t{}", "{},{}", "{1};{0}", "  {1} {0}", "{}: {}"]
)
def test_lists_with_counts(tmp_path, shape):
    counts = {"kuća": 5120, "đak": 44, "injekcija": 2}
    found = read(tmp_path, "\n".join(shape.format(*each) for each in counts.items()))
    assert set(found.entries) == {Entry(word, traits=Trait.SMALL) for word in THREE}
    assert found.proposed is Kind.SPELLING


def test_a_numbering_is_no_count(tmp_path):
    for shape in ("{} {}\n", "{}. {}\n", "{};{}\n"):
        found = read(tmp_path, "".join(shape.format(*each) for each in enumerate(made_up(60), 1)))
        assert (len(found.entries), found.proposed) == (60, Kind.GOOD)


def test_a_spell_checkers_stems(tmp_path):
    (tmp_path / "sr.aff").write_text("SET ISO8859-5\nFLAG long\nFORBIDDENWORD ZZ\n")
    text = "5\nкућа/AaBb po:noun\nданас\nкуча/AaZZ\nљуде\tst:човек\nитд.\nНиш/Aa\n"
    found = read(tmp_path, text, encoding="iso8859-5", name="sr.dic")
    assert {e.word: (e.part, e.traits) for e in found.entries} == {
        "KUĆA": (Part.NOUN, Trait.STEM | Trait.SMALL),
        "DANAS": (None, Trait.SMALL),
        "LJUDE": (None, Trait.OTHER_FORM | Trait.SMALL),
        "NIŠ": (None, Trait.STEM | Trait.CAPITAL),
    }
    assert (found.proposed, found.skipped, found.title) == (Kind.HEADWORDS, 2, "sr")
    assert read_whole(tmp_path / "sr.aff") == found


@pytest.mark.parametrize(
    ("name", "expected", "kind"),
    [
        ("words-with-counts.txt", "KUĆA VODA ŽENA RIBA", Kind.SPELLING),
        ("words-hunspell.dic", "KUĆA VODA ŽENA DANAS", Kind.HEADWORDS),
        ("words-like-headings.txt", "POJAM REKA SOVA KUĆA TRAVA MORE", Kind.GOOD),
        ("headwords.txt", "KUĆA LEP GLEDATI SMEJATI BEOGRAD RATAFIJA", Kind.HEADWORDS),
    ],
)
def test_files_in_the_shapes_of_real_ones(name, expected, kind):
    if not FIELD.exists():
        pytest.skip("../shared/data/field is absent")
    found = read_whole(FIELD / name)
    assert (words(found), found.proposed, found.skipped) == (set(expected.split()), kind, 0)


def test_what_is_no_word_is_reported_with_its_line(tmp_path):
    text = "kuća\ntaxi\nđak\n-ost\npre-\ncrna rupa\n12\n"
    found = read(tmp_path, text)
    assert found.examples == ((2, "taxi"), (4, "-ost"), (5, "pre-"), (6, "crna rupa"))
    assert (found.skipped, words(found)) == (4, {"KUĆA", "ĐAK"})
    assert "TAXI" in words(read(tmp_path, text, english=True))
    with refused(Code.NO_WORDS):
        read(tmp_path, "1\n2\n")


def traits(found):
    return {entry.word: entry.traits for entry in found.entries}


def test_se_is_judged_over_the_whole_list(tmp_path):
    text = "gledati\nsmejati se\nprati (se)\nmiti\nmiti se\nkuća\n"
    usable = dict.fromkeys(("GLEDATI", "PRATI", "MITI"), Trait.WITHOUT_SE | Trait.SMALL)
    usable["KUĆA"], reflexive = Trait.SMALL, {"SMEJATI": Trait.ONLY_WITH_SE | Trait.SMALL}
    assert traits(read(tmp_path, text, Kind.HEADWORDS)) == usable | reflexive
    for kind in (Kind.GOOD, Kind.BANNED):
        found = read(tmp_path, text, kind)
        assert (traits(found), found.examples) == (usable, ((2, "smejati se"),))
    assert traits(read(tmp_path, "gledati\n")) == {"GLEDATI": Trait.SMALL}


@pytest.mark.parametrize("text", ["Kuća\nNiš\n", "KUĆA\nNIŠ\n", "KUĆA\nNiš\n"])
def test_case_says_nothing_in_a_list_written_with_capitals(tmp_path, text):
    assert set(traits(read(tmp_path, text)).values()) == {Trait.NONE}


def test_case_is_judged_over_the_whole_list(tmp_path):
    found = traits(read(tmp_path, "\n".join([*made_up(3000), "Niš", "NATO"])))
    assert [found[word] for word in ("BABABABA", "NIŠ", "NATO")] == [
        Trait.SMALL,
        Trait.CAPITAL,
        Trait.CAPITAL,
    ]


def test_homographs_stay_and_duplicates_go(tmp_path):
    found = read(tmp_path, "kosa¹ ž. vlasi\nkosa² ž. alat\nkosa² ž. alat\n")
    assert sorted(entry.meaning for entry in found.entries) == ["alat", "vlasi"]


def test_the_kind_proposed_for_a_bare_list(tmp_path, monkeypatch):
    monkeypatch.setattr(proposal, "_LONG", 50)
    nouns = "kuć vod žen rib trav sov škol sob ulic lamp torb kap krav koz glav ruž zim pesm"
    nouns = (nouns + " olovk jabuk šum livad planin fabrik mašin bašt").split()

    def proposed(endings, more=0):
        forms = [stem + ending for stem in nouns for ending in endings]
        return read(tmp_path, "\n".join(forms + made_up(more))).proposed

    assert proposed(["a"]) is Kind.GOOD
    assert proposed(["a"], 50) is Kind.HEADWORDS
    assert proposed(["a", "e"], 50) is Kind.GOOD
    assert proposed(["a", "e", "om", "ama"]) is Kind.SPELLING


def test_a_preview_is_the_start_and_progress_runs_to_the_end(tmp_path):
    listed = made_up(30_000)[::-1]
    (path := tmp_path / "veliki.txt.gz").write_bytes(gzip.compress("\n".join(listed).encode()))
    start = preview(path)
    assert [entry.word.lower() for entry in start.entries] == listed[: word_list.PREVIEWED]
    assert start.title == "veliki"
    shares = list(read_word_list(path))
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1) and len(shares) > 5


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_letters_and_line_ends_across_blocks(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr(source, "_BLOCK", 64)
    for shift in range(12):
        text = "a" * shift + "\r\n" + "voda\r\n" * 20 + "кућа\r\nђак\r\n" * 20 + "x y\r\n"
        found = read(tmp_path, text, encoding=encoding)
        assert {"KUĆA", "ĐAK"} < words(found) and found.examples == ((62, "x y"),)


def test_cyrillic_in_utf_16_has_few_zero_bytes(tmp_path):
    text = "пријатељица\tпознаница_другарица\n" * 5000
    assert words(read(tmp_path, text, encoding="utf-16")) == {"PRIJATELJICA"}


def zipped(*names):
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "kuća")
    return output.getvalue()


PROSE = (
    "Turnir je počeo u subotu ujutru, kada su se igrači okupili u sali. Sudija je, naravno,\n"
    "prvo pročitao pravila, a zatim je izvukao parove za prvo kolo.\n"
    "Međutim, dva igrača su zakasnila, pa je početak odložen za pola sata.\n"
    "Niko se nije bunio, jer je kafa bila dobra.\n"
)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"%PDF-1.7\nstream\n", Code.DOCUMENT_NOT_WORDS),
        (b"{\\rtf1 voda}", Code.DOCUMENT_NOT_WORDS),
        (b"\n<!DOCTYPE html>\n<p>\nvoda\n</p>", Code.DOCUMENT_NOT_WORDS),
        ("<html>\nvoda\n</html>".encode("utf-16"), Code.DOCUMENT_NOT_WORDS),
        (zipped("word/document.xml"), Code.DOCUMENT_NOT_WORDS),
        (b"\xd0\xcf\x11\xe0".ljust(512, b"\0") + b"\xec\xa5", Code.DOCUMENT_NOT_WORDS),
        (zipped("rečnik.ifo"), Code.PACKED_FILE),
        (b"\x89PNG\r\n\x1a\n", Code.PICTURE_NOT_WORDS),
        (b"MZ\x90\0\3\0", Code.PROGRAM_NOT_WORDS),
        (b"SQLite format 3\0", Code.PROGRAM_NOT_WORDS),
        (gzip.compress(b"voda\n" * 99)[:-9], Code.DICTIONARY_DAMAGED),
        (PROSE, Code.FEW_WORDS),
        (PROSE.replace("\n", " "), Code.FEW_WORDS),
        (PROSE.replace(",", ""), Code.FEW_WORDS),
        ((DATA / "games" / "game-09.kvz").read_bytes(), Code.FEW_WORDS),
        ((DATA / "rosters" / "excel-croatian.csv").read_bytes(), Code.PLAYERS_NOT_WORDS),
        ((DATA / "rosters" / "libreoffice.xls").read_bytes(), Code.PLAYERS_NOT_WORDS),
        ("Ana Ilić;Niš;1700\nIva Perić;Split;1600\n", Code.PLAYERS_NOT_WORDS),
        ("Ilić, Ana 1700 2 3 4; 410 380 395\n", Code.PLAYERS_NOT_WORDS),
        ("Ilić;Ana;1700\nPerić;Iva;1600\n", Code.PLAYERS_NOT_WORDS),
        ("Petrović, Petar\nAnić, Ana\nHorvat, Marko\n", Code.PLAYERS_NOT_WORDS),
        ("round,board,first,second,outcome\n1,1,3,2,played\n", Code.PLAYERS_NOT_WORDS),
        ("sep=;\n", Code.FILE_EMPTY),
        (" \n# ništa\n", Code.FILE_EMPTY),
        ('kuća;"dom\nvoda;tečnost\nriba;životinja\n', Code.BAD_QUOTES),
    ],
    ids=lambda each: each.name if isinstance(each, Code) else "",
)
def test_a_file_that_is_no_dictionary(tmp_path, content, code):
    with refused(code):
        read(tmp_path, content)


def test_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "LARGEST_DICTIONARY", 1000)
    monkeypatch.setattr(source, "MOST_WORDS", 50)
    monkeypatch.setattr(word_list, "MOST_WORDS", 50)
    for content, code in (
        (b"voda\n" * 201, Code.FILE_TOO_LARGE),
        (gzip.compress(b"voda\n" * 201), Code.FILE_TOO_LARGE),
        (b"voda\n" * 51, Code.TOO_MANY_ROWS),
        (", ".join(made_up(51)), Code.TOO_MANY_ENTRIES),
    ):
        with refused(code):
            read(tmp_path, content)


def test_importing_the_module_loads_no_reader():
    script = (
        "import sys, referee.exchange.word_list\n"
        "assert not [m for m in sys.modules if 'glossary' in m or 'dictionary_files' in m]"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_a_list_too_long_to_sort_in_memory_reads_like_a_short_one(tmp_path, monkeypatch):
    words = made_up(3000)
    lines = ["prati se", "kosa ž. – vlasi", "kajati se", *words[::-1], *words[:9]]
    text = "\n".join([*lines, "kosa ž. – alat", "prati"])
    short = [read(tmp_path, text, kind) for kind in (Kind.HEADWORDS, Kind.GOOD)]
    monkeypatch.setattr("referee.exchange.dictionary_files.spool.RUN", 450)
    for kind, expected in zip((Kind.HEADWORDS, Kind.GOOD), short, strict=True):
        assert read(tmp_path, text, kind) == expected
        assert [e.meaning for e in expected.entries if e.word == "KOSA"] == ["vlasi", "alat"]
        assert [e.word for e in expected.entries] == sorted(e.word for e in expected.entries)


@pytest.mark.parametrize(
    ("name", "heading", "kind"),
    [
        ("забрањене.txt", "", Kind.BANNED),
        ("klub_nedopuštene.txt", "", Kind.BANNED),
        ("spisak.txt", "Zabranjene reči 2026\n", Kind.BANNED),
        ("bez zabranjenih.txt", "", Kind.GOOD),
        ("spisak.txt", "zabranjen\n", Kind.GOOD),
    ],
)
def test_a_name_or_a_heading_tells_of_banned_words(tmp_path, name, heading, kind):
    (path := tmp_path / name).write_text(f"{heading}sova\nreka\nkuća\n", encoding="utf-8")
    assert preview(path).proposed is kind
