"""All that one table's line on the round's page says, as plain data."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto

from forms.window.base.context import Context
from forms.window.round.draft import Draft
from referee.desk import challenges, final_check, rulings
from referee.game.events import SEATS
from referee.game.notation import write_clock
from referee.game.result import Result
from referee.refusal import Refusal
from referee.tournament.event import Seating
from referee.tournament.hall import CallKind, TableCall
from referee.tournament.table_game import TableGame
from reports.language import N_, _, event_text, incident_text, terms

_JUST_WINS = N_("wins")
_WINS = {
    "time": N_("wins on time"),
    "resigned": N_("wins by resignation"),
    "forfeit": N_("wins by forfeit"),
}


class Key(Enum):
    """A button at the end of the line."""

    RULE = auto()
    ANSWER = auto()
    SWITCH = auto()
    RESUME = auto()
    STOP = auto()
    OPEN = auto()
    MORE = auto()


@dataclass(frozen=True)
class Side:
    """The clock's `state` is "running", "fallen", "old" for a last reading, or empty."""

    name: str
    score: str
    clock: str = ""
    state: str = ""
    note: str = ""
    wins: bool = False
    loses: bool = False


@dataclass(frozen=True)
class TableLine:
    number: int
    sides: tuple[Side, ...]
    state: str
    tone: str
    detail: str
    keys: tuple[Key, ...]
    # The words on its RULE or ANSWER key.
    answer: str
    # Its scores are still to be typed, or are typed and not entered.
    open: bool
    unsaved: bool

    @property
    def spoken(self) -> str:
        sides = (terms.dotted(s.name, s.score, s.clock, s.note) for s in self.sides)
        return "; ".join([terms.card_name(self.number), *sides, self.state, self.detail])


def line_of(context: Context, seating: Seating, draft: Draft | None) -> TableLine:
    """A game with a result is not replayed, so a long list of them is quick."""
    group, pairing = seating
    table = None if pairing.confirmed else context.desk.table(pairing.game_id)
    typed = draft or Draft.of(pairing.result)
    unsaved = typed.differs_from(pairing.result)
    result = None
    with suppress(Refusal):
        result = typed.result()
    sides = [_side(context, seating, table, seat, typed) for seat in SEATS]
    if result and result.winner:
        sides = [
            _as_winner(side, result, unsaved)
            if seat == result.winner
            else replace(side, loses=True)
            for seat, side in zip(SEATS, sides, strict=True)
        ]
    call = call_at(context, pairing.game_id)
    state, tone = _state(context, seating, table, call)
    if unsaved:
        no_winner = terms.verdict_of(result, ()) + "?" if result and not result.winner else ""
        state, tone = no_winner or _("Not entered yet"), "warn"
    keys, answer = _keys(context, seating, table, call)
    return TableLine(
        pairing.table,
        tuple(sides),
        state,
        tone,
        _detail(context, seating, table),
        keys,
        answer,
        open=(unsaved or not pairing.confirmed) and not group.locked,
        unsaved=unsaved,
    )


def _side(
    context: Context, seating: Seating, table: TableGame | None, seat: int, typed: Draft
) -> Side:
    (group, pairing), clocks = seating, context.desk.clocks
    given = rulings.minutes_given(context.desk, group.event_id).get((pairing.game_id, seat), [])
    name, note = group.names[pairing.players[seat - 1]], terms.penalties_text(given)
    side = Side(name, typed.scores[seat - 1], note=note)
    if table and clocks.has(table.game_id):
        seconds = clocks.seconds(table, seat)
        state = "running" if clocks.running(table.game_id) == seat else "" if seconds else "fallen"
        return replace(side, clock=write_clock(seconds), state=state)
    # A real clock's reading is of an earlier moment, and must not look as if it ran.
    if table and (read := table.last_reading(seat)) is not None:
        note = note or _("last reading")
        return replace(side, clock=write_clock(read), state="old", note=note)
    return side


