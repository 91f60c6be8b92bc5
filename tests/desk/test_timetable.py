import datetime

from referee.desk import history, organising, timetable, tournaments, transfer
from referee.desk.timetable import Timetable
from referee.refusal import Code
from reports.language.log_text import describe
from tests.support import last_step, new_tournament, play_round, refused, sql, undo

ZONE = datetime.timezone(datetime.timedelta(hours=1))
LUNCH = Timetable(datetime.datetime(2026, 3, 14, 14, 30, tzinfo=ZONE), "Ručak je u {sali}")


def test_a_timetable_is_one_logged_step_that_can_be_undone(ours):
    event_id, heard = ours.event_id(new_tournament(ours)), []
    ours.listeners.append(heard.append)
    assert timetable.get(ours, event_id) == Timetable()
    timetable.put(ours, event_id, LUNCH)
    assert timetable.get(ours, event_id) == LUNCH
    assert [(c.touches("timetable"), c.touches_tournaments()) for c in heard] == [(True, False)]
    step = last_step(ours)
    assert describe(step, ours.event(event_id)).endswith("Ručak je u {sali}")
    undo(ours)
    assert timetable.get(ours, event_id) == Timetable()
    history.redo(ours, step.id)
    assert timetable.get(ours, event_id) == LUNCH


def test_a_long_text_and_a_finished_event_are_refused(ours):
    event_id = ours.event_id(group := new_tournament(ours, rounds=1))
    play_round(ours, group)
    timetable.put(ours, event_id, Timetable(None, "a" * 200))
    with refused(Code.TEXT_TOO_LONG):
        timetable.put(ours, event_id, Timetable(None, "a" * 201))
    tournaments.lock(ours, group)
    with refused(Code.LOCKED):
        timetable.put(ours, event_id, LUNCH)
    assert timetable.get(ours, event_id) == Timetable(None, "a" * 200)


def test_it_travels_with_its_event_and_is_deleted_with_it(ours, theirs, tmp_path):
    timetable.put(ours, ours.event_id(group := new_tournament(ours)), LUNCH)
    (path := tmp_path / "kup.kvt").write_bytes(transfer.pack(ours, group))
    assert timetable.get(theirs, theirs.event_id(transfer.receive(theirs, path, {}))) == LUNCH
    organising.remove(ours, group)
    assert sql(ours, "SELECT * FROM timetable") == []
