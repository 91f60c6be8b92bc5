"""The game record (.kvz): headers, then one event a line."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from lexicon.alphabet import Script
from referee.fields import LONGEST_NAME, LONGEST_NOTE, Field, short_text, tidy, whole_number
from referee.game.game import Game
from referee.game.notation import read_event, write_event
from referee.game.result import HIGHEST_SCORE, LOWEST_SCORE, Outcome, Result
from referee.game.rule_headers import HEADERS, with_header, write_rules
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal, at

NAMES = ("First", "Second", "Third", "Fourth")
LABELS = (*NAMES, "Tournament", "Place", "Date", "Round", "Table", "Referee", "Note")
# A tournament's title joins the names of its event and its group.
_LIMITS = {
    "Note": (Field.NOTE, LONGEST_NOTE),
    "Tournament": (Field.NAME, LONGEST_NOTE),
    "Place": (Field.PLACE, LONGEST_NAME),
    "Referee": (Field.REFEREE, LONGEST_NAME),
}
_HEADER = re.compile(r"([^\W\d][\w -]{0,30}?) ?:(.*)")


class Difference(NamedTuple):
    """A score in another program's record that is not the computed one."""

    line: int
    recorded: int
    computed: int


@dataclass(frozen=True)
class Record:
    """`result` is the confirmed one, which the moves need not explain.

    Where there are `differences`, `announced` is the game with the points that were recorded.
    """

    game: Game
    labels: Mapping[str, str] = field(default_factory=dict)
    result: Result | None = None
    lines: tuple[int, ...] = field(default=(), compare=False)
    differences: tuple[Difference, ...] = ()
    announced: Game | None = None

    @property
    def counted(self) -> Game:
        """Points announced at the table count (S5)."""
        return self.announced or self.game

    def name_of(self, seat: int) -> str:
        return self.labels.get(NAMES[seat - 1], "")


def read_record(text: str) -> Record:
    """Read and replay; a refusal carries the first line at fault."""
    game = Game.replay(RuleSet())
    labels: dict[str, str] = {}
    seen: set[str] = set()
    result = None
    lines = []
    for number, line in enumerate(map(tidy, re.split(r"\r*\n|\r", text)), 1):
        if not line or line.startswith("#"):
            continue
        with at(line=number):
            header = _HEADER.fullmatch(line)
            if not header:
                game = game.after(read_event(line))
                lines.append(number)
                continue
            name, value = header[1].capitalize().replace(" ", "-"), header[2].strip()
            if name in seen:
                raise Refusal(Code.REPEATED_HEADER, header=name)
            seen.add(name)
            if name in LABELS:
                labels[name] = short_text(value, *_LIMITS.get(name, (Field.NAME, LONGEST_NAME)))
            elif name == "Result":
                result = _read_result(value)
            elif name not in HEADERS:
                raise Refusal(Code.UNKNOWN_HEADER, header=header[1])
            elif lines:
                raise Refusal(Code.LATE_HEADER, header=name)
            else:
                game = Game.replay(with_header(game.rules, name, value))
    return Record(game, labels, result, tuple(lines))


def _read_result(text: str) -> Result:
    words = text.split()
    if len(words) not in (2, 3):
        raise Refusal(Code.BAD_HEADER, header="Result", text=text[:40])
    first, second = (
        None if word == "-" else whole_number(word, Field.SCORE, LOWEST_SCORE, HIGHEST_SCORE)
        for word in words[:2]
    )
    return Result(first, second, Outcome.read(words[2]) if words[2:] else Outcome.PLAYED)


def write_record(record: Record, script: Script = Script.LATIN) -> str:
    lines = [f"{name}: {tidy(record.labels[name])}" for name in LABELS if name in record.labels]
    lines.append(write_rules(record.counted.rules, whole=False))
    if result := record.result:
        scores = ["-" if score is None else str(score) for score in (result.first, result.second)]
        lines.append(f"Result: {' '.join(scores)} {result.outcome}")
    lines += ["", *(write_event(event, script) for event in record.counted.events)]
    return "\n".join(lines) + "\n"
