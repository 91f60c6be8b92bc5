"""The classic 15×15 game, with the English and the Croatian tiles."""

from referee.game.rules import (
    Bonuses,
    Leftovers,
    RuleSet,
    SecondExchange,
    SideContact,
    Withdrawn,
    Words,
)

_TOP = (
    "T..2...T...2..T",
    ".X...3...3...X.",
    "..X...2.2...X..",
    "2..X...2...X..2",
    "....X.....X....",
    ".3...3...3...3.",
    "..2...2.2...2..",
)
LAYOUT = (*_TOP, "T..2...+...2..T", *reversed(_TOP))


def _rules(counts_by_value: dict[int, dict[str, int]]) -> RuleSet:
    return RuleSet(
        layout=LAYOUT,
        club_values={x: value for value, counts in counts_by_value.items() for x in counts},
        counts={x: n for counts in counts_by_value.values() for x, n in counts.items()},
        jokers=2,
        rack=7,
        moves=0,
        minutes=25,
        shortest=2,
        side_contact=SideContact.ALLOWED,
        bonuses=Bonuses(0, 0, 0, 0),
        leftover_joker=0,
        ladder=(0,),
        overdraw=0,
        words=Words.OPEN,
        whole_rack=50,
        withdrawn=Withdrawn.LOSES_TURN,
        second_exchange=SecondExchange.ALLOWED,
        scoreless=6,
        leftovers=Leftovers.DOUBLE,
    )


ENGLISH = _rules(
    {
        1: {"E": 12, "A": 9, "I": 9, "O": 8, "N": 6, "R": 6, "T": 6, "L": 4, "S": 4, "U": 4},
        2: {"D": 4, "G": 3},
        3: {"B": 2, "C": 2, "M": 2, "P": 2},
        4: {"F": 2, "H": 2, "V": 2, "W": 2, "Y": 2},
        5: {"K": 1},
        8: {"J": 1, "X": 1},
        10: {"Q": 1, "Z": 1},
    }
)
CROATIAN = _rules(
    {
        1: {"A": 11, "I": 10, "E": 9, "O": 9, "N": 6, "R": 5, "S": 5, "T": 5, "J": 4, "U": 4},
        2: {"K": 3, "M": 3, "P": 3, "V": 3},
        3: {"D": 3, "G": 2, "L": 2, "Z": 2, "B": 1, "Č": 1},
        4: {"C": 1, "H": 1, "LJ": 1, "NJ": 1, "Š": 1, "Ž": 1},
        5: {"Ć": 1},
        8: {"F": 1},
        10: {"DŽ": 1, "Đ": 1},
    }
)
