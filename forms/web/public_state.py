"""What anyone in the hall may read."""

from forms.web.states import State, board_state, live_clock, names_at, turns_state
from lexicon.alphabet import sort_key
from referee.desk import phones
from referee.desk.desk import Desk
from referee.refusal import Code, Refusal
from referee.tournament import placings
from referee.tournament.event import Event
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standing, Standings
from referee.tournament.tournament import EventId, Tournament
from reports.content.event_reports import competition_name
from reports.content.tournament_reports import standings_title
from reports.language import _, event_text, number, terms


def public_state(desk: Desk, event_id: EventId) -> State:
    """No move changes it, so it is made once for everyone.

    Each line says which of the `groups` it is in, and players go by their ids in the register.
    """
    event, seated = desk.event(event_id), desk.hall(event_id).values()
    groups = event.playing or event.stage(event.current.stage)
    tables = [Standings(group) for group in groups]
    ids = {g.id: {e.number: e.person.id for e in g.entrants} for g in event.groups}
    names = {ids[g.id][n]: name for g in event.groups for n, name in g.names.items()}
    return {
        "event": event.details.name,
        "round": max(group.current for group in groups),
        "live_boards": phones.set_up(desk, event_id).live_boards,
        "players": sorted(names.items(), key=lambda each: sort_key(each[1])),
        "groups": [
            {
                "id": group.id,
                "round_title": event_text.round_title(event, group),
                **_heading(event, group, table),
            }
            for group, table in zip(groups, tables, strict=True)
        ],
        "pairings": [
            {
                "group": group.id,
                "game": game.game_id,
                "table": game.table,
                "players": [ids[group.id][number_] for number_ in game.players],
                "names": list(map(group.name_of, game.players)),
                "result": terms.marked(terms.brief(game.result), game),
                "note": terms.dotted(
                    event_text.hall_name(group, game), event_text.match_so_far(group, game)
                ),
            }
            for group, game in seated
        ],
        "byes": [
            {
                "group": group.id,
                "player": ids[group.id][bye.number],
                "name": group.names[bye.number],
                "text": _(terms.BYES[bye.kind]),
            }
            for group in groups
            for bye in group.byes_in(group.current)
        ],
        "standings": [
            _line(group, row)
            for group, table in zip(groups, tables, strict=True)
            for row in table.rows
        ],
        "final_order": _final_order(event),
        "earlier": [
            _heading(event, group, table) | {"lines": [_line(group, row) for row in table.rows]}
            for group in event.groups
            if group.paired and group not in groups
            for table in [Standings(group)]
        ],
    }


def _heading(event: Event, group: Tournament, table: Standings) -> State:
    games = [_("Games")] if group.system.all_at_once else []
    return {
        "standings_title": terms.dotted(event.label(group), standings_title(group, table)),
        "headings": [""] if group.bracket else [_("Points"), _("Spread"), *games],
    }


def _line(group: Tournament, row: Standing) -> State:
    """A knock-out's order is by how far each has come, which points would only belie."""
    spread, bracket = row.figures[TieBreak.SPREAD], group.bracket
    games = [str(row.played)] if group.system.all_at_once else []
    figures = [number(row.points), number(spread, signed=True), *games]
    return {
        "group": group.id,
        "place": row.place,
        "player": group.by_number[row.number].person.id,
        "name": group.names[row.number],
        "points": row.points,
        "spread": spread,
        "shown": [event_text.reached(bracket, row.number)] if bracket else figures,
    }


def _final_order(event: Event) -> list[State]:
    return [
        {
            "standings_title": terms.dotted(_("Final order"), competition_name(event, groups)),
            "headings": [],
            "lines": [_line(*each) | {"shown": []} for each in placings.final_order(groups)],
        }
        for groups in (placings.competitions(event) if event.has_final_order else ())
    ]


def live_board(desk: Desk, event_id: EventId, game_id: int) -> State:
    if not phones.set_up(desk, event_id).live_boards:
        raise Refusal(Code.NOT_ALLOWED)
    if not (seating := desk.event(event_id).by_game.get(game_id)):
        raise Refusal(Code.NO_SUCH_GAME)
    tournament, table = seating.group, desk.table(game_id)
    script = tournament.settings.script
    # A withdrawn word would tell the other tables how it was ruled on.
    turns = [turn for turn in turns_state(table.game, script) if not turn["withdrawn"]]
    return {
        "game": game_id,
        "table": table.number,
        "names": names_at(tournament, table),
        "totals": table.game.totals,
        "clock": live_clock(desk, table),
        "board": board_state(table.game, script),
        "turns": turns,
    }
