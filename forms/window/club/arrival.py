"""Another club's tournament, or a corrected copy of one that is here."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.players.who_is_who import WhoIsWho
from forms.window.widgets import Item, Label, Notice, shortened
from forms.window.widgets.grid import Grid
from referee.desk import transfer
from referee.refusal import Code, Refusal
from reports.content.report import Column, Table
from reports.language import _
from reports.language.difference_text import difference_text, lost_warning


class ArrivalDialog(Dialog):
    def __init__(
        self, parent: QWidget, context: Context, path: Path, arrival: transfer.Arrival
    ) -> None:
        plain = not any(match.doubt or match.chosen for match in arrival.matches.values())
        width = 560 if plain and not arrival.already_here else 1020
        super().__init__(parent, context, arrival.name, width)
        self.seen.clear()
        self._home, self._path, self._arrival = parent, path, arrival
        # Another club's player may be a namesake of ours, however sure the match seems.
        self._doubts = {
            theirs: match._replace(
                candidates=match.candidates or tuple(filter(None, [match.chosen]))
            )
            for theirs, match in sorted(arrival.matches.items(), key=lambda m: not m[1].doubt)
            if match.doubt or match.chosen
        }
        self.who = WhoIsWho(list(self._doubts.values()))
        parts = self._differences() if arrival.already_here else self._offer()
        if self._doubts:
            parts += [Label(_("Who is who?"), "heading"), (self.who.area, 1)]
        self.build(*parts, confirm=_("Update") if arrival.already_here else _("Import"))
        if arrival.already_here:
            self.who.area.setMinimumHeight(min(self.who.area.minimumHeight(), 110))
        self.confirm.setFocus()
        self.guard_enter(self.confirm)

    def _offer(self) -> list[Item]:
        """After a double click, nothing else says what this dialog is for."""
        name = shortened(self._path.name, 40)
        question = _("Add the tournament in {file} to your archive?").format(file=name)
        count = len(self._arrival.matches) - len(self._doubts)
        new = _("Players new to the register: {count}.").format(count=count)
        return [Label(question, wrap=True), Label(new, "muted")]

    def _differences(self) -> list[Item]:
        found = self._arrival.differences
        text = _(
            "The archive has this tournament, and the file differs from it. An update keeps its "
            "place in seasons, and Undo brings the old one back."
        )
        self.differences: Grid[int] = Grid(_("Differences"), row_height=28)
        columns = [Column(_("In the archive → in the file"))]
        self.differences.fill(
            Table(columns, [[difference_text(d)] for d in found]), range(len(found))
        )
        self.differences.setMinimumHeight(40 + 28 * min(len(found) + 1, 4 if self._doubts else 9))
        self.warning = Notice()
        self.warning.say(lost_warning(found), "warn")
        return [Label(text, "muted", wrap=True), (self.differences, 1), self.warning]

    def submit(self) -> None:
        answers = zip(self._doubts, self.who.answers, strict=True)
        matches = {theirs: member.id for theirs, member in answers if member}
        if len(set(matches.values())) < len(matches):
            raise Refusal(Code.MATCHED_TWICE)
        updating = bool(self._arrival.already_here)
        step = transfer.update if updating else transfer.receive
        done = partial(_arrived, self.context, updating)
        Background.at_desk(
            self._home, self.context, self.windowTitle(), done, step, self._path, matches
        )


def _arrived(context: Context, updated: bool, tournament_id: int) -> None:
    context.view.switch_to(tournament_id)
    if updated:
        context.messages.told.emit(_("The tournament is updated."))
