"""What anyone in the hall may read."""

from forms.web.states import State, board_state, live_clock, names_at, turns_state
from lexicon.alphabet import sort_key
from referee.desk import phones
from referee.desk.desk import Desk
from referee.refusal import Code, Refusal
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standings
from referee.tournament.tournament import EventId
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
                "standings_title": terms.dotted(event.label(group), standings_title(group, table)),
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
            {
                "group": group.id,
                "place": row.place,
                "player": ids[group.id][row.number],
                "name": group.names[row.number],
                "points": row.points,
                "spread": row.figures[TieBreak.SPREAD],
                "shown": [number(row.points), number(row.figures[TieBreak.SPREAD], signed=True)],
            }
            for group, table in zip(groups, tables, strict=True)
            for row in table.rows
        ],
    }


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
