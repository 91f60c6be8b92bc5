"""How one tie-break adds up."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Label, button, column, row
from forms.window.widgets.grid import Grid
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standings
from reports.content.report import Column, Style, Table, Value
from reports.language import N_, _, number, terms

_UNPLAYED = N_("An unplayed round counts as a game against a dummy opponent, by FIDE's rule.")
_MEANINGS = {
    TieBreak.BUCHHOLZ: (N_("The sum of the opponents' points."), _UNPLAYED),
    TieBreak.BUCHHOLZ_CUT1: (N_("The sum of the opponents' points, less the lowest."), _UNPLAYED),
    TieBreak.SONNEBORN_BERGER: (N_("Each opponent's points, times the result."), _UNPLAYED),
    TieBreak.DIRECT_ENCOUNTER: (N_("Points among the tied players, if all of them have met."),),
    TieBreak.SPREAD: (N_("Points scored less points conceded."),),
}


class TermsDialog(Dialog):
    def __init__(
        self, parent: QWidget, context: Context, table: Standings, player: int, tie_break: TieBreak
    ) -> None:
        names, found = context.view.tournament.names, table.terms(player, tie_break)
        total = number(sum(term.value for term in found if term.counted))
        super().__init__(
            parent, context, f"{names[player]}: {_(terms.TIE_BREAKS[tie_break])} = {total}", 620
        )
        columns = [
            Column(_("Round"), Style.CENTRED),
            Column(_("Opponent")),
            Column(_("Result")),
            Column(_("Adds"), Style.NUMBER, strong=True),
            Column("", Style.CENTRED),
        ]
        rows: list[list[Value]] = [
            [
                t.round,
                names.get(t.line.opponent or 0, ""),
                terms.how_it_went(t.line),
                t.value,
                _("cut") if not t.counted else "",
            ]
            for t in found
        ]
        self.grid: Grid[int] = Grid(self.windowTitle(), row_height=30)
        cut = [term.round for term in found if not term.counted]
        self.grid.fill(Table(columns, rows), [term.round for term in found], cut)
        self.grid.setMinimumHeight(270)
        meaning = Label(" ".join(map(_, _MEANINGS.get(tie_break, ()))), "muted", wrap=True)
        close = button(_("Close"), self.reject, "primary")
        self.setLayout(column(self.heading, meaning, self.grid, row(None, close), margin=22))
        close.setFocus()
