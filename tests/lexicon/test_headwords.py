"""Headwords and spelling lists. The words that the bundled dictionary must lack are made up."""

import pytest

from lexicon import inflection
from lexicon.alphabet import split
from lexicon.answers import Basis
from lexicon.control import ControlDictionary, DictionaryStack, Kind
from lexicon.entries import Entry, FewEntries, Trait
from lexicon.judge import Judge
from lexicon.verdict import Part, Verdict
from tests.lexicon.accuracy import labelled

NOUN, ADJECTIVE, VERB = Part.NOUN, Part.ADJECTIVE, Part.VERB
HE, SHE, IT = Trait.MASCULINE, Trait.FEMININE, Trait.NEUTER


def entry(word, part=None, traits=Trait.NONE, genitive="", nominatives=""):
    forms = tuple(nominatives.upper().split())
    return Entry(word.upper(), "", "", part, traits, genitive.upper(), forms)


def complete(kind, *entries, **more):
    controls = [ControlDictionary(kind, "list", complete=True), ControlDictionary(Kind.BUNDLED)]
    return DictionaryStack(controls, lambda _: FewEntries(entries), **more)


def check(stack, good, bad="", unsure=""):
    for words, verdict in zip((good, bad, unsure), Verdict, strict=True):
        found = {word: stack.advise(split(word)).verdict for word in words.split()}
        assert found == dict.fromkeys(words.split(), verdict)


@pytest.mark.parametrize(
    ("listed", "good", "bad", "unsure"),
    [
        (entry("kuća"), "kuća kuće", "kućom kući kućama trava kućica", ""),
        (entry("lep"), "lep lepi lepa lepo lepe", "lepog lepši lijep lijepa", ""),
        (entry("veliki", ADJECTIVE), "veliki velika veliko", "velikog veći", ""),
        (entry("vrabac", NOUN, HE), "vrabac vrapci", "vrapca vrabci vrabaci", ""),
        (entry("čovek", NOUN, HE), "čovek ljudi", "čoveka čovjek", ""),
        (entry("čovjek"), "čovjek ljudi", "čovek", ""),
        (entry("gledati", VERB), "gledati gledan gledana", "gledam gledao gledanog", "gledanje"),
        (entry("dobro", NOUN, IT), "dobro dobra", "dobar dobri", ""),
        (entry("bolji", ADJECTIVE), "", "bolji bolja", ""),
        (entry("bolji"), "", "bolji", ""),
        (entry("odmah"), "", "", "odmah"),
        (entry("hej", Part.INTERJECTION), "", "hej", ""),
        (entry("mene", Part.PRONOUN, Trait.OTHER_FORM), "", "mene", ""),
        (entry("kućom"), "", "", "kućom"),
        (entry("beograd", NOUN, HE | Trait.CAPITAL), "", "beograd beogradi", ""),
        (entry("beograd"), "", "beograd", ""),
        (entry("beograd", NOUN, HE), "", "beograd beogradi", ""),
        (entry("beograd", traits=Trait.SMALL), "", "", "beograd"),
        (entry("čitati", VERB, Trait.ONLY_WITH_SE), "", "čitati", "čitan"),
        (entry("smejati", VERB), "", "smejati", ""),
        (entry("smejati", VERB, Trait.WITHOUT_SE), "smejati", "", ""),
        # A listed headword settles what the bundled dictionary doubts.
        (entry("uputnik", NOUN, HE), "uputnik uputnici", "uputnica", ""),
        (entry("tajfun", NOUN, HE), "tajfun tajfuni", "tajfuna", ""),
        (entry("tojota", NOUN, SHE | Trait.SMALL), "tojota tojote", "tojotom", ""),
        (entry("kockati", VERB, Trait.WITHOUT_SE), "kockati", "", ""),
        (entry("kockati", VERB, Trait.ONLY_WITH_SE), "", "kockati", ""),
        (entry("osmehnuti"), "", "", "osmehnuti"),
        # The club's dictionary knows a noun that the bundled one takes for a verb's form.
        (entry("gledala", NOUN, SHE), "gledala gledale", "gledalom", ""),
    ],
)
def test_a_form_is_good_by_any_reading_of_a_listed_headword(listed, good, bad, unsure):
    check(complete(Kind.HEADWORDS, listed), good, bad, unsure)


