"""What any page may ask for about the event's groups."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.event.group_dialog import GroupDialog
from forms.window.event.split_dialog import SplitDialog
from forms.window.reports.settle_dialog import SettleDialog
from referee.desk import groups
from referee.refusal import Code, NeedsConsent, Refusal
from referee.tournament import stages
from reports.language import _, event_text
from reports.language.refusals import explain


def begin(what: str, parent: QWidget, context: Context) -> None:
    with context.messages.attempt():
        _ACTIONS[what](parent, context)


def _add(parent: QWidget, context: Context, *, later: bool) -> None:
    dialog = GroupDialog(parent, context, later=later)
    dialog.accepted.connect(lambda: _take_if_due(parent.window(), context))
    dialog.open()


def _take_if_due(parent: QWidget, context: Context) -> None:
    stage, event = context.view.tournament, context.view.whole_event
    context.navigation.page.emit("round" if stage.sources else "players")
    if stage.awaits_qualifiers and all(event.by_id[s.group_id].finished for s in stage.sources):
        begin("qualify", parent, context)


def _split(parent: QWidget, context: Context) -> None:
    groups.check_not_begun(context.view.tournament)
    groups.check_not_drawn_on(context.view.whole_event, context.view.tournament)
    SplitDialog(parent, context).open()


def _remove(parent: QWidget, context: Context) -> None:
    group = context.view.tournament
    groups.check_not_begun(group)
    text = _("Its list of players goes with it. Undo brings it back.")
    remove = (_("Remove"), partial(groups.remove, context.desk, group.id))
    Question(
        parent, context, _("Remove {name}?").format(name=group.label), text, remove
    ).make_cautious()


def _qualify(
    parent: QWidget, context: Context, stage_id: int = 0, agreed: Collection[Code] = ()
) -> None:
    stage_id = stage_id or context.view.tournament.id
    try:
        groups.qualify(context.desk, stage_id, agreed)
    except NeedsConsent as tie:
        source = next(
            each
            for each in context.desk.tournament(stage_id).sources
            if stages.tied_at_the_cut(context.view.whole_event, each)
        )
        tied = stages.tied_at_the_cut(context.view.whole_event, source)

        def settle() -> None:
            dialog = SettleDialog(parent, context, source.group_id, tied[0])
            dialog.accepted.connect(lambda: _again(parent, context, stage_id))
            dialog.open()

        go_on = partial(_qualify, parent, context, stage_id, [tie.code])
        answers = (_("Go by the players' numbers"), go_on), (_("Settle the tie…"), settle)
        Question(parent, context, _("A tie"), explain(tie), *answers).ignore_doubled_enter()


def _again(parent: QWidget, context: Context, stage_id: int) -> None:
    with context.messages.attempt():
        _qualify(parent, context, stage_id)


def _requalify(parent: QWidget, context: Context) -> None:
    event = context.view.whole_event
    for stage in [each for each in event.groups if stages.requalified(event, each)][:1]:
        text = event_text.requalified_text(event, stage)
        answers = [(_("Keep its players"), partial(groups.keep_qualifiers, context.desk, stage.id))]
        if groups.has_begun(context.desk, stage):
            text += " " + _("It has begun. To change its players, unpair its rounds first.")
        elif stages.is_divided(event, stage):
            text += " " + explain(Refusal(Code.STAGE_DIVIDED, stage=stage.label))
        else:
            text += " " + _("Taking them anew takes back its pairing.") if stage.paired else ""
            answers.append((_("Take them anew"), partial(_qualify, parent, context, stage.id)))
        Question(parent, context, _("Who qualifies has changed"), text, *answers).make_cautious()


_ACTIONS: dict[str, Callable[[QWidget, Context], None]] = {
    "group": partial(_add, later=False),
    "stage": partial(_add, later=True),
    "split": _split,
    "remove": _remove,
    "qualify": _qualify,
    "requalify": _requalify,
}
