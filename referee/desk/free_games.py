"""Games outside any tournament, for two to four players or teams."""

from collections.abc import Sequence
from dataclasses import replace

from lexicon.alphabet import Script
from referee.actions import ActionKind, Scope
from referee.desk import organising, records, registration, rounds
from referee.desk.desk import Desk
from referee.exchange.roster import checked
from referee.fields import LONGEST_NAME, tidy
from referee.game.record import Record
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details, Entrant, Pairing, Person, Tournament, split_name


def create(
    desk: Desk,
    names: Sequence[str],
    rules: RuleSet,
    script: Script = Script.LATIN,
    record: Record | None = None,
) -> int:
    """The names go in the order of play. Returns the id of the event that holds the game."""
    if len(names) < 2:
        raise Refusal(Code.TOO_FEW_PLAYERS)
    people = [checked(Person(*split_name(tidy(name)))) for name in names]
    title = " – ".join(person.name for person in people)[:LONGEST_NAME]
    details = Details(title, date=desk.time.now().astimezone().date())
    settings = Settings(rounds=1, script=script)
    if record:
        desk.back_up("record")
    with desk.act(ActionKind.CREATE, Scope(), name=title) as action:
        event = organising.create(
            desk, details, settings, replace(rules, players=len(people)), free=True
        )
        action.scope = Scope(event)
        registration.enter_all(
            desk, event, [Entrant(n, person) for n, person in enumerate(people, 1)]
        )
        rounds.store_history(
            desk, event, Tournament(details, pairings=(Pairing(1, 1, 1, 2),), paired=1)
        )
        if record:
            records.load(
                desk, desk.tournament(event).pairings[0].game_id, record, [Code.UNUSUAL_SCORE]
            )
    return event
