"""The reports that need only the tournament's players and results."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from referee.tournament.standings import Standings
from referee.tournament.tournament import Status, Tournament
from reports.content import round_tables
from reports.content.card_table import card_table
from reports.content.crosstable import cross_table
from reports.content.report import Block, Column, Letterhead, Report, Style, Table, Value
from reports.content.standings_table import place_of, standings_table
from reports.language import _, event_text, moment, terms

__all__ = ["place_of", "standings_table"]


def headed(
    tournament: Tournament, title: str, blocks: Sequence[Block], notes: Sequence[str] = ()
) -> Report:
    details = tournament.details
    head = Letterhead(tournament.title, terms.when_and_where(details), details.referee)
    return Report(title, replace(head, deputies=details.deputies), blocks, notes)


def _about_round(tournament: Tournament, round_: int) -> str:
    return terms.dotted(
        event_text.round_name(tournament, round_), terms.round_date(tournament, round_)
    )


def _of_round(tournament: Tournament, round_: int, title: str, table: Table) -> Report:
    remark = _about_round(tournament, round_)
    if own := tournament.schedule.get(round_):
        revision = _("Revision {number}, published {time}")
        remark = terms.dotted(
            remark, revision.format(number=own.revision, time=moment(own.published))
        )
    return replace(headed(tournament, title.format(round=round_), [table]), remark=remark)


def players(tournament: Tournament, *, private: bool = False) -> Report:
    """Who must never meet is only for the referee's own, `private` list."""
    granted = defaultdict(list)
    for entrant in tournament.entrants:
        if private and entrant.apart_from:
            names = ", ".join(map(tournament.name_of, entrant.apart_from))
            granted[entrant.number].append(_("never meets {names}").format(names=names))
    for bye in sorted(tournament.byes, key=lambda bye: bye.round):
        if bye.round > tournament.paired:
            text = _("Round {round}: {bye}")
            granted[bye.number].append(text.format(round=bye.round, bye=_(terms.BYES[bye.kind])))
    columns = [
        Column(_("No."), Style.CENTRED),
        Column(_("Player"), strong=True),
        Column(_("Club")),
        Column(_("Rating"), Style.NUMBER),
        Column(_("Remark")),
    ]
    rows: list[list[Value]] = [
        [
            entrant.number,
            tournament.names[entrant.number],
            entrant.person.club,
            entrant.person.rating,
            terms.dotted(
                entrant.person.team,
                *entrant.person.categories,
                *granted[entrant.number],
                _(terms.STATUSES[entrant.status]) if entrant.status else "",
                _("Withdrawn")
                if entrant.withdrawn and entrant.status is not Status.EXPELLED
                else "",
                _("Checked in") if entrant.checked_in and not entrant.withdrawn else "",
            ),
        ]
        for entrant in tournament.entrants
    ]
    return headed(tournament, _("Players"), [Table(columns, rows)])


def pairings(tournament: Tournament, round_: int | None = None) -> Report:
    round_ = tournament.latest(round_)
    table = round_tables.by_table(tournament, round_)
    return _of_round(tournament, round_, _("Pairings for round {round}"), table)


def pairings_by_name(tournament: Tournament, round_: int | None = None) -> Report:
    round_ = tournament.latest(round_)
    table = round_tables.by_name(tournament, round_)
    return _of_round(tournament, round_, _("Round {round}, by name"), table)


def results(tournament: Tournament, round_: int | None = None) -> Report:
    round_ = tournament.latest(round_)
    title = _("Results of round {round}").format(round=round_)
    report = headed(tournament, title, [round_tables.results(tournament, round_)])
    return replace(report, remark=_about_round(tournament, round_))


def cards(tournament: Tournament, player: int | None = None) -> Report:
    table = Standings(tournament)
    wanted = tournament.entrant(player).number if player else None
    rows = [row for row in table.rows if wanted in (None, row.number)]
    tables = [card_table(tournament, table, row) for row in rows]
    report = headed(tournament, _("Players' cards"), tables)
    return replace(report, remark=standings_title(tournament, table))


def standings_title(tournament: Tournament, table: Standings) -> str:
    if not table.round:
        return _("Final standings") if table.as_recorded else _("Standings before round 1")
    provisional = any(pairing.round <= table.round for pairing in tournament.provisional_games)
    to_come = tournament.open_games if tournament.system.all_at_once else []
    if to_come and table.round == tournament.last_scored_round:
        text = _("Standings, with {done} of {all} games played")
        done = len(tournament.pairings) - len(to_come)
        text = text.format(done=done, all=len(tournament.pairings))
        return terms.dotted(text, _("provisional") if provisional else "")
    if any(pairing.round <= table.round for pairing in tournament.open_games):
        if provisional:
            return _("Provisional standings during round {round}").format(round=table.round)
        return _("Standings during round {round}").format(round=table.round)
    if provisional:
        return _("Provisional standings after round {round}").format(round=table.round)
    if table.round == (tournament.paired if tournament.locked else tournament.rounds):
        return _("Final standings")
    return _("Standings after round {round}").format(round=table.round)


def standings(tournament: Tournament, round_: int | None = None, category: str = "") -> Report:
    table = Standings(tournament, round_)
    title = terms.dotted(standings_title(tournament, table), category)
    notes = event_text.last_words(tournament, table)
    return headed(tournament, title, [standings_table(tournament, table, category)], notes)


def crosstable(tournament: Tournament, round_: int | None = None) -> Report:
    table = Standings(tournament, round_)
    title = terms.dotted(_("Crosstable"), standings_title(tournament, table))
    return headed(tournament, title, [cross_table(tournament, table)])
