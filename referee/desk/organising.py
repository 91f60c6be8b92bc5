"""Making, changing, importing and deleting tournaments."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from sqlmodel import Session, col, delete, select

from lexicon.alphabet import Script
from referee.archive import models, queries, tables
from referee.archive.tables import EntryRow, GameRow, PlayerRow, TournamentRow
from referee.archive.word_tables import ControlRow, InForceRow
from referee.desk import dictionaries, preferences, registration, rounds, timeline, tournaments
from referee.desk.desk import ActionKind, Desk, Scope
from referee.desk.preferences import Preference
from referee.exchange.tou import read_tou
from referee.exchange.tsh import read_tsh
from referee.fields import Field, in_range, short_text
from referee.game.rule_headers import HEADERS
from referee.game.rules import RuleSet, Words
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import MOST_ROUNDS, Settings, System
from referee.tournament.tournament import Details, Person, Tournament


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
        "rule_set_id": models.rule_set_id(session, tournament.rules),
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
    with desk.act(ActionKind.CREATE, Scope(), name=details.name) as action:
        earlier = tournaments.newest(desk, real=True)
        columns = _columns(
            action.session, Tournament(details, settings, rules or tournaments.club_rules(desk))
        )
        row = TournamentRow(uid=uuid.uuid4().hex, demo=demo, free=free, **columns)
        action.session.add(row)
        action.session.flush()
        action.scope = Scope(row.id)
        controls = dictionaries.chosen(desk, earlier) if earlier else dictionaries.USUAL
        # Serbian and Croatian words are no help with English tiles, nor the other way round.
        english = bool(rules and rules.english)
        if english != bool(earlier and tournaments.load(desk, earlier).rules.english):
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
    with desk.act(ActionKind.EDIT_TOURNAMENT, Scope(tournament_id)) as action:
        session = action.session
        old = queries.tournament(session, tournament_id)
        new = replace(old, details=details, settings=settings, rules=rules)
        if old.paired and settings.system is not old.settings.system:
            raise Refusal(Code.SYSTEM_FIXED)
        if new.rounds < old.paired:
            raise Refusal(Code.FEWER_ROUNDS_THAN_PAIRED, paired=old.paired)
        row = models.tournament_row(session, tournament_id)
        row.sqlmodel_update(_columns(session, new))
        own_tiles = rules.words is Words.CLOSED and not (row.demo or rules.english)
        if own_tiles and rules.club_values and rules.club_values != old.rules.club_values:
            _remember_values(desk, rules.club_values)
        for pairing in old.open_games:
            if not timeline.load(session, pairing.game_id).steps:
                session.get_one(GameRow, pairing.game_id).rule_set_id = row.rule_set_id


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
        session = action.session
        row = models.tournament_row(session, tournament_id)
        if row.locked:
            raise Refusal(Code.LOCKED)
        action.details = {"name": row.name}
        field = models.entries(session, tournament_id).values()
        made_up = [entry.player_id for entry in field if row.demo]
        for number in range(queries.tournament(session, tournament_id).paired, 0, -1):
            rounds.discard(session, tournament_id, number)
        entries = select(EntryRow.id).where(EntryRow.tournament_id == tournament_id)
        for of_entry in (tables.ByeRow, tables.ApartRow):
            session.exec(delete(of_entry).where(col(of_entry.entry_id).in_(entries)))
        for owned in (EntryRow, ControlRow, InForceRow, tables.ActionRow):
            session.exec(delete(owned).where(col(owned.tournament_id) == tournament_id))
        session.delete(row)
        idle = col(PlayerRow.id).not_in(select(EntryRow.player_id))
        session.exec(delete(PlayerRow).where(col(PlayerRow.id).in_(made_up), idle))
