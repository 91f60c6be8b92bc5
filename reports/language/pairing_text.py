"""A pairing's reasons in words."""

from collections.abc import Iterable

from referee.tournament.reasons import GRAVE, Reasons, Remark, Why
from referee.tournament.tournament import ByeKind, Pairing, Tournament
from reports.language import N_, _, number

TEXTS = {
    Why.NEVER_MEET: N_("{first} and {second} must never meet."),
    Why.REPEAT: N_("They have met before."),
    Why.OFF_SCHEDULE: N_("They meet in another round too, and another pair misses its game."),
    Why.SECOND_BYE: N_("{name} has had a bye already."),
    Why.SEVERAL_BYES: N_("{name} is one of several who have the bye."),
    Why.IMBALANCE: N_("The starts of {name} are {count} out of balance."),
    Why.KEPT_APART: N_("They are from one club."),
    Why.NOT_AT_FIXED_TABLE: N_("{name} is fixed to table {table}."),
    Why.POINT_GAP: N_("Their points differ by {gap}."),
    Why.SAME_START: N_("{name} was due the other seat."),
    Why.NOT_LOWEST: N_("A player with fewer points has had no bye."),
    Why.BY_HAND: N_("The referee made this table."),
    Why.BY_SYSTEM: N_("The system's order of play sets this game."),
    Why.BERGER: N_("The Berger tables set this game."),
    Why.KING_OF_THE_HILL: N_("King of the hill: place {high} plays place {low}."),
    Why.OPENING: N_("The top half meets the bottom half: seed {high} against seed {low}."),
    Why.EQUAL_POINTS: N_("They are level on points ({points}), in places {high} and {low}."),
    Why.NONE_LEFT: N_("Nobody on equal points is left for {name} to meet."),
    Why.ODD_GROUP: N_("An odd number of players have {points} or more, so {name} plays down."),
    Why.WIDER_NEED: N_(
        "{name} plays down so that the whole round, and those to come, avoid repeats, "
        "second byes and unbalanced starts."
    ),
    Why.STARTS: N_("{name} starts. Starts so far: {own} against {other}."),
    Why.STARTS_BY_LOT: N_("The starter was drawn by lot."),
}


def remarks_text(remarks: Iterable[Remark]) -> str:
    return " ".join(
        _(TEXTS[remark.why]).format(
            **{k: v if isinstance(v, str) else number(v) for k, v in remark.facts.items()}
        )
        for remark in remarks
    )


def _published(tournament: Tournament, round_: int) -> Reasons:
    playing = {number for table in tournament.tables(round_) for number in table.players}
    playing |= {bye.number for bye in tournament.byes_in(round_) if bye.kind is ByeKind.PAIRING}
    return Reasons(tournament, round_, playing)


def why_paired(tournament: Tournament, table: Pairing) -> str:
    reasons = _published(tournament, table.round)
    return remarks_text([*reasons.explain(table), *reasons.breaks(table)])


def grave_faults(tournament: Tournament, round_: int) -> list[str]:
    """What a published round could not avoid."""
    reasons = _published(tournament, round_)
    found = [
        (_("Table {table}").format(table=t.table), reasons.breaks(t))
        for t in tournament.tables(round_)
    ]
    byes = [bye.number for bye in tournament.byes_in(round_) if bye.kind is ByeKind.PAIRING]
    found += [(_("Bye"), reasons.bye_breaks(number, len(byes))) for number in byes]
    grave = [
        (place, remarks_text(r for r in remarks if r.why in GRAVE)) for place, remarks in found
    ]
    return [f"{place}: {text}" for place, text in grave if text]
