"""The operations on an event's groups and stages, on a league's days, and the last word."""

import datetime
from contextlib import suppress

from referee.desk import fixtures, groups, last_word, organising, rounds, tournaments
from referee.refusal import Code, Refusal
from referee.tournament import stages
from referee.tournament.adjusting import check_drawn, draw_by_hand
from referee.tournament.settings import Settings
from referee.tournament.standings import Standings
from referee.tournament.tournament import Settled, Source, Status
from tests.desk.machine_choices import PEOPLE, operation, some_settings
from tests.desk.machine_club import NothingToDo

MOST_GROUPS = 3


def _growing(club):
    group = club.event()
    if len(club.desk.event_of(group.id).groups) >= MOST_GROUPS:
        raise NothingToDo
    return group


def _among_several(club, likely=lambda group: True):
    return club.event(lambda each: not club.desk.event_of(each.id).plain and likely(each))


@operation("groups")
def add_group(club):
    club.do(groups.add, _growing(club).id, "B", some_settings(club), first_name="A")


@operation("groups", 2)
def add_stage(club):
    group = _growing(club)
    sources = [Source(group.id, club.one_of([2, 2, 3]))]
    club.do(groups.add, group.id, "Finale", some_settings(club), sources)


@operation("groups")
def split(club):
    group = _growing(club)
    club.do(groups.split, group.id, ["A", "B"], stages.by_rating(group, 2, even=True))


@operation("groups")
def remove_group(club):
    club.do(groups.remove, _among_several(club, lambda group: not group.paired).id)


@operation("groups", 2)
def move_player(club):
    group = _among_several(club, lambda each: each.entrants and not each.paired)
    other = club.one_of(club.desk.event_of(group.id).by_id, lambda each: each != group.id)
    club.do(groups.move, group.id, [club.number(group)], other)


@operation("groups", 2)
def qualify(club):
    stage = club.event(lambda each: each.sources)
    club.do(groups.qualify, stage.id, [Code.TIED_AT_THE_CUT])


@operation("groups")
def keep_qualifiers(club):
    club.do(groups.keep_qualifiers, club.event(lambda each: each.sources).id)


@operation("groups", 2)
def pair_another_group(club):
    club.do(rounds.pair, _among_several(club, lambda group: not group.open_games).id)


@operation("groups")
def start_hall(club):
    club.do(rounds.start_hall, _among_several(club).id, clocks=club.chance(0.5))


@operation("groups")
def make_a_league(club):
    group, settings = club.event(), Settings("league", None, days_apart=7)
    if group.paired:
        club.focus = club.do(organising.create, group.details, settings, None, PEOPLE[:4])
    else:
        club.do(organising.edit, group.id, group.details, settings, group.rules)


@operation("groups")
def reschedule(club):
    table = club.table(lambda each: club.desk.tournament(each.tournament_id).system.all_at_once)
    day = club.one_of([None, datetime.date(2026, 3, 14), datetime.date(2026, 5, 1)])
    club.do(fixtures.reschedule, table.game_id, day, club.one_of([None, None, 1, 4]))


@operation("groups")
def pair_by_hand(club):
    group = club.event()
    proposal, lines = rounds.propose(club.desk, group.id), []
    for line in [tuple(club.number(group) for _ in range(club.one_of([1, 2, 2]))) for _ in "ab"]:
        with suppress(Refusal):
            check_drawn(proposal, lines, line)
            lines.append(line)
    # A round robin that is drawn by hand may repeat a pair, with a warning.
    if group.system.follows_results:
        club.do(rounds.pair, group.id, draw_by_hand(proposal, lines))


@operation("groups", 2)
def keep_apart(club):
    group = club.event()
    first = club.number(group)
    second = club.number(group, lambda each: each.number != first)
    club.do(last_word.keep_apart, group.id, first, second, True)


@operation("groups")
def let_meet(club):
    group = club.event(lambda each: any(entrant.apart_from for entrant in each.entrants))
    first = club.one_of([entrant for entrant in group.entrants if entrant.apart_from])
    club.do(last_word.keep_apart, group.id, first.number, club.one_of(first.apart_from), False)


@operation("groups", 2)
def settle_tie(club):
    group = club.event()
    tie = club.one_of(Standings(group).ties)
    club.do(last_word.settle_tie, group.id, tie[::-1], club.one_of(Settled), "so")


@operation("groups")
def unsettle_tie(club):
    group = club.event(lambda each: each.settlements)
    club.do(last_word.unsettle_tie, group.id, [club.one_of(group.settlements).numbers[0]])


@operation("groups")
def set_status(club):
    group = club.event()
    club.do(last_word.set_status, group.id, club.number(group), club.one_of([None, *Status]), "so")


@operation("groups", 0.5)
def set_team_best(club):
    club.do(tournaments.set_team_best, club.event().id, club.one_of([None, 2, 3]))
