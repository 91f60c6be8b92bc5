"""What is printed to be written on or handed out."""

from collections.abc import Sequence
from dataclasses import replace

from referee.desk.desk import Desk
from referee.refusal import Code, Refusal
from referee.tournament.hall import PUBLIC, REFEREE
from referee.tournament.prizes import prize_winners
from referee.tournament.tournament import Pairing, Tournament
from reports.content import tournament_reports
from reports.content.report import (
    Block,
    Column,
    Diploma,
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
from reports.language import _, terms


def _tables(tournament: Tournament, round_: int | None, table: int | None) -> Sequence[Pairing]:
    round_ = tournament.latest(round_)
    return [tournament.table(round_, table)] if table else tournament.tables(round_)


def _filled_in(tournament: Tournament, pairing: Pairing) -> tuple[str, list[str]]:
    place = terms.dotted(
        terms.round_and_table(pairing.round, pairing.table),
        terms.round_date(tournament, pairing.round),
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


def round_pack(tournament: Tournament, round_: int | None = None) -> Report:
    """All that the round needs, in one print."""
    round_ = tournament.latest(round_)
    first = tournament_reports.pairings(tournament, round_)
    blocks: list[Block] = list(first.blocks)
    others = [tournament_reports.pairings_by_name(tournament, round_)]
    others += [tournament_reports.standings(tournament, round_ - 1)] if round_ > 1 else []
    for other in others:
        blocks += [Page(other.title, other.remark), *other.blocks]
    blocks += [*score_sheets(tournament, round_).blocks, *slips(tournament, round_).blocks]
    return replace(first, blocks=blocks)


def table_numbers(tournament: Tournament) -> Report:
    tables = max([len(tournament.entrants) // 2, 1, *(p.table for p in tournament.pairings)])
    return headed(tournament, _("Table numbers"), [TableNumber(n + 1) for n in range(tables)])


def table_cards(tournament: Tournament, table: int | None, desk: Desk) -> Report:
    """The referee's own card is never printed."""
    # Not at the top: with no phones in use, their tables are never loaded.
    from referee.desk import phones

    set_up, cards = phones.set_up(desk, tournament.id), phones.cards(desk, tournament.id)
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
    return headed(tournament, _("Cards for the phones"), blocks)


def prize_table(tournament: Tournament) -> Table:
    columns = [
        Column(_("Category")),
        Column(_("Place"), Style.CENTRED, strong=True),
        Column(_("Player"), strong=True),
        Column(_("Club")),
        Column(_("Points"), Style.NUMBER),
    ]
    rows: list[list[Value]] = [
        [
            category or _("Overall"),
            tournament_reports.place_of(row),
            tournament.names[row.number],
            tournament.by_number[row.number].person.club,
            row.points,
        ]
        for category, row in prize_winners(tournament)
    ]
    return Table(columns, rows)


def prizes(tournament: Tournament) -> Report:
    tournament.latest(None)
    one_each = tournament.settings.prizes.one_each
    notes = [_("No player takes more than one prize.")] if one_each else []
    remark = "" if tournament.finished else _("The tournament is not over yet.")
    return replace(
        headed(tournament, _("Prize list"), [prize_table(tournament)], notes), remark=remark
    )


def diplomas(tournament: Tournament) -> Report:
    tournament.latest(None)
    blocks = []
    for category, row in prize_winners(tournament):
        text = _("Place {place}") if row.rank == row.last_rank else _("Shared place {place}")
        blocks.append(
            Diploma(
                tournament.names[row.number], terms.dotted(text.format(place=row.place), category)
            )
        )
    return headed(tournament, _("Diplomas"), blocks)
