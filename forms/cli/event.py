"""The commands that make tournaments, groups and stages, and those of the referee's last word."""

import random
from argparse import Namespace
from collections.abc import Callable

from forms.cli.output import show, warn
from forms.cli.tournament import Command, at_desk, chosen_id, despite_ties, made
from referee.desk import fixtures, groups, history, last_word, organising
from referee.desk.desk import Desk
from referee.fields import Field, in_range, read_day
from referee.refusal import Code, Refusal
from referee.tournament import stages
from referee.tournament.event import MOST_GROUPS
from referee.tournament.settings import FirstRound, Matches, Settings
from referee.tournament.systems import SYSTEMS, Asks
from referee.tournament.tournament import Details, Settled, Source, Status
from reports.language import _, current_script, event_text
from reports.language.log_text import describe

_ASKED_BY = {
    "games": Asks.MATCHES,
    "final_games": Asks.FINAL,
    "extra_game": Asks.MATCHES,
    "third_place": Asks.FINAL,
    "every": Asks.DATES,
}


def run(options: Namespace) -> None:
    at_desk(options, _COMMANDS[options.command])


def _settings(options: Namespace) -> Settings:
    system = SYSTEMS[options.system]
    if system.needs_rounds and options.rounds is None:
        raise Refusal(Code.ROUNDS_NEEDED)
    for name, asks in _ASKED_BY.items():
        if getattr(options, name) not in (None, False) and asks not in system.asks:
            raise Refusal(Code.NOT_IN_SYSTEM, option=f"--{name.replace('_', '-')}")
    games = 1 if options.games is None else options.games
    return Settings(
        options.system,
        options.rounds if Asks.ROUNDS in system.asks else None,
        random.randrange(10**6) if options.seed is None else options.seed,
        FirstRound(options.first_round),
        script=current_script(),
        matches=Matches(games, options.final_games, options.extra_game, options.third_place),
        days_apart=options.every,
    )


def _new(desk: Desk, options: Namespace) -> None:
    settings = _settings(options)
    if bool(options.sources) != (options.top is not None):
        raise Refusal(Code.TOP_NEEDED)
    sources = [Source(each, options.top) for each in dict.fromkeys(options.sources)]
    if options.beside is not None or sources:
        for name in ("event", "date"):
            if getattr(options, name):
                raise Refusal(Code.THE_EVENTS_OWN, option=f"--{name}")
        beside = sources[0].group_id if options.beside is None else options.beside
        new_id = groups.add(desk, beside, options.name, settings, sources)
        if not all(desk.tournament(source.group_id).finished for source in sources):
            warn(_("Its players are taken when it is paired, once the earlier games are over."))
        elif desk.tournament(new_id).awaits_qualifiers:
            despite_ties(lambda agreed: groups.qualify(desk, new_id, agreed))
    else:
        date = read_day(options.date) if options.date else desk.time.today()
        details, own = (
            Details(options.event or options.name, date=date),
            options.event and options.name,
        )
        new_id = organising.create(desk, details, settings, name=own)
    made(desk, options, [new_id])


def _split(desk: Desk, options: Namespace) -> None:
    whole = desk.tournament(chosen_id(desk, options))
    if options.by == "category":
        names, places = stages.by_category(whole)
        names = [name or _("Others") for name in names]
    else:
        count = in_range(options.groups, Field.GROUPS, 2, MOST_GROUPS)
        places = stages.by_rating(whole, count, even=options.by == "even")
        names = event_text.free_names(desk.event_of(whole.id).others(whole), count)
    known = desk.event_of(whole.id).by_id
    groups.split(desk, whole.id, names, places)
    made(
        desk,
        options,
        [whole.id, *(id_ for id_ in desk.event_of(whole.id).by_id if id_ not in known)],
    )


def _step(operation: Callable[[Desk, int, Namespace], None]) -> Command:
    """A command that has nothing to tell but the step that it made."""

    def command(desk: Desk, options: Namespace) -> None:
        before = history.next_undo(desk, group_id := chosen_id(desk, options))
        operation(desk, group_id, options)
        entry = history.next_undo(desk, group_id)
        step = describe(entry, desk.event_of(group_id)) if entry and entry != before else None
        show(options, {"step": step}, step or _("It was so already."))

    return command


def _qualify(desk: Desk, group_id: int, options: Namespace) -> None:
    if options.keep:
        groups.keep_qualifiers(desk, group_id)
    else:
        despite_ties(lambda agreed: groups.qualify(desk, group_id, agreed))


def _postpone(desk: Desk, group_id: int, options: Namespace) -> None:
    game = desk.tournament(group_id).table(options.round, options.table)
    fixtures.reschedule(desk, game.game_id, read_day(options.date) if options.date else None)


def _apart(desk: Desk, group_id: int, options: Namespace) -> None:
    first, second = options.numbers
    last_word.keep_apart(desk, group_id, first, second, not options.off)


def _settle(desk: Desk, group_id: int, options: Namespace) -> None:
    if options.off:
        last_word.unsettle_tie(desk, group_id, options.numbers)
    else:
        last_word.settle_tie(desk, group_id, options.numbers, Settled(options.by), options.reason)


def _status(desk: Desk, group_id: int, options: Namespace) -> None:
    status = None if options.status == "none" else Status(options.status)
    last_word.set_status(desk, group_id, options.number, status, options.reason)


_COMMANDS: dict[str, Command] = {
    "new": _new,
    "split": _split,
    "qualify": _step(_qualify),
    "postpone": _step(_postpone),
    "apart": _step(_apart),
    "settle": _step(_settle),
    "status": _step(_status),
}
