"""The first screen, and the archive's tournaments."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QStackedWidget

from forms import worker
from forms.window.base.background import Background, Job
from forms.window.base.context import Context
from forms.window.base.files import file_to_open
from forms.window.base.page import Page
from forms.window.club.delete_dialog import DeleteDialog
from forms.window.club.free_game import FreeGameDialog
from forms.window.settings.tournament import TournamentDialog
from forms.window.widgets import (
    CENTRE,
    Elided,
    Input,
    Label,
    MenuButton,
    button,
    column,
    panel,
    row,
    shortened,
    theme,
)
from forms.window.widgets.grid import Grid
from lexicon.alphabet import answers
from referee.desk import demo, preferences, tournaments, winners
from referee.desk.preferences import Preference
from referee.progress import finished
from referee.tournament.tournament import EventId
from reports.content.report import Column, Style, Table, Value
from reports.language import LANGUAGES, _, current_language, current_script, terms


def _state(groups: Sequence[tournaments.Listing], over: bool) -> str:
    if groups[0].free:
        return _("Free game")
    if all(group.locked for group in groups):
        return _("Finished")
    if over:
        return _("All games played")
    if not (paired := [group for group in groups if group.paired]):
        return _("Registration")
    if paired[1:] or paired[0].all_at_once:
        return _("In play")
    return _("In play: round {round}").format(round=paired[0].paired)


class HomePage(Page):
    also_shows = ("preference",)

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Tournaments"))
        self.first_new = button(_("New tournament"), self._new, "primary")
        self.first_demo = button(_("Try the demo"), self._demo)
        self.first_free = button(_("Free game"), self._free_game)
        self.free = button(_("Free game"), self._free_game)
        logo = Label(align=CENTRE)
        logo.setPixmap(QIcon(str(theme.FOLDER / "icons" / "kvizovka.svg")).pixmap(84, 84))
        text = _(
            "Register the players, pair the rounds, rule on words and print the standings.\n"
            "Every step is kept at once, so there is nothing to save."
        )
        # Here too, since Preferences is hard to find in a language that one does not read.
        self.languages = {
            code: button(name, partial(self._speak, code), "key")
            for code, name in LANGUAGES.items()
        }
        self.languages[current_language()].setCheckable(True)
        self.languages[current_language()].setChecked(True)
        welcome = column(
            None,
            logo,
            Label(_("Kvizovka Referee"), "hero", align=CENTRE),
            Label(text, "muted", wrap=True, align=CENTRE),
            row(None, self.first_new, self.first_demo, self.first_free, None, margin=8),
            row(
                None,
                button(_("Import tournaments…"), self._import, "quiet"),
                button(_("Paste a tournament…"), self._paste, "quiet"),
                button(_("Replay a game record…"), self._replay, "quiet"),
                button(_("Restore a backup…"), self._restore, "quiet"),
                None,
            ),
            None,
            row(None, *self.languages.values(), None, spacing=4),
        )

        self._winners: dict[EventId, list[str]] = {}
        self._ranking: Job | None = None
        self.grid: Grid[int] = Grid(_("Tournaments"))
        self.grid.activated.connect(self._open)
        self.new = button(_("New tournament"), self._new, "primary")
        self.more = MenuButton(_("More"))
        self.more.add(_("Try the demo"), self._demo)
        self.more.add(_("Import tournaments…"), self._import)
        self.more.add(_("Paste a tournament…"), self._paste)
        self.more.add(_("Replay a game record…"), self._replay)
        self.open = button(_("Open"), self._open)
        self.delete = button(_("Delete…"), self._delete)
        self.search = Input(_("Search"), 200)
        self.search.textChanged.connect(self._fill)
        self.grid.picked.connect(self._picked)
        where = Elided(_("Archive: {path}").format(path=self.desk.path), "small")
        archive = column(
            self.header(self.search, self.more, self.free, self.new),
            self.grid,
            row((where, 1), self.delete, self.open),
        )
        self.stack = QStackedWidget()
        self.stack.addWidget(panel(welcome))
        self.stack.addWidget(panel(archive))
        self.subtitle.setText(_("Everything in this archive, the latest first"))
        self.build(self.stack)

    def refresh(self) -> None:
        """After an import or an upgrade, the winners of many events come a moment later."""
        if winners.are_quick(self.desk):
            self._winners = finished(winners.of_all(self.desk))
        elif not self._ranking:
            work = (worker.at_desk, self.desk.path, winners.of_all)
            self._ranking = Job(self.context, self._ranked, *work)
            self._ranking.ended.connect(self._ranking_ended)
        self._fill()

    def _ranked(self, found: dict[EventId, list[str]]) -> None:
        self._winners = found
        self._fill()

    def _ranking_ended(self) -> None:
        self._ranking = None

    def _fill(self) -> None:
        every, search = tournaments.listing(self.desk), self.search.text()
        # An event is listed once, by its first group.
        listed = tournaments.latest_first(list({each.event_id: each for each in every}.values()))
        groups = defaultdict(list)
        for each in every:
            groups[each.event_id].append(each)
        found = [
            each
            for each in listed
            for won in [" ".join(self._winners.get(each.event_id, ()))]
            if answers(f"{each.details.name} {terms.when_and_where(each.details)} {won}", search)
        ]
        columns = [
            Column(_("Title"), strong=True),
            Column(_("Town")),
            Column(_("Date")),
            Column(_("Players"), Style.NUMBER),
            Column(_("State")),
            Column(_("Winner"), strong=True),
        ]
        rows: list[list[Value]] = [
            [
                d.name,
                d.place,
                terms.days(d),
                self._players(each) if groups[each.event_id][1:] else each.players,
                _state(groups[each.event_id], self._is_over(groups[each.event_id])),
                shortened(", ".join(self._winners.get(each.event_id, ())), 80),
            ]
            for each in found
            for d in [each.details]
        ]
        self.grid.fill(Table(columns, rows), [each.id for each in found])
        self.stack.setCurrentIndex(bool(listed))

    def _is_over(self, groups: Sequence[tournaments.Listing]) -> bool:
        """One of several groups may have its winner while another plays on."""
        event_id = groups[0].event_id
        return event_id in self._winners and (not groups[1:] or self.desk.event(event_id).finished)

    def _players(self, listed: tournaments.Listing) -> int:
        groups = self.desk.event(listed.event_id).groups
        return len({entrant.person.id for group in groups for entrant in group.entrants})

    def enter(self) -> None:
        in_view = min(self.view.whole_event.by_id) if self.view.tournament_id else None
        self.grid.select(in_view or next(iter(self.grid.keys), None))
        (self.grid if self.grid.keys else self.first_new).setFocus()

    def _picked(self) -> None:
        self.open.setEnabled(self.grid.key is not None)
        self.delete.setEnabled(self.grid.key is not None)

    def _speak(self, language: str) -> None:
        with self.messages.attempt():
            preferences.put(self.desk, Preference.LANGUAGE, language)
            self.navigation.language.emit()

    def _restore(self) -> None:
        if path := file_to_open(self, _("Backups"), "*.kvizovka"):
            self.navigation.restore.emit(path)

    def _new(self) -> None:
        TournamentDialog(self, self.context).open()

    def _free_game(self) -> None:
        FreeGameDialog(self, self.context).open()

    def _demo(self) -> None:
        name = _("Demo tournament")
        add = demo.add_in_play
        Background.at_desk(self, self.context, name, self._show_demo, add, name, current_script())

    def _show_demo(self, tournament_id: int) -> None:
        with self.messages.attempt():
            demo.set_going(self.desk, tournament_id)
        self.view.switch_to(tournament_id)

    def _import(self) -> None:
        # Not at the top: the window starts sooner without the readers.
        from forms.window.club.bringing_in import from_files

        from_files(self, self.context)

    def _paste(self) -> None:
        from forms.window.club.bringing_in import from_clipboard

        from_clipboard(self, self.context)

    def _replay(self) -> None:
        from forms.window.club.bringing_in import replay

        if path := file_to_open(self, _("Game records"), "*.kvz *.gcg"):
            replay(self, self.context, path)

    def _open(self) -> None:
        if self.grid.key is not None:
            self.view.switch_to(self.desk.event_of(self.grid.key).current.id)

    def _delete(self) -> None:
        if (chosen := self.grid.key) is not None:
            DeleteDialog(self, self.context, chosen).open()
