"""FIDE's Berger tables for a round robin."""


def berger_round(players: int, round_: int) -> list[tuple[int, int]]:
    """One round's tables, the starter first. In an odd field, `players + 1` is the free round.

    Past the last round the tables begin again with the starts reversed.
    """
    size = players + players % 2
    cycle, index = divmod(round_ - 1, size - 1)
    pivot = index * size // 2

    def at(offset: int) -> int:
        return (pivot + offset) % (size - 1) + 1

    tables = [(size, at(0)) if index % 2 else (at(0), size)]
    tables += [(at(offset), at(-offset)) for offset in range(1, size // 2)]
    return [(second, first) for first, second in tables] if cycle % 2 else tables
