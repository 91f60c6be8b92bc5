"""Tables from the club's memory: games, careers and records."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from lexicon.alphabet import Script, search_key, spell
from referee.desk import club_stats, members, ratings
from referee.desk.club_stats import Career, Feat, PastGame, Placing, Records, Tally
from referee.desk.desk import Desk
from referee.game.notation import read_letters
from referee.game.result import Result
from reports.content.report import Column, Letterhead, Report, Style, Table, Value, place_value
from reports.language import _, number, terms

Names = Mapping[int, str]


def shown_names(desk: Desk) -> dict[int, str]:
    """Of everyone in the archive. Namesakes get their club, and their id if that is not enough."""
    stored = club_stats.names(desk).items()
    keys = {id_: (search_key(f"{a} {b}"), search_key(club)) for id_, (a, b, club) in stored}
    alike, same_club = Counter(name for name, _club in keys.values()), Counter(keys.values())
    found = {}
    for id_, (given, surname, club) in stored:
        name, own = f"{given} {surname}".strip(), club and same_club[keys[id_]] == 1
        mark = club if own else terms.dotted(club, f"#{id_}")
        found[id_] = name if alike[keys[id_][0]] == 1 else f"{name} ({mark})"
    return found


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
    columns = [*_occasion_columns(), Column(_("Opponent"), strong=True)]
    columns += [Column(_("Result"), Style.CENTRED), Column(_("Score"), Style.CENTRED)]
    rows: list[list[Value]] = [
        [g.date, g.tournament, g.round, _listed(others, names), *_own_result(g.result, seat)]
        for g in games
        for seat in [g.players.index(player) + 1]
        for others in [[each for each in g.players if each != player]]
    ]
    return Table(columns, rows)


def _listed(players: Sequence[int], names: Names) -> str:
    return ", ".join(names[each] for each in players)


def _own_result(result: Result | None, seat: int) -> tuple[str, str]:
    if result is None or not (result.winner or result.outcome.over_the_board):
        return terms.brief(result), ""
    won = result.winner == seat
    if not result.outcome.over_the_board:
        return _("Won by forfeit") if won else _("Lost by forfeit"), ""
    verdict = _("Win") if won else _("Loss") if result.winner else _("Draw")
    scores = f"{result.score(seat)} : {result.score(3 - seat)}" if terms.scores_of(result) else ""
    return verdict, scores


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


def placings_table(placings: Sequence[Placing]) -> Table:
    columns = [
        Column(_("Date"), Style.CENTRED),
        Column(_("Tournament")),
        Column(_("Place"), Style.CENTRED, strong=True),
        Column(_("Players"), Style.NUMBER),
        Column(_("Titles")),
    ]
    rows: list[list[Value]] = [
        [
            each.date,
            each.place.contest,
            place_value(each.place.rank, each.place.last_rank) if each.place.rank else "–",
            each.place.field,
            ", ".join(title or _("Winner") for title in each.titles),
        ]
        for each in placings
    ]
    return Table(columns, rows, _("Placings"))


def titles_text(placings: Sequence[Placing]) -> str:
    ranks = Counter(each.place.rank for each in placings)
    text = _("Tournaments: {count}").format(count=len(placings)) if placings else ""
    counted = (
        (_("first: {count}"), ranks[1]),
        (_("second: {count}"), ranks[2]),
        (_("third: {count}"), ranks[3]),
        (_("first in a category: {count}"), sum(len(each.place.titles) for each in placings)),
    )
    return terms.dotted(text, *(words.format(count=count) for words, count in counted if count))


def player_report(desk: Desk, player_id: int, names: Names) -> Report:
    """It has no private details."""
    career, placings = club_stats.career(desk, player_id), club_stats.placings(desk, player_id)
    tables = [
        placings_table(placings),
        replace(head_to_head_table(career, names), title=_("Head to head")),
        replace(career_table(career.games, names, player_id), title=_("Results")),
    ]
    history = ratings.history(desk, player_id)
    rating = _("Club rating {rating}").format(rating=history[-1]) if history else ""
    club = members.member(desk, player_id).person.club
    # A sheet or a web page shows its table's title, and not the report's.
    whose = terms.dotted(names[player_id], club, rating)
    return Report(
        names[player_id],
        Letterhead(_("The club's archive"), whose),
        [table for table in tables if table.rows] or tables[:1],
        remark=terms.dotted(titles_text(placings), tally_text(career.total)),
    )
