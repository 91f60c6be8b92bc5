"""A game's replay. Every position is worked out here; the page's script only turns to one."""

from collections.abc import Sequence

from lexicon.alphabet import Script
from referee.desk import publishing
from referee.game.events import ClockSet
from referee.game.game import Game
from reports.content.move_table import events_table
from reports.content.report import Column, Style
from reports.language import _, day, terms
from reports.site import addresses, parts
from reports.site.board import board
from reports.site.club import Club
from reports.site.frame import Page
from reports.site.links import link, plain
from reports.site.parts import Html, tag


def _steps(unfolded: Sequence[Game]) -> list[Game]:
    """Without the clocks' corrections, which change no square and carry the referee's notes."""
    start, *rest = unfolded
    return [start, *(game for game in rest if not isinstance(game.events[-1], ClockSet))]


def _moves(game: Game, steps: Sequence[Game], names: Sequence[str], script: Script) -> Html:
    """One row a step. A click on a row turns to it, so its names are not links."""
    table, turns = events_table(game, names, script), {turn.index: turn for turn in game.turns}
    columns, rows = [*table.columns, Column(_("Total"), Style.NUMBER)], []
    shown = {len(step.events) - 1: step for step in steps[1:]}
    values = ([*table.rows[index], terms.totals_text(step)] for index, step in shown.items())
    for (index, step), cells in zip(shown.items(), parts.cells(columns, values), strict=True):
        turn = turns.get(index)
        laid = turn.placement.squares if turn and turn.placement else ()
        row = tag(
            "tr.withdrawn" if turn and turn.withdrawn else "tr",
            cells,
            data_totals=" ".join(map(str, step.totals)),
            data_squares=" ".join(square.name for square in laid),
        )
        rows.append(row)
    return tag("div.box.moves", tag("table", parts.heading_row(columns), tag("tbody", *rows)))


def _controls() -> Html:
    buttons = (
        ("first", _("Beginning"), "M6 5v14M18 5l-8 7 8 7"),
        ("back", _("Back"), "M15 5l-8 7 8 7"),
        ("next", _("Next"), "M9 5l8 7-8 7"),
        ("last", _("End"), "M18 5v14M6 5l8 7-8 7"),
    )
    made = (
        tag("button", icon, type="button", data_go=go, title=label, aria_label=label)
        for go, label, path in buttons
        for icon in [tag("svg", tag("path", d=path), viewBox="0 0 24 24", aria_hidden="true")]
    )
    caption = tag("p.caption", aria_live="polite", data_start=_("Beginning"))
    return tag("div.controls", caption, *made, hidden=True)


def game_page(club: Club, game_id: int) -> Page:
    group, unfolded = club.replays[game_id], publishing.unfolded(club.desk, game_id)
    pairing, script = group.by_game[game_id], group.settings.script
    game, steps = unfolded[-1], _steps(unfolded)
    linked = [
        club.names[group.by_number[number].person.id or 0] if group.free else group.names[number]
        for number in pairing.seats
    ]
    names = list(map(plain, linked))
    totals = zip(linked, game.totals, strict=True)
    scores = tag("div.scores", *(tag("p", name, tag("b", str(total))) for name, total in totals))
    has_board = any(step.position.board.cells for step in steps)
    notes = [
        _("Words without a square were recorded on a score sheet.") * game.position.on_sheet,
        _("Scored with provisional letter values.") * (game.rules.provisional and has_board),
    ]
    listed = tag("div", scores, _moves(game, steps, names, script), parts.notes(notes))
    stage = tag("div.stage", board(steps, script), _controls()) if has_board else ""
    where = link(club.round_address(group.id, pairing.round), _("Free game"))
    if not group.free:
        place = terms.round_and_table(pairing.round, pairing.table)
        where = terms.dotted(
            link(addresses.event(group.event_id), group.title),
            link(club.round_address(group.id, pairing.round), place),
        )
    date, result = group.day_of(pairing), pairing.confirmed
    ending = terms.result_text(result, names) if result else terms.ending_text(game, names)
    return Page(
        " – ".join(names),
        addresses.TOURNAMENTS,
        [tag("div.replay" if has_board else "div.sheet", stage, listed)],
        terms.dotted(where, day(date) if date else terms.first_day(group.details), ending),
        "replay.js" if has_board else "",
    )
