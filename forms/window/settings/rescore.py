"""Rescoring games with the club's real letter values."""

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Label, TickList
from referee.desk import rescoring
from referee.desk.rescoring import Rescore
from reports.language import _, terms


class RescoreDialog(Dialog):
    @classmethod
    def offer(cls, parent: QWidget, context: Context) -> bool:
        """False if there is nothing to rescore."""
        if found := rescoring.preview(context.desk, context.view.tournament.id):
            cls(parent, context, found).open()
        return bool(found)

    def __init__(self, parent: QWidget, context: Context, found: list[Rescore]) -> None:
        super().__init__(parent, context, _("Rescore games?"), 760)
        texts = {each.table.game_id: self._text(each) for each in found}
        self.games = TickList(texts, ticked=texts)
        text = _(
            "These games were scored with other letter values. Untick any that should stay as "
            "they are. Announced points and score sheets keep their figures."
        )
        self.build(Label(text, "muted", wrap=True), (self.games, 1), confirm=_("Rescore"))
        self.cancel.setText(_("Not now"))

    def _text(self, each: Rescore) -> str:
        table, names = each.table, self.view.names(each.table)
        old, new = table.result, each.result
        remark = ""
        if old and new and old.winner != new.winner:
            remark = _("The outcome changes: {result}").format(result=terms.verdict_of(new, names))
        elif old and old != table.game.result:
            remark = _("The result was typed, and stays.")
        place = terms.dotted(terms.round_and_table(table.round, table.number), " – ".join(names))
        return f"{place}\n{terms.totals_change(table.game, each.game)} {remark}"

    def submit(self) -> None:
        rescoring.rescore(self.desk, self.view.tournament.id, self.games.ticked)
