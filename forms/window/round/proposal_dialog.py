"""The next round before it is published, for the referee to change."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog, Question
from forms.window.round.hand_draw import HandDraw
from forms.window.round.pairing_grid import PairingGrid
from forms.window.widgets import Callback, Elided, Label, button, row, shortcut, spin
from forms.window.widgets.enter_guard import ENTER
from forms.window.widgets.shield import shielded
from referee.desk import rounds
from referee.tournament import adjusting
from referee.tournament.proposal import Proposal, check
from referee.tournament.reasons import GRAVE, Reasons, Remark, Why
from referee.tournament.standings import Standings
from referee.tournament.tournament import Pairing
from reports.content.report import Column, Style, Table, Value
from reports.language import _, event_text, number, terms
from reports.language.pairing_text import remarks_text


class ProposalDialog(Dialog):
    def __init__(
        self, parent: QWidget, context: Context, proposal: Proposal, anew: Callback
    ) -> None:
        title = _("Round {round}, not yet published").format(round=proposal.round)
        super().__init__(parent, context, terms.dotted(proposal.made_from.name, title), 900)
        # The proposal itself says what it was made from.
        tournament, self.seen = proposal.made_from, []
        self._original = self.proposal = proposal
        self._propose_anew = anew
        self._locked: set[int] = set()
        self._bye: int | None = None
        self._points = {
            row_.number: row_.points for row_ in Standings(tournament, proposal.round - 1).rows
        }
        self._reasons = Reasons(tournament, proposal.round, proposal.players)
        self._earlier: list[tuple[Proposal, set[int], int | None]] = []
        self._news = ""
        self.grid = PairingGrid()
        self.grid.setMinimumHeight(140)
        self.hint = Elided()
        self.why = Label(role="muted", wrap=True)
        self.why.setMinimumHeight(36)
        self.hand = HandDraw(context, proposal)
        self.hand.changed.connect(self._drawn)
        self.hand.refused.connect(self.problem.say)
        numbers = [table.table for table in proposal.tables]
        self.fixed = spin(1, max([1, *numbers]), min(numbers, default=1))
        self.fixed.setAccessibleName(_("Table"))
        self.give_bye = button(_("Give the bye"), self._give_bye)
        self.fix = button(_("Fix to table"), self._fix)
        self.flip = button(_("The other player starts"), self._flip)
        self.lock = button("", self._lock)
        self.again = button(_("Pair the unlocked again"), self._pair_again)
        self.undo = button(_("Undo"), self._undo, "quiet")
        shortcut(self, "Ctrl+Z", lambda: (self.undo if self._earlier else self.hand.back).click())
        self.build(
            self.hint,
            (self.grid, 1),
            self.why,
            self.hand,
            row(self.flip, self.lock, self.again, None, self.give_bye, self.fix, self.fixed),
            confirm=_("Publish"),
            extra=[self.undo, button(_("Start over"), self._start_over, "quiet")],
        )
        self.resize(1040, 700 if len(proposal.tables) > 6 else 560)
        swiss = tournament.system.by_points
        self.give_bye.setVisible(swiss and bool(proposal.byes))
        self.lock.setVisible(swiss)
        self.again.setVisible(swiss)
        # After a knock-out's first round, the bracket says who meets whom.
        self._free = not tournament.bracket or proposal.round == 1
        self.hand.setVisible(self._free)
        self.grid.exchanged.connect(self._exchange)
        self.grid.held_changed.connect(self._show_held)
        self.grid.installEventFilter(self)
        self.grid.picked.connect(self._picked)
        self._show(proposal)
        self.confirm.setFocus()

    @property
    def _table(self) -> Pairing | None:
        return next((table for table in self.proposal.tables if table.table == self.grid.key), None)

    def _name(self, player: int) -> str:
        tournament = self.proposal.made_from
        points = "" if tournament.bracket else f"  ({number(self._points[player])})"
        team = tournament.by_number[player].person.side if tournament.system.by_teams else ""
        return f"{player}   {terms.dotted(tournament.names[player], team)}{points}"

    def _occasion(self, table: Pairing) -> tuple[str, str]:
        tournament = self.proposal.made_from
        return event_text.game_name(tournament, table), event_text.match_so_far(tournament, table)

    def _show(self, proposal: Proposal) -> None:
        self.proposal = proposal
        rows: list[list[Value]] = []
        remarks: list[Remark] = []
        for table in proposal.tables:
            remarks += (breaks := self._reasons.breaks(table))
            locked = _("Locked") if table.first in self._locked else ""
            locked = _("By hand") if table.players in self.hand.lines else locked
            rows.append(
                [
                    table.table,
                    *map(self._name, table.players),
                    terms.dotted(*self._occasion(table), locked, remarks_text(breaks)),
                ]
            )
        for bye in proposal.byes:
            remarks += (breaks := self._reasons.bye_breaks(bye.number, len(proposal.byes)))
            rows.append(
                [None, self._name(bye.number), _(terms.BYES[bye.kind]), remarks_text(breaks)]
            )
        columns = [
            Column(_("Table"), Style.CENTRED),
            Column(_("First (starts)"), strong=True),
            Column(_("Second"), strong=True),
            Column(_("Remark")),
        ]
        keys = [table.table for table in proposal.tables] + [-bye.number for bye in proposal.byes]
        seated = [t.players for t in proposal.tables] + [(bye.number,) for bye in proposal.byes]
        self.grid.players = {
            (at, seat): player
            for at, own in enumerate(seated)
            for seat, player in enumerate(own, 1)
        }
        self.grid.fill(Table(columns, rows), keys)
        self.grid.hold(None)
        self.undo.setEnabled(bool(self._earlier))
        texts = dict.fromkeys(remarks_text([each]) for each in remarks if each.why in GRAVE)
        grave = " ".join(list(texts)[:3])
        if proposal != self._original:
            lead = _("Your changes break this:")
        elif proposal.made_from.system.why is Why.BERGER:
            lead = _("The Berger tables give this:")
        else:
            lead = _("No pairing avoids this:")
        self.problem.say(f"{lead} {grave}" if grave else "", "warn")
        with self.messages.attempt(self.problem.say):
            check(proposal)

    def _drawn(self) -> None:
        lines, self._earlier, self._news = self.hand.lines, [], ""
        self._locked = {number for line in lines if len(line) == 2 for number in line}
        self._bye = next((line[0] for line in lines if len(line) == 1), None)
        start = replace(self._original, fixed=self.proposal.fixed)
        drawn = adjusting.draw_by_hand(start, lines)
        self._start_from(drawn)
        self.grid.select(next((t.table for t in drawn.tables if [t.players] == lines[-1:]), None))

    def _typed(self, event: QKeyEvent) -> bool:
        """A number or a name begins a line of the draw, wherever the cursor is."""
        if typing := event.text().isalnum() and self.hand.isVisible():
            self.hand.line.setFocus()
            self.hand.line.insert(event.text())
        return typing

    @shielded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        return pressed and isinstance(event, QKeyEvent) and self._typed(event)

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.hand.line.hasFocus():
            # An Enter too many must not publish a draw that is half typed.
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self.confirm.click()
            else:
                self.hand.take()
        elif event.key() == Qt.Key.Key_Escape and self.hand.line.text():
            self.hand.line.clear()
            self._show(self.proposal)
        elif event.key() == Qt.Key.Key_Escape and self.grid.held is not None:
            self.grid.hold(None)
        elif event.key() == Qt.Key.Key_Escape and (self.hand.lines or self._earlier):
            text = _("Your changes to the pairing are not kept.")
            leave = (_("Drop it"), self.reject)
            Question(self, self.context, _("Drop the draw?"), text, leave).make_cautious()
        elif not self._typed(event):
            super().keyPressEvent(event)

    def _picked(self) -> None:
        table = self._table
        self.flip.setEnabled(table is not None)
        self.lock.setEnabled(table is not None)
        self.lock.setText(
            _("Unlock") if table and table.first in self._locked else _("Lock the table")
        )
        if table:
            self.why.setText(
                remarks_text([*self._reasons.explain(table), *self._reasons.breaks(table)])
            )
        else:
            self.why.setText(_("Click a table's number to see why it was made."))

    def _show_held(self) -> None:
        held, names = self.grid.held, self.proposal.made_from.names
        self.give_bye.setEnabled(held is not None)
        self.fix.setEnabled(held is not None)
        self.fixed.setEnabled(held is not None)
        if not self._free:
            text = _("The bracket says who meets whom. Click a name to fix it to a table.")
        elif held is None:
            text = self._news or _(
                "To swap two players, click both names or drag one to the other."
            )
        else:
            text = _("Now click the player who changes places with {name}. Esc lets go.")
        self.hint.setText(text.format(name=names[held]) if held else text)

    def _remember(self) -> None:
        self._earlier.append((self.proposal, set(self._locked), self._bye))
        self._news = ""

    def _undo(self) -> None:
        proposal, self._locked, self._bye = self._earlier.pop()
        self._news = ""
        self._start_from(proposal)

    def _exchange(self, a: int, b: int) -> None:
        if self._free or any({a, b} == set(table.players) for table in self.proposal.tables):
            self._swap(a, b)
        else:
            self.grid.hold(b)

    def _swap(self, a: int, b: int) -> None:
        self._remember()
        swapped, names = adjusting.swap(self.proposal, a, b), self.proposal.made_from.names
        self._bye = swapped.byes[0].number if swapped.byes != self.proposal.byes else self._bye
        self._locked = {
            n for t in swapped.tables if self._locked.issuperset(t.players) for n in t.players
        }
        self._news = _("Swapped: {first} and {second}.").format(first=names[a], second=names[b])
        self._show(swapped)

    def _flip(self) -> None:
        if table := self._table:
            self._swap(*table.players)

    def _lock(self) -> None:
        if table := self._table:
            self._remember()
            self._locked ^= set(table.players)
            self._show(self.proposal)

    def _give_bye(self) -> None:
        self._remember()
        self._bye = self.grid.held
        self._locked -= {
            n for t in self.proposal.tables if self._bye in t.players for n in t.players
        }
        self._pair_the_rest()

    def _pair_again(self) -> None:
        self._remember()
        self._pair_the_rest()

    def _pair_the_rest(self) -> None:
        self._show(
            adjusting.pair_again(self.proposal.tournament, self.proposal, self._locked, self._bye)
        )

    def _fix(self) -> None:
        if (player := self.grid.held) is None:
            return
        self._remember()
        fixed = {**self.proposal.fixed, player: self.fixed.value()}
        proposal = replace(self.proposal, fixed=fixed)
        self._start_from(adjusting.reseat(proposal.tournament, proposal))

    def _start_from(self, proposal: Proposal) -> None:
        self._reasons = Reasons(proposal.tournament, proposal.round, proposal.players)
        self._show(proposal)

    def _start_over(self) -> None:
        self._locked, self._bye, self._earlier, self._news = set(), None, [], ""
        self.hand.forget()
        if self.view.tournament_id and self.view.tournament == self._original.made_from:
            self._start_from(self._original)
            return
        with self.messages.attempt(self.problem.say):
            self._propose_anew()
            self.reject()

    def _submit(self) -> None:
        """A line that is typed but not entered is shown first."""
        if self.hand.line.text().strip():
            self.hand.take()
        else:
            super()._submit()

    def submit(self) -> None:
        rounds.pair(self.desk, self.proposal.made_from.id, self.proposal)
        self.accepted.connect(lambda: self.navigation.page.emit("round"))
