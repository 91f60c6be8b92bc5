"""Each entry of the log in words."""

import datetime
from typing import Any

from lexicon.alphabet import spell
from referee.actions import ActionKind, Entry, Policy
from referee.game.game import Offence
from referee.game.notation import read_letters, read_stored_event, write_clock
from referee.game.result import Result
from referee.tournament.event import Event
from referee.tournament.incident import IncidentKind
from referee.tournament.tournament import ByeKind, Settled, Status, Tournament
from reports.language import N_, _, day, terms
from reports.language.incident_text import measure_text
from reports.language.moves import event_text

TEXTS = {
    ActionKind.CREATE: N_("Tournament created"),
    ActionKind.IMPORT: N_("Imported from {name}"),
    ActionKind.DELETE: N_("{name} deleted"),
    ActionKind.EDIT_TOURNAMENT: N_("Settings changed"),
    ActionKind.SET_PREFERENCE: N_("Settings changed"),
    ActionKind.SET_DICTIONARIES: N_("Control dictionaries: {dictionaries}"),
    ActionKind.ADD_GROUP: N_("{name} added to the event"),
    ActionKind.REMOVE_GROUP: N_("{name} removed from the event"),
    ActionKind.SPLIT: N_("The field split into: {names}"),
    ActionKind.MOVE_PLAYERS: N_("Moved to {name}: {names}"),
    ActionKind.QUALIFY: N_("Qualified: {names}"),
    ActionKind.KEEP_QUALIFIERS: N_("The qualifiers are kept after a correction"),
    ActionKind.PUBLISH_FIXTURES: N_("Fixture list published"),
    ActionKind.WITHDRAW_FIXTURES: N_("Fixture list taken back"),
    ActionKind.RESCHEDULE: N_("{place}: {date}"),
    ActionKind.KEEP_APART: N_("Must never meet: {names}"),
    ActionKind.LET_MEET: N_("May meet again: {names}"),
    ActionKind.SETTLE_TIE: N_("{settled} ({reason})"),
    ActionKind.UNSETTLE_TIE: N_("Tie no longer settled: {names}"),
    ActionKind.SET_STATUS: N_("{name}: {status}"),
    ActionKind.SET_TEAMS: N_("The number of players who count for a team changed"),
    ActionKind.REGISTER: N_("Registered: {names}"),
    ActionKind.EDIT_PLAYER: N_("{name}: details changed"),
    ActionKind.REMOVE_PLAYER: N_("{name} removed"),
    ActionKind.WITHDRAW: N_("{name} withdrawn"),
    ActionKind.REINSTATE: N_("{name} back in the tournament"),
    ActionKind.GRANT_BYE: N_("{name}, round {round}: {bye}"),
    ActionKind.PAIR: N_("Round {round} paired"),
    ActionKind.UNPAIR: N_("Round {round} unpaired"),
    ActionKind.SWAP_STARTER: N_("{place}: the other player starts"),
    ActionKind.RESULT: N_("{place}: result {result}"),
    ActionKind.CORRECT_RESULT: N_("{place}: result {was} corrected to {result}"),
    ActionKind.RESULTS: N_("Results from {name}: {count}"),
    ActionKind.MOVE: N_("{place}: {line}"),
    ActionKind.END_GAME: N_("{place}: {line}"),
    ActionKind.START_CLOCKS: N_("{place}: clocks started"),
    ActionKind.PRESS: N_("{place}: clock pressed"),
    ActionKind.PAUSE: N_("{place}: clocks stopped"),
    ActionKind.RESUME: N_("{place}: clocks running again"),
    ActionKind.REAL_CLOCK: N_("{place}: over to a real chess clock"),
    ActionKind.SET_CLOCK: N_("{place}: {line}"),
    ActionKind.FINISH: N_("{place}: result {result} confirmed"),
    ActionKind.LOAD_RECORD: N_("{place}: moves read from a record"),
    ActionKind.RULE: N_("{place}: {offence} {word}, {minutes}"),
    ActionKind.ANNUL: N_("{place}: ruling taken back: {offence} {word}, {minutes}"),
    ActionKind.PARK: N_("{place}: challenge of {word} parked"),
    ActionKind.UNPARK: N_("{place}: challenge dropped"),
    ActionKind.CLUB_WORD: N_("The club's list changed for {word}"),
    ActionKind.MERGE_RULINGS: N_("Rulings merged from another club: {count}"),
    ActionKind.CORRECT_MOVE: N_("{place}: {old} corrected to {line}"),
    ActionKind.RESCORE: N_("Games rescored: {count}"),
    ActionKind.START_ROUND: N_("Round {round} started"),
    ActionKind.START_HALL: N_("The round started in every group"),
    ActionKind.KEEP_PAIRING: N_("The pairing of round {round} is kept after a correction"),
    ActionKind.ADD_TABLE: N_("{place} added: {names}"),
    ActionKind.CHECK_IN: N_("Check-in changed: {names}"),
    ActionKind.MISSED_ROUNDS: N_("Missed rounds of {names}: {bye}"),
    ActionKind.MERGE_PLAYERS: N_("Records merged: {names}"),
    ActionKind.PART_PLAYERS: N_("{name} of {tournament} is another person"),
    ActionKind.EDIT_MEMBER: N_("{name}: changed in the register"),
    ActionKind.LIST_MEMBERS: N_("People read into the register: {count}"),
    ActionKind.REMOVE_MEMBERS: N_("Deleted from the register: {names}"),
    ActionKind.SEED_BY_RATINGS: N_("Seeded by the club's ratings"),
    ActionKind.UPDATE: N_("Updated from {name}"),
    ActionKind.SET_NAMES: N_("Script of names changed"),
    ActionKind.SET_PRIZES: N_("Prizes changed"),
    ActionKind.SET_TIMETABLE: N_("Timetable: {timetable}"),
    ActionKind.INCIDENT: N_("Noted: {incident}"),
    ActionKind.DECIDE_PROTEST: N_("Decision entered: {incident}"),
    ActionKind.REMOVE_INCIDENT: N_("Removed: {incident}"),
    ActionKind.SET_REMARKS: N_("The referee's remarks changed"),
    ActionKind.CONFIRM_RESULT: N_("{place}: {result} is right"),
    ActionKind.CONFIRM_MOVE: N_("{place}: {line} is right"),
    ActionKind.LOCK: N_("Tournament finished and locked"),
    ActionKind.REOPEN: N_("Tournament reopened"),
    ActionKind.REBUILD: N_("{place}: board rebuilt from the score sheet"),
    ActionKind.INSERT_MOVE: N_("{place}: {line} inserted"),
    ActionKind.DELETE_MOVE: N_("{place}: {line} taken back"),
    ActionKind.PAUSE_HALL: N_("Every clock paused"),
    ActionKind.RESUME_HALL: N_("The hall's clocks running again"),
    ActionKind.AMEND_RULING: N_("{place}: ruling amended: {offence} {word}"),
    ActionKind.PROVISIONAL_RESULT: N_("{place}: provisional result {result}"),
    ActionKind.PROVISIONAL_RESULTS: N_("Provisional results: {count}"),
    ActionKind.SET_PHONES: N_("The phones' set-up changed"),
    ActionKind.NEW_CARD: N_("{card}: card withdrawn, and a new one made"),
    ActionKind.PHONE_ASKS: N_("{card}: another phone, {name}, asks to take over"),
    ActionKind.PHONE_ADMITTED: N_("{card}: the phone {name} is let in"),
    ActionKind.PHONE_RELEASED: N_("{card}: freed for another phone"),
    ActionKind.PHONE_PRESS: N_("{place}: clock pressed"),
    ActionKind.PHONE_STOP: N_("{place}: clocks stopped"),
    ActionKind.PHONE_GO: N_("{place}: clocks running again"),
    ActionKind.PHONE_FLAG: N_("{place}: flag down"),
    ActionKind.PAGE_LEFT: N_("{place}: the phone left the page"),
    ActionKind.PAGE_BACK: N_("{place}: the phone is back after {away}"),
    ActionKind.CALL_CHALLENGE: N_("{place}: challenge of {word}"),
    ActionKind.CALL_REFEREE: N_("{place}: the players call the referee"),
    ActionKind.CALL_ENDED: N_("{card}: call ended"),
    ActionKind.HAND_IN: N_("{place}: result handed in: {result}"),
    ActionKind.SEND_BACK: N_("{card}: result sent back"),
    ActionKind.COUNT_LEFTOVERS: N_("{place}: leftovers counted, and result {result} handed in"),
    ActionKind.STEP_REFUSED: N_("{place}: not recorded: {sent}. {why}"),
    ActionKind.TAKE_OVER: N_("{place}: taken over from the phone"),
    ActionKind.HAND_BACK: N_("{place}: handed back to the phone"),
    ActionKind.REVERT: N_("Struck from the log: {step}"),
    ActionKind.UNDO: N_("Undone: {step}"),
    ActionKind.REDO: N_("Redone: {step}"),
}
_TURNING = (ActionKind.UNDO, ActionKind.REDO, ActionKind.REVERT)
_SHARED = Policy.WHOLE_HALL | Policy.WHOLE_EVENT
_SETTINGS = {
    "title": N_("Title"),
    "system": N_("System"),
    "rounds": N_("Rounds"),
    "moves": N_("Moves"),
    "minutes": N_("Minutes"),
    "values": N_("Letter values"),
}