def _as_winner(side: Side, result: Result, unsaved: bool) -> Side:
    """It shows while the scores are typed, so that swapped ones are seen."""
    how = _(_WINS.get(result.outcome.how, _JUST_WINS)) + ("?" if unsaved else "")
    return replace(side, wins=True, note=how if side.clock else terms.dotted(how, side.note))


def call_at(context: Context, game_id: int) -> TableCall | None:
    hall = context.phones.serving(context.view.event_id)
    if not (hall and hall.waiting_at(game_id)):
        return None
    from referee.desk import calls

    kinds = (CallKind.REFEREE, CallKind.RESULT)
    waiting = calls.waiting(context.desk, hall.event_id)
    return next(call for call in waiting if call.game_id == game_id and call.kind in kinds)


def _is_parked(context: Context, seating: Seating) -> bool:
    return seating.pairing.game_id in challenges.parked(context.desk, seating.group.event_id)


def _state(
    context: Context, seating: Seating, table: TableGame | None, call: TableCall | None
) -> tuple[str, str]:
    """The text and its tone."""
    pairing, clocks = seating.pairing, context.desk.clocks
    if clocks.fallen(pairing.game_id):
        return _("Flag down"), "bad"
    if _is_parked(context, seating):
        return _("A challenge is waiting"), "warn"
    if call and table:
        handed_in = call.kind is CallKind.RESULT
        return _("Result handed in") if handed_in else _("Calls the referee"), "warn"
    if result := pairing.result:
        if pairing.provisional:
            return _("Provisional result"), "warn"
        if final_check.looks_mistyped(context.desk, seating.group, pairing):
            return _("Check the scores"), "warn"
        missing = result.outcome.over_the_board and result.first is None
        over = _("Finished") if result.winner else terms.verdict_of(result, ())
        return terms.dotted(over, _("no scores") if missing else ""), "good"
    assert table
    if (game := table.game).end:
        return _("Waiting for the leftovers"), "warn"
    clock = clocks.state(table)
    paused = clock and (clock.paused or (table.phone and not table.phone.running))
    move = _("Move {number}").format(number=game.move_number)
    progress = f"{move} ({terms.totals_text(game)})" if game.turns else ""
    playing = _("Playing") if clocks.running(table.game_id) else ""
    if paused:
        return terms.dotted(_("Paused"), move if game.turns else ""), ""
    return progress or playing, ""


def _detail(context: Context, seating: Seating, table: TableGame | None) -> str:
    """What a knock-out's game is played for, when a league's is, its incidents and its phone."""
    group, pairing = seating
    name = (event_text.own_name if pairing.result else event_text.game_name)(group, pairing)
    match = terms.dotted(name, event_text.match_so_far(group, pairing))
    incidents = [*map(incident_text.what_text, group.incidents_at.get(pairing.game_id, ()))]
    if not table:
        return terms.dotted(match, *incidents)
    link = ""
    if hall := context.phones.serving(table.event_id):
        link = _("taken over") if table.orders.taken else hall.link_of(table.number)[0]
    return terms.dotted(match or event_text.when_due(group, pairing), *incidents, link)


def _keys(
    context: Context, seating: Seating, table: TableGame | None, call: TableCall | None
) -> tuple[tuple[Key, ...], str]:
    always, clocks = (Key.OPEN, Key.MORE), context.desk.clocks
    if seating.group.locked:
        return always, ""
    if _is_parked(context, seating):
        return (Key.RULE, *always), _("Rule on it")
    if call and table:
        answer = _("Accept") if call.kind is CallKind.RESULT else _("Answer")
        return (Key.ANSWER, *always), answer
    clock = clocks.state(table) if table and table.on_the_clock else None
    if not (table and clock) or clocks.fallen(table.game_id):
        return always, ""
    if clock.paused:
        return (Key.RESUME, *always), ""
    # The players press a phone's clock. The referee can only stop it, and let it go on.
    switch = () if table.phone else (Key.SWITCH,)
    return (*switch, *((Key.STOP,) if clocks.running(table.game_id) else ()), *always), ""
