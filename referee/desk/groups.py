"""An event's groups and stages: adding them, dividing the field, and taking the qualifiers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import count

from referee.actions import ActionKind, Scope
from referee.archive import player_rows, round_rows, tournament_rows
from referee.desk import incidents, organising, registration, rounds
from referee.desk.desk import Action, Desk
from referee.fields import Field, in_range, short_text
from referee.refusal import Code, NeedsConsent, Refusal
from referee.tournament import stages
from referee.tournament.event import MOST_GROUPS, Event
from referee.tournament.settings import MOST_COUNTED, Settings
from referee.tournament.tournament import Entrant, Source, Tournament


def _named(name: str) -> str:
    if not (name := short_text(name, Field.NAME)):
        raise Refusal(Code.NAME_NEEDED)
    return name


def _open_stage(event: Event, earliest: int) -> int:
    """Nothing more can play at once with a stage that is over."""
    return next(n for n in count(earliest) if not _is_over(event.stage(n)))


def _is_over(groups: Sequence[Tournament]) -> bool:
    return bool(groups) and all(group.finished for group in groups)


def _put_new(
    desk: Desk, action: Action, beside: Tournament, name: str, settings: Settings, stage: int
) -> int:
    """It has the scripts, the prizes and the teams' count of the event."""
    beside.check_has_rounds()
    in_range(len(desk.event(beside.event_id).groups) + 1, Field.GROUPS, 1, MOST_GROUPS)
    shared = ("script", "language", "prizes", "team_best", "names_in")
    settings = replace(settings, prize_names=(), special_prizes=())
    settings = replace(settings, **{each: getattr(beside.settings, each) for each in shared})
    new = Tournament(beside.details, settings, beside.rules, event_id=beside.event_id)
    new = replace(new, name=name, stage=stage)
    return tournament_rows.put(action.session, organising.checked(new))


def add(
    desk: Desk,
    beside_id: int,
    name: str,
    settings: Settings,
    sources: Sequence[Source] = (),
    *,
    later: bool = False,
    first_name: str = "",
) -> int:
    """It plays at once with that group, unless it is `later`, has `sources`, or the group is over.

    An event's only group has had no name of its own, and is given the `first_name`. The
    qualifiers are taken at once if they are known.
    """
    with desk.act(ActionKind.ADD_GROUP, Scope(), name=(name := _named(name))) as action:
        event, beside = desk.event_of(beside_id), desk.tournament(beside_id)
        _check_sources(desk, event, sources)
        after = [event.by_id[source.group_id] for source in sources] or [beside] * later
        stage = _open_stage(event, max((group.stage + 1 for group in after), default=beside.stage))
        _check_taken_once(event, sources, [*after, *event.stage(stage)])
        new_id = _put_new(desk, action, beside, name, settings, stage)
        action.scope = Scope(new_id)
        if first_name and not beside.name:
            tournament_rows.put(action.session, replace(beside, name=_named(first_name)))
        tournament_rows.put_sources(action.session, new_id, sources)
        settings.policy.check_room(desk.tournament(new_id), sum(source.top for source in sources))
        clear = not any(stages.tied_at_the_cut(event, source) for source in sources)
        if sources and _is_over(after) and clear:
            qualify(desk, new_id)
    return new_id


def _check_sources(desk: Desk, event: Event, sources: Sequence[Source]) -> None:
    for source in sources:
        if (group := desk.tournament(source.group_id)).id not in event.by_id:
            raise Refusal(Code.OTHER_EVENT, name=group.title)
        stages.check_can_plan(group, in_range(source.top, Field.TOP, 1, MOST_COUNTED))
    if sources and sum(source.top for source in sources) < 2:
        raise Refusal(Code.TOO_FEW_QUALIFIERS)


def _check_taken_once(
    event: Event, sources: Sequence[Source], others: Sequence[Tournament]
) -> None:
    """The same players would come twice, or play in two places at once."""
    wanted = {source.group_id for source in sources}
    for other in others:
        for group_id in sorted(wanted & stages.drawn_on(event, other)):
            raise Refusal(Code.TAKEN_TWICE, stage=other.label, group=event.by_id[group_id].label)


