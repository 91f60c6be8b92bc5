"""The commands that use the archive."""

from argparse import Namespace
from collections.abc import Callable, Collection
from typing import TypeVar

from forms.cli.output import report_text, show, table_text, warn
from lexicon.alphabet import Script
from referee.actions import Entry
from referee.desk import (
    demo,
    final_check,
    history,
    records,
    recovery,
    registration,
    results,
    rounds,
    tournaments,
    transfer,
)
from referee.desk.change import Change
from referee.desk.desk import Desk
from referee.desk.time_source import TimeSource
from referee.exchange.drawn import read_draw
from referee.exchange.files import write_whole
from referee.exchange.records import record_bytes
from referee.exchange.remarks import collected
from referee.exchange.results import read_results
from referee.exchange.roster import read_roster
from referee.exchange.tsh import write_tsh
from referee.fields import Field, in_range
from referee.installation import default_archive
from referee.refusal import Code, NeedsConsent, Refusal, at
from referee.tournament.adjusting import draw_by_hand
from referee.tournament.placings import competitions, final_order
from referee.tournament.settings import MOST_COUNTED
from referee.tournament.standings import Standing, Standings
from referee.tournament.teams import team_standings
from referee.tournament.tournament import ByeKind, Tournament
from reports.content import event_reports, registry, tournament_reports
from reports.content.report import Column, Style, Table, Value
from reports.draw.export import export
from reports.language import _, current_language, current_script, event_text, letters_text, terms
from reports.language.finding_text import finding_line
from reports.language.log_text import describe
from reports.language.pairing_text import grave_faults
from reports.language.refusals import explain
from reports.language.registering import alike_warnings, doubt_text, registered_text, unusual_scores
from reports.language.remarks import remark_texts

T = TypeVar("T")
Command = Callable[[Desk, Namespace], None]
_COMMANDS: dict[str, Command] = {}
# No other command can put anything into an empty archive.
_CREATING = ("demo", "new", "import")


def run(options: Namespace) -> None:
    if options.command == "restore":
        options.db = options.db or default_archive()
        recovery.restore(options.db, options.file, TimeSource())
        text = _("The backup is restored. The file before it is kept.")
        show(options, {"file": str(options.file)}, text)
    else:
        at_desk(options, _COMMANDS[options.command])


def at_desk(options: Namespace, command: Command) -> None:
    options.db = options.db or default_archive()
    with recovery.desk_for_command(options.db, creates=options.command in _CREATING) as desk:
        desk.language = current_language()
        recovery.begin_day(desk)
        changed: list[Change] = []
        desk.listeners += [lambda change: _keep_pairing(desk, change), changed.append]
        try:
            with collected() as remarks:
                command(desk, options)
        except (Refusal, BrokenPipeError):
            raise
        except Exception as error:
            if refusal := recovery.damage(desk):
                raise refusal from error
            raise
        for group_id in {change.scope.tournament_id for change in changed[-1:]}:
            if group_id and desk.event_id(group_id):
                _warn_of_qualifiers(desk, group_id)
        for text in dict.fromkeys((*remark_texts(remarks), *map(explain, desk.warnings))):
            warn(text)


def _keep_pairing(desk: Desk, change: Change) -> None:
    """Where the window would ask, a command goes ahead and warns."""
    if change.overturned and change.scope.tournament_id:
        rounds.keep_pairing(desk, change.scope.tournament_id)
        warn(_("A later round was paired from the old result, and is kept. See “unpair”."))


def despite_ties(operation: Callable[[Collection[Code]], T]) -> T:
    """Where the window would ask about a tie for the last place that qualifies."""
    try:
        return operation(())
    except NeedsConsent as doubt:
        done = operation([doubt.code])
        warn(f"{explain(doubt)} {_('The lower player numbers go on. See “settle” and “qualify”.')}")
        return done


def _warn_of_qualifiers(desk: Desk, group_id: int) -> None:
    event = desk.event_of(group_id)
    for stage in event.groups:
        if text := event_text.requalified_text(event, stage):
            warn(f"{text} {_('See “qualify”.')}")


def _command(function: Command) -> Command:
    _COMMANDS[function.__name__.strip("_")] = function
    return function


def chosen_id(desk: Desk, options: Namespace) -> int:
    found: int | None = options.tournament
    if found is None and (found := tournaments.newest(desk)) is None:
        raise Refusal(Code.NO_TOURNAMENT)
    return found


def _load(desk: Desk, options: Namespace) -> Tournament:
    return desk.tournament(chosen_id(desk, options))


def made(desk: Desk, options: Namespace, ids: list[int]) -> None:
    line = _("Tournament {id}: {name}")
    lines = [line.format(id=id_, name=desk.tournament(id_).title) for id_ in ids]
    show(options, {"id": ids[-1], "ids": ids}, "\n".join(lines))


