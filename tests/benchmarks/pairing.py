"""Pairing and standings for large fields. py4swiss solves FIDE's stricter Dutch rules."""

import tempfile
from functools import partial
from pathlib import Path

from referee.tournament.cards import cards
from referee.tournament.proposal import propose
from referee.tournament.settings import FirstRound
from referee.tournament.standings import Standings
from tests.benchmarks.figures import milliseconds, report, typical
from tests.tournament.simulation import field, played_out


def trf(tournament):
    """The same history in FIDE's report format."""
    lines = ["012 Benchmark", f"XXR {tournament.rounds}"]
    for number, card in cards(tournament, tournament.paired).items():
        games = "".join(
            f"  {line.opponent:4} {'w' if line.started else 'b'} {'0=1'[int(2 * line.share)]}"
            for line in card
        )
        points = sum(line.points for line in card)
        player = f"001 {number:4}      {f'Player {number}':33} {2400 - number:4}"
        lines.append(f"{player:80}{points:4.1f} {number:4}{games}")
    return "\n".join(lines) + "\n"


def py4swiss_milliseconds(tournament):
    from py4swiss.engines import DutchEngine
    from py4swiss.trf import TrfParser

    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "event.trf").write_text(trf(tournament))
        parsed = TrfParser.parse(path)
    return milliseconds(partial(DutchEngine.generate_pairings, parsed))


def main():
    for players, target in ((20, 50), (1000, 500)):
        six = played_out(
            field(players, rounds=15 if players > 20 else 7, first_round=FirstRound.RATING), 6
        )
        ours, theirs = typical(partial(propose, six)), py4swiss_milliseconds(six)
        report(
            f"Pairing round 7, {players} players", ours, "ms", target, f"py4swiss {theirs:.0f} ms"
        )
    report(
        "The same, against py4swiss", theirs / ours, "times faster", 40, "as above", at_least=True
    )
    done = played_out(six, 9)
    bare = typical(
        lambda: sorted((p.result.first - p.result.second, p.first) for p in done.pairings)
    )
    ours = typical(partial(Standings, done))
    report(
        "Standings, 1000 players, 15 rounds", ours, "ms", 300, f"sorting the results {bare:.2g} ms"
    )


if __name__ == "__main__":
    main()