@pytest.mark.parametrize(
    ("listed", "good", "bad", "unsure"),
    [
        (entry("brundela"), "brundele", "brundelom brundeli brundelu", ""),
        (entry("brundelin"), "brundelini", "brundelina brundelinovi", ""),
        (entry("brundelik", NOUN, HE), "brundelici", "brundeliki brundelika", ""),
        (entry("brundobac", NOUN, HE), "brundopci", "brundopca", "brundobaci"),
        (entry("brundak", NOUN, HE, "brundaka"), "brundaci", "brundaka", ""),
        (entry("brundelizam"), "brundelizmi", "brundelizma", ""),
        (entry("šmrug", NOUN, HE), "šmrugovi", "šmruga", "šmruzi"),
        (entry("šmruč", NOUN, HE), "šmručevi", "šmručovi", ""),
        (entry("brundelost"), "brundelosti", "brundelošću", ""),
        (entry("šmrud", NOUN, SHE), "šmrudi", "šmrudovi", ""),
        (entry("brundelište"), "brundelišta", "brundelištu", ""),
        (entry("brundilo", NOUN, IT), "brundila", "brundilu brundili", ""),
        (entry("brundelije", NOUN, SHE | Trait.PLURAL_ONLY), "", "brundelija", ""),
        (entry("brundan", ADJECTIVE), "brundni brundna brundno", "brundnog", "brundana"),
        (entry("brundelski"), "brundelska brundelsko brundelske", "brundelskog", ""),
        (entry("brundelast"), "brundelasta brundelasto", "brundelastu", ""),
        (entry("brundar", ADJECTIVE, nominatives="brundara"), "brundaro", "brundra", ""),
        (entry("brundeliti", VERB), "", "brundelim", "brundeljen brundeljenje"),
    ],
)
def test_headwords_that_the_bundled_dictionary_lacks_go_by_rule(listed, good, bad, unsure):
    assert not Judge().judge_text(listed.word).known
    stack = complete(Kind.HEADWORDS, listed)
    check(stack, f"{listed.word} {good}", bad, unsure)
    for word in good.split():
        assert stack.advise(split(word)).leading.answer.basis is Basis.BY_RULE


def test_an_entrys_own_plural_stands_in_place_of_the_rule():
    listed = entry("šmrug", NOUN, HE, nominatives="šmruzi")
    check(complete(Kind.HEADWORDS, listed), "šmrug šmruzi", "šmrugovi")


def test_a_name_does_not_hide_the_common_word_beside_it():
    both = entry("višnja", NOUN, Trait.CAPITAL), entry("višnja", NOUN, Trait.SMALL)
    check(complete(Kind.HEADWORDS, *both), "višnja višnje")


def test_a_listed_adverb_follows_the_setting():
    for setting in Verdict:
        stack = complete(Kind.HEADWORDS, entry("brundice", Part.ADVERB), other_words=setting)
        assert stack.advise(split("brundice")).verdict is setting


def test_every_form_by_rule_leads_back_to_its_headword(shared):
    lemmas = {row["lemma"].upper() for row in labelled(shared) if row["lemma"].isalpha()}
    lost = [
        (lemma, form.word)
        for lemma in lemmas
        for part in (None, NOUN, ADJECTIVE)
        for form in inflection.good_forms(Entry(lemma, part=part))
        if lemma not in inflection.possible_headwords(form.word)
    ]
    assert lost == []


def test_other_cases_of_a_headword_that_only_a_supplement_has():
    listed = [entry("brundela", NOUN, SHE), entry("brundavac", NOUN, HE), entry("brundast")]
    controls = [ControlDictionary(Kind.HEADWORDS), ControlDictionary(Kind.BUNDLED)]
    stack = DictionaryStack(controls, lambda _: FewEntries(listed))
    bad = "brundelom brundelu brundelama brundavcem brundavcima brundastog brundastih"
    check(stack, "brundele brundavci", bad, "brundeli brundavca brundelog")
    assert stack.advise(split("brundavca")).headword == "BRUNDAVAC"
    assert stack.advise(split("brundelom")).hints == [("BRUNDELOM", "own_entry")]


def test_no_book_is_offered_for_a_banned_word():
    stack = DictionaryStack([ControlDictionary(Kind.BANNED)], lambda _: FewEntries([entry("sove")]))
    advice = stack.advise(split("sove"))
    assert (advice.hints, advice.headword) == ([], "SOVA")


def test_a_spelling_list_confirms_a_word_and_grammar_judges_its_form():
    words = "kuća kuće kućom gledam lepši brundeliti"
    name = entry("višnja", traits=Trait.CAPITAL)
    stack = complete(Kind.SPELLING, name, *map(entry, words.split()))
    check(stack, "kuća kuće", "kućom gledam lepši trava višnja", "brundeliti")


@pytest.mark.parametrize(
    ("good", "bad", "unsure"),
    [
        ("brundela brundele", "brundelom brundelu brundelama", "brundeli"),
        ("šmrug šmrugovi", "šmrugu šmrugom šmrugovima", "šmruga šmruge"),
        ("brundni brundna brundno", "brundnog brundnoj brundnih", ""),
        ("", "brundnijoj brundnijih", "brundniji brundnija"),
    ],
)
def test_a_spelling_lists_own_forms_show_the_grammar_of_an_unknown_word(good, bad, unsure):
    check(complete(Kind.SPELLING, *map(entry, f"{good} {bad} {unsure}".split())), good, bad, unsure)


def test_a_spell_checkers_word_stands_for_its_forms():
    stems = (entry(word, traits=Trait.STEM) for word in ("kuća", "brundela"))
    check(complete(Kind.SPELLING, *stems), "kuća kuće", "kućom trava", "brundele")