def describe(entry: Entry, event: Event) -> str:
    """Among several groups, a step that is about one of them begins with its name."""
    own = event.by_id.get(entry.scope.tournament_id or 0)
    group, game = own or event.current, own and own.by_game.get(entry.scope.game_id or 0)
    names = list(map(group.name_of, game.seats)) if game else []
    kind, details = entry.kind, entry.details
    while kind in _TURNING:
        kind, details = ActionKind(details["kind"]), details["details"]
    label = event.label(group) if own and not kind.policy & _SHARED else ""
    return terms.dotted(label, _describe(entry.kind, entry.details, group, names))


def _describe(
    kind: ActionKind, stored: dict[str, Any], tournament: Tournament, names: list[str]
) -> str:
    details, script = dict(stored), tournament.settings.script
    if kind in _TURNING:
        details["step"] = _describe(
            ActionKind(stored["kind"]), stored["details"], tournament, names
        )
    if "table" in stored:
        place = terms.round_and_table(stored["round"], stored["table"])
        details["place"] = _("Free game") if tournament.free else place
    if "card" in stored:
        details["card"] = terms.card_name(stored["card"])
    if "seconds" in stored:
        details["away"] = write_clock(stored["seconds"])
    if "word" in stored:
        details["word"] = spell(read_letters(stored["word"]), script)
    if "line" in stored:
        event = read_stored_event(stored["line"])
        details["line"] = event_text(event, script)
        who = names[event.seat - 1] if names else _("Player {number}").format(number=event.seat)
        details["place"] = f"{details['place']}, {who}"
    if "seat" in stored and names:
        details["place"] = f"{details['place']}, {names[stored['seat'] - 1]}"
    if "old" in stored:
        details["old"] = event_text(read_stored_event(stored["old"]), script)
    for key in {"result", "was"} & stored.keys():
        details[key] = terms.brief(Result.of_listed(stored[key]))
    if "incident" in stored:
        what, minutes, points = stored["incident"]
        measure = measure_text(IncidentKind(what), minutes, points)
        details["incident"] = terms.dotted(measure, stored["name"], details.get("place", ""))
    if "totals" in stored:
        details["result"] = " : ".join(map(str, stored["totals"]))
    if "names" in stored:
        details["names"] = ", ".join(stored["names"][:6]) + "…" * (len(stored["names"]) > 6)
    if "bye" in stored:
        details["bye"] = _(terms.BYES[ByeKind(stored["bye"])]) if stored["bye"] else _("No bye")
    if "date" in stored:
        date = stored["date"] and datetime.date.fromisoformat(stored["date"])
        details["date"] = _("set for {date}").format(date=day(date)) if date else _("Postponed")
    if "starts" in stored:
        starts = stored["starts"] and datetime.datetime.fromisoformat(stored["starts"])
        hour = f"{starts.astimezone():%H:%M}" if starts else ""
        details["timetable"] = terms.dotted(hour, stored["announcement"]) or _("cleared")
    if "by" in stored:
        details["settled"] = _(terms.SETTLED[Settled(stored["by"])]).format(names=details["names"])
    if "status" in stored:
        status = terms.STATUSES[Status(stored["status"])] if stored["status"] else N_("Competes")
        details["status"] = terms.dotted(_(status), stored["reason"])
    if "offence" in stored:
        details["offence"] = _(terms.OFFENCES[Offence(stored["offence"])])
        details["minutes"] = terms.minutes(stored["minutes"])
    if "dictionaries" in stored:
        from lexicon.control import ControlDictionary, Kind
        from reports.language import word_terms

        listed = [
            word_terms.title_of(ControlDictionary(Kind(k), title))
            for k, title in stored["dictionaries"]
        ]
        details["dictionaries"] = ", ".join(listed) or "–"
    text = _("Starting ratings from a list: {count}") if stored.get("as_start") else _(TEXTS[kind])
    text = text.format(**details).replace(" ,", ",")
    if stored.get("unpaired"):
        text = terms.dotted(text, _("Round {round} unpaired").format(round=1))
    if changed := stored.get("changed"):
        text += f" ({', '.join(_(_SETTINGS[name]) for name in changed)})"
    return terms.dotted(text, _("fallen flag passed over") if stored.get("despite_flag") else "")
