"""Every code has its words, and no text reaches the screen without passing gettext."""

import ast
import string

import pytest

from lexicon.alphabet import Script
from referee.actions import ActionKind
from referee.fields import Field
from referee.game.doubts import Doubt
from referee.game.record import read_record
from referee.refusal import Code, Refusal
from referee.tournament.reasons import Why
from referee.tournament.systems import SYSTEMS
from reports.language import doubt_text, log_text, pairing_text, refusals
from tests.support import ROOT

SHOWS_TEXT = {
    "Label",
    "Elided",
    "Input",
    "WordInput",
    "button",
    "MenuButton",
    "Column",
    "EmptyState",
}
SHOWS_TEXT |= {"setText", "say", "setToolTip", "tip", "addTab", "Question", "QCheckBox"}
# Names, keys and tones, which are the same in every language.
UNTRANSLATED = {"Kvizovka Referee", "ID", "Ctrl+Enter", "Ctrl+B", "Ctrl+Tab"}


def calls(*packages):
    for package in packages:
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call):
                    yield path, getattr(node.func, "id", getattr(node.func, "attr", "")), node


@pytest.mark.parametrize(
    ("codes", "texts"),
    [
        (Code, refusals.MESSAGES),
        (Field, refusals.FIELDS),
        (Doubt, doubt_text.DOUBTS),
        (ActionKind, log_text.TEXTS),
        (Why, pairing_text.TEXTS),
    ],
)
def test_every_code_has_a_message(codes, texts):
    assert set(texts) == set(codes)


def test_every_refusal_gives_the_details_that_its_message_names():
    checked = 0
    for path, name, node in calls("referee", "reports", "forms"):
        if name == "Refusal" and isinstance(node.args[0], ast.Attribute):
            # Each pairing system has its own code for a field that is full.
            attribute = node.args[0].attr
            codes = [s.full for s in SYSTEMS.values()] if attribute == "full" else [Code[attribute]]
            message = " ".join(refusals.MESSAGES[code] for code in codes)
            named = {field for _, field, _, _ in string.Formatter().parse(message) if field}
            assert named <= {keyword.arg for keyword in node.keywords}, (path, node.lineno)
            checked += 1
    assert checked > 80


def test_no_bare_text_is_shown():
    bare = [
        (path.name, text.value)
        for path, name, node in calls("forms", "reports")
        if name in SHOWS_TEXT
        for text in node.args
        if isinstance(text, ast.Constant) and isinstance(text.value, str)
        if text.value[:1].isupper() and text.value not in UNTRANSLATED
    ]
    assert bare == []


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ("2 play E8 SOVA", "Т lies on E9, but the word has О there."),
        ("2 challenge upheld LJUBAV", "ЉУБАВ is not open to challenge. Open: ТРАВА."),
    ],
)
def test_a_refusal_shows_tiles_in_the_tournaments_script(second, expected):
    with pytest.raises(Refusal) as caught:
        read_record(f"1 play 9E TRAVA\n{second}")
    assert refusals.explain(caught.value, Script.CYRILLIC) == f"line 2: {expected}"
