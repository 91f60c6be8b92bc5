"""Which of a tournament's players a written name or number stands for."""

import re
from collections import defaultdict
from collections.abc import Sequence

from lexicon.alphabet import name_key
from referee.refusal import Code, Refusal
from referee.tournament.identity import are_similar
from referee.tournament.tournament import Tournament


def words_of(text: str) -> list[str]:
    """Đ may be written as Dj or as D."""
    key = name_key(re.sub(r"(?<=\d)\.0+\b", "", text))
    return re.findall(r"[^\W_]+", key)


class FieldNames:
    def __init__(self, tournament: Tournament) -> None:
        self._tournament, entrants = tournament, tournament.entrants
        self.names = {e.number: sorted(words_of(e.person.name)) for e in entrants}
        self.given = {e.number: set(words_of(e.person.given)) for e in entrants}
        self._known = {
            e.number: {*self.names[e.number], *words_of(e.person.club), str(e.number)}
            for e in entrants
        }
        self._whole = defaultdict(list)
        for number, name in self.names.items():
            self._whole[tuple(name)].append(number)

    def bearers(self, words: Sequence[str]) -> list[int]:
        """A whole name fits only its bearers. A part of one fits all who have it."""
        if len(words) == 1 and words[0].isdecimal():
            return [number for number in self.names if str(number) == words[0].lstrip("0")]
        return self._whole.get(tuple(sorted(words))) or [
            number
            for number, known in self._known.items()
            if known.issuperset(words) and not set(words).isdisjoint(self.names[number])
        ]

    def fitting(self, name: str, mark: str = "") -> list[int]:
        """It may have an initial. A club or a number in its `mark` tells namesakes apart."""
        words = words_of(name)
        found = self.bearers(words)
        if not found and any(len(word) == 1 for word in words):
            found = [n for n, own in self.names.items() if are_similar(words, own, slips=False)]
        return [n for n in found if self._known[n].issuperset(words_of(mark))] or found

    def one(self, text: str) -> int:
        if len(found := self.fitting(text)) == 1:
            return found[0]
        if found:
            names = ", ".join(f"{n} {self._tournament.names[n]}" for n in found[:6])
            raise Refusal(Code.SEVERAL_NAMED, text=text[:60], names=names)
        if len(words := words_of(text)) == 1 and words[0].isdecimal():
            raise Refusal(Code.NO_SUCH_PLAYER, number=words[0][:12])
        raise Refusal(Code.UNKNOWN_NAME, text=text[:60])
