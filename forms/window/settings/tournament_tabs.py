"""The tabs of the tournament form that most referees leave as they are."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFrame

from forms.window.base.name_script import name_script_choice
from forms.window.widgets import Choice, Input, Label, button, column, form, row, spin, translated
from referee.fields import read_day
from referee.game.rule_headers import MOST_MOVES
from referee.game.rules import RuleSet
from referee.tournament.settings import FirstRound, Scoring, Settings, Starts, TieBreak
from referee.tournament.systems import Asks, PairingSystem
from referee.tournament.tournament import Details
from reports.language import _, day, terms


class RulesTab(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.minutes = spin(0, 999, 35, _("No clock"))
        self.moves = spin(0, MOST_MOVES, 10, _("Until a player goes out"))
        self.edit = button(_("The whole rule set…"))
        self.edges = Choice(translated(terms.EDGES))
        self.side_contact = Choice(translated(terms.SIDE_CONTACT))
        self.ladders = Choice(translated(terms.LADDERS))
        self.other_words = Choice(translated(terms.OTHER_WORDS))
        moves = Label(_("Moves each"), "muted")
        moves.setIndent(8)
        self.minutes.setAccessibleName(_("Minutes each"))
        self.moves.setAccessibleName(moves.text())
        fields = form(
            (_("Minutes each"), row((self.minutes, 1), moves, (self.moves, 1))),
            (_("Three-tile words"), self.edges),
            (_("Touching sideways"), self.side_contact),
            (_("Penalties"), self.ladders),
            (_("Adverbs and the like"), self.other_words),
        )
        text = _(
            "The published rules leave the last four open. A change reaches only the games "
            "that have not begun."
        )
        last = row((Label(text, "small", wrap=True), 1), self.edit, spacing=16)
        self.setLayout(column(fields, last, None, margin=14))

    def show_rules(self, rules: RuleSet) -> None:
        self.minutes.setValue(rules.minutes)
        self.moves.setValue(rules.moves)
        self.edges.choose(rules.edges)
        self.side_contact.choose(rules.side_contact)
        self.ladders.choose(rules.ladders)
        self.other_words.choose(rules.other_words)

    def applied_to(self, rules: RuleSet) -> RuleSet:
        return replace(
            rules,
            minutes=self.minutes.value(),
            moves=self.moves.value(),
            edges=self.edges.value,
            side_contact=self.side_contact.value,
            ladders=self.ladders.value,
            other_words=self.other_words.value,
        )


class PairingTab(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.first_round = Choice({FirstRound.LOT: _("By lot"), FirstRound.RATING: _("By rating")})
        self.starts = Choice(
            {Starts.BALANCED: _("Balanced by the pairing"), Starts.LOT: _("By lot")}
        )
        self.clubs_apart = QCheckBox(_("Keep club-mates apart where points allow"))
        self.king = QCheckBox(_("King of the hill: in the last round, 1 plays 2, 3 plays 4…"))
        fields = form((_("First round"), self.first_round), (_("Who starts"), self.starts))
        self.setLayout(column(fields, self.clubs_apart, self.king, None, margin=14))

    def offer_for(self, system: PairingSystem) -> None:
        """A knock-out draws no lots for its seeds: they go by number, unless by rating."""
        usual = _("By lot") if system.by_points else _("By number")
        self.first_round.offer({FirstRound.LOT: usual, FirstRound.RATING: _("By rating")})
        self.first_round.setEnabled(Asks.SEEDING in system.asks)
        for swiss_only in (self.clubs_apart, self.king):
            swiss_only.setEnabled(system.by_points)

    def show_settings(self, settings: Settings) -> None:
        self.first_round.choose(settings.first_round)
        self.starts.choose(settings.starts)
        self.clubs_apart.setChecked(settings.clubs_apart)
        self.king.setChecked(settings.king_of_the_hill)

    def applied_to(self, settings: Settings) -> Settings:
        return replace(
            settings,
            first_round=self.first_round.value,
            starts=self.starts.value,
            clubs_apart=self.clubs_apart.isChecked(),
            king_of_the_hill=self.king.isChecked(),
        )


class EventTab(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.group, self.deputies = Input(), Input(_("Several are parted by commas"))
        self.last_date = Input(_("For an event of several days"))
        self.names_in = name_script_choice()
        self._fields = form(
            (_("This group's name"), self.group),
            (_("Last day"), self.last_date),
            (_("Other referees"), self.deputies),
            (_("Names in reports"), self.names_in),
        )
        text = _(
            "The title, the days, the referees, the rules and the dictionaries hold for every "
            "group and stage. Groups are added under Players, and a later stage under Standings."
        )
        self.setLayout(column(self._fields, Label(text, "small", wrap=True), None, margin=14))

    def show_details(self, details: Details, group: str | None) -> None:
        """An event's only group needs no name."""
        self._fields.setRowVisible(self.group, group is not None)
        self.group.setText(group or "")
        last = None if details.only_year else details.last_date
        self.last_date.setText(day(last) if last else "")
        self.deputies.setText(details.deputies)

    def applied_to(self, details: Details) -> Details:
        last = read_day(self.last_date.text()) if self.last_date.text().strip() else None
        return replace(details, last_date=last or details.last_date, deputies=self.deputies.text())


class StandingsTab(QFrame):
    def __init__(self) -> None:
        super().__init__()
        names = {
            "win": _("Win"),
            "draw": _("Draw"),
            "loss": _("Loss"),
            "pairing_bye": _("Bye"),
            "requested_bye": _("On request"),
            "absence": _("Absent"),
        }
        self.points = {key: QDoubleSpinBox(maximum=10, singleStep=0.5, decimals=2) for key in names}
        cells = []
        for key, box in self.points.items():
            box.setAccessibleName(names[key])
            cells.append((column(Label(names[key], "small"), box, spacing=3), 1))
        options: dict[TieBreak | None, str] = {None: "–"}
        options.update(translated(terms.TIE_BREAKS).items())
        self.tie_breaks = [Choice(options) for _index in range(5)]
        self.cap = spin(0, 999, 0, _("No cap"))
        ordered = [
            (_("Tie-break {number}").format(number=index), choice)
            for index, choice in enumerate(self.tie_breaks, 1)
        ]
        left = form(*ordered[:3])
        right = form(*ordered[3:], (_("Most spread from one game"), self.cap))
        both = row((left, 4), (right, 5), spacing=24)
        self.setLayout(column(row(*cells), both, None, spacing=18, margin=14))

    @property
    def order(self) -> tuple[TieBreak, ...]:
        return tuple(dict.fromkeys(choice.value for choice in self.tie_breaks if choice.value))

    def show_order(self, order: tuple[TieBreak, ...]) -> None:
        for index, choice in enumerate(self.tie_breaks):
            choice.choose(order[index] if index < len(order) else None)

    def show_settings(self, settings: Settings) -> None:
        for key, box in self.points.items():
            box.setValue(getattr(settings.scoring, key))
        self.show_order(settings.order)
        self.cap.setValue(settings.spread_cap or 0)

    def applied_to(self, settings: Settings) -> Settings:
        usual = replace(settings, tie_breaks=None).order
        return replace(
            settings,
            scoring=Scoring(**{key: box.value() for key, box in self.points.items()}),
            tie_breaks=None if self.order == usual else self.order,
            spread_cap=self.cap.value() or None,
        )
