"""A note has a limit on its way in, but one that an earlier release stored still opens."""

from dataclasses import replace

import pytest

from referee.desk import games, history, transfer
from referee.desk.desk import Desk
from referee.fields import LONGEST_NAME, LONGEST_NOTE
from referee.game.notation import read_event
from referee.game.record import read_record
from referee.refusal import Code
from reports.language.log_text import describe
from tests.support import new_game, record, refused


@pytest.mark.parametrize(
    ("start", "longest"),
    [("1 pass note=", LONGEST_NOTE), ("Note: ", LONGEST_NOTE), ("First: ", LONGEST_NAME)],
)
def test_a_record_s_texts_have_limits(start, longest):
    assert read_record(f"\n{start}{'a' * longest}")
    with refused(Code.TEXT_TOO_LONG, 2):
        read_record(f"\n{start}{'a' * (longest + 1)}")


def test_a_stored_long_note_opens_in_its_archive_and_in_a_tournament_file(desk, tmp_path):
    game_id, note = new_game(desk), "a" * (LONGEST_NOTE + 50)
    games.record(desk, game_id, replace(read_event("1 pass"), note=note))
    record(desk, game_id, "2 pass")
    assert all(describe(entry, desk.event_of(1)) for entry in history.log(desk, 1))
    (path := tmp_path / "event.kvt").write_bytes(transfer.pack(desk, 1))
    with Desk(tmp_path / "other") as other:
        transfer.receive(other, path, {})
        (first, *_) = other.tournament(1).pairings
        assert other.table(first.game_id).game.events[0].note == note
