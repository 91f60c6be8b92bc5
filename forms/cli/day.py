"""The commands on incidents, and the check of the results."""

from argparse import Namespace

from forms.cli.output import show, table_text, warn
from forms.cli.tournament import Command, at_desk, chosen_id
from referee.desk import final_check, history, incidents
from referee.desk.desk import Desk
from referee.desk.final_check import Finding
from referee.desk.incidents import ClockChange
from referee.fields import Field, whole_number
from referee.refusal import Code, Refusal
from referee.tournament.doubtful import Figure
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.tournament import Tournament
from reports.content import course_tables
from reports.content.report import Column, Style, Table
from reports.language import _, incident_text
from reports.language.finding_text import finding_line, finding_text
from reports.language.log_text import describe

_ONLY_FOR = {
    "minutes": IncidentKind.LATENESS,
    "points": IncidentKind.DEDUCTION,
    "decision": IncidentKind.PROTEST,
}


def run(options: Namespace) -> None:
    at_desk(options, _COMMANDS[options.command])


def _tell_of_clock(change: ClockChange | None) -> None:
    if change and change.real:
        warn(incident_text.clock_text(change))


def _game_id(group: Tournament, kind: IncidentKind, options: Namespace) -> int | None:
    """A latecomer's table need not be named."""
    round_ = group.current if options.round is None else options.round
    if options.table is not None:
        return group.table(round_, options.table).game_id
    if kind is not IncidentKind.LATENESS:
        if options.round is not None:
            raise Refusal(Code.ROUND_WITHOUT_TABLE)
        return None
    return next((g.game_id for g in group.tables(round_) if options.player in g.players), None)


def _incident(desk: Desk, options: Namespace) -> None:
    group, kind = desk.tournament(chosen_id(desk, options)), IncidentKind(options.kind)
    given = {name: value for name in _ONLY_FOR if (value := getattr(options, name)) is not None}
    for name in given:
        if _ONLY_FOR[name] is not kind:
            raise Refusal(Code.NOT_TOGETHER, first=str(kind), second=f"--{name}")
    new = Incident(kind, options.reason, _game_id(group, kind, options), options.player, **given)
    _tell_of_clock(incidents.add(desk, group.id, new))
    entry = history.next_undo(desk, group.id, own=True)
    step = describe(entry, desk.event_of(group.id)) if entry else ""
    newest = max(each.id for each in desk.tournament(group.id).incidents)
    show(options, {"id": newest, "step": step}, step)


def _incident_data(group: Tournament, incident: Incident) -> dict[str, object]:
    names = ("id", "kind", "player", "reason", "minutes", "points", "decision")
    return {name: getattr(incident, name) for name in names} | {
        "tournament": group.id,
        "time": incident.time.isoformat(timespec="seconds"),
        "round": incident.round or None,
        "table": group.by_game[incident.game_id].table if incident.game_id else None,
    }


def _incidents(desk: Desk, options: Namespace) -> None:
    event = desk.event_of(chosen_id(desk, options))
    wanted = (
        whole_number(options.decide[0], Field.VALUE, 1, 10**9) if options.decide else options.remove
    )
    if wanted is not None:
        owners = {each.id: group.id for group, each in course_tables.in_order(event)}
        if wanted not in owners:
            raise Refusal(Code.NO_SUCH_INCIDENT, id=wanted)
        if options.remove is not None:
            _tell_of_clock(incidents.remove(desk, owners[wanted], wanted))
        else:
            incidents.decide(desk, owners[wanted], wanted, options.decide[1])
    event = desk.event(event.id)
    listed, table = course_tables.in_order(event), course_tables.incidents(event)
    rows = [[each.id, *row] for (_group, each), row in zip(listed, table.rows, strict=True)]
    text = table_text(Table([Column("ID", Style.NUMBER), *table.columns], rows))
    show(options, [_incident_data(*each) for each in listed], text if rows else _("No incidents"))


def _finding_data(finding: Finding, group: Tournament) -> dict[str, object]:
    return {
        "concern": finding.concern,
        "round": finding.table and finding.table.round,
        "table": finding.table and finding.table.number,
        "text": finding_text(finding, group),
        "blocks": finding.blocks,
        "figure": isinstance(finding.about, Figure),
    }


def _check(desk: Desk, options: Namespace) -> None:
    group = desk.tournament(chosen_id(desk, options))
    if options.confirm:
        game_id = group.table(*options.confirm).game_id
        if not (figures := final_check.unconfirmed(desk, game_id)):
            warn(_("No figure of that game is in doubt."))
        for figure in figures:
            final_check.confirm(desk, game_id, figure)
    found = final_check.findings(desk, group.id)
    text = "\n".join(finding_line(each, group) for each in found) or _("Nothing looks wrong.")
    show(options, [_finding_data(each, group) for each in found], text)


_COMMANDS: dict[str, Command] = {"incident": _incident, "incidents": _incidents, "check": _check}
