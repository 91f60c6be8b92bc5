"""Asking which person in the register a written name stands for."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import Choice, Elided, Label, column, scrolled
from referee.refusal import Code, Refusal
from referee.tournament.identity import NEWCOMER, Doubt, Match
from referee.tournament.members import Member
from referee.tournament.tournament import Person
from reports.language import N_, _, terms
from reports.language.registering import member_text

Answers = list[Member | None]

_WHY = {
    Doubt.OTHER_CLUB: N_("The register has this name with another club"),
    Doubt.SEVERAL: N_("The register has several people of this name"),
    Doubt.NAMESAKES: N_("Several here have this name, and so has someone in the register"),
    Doubt.SIMILAR: N_("The register has a similar name: {name}"),
}
_ROW, _MOST_HEIGHT = 54, 290


class WhoIsWho:
    """A line for each doubt, with the likeliest answer chosen. A note says where it arose."""

    def __init__(self, doubts: Sequence[Match], notes: Sequence[str] = ()) -> None:
        self._doubts = doubts
        self.choices: list[Choice[int]] = []
        lines = QGridLayout()
        lines.setHorizontalSpacing(16)
        lines.setVerticalSpacing(12)
        lines.setColumnStretch(0, 2)
        lines.setColumnStretch(1, 3)
        for index, (person, chosen, doubt, candidates) in enumerate(doubts):
            same = _("The same as {name}")
            known = {each.id: same.format(name=member_text(each)) for each in candidates}
            written = terms.dotted(person.name, person.club)
            choice = Choice({**known, NEWCOMER: _("Someone new")}, written)
            choice.choose(chosen.id if chosen else NEWCOMER)
            self.choices.append(choice)
            reason = _(_WHY[doubt]) if doubt else _("The register has this name")
            why = Elided(reason.format(name=candidates[0].person.name), "small")
            where = (Elided(note, "small") for note in notes[index : index + 1] if note)
            lines.addLayout(column(Elided(written, "heading"), *where, why, spacing=0), index, 0)
            lines.addWidget(choice, index, 1)
        self.area: QScrollArea = scrolled(column(lines, None))
        self.area.setMinimumHeight(min(_ROW * len(doubts), _MOST_HEIGHT))

    @property
    def answers(self) -> Answers:
        return [
            next((each for each in match.candidates if each.id == choice.value), None)
            for match, choice in zip(self._doubts, self.choices, strict=True)
        ]


class WhoDialog(Dialog):
    """A refusal from `then` keeps it open."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        doubts: Sequence[Match],
        then: Callable[[Answers], object],
        notes: Sequence[str] = (),
    ) -> None:
        super().__init__(parent, context, _("Who is who?"), 1020)
        self._then = then
        self.who = WhoIsWho(doubts, notes)
        text = _(
            "One person should be in the register once, so that their games, rating and seasons "
            "stay together. A wrong answer can be mended later, in the register."
        )
        self.build(Label(text, "muted", wrap=True), (self.who.area, 1), confirm=_("Continue"))
        self.who.choices[0].setFocus()
        self.guard_enter(self.who.choices[0], self.confirm)

    def submit(self) -> None:
        self._then(self.who.answers)


def settle_doubts(
    parent: QWidget,
    context: Context,
    listed: Sequence[Person],
    doubts: Sequence[Match],
    then: Callable[[list[Person]], object],
) -> None:
    """For one field or list. `then` gets its people, the doubtful ones with the answer as id."""

    def answered(answers: Answers) -> None:
        ids = [member.id if member else NEWCOMER for member in answers]
        if len(set(filter(None, ids))) < sum(map(bool, ids)):
            raise Refusal(Code.MATCHED_TWICE)
        given = {match.person: id_ for match, id_ in zip(doubts, ids, strict=True)}
        then([replace(each, id=given.get(each, each.id)) for each in listed])

    if doubts:
        WhoDialog(parent, context, doubts, answered).open()
    else:
        then(list(listed))
