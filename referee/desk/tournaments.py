"""Finding tournaments, and finishing them."""

from dataclasses import dataclass, replace

from referee.archive import queries
from referee.desk import preferences
from referee.desk.desk import ActionKind, Desk, Scope
from referee.desk.preferences import Preference
from referee.game.rule_headers import with_header
from referee.game.rules import RuleSet
from referee.tournament.settings import Prizes
from referee.tournament.tournament import Details, Tournament


@dataclass(frozen=True)
class Listing:
    id: int
    details: Details
    players: int
    paired: int
    demo: bool
    free: bool


def load(desk: Desk, tournament_id: int) -> Tournament:
    with desk.read() as session:
        return queries.tournament(session, tournament_id)


def listing(desk: Desk) -> list[Listing]:
    """The newest first."""
    query = """SELECT id, name, place, date, referee, demo, free,
        (SELECT count(*) FROM entry WHERE tournament_id = tournament.id),
        (SELECT count(*) FROM round WHERE tournament_id = tournament.id)
        FROM tournament ORDER BY id DESC"""
    with desk.read() as session:
        rows = queries.rows(session, query)
    return [
        Listing(
            id_, Details(name, place, queries.stored_day(day), by), n, r, bool(demo), bool(free)
        )
        for id_, name, place, day, by, demo, free, n, r in rows
    ]


def newest(desk: Desk, *, real: bool = False, free: bool = False) -> int | None:
    """With `real`, demos are passed over. Free games count only with `free`."""
    query = "SELECT max(id) FROM tournament WHERE (? OR NOT free) AND NOT (? AND demo)"
    with desk.read() as session:
        found: int | None = queries.rows(session, query, free, real)[0][0]
    return found


def club_rules(desk: Desk) -> RuleSet:
    """The standard game, with the values on the club's own tiles once they are known."""
    values = preferences.get(desk, Preference.LETTER_VALUES)
    return with_header(RuleSet(), "Values", values) if values else RuleSet()


def set_prizes(desk: Desk, tournament_id: int, prizes: Prizes) -> None:
    with desk.act(ActionKind.SET_PRIZES, Scope(tournament_id)) as action:
        settings = replace(load(desk, tournament_id).settings, prizes=prizes)
        statement = "UPDATE tournament SET settings = ? WHERE id = ?"
        queries.run(action.session, statement, queries.settings_text(settings), tournament_id)


def lock(desk: Desk, tournament_id: int) -> None:
    """Finish the tournament, even before its last round. Nothing changes until it is reopened."""
    with desk.act(ActionKind.LOCK, Scope(tournament_id)) as action:
        load(desk, tournament_id).check_results_in()
        queries.run(action.session, "UPDATE tournament SET locked = 1 WHERE id = ?", tournament_id)
    # No pairing follows the last round's results.
    desk.back_up("finish")


def reopen(desk: Desk, tournament_id: int) -> None:
    with desk.act(ActionKind.REOPEN, Scope(tournament_id)) as action:
        load(desk, tournament_id)
        queries.run(action.session, "UPDATE tournament SET locked = 0 WHERE id = ?", tournament_id)
