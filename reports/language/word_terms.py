"""The referee's terms for dictionaries and their verdicts."""

import re

from lexicon.control import ControlDictionary, Kind
from lexicon.verdict import Verdict
from reports.language import N_, _

DICTIONARIES = {
    Kind.BUNDLED: N_("Bundled dictionary, Serbian and Croatian"),
    Kind.BUNDLED_SERBIAN: N_("Bundled dictionary, Serbian"),
    Kind.BUNDLED_CROATIAN: N_("Bundled dictionary, Croatian"),
    Kind.CLUB: N_("The club's list"),
    Kind.GOOD: N_("List of good words"),
    Kind.BANNED: N_("List of banned words"),
    Kind.HEADWORDS: N_("Dictionary of headwords"),
    Kind.SPELLING: N_("Spelling list of all forms"),
    Kind.BOOK: N_("Printed book"),
}
VERDICTS = {
    Verdict.PLAYABLE: N_("good"),
    Verdict.NOT_PLAYABLE: N_("not good"),
    Verdict.UNSURE: N_("unsure"),
}


def title_of(control: ControlDictionary) -> str:
    return control.title or _(DICTIONARIES[control.kind])


def source_text(source: str) -> str:
    """Rulings of earlier releases end their source with a checksum, which tells nobody anything."""
    return re.sub(r" \((?:[0-9a-f]{8}|[0-9a-f]{12})\)$", "", source)


def when_lacking(control: ControlDictionary) -> str:
    return _("is not good") if control.complete else _("is left open")


def kind_of(control: ControlDictionary) -> str:
    """Empty where the title says it."""
    return _(DICTIONARIES[control.kind]) if control.title else ""


def good_or_not(good: bool) -> str:
    return _(VERDICTS[Verdict.PLAYABLE if good else Verdict.NOT_PLAYABLE])
