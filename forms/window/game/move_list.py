"""A game's events, one a row."""

from PySide6.QtGui import QResizeEvent

from forms.moves import describe_move
from forms.window.grid import Grid
from forms.window.shield import shielded
from lexicon.alphabet import Script, spell
from referee.game.events import Challenge, ClockSet, Event, Flag, Leftover, Resign
from referee.game.game import Game
from referee.game.notation import write_clock
from reports import terms
from reports.language import _
from reports.report import Column, Style, Table, Value


class MoveList(Grid[int]):
    """Its keys are places among the game's events."""

    def __init__(self) -> None:
        super().__init__(_("Moves"), row_height=28)
        self.setMinimumHeight(40)

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.key is None:
            self.scrollToBottom()

    def show_game(self, game: Game, names: tuple[str, str], script: Script) -> None:
        turns = {turn.index: turn for turn in game.turns}
        rows: list[list[Value]] = []
        for index, event in enumerate(game.events):
            name = names[event.seat - 1]
            if turn := turns.get(index):
                rows.append([turn.number, name, describe_move(turn, script), turn.points])
            elif isinstance(event, Leftover):
                tiles = _("leftovers {tiles}").format(tiles=spell(event.tiles, script) or "–")
                rows.append([None, name, tiles, -game.leftover_points(event.seat)])
            else:
                penalty = next((p for p in game.penalties if p.index == index), None)
                if penalty:
                    loose = isinstance(event, Challenge) and not event.on_record
                    word = spell(event.word, script) if isinstance(event, Challenge) else ""
                    cost = _("–{minutes} min").format(minutes=penalty.minutes)
                    text = terms.dotted(cost, word * loose, _(terms.OFFENCES[penalty.offence]))
                    rows.append([None, names[penalty.seat - 1], text, None])
                else:
                    rows.append([None, name, _other(event), None])
        columns = [
            Column("#", Style.CENTRED),
            Column(_("Player")),
            Column(_("Played"), strong=True),
            Column(_("Points"), Style.NUMBER),
        ]
        grew = len(rows) != len(self.keys)
        withdrawn = [turn.index for turn in game.turns if turn.withdrawn]
        self.fill(Table(columns, rows), range(len(rows)), withdrawn)
        if grew:
            self.scrollToBottom()


def _other(event: Event) -> str:
    if isinstance(event, ClockSet):
        text = _("clock set to {time}").format(time=write_clock(event.clock or 0))
        return terms.dotted(text, event.note)
    return {Flag: _("lost on time"), Resign: _("resigned")}.get(type(event), "")
