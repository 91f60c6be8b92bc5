"""The referee's terms for dictionaries and their verdicts."""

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


def good_or_not(good: bool) -> str:
    return _(VERDICTS[Verdict.PLAYABLE if good else Verdict.NOT_PLAYABLE])
