"""Making, changing, importing and deleting tournaments."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lexicon.alphabet import Script
from referee.actions import ActionKind, Scope
from referee.archive import game_rows, player_rows, tournament_rows, word_rows
from referee.desk import dictionaries, preferences, registration, rounds, tournaments
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.exchange.tou import read_tou
from referee.exchange.tsh import read_tsh
from referee.fields import Field, in_range, short_text
from referee.game.rule_headers import HEADERS
from referee.game.rules import RuleSet, Words
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import MOST_ROUNDS, Settings
from referee.tournament.tournament import Details, Person, Tournament


def _checked(tournament: Tournament) -> Tournament:
    details, settings = tournament.details, tournament.settings
    if settings.rounds is not None or tournament.system.needs_rounds:
        in_range(settings.rounds or 0, Field.ROUNDS, 1, MOST_ROUNDS)
    if not short_text(details.name, Field.NAME):
        raise Refusal(Code.NAME_NEEDED)
    if tournament.rules.english:
        settings = replace(settings, script=Script.LATIN)
    details = replace(
        details,
        name=short_text(details.name, Field.NAME),
        place=short_text(details.place, Field.PLACE),
        referee=short_text(details.referee, Field.REFEREE),
    )
    return replace(tournament, details=details, settings=settings)


def create(
    desk: Desk,
    details: Details,
    settings: Settings,
    rules: RuleSet | None = None,
    field: Sequence[Person] = (),
    *,
    demo: bool = False,
    free: bool = False,
) -> int:
    """It starts with the control dictionaries of the tournament before it."""
    with desk.act(ActionKind.CREATE, Scope(), name=details.name) as action:
        earlier = tournaments.newest(desk, real=True)
        new = Tournament(details, settings, rules or tournaments.club_rules(desk))
        new = _checked(replace(new, demo=demo, free=free))
        action.scope = Scope(tournament_id := tournament_rows.put(action.session, new))
        controls = dictionaries.chosen(desk, earlier) if earlier else dictionaries.USUAL
        # Serbian and Croatian words are no help with English tiles, nor the other way round.
        english = bool(rules and rules.english)
        if english != bool(earlier and desk.tournament(earlier).rules.english):
            controls = [] if english else dictionaries.USUAL
        dictionaries.choose(desk, tournament_id, controls)
        registration.register(desk, tournament_id, field)
        if rules and not free:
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
        "title": tournament.details.name,
        "system": settings.system,
        "rounds": settings.rounds,
        "moves": rules.moves,
        "minutes": rules.minutes,
        "values": rules.club_values,
    }


def edit(
    desk: Desk, tournament_id: int, details: Details, settings: Settings, rules: RuleSet
) -> None:
    """New rules reach the games not yet begun; every other game keeps its own."""
    with desk.act(ActionKind.EDIT_TOURNAMENT, Scope(tournament_id)) as action:
        old = desk.tournament(tournament_id)
        new = replace(old, details=details, settings=settings, rules=rules)
        if old.paired and settings.system is not old.settings.system:
            raise Refusal(Code.SYSTEM_FIXED)
        if new.rounds < old.paired:
            raise Refusal(Code.FEWER_ROUNDS_THAN_PAIRED, paired=old.paired)
        for table in [desk.table(p.game_id) for p in old.open_games if rules != old.rules]:
            if not (table.steps or table.clock):
                game_rows.put_rules(action.session, table.game_id, rules)
        tournament_rows.put(action.session, _checked(new))
        was, now = _main_settings(old), _main_settings(new)
        action.details["changed"] = [name for name in now if now[name] != was[name]]
        if rules.club_values != old.rules.club_values:
            _remember_values(desk, new)


def import_file(desk: Desk, path: Path, total_rounds: int | None = None) -> list[int]:
    """A tsh or .tou file. With more rounds than were played, it goes on as a Swiss."""
    with at(file=path):
        if path.suffix.lower() not in (".t", ".tou"):
            raise Refusal(Code.UNKNOWN_FORMAT, endings=".t, .tou, .kvt")
        found = read_tou(path) if path.suffix.lower() == ".tou" else [read_tsh(path)]
    made = []
    with desk.act(ActionKind.IMPORT, Scope(), name=path.name) as action:
        for tournament in found:
            settings = tournament.settings
            if total_rounds is not None:
                if total_rounds < tournament.paired:
                    raise Refusal(Code.FEWER_ROUNDS_THAN_PAIRED, paired=tournament.paired)
                settings = replace(settings, rounds=total_rounds)
            made.append(create(desk, tournament.details, settings))
            registration.enter_all(desk, made[-1], tournament.entrants)
            rounds.store_history(desk, made[-1], tournament)
        action.scope = Scope(made[-1])
    return made


def remove(desk: Desk, tournament_id: int) -> None:
    """For good. A demo takes its made-up players with it."""
    with desk.act(ActionKind.DELETE, Scope()) as action:
        tournament = desk.tournament(tournament_id)
        if tournament.locked:
            raise Refusal(Code.LOCKED)
        action.details = {"name": tournament.details.name}
        word_rows.forget_tournament(action.session, tournament_id)
        tournament_rows.remove(action.session, tournament)
        if tournament.demo:
            player_rows.remove_idle(action.session, [e.person.id for e in tournament.entrants])
