"""A table's state in a few words."""

from forms.window.base.context import Context
from referee.desk import challenges
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import Pairing
from reports.language import _, event_text, terms


def state_of(
    context: Context, table: TableGame | Pairing, *, with_link: bool = True
) -> tuple[str, str]:
    """The text and its tone."""
    desk, result = context.desk, table.result
    if seat := desk.clocks.fallen(table.game_id):
        return _("{name} is out of time.").format(name=context.view.names(table)[seat - 1]), "bad"
    if table.game_id in challenges.parked(desk, context.view.event_id):
        return _("A challenge is waiting"), "warn"
    if not table.confirmed and (waiting := _waiting(context, table.game_id)):
        return waiting, "warn"
    if result:
        missing = result.outcome.over_the_board and result.first is None
        verdict = terms.marked(terms.verdict_of(result, context.view.names(table)), table)
        tone = "warn" if table.provisional else "good"
        seating = context.view.whole_event.by_game[table.game_id]
        name, match = event_text.own_name(*seating), event_text.match_so_far(*seating)
        return terms.dotted(name, verdict, _("no scores") if missing else "", match), tone
    game, clock = (live := desk.table(table.game_id)).game, desk.clocks.state(live)
    if game.end:
        return _("Waiting for the leftovers"), "warn"
    move = _("Move {number}").format(number=game.move_number)
    progress = f"{move} ({terms.totals_text(game)})" if game.turns else ""
    paused = clock and (clock.paused or (live.phone and not live.phone.running))
    link, tone = link_of(context, live)
    if tone == "warn" and with_link:
        return terms.dotted(progress, link), tone
    return terms.dotted(_("Paused") if paused else "", progress) or _occasion(context, live), ""


def _occasion(context: Context, table: TableGame) -> str:
    """What a knock-out's game is played for, or when a league's is."""
    group, game = context.view.whole_event.by_game[table.game_id]
    match = terms.dotted(event_text.game_name(group, game), event_text.match_so_far(group, game))
    return match or event_text.when_due(group, game)


def link_of(context: Context, table: TableGame) -> tuple[str, str]:
    """How the table's phone is connected, while the phones are on."""
    if not (hall := context.phones.serving(table.event_id)):
        return "", ""
    return (_("taken over"), "") if table.orders.taken else hall.link_of(table.number)


def _waiting(context: Context, game_id: int) -> str:
    hall = context.phones.serving(context.view.event_id)
    return hall.waiting_at(game_id) if hall else ""
