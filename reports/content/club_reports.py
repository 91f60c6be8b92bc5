"""Tables from the club's memory: games, careers, records, ratings and seasons."""

from collections import Counter
from collections.abc import Mapping, Sequence

from lexicon.alphabet import Script, spell
from referee.desk.club_stats import Career, Feat, PastGame, Records, Tally
from referee.game.notation import read_letters
from referee.game.result import Result
from referee.tournament.seasons import season_ranking
from referee.tournament.tournament import Tournament
from reports.content.report import Column, Style, Table, Value
from reports.language import _, number, terms

Names = Mapping[int, str]


def _occasion_columns() -> list[Column]:
    return [
        Column(_("Date"), Style.CENTRED),
        Column(_("Tournament")),
        Column(_("Round"), Style.CENTRED),
    ]


def games_table(games: Sequence[PastGame], names: Names) -> Table:
    players = [Column(heading, strong=True) for heading in (_("First"), _("Second"))]
    columns = [*_occasion_columns(), *players, Column(_("Result"), Style.CENTRED)]
    rows: list[list[Value]] = [
        [g.date, g.tournament, g.round, names[first], _listed(others, names), terms.brief(g.result)]
        for g in games
        for first, *others in [g.players]
    ]
    return Table(columns, rows)


def career_table(games: Sequence[PastGame], names: Names, player: int) -> Table:
    """From that player's side."""
    columns = [*_occasion_columns(), Column(_("Opponent"), strong=True), Column(_("Result"))]
    rows: list[list[Value]] = [
        [g.date, g.tournament, g.round, _listed(others, names), _own_result(g.result, seat)]
        for g in games
        for seat in [g.players.index(player) + 1]
        for others in [[each for each in g.players if each != player]]
    ]
    return Table(columns, rows)


def _listed(players: Sequence[int], names: Names) -> str:
    return ", ".join(names[each] for each in players)


def _own_result(result: Result | None, seat: int) -> str:
    if result is None or not (result.winner or result.outcome.over_the_board):
        return terms.brief(result)
    won = result.winner == seat
    if not result.outcome.over_the_board:
        return _("Won by forfeit") if won else _("Lost by forfeit")
    verdict = _("Win") if won else _("Loss") if result.winner else _("Draw")
    scores = f"{result.score(seat)} : {result.score(3 - seat)}" if terms.scores_of(result) else ""
    return terms.dotted(verdict, scores)


def tally_text(tally: Tally) -> str:
    scored, conceded = tally.averages
    text = _("Won {wins}, drawn {draws}, lost {losses}").format(
        wins=tally.wins, draws=tally.draws, losses=tally.losses
    )
    if scored is None or conceded is None:
        return text
    average = _("average {scored} : {conceded}")
    return terms.dotted(text, average.format(scored=number(scored), conceded=number(conceded)))


def head_to_head_table(career: Career, names: Names) -> Table:
    headings = (_("Games"), _("Wins"), _("Draws"), _("Losses"), _("Average"), _("Average against"))
    columns = [Column(_("Opponent"), strong=True), *(Column(h, Style.NUMBER) for h in headings)]
    ordered = sorted(career.head_to_head.items(), key=lambda each: -each[1].games)
    return Table(
        columns, [[names[n], t.games, t.wins, t.draws, t.losses, *t.averages] for n, t in ordered]
    )


def records_tables(records: Records, names: Names, script: Script, *, dated: bool) -> list[Table]:
    def table(title: str, measure: str, feats: Sequence[Feat], *, words: bool = True) -> Table:
        columns = [Column(measure, Style.NUMBER, strong=True)]
        columns += [Column(_("Word"), strong=True)] if words else []
        columns += [Column(_("Player")), Column(_("Opponent"))]
        columns += (
            [Column(_("Tournament")), Column(_("Date"), Style.CENTRED)]
            if dated
            else [Column(_("Round"), Style.CENTRED)]
        )
        rows: list[list[Value]] = [
            [
                value,
                *([spell(read_letters(word), script)] if words else []),
                names[game.players[seat - 1]],
                names[game.players[2 - seat]],
                *((game.tournament, game.date) if dated else (game.round,)),
            ]
            for game, seat, value, word in feats
        ]
        return Table(columns, rows, title)

    counts = [Column(_("Player"), strong=True)]
    counts += [Column(h, Style.NUMBER) for h in (_("10 tiles"), _("11 or more"), _("Total"))]
    return [
        table(_("Best game"), _("Score"), records.games, words=False),
        table(_("Best move"), _("Score"), records.moves),
        table(_("Longest words"), _("Tiles"), records.words),
        Table(
            counts,
            [[names[n], a, b, a + b] for n, a, b in records.long_words],
            _("Most long words"),
        ),
    ]


def ratings_table(ratings: Sequence[tuple[int, int, int]], names: Names) -> Table:
    columns = [
        Column("#", Style.CENTRED),
        Column(_("Player"), strong=True),
        Column(_("Rating"), Style.NUMBER, strong=True),
        Column(_("Games"), Style.NUMBER),
    ]
    return Table(
        columns, [[i, names[n], rating, games] for i, (n, rating, games) in enumerate(ratings, 1)]
    )


def season_table(
    tournaments: Sequence[Tournament], best: int, names: Names
) -> tuple[Table, list[str]]:
    """The table, and the key to its columns."""
    columns = [
        Column(_("Place"), Style.CENTRED, strong=True),
        Column(_("Player"), strong=True),
        *(Column(str(index + 1), Style.CENTRED) for index in range(len(tournaments))),
        Column(_("Total"), Style.NUMBER, strong=True),
    ]
    rows: list[list[Value]] = []
    ranked = season_ranking(tournaments, best)
    sharing = Counter(row.rank for row in ranked)
    for row in ranked:
        last = row.rank + sharing[row.rank] - 1
        shown: dict[int, Value] = {
            i: p if i in row.counted else f"({number(p)})" for i, p in row.points.items()
        }
        rows.append(
            [
                row.rank if last == row.rank else f"{row.rank}–{last}",
                names[row.person.id or 0],
                *map(shown.get, range(len(tournaments))),
                row.total,
            ]
        )
    key = terms.dotted(*(f"{i} {each.title}" for i, each in enumerate(tournaments, 1)))
    rule = _("Tournaments counted for each player: {count}. The others are in brackets.")
    return Table(columns, rows), [key, rule.format(count=best)]
