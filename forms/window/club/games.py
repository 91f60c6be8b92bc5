"""Searching all games."""

from forms.window.base.context import Context
from forms.window.club.people import GameList, People, Tab
from forms.window.widgets import Input, Label, Notice, button, column, row
from forms.window.widgets.word_input import WordInput
from referee.desk import club_stats
from referee.fields import read_days
from referee.game.notation import read_letters
from reports.language import _


class GamesTab(Tab):
    def __init__(self, context: Context, people: People) -> None:
        super().__init__(context, people)
        self.player, self.opponent = Input(_("Player")), Input(_("Opponent"))
        self.since = Input(_("From: year or date"), 160)
        self.until = Input(_("To: year or date"), 160)
        self.word = WordInput(_("Word played"), "")
        fields = (self.player, self.opponent, self.since, self.until, self.word)
        for field in fields:
            field.returnPressed.connect(self.refresh)
        self.problem = Notice()
        self.list = GameList(context, people)
        self.count = Label(role="muted")
        self.replay = button(_("Replay"), self.list.replay)
        self.open = button(_("Open its tournament"), self._open)
        self.list.picked.connect(self._picked)
        layout = column(
            row(*fields, button(_("Search"), self.refresh, "primary")),
            self.problem,
            (self.list, 1),
            row((self.count, 1), self.open, self.replay),
        )
        self.build(layout)

    def _who(self, field: Input) -> tuple[int, ...] | None:
        return tuple(self.people.matching(field.text())) if field.text().strip() else None

    def refresh(self) -> None:
        self.problem.say("")
        with self.messages.attempt(self.problem.say):
            since, until = (
                read_days(f.text()) if f.text().strip() else None for f in (self.since, self.until)
            )
            wanted = club_stats.Search(
                self._who(self.player),
                self._who(self.opponent),
                since and since[0],
                until and until[1],
                read_letters(self.word.text()),
            )
            found = club_stats.search(self.desk, wanted)
            self.list.show_games(found)
            text = (
                _("The newest {count} games")
                if len(found) == club_stats.MOST_FOUND
                else _("Games found: {count}")
            )
            self.count.setText(text.format(count=len(found)))

    def _picked(self) -> None:
        for each in (self.open, self.replay):
            each.setEnabled(self.list.key is not None)

    def _open(self) -> None:
        if game := self.list.key:
            self.view.switch_to(game.tournament_id)
