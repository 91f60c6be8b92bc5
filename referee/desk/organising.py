"""Making, changing and deleting tournaments."""

from collections.abc import Sequence
from dataclasses import replace

from lexicon.alphabet import Script
from referee.actions import ActionKind, Scope
from referee.archive import (
    event_rows,
    game_rows,
    member_rows,
    player_rows,
    tournament_rows,
    word_rows,
)
from referee.desk import dictionaries, preferences, registration, tournaments
from referee.desk.desk import Action, Desk
from referee.desk.preferences import Preference
from referee.fields import Field, in_range, short_text
from referee.game.rule_headers import HEADERS
from referee.game.rules import RuleSet, Words
from referee.refusal import Code, Refusal
from referee.tournament.settings import MOST_ROUNDS, Settings
from referee.tournament.tournament import Details, Person, Tournament


def checked(tournament: Tournament) -> Tournament:
    details, settings = tournament.details, tournament.settings
    if settings.rounds is not None or tournament.system.needs_rounds:
        in_range(settings.rounds or 0, Field.ROUNDS, 1, MOST_ROUNDS)
    tournament.system.check_settings(settings)
    if not short_text(details.name, Field.NAME):
        raise Refusal(Code.NAME_NEEDED)
    if details.date and details.last_date and details.last_date < details.date:
        raise Refusal(Code.ENDS_BEFORE_START)
    if tournament.rules.english:
        settings = replace(settings, script=Script.LATIN)
    details = replace(
        details,
        name=short_text(details.name, Field.NAME),
        place=short_text(details.place, Field.PLACE),
        referee=short_text(details.referee, Field.REFEREE),
        last_date=None if details.last_date == details.date else details.last_date,
        deputies=short_text(details.deputies, Field.REFEREE),
    )
    name = short_text(tournament.name, Field.NAME)
    return replace(tournament, details=details, settings=settings, name=name)


def inherit_dictionaries(desk: Desk, tournament_id: int, earlier: int | None) -> None:
    controls = dictionaries.chosen(desk, earlier) if earlier else dictionaries.USUAL
    # Serbian and Croatian words are no help with English tiles, nor the other way round.
    english = desk.tournament(tournament_id).rules.english
    if english != bool(earlier and desk.tournament(earlier).rules.english):
        controls = [] if english else dictionaries.USUAL
    dictionaries.choose(desk, tournament_id, controls)


def begin_event(desk: Desk, action: Action, first: Tournament) -> int:
    """With that group, still empty. It has the control dictionaries of the event before it."""
    earlier, new = tournaments.newest(desk, real=True), checked(first)
    event_id = event_rows.add(action.session, new.details, new.rules, demo=new.demo)
    tournament_id = tournament_rows.put(action.session, replace(new, id=0, event_id=event_id))
    inherit_dictionaries(desk, tournament_id, earlier)
    return tournament_id


def create(
    desk: Desk,
    details: Details,
    settings: Settings,
    rules: RuleSet | None = None,
    field: Sequence[Person] = (),
    *,
    demo: bool = False,
    name: str = "",
) -> int:
    """An event of one group."""
    with desk.act(ActionKind.CREATE, Scope(), name=details.name) as action:
        new = Tournament(
            details, settings, rules or tournaments.club_rules(desk), demo=demo, name=name
        )
        action.scope = Scope(tournament_id := begin_event(desk, action, new))
        registration.register(desk, tournament_id, field)
        if rules:
            _remember_values(desk, new)
        return tournament_id


def _remember_values(desk: Desk, tournament: Tournament) -> None:
    """Those on the club's own tiles, for later tournaments."""
    rules = tournament.rules
    if rules.club_values and rules.words is Words.CLOSED and not (tournament.demo or rules.english):
        preferences.put(desk, Preference.LETTER_VALUES, HEADERS["Values"].write(rules.club_values))


def _main_settings(tournament: Tournament) -> dict[str, object]:
    """Those that the log names when they change."""
    settings, rules = tournament.settings, tournament.rules
    return {
        "title": tournament.title,
        "system": settings.system,
        "rounds": settings.rounds,
        "moves": rules.moves,
        "minutes": rules.minutes,
        "values": rules.club_values,
    }


def edit(
    desk: Desk,
    tournament_id: int,
    details: Details,
    settings: Settings,
    rules: RuleSet,
    name: str | None = None,
) -> None:
    """The details, the rules and the scripts are its whole event's.

    New rules reach the games not yet begun; every other game keeps its own.
    """
    with desk.act(ActionKind.EDIT_TOURNAMENT, Scope(tournament_id)) as action:
        old = desk.tournament(tournament_id)
        new = replace(old, details=details, settings=settings, rules=rules)
        new = checked(replace(new, name=old.name if name is None else name))
        fixed = old.paired or not (old.system.offered and new.system.offered)
        if fixed and settings.system != old.settings.system:
            raise Refusal(Code.SYSTEM_FIXED)
        old.system.check_change(old, new)
        if new.rounds < old.paired:
            raise Refusal(Code.FEWER_ROUNDS_THAN_PAIRED, paired=old.paired)
        groups, session = desk.event(old.event_id).groups, action.session
        open_games = [game for group in groups for game in group.open_games if rules != old.rules]
        for table in [desk.table(game.game_id) for game in open_games]:
            if not (table.steps or table.clock):
                game_rows.put_rules(session, table.game_id, rules)
        tournament_rows.put(session, new)
        event_rows.put(session, old.event_id, new.details, rules)
        for other in (group for group in groups if group.id != old.id and not group.locked):
            shared = replace(other.settings, script=new.settings.script, language=settings.language)
            shared = replace(shared, names_in=settings.names_in)
            tournament_rows.put(session, replace(other, settings=shared))
        was, now = _main_settings(old), _main_settings(new)
        action.details["changed"] = [name for name in now if now[name] != was[name]]
        if rules.club_values != old.rules.club_values:
            _remember_values(desk, new)


def played_only_in(desk: Desk, tournament_id: int) -> list[Person]:
    """Those in the register who have played in no other event."""
    event = desk.event_of(tournament_id)
    ids = {entrant.person.id or 0 for group in event.groups for entrant in group.entrants}
    return desk.read(member_rows.only_in, event.id, ids)


def remove(desk: Desk, tournament_id: int, *, with_people: bool = False) -> None:
    """Its whole event, for good. Those who played nowhere else go too if asked, or in a demo."""
    # Not at the top: the first page is drawn before the club's tables are loaded.
    from referee.archive import club_rows

    with desk.act(ActionKind.DELETE, Scope()) as action:
        event = desk.event_of(tournament_id)
        if any(group.locked for group in event.groups):
            raise Refusal(Code.LOCKED)
        action.details = {"name": event.details.name}
        word_rows.forget_event(action.session, event.id)
        tournament_rows.remove_event(action.session, event)
        club_rows.forget_event(action.session, event.id)
        leaving = (group for group in event.groups if with_people or group.demo)
        player_rows.remove_idle(action.session, [e.person.id for g in leaving for e in g.entrants])
