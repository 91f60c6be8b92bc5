import unicodedata
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.entries import Trait
from referee.exchange.dictionary_files import usual_grammar
from referee.exchange.dictionary_files.article import entries_of
from tests.exchange.dictionaries import read

# Each line, then its entries as: word, part, traits, G and the genitive, N and a nominative.
LINES = """
kȕća, -e ž. – zgrada | KUĆA noun feminine G KUĆE | zgrada
ку̏ћа, -е̄ ж зграда | KUĆA noun feminine G KUĆE | зграда
сѐло с насеље | SELO noun neuter | насеље
мӣр м спокој | MIR noun masculine | спокој
pȑst, -a m (mn. -i) deo šake | PRST noun masculine G PRSTA N PRSTI | deo šake
ćúk m. sova | ĆUK noun masculine | sova
vrabac, -pca | VRABAC G VRAPCA |
vrábac m 〈G -pca, N mn -pci, G mn vrȁbācā〉 ptica | VRABAC noun masculine G VRAPCA N VRAPCI | ptica
grȃd m 〈G -a, N mn -ovi〉 1. naselje | GRAD noun masculine G GRADA N GRADOVI | 1. naselje
grad (mn. -ovi) | GRAD N GRADOVI |
vòjnīk m 〈G vojníka, V vȍjnīče, N mn -íci〉 | VOJNIK noun masculine G VOJNIKA N VOJNICI |
vojnik, -a m., mn. -i | VOJNIK noun masculine G VOJNIKA |
čovek m., mn. ljudi – biće | ČOVEK noun masculine N LJUDI | biće
pas, psa m. životinja | PAS noun masculine G PSA | životinja
otac, oca m (mn. -čevi) roditelj | OTAC noun masculine G OCA N OČEVI | roditelj
posao, -sla m. rad | POSAO noun masculine G POSLA | rad
nosilac, -ioca m. | NOSILAC noun masculine G NOSIOCA |
ime, -ena sr. naziv | IME noun neuter G IMENA | naziv
radio, -a m. | RADIO noun masculine |
stvar, -i f. predmet | STVAR noun feminine G STVARI | predmet
učitelj m. (ž. učiteljica) nastavnik | UČITELJ noun masculine | nastavnik
dobar, -bra, -bro | DOBAR adjective N DOBRA N DOBRO |
dȍbar prid. 〈odr. -brī, komp. bȍljī〉 valjan | DOBAR adjective N DOBRI | valjan
lep, -a, -o (komp. lepši, -a, -e) prijatan | LEP adjective N LEPA N LEPO | prijatan
beo, bela, belo – boje snega | BEO adjective N BELA N BELO | boje snega
nizak, -ska, -sko mali | NIZAK adjective N NISKA N NISKO | mali
gradski, -ā, -ō koji je u gradu | GRADSKI adjective N GRADSKA N GRADSKO | koji je u gradu
moj, -a, -e zam. | MOJ pronoun N MOJA N MOJE |
glȅdati, -ām nesvr. motriti | GLEDATI verb | motriti
prȁti (se), pȅrēm nesvr. – čistiti | PRATI verb without_se | čistiti
blago 1. pril. nežno 2. s. bogatstvo | BLAGO | 1. pril. nežno 2. s. bogatstvo
ići, idem nesvr. kretati se | IĆI verb | kretati se
glȅdati (koga, što) nesvrš. 〈prez. -ām, pril. sad. -ajūći〉 motriti | GLEDATI verb | motriti
smèjati se, -jēm se – kikotati | SMEJATI verb only_with_se | kikotati
bojati se nesvr. strahovati | BOJATI verb only_with_se | strahovati
prati (se) nesvr. | PRATI verb without_se |
kosa¹ ž. vlasi | KOSA noun feminine | vlasi
kosa 2 ž. alat | KOSA noun feminine | alat
kosa (1) – vlasi | KOSA | vlasi
kosa II: alat | KOSA | alat
makaze ž. mn. alat | MAKAZE noun feminine plural_only | alat
vrata s pl. t. otvor | VRATA noun neuter plural_only | otvor
ljudi, mn. od čovek | LJUDI noun plural_only | mn. od čovek
bež prid. indekl. boja | BEŽ adjective indeclinable | boja
bolji, komp. od dobar | BOLJI other_form | komp. od dobar
kućica ž. dem. od kuća | KUĆICA noun feminine | dem. od kuća
gledanje gl. im. od gledati | GLEDANJE noun | od gledati
kahva v. kafa | KAHVA | v. kafa
kafa i kava ž. napitak | KAFA noun feminine, KAVA noun feminine | napitak
kafa, kava ž. | KAFA noun feminine, KAVA noun feminine |
mleko, ijek. mlijeko | MLEKO, MLIJEKO |
reka, -e ž., ijek. rijeka, -e – tok | REKA noun feminine G REKE, RIJEKA noun feminine G RIJEKE | tok
ml(ij)eko s. | MLEKO noun neuter, MLIJEKO noun neuter |
bol m. i ž. patnja | BOL noun masculine feminine | patnja
abàžūr, -úra m (fr. abat-jour) štit | ABAŽUR noun masculine G ABAŽURA | (fr. abat-jour) štit
abakus (lat. abacus) računaljka | ABAKUS | (lat. abacus) računaljka
alat tur. oruđe | ALAT | tur. oruđe
juče pril. dan pre | JUČE adverb | dan pre
kroz prij. | KROZ preposition |
ali везн. | ALI conjunction |
jao uzv. | JAO interjection |
zar rečca | ZAR particle |
pet br. | PET numeral |
npr. skr. na primer | NPR abbreviation | na primer
kuća noun – dom | KUĆA noun | dom
krik – uzvik | KRIK | uzvik
kuća – dom, stan | KUĆA | dom, stan
kuća -zgrada za život | KUĆA | zgrada za život
kuća- zgrada | KUĆA | zgrada
kuća ž. dom, stan | KUĆA noun feminine | dom, stan
kuća (dom) | KUĆA | dom
ру́ка ж (дат. ру́ци; мн. ру̑ке, ген. ру̀кӯ) део тела | RUKA noun feminine N RUKE | део тела
dete, -eta s (mn. zb. deca) mlado | DETE noun neuter G DETETA N DECA | mlado
građanin, -a m. (mn. -ani) | GRAĐANIN noun masculine G GRAĐANINA N GRAĐANI |
sto, stola m. i stol m. nameštaj | STO noun masculine G STOLA, STOL noun masculine | nameštaj
lep, lepa, lepo prijatan | LEP adjective N LEPA N LEPO | prijatan
prati se, perem se | PRATI verb only_with_se |
kuća [kȕća] /kûtɕa/ ž. dom | KUĆA noun feminine | dom
oko predl. s gen. okolo | OKO preposition | s gen. okolo
IVA - ž. ime | IVA name feminine | ime
ATILA - muško ime | ATILA name | muško ime
teško: s mukom | TEŠKO | s mukom
"""


