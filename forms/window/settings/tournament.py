"""Creating a tournament, or changing its settings."""

import random
from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.settings.rule_set import RuleSetDialog
from forms.window.settings.system_fields import SystemFields
from forms.window.settings.tournament_tabs import EventTab, PairingTab, RulesTab, StandingsTab
from forms.window.settings.values import ValuesDialog
from forms.window.widgets import (
    Choice,
    Input,
    Label,
    add_fields,
    button,
    column,
    form,
    panel,
    row,
    scrolled,
)
from lexicon.alphabet import Script
from referee.desk import organising, registration, tournaments
from referee.fields import read_days
from referee.game.rules import RuleSet, Words
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details, Person, Tournament
from reports.language import LANGUAGES, _, current_script, day, ngettext, terms


class TournamentDialog(Dialog):
    def __init__(
        self, parent: QWidget, context: Context, editing: Tournament | None = None
    ) -> None:
        title = _("Tournament settings") if editing else _("New tournament")
        super().__init__(parent, context, title, 900)
        self._editing = editing
        last_id = None if editing else tournaments.newest(self.desk, real=True)
        self._last = self.desk.event_of(last_id).groups[0] if last_id else None
        if self._last and self._last.places_only:
            self._last = None
        self._rules = editing.rules if editing else tournaments.club_rules(self.desk)
        self._values = self._rules.club_values
        self._settings = Settings()

        self.name, self.place, self.referee = Input(), Input(), Input()
        self.date = Input(_("Date"), 130)
        self.fields = SystemFields()
        self.system, self.rounds = self.fields.system, self.fields.rounds
        self.script = Choice({Script.LATIN: _("Latin"), Script.CYRILLIC: _("Cyrillic")})
        self.script.setAccessibleName(_("Script of the tiles"))
        self.language = Choice({"": _("In the program's language"), **LANGUAGES}, _("Language"))
        self.language.activated.connect(self._language_chosen)
        self.values_state = Label(wrap=True)
        self.values = button(_("Enter values…"), self._enter_values)
        self.same_settings, self.same_field = QCheckBox(), QCheckBox()
        self.rules_tab, self.pairing_tab = RulesTab(), PairingTab()
        self.standings_tab, self.event_tab = StandingsTab(), EventTab()

        referee = Label(_("Referee"), "muted")
        referee.setIndent(8)
        self.referee.setAccessibleName(referee.text())
        fields = form(
            (_("Title"), self.name),
            (_("Town and date"), row((self.place, 4), self.date, referee, (self.referee, 5))),
        )
        fields.setVerticalSpacing(7)
        self.fields.add_to(fields)
        add_fields(
            fields,
            (_("Reports and tiles"), row((self.language, 1), (self.script, 1))),
            (_("Letter values"), row((self.values_state, 1), self.values)),
        )
        general = column(fields, spacing=6)
        general.setContentsMargins(14, 12, 14, 0)
        self.tabs = QTabWidget()
        for tab, text in (
            (panel(general), _("Tournament")),
            (self.rules_tab, _("Rules")),
            (self.pairing_tab, _("Pairing")),
            (self.standings_tab, _("Standings")),
            (self.event_tab, _("Event")),
        ):
            # A refusal takes its room from the tab, so the buttons stay on a low screen.
            self.tabs.addTab(scrolled(column(tab)), text)
        if self._last:
            count = len(self._last_field())
            self.same_settings.setText(_("Start from the last tournament's settings"))
            self.same_field.setText(
                ngettext(
                    "Register its {count} player", "Register its {count} players", count
                ).format(count=count)
            )
            general.addLayout(row(self.same_settings, self.same_field, None, spacing=24))
            self.same_field.setEnabled(count > 0)
            self.same_settings.toggled.connect(self._show_start)
        general.addStretch()
        self.build((self.tabs, 1), confirm=_("Apply") if editing else _("Create"))
        self.resize(900, 510)

        details = editing.details if editing else Details("")
        self.date.setText(terms.first_day(details) if editing else day(self.desk.time.today()))
        self.name.setText(details.name)
        several = bool(editing and (editing.name or not self.view.whole_event.plain))
        self.event_tab.show_details(details, editing.name if editing and several else None)
        self.system.setEnabled(not (editing and editing.paired))
        self.rules_tab.edit.clicked.connect(self._edit_rules)
        self.system.activated.connect(self._system_chosen)
        self._show_start()
        self.name.setFocus()

    def _last_field(self) -> list[Person]:
        groups = self.desk.event(self._last.event_id).groups if self._last else ()
        return list({e.person.id: e.person for group in groups for e in group.entrants}.values())

    def _show_start(self) -> None:
        script = current_script()
        start = Tournament(Details(""), Settings(script=script), tournaments.club_rules(self.desk))
        if self._last and self.same_settings.isChecked():
            start = self._last
        start = self._editing or start
        own_tiles = start.rules.words is Words.CLOSED and not start.rules.english
        values = self._values or start.rules.club_values
        self._rules = replace(start.rules, club_values=values) if own_tiles else start.rules
        self._settings = settings = start.settings
        self.place.setText(self.place.text() or start.details.place)
        self.referee.setText(self.referee.text() or start.details.referee)
        self.fields.show_settings(settings)
        self.script.choose(settings.script)
        self.language.choose(settings.language)
        self.event_tab.names_in.choose(settings.names_in)
        self.pairing_tab.offer_for(settings.policy)
        self.rules_tab.show_rules(self._rules)
        self.pairing_tab.show_settings(settings)
        self.standings_tab.show_settings(settings)
        self._show_values()

    def _system_chosen(self) -> None:
        was, system = self._settings.system, self.system.value
        if system != was:
            if self.standings_tab.order == Settings(was).order:
                self.standings_tab.show_order(Settings(system).order)
            self._settings = replace(self._settings, system=system)
            self.pairing_tab.offer_for(self._settings.policy)

    def _language_chosen(self) -> None:
        if self.language.value:
            self.script.choose(
                Script.CYRILLIC if self.language.value == "sr-Cyrl" else Script.LATIN
            )

    def _show_values(self) -> None:
        self.values.setEnabled(self._rules.words is Words.CLOSED and not self._rules.english)
        if self._rules.provisional:
            self.values_state.say(_("Provisional, not from real tiles"), "warn")
        else:
            self.values_state.say(_("From the club's tiles"), "good")

    def _edit_rules(self) -> None:
        def keep(rules: RuleSet) -> None:
            self._rules = replace(rules, players=2, starter=1)
            self.rules_tab.show_rules(self._rules)
            self._show_values()

        rules = self.rules_tab.applied_to(self._rules)
        RuleSetDialog(self, self.context, rules, self.script.value, keep).open()

    def _enter_values(self) -> None:
        def keep(values: Mapping[str, int]) -> None:
            self._rules = self._rules.with_values(values)
            self._values = self._rules.club_values
            self._show_values()

        ValuesDialog(self, self.context, self._rules, self.script.value, keep).open()

    def submit(self) -> None:
        # A year alone gives its first and its last day.
        first, last = read_days(self.date.text()) if self.date.text().strip() else (None, None)
        last = None if last == first else last
        details = Details(self.name.text(), self.place.text(), first, self.referee.text(), last)
        details = self.event_tab.applied_to(details)
        settings = replace(self._settings, script=self.script.value, language=self.language.value)
        settings = self.fields.applied_to(replace(settings, names_in=self.event_tab.names_in.value))
        settings = self.standings_tab.applied_to(self.pairing_tab.applied_to(settings))
        rules = self.rules_tab.applied_to(self._rules)
        if self._editing:
            organising.edit(
                self.desk, self._editing.id, details, settings, rules, self.event_tab.group.text()
            )
            return
        field = []
        if self._last and self.same_field.isChecked():
            today = {person.id: person for person in registration.club_register(self.desk)}
            field = [today.get(person.id, person) for person in self._last_field()]
        # The last tournament's special prizes went to its own players.
        settings = replace(settings, seed=random.randrange(10**6), special_prizes=())
        self.view.switch_to(organising.create(self.desk, details, settings, rules, field))