def remove(desk: Desk, tournament_id: int) -> None:
    """Only one that has no rounds, and that no later stage draws on."""
    with desk.act(ActionKind.REMOVE_GROUP, Scope(tournament_id)) as action:
        event, group = desk.event_of(tournament_id), desk.tournament(tournament_id)
        action.event_id, action.details = event.id, {"name": group.label}
        if event.plain:
            raise Refusal(Code.ONLY_GROUP)
        check_not_begun(group)
        check_not_drawn_on(event, group)
        tournament_rows.remove_group(action.session, group)


def check_not_drawn_on(event: Event, group: Tournament) -> None:
    for stage in event.groups:
        if any(source.group_id == group.id for source in stage.sources):
            raise Refusal(Code.GROUP_NEEDED, group=group.label, stage=stage.label)


def check_not_begun(group: Tournament) -> None:
    group.check_has_rounds()
    if group.locked:
        raise Refusal(Code.LOCKED)
    if group.paired:
        raise Refusal(Code.GROUP_BEGUN, group=group.label)


def _enter(
    desk: Desk, action: Action, event: Event, group_id: int, coming: Sequence[Entrant]
) -> dict[int | None, int]:
    """Players of the `event` as it was. Returns their new numbers, by id in the register."""
    group = desk.tournament(group_id)
    group.system.check_room(group, len(coming))
    registration.check_size(group, len(coming))
    there = {entrant.person.id for entrant in group.entrants}
    for person in (each.person for each in coming if each.person.id in there):
        raise Refusal(Code.ALREADY_IN_GROUP, name=person.name, group=group.label)
    numbered = enumerate(coming, max(group.by_number, default=0) + 1)
    entered = [replace(each, number=number, seed=None, recorded=None) for number, each in numbered]
    player_rows.put_entrants(action.session, group_id, entered)
    numbers = {each.person.id: each.number for each in (*group.entrants, *entered)}
    # Two who must never meet stay apart wherever they go.
    apart = {
        (entrant.person.id or 0, other.by_number[number].person.id or 0)
        for other in event.groups
        for entrant in other.entrants
        for number in entrant.apart_from
    }
    for each in entered:
        others = [numbers[b] for a, b in sorted(apart) if a == each.person.id and b in numbers]
        player_rows.keep_apart(action.session, group_id, each.number, others)
    return {each.person.id: each.number for each in entered}


def split(desk: Desk, tournament_id: int, names: Sequence[str], places: Mapping[int, int]) -> None:
    """`places` has each player's group, as an index into `names`. The first group is this one."""
    with desk.act(ActionKind.SPLIT, Scope(tournament_id)) as action:
        whole, names = desk.tournament(tournament_id), list(map(_named, names))
        check_not_begun(whole)
        check_not_drawn_on(desk.event(whole.event_id), whole)
        if places.keys() != whole.by_number.keys():
            raise Refusal(Code.STALE)
        if len(names) == 1:
            raise Refusal(Code.ALL_IN_ONE_GROUP)
        in_range(len(names), Field.GROUPS, 2, MOST_GROUPS)
        fields = [[n for n in whole.by_number if places[n] == i] for i in range(len(names))]
        for name, field in zip(names, fields, strict=True):
            if len(field) < 2:
                raise Refusal(Code.GROUP_TOO_SMALL, group=name)
        action.details["names"] = names
        tournament_rows.put(action.session, replace(whole, name=names[0]))
        for name, field in list(zip(names, fields, strict=True))[1:]:
            new_id = _put_new(desk, action, whole, name, whole.settings, whole.stage)
            _move(desk, action, whole, new_id, field)
        player_rows.close_up(action.session, tournament_id)


def _carry(
    desk: Desk, action: Action, old: Tournament, to_id: int, numbers: Mapping[int | None, int]
) -> None:
    """The incidents and granted byes of those who now have these `numbers`, by register id."""
    new = desk.tournament(to_id)
    byes = [
        replace(bye, number=numbers[player_id])
        for bye in old.byes
        if (player_id := old.by_number[bye.number].person.id) in numbers
        and bye.round > new.paired
        and not bye.by_pairing
    ]
    round_rows.add_byes(action.session, to_id, byes if new.system.allows_absence else [])
    own = {e.number: numbers[e.person.id] for e in old.entrants if e.person.id in numbers}
    incidents.carry(action, old, to_id, own)


def _move(desk: Desk, action: Action, old: Tournament, to_id: int, moved: Sequence[int]) -> None:
    numbers = _enter(desk, action, desk.event(old.event_id), to_id, list(map(old.entrant, moved)))
    _carry(desk, action, old, to_id, numbers)
    player_rows.remove_entries(action.session, old.id, moved)


