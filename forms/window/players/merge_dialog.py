"""Making one person of two records."""

from collections.abc import Sequence
from itertools import islice

from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Choice, Label, form
from referee.desk import members
from reports.content.surnames import listed
from reports.language import _, terms
from reports.language.registering import member_text

_MOST_SUGGESTED = 50


class MergeDialog(Dialog):
    """It opens on the `chosen` records, or else on the likeliest pair."""

    def __init__(self, parent: QWidget, context: Context, chosen: Sequence[int] = ()) -> None:
        super().__init__(parent, context, _("Merge two records of one person"), 680)
        self._members = {member.id: member for member in members.listing(self.desk)}
        options = {0: "–"} | {
            id_: terms.dotted(listed(member_text(member), member.person), f"#{id_}")
            for id_, member in self._members.items()
        }
        self.one, self.other = Choice(options), Choice(options)
        self.name: Choice[int] = Choice()
        doubles = () if chosen[1:] else islice(members.doubles(self.desk), _MOST_SUGGESTED)
        pairs = {
            (one.id, other.id): f"{one.person.name} – {other.person.name}"
            for one, other in doubles
            if not chosen or chosen[0] in (one.id, other.id)
        }
        self.suggested = Choice(pairs)
        fields = form(
            (_("May be one person"), self.suggested),
            (_("One record"), self.one),
            (_("The other record"), self.other),
            (_("Name to keep"), self.name),
        )
        text = _(
            "The person gets the games of both. The spelling with more tournaments is kept, "
            "unless you choose the other."
        )
        self.build(Label(text, "muted", wrap=True), fields, confirm=_("Merge"))
        fields.setRowVisible(self.suggested, bool(pairs))
        self.suggested.activated.connect(lambda: self._choose(self.suggested.value))
        for each in (self.one, self.other):
            each.currentIndexChanged.connect(self._chosen)
        self._choose(next(iter(pairs), chosen))
        self._chosen()

    def _choose(self, ids: Sequence[int]) -> None:
        for choice, id_ in zip((self.one, self.other), ids, strict=False):
            choice.choose(id_)

    def _chosen(self) -> None:
        ids = {self.one.value, self.other.value} - {0}
        pair = sorted(map(self._members.__getitem__, ids), key=lambda m: m.attested, reverse=True)
        self.name.offer({each.id: each.person.name for each in pair if pair[1:]})
        self.name.setCurrentIndex(0)
        self.confirm.setEnabled(len(pair) == 2)

    def submit(self) -> None:
        (drop,) = {self.one.value, self.other.value} - {self.name.value}
        members.merge(self.desk, self.view.tournament_id, self.name.value, drop)
