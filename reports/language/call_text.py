"""The calls from the tables, and the tables' phones, in words."""

from lexicon.alphabet import spell
from referee.desk import calls
from referee.desk.desk import Desk
from referee.tournament.hall import CallKind, TableCall
from reports.language import _, terms


def call_text(desk: Desk, call: TableCall) -> str:
    return f"{terms.card_name(call.table)}: {_wish(desk, call)}"


def _wish(desk: Desk, call: TableCall) -> str:
    if call.game_id is None:
        return _("another phone, {name}, asks to take over").format(name=call.details["name"])
    table = desk.table(call.game_id)
    tournament = desk.tournament(table.tournament_id)
    names = [tournament.names[number] for number in table.players]
    if call.kind is CallKind.CHALLENGE and table.parked:
        word = spell(table.parked.word, tournament.settings.script)
        text = _("{name} challenges {word}")
        return text.format(name=names[table.parked.challenger - 1], word=word)
    if call.kind is CallKind.RESULT:
        return _("result {result}").format(result=terms.result_text(calls.result_in(call), names))
    if call.kind is CallKind.REFUSED:
        return _("not recorded: {sent}. {why}").format(**call.details)
    return _("the players call the referee")


def answers_to(call: TableCall) -> tuple[str, str]:
    """What the referee's yes and no are called. A call with no yes is only seen to."""
    return {
        CallKind.CHALLENGE: (_("Rule on it"), _("Drop the challenge")),
        CallKind.RESULT: (_("Accept"), _("Send it back")),
        CallKind.CLAIM: (_("Let it in"), _("Turn it away")),
    }.get(call.kind, ("", _("Seen to")))
