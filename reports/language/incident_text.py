"""Incidents in words."""

from typing import TYPE_CHECKING

from referee.game.notation import write_clock
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.tournament import Tournament
from reports.language import N_, _, number, terms

if TYPE_CHECKING:
    from referee.desk.incidents import ClockChange

KINDS = {
    IncidentKind.WARNING: N_("Official warning"),
    IncidentKind.LATENESS: N_("Minutes off for lateness"),
    IncidentKind.DEDUCTION: N_("Points deducted"),
    IncidentKind.PROTEST: N_("Protest"),
    IncidentKind.REMARK: N_("Remark"),
}


def measure_text(kind: IncidentKind, minutes: int, points: float) -> str:
    if kind is IncidentKind.LATENESS:
        return _("Lateness: –{minutes} min").format(minutes=minutes)
    if kind is IncidentKind.DEDUCTION:
        return _("Points deducted: {points}").format(points=number(points))
    return _(KINDS[kind])


def what_text(incident: Incident) -> str:
    return measure_text(incident.kind, incident.minutes, incident.points)


def short_text(incident: Incident, group: Tournament) -> str:
    """For a table's row, without the reason: "Lateness: –5 min · Ana Ilić"."""
    state = _("no decision yet") if incident.undecided else ""
    return terms.dotted(what_text(incident), group.names.get(incident.player or 0, ""), state)


def deduction_note(deduction: Incident, group: Tournament) -> str:
    """It stands under a table whose points would otherwise not add up."""
    name = group.names[deduction.player or 0]
    return f"{terms.dotted(name, what_text(deduction))} ({deduction.reason.rstrip('.')})."


def reason_text(incident: Incident) -> str:
    """With a protest's decision."""
    if incident.decision:
        return terms.dotted(incident.reason, _("Decision: {text}").format(text=incident.decision))
    return terms.dotted(incident.reason, _("no decision yet") if incident.undecided else "")


def clock_text(change: "ClockChange") -> str:
    """What has happened to the program's clock, or what the referee must do to a real one."""
    taken = change.minutes < 0
    if not change.real:
        text = _("{name} loses {minutes}.") if taken else _("{name} gets back {minutes}.")
    elif taken:
        text = _("{name}: take {minutes} off the chess clock.")
    else:
        text = _("{name}: put {minutes} back on the chess clock.")
    text = text.format(name=change.name, minutes=terms.minutes(abs(change.minutes)))
    if change.real and change.seconds is not None:
        start = _("If it has not run yet, set it to {time}.")
        return f"{text} {start.format(time=write_clock(change.seconds))}"
    return text
