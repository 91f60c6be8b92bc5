"""What the keys for the clocks do, by the state that the referee sees them in."""

from forms.window.base.context import Context
from referee.desk import timing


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


def pause_or_resume_hall(context: Context) -> None:
    with context.messages.attempt(context.messages.told.emit):
        paused = context.desk.clocks.paused_with_hall
        (timing.resume_hall if paused else timing.pause_hall)(
            context.desk, context.view.tournament_id
        )
    context.view.ticked.emit()