def move(desk: Desk, tournament_id: int, numbers: Sequence[int], to_id: int) -> None:
    """To another group of the event, for players who have not been paired."""
    with desk.act(ActionKind.MOVE_PLAYERS, Scope(tournament_id)) as action:
        old, new = desk.tournament(tournament_id), desk.tournament(to_id)
        if new.event_id != old.event_id or new.id == old.id:
            raise Refusal(Code.OTHER_EVENT, name=new.title)
        for number in numbers:
            registration.check_removable(old, number)
        action.details = {"names": list(map(old.name_of, numbers)), "name": new.label}
        _move(desk, action, old, to_id, numbers)
        if not old.paired:
            player_rows.close_up(action.session, tournament_id)


def check_sources_over(desk: Desk, stage: Tournament) -> None:
    for source in stage.sources:
        if not (group := desk.tournament(source.group_id)).finished:
            raise Refusal(Code.STAGE_NOT_OVER, group=group.label)


def qualify(desk: Desk, tournament_id: int, agreed: Collection[Code] = ()) -> None:
    """Take the field by the earlier standings as they are now. Anyone added by hand comes after.

    If that changes the field, a first round in which nothing is recorded yet is taken back.
    """
    with desk.act(ActionKind.QUALIFY, Scope(tournament_id)) as action:
        event, stage = desk.event_of(tournament_id), desk.tournament(tournament_id)
        if not stage.sources:
            raise Refusal(Code.NO_SOURCES)
        check_sources_over(desk, stage)
        due = [stages.due_from(event, source) for source in stage.sources]
        if [each.taken for each in due] == [each.taken for each in stage.sources if each.taken]:
            return
        if stages.is_divided(event, stage):
            raise Refusal(Code.STAGE_DIVIDED, stage=stage.label)
        _check_free(event, stage, due)
        _check_cuts(event, stage, agreed)
        if stage.paired and not has_begun(desk, stage):
            rounds.unpair(desk, stage.id, stage.paired)
            action.details["unpaired"] = True
        check_not_begun(stage := desk.tournament(stage.id))
        # Whoever stays keeps what the referee has decided about them here.
        own = {each.person.id: each for each in stage.entrants}
        field = {
            each.person.id: own.get(each.person.id, replace(each, checked_in=False))
            for each in stages.qualifiers(event, due)
        }
        action.details["names"] = [each.person.name for each in field.values()]
        dropped = {each.person.id for each in stages.qualifiers(event, stage.sources)}
        field |= {id_: each for id_, each in own.items() if id_ not in dropped}
        player_rows.remove_entries(action.session, stage.id, stage.by_number)
        numbers = _enter(desk, action, event, stage.id, list(field.values()))
        _carry(desk, action, stage, stage.id, numbers)
        tournament_rows.put_sources(action.session, stage.id, due)


def has_begun(desk: Desk, stage: Tournament) -> bool:
    """Whether any of its games has a result, a move, a ruling or a clock."""
    tables = (desk.table(game.game_id) for game in stage.pairings)
    return any(table.result or table.steps or table.clock for table in tables)


def _check_free(event: Event, stage: Tournament, due: Sequence[Source]) -> None:
    beside = event.beside(stage)
    for person in (each.person for each in stages.qualifiers(event, due)):
        if person.id in beside:
            group, _entrant = beside[person.id]
            raise Refusal(Code.QUALIFIER_ELSEWHERE, name=person.name, group=group.label)


def _check_cuts(event: Event, stage: Tournament, agreed: Collection[Code]) -> None:
    for source in stage.sources:
        stages.check_can_fill(group := event.by_id[source.group_id], source.top)
        tied = ", ".join(map(group.name_of, stages.tied_at_the_cut(event, source)))
        if tied and Code.TIED_AT_THE_CUT not in agreed:
            raise NeedsConsent(Code.TIED_AT_THE_CUT, names=tied, group=group.label)


def keep_qualifiers(desk: Desk, tournament_id: int) -> None:
    """The stage's field stays as it is, though the earlier standings have changed."""
    with desk.act(ActionKind.KEEP_QUALIFIERS, Scope(tournament_id)) as action:
        event, stage = desk.event_of(tournament_id), desk.tournament(tournament_id)
        kept = [replace(each, seen=stages.due_from(event, each).taken) for each in stage.sources]
        tournament_rows.put_sources(action.session, stage.id, kept)
