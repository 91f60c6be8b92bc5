"""What the club's tabs share: everyone in the archive by name, and lists of their games."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLayout, QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context, InContext
from forms.window.base.dialog import Question
from forms.window.game.replay_view import ReplayDialog
from forms.window.widgets.grid import Grid
from lexicon.alphabet import name_key
from referee.desk import club_stats, records
from referee.desk.club_stats import PastGame
from referee.desk.desk import Desk
from reports.content import club_reports
from reports.language import _, terms


class People:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.names: dict[int, str] = {}
        self._keys: dict[int, str] = {}

    def refresh(self) -> None:
        stored = club_stats.names(self._desk).items()
        self._keys = {id_: name_key(f"{given} {surname}") for id_, (given, surname, _c) in stored}
        self.names = club_reports.shown_names(self._desk)

    def matching(self, text: str) -> list[int]:
        """Whatever the script and the diacritics. A whole name, or #id, finds only its bearer."""
        wanted = name_key(text)
        exact = [id_ for id_, key in self._keys.items() if wanted in (key, f"#{id_}")]
        return exact or [
            id_ for id_, key in self._keys.items() if all(w in key for w in wanted.split())
        ]


class Tab(QWidget, InContext):
    def __init__(self, context: Context, people: People) -> None:
        super().__init__()
        self.use(context)
        self.people = people

    def build(self, layout: QLayout) -> None:
        layout.setContentsMargins(0, 12, 0, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        raise NotImplementedError

    def compute(self, title: str, operation: Callable[[Desk], object]) -> None:
        """What the tab needs and a large archive makes slow. It is then refreshed."""
        if not self.context.jobs:
            Background.at_desk(self, self.context, title, lambda _none: self.refresh(), operation)


class GameList(Grid[PastGame]):
    def __init__(self, context: Context, people: People) -> None:
        super().__init__(_("Games"), row_height=31)
        self._context, self._people = context, people
        self.activated.connect(self.replay)

    def show_games(self, found: Sequence[PastGame]) -> None:
        self.fill(club_reports.games_table(found, self._people.names), found)

    def replay(self) -> None:
        if game := self.key:
            record = records.of_game(self._context.desk, game.game_id)
            title = terms.dotted(game.tournament, _("Round {round}").format(round=game.round))
            if record.game.events:
                ReplayDialog(self, self._context, title, record).open()
            else:
                Question(
                    self, self._context, title, _("Only the result of this game was recorded.")
                )
