"""What anyone in the hall may read."""

from forms.web.states import State, board_state, live_clock, names_at, turns_state
from lexicon.alphabet import sort_key
from referee.desk import phones
from referee.desk.desk import Desk
from referee.refusal import Code, Refusal
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standings
from reports.content.tournament_reports import standings_title
from reports.language import _, number, terms


def public_state(desk: Desk, tournament_id: int) -> State:
    """No move changes it, so it is made once for everyone."""
    tournament = desk.tournament(tournament_id)
    names, round_, standings = tournament.names, tournament.paired, Standings(tournament)
    return {
        "event": tournament.details.name,
        "round": round_,
        "live_boards": phones.set_up(desk, tournament_id).live_boards,
        "players": sorted(names.items(), key=lambda each: sort_key(each[1])),
        "pairings": [
            {
                "game": pairing.game_id,
                "table": pairing.table,
                "players": pairing.players,
                "names": [names[number_] for number_ in pairing.players],
                "result": terms.marked(terms.brief(pairing.result), pairing),
            }
            for pairing in tournament.tables(round_)
        ],
        "byes": [
            {"player": bye.number, "name": names[bye.number], "text": _(terms.BYES[bye.kind])}
            for bye in tournament.byes_in(round_)
        ],
        "standings_title": standings_title(tournament, standings),
        "standings": [
            {
                "place": row.place,
                "player": row.number,
                "name": names[row.number],
                "points": row.points,
                "spread": row.figures[TieBreak.SPREAD],
                "shown": [number(row.points), number(row.figures[TieBreak.SPREAD], signed=True)],
            }
            for row in standings.rows
        ],
    }


def live_board(desk: Desk, tournament_id: int, game_id: int) -> State:
    tournament = desk.tournament(tournament_id)
    if not phones.set_up(desk, tournament_id).live_boards:
        raise Refusal(Code.NOT_ALLOWED)
    if game_id not in tournament.by_game:
        raise Refusal(Code.NO_SUCH_GAME)
    table, script = desk.table(game_id), tournament.settings.script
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