@_command
def _demo(desk: Desk, options: Namespace) -> None:
    made(desk, options, [demo.add(desk, _("Demo tournament"), current_script())])


@_command
def _tournaments(desk: Desk, options: Namespace) -> None:
    found = tournaments.listing(desk)
    data = [
        {
            "id": t.id,
            "name": t.name or t.details.name,
            "players": t.players,
            "paired": t.paired,
            "event": t.event_id,
        }
        for t in found
    ]
    columns = [Column("ID", Style.NUMBER), Column(_("Name")), Column(_("Town and date"))]
    rows: list[list[Value]] = [[t.id, t.title, terms.when_and_where(t.details)] for t in found]
    show(options, data, table_text(Table(columns, rows)))


@_command
def _register(desk: Desk, options: Namespace) -> None:
    done = registration.register(
        desk, chosen_id(desk, options), read_roster(options.file), backed_up=True
    )
    for warning in (*alike_warnings(done), *map(doubt_text, done.doubts)):
        warn(warning)
    data = {"added": done.added, "already": [person.name for person in done.already]}
    show(options, data, registered_text(done))


@_command
def _players(desk: Desk, options: Namespace) -> None:
    tournament = _load(desk, options)
    data = [
        {
            "number": entrant.number,
            "name": entrant.person.name,
            "club": entrant.person.club or None,
            "rating": entrant.person.rating,
        }
        for entrant in tournament.entrants
    ]
    show(options, data, report_text(tournament_reports.players(tournament)))


def _round_data(tournament: Tournament, round_: int) -> dict[str, object]:
    away = (ByeKind.ABSENCE, ByeKind.FORFEIT_LOSS)
    return {
        "round": round_,
        "boards": [
            {"board": pairing.table, "first": pairing.first, "second": pairing.second}
            for pairing in tournament.tables(round_)
        ],
        "byes": [bye.number for bye in tournament.byes_in(round_) if bye.kind not in away],
    }


@_command
def _pair(desk: Desk, options: Namespace) -> None:
    group_id, proposal = chosen_id(desk, options), None
    if options.tables:
        if desk.tournament(group_id).awaits_qualifiers:
            raise Refusal(Code.FIELD_NOT_TAKEN)
        proposal = rounds.propose(desk, group_id)
        proposal = draw_by_hand(proposal, read_draw(options.tables, proposal))
    round_ = despite_ties(lambda agreed: rounds.pair(desk, group_id, proposal, agreed))
    tournament = desk.tournament(group_id)
    for fault in grave_faults(tournament, round_):
        warn(fault)
    data, report = _round_data(tournament, round_), tournament_reports.pairings(tournament, round_)
    if tournament.system.all_at_once:
        data["rounds"] = [_round_data(tournament, each) for each in tournament.schedule]
        report = event_reports.fixtures(tournament)
    show(options, data, report_text(report))


@_command
def _unpair(desk: Desk, options: Namespace) -> None:
    round_ = _load(desk, options).paired
    rounds.unpair(desk, chosen_id(desk, options), round_)
    whole = not _load(desk, options).paired and round_ > 1
    text = _("Fixture list taken back") if whole else _("Round {round} is unpaired.")
    show(options, {"round": round_}, text.format(round=round_))


def _next_step(desk: Desk, options: Namespace, find: Callable[..., Entry | None]) -> Entry | None:
    """Where no group is named and the newest has no step, as after a split, it is the event's."""
    group_id = _load(desk, options).id
    own = find(desk, group_id, own=True)
    return own or (find(desk, group_id) if options.tournament is None else None)


@_command
def _undo(desk: Desk, options: Namespace) -> None:
    if not (entry := _next_step(desk, options, history.next_undo)):
        raise Refusal(Code.NO_STEP_TO_UNDO)
    step = describe(entry, desk.event_of(chosen_id(desk, options)))
    history.undo(desk, entry.id)
    show(options, {"step": step, "kind": entry.kind}, _("Undone: {step}").format(step=step))


@_command
def _redo(desk: Desk, options: Namespace) -> None:
    if not (entry := _next_step(desk, options, history.next_redo)):
        raise Refusal(Code.NO_STEP_TO_REDO)
    event_id = desk.event_id(chosen_id(desk, options))
    history.redo(desk, entry.id)
    step = describe(entry, desk.event(event_id))
    show(options, {"step": step, "kind": entry.kind}, _("Redone: {step}").format(step=step))


