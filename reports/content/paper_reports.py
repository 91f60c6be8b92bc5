"""What is printed to be written on or handed out."""

from collections.abc import Sequence
from dataclasses import replace

from lexicon.alphabet import spell
from referee.desk.awards import Awarded, awarded
from referee.desk.desk import Desk
from referee.game.notation import read_letters
from referee.refusal import Code, Refusal
from referee.tournament.event import Event
from referee.tournament.hall import PUBLIC, REFEREE
from referee.tournament.placings import competitions
from referee.tournament.prizes import prize_name, prize_winners
from referee.tournament.settings import Award
from referee.tournament.tournament import Pairing, Tournament
from reports.content import bracket_reports, tournament_reports
from reports.content.event_reports import competition_name, of_event, teams, unfinished_text
from reports.content.report import (
    Block,
    Column,
    Page,
    PhoneCard,
    Report,
    ScoreSheet,
    Slip,
    Style,
    Table,
    TableNumber,
    Value,
)
from reports.content.tournament_reports import headed
from reports.language import N_, _, day, event_text, terms

AWARDS = {
    Award.BEST_GAME: N_("Best game"),
    Award.BEST_WORD: N_("Best word"),
    None: N_("Special prize"),
}


def _tables(tournament: Tournament, round_: int | None, table: int | None) -> Sequence[Pairing]:
    round_ = tournament.latest(round_)
    return [tournament.table(round_, table)] if table else tournament.tables(round_)


def _filled_in(tournament: Tournament, pairing: Pairing) -> tuple[str, list[str]]:
    place = terms.dotted(
        tournament.name,
        terms.round_and_table(pairing.round, pairing.table),
        event_text.game_name(tournament, pairing),
        day(date) if (date := tournament.day_of(pairing)) else "",
    )
    return place, [tournament.names[number] for number in pairing.players]


def slips(tournament: Tournament, round_: int | None = None, table: int | None = None) -> Report:
    blocks = [Slip(*_filled_in(tournament, each)) for each in _tables(tournament, round_, table)]
    return headed(tournament, _("Result slips"), blocks)


def score_sheets(
    tournament: Tournament, round_: int | None = None, table: int | None = None
) -> Report:
    rules = tournament.rules
    ladder = [rules.ladder_minutes(step) for step in range(5)]
    blocks = [
        ScoreSheet(*_filled_in(tournament, each), rules.moves or 24, ladder, rules.overdraw)
        for each in _tables(tournament, round_, table)
    ]
    return headed(tournament, _("Score sheets"), blocks)


def round_pack(tournament: Tournament, round_: int | None, event: Event) -> Report:
    """All that the round needs, in one print. The round in play comes with every group's."""
    rounds = [(tournament, round_ := tournament.latest(round_))]
    if round_ == tournament.current:
        groups = [group for group in event.groups if group.open_games or group.id == tournament.id]
        rounds = [(group, group.current) for group in groups]
    wall: list[Block] = []
    for group, own in rounds:
        for each in _for_the_wall(group, own):
            wall += [Page(terms.dotted(event.label(group), each.title), each.remark), *each.blocks]
    sheets = [block for each in rounds for block in score_sheets(*each).blocks]
    sheets += [block for each in rounds for block in slips(*each).blocks]
    title = _("Everything for the round") if rounds[1:] else _("Round {round}").format(round=round_)
    return of_event(event, title, [*wall, *sheets])


def _for_the_wall(group: Tournament, round_: int) -> list[Report]:
    found = [
        tournament_reports.pairings(group, round_),
        tournament_reports.pairings_by_name(group, round_),
    ]
    if group.bracket:
        return [*found, headed(group, _("Bracket"), bracket_reports.charts_for_paper(group))]
    so_far = None if group.system.all_at_once else round_ - 1
    return [*found, tournament_reports.standings(group, so_far)] if round_ > 1 else found


def table_numbers(tournament: Tournament, event: Event) -> Report:
    tables = range(1, max(event.table_numbers, default=1) + 1)
    return of_event(event, _("Table numbers"), list(map(TableNumber, tables)))


