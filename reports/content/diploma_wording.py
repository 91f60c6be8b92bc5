"""What a club's diplomas say, and the placeholders in it."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum, auto
from functools import cache

from lexicon.alphabet import search_key
from referee.desk import preferences
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.fields import tidy
from reports.language import LANGUAGES, _, pgettext, speaking

_IN_BRACES = re.compile(r"\{([^{}\n]*)\}")


class Placeholder(StrEnum):
    NAME = auto()
    CLUB = auto()
    ACHIEVEMENT = auto()
    PRIZE = auto()
    TOURNAMENT = auto()
    TOWN = auto()
    DATE = auto()
    REFEREE = auto()

    @property
    def stored(self) -> str:
        return "{" + self + "}"

    @property
    def typed(self) -> str:
        """In the referee's language."""
        words = {
            Placeholder.NAME: pgettext("placeholder", "name"),
            Placeholder.CLUB: pgettext("placeholder", "club"),
            Placeholder.ACHIEVEMENT: pgettext("placeholder", "achievement"),
            Placeholder.PRIZE: pgettext("placeholder", "prize"),
            Placeholder.TOURNAMENT: pgettext("placeholder", "tournament"),
            Placeholder.TOWN: pgettext("placeholder", "town"),
            Placeholder.DATE: pgettext("placeholder", "date"),
            Placeholder.REFEREE: pgettext("placeholder", "referee"),
        }
        return "{" + words[self] + "}"


@cache
def _spellings() -> dict[str, Placeholder]:
    found: dict[str, Placeholder] = {}
    for language in LANGUAGES:
        with speaking(language):
            found |= {search_key(each.typed[1:-1]): each for each in Placeholder}
    return found


def filled(text: str, values: Mapping[Placeholder, str]) -> str:
    """A placeholder is understood in any language. Anything else in braces stays as text."""

    def value(match: re.Match[str]) -> str:
        known = _spellings().get(search_key(match[1]))
        return values[known] if known else match[0]

    return _IN_BRACES.sub(value, text)


def placeholders_in(text: str) -> dict[str, Placeholder | None]:
    """By how each is typed. One that is not known has none."""
    return {match[0]: _spellings().get(search_key(match[1])) for match in _IN_BRACES.finditer(text)}


@dataclass(frozen=True)
class Wording:
    """`left` and `right` say who signs: a role, and after a comma a name. Empty leaves no line."""

    heading: str
    text: str
    left: str
    right: str

    def rewritten(self, values: Mapping[Placeholder, str]) -> "Wording":
        text = "\n".join(map(tidy, self.text.strip().splitlines()))
        parts = tidy(self.heading), text, tidy(self.left), tidy(self.right)
        return Wording(*(filled(part, values) for part in parts))

    @property
    def stored(self) -> "Wording":
        return self.rewritten({each: each.stored for each in Placeholder})

    @property
    def typed(self) -> "Wording":
        return self.rewritten({each: each.typed for each in Placeholder})


def usual() -> Wording:
    text = _("{name}\n{club}\n\n{achievement}\nat the tournament\n{tournament}\n\n{prize}")
    return Wording(
        _("Diploma"), text, f"{_('Referee')}, {Placeholder.REFEREE.stored}", _("Organiser")
    )


def of_club(desk: Desk) -> Wording:
    """What the club has not changed is in the present language."""
    own = json.loads(preferences.get(desk, Preference.DIPLOMA) or "{}")
    return Wording(**{part: own.get(part, text) for part, text in asdict(usual()).items()})


def keep(desk: Desk, wording: Wording) -> None:
    standard = asdict(usual())
    own = {part: text for part, text in asdict(wording.stored).items() if text != standard[part]}
    preferences.put(desk, Preference.DIPLOMA, json.dumps(own, ensure_ascii=False))
