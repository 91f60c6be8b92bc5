"""Correcting, inserting and deleting a move. What it does to later moves is shown first."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.widgets import Callback
from lexicon.alphabet import Script
from referee.desk import games
from referee.game import correction
from referee.game.correction import AffectedMove, Correction
from referee.game.events import Move
from referee.refusal import Code
from referee.tournament.table_game import TableGame
from reports.language import _, terms
from reports.language.moves import move_text
from reports.language.refusals import explain

_MOST_LISTED = 5


def correct_move(
    parent: QWidget, context: Context, table: TableGame, index: int, move: Move, then: Callback
) -> None:
    planned = correction.correct(table.game.rules, table.steps, index, move)
    operation = partial(games.correct, context.desk, table.game_id, index, move)
    _carry_out(parent, context, table, planned, _("Correct it"), operation, then)


def insert_move(
    parent: QWidget, context: Context, table: TableGame, index: int, move: Move, then: Callback
) -> None:
    planned = correction.insert(table.game.rules, table.steps, index, move)
    operation = partial(games.insert, context.desk, table.game_id, index, move)
    _carry_out(parent, context, table, planned, _("Insert it"), operation, then)


def delete_move(
    parent: QWidget, context: Context, table: TableGame, index: int, then: Callback
) -> None:
    planned = correction.delete(table.game.rules, table.steps, index)
    operation = partial(games.delete, context.desk, table.game_id, index)
    _carry_out(parent, context, table, planned, _("Delete it"), operation, then)


def _carry_out(
    parent: QWidget,
    context: Context,
    table: TableGame,
    planned: Correction,
    verb: str,
    operation: Callback,
    then: Callback,
) -> None:
    def apply() -> None:
        with context.desk.request(table):
            operation()
        then()

    lines = _consequences(planned.affected, context.view.script)
    if any(table.game.leftovers) and not any(planned.game.leftovers):
        lines.append(
            _("The leftovers must be counted again. The round keeps its result till then.")
        )
    if not lines:
        apply()
        return
    text = "\n\n".join([*lines, terms.totals_change(table.game, planned.game)])
    Question(
        parent, context, _("This changes later moves"), text, (verb, apply)
    ).ignore_doubled_enter()


def _consequences(affected: Sequence[AffectedMove], script: Script) -> list[str]:
    moved = [e for e in affected if e.after and e.after.move.seat != e.before.move.seat]
    trailing = [e for e in affected if e.refusal and e.refusal.code is Code.BOARD_LEFT]
    own = [text for each in affected if each not in trailing and (text := _text(each, script))]
    lines = own[:_MOST_LISTED] + (["…"] if own[_MOST_LISTED:] else [])
    if moved:
        text = _("Later moves that go to another player: {count}.")
        lines.insert(0, text.format(count=len(moved)))
    if trailing:
        text = _(
            "Later words that leave the board, with their points, until placed again: {count}."
        )
        lines.append(text.format(count=len(trailing)))
    return lines


def _text(affected: AffectedMove, script: Script) -> str:
    before, after, refusal = affected.before, affected.after, affected.refusal
    if after is None:
        what = _("This withdrawn word leaves the record. Its penalty stays with its player.")
    elif refusal and before.placement and not after.placement:
        what = f"{explain(refusal, script)} {_('It keeps its points, but leaves the board.')}"
    elif refusal:
        what = f"{explain(refusal, script)} {_('It will stand as irregular.')}"
    elif before.points != after.points:
        what = _("Its points change from {old} to {new}.").format(
            old=before.points, new=after.points
        )
    else:
        return ""
    return f"{before.number}. {move_text(before, script)}: {what}"
