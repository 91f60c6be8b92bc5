"""What the keys for the clocks do, by the state that the referee sees them in."""

from contextlib import suppress

from forms.window.base.context import Context
from referee.desk import timing
from referee.refusal import Refusal
from referee.tournament.table_game import TableGame
from reports.language import _


def start_or_press(context: Context, game_id: int) -> None:
    desk = context.desk
    with context.messages.attempt(context.messages.told.emit):
        if not (state := desk.clocks.state(desk.table(game_id))):
            timing.start(desk, game_id)
        elif state.paused:
            timing.resume(desk, game_id)
        else:
            timing.press(desk, game_id, state.seat)
    context.view.ticked.emit()


def pause(context: Context, game_id: int) -> None:
    with context.messages.attempt(context.messages.told.emit):
        timing.pause(context.desk, game_id)
    context.view.ticked.emit()


def hand_over_text(table: TableGame | None) -> str:
    taken = table and table.orders.taken
    return (
        _("Hand the table back to its phone") if taken else _("Take the table over from its phone")
    )


def hand_over(context: Context, game_id: int) -> None:
    with context.messages.attempt():
        taken = context.desk.table(game_id).orders.taken
        (timing.hand_back if taken else timing.take_over)(context.desk, game_id)


def pause_or_resume_hall(context: Context) -> None:
    with context.messages.attempt(context.messages.told.emit):
        paused = context.desk.clocks.paused_with_hall
        (timing.resume_hall if paused else timing.pause_hall)(
            context.desk, context.view.tournament_id
        )
    context.view.ticked.emit()


def rest_demos(context: Context, but: int = 0) -> None:
    """Pause the clocks of each demo but that event, so that no flag falls on a real day."""
    desk = context.desk
    for game_id, state in desk.clocks.in_play.items():
        with suppress(Refusal):
            group = desk.tournament(desk.table(game_id).tournament_id)
            if group.demo and group.event_id != but and (state.with_hall or not state.paused):
                timing.pause(desk, game_id)
