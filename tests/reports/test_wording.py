"""The catalogues keep to the terms and the style of docs/languages.md."""

import re

import pytest

from lexicon.alphabet import Script, split
from lexicon.verdict import Judgement, Reason, Verdict
from referee.exchange.past import values
from referee.fields import Field
from referee.game.result import Outcome
from reports.language import LANGUAGES, _, refusals, set_language, terms, word_reasons, word_terms
from tests.packaging.scripts import translations

SERBIAN_ONLY = (
    r"reč|reči|rečju|rečni\w+|sudij\w+|sto|tabl[aeiu]|tabel\w+|takmič\w+|spis(?:ak|k\w+)|grup\w+"
    r"|računar\w*|fascikl\w+|štamp\w+|taster\w*|tastatur\w+|podešavanj\w+|sistem\w*|kriterijum\w*"
    r"|vreme|mest[oaui]\w*|sledeć\w+|poslednj\w+|pobe[dđ]\w*|vrednost\w*|prover\w+|izveštaj\w*"
    r"|ovde|gde|uvek|pre|posle|ko|niko|neko|šta|da li|ponovo|tokom|tačn\w+|žreb\w*|zbir\w*"
    r"|kolon\w+|sačuvaj\w*|obriš\w+|izaber\w+|dugme\w*|sal[aeiu]|sajt\w*|upar\w+|dobija\w*"
)
CROATIAN_ONLY = (
    r"riječ\w*|rječni\w+|sudac|suc[aeiu]|stol|ploč[aeiu]|natjec\w+|popis\w*|skupin\w+"
    r"|računal\w+|map[aeiu]|tisk\w+|tipk\w+|postavk\w+|sustav\w*|kriterij[aei]?|poredak|poretk\w"
    r"|vrijeme|mjest\w+|sljedeć\w+|posljednj\w+|pobje\w+|vrijedn\w+|provjer\w+|izvještaj\w*"
    r"|ovdje|gdje|uvijek|prije|poslije|tko|nitko|netko|tijekom|točn\w+|ždrijeb\w*|zbroj\w*"
    r"|stup(?:ac|c\w+)|spremi\w*|spremlj\w+|odaber\w+|gumb\w*|dvoran\w+|zaslon\w*|dobiva\w*"
)


@pytest.fixture(scope="module")
def catalogues():
    return {code: translations.read(translations.ROOT, code) for code in translations.WRITTEN}


def matching(catalogue, pattern, english=""):
    """The translations that have the pattern, of the English texts that have theirs."""
    return [
        form
        for label, forms in catalogue.items()
        for form in forms
        if re.search(english, label, re.IGNORECASE) and re.search(pattern, form, re.IGNORECASE)
    ]


@pytest.mark.parametrize(("code", "foreign"), [("hr", SERBIAN_ONLY), ("sr-Latn", CROATIAN_ONLY)])
def test_no_word_of_the_other_language(catalogues, code, foreign):
    assert matching(catalogues[code], rf"(?<![\w{{])(?:{foreign})\b") == []


@pytest.mark.parametrize("code", translations.WRITTEN)
@pytest.mark.parametrize(
    ("pattern", "english"),
    [
        pytest.param(
            r"\bbod",
            r"\b(?:moves?|words?|letters?|tiles?|jokers?|announced|leftovers|rescored?)\b",
            id="a move has no tournament points",
        ),
        pytest.param(r"^(?:ne|nije )?ispravna$", "^(?:not )?good$", id="a verdict names the word"),
        pytest.param(r'["”]|(?:^|\s)“', "", id="one kind of quotation marks"),
        pytest.param(
            r"\{(?:names?|winner|loser|other|mover)\} (?:se )?(?:je|nije) (?:se )?\w+(?:ao|io)\b",
            "",
            id="a player is of either sex",
        ),
        pytest.param(r"\bigrača \{(?:name|winner|loser)\}", "", id="a name is in the nominative"),
        pytest.param(r"\b(?:ti|tvoj\w*|možeš|želiš|moraš)\b", "", id="the reader is vi"),
    ],
)
def test_style(catalogues, code, pattern, english):
    assert matching(catalogues[code], pattern, english) == []


@pytest.mark.parametrize(
    ("code", "name", "good", "bad"),
    [
        ("sr-Latn", "Kvizovka za sudije", "reč je ispravna", "reč nije ispravna"),
        ("sr-Cyrl", "Квизовка за судије", "реч је исправна", "реч није исправна"),
        ("hr", "Kvizovka za suce", "riječ je ispravna", "riječ nije ispravna"),
    ],
)
def test_the_name_and_the_verdicts(code, name, good, bad):
    set_language(code)
    assert _("Kvizovka Referee") == name
    assert (word_terms.good_or_not(True), word_terms.good_or_not(False)) == (good, bad)


def test_a_refusal_tells_a_score_from_a_seasons_points():
    set_language("hr")
    fields = Field.POINTS, Field.SEASON_POINTS
    assert [_(refusals.FIELDS[field]) for field in fields] == ["Poeni", "Bodovi"]


@pytest.mark.parametrize(
    ("code", "script", "said"),
    [
        ("sr-Latn", Script.LATIN, "povratni glagol: smejati se"),
        ("sr-Latn", Script.CYRILLIC, "povratni glagol: смејати се"),
        ("sr-Cyrl", Script.LATIN, "повратни глагол: smejati se"),
    ],
)
def test_a_reflexive_verb_is_in_one_script(code, script, said):
    set_language(code)
    judgement = Judgement(Verdict.NOT_PLAYABLE, split("SMEJATI"), Reason.REFLEXIVE, lemma="SMEJATI")
    assert word_reasons.reason(judgement, script) == said


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_printed_outcomes_and_byes_are_read_back(code):
    set_language(code)
    for outcome, text in terms.OUTCOMES.items():
        assert values.outcome_in(_(text), ("Ana", "Boris"), None) is outcome
    for kind, text in terms.BYES.items():
        assert values.bye_kind(_(text)) is kind


@pytest.mark.parametrize(
    ("text", "outcome"),
    [("Na poene", Outcome.PLAYED), ("Oba gube bez borbe", Outcome.BOTH_FORFEIT)],
)
def test_an_earlier_releases_outcomes_are_read_back(text, outcome):
    assert values.outcome_in(text, ("Ana", "Boris"), None) is outcome
