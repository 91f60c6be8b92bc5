"""Making, changing and finding tournaments."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sqlmodel import Session, col, delete, func, select

from lexicon.alphabet import Script
from referee.archive import queries, tables
from referee.archive.tables import EntryRow, GameRow, PlayerRow, RoundRow, TournamentRow
from referee.desk import dictionaries, preferences, registration, rounds, timeline
from referee.desk.desk import Desk, Did, Scope
from referee.desk.preferences import Preference
from referee.exchange.tsh import read_tsh
from referee.fields import Field, in_range, short_text
from referee.game.rule_headers import HEADERS, with_header
from referee.game.rules import RuleSet, Words
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import MOST_ROUNDS, Prizes, Settings, System
from referee.tournament.tournament import Details, Person, Tournament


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
    players = select(func.count()).where(EntryRow.tournament_id == TournamentRow.id)
    paired = select(func.count()).where(RoundRow.tournament_id == TournamentRow.id)
    query = select(TournamentRow, players.scalar_subquery(), paired.scalar_subquery())
    with desk.read() as session:
        rows = session.exec(query.order_by(col(TournamentRow.id).desc()))
        return [
            Listing(row.id, queries.details(row), n, r, row.demo, row.free) for row, n, r in rows
        ]


def newest(desk: Desk, *, real: bool = False, free: bool = False) -> int | None:
    """With `real`, demos are passed over. Free games count only with `free`."""
    query = select(func.max(TournamentRow.id))
    query = query if free else query.where(~col(TournamentRow.free))
    with desk.read() as session:
        return session.exec(query.where(~col(TournamentRow.demo)) if real else query).one()


def club_rules(desk: Desk) -> RuleSet:
    """The standard game, with the values on the club's own tiles once they are known."""
    values = preferences.get(desk, Preference.LETTER_VALUES)
    return with_header(RuleSet(), "Values", values) if values else RuleSet()


def _columns(session: Session, tournament: Tournament) -> dict[str, Any]:
    details, settings = tournament.details, tournament.settings
    if settings.rounds is not None or settings.system is System.SWISS:
        in_range(settings.rounds or 0, Field.ROUNDS, 1, MOST_ROUNDS)
    if not short_text(details.name, Field.NAME):
        raise Refusal(Code.NAME_NEEDED)
    if tournament.rules.english:
        settings = replace(settings, script=Script.LATIN)
    return {
        "name": short_text(details.name, Field.NAME),
        "place": short_text(details.place, Field.PLACE),
        "referee": short_text(details.referee, Field.REFEREE),
        "date": details.date,
        "settings": queries.settings_text(settings),
        "rule_set_id": queries.rule_set_id(session, tournament.rules),
    }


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
    with desk.act(Did.CREATE, Scope(), name=details.name) as action:
        earlier = newest(desk, real=True)
        columns = _columns(action.session, Tournament(details, settings, rules or club_rules(desk)))
        row = TournamentRow(uid=uuid.uuid4().hex, demo=demo, free=free, **columns)
        action.session.add(row)
        action.session.flush()
        action.scope = Scope(row.id)
        controls = dictionaries.chosen(desk, earlier) if earlier else dictionaries.USUAL
        # Serbian and Croatian words are no help with English tiles, nor the other way round.
        english = bool(rules and rules.english)
        if english != bool(earlier and load(desk, earlier).rules.english):
            controls = [] if english else dictionaries.USUAL
        dictionaries.choose(desk, row.id, controls)
        registration.register(desk, row.id, field)
        if (
            rules
            and rules.club_values
            and rules.words is Words.CLOSED
            and not (demo or free or english)
        ):
            _remember_values(desk, rules.club_values)
        return row.id


def _remember_values(desk: Desk, values: Mapping[str, int]) -> None:
    preferences.put(desk, Preference.LETTER_VALUES, HEADERS["Values"].write(values))


def edit(
    desk: Desk, tournament_id: int, details: Details, settings: Settings, rules: RuleSet
) -> None:
    """New rules reach the games not yet begun; every other game keeps its own."""
    with desk.act(Did.EDIT_TOURNAMENT, Scope(tournament_id)) as action:
        session = action.session
        old = queries.tournament(session, tournament_id)
        new = replace(old, details=details, settings=settings, rules=rules)
        if old.paired and settings.system is not old.settings.system:
            raise Refusal(Code.SYSTEM_FIXED)
        if new.rounds < old.paired:
            raise Refusal(Code.FEWER_ROUNDS_THAN_PAIRED, paired=old.paired)
        row = queries.tournament_row(session, tournament_id)
        row.sqlmodel_update(_columns(session, new))
        own_tiles = rules.words is Words.CLOSED and not (row.demo or rules.english)
        if own_tiles and rules.club_values and rules.club_values != old.rules.club_values:
            _remember_values(desk, rules.club_values)
        for pairing in old.open_games:
            if not timeline.load(session, pairing.game_id).steps:
                session.get_one(GameRow, pairing.game_id).rule_set_id = row.rule_set_id


def set_prizes(desk: Desk, tournament_id: int, prizes: Prizes) -> None:
    with desk.act(Did.SET_PRIZES, Scope(tournament_id)) as action:
        settings = replace(load(desk, tournament_id).settings, prizes=prizes)
        queries.tournament_row(action.session, tournament_id).settings = queries.settings_text(
            settings
        )


def lock(desk: Desk, tournament_id: int) -> None:
    """Finish the tournament, even before its last round. Nothing changes until it is reopened."""
    with desk.act(Did.LOCK, Scope(tournament_id)) as action:
        load(desk, tournament_id).check_results_in()
        queries.tournament_row(action.session, tournament_id).locked = True


def reopen(desk: Desk, tournament_id: int) -> None:
    with desk.act(Did.REOPEN, Scope(tournament_id)) as action:
        queries.tournament_row(action.session, tournament_id).locked = False


def import_file(desk: Desk, path: Path, total_rounds: int | None = None) -> list[int]:
    """A tsh or .tou file. With more rounds than were played, it goes on as a Swiss."""
    from referee.exchange.tou import read_tou

    with at(file=path):
        if path.suffix.lower() not in (".t", ".tou"):
            raise Refusal(Code.UNKNOWN_FORMAT, endings=".t, .tou, .kvt")
        found = read_tou(path) if path.suffix.lower() == ".tou" else [read_tsh(path)]
    made = []
    with desk.act(Did.IMPORT, Scope(), name=path.name) as action:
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
    with desk.act(Did.DELETE, Scope()) as action:
        session = action.session
        row = queries.tournament_row(session, tournament_id)
        if row.locked:
            raise Refusal(Code.LOCKED)
        action.details = {"name": row.name}
        field = queries.entries(session, tournament_id).values()
        made_up = [entry.player_id for entry in field if row.demo]
        for number in range(queries.tournament(session, tournament_id).paired, 0, -1):
            rounds.discard(session, tournament_id, number)
        entries = select(EntryRow.id).where(EntryRow.tournament_id == tournament_id)
        for of_entry in (tables.ByeRow, tables.ApartRow):
            session.exec(delete(of_entry).where(col(of_entry.entry_id).in_(entries)))
        for owned in (EntryRow, tables.ControlRow, tables.InForceRow, tables.ActionRow):
            session.exec(delete(owned).where(col(owned.tournament_id) == tournament_id))
        session.delete(row)
        idle = col(PlayerRow.id).not_in(select(EntryRow.player_id))
        session.exec(delete(PlayerRow).where(col(PlayerRow.id).in_(made_up), idle))
