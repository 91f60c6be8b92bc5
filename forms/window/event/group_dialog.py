"""Another group beside this one, or a later stage."""

import random
from dataclasses import replace

from PySide6.QtWidgets import QSpinBox, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.settings.system_fields import SystemFields
from forms.window.widgets import (
    Input,
    Label,
    add_fields,
    column,
    form,
    row,
    scrolled,
    shortened,
    spin,
)
from referee.desk import groups
from referee.tournament.tournament import Source
from reports.language import _, event_text

_USUAL_FIELD = 4


class GroupDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, *, later: bool) -> None:
        super().__init__(parent, context, _("A later stage") if later else _("Another group"), 680)
        event, self._later = self.view.whole_event, later
        self._beside = event.groups[-1] if later else self.view.tournament
        earlier = event.stage(self._beside.stage)
        self.name, self.first_name = Input(), Input()
        free = event_text.free_names(event.groups, 2)
        self.name.setText(_("Finals") if later else free[not self._beside.name])
        self.first_name.setText(_("First stage") if later else free[0])
        self.system = SystemFields()
        self.system.show_settings(self._beside.settings)
        self.tops: dict[int, QSpinBox] = {}
        fields = form((_("Its name"), self.name))
        if not self._beside.name:
            add_fields(fields, (_("The present one's name"), self.first_name))
        self.system.add_to(fields)
        hint = _("It plays at the same time, at tables of its own, under the same rules.")
        if all(group.finished for group in earlier):
            hint = _("That stage is over, so the new group plays in the next one.")
        elif self._beside.name:
            beside = ", ".join(shortened(group.label, 24) for group in earlier[:4])
            hint += " " + _("Beside it: {groups}.").format(groups=beside)
        if later:
            self.system.choose("knock-out")
            for group in earlier:
                top = self.tops[group.id] = spin(0, 999, 0, _("Nobody"))
                top.setAccessibleName(group.label)
                text = _("The best of {group}") if group.name else _("How many go on")
                add_fields(fields, (text.format(group=shortened(group.label, 24)), row(top, None)))
            self._suggest_tops()
            self.system.system.activated.connect(self._suggest_tops)
            hint = _(
                "Its players are taken once the earlier games are over, and seeded by their places."
            )
        listed = scrolled(column(fields, None))
        listed.setMinimumHeight(min(44 * (5 + len(self.tops)), 440))
        self.build((listed, 1), Label(hint, "small", wrap=True), confirm=_("Add"))
        self.name.selectAll()
        self.name.setFocus()

    def _suggest_tops(self) -> None:
        field = self.system.policy.seats or _USUAL_FIELD
        for group_id, top in self.tops.items():
            players = len(self.view.whole_event.by_id[group_id].entrants)
            top.setValue(min(max(field // len(self.tops), 1), players))

    def submit(self) -> None:
        settings = replace(self.system.applied_to(self._beside.settings), king_of_the_hill=False)
        if settings.system != self._beside.settings.system:
            settings = replace(settings, tie_breaks=None)
        settings = replace(settings, seed=random.randrange(10**6))
        sources = [Source(id_, top.value()) for id_, top in self.tops.items() if top.value()]
        name, first_name = self.name.text(), self.first_name.text()
        new_id = groups.add(
            self.desk,
            self._beside.id,
            name,
            settings,
            sources,
            later=self._later,
            first_name=first_name,
        )
        self.view.switch_to(new_id)