def table_cards(tournament: Tournament, table: int | None, desk: Desk) -> Report:
    """The referee's own card is never printed."""
    # Not at the top: with no phones in use, their tables are never loaded.
    from referee.desk import phones

    event = desk.event(tournament.event_id)
    set_up, cards = phones.set_up(desk, event.id), phones.cards(desk, event.id)
    if not cards:
        raise Refusal(Code.PHONES_NOT_SET_UP)
    if table is not None and (table == REFEREE or table not in cards):
        raise Refusal(Code.NO_SUCH_TABLE, round=tournament.paired or 1, table=table)
    wifi = set_up.wifi_name, set_up.wifi_password
    blocks = [
        PhoneCard(terms.card_name(number), set_up.address, card.path, card.spaced_code, *wifi)
        for number, card in cards.items()
        if number != REFEREE and table in (None, number)
    ]
    if table is None:
        blocks.append(PhoneCard(_("For everyone"), set_up.address, PUBLIC, "", *wifi))
    return of_event(event, _("Cards for the phones"), blocks)


def _named_if_any(columns: list[Column], rows: list[list[Value]], names: list[str]) -> Table:
    if not any(names):
        return Table(columns, rows)
    named = [[*row, name] for row, name in zip(rows, names, strict=True)]
    return Table([*columns, Column(_("Prize"))], named)


def prize_table(event: Event) -> Table:
    # Points from different stages, or from a knock-out, would not explain the places.
    by_points = all(g.points_known and not (g.bracket or g.stage > 1) for g in event.groups)
    columns = [
        Column(_("Category")),
        Column(_("Place"), Style.CENTRED, strong=True),
        Column(_("Player"), strong=True),
        Column(_("Club")),
        *([Column(_("Points"), Style.CENTRED)] if by_points else []),
    ]
    winners = [(groups, *won) for groups in competitions(event) for won in prize_winners(groups)]
    rows: list[list[Value]] = [
        [
            terms.dotted(competition_name(event, groups), category) or _("Overall"),
            tournament_reports.place_of(each.standing),
            each.name,
            each.entrant.person.club,
            *([each.standing.points] if by_points else []),
        ]
        for groups, category, each in winners
    ]
    names = [prize_name(groups, each.standing.rank, category) for groups, category, each in winners]
    return _named_if_any(columns, rows, names)


def word_of(given: Awarded) -> str:
    return spell(read_letters(given.word), given.winner.group.settings.script)


def awards_table(event: Event, desk: Desk) -> Table:
    """The best game, the best word and the special prizes. It has no rows if there are none."""
    columns = [
        Column(_("Award")),
        Column(_("Player"), strong=True),
        Column(_("Club")),
        Column(_("Word")),
        Column(_("Score"), Style.CENTRED),
    ]
    given = [(groups, each) for groups in competitions(event) for each in awarded(desk, groups)]
    rows: list[list[Value]] = [
        [
            terms.dotted(competition_name(event, groups), _(AWARDS[each.award])),
            each.winner.name,
            each.winner.entrant.person.club,
            word_of(each),
            each.points,
        ]
        for groups, each in given
    ]
    table = _named_if_any(columns, rows, [each.name for _groups, each in given])
    return replace(table.without_empty(), title=_("Awards"))


def prizes(tournament: Tournament, event: Event, desk: Desk) -> Report:
    (event.playing or [tournament])[0].check_begun()
    one_each = tournament.settings.prizes.one_each
    notes = [_("No player takes more than one prize for a place.")] if one_each else []
    matches = (group for group in event.groups if group.system.by_teams and group.paired)
    tables = [replace(teams(group, event).tables[0], title=_("Teams")) for group in matches]
    tables.append(replace(prize_table(event), title=_("Players") if tables else ""))
    if (awards := awards_table(event, desk)).rows:
        tables.append(awards)
    report = of_event(event, _("Prize list"), tables, notes)
    return replace(report, remark=unfinished_text(event))
