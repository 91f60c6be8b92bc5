"""The operations on a whole tournament. Each makes one call that may write."""

import datetime
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lexicon.alphabet import Script, split
from lexicon.control import ControlDictionary, Kind
from referee.desk import (
    dictionaries,
    fixtures,
    free_games,
    history,
    members,
    organising,
    registration,
    rescoring,
    results,
    rounds,
    tournaments,
)
from referee.exchange.results import ResultLine
from referee.game.rules import RuleSet
from referee.refusal import Refusal
from referee.tournament.settings import Prizes, Settings
from referee.tournament.tournament import ByeKind, Details
from tests.desk.machine_choices import (
    PEOPLE,
    operation,
    some_result,
    some_rules,
    some_settings,
)
from tests.support import load_list


@operation("organising")
def create(club):
    field = club.lots.sample(PEOPLE, club.one_of([3, 4, 4, 5]))
    rules = some_rules(club, RuleSet())
    club.focus = club.do(organising.create, Details("Kup"), some_settings(club), rules, field)


def plain_swiss(club):
    club.focus = club.do(organising.create, Details("Kup"), Settings(rounds=3), None, PEOPLE[:6])


@operation("organising")
def free_game(club):
    names = [person.name for person in club.lots.sample(PEOPLE, club.one_of([2, 3, 3, 4]))]
    club.focus = club.do(free_games.create, names, some_rules(club, RuleSet()))


@operation("organising", 4)
def edit(club):
    event = club.event()
    settings = some_settings(club) if club.chance(0.4) else event.settings
    rules = some_rules(club, event.rules) if club.chance(0.7) else event.rules
    details = Details(club.one_of(["Kup", "Liga"]))
    club.do(organising.edit, event.id, details, settings, rules)


@operation("organising")
def remove(club):
    club.do(organising.remove, club.event(lambda each: each.id != club.focus).id)


@operation("organising")
def set_prizes(club):
    club.do(tournaments.set_prizes, club.event().id, Prizes(club.one_of([1, 2, 3])))


@operation("organising")
def set_names_in(club):
    club.do(tournaments.set_names_in, club.event().id, club.one_of([None, *Script]))


@operation("organising", 3)
def lock(club):
    club.do(tournaments.lock, club.event(lambda each: each.paired and not each.open_games).id)


@operation("organising", 2)
def reopen(club):
    club.do(tournaments.reopen, club.event(lambda each: each.locked).id)


@operation("organising")
def choose_dictionaries(club):
    kinds = club.lots.sample([Kind.CLUB, Kind.BUNDLED], club.one_of([1, 2]))
    club.do(dictionaries.choose, club.event().id, list(map(ControlDictionary, kinds)))


@operation("organising")
def add_list(club):
    (path := club.folder / "words.txt").write_text(club.one_of(["kuća", "trava"]), "utf-8")
    club.do(load_list, club.event().id, path)


@operation("organising")
def club_word(club):
    good = club.one_of([True, False, None])
    club.do(dictionaries.set_club_word, club.event().id, split("kuća"), good)


@operation("organising", 3)
def rescore(club):
    event = club.event(lambda each: rescoring.preview(club.desk, each.id))
    club.do(rescoring.rescore, event.id, [each for each in event.by_game if club.chance(0.9)])


@operation("registration", 2)
def register(club):
    person = club.one_of(PEOPLE)
    club.do(registration.register, club.event().id, [person], namesake=club.chance(0.3))


@operation("registration")
def edit_player(club):
    event = club.event()
    entrant = club.one_of(event.entrants)
    person = replace(club.one_of(PEOPLE), club=club.one_of(["", "Niš"]))
    apart = (club.number(event),) if club.chance(0.4) else ()
    changed = replace(entrant, person=person, fixed_table=club.one_of([None, 2]), apart_from=apart)
    club.do(registration.edit, event.id, changed)


@operation("registration")
def check_in(club):
    event = club.event()
    numbers = [number for number in event.by_number if club.chance(0.8)]
    club.do(registration.check_in, event.id, numbers, club.chance(0.6))


@operation("registration")
def remove_player(club):
    event = club.event()
    played = {number for pairing in event.pairings for number in pairing.players}
    club.do(registration.remove, event.id, club.number(event, lambda e: e.number not in played))


@operation("registration")
def withdraw(club):
    event = club.event()
    club.do(registration.withdraw, event.id, club.number(event), forfeit=club.chance(0.6))


@operation("registration", 2)
def reinstate(club):
    event = club.event()
    club.do(registration.reinstate, event.id, club.number(event, lambda each: each.withdrawn))


