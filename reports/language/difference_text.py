"""How another copy of an event differs from ours, in words."""

from collections.abc import Sequence

from referee.tournament.comparing import Difference, Part
from referee.tournament.tournament import Details, Entrant, Pairing
from reports.language import N_, _, terms

TEXTS = {
    Part.DETAILS: N_("{old} → {new}"),
    Part.RULES: N_("The rules differ"),
    Part.DICTIONARIES: N_("The control dictionaries differ"),
    Part.GROUP_ADDED: N_("Only the file has this group"),
    Part.GROUP_GONE: N_("The file lacks this group"),
    Part.SETTINGS: N_("The settings differ"),
    Part.LOCKED: N_("In the file it is finished and locked"),
    Part.REOPENED: N_("In the file it is not locked"),
    Part.PLAYER_ADDED: N_("Only the file has {new}"),
    Part.PLAYER_GONE: N_("The file lacks {old}"),
    Part.PLAYER: N_("{old} → {new}"),
    Part.ROUND_ADDED: N_("Only the file has round {round}"),
    Part.ROUND_GONE: N_("The file lacks round {round}"),
    Part.PAIRINGS: N_("Round {round}: the pairings differ"),
    Part.BYES: N_("Round {round}: the byes differ"),
    Part.DAYS: N_("Round {round}: the dates differ"),
    Part.RESULT: N_("{game}: {old} → {new}"),
    Part.RECORD: N_("{game}: the moves or the rulings differ"),
    Part.TIES: N_("Ties are settled otherwise"),
    Part.INCIDENTS: N_("The incidents differ"),
    Part.CONFIRMED: N_("{game}: other figures are confirmed as right"),
    Part.TIMETABLE: N_("The timetable differs"),
    Part.REMARKS: N_("The referee's remarks differ"),
}
_OF_THE_EVENT = (Part.DETAILS, Part.RULES, Part.DICTIONARIES, Part.TIMETABLE, Part.REMARKS)


def _entrant(entrant: Entrant) -> str:
    person, status = entrant.person, entrant.status
    return terms.dotted(
        f"{entrant.number} {person.name}",
        *(person.club, person.team, str(person.rating or ""), *person.categories),
        _(terms.STATUSES[status]) if status else _("Withdrawn") if entrant.withdrawn else "",
    )


def _side(thing: object) -> str:
    match thing:
        case Details():
            return terms.dotted(
                thing.name, terms.when_and_where(thing), thing.referee, thing.deputies
            )
        case Entrant():
            return _entrant(thing)
        case Pairing():
            return terms.marked(terms.brief(thing.result) or _("No result yet"), thing)
    return ""


def difference_text(difference: Difference) -> str:
    part, group, round_, old, new = difference
    game, was, now = "", _side(old), _side(new)
    if isinstance(new, Pairing):
        names = " – ".join(map(group.name_of, new.seats))
        game = f"{terms.round_and_table(round_, new.table)}, {names}"
    text = _(TEXTS[part]).format(old=was, new=now, game=game, round=round_)
    if part is Part.PLAYER and was == now:
        text = _("{name}: details changed").format(name=now)
    return terms.dotted("" if part in _OF_THE_EVENT else group.name, text)


def lost_warning(found: Sequence[Difference]) -> str:
    """For a copy that seems to be the older one."""
    gone = (Part.GROUP_GONE, Part.ROUND_GONE)
    unplayed = (
        isinstance(d.new, Pairing) and not d.new.result for d in found if d.part is Part.RESULT
    )
    if any(each.part in gone for each in found) or any(unplayed):
        return _("The file lacks games that are here, so it may be an older copy.")
    return ""
