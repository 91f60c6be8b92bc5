"""Bringing old tournaments into the archive, with their players matched to the register."""

import datetime
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from lexicon.alphabet import script_of
from referee.actions import ActionKind, Scope
from referee.archive import incident_rows, player_rows, round_rows, tournament_rows
from referee.desk import organising, people, tournaments
from referee.desk.desk import Action, Desk
from referee.exchange import workbook
from referee.exchange.files import check_player_count
from referee.exchange.past import dates
from referee.exchange.past.reading import Past, read_source, tournaments_in
from referee.fields import read_days
from referee.refusal import Code, Refusal, at
from referee.tournament.identity import NEWCOMER, Match, Register, likeness
from referee.tournament.members import Member, renewed
from referee.tournament.tournament import Identity, Person, Tournament

# A name and a club, as a file has them.
Written = tuple[str, str]
# Who each is: an id in the register, NEWCOMER, or someone whom an earlier file brings.
Answers = Mapping[Written, int | Written]
_ENDINGS = (".t", ".tou", ".kvt", ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


def written(person: Person) -> Written:
    return person.name, person.club


@contextmanager
def _unless_unknown(path: Path) -> Iterator[None]:
    """A file with any ending is tried as a table. If it is none, its ending is the likely cause."""
    try:
        yield
    except Refusal as refusal:
        if path.suffix.lower() in _ENDINGS or refusal.line or not path.is_file():
            raise
        with at(file=path):
            raise Refusal(Code.UNKNOWN_FORMAT, endings=", ".join(_ENDINGS)) from None


def read_pasts(paths: Sequence[Path]) -> Generator[float, None, list[Past]]:
    """With their columns as they are guessed, for a caller that shows no preview."""
    found: list[Past] = []
    with workbook.kept_open():
        for done, path in enumerate(paths, 1):
            with _unless_unknown(path):
                found += tournaments_in(read_source(path))
            yield done / len(paths)
    return found


def described(past: Past, **details: object) -> Past:
    """With another name, town or date. Its last day and its games' days move with the first."""
    old = past.groups[0].details
    new = replace(old, **details)  # type: ignore[arg-type]
    if new.date == old.date:
        return replace(past, groups=tuple(replace(group, details=new) for group in past.groups))
    new = new if "last_date" in details else replace(new, last_date=None)
    undated = [
        replace(g, details=new, pairings=tuple(replace(p, date=None) for p in g.pairings))
        for g in past.groups
    ]
    return replace(past, groups=tuple(undated))


def typed_days(text: str) -> dict[str, object]:
    """For `described`: a day, a year alone, or nothing."""
    if (day := dates.day_in(text)) or not text.strip():
        return {"date": day, "last_date": None}
    return dict(zip(("date", "last_date"), read_days(text), strict=True))


def going_on(past: Past, total_rounds: int) -> Past:
    """With more rounds than were played, it goes on as a Swiss."""
    group = past.groups[-1]
    if group.places_only:
        raise Refusal(Code.PLACES_ONLY)
    if total_rounds < group.paired:
        raise Refusal(Code.FEWER_ROUNDS_THAN_PAIRED, paired=group.paired)
    system = "swiss" if past.kind and total_rounds > group.paired else group.settings.system
    settings = replace(group.settings, system=system, rounds=total_rounds)
    return replace(past, groups=(*past.groups[:-1], replace(group, settings=settings)))


def _field(past: Past) -> dict[Identity, Person]:
    """Each of the event's players once."""
    found: dict[Identity, Person] = {}
    for group in past.groups:
        for entrant in group.entrants:
            found.setdefault(group.identity(entrant.number), replace(entrant.person, id=None))
    return found


def _day(desk: Desk, past: Past) -> datetime.date:
    return past.groups[0].details.date or desk.time.today()


def _namesakes(pasts: Sequence[Past]) -> list[list[Person]]:
    """The fields in which a name stands twice."""
    fields = (list(_field(past).values()) for past in pasts)
    return [field for field in fields if len(set(map(likeness, field))) < len(field)]


def _register(desk: Desk, namesakes: Sequence[Sequence[Person]]) -> Register:
    known = people.register(desk)
    for field in namesakes:
        known.note_namesakes(field)
    return known


def doubts(desk: Desk, pasts: Sequence[Past]) -> list[Match]:
    """One for each name and club of which it is unsure who it is.

    Those whom an earlier file would bring are among the candidates, with ids below zero.
    """
    known = _register(desk, _namesakes(pasts))
    found, settled = dict[Written, Match](), dict[Written, int]()
    for past in sorted(pasts, key=lambda each: _day(desk, each)):
        day, field = _day(desk, past), _field(past).values()
        for match in known.match([replace(p, id=settled.get(written(p))) for p in field]):
            person, member = match.person, match.chosen
            if member and member.id > 0:
                member = replace(member, person=renewed(member, person, day))
            member = member or Member(replace(person, id=-1 - len(known.by_id)))
            member = replace(
                member,
                tournaments=member.tournaments + 1,
                last_day=max(day, member.last_day or day),
                clubs=(*member.clubs, person.club),
            )
            known.put(member)
            if match.doubt:
                found.setdefault(written(person), match)
                settled.setdefault(written(person), member.id)
    return list(found.values())


def answer(member: Member | None) -> int | Written:
    return NEWCOMER if not member else member.id if member.id > 0 else written(member.person)


def check(past: Past) -> None:
    with at(file=past.file or None):
        for group in past.groups:
            organising.checked(group)
            check_player_count(len(group.entrants))


def store(
    desk: Desk, pasts: Sequence[Past], answers: Answers | None = None
) -> Generator[float, None, list[int]]:
    """Each event is a step of its own, the oldest first. Returns their groups' ids, as given."""
    for past in pasts:
        check(past)
    desk.back_up(ActionKind.IMPORT)
    made, answered = dict[int, list[int]](), _Answered(answers or {})
    namesakes = _namesakes(pasts)
    for index in sorted(range(len(pasts)), key=lambda index: _day(desk, pasts[index])):
        past, field = pasts[index], _field(pasts[index])
        # The one backup above serves them all.
        with desk.act(ActionKind.CREATE, Scope()) as action:
            known, day = _register(desk, namesakes), past.groups[0].details.date
            listed = answered.given_to(list(field.values()), known)
            entered = people.enlist(desk, action, listed, day=day, known=known)
            made[index] = _store_event(desk, action, past, dict(zip(field, entered, strict=True)))
            action.kind, action.scope = ActionKind.IMPORT, Scope(made[index][-1])
            action.details = {"name": past.file or past.groups[0].details.name}
            action.details["with_rules"] = bool(past.groups[0].id)
        answered.remember(listed, entered)
        yield len(made) / len(pasts)
    return [group_id for index in sorted(made) for group_id in made[index]]


class _Answered:
    """An answer holds from the tournament in which its name first was in doubt."""

    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self._settled, self._brought = dict[Written, int](), dict[Written, int]()

    def _id(self, person: Person) -> int | None:
        given = self._answers.get(written(person))
        return self._brought.get(given) if isinstance(given, tuple) else given

    def given_to(self, field: list[Person], known: Register) -> list[Person]:
        field = [replace(person, id=self._settled.get(written(person))) for person in field]
        if not any(each.id is None and written(each) in self._answers for each in field):
            return field
        found = known.match(field)
        return [replace(m.person, id=self._id(m.person)) if m.doubt else m.person for m in found]

    def remember(self, listed: Sequence[Person], entered: Sequence[Person]) -> None:
        for asked, person in zip(listed, entered, strict=True):
            self._brought.setdefault(written(person), person.id or NEWCOMER)
            if asked.id is not None:
                self._settled.setdefault(written(person), person.id or NEWCOMER)


def _store_event(
    desk: Desk, action: Action, past: Past, entered: Mapping[Identity, Person]
) -> list[int]:
    session, first = action.session, past.groups[0]
    # Only our own workbooks say which rules were played, and in which script.
    if not first.id:
        settings = replace(first.settings, script=script_of(desk.language))
        first = replace(first, settings=settings, rules=tournaments.club_rules(desk))
    ids = {first.id: organising.begin_event(desk, action, first)}
    event_id = desk.event_id(ids[first.id])
    for group in past.groups[1:]:
        new = organising.checked(replace(group, id=0, event_id=event_id))
        ids[group.id] = tournament_rows.put(session, new)
    for group in past.groups:
        own = ids[group.id]
        entrants = [
            replace(each, person=replace(each.person, id=person.id, categories=categories))
            for each in group.entrants
            for person in [entered[group.identity(each.number)]]
            for categories in [each.person.categories if group.id else person.categories]
        ]
        player_rows.put_entrants(session, own, entrants)
        _store_rounds(desk, action, own, group)
        sources = [replace(each, group_id=ids[each.group_id]) for each in group.sources]
        tournament_rows.put_sources(session, own, sources)
        tournament_rows.put_settlements(session, own, group.settlements)
        incident_rows.add(session, own, group.incidents)
        tournament_rows.set_locked(session, own, group.locked)
    return list(ids.values())


def _store_rounds(desk: Desk, action: Action, tournament_id: int, played: Tournament) -> None:
    session = action.session
    for number in range(1, played.paired + 1):
        day = played.schedule[number].date if number in played.schedule else None
        round_rows.put_round(session, tournament_id, number, published=desk.time.now(), date=day)
    games = round_rows.add_tables(session, tournament_id, played.pairings)
    round_rows.add_byes(session, tournament_id, played.byes)
    for provisional in (False, True):
        own = zip(games, played.pairings, strict=True)
        scored = {game_id: p.result for game_id, p in own if p.provisional == provisional}
        round_rows.put_results(session, scored, provisional=provisional)