@operation("registration", 2)
def merge(club):
    events = club.event(), club.one_of(club.events())
    ids = [club.one_of(event.entrants).person.id for event in events]
    club.do(members.merge, events[0].id, *club.lots.sample(ids, 2))


@operation("rounds", 4)
def pair(club):
    club.do(rounds.pair, club.event().id)


@operation("rounds", 2)
def pair_as_proposed(club):
    """The proposal may be of long ago."""
    event = club.event()
    with suppress(Refusal):
        club.proposals.append(
            rounds.propose(club.desk, event.id, [club.number(event)] if club.chance(0.5) else [])
        )
    proposal = club.one_of(club.proposals[-2:])
    club.do(rounds.pair, proposal.made_from.id, proposal)


@operation("rounds")
def unpair(club):
    event = club.event()
    club.do(rounds.unpair, event.id, event.paired - club.chance(0.2))


@operation("rounds")
def grant_bye(club):
    event = club.event()
    kind = club.one_of([ByeKind.REQUESTED, ByeKind.REQUESTED, ByeKind.ABSENCE, None])
    round_ = event.paired + club.one_of([-1, 0, 1, 1])
    club.do(rounds.grant_bye, event.id, club.number(event), round_, kind)


@operation("rounds")
def score_missed(club):
    event = club.event(lambda each: any(map(each.unseated, rounds.missed_rounds(each))))
    club.do(rounds.score_missed, event.id, list(event.by_number), ByeKind.ABSENCE)


@operation("rounds", 2)
def seat_latecomers(club):
    club.do(rounds.seat_latecomers, club.event(lambda each: rounds.latecomers(each).waiting).id)


@operation("rounds")
def add_table(club):
    event = club.event(lambda each: each.paired and each.unseated(each.paired))
    seated = {number for pairing in event.tables(event.paired) for number in pairing.players}
    seated.add(first := club.number(event, lambda each: each.number not in seated))
    second = club.number(event, lambda each: each.number not in seated)
    club.do(rounds.add_table, event.id, first, second)


@operation("rounds")
def start_round(club):
    event = club.event()
    club.do(rounds.start, event.id, event.paired, clocks=club.chance(0.8))


@operation("rounds")
def set_date(club):
    event, day = club.event(), datetime.date(2026, 3, club.one_of([1, 20]))
    club.do(fixtures.set_round_date, event.id, club.one_of([1, event.paired]), day)


@operation("rounds", 0.5)
def keep_pairing(club):
    club.do(rounds.keep_pairing, club.event().id)


@operation("results", 3)
def enter(club):
    game_id, provisional = club.table().game_id, club.chance(0.25)
    club.do(results.enter, game_id, some_result(club), club.agreed(), provisional=provisional)


@operation("results", 3)
def correct_result(club):
    table = club.table(lambda table: table.round < club.desk.tournament(table.tournament_id).paired)
    club.do(results.enter, table.game_id, some_result(club), club.agreed())


@operation("results")
def enter_provisional(club):
    event = club.event()
    scores = {pairing.game_id: some_result(club) for pairing in event.open_games}
    club.do(results.enter_provisional, event.id, scores)


@operation("results", 3)
def enter_lines(club):
    event = club.event()
    tables = [club.one_of(event.pairings), *(p for p in event.pairings if not p.confirmed)]
    lines = [ResultLine(1, each.round, each.table, some_result(club)) for each in tables]
    club.do(results.enter_lines, event.id, Path("results.csv"), lines, club.agreed())


def turn(club, direction, entry):
    # Doing again what the referee agreed to needs no second consent.
    details = entry.details
    while "details" in details:
        details = details["details"]
    club.consent = bool(details.get("despite_flag"))
    club.do(direction, entry.id)


def the_next(club, find):
    return club.one_of(filter(None, [find(club.desk, club.event().id)]))


def out_of_order(club, find, *, undone):
    entry = club.step(undone=undone)
    return club.one_of([] if entry == find(club.desk, entry.scope.tournament_id) else [entry])


@operation("history", 3)
def undo_next(club):
    turn(club, history.undo, the_next(club, history.next_undo))


@operation("history", 2)
def redo_next(club):
    turn(club, history.redo, the_next(club, history.next_redo))


@operation("history", 4)
def undo_any(club):
    turn(club, history.undo, out_of_order(club, history.next_undo, undone=False))


@operation("history", 3)
def redo_any(club):
    turn(club, history.redo, out_of_order(club, history.next_redo, undone=True))