def described(entry):
    traits = [trait.name.lower() for trait in entry.traits & ~(Trait.SMALL | Trait.CAPITAL)]
    forms = [f"G {entry.genitive}"] * bool(entry.genitive) + [f"N {n}" for n in entry.nominatives]
    return " ".join([entry.word, *filter(None, [entry.part]), *traits, *forms])


@pytest.mark.parametrize("case", LINES.strip().splitlines())
def test_lines_as_dictionaries_print_them(tmp_path, case):
    line, expected, meaning = map(str.strip, case.split("|"))
    for form in ("NFC", "NFD"):
        text = unicodedata.normalize(form, line)
        for entries in (entries_of(text), read(tmp_path, text, "headwords").entries):
            assert ", ".join(map(described, entries)) == expected
            assert {entry.meaning for entry in entries} == {meaning}


@pytest.mark.parametrize(
    "line",
    [
        *("crna rupa", "crna rupa ž. – telo", "hleb i so", "kafa s mlekom", "redni broj"),
        *("lična zamenica", "smejati se nekome", "Novi Sad m.", "-ost sufiks", "pre- prefiks"),
        *("auto- prvi deo složenica", "śekira", "müsli", "мой", "B12"),
    ],
)
def test_phrases_affixes_and_foreign_words_give_nothing(line):
    assert entries_of(line) == []


def test_the_headword_is_kept_as_printed_unless_it_is_only_the_word():
    lines = {"kȕća, -e ž. – dom": "kȕća, -e ž.", "kȕća": "kȕća", "kuća": "", "1. kuća - dom": ""}
    assert {line: entries_of(line)[0].printed for line in lines} == lines


def test_a_long_meaning_is_cut():
    assert entries_of("kuća", "a" * 2000)[0].meaning == "a" * 2000
    assert entries_of("kuća", "a" * 2001)[0].meaning == "a" * 1999 + "…"


PIECES = "kuća|a|ići|se|i|od|m.|ž|s|mn.|G|ijek.|komp.|prid.|-a|-ovi|-pca|(|)|〈|〉|,|;|–|1|²"
SOUP = st.lists(st.sampled_from([*PIECES.split("|"), *"   \t\n\0\u0301"])).map("".join)


@given(SOUP | st.text(), SOUP, SOUP)
def test_any_text_gives_clean_entries(rest, body, grammar):
    for entry in entries_of(rest) + entries_of(f"a {rest}") + entries_of("ići", body, grammar):
        assert entry.word.isalpha() and entry.word.isupper()
        assert (entry.printed + entry.meaning).isprintable()


SPACED = st.lists(st.sampled_from([*PIECES.split("|"), "im.", "(mn. -i)", "(se)", "1.", "dom"]))


@given(st.sampled_from(["kuća", "prati", "selo", "vrabac"]), SPACED.map(" ".join), SOUP)
def test_grammar_that_is_remembered_reads_as_grammar_that_is_not(word, spaced, soup):
    def results():
        texts = (f" {spaced}", soup)
        shapes = [each for t in texts for each in ((word + t,), (word, t), (word, "", t))]
        return [entries_of(*shape) for shape in shapes]

    remembered = results()
    with patch.object(usual_grammar, "_read_once", return_value=None):
        assert results() == remembered
