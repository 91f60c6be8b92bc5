"""Whole days at the desk, in any order, with any step undone or redone at any later time.

Set KVIZOVKA_SEED and KVIZOVKA_DAYS to search further than the committed run.
"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from referee.actions import ActionKind
from referee.desk import history
from referee.refusal import ARCHIVE_TROUBLES, Code, Refusal
from reports.language.refusals import explain
from tests.desk import machine_checks as checks
from tests.desk import (  # noqa: F401  (they register)
    machine_day,
    machine_groups,
    machine_members,
    machine_phones,
)
from tests.desk import machine_events as events
from tests.desk import machine_tables as tables
from tests.desk.machine_choices import GROUPS
from tests.desk.machine_club import Club, NothingToDo

SEED = int(os.environ.get("KVIZOVKA_SEED", "1"))
DAYS = int(os.environ.get("KVIZOVKA_DAYS", "10"))
# Hypothesis draws only the seed of each spell. Its own draws favour repeats, and get nowhere deep.
LOTS = st.binary(min_size=11, max_size=11)
MOST_EVENTS, MOST_RUNS, MOST_ATTEMPTS = 3, 4, 6
# These work on files from elsewhere or on the club's settings, not on a tournament's day.
ELSEWHERE = {ActionKind.IMPORT, ActionKind.SET_PREFERENCE, ActionKind.MERGE_RULINGS}
# These often succeed with nothing to change, and so without a line in the log.
LOGGED = {
    "qualify": ("logged", ActionKind.QUALIFY),
    "keep_qualifiers": ("logged", ActionKind.KEEP_QUALIFIERS),
    "score_missed": ("logged", ActionKind.MISSED_ROUNDS),
    "set_status": ("logged", ActionKind.SET_STATUS),
    "rescore": ("logged", ActionKind.RESCORE),
}
FAULTS = {*ARCHIVE_TROUBLES, Code.ARCHIVE_DAMAGED, Code.ARCHIVE_FAILED}


def undo_and_redo(club):
    entry = club.step(undone=False)
    before = checks.rows(club.desk, log=False)
    events.turn(club, history.undo, entry)
    try:
        events.turn(club, history.redo, entry)
    except Refusal as refusal:
        raise AssertionError(f"what was just undone is not redone: {refusal.code}") from refusal
    assert checks.rows(club.desk, log=False) == before, "undo and redo changed the rows"


GROUPS["history"][undo_and_redo] = 3

OPERATIONS = {each.__name__: each for group in GROUPS.values() for each in group}
# Some operations work only after others, which chance alone would seldom put before them.
ROUTINES = [
    "pair start_clocks press pause wait resume pause_hall wait resume_hall real_clock",
    "pair start_round set_clock wait wait enter lose finish undo_any enter_lines",
    "pair start_clocks restart settle_gap restart keep_stopped resume_hall",
    "pair start_clocks call restart call lose keep_stopped release park wait drop",
    "pair register register add_table register seat_latecomers enter_lines register score_missed",
    "withdraw withdraw pair reinstate seat_latecomers reinstate add_table enter_lines pair",
    "pair move move insert_move correct_move delete_move move move move move finish edit rescore",
    "pair rule rule rule swap_starter annul amend move rule load_own_record load_record annul",
    "pair enter_lines pair correct_result correct_result undo_next redo_next keep_pairing",
    "pair enter_lines correct_result pair undo_next undo_next undo_any redo_any redo_any",
    "pair enter_provisional pair unpair correct_result undo_any enter_lines lock merge reopen",
    "set_up_phones pair phone_clock phone_press phone_move phone_call rule phone_clock wait "
    "take_over hand_back phone_clock phone_clock phone_away phone_flag phone_result answer_call",
    "pair phone_move phone_take_back phone_call phone_withdraw phone_count answer_call new_phone "
    "answer_call free_table",
    "pair phone_clock phone_clock phone_clock phone_clock phone_clock phone_clock phone_away "
    "phone_away phone_result send_back",
    "pair_as_proposed pair_as_proposed enter_lines pair_as_proposed",
    "register remove_player check_in grant_bye add_list club_word choose_dictionaries remove",
    "split move_player move_player pair pair_another_group start_hall enter_lines settle_tie "
    "unsettle_tie undo_next undo_any",
    "split pair pair_another_group pair_another_group start_hall wait pause_hall resume_hall",
    "make_a_league pair unpair pair reschedule enter reschedule enter_lines add_stage qualify "
    "pair_another_group correct_result keep_qualifiers qualify",
    "add_stage pair enter_lines pair enter_lines pair enter_lines qualify correct_result "
    "correct_result correct_result keep_qualifiers qualify",
    "make_a_league pair reschedule reschedule",
    "pair enter_lines register score_missed set_status edit_player set_date",
    "add_group move_player remove_group set_names_in set_names_in",
    "keep_apart let_meet keep_apart pair_by_hand set_status set_team_best set_prizes set_prizes",
    "list_members edit_member remove_member pair enter_lines create seed part update undo_next",
    "pair be_late start_clocks wait be_late remove_incident note note protest decide unpair "
    "undo_next set_timetable write_remarks update undo_next",
    "pair note note miscount confirm_figure slip confirm_figure enter_lines pair remove_incident",
    "note note note split note move_player merge remove_player undo_any",
]


class DeskMachine(RuleBasedStateMachine):
    def __init__(self, tally):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.club, self.tally = Club(Path(self.folder.name)), tally
        self.paired_from, self.story, self.worked = {}, [], set()

    def attempt(self, operation):
        club, name = self.club, operation.__name__
        club.time.advance(10)
        club.desk.tick()
        club.told, club.consent = [], False
        club.changes.clear()
        before, rows = checks.View.of(club.desk), checks.rows(club.desk)
        if (
            operation in (events.create, events.free_game, machine_groups.make_a_league)
            and len({each.event_id for each in before.events.values()}) >= MOST_EVENTS
        ):
            return
        self.story.append((name, club.told))
        try:
            operation(club)
        except NothingToDo:
            return
        except Refusal as refusal:
            assert refusal.code not in FAULTS, refusal
            assert explain(refusal)
            assert checks.rows(club.desk) == rows, "a refusal changed the rows"
            club.told.append(refusal.code)
            self.tally["refused", name] += 1
        else:
            self.tally["done", name] += 1
            self.worked.add(operation)
        self.tally.update(("logged", change.kind) for change in club.changes)
        self.tally["seen", "overturned"] += any(change.overturned for change in club.changes)
        self.tally["seen", "flag"] += bool(club.desk.clocks.flags)
        after = checks.View.of(club.desk)
        checks.check_state(club.desk, after)
        checks.check_step(club, name, before, after, self.paired_from)

    def next_thing(self):
        """What a referee would do to get on with the day."""
        club = self.club
        known = {event.id: event for event in club.events()}
        if not known:
            return events.create
        if club.focus not in known or club.chance(0.4 if known[club.focus].finished else 0.1):
            club.focus = club.one_of(known)
        if not known[club.focus].open_games:
            return events.pair
        return club.one_of([tables.move] * 4 + [tables.start_clocks, events.enter_lines])

    def spell(self, lots, *groups):
        club = self.club
        club.lots.seed(lots + str(len(self.story)).encode())
        for _ in range(10):
            if club.chance(0.2):
                self.attempt(self.next_thing())
            else:
                group = GROUPS[club.one_of([*groups * 6, *GROUPS, *["history"] * 3])]
                # What has not worked yet today is tried more often.
                weights = [w * (1 if each in self.worked else 2) for each, w in group.items()]
                self.attempt(*club.lots.choices(list(group), weights))

    def follow(self, routine):
        for name in routine.split():
            self.attempt(OPERATIONS[name])

    def follow_on_a_fresh_day(self, routine, attempt):
        """Late in a day, little of a routine may still be possible."""
        self.club.lots.seed(f"{SEED} {routine} {attempt}")
        try:
            self.attempt(events.plain_swiss)
            self.follow(routine)
            self.the_archive_agrees_with_the_desk()
        finally:
            self.teardown()

    @initialize(lots=LOTS)
    def open_the_day(self, lots):
        self.club.lots.seed(lots)
        self.attempt(self.club.one_of([events.create, events.free_game]))
        self.attempt(events.create)
        for routine in self.club.lots.sample(ROUTINES, 3):
            self.follow(routine)

    @rule(lots=LOTS)
    def in_the_office(self, lots):
        self.spell(lots, "organising", "registration")

    @rule(lots=LOTS)
    def between_rounds(self, lots):
        self.spell(lots, "rounds", "results", "day")

    @rule(lots=LOTS)
    def at_a_board(self, lots):
        self.spell(lots, "games", "challenges")

    @rule(lots=LOTS)
    def on_the_clocks(self, lots):
        self.spell(lots, "timing", "games")

    @rule(lots=LOTS)
    def with_phones(self, lots):
        self.spell(lots, "phones", "phones", "challenges")

    @rule(lots=LOTS)
    def in_several_groups(self, lots):
        self.spell(lots, "groups", "groups", "rounds", "results")

    @rule(lots=LOTS)
    def out_of_habit(self, lots):
        self.club.lots.seed(lots + str(len(self.story)).encode())
        self.follow(self.club.one_of(ROUTINES))

    @invariant()
    def the_archive_agrees_with_the_desk(self):
        view = checks.View.of(self.club.desk)
        checks.check_afresh(self.club, view)
        checks.check_ratings(self.club.desk, view)

    def teardown(self):
        with self.folder, self.club.desk:
            if sys.exception():
                print(*self.story, sep="\n")
            else:
                checks.check_transfer(self.club, checks.View.of(self.club.desk))


def test_no_order_of_operations_breaks_the_desk():
    tally = Counter()
    wanted = [("done", name) for name in OPERATIONS]
    wanted += [("logged", kind) for kind in ActionKind if kind not in ELSEWHERE]
    wanted += [("refused", name) for name in ("undo_any", "redo_any", "pair_as_proposed")]
    wanted += [("seen", "overturned"), ("seen", "flag")]
    for routine in ROUTINES:
        # A routine is quick, so it is tried again while some operation of it has never worked.
        for attempt in range(MOST_ATTEMPTS):
            DeskMachine(tally).follow_on_a_fresh_day(routine, attempt)
            if all(
                tally["done", name] and tally[LOGGED.get(name, ("done", name))]
                for name in routine.split()
            ):
                break
    # Any change to the desk deals other days, so the search goes on until it has seen everything.
    for number in range(SEED, SEED + MOST_RUNS):
        run_state_machine_as_test(
            seed(number)(lambda: DeskMachine(tally)),
            settings=settings(
                max_examples=DAYS,
                stateful_step_count=20,
                phases=[Phase.generate],
                suppress_health_check=list(HealthCheck),
            ),
        )
        if not (unseen := [each for each in wanted if not tally[each]]):
            break
    assert unseen == []