@_command
def _results(desk: Desk, options: Namespace) -> None:
    lines = read_results(options.file)
    doubts: list[Refusal] = []
    while True:
        try:
            agreed = [doubt.code for doubt in doubts]
            count = results.enter_lines(desk, chosen_id(desk, options), options.file, lines, agreed)
            break
        except NeedsConsent as doubt:
            doubts.append(doubt)
    for passed_over in doubts:
        warn(f"{explain(passed_over)} {_('The result is entered as given. See “undo”.')}")
    for text in unusual_scores(lines):
        warn(text)
    show(options, {"results": count}, _("Results entered: {count}.").format(count=count))


@_command
def _bye(desk: Desk, options: Namespace) -> None:
    rounds.grant_bye(desk, chosen_id(desk, options), options.number, options.round)
    text = _("{name} has a requested bye in round {round}.").format(
        name=_load(desk, options).names[options.number], round=options.round
    )
    show(options, {"number": options.number, "round": options.round}, text)


@_command
def _withdraw(desk: Desk, options: Namespace) -> None:
    registration.withdraw(desk, chosen_id(desk, options), options.number)
    tournament = _load(desk, options)
    for game in tournament.open_games:
        if options.number in game.players:
            text = _("Round {round}, table {table} still needs a result, such as a forfeit.")
            warn(text.format(round=game.round, table=game.table))
    text = _("{name} has withdrawn.").format(name=tournament.names[options.number])
    show(options, {"number": options.number}, text)


@_command
def _reinstate(desk: Desk, options: Namespace) -> None:
    registration.reinstate(desk, chosen_id(desk, options), options.number)
    text = _("{name} is back.").format(name=_load(desk, options).names[options.number])
    show(options, {"number": options.number}, text)


@_command
def _standings(desk: Desk, options: Namespace) -> None:
    tournament = _load(desk, options)
    event = desk.event(tournament.event_id)
    if options.teams or options.best is not None:
        best = tournament.settings.team_best if options.best is None else options.best
        in_range(1 if best is None else best, Field.BEST, 1, MOST_COUNTED)
        if options.round:
            tournament.check_paired(options.round)
        counted = event.counted_with(tournament)
        report = event_reports.teams_report(event, counted, best, options.round)
        data: list[dict[str, object]] = [
            {"rank": row.rank, "team": row.team, "points": row.points, "spread": row.spread}
            for row in team_standings(counted, best, options.round)
        ]
    elif options.final:
        if options.round is not None:
            raise Refusal(Code.NOT_TOGETHER, first="--final", second="--round")
        report = event_reports.final_order(event)
        order = (placing for each in competitions(event) for placing in final_order(each))
        data = [_standing_data(*each) | {"tournament": each.group.id} for each in order]
    else:
        report = tournament_reports.standings(tournament, options.round)
        data = [
            _standing_data(tournament, row) for row in Standings(tournament, options.round).rows
        ]
    show(options, data, "\n".join([report_text(report), *report.notes]))


def _standing_data(tournament: Tournament, row: Standing) -> dict[str, object]:
    entrant = tournament.by_number[row.number]
    return {
        "rank": row.rank if row.ranked else None,
        "number": row.number,
        "name": entrant.person.name,
        "points": row.points,
        **{str(name): figure for name, figure in row.figures.items()},
        "played": row.played,
        "status": entrant.status,
        "deducted": row.deducted,
    }


@_command
def _finish(desk: Desk, options: Namespace) -> None:
    tournaments.lock(desk, (group := _load(desk, options)).id)
    for finding in () if group.free else final_check.findings(desk, group.id):
        warn(f"{finding_line(finding, group)} · {_('See “check”.')}")
    show(options, {"locked": True}, _("Tournament finished and locked"))


@_command
def _reopen(desk: Desk, options: Namespace) -> None:
    tournaments.reopen(desk, chosen_id(desk, options))
    show(options, {"locked": False}, _("Tournament reopened"))


def _written(options: Namespace) -> None:
    show(options, {"file": str(options.file)}, _("Wrote {file}.").format(file=options.file))


@_command
def _export(desk: Desk, options: Namespace) -> None:
    ending, tournament_id = options.file.suffix.lower(), chosen_id(desk, options)
    if ending == ".t":
        write_whole(options.file, write_tsh(_load(desk, options)))
    elif ending == transfer.ENDING:
        write_whole(options.file, transfer.pack(desk, tournament_id))
    else:
        chosen = (options.round, options.table, options.player, options.category)
        script = Script(options.names) if options.names else None
        report = registry.build(options.report, desk, tournament_id, *chosen, names_in=script)
        if lacking := export(report, options.file).lacking:
            warn(letters_text.warning(lacking))
    _written(options)


@_command
def _record(desk: Desk, options: Namespace) -> None:
    tournament = _load(desk, options)
    record = records.of_game(desk, tournament.table(options.round, options.table).game_id)
    with at(file=options.file):
        write_whole(
            options.file, record_bytes(record, options.file.suffix, tournament.settings.script)
        )
    _written(options)
