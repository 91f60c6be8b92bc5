"""Games outside any tournament, for two to four players or teams."""

from collections.abc import Sequence
from dataclasses import replace

from lexicon.alphabet import Script
from referee.actions import ActionKind, Scope
from referee.archive import event_rows, free_game_rows
from referee.desk import organising, people, records, tournaments
from referee.desk.desk import Desk
from referee.exchange.roster import checked
from referee.fields import LONGEST_NAME, tidy
from referee.game.record import Record
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details, Person, split_name


def create(
    desk: Desk,
    names: Sequence[str],
    rules: RuleSet,
    script: Script = Script.LATIN,
    record: Record | None = None,
) -> int:
    """The names go in the order of play. Returns the id that the game is listed under."""
    if len(names) < 2:
        raise Refusal(Code.TOO_FEW_PLAYERS)
    players = [checked(Person(*split_name(tidy(name)))) for name in names]
    title = " – ".join(person.name for person in players)[:LONGEST_NAME].strip()
    details = Details(title, date=desk.time.today())
    settings = Settings(rounds=1, script=Script.LATIN if rules.english else script)
    if record:
        desk.back_up("record")
    with desk.act(ActionKind.CREATE, Scope(), name=title) as action:
        session, earlier = action.session, tournaments.newest(desk, real=True)
        event_id = event_rows.add(session, details, replace(rules, players=len(players)))
        seated = [person.id or 0 for person in people.enlist(desk, action, players)]
        action.scope = Scope(own_id := free_game_rows.add(session, event_id, settings, seated))
        organising.inherit_dictionaries(desk, own_id, earlier)
        if record:
            (game,) = desk.tournament(own_id).pairings
            records.load(desk, game.game_id, record, [Code.UNUSUAL_SCORE])
    return own_id
