"""The questions that lead to a round's pairing."""

from functools import partial

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Question
from forms.window.round.proposal_dialog import ProposalDialog
from forms.window.widgets import Callback
from referee.actions import Entry
from referee.desk import history, rounds
from referee.tournament.proposal import Proposal, next_round
from reports.language import _


def offer_pairing(parent: QWidget, context: Context, given_up: Callback = lambda: None) -> None:
    tournament = context.view.tournament
    due, system = tournament.unseated(next_round(tournament)), tournament.system
    may_be_left_out = system.allows_absence and not system.all_at_once
    away = [each for each in tournament.not_checked_in if each in due and may_be_left_out]

    def show(absent: list[int]) -> None:
        proposal = rounds.propose(context.desk, tournament.id, absent)
        if system.all_at_once:
            _offer_fixtures(parent, context, proposal)
        else:
            anew = partial(offer_pairing, parent, context)
            dialog = ProposalDialog(parent, context, proposal, anew)
            dialog.rejected.connect(given_up)
            dialog.open()

    if not away:
        show([])
        return
    Question(
        parent,
        context,
        _("Not everyone has checked in"),
        ", ".join(tournament.names[each] for each in away[:20]),
        (_("Pair them too"), partial(show, [])),
        (_("Pair without them"), partial(show, away)),
    ).rejected.connect(given_up)


def _offer_fixtures(parent: QWidget, context: Context, proposal: Proposal) -> None:
    def publish() -> None:
        rounds.pair(context.desk, proposal.made_from.id, proposal)
        context.navigation.standings.emit("fixtures")

    text = _(
        "All {rounds} rounds are published at once, and their games may be played in any order. "
        "Nobody can join afterwards."
    ).format(rounds=proposal.made_from.rounds)
    title = _("Publish the fixture list?")
    Question(parent, context, title, text, (_("Publish"), publish)).ignore_doubled_enter()


def keep_or_pair_again(parent: QWidget, context: Context) -> None:
    desk, tournament = context.desk, context.view.tournament
    round_ = tournament.paired

    def again() -> None:
        rounds.unpair(desk, tournament.id, round_)
        if not context.view.tournament.finished:
            offer_pairing(
                parent, context, partial(bring_back, history.next_undo(desk, tournament.id))
            )

    def bring_back(unpairing: Entry | None) -> None:
        """No new pairing was published, so the round must not be lost."""
        if unpairing and unpairing == history.next_undo(desk, tournament.id):
            with context.messages.attempt():
                history.undo(desk, unpairing.id)

    def keep() -> None:
        with context.messages.attempt():
            rounds.keep_pairing(desk, tournament.id)

    text = _("Round {round} was paired from the old result.").format(round=round_)
    if tournament.last_scored_round == round_:
        text += " " + _("Pairing it again takes away the results already entered in it.")
    question = Question(
        parent,
        context,
        _("Keep the pairing?"),
        text,
        (_("Pair round {round} again").format(round=round_), again),
        dismiss=_("Keep it"),
    )
    question.make_cautious()
    question.rejected.connect(keep)
