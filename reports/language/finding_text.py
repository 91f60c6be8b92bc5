"""What the check before the finish has found, in words."""

from lexicon.alphabet import spell
from referee.desk.final_check import Concern, Finding
from referee.game.timeline import Ruling
from referee.tournament.doubtful import Figure
from referee.tournament.incident import Incident
from referee.tournament.tournament import Tournament
from reports.language import N_, _, terms
from reports.language.moves import move_text

TEXTS = {
    Concern.NO_RESULT: N_("No result yet"),
    Concern.PROVISIONAL: N_("{result} is still provisional"),
    Concern.PARKED: N_("The challenge of {word} has no ruling"),
    Concern.UNDECIDED_PROTEST: N_("A protest has no decision: {reason}"),
    Concern.NO_REASON: N_("The ruling on {word} goes against the advice, and has no reason"),
    Concern.LOPSIDED: N_("{result} is lopsided. Is a digit missing?"),
    Concern.IMPLAUSIBLE: N_("{result} is an unlikely result"),
    Concern.NO_SCORES: N_("{result}, but no scores are entered"),
    Concern.NOT_AS_RECORDED: N_("The result is {result}, but the moves give {totals}"),
    Concern.MISCOUNTED: N_("{move}: {points} announced, but {computed} computed"),
    Concern.HIGH_MOVE: N_("{move}: {points} is a lot for that word"),
}


def finding_text(finding: Finding, group: Tournament) -> str:
    table, about, script = finding.table, finding.about, group.settings.script
    details: dict[str, object] = {}
    if table:
        details = {"result": terms.brief(table.result), "totals": terms.totals_text(table.game)}
        details["word"] = spell(table.parked.word, script) if table.parked else ""
    match about:
        case Incident():
            details["reason"] = about.reason
        case Ruling():
            details["word"] = spell(about.word, script)
        case Figure(turn=turn) if turn:
            details |= {"move": move_text(turn, script), "points": turn.points}
            details["computed"] = turn.placement and turn.placement.points
    return _(TEXTS[finding.concern]).format(**details)


def place_text(finding: Finding, group: Tournament) -> str:
    """The game and its players, or else who protests."""
    if table := finding.table:
        names = " – ".join(map(group.name_of, table.players))
        return terms.dotted(terms.round_and_table(table.round, table.number), names)
    player = finding.about.player if isinstance(finding.about, Incident) else None
    return group.names.get(player or 0, "")


def finding_line(finding: Finding, group: Tournament) -> str:
    return terms.dotted(place_text(finding, group), finding_text(finding, group))
