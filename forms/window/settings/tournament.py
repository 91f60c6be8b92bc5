"""Creating a tournament, or changing its settings."""

import datetime
import random
from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QCheckBox, QDateEdit, QTabWidget, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.settings.rule_set import RuleSetDialog
from forms.window.settings.tournament_tabs import PairingTab, RulesTab, StandingsTab
from forms.window.settings.values import ValuesDialog
from forms.window.widgets import (
    Choice,
    Input,
    Label,
    button,
    column,
    form,
    panel,
    row,
    spin,
    translated,
)
from lexicon.alphabet import Script
from referee.desk import organising, registration, tournaments
from referee.game.rules import RuleSet, Words
from referee.tournament.settings import MOST_ROUNDS, Settings
from referee.tournament.tournament import Details, Tournament
from reports.language import LANGUAGES, _, current_script, day_pattern, ngettext, terms


class TournamentDialog(Dialog):
    def __init__(
        self, parent: QWidget, context: Context, editing: Tournament | None = None
    ) -> None:
        title = _("Tournament settings") if editing else _("New tournament")
        super().__init__(parent, context, title, 640)
        self._editing = editing
        last_id = None if editing else tournaments.newest(self.desk, real=True)
        self._last = self.desk.tournament(last_id) if last_id else None
        self._rules = editing.rules if editing else tournaments.club_rules(self.desk)
        self._values = self._rules.club_values
        self._settings = Settings()

        self.name, self.place, self.referee = Input(), Input(), Input()
        self.date = QDateEdit()
        self.date.setCalendarPopup(True)
        self.date.setDisplayFormat(day_pattern())
        self.system = Choice(translated(terms.SYSTEMS))
        self.rounds = spin(0, MOST_ROUNDS, 7)
        self.rounds.setAccessibleName(_("Rounds"))
        self.script = Choice({Script.LATIN: _("Latin"), Script.CYRILLIC: _("Cyrillic")})
        self.script.setAccessibleName(_("Script of the tiles"))
        self.language = Choice({"": _("In the program's language"), **LANGUAGES}, _("Language"))
        self.language.activated.connect(self._language_chosen)
        self.values_state = Label(wrap=True)
        self.values = button(_("Enter values…"), self._enter_values)
        self.same_settings, self.same_field = QCheckBox(), QCheckBox()
        self.rules_tab, self.pairing_tab = RulesTab(), PairingTab()
        self.standings_tab = StandingsTab()

        fields = form(
            (_("Title"), self.name),
            (_("Town and date"), row((self.place, 1), self.date)),
            (_("Referee"), self.referee),
            (_("System"), row((self.system, 1), Label(_("Rounds"), "muted"), self.rounds)),
            (_("Reports and tiles"), row((self.language, 1), (self.script, 1))),
            (_("Letter values"), row((self.values_state, 1), self.values)),
        )
        general = column(fields, margin=14, spacing=6)
        self.tabs = QTabWidget()
        self.tabs.addTab(panel(general), _("Tournament"))
        self.tabs.addTab(self.rules_tab, _("Rules"))
        self.tabs.addTab(self.pairing_tab, _("Pairing"))
        self.tabs.addTab(self.standings_tab, _("Standings"))
        if self._last:
            count = len(self._last.entrants)
            self.same_settings.setText(_("Start from the last tournament's settings"))
            self.same_field.setText(
                ngettext(
                    "Register its {count} player", "Register its {count} players", count
                ).format(count=count)
            )
            general.addSpacing(6)
            general.addWidget(self.same_settings)
            general.addWidget(self.same_field)
            self.same_field.setEnabled(count > 0)
            self.same_settings.toggled.connect(self._show_start)
        general.addStretch()
        self.build(self.tabs, confirm=_("Apply") if editing else _("Create"))

        details = editing.details if editing else Details("")
        today = details.date or self.desk.time.now().astimezone().date()
        self.date.setDate(QDate(today.year, today.month, today.day))
        self._first_date = self.date.date()
        self.name.setText(details.name)
        self.system.setEnabled(not (editing and editing.paired))
        self.rules_tab.edit.clicked.connect(self._edit_rules)
        self.system.activated.connect(self._system_chosen)
        self._show_start()
        self.name.setFocus()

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
        self.system.choose(settings.system)
        self.script.choose(settings.script)
        self.language.choose(settings.language)
        self._show_rounds(settings.rounds)
        self.rules_tab.show_rules(self._rules)
        self.pairing_tab.show_settings(settings)
        self.standings_tab.show_settings(settings)
        self._show_values()

    def _show_rounds(self, rounds: int | None) -> None:
        swiss = self.system.value.policy.follows_results
        self.rounds.setMinimum(1 if swiss else 0)
        self.rounds.setSpecialValueText("" if swiss else _("As needed"))
        self.rounds.setValue(rounds or 0)
        tab = self.pairing_tab
        for swiss_only in (tab.first_round, tab.clubs_apart, tab.king):
            swiss_only.setEnabled(swiss)

    def _system_chosen(self) -> None:
        was, system = self._settings.system, self.system.value
        if system is not was:
            if self.standings_tab.order == Settings(was).order:
                self.standings_tab.show_order(Settings(system).order)
            self._settings = replace(self._settings, system=system)
            self._show_rounds(Settings().rounds if system.policy.needs_rounds else None)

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
        chosen = self.date.date()
        date: datetime.date | None = datetime.date(chosen.year(), chosen.month(), chosen.day())
        if self._editing and chosen == self._first_date:
            date = self._editing.details.date
        details = Details(self.name.text(), self.place.text(), date, self.referee.text())
        settings = replace(
            self._settings,
            system=self.system.value,
            rounds=self.rounds.value() or None,
            script=self.script.value,
            language=self.language.value,
        )
        settings = self.standings_tab.applied_to(self.pairing_tab.applied_to(settings))
        rules = self.rules_tab.applied_to(self._rules)
        if self._editing:
            organising.edit(self.desk, self._editing.id, details, settings, rules)
            return
        field = []
        if self._last and self.same_field.isChecked():
            today = {person.id: person for person in registration.club_register(self.desk)}
            field = [today.get(e.person.id, e.person) for e in self._last.entrants]
        settings = replace(settings, seed=random.randrange(10**6))
        self.view.switch_to(organising.create(self.desk, details, settings, rules, field))
