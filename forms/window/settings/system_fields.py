"""The choice of a pairing system, with only those settings that it asks for."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from forms.window.widgets import Choice, Label, add_fields, panel, row, spin
from referee.tournament.settings import MOST_DAYS_APART, MOST_GAMES, MOST_ROUNDS, Matches, Settings
from referee.tournament.systems import SYSTEMS, Asks, PairingSystem
from reports.language import _, terms


def _named(keys: Iterable[str]) -> dict[str, str]:
    return {key: _(terms.SYSTEMS[key]) for key in keys}


class SystemFields:
    def __init__(self) -> None:
        self.system = Choice(
            _named(key for key in terms.SYSTEMS if SYSTEMS[key].offered), _("System")
        )
        self.rounds = spin(0, MOST_ROUNDS, 7)
        self.games = spin(1, MOST_GAMES, 1)
        self.final_games = spin(0, MOST_GAMES, 0, _("As many"))
        self.level = Choice({False: _("The higher seed goes on"), True: _("An extra game")})
        self.third_place = QCheckBox(_("A match for third place"))
        self.days = spin(0, MOST_DAYS_APART, 7, _("No dates"))
        for field, name in (
            (self.rounds, _("Rounds")),
            (self.games, _("Games in a match")),
            (self.final_games, _("Games in the final")),
            (self.level, _("If games and scores are level")),
            (self.days, _("Days between rounds")),
        ):
            field.setAccessibleName(name)
        self._rounds = panel(row(Label(_("Rounds"), "muted"), self.rounds))
        self._final = panel(row(Label(_("In the final"), "muted"), self.final_games))
        self._rows: list[tuple[str, QWidget, Asks]] = [
            (_("Games in a match"), panel(row(self.games, self._final, None)), Asks.MATCHES),
            (
                _("If games and scores are level"),
                panel(row(self.level, self.third_place, None)),
                Asks.MATCHES,
            ),
            (_("Days between rounds"), panel(row(self.days, None)), Asks.DATES),
        ]
        self._form: QFormLayout | None = None
        self._shown = Settings().system
        self.system.activated.connect(self._chosen)

    def add_to(self, form: QFormLayout) -> None:
        self._form = form
        add_fields(form, (_("System"), row((self.system, 1), self._rounds)))
        add_fields(form, *((text, field) for text, field, _asks in self._rows))
        self._show_asked()

    @property
    def policy(self) -> PairingSystem:
        return SYSTEMS[self.system.value]

    def choose(self, key: str) -> None:
        self.system.choose(key)
        self._chosen()

    def show_settings(self, settings: Settings) -> None:
        if not settings.policy.offered:
            self.system.offer(_named([settings.system]))
        self.system.choose(settings.system)
        self._show_rounds(settings.rounds)
        self.games.setValue(settings.matches.games)
        self.final_games.setValue(settings.matches.final_games or 0)
        self.level.choose(settings.matches.extra_game)
        self.third_place.setChecked(settings.matches.third_place)
        if Asks.DATES in self.policy.asks:
            self.days.setValue(settings.days_apart or 0)

    def _chosen(self) -> None:
        if self.system.value != self._shown:
            self._show_rounds(Settings().rounds if self.policy.needs_rounds else None)

    def _show_rounds(self, rounds: int | None) -> None:
        self._shown, needed = self.system.value, self.policy.needs_rounds
        self.rounds.setMinimum(1 if needed else 0)
        self.rounds.setSpecialValueText("" if needed else _("As needed"))
        self.rounds.setValue(rounds or 0)
        self._show_asked()

    def _show_asked(self) -> None:
        if self._form:
            asks = self.policy.asks
            self._rounds.setHidden(Asks.ROUNDS not in asks)
            for each in (self._final, self.third_place):
                each.setHidden(Asks.FINAL not in asks)
            for _text, field, asked in self._rows:
                self._form.setRowVisible(field, asked in asks)

    def applied_to(self, settings: Settings) -> Settings:
        asks, matches = self.policy.asks, Matches()
        if Asks.MATCHES in asks:
            matches = Matches(self.games.value(), extra_game=self.level.value)
        if Asks.FINAL in asks:
            final_games, third_place = self.final_games.value(), self.third_place.isChecked()
            matches = replace(matches, final_games=final_games or None, third_place=third_place)
        return replace(
            settings,
            system=self.system.value,
            rounds=self.rounds.value() or None if Asks.ROUNDS in asks else None,
            matches=matches,
            days_apart=self.days.value() or None if Asks.DATES in asks else None,
        )
