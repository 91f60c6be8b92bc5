"""The classic board. The expected scores are sums of the printed squares."""

import json
from collections import Counter

import pytest

from forms.cli.main import main
from referee.exchange.gcg import read_gcg, write_gcg
from referee.game import classic
from referee.game.game import End, Game
from referee.game.notation import read_event
from referee.game.record import Record, read_record, write_record
from referee.refusal import Code
from tests.game.classic_games import OPENING, going_out
from tests.support import refused

SIX_ZEROS = """#player1 a Ana
#player2 b Boris
>b: AEINRST 8G RAT +6 6
>a: QVVWWXY -QVV +0 0
>b: EEINSUU - +0 6
>a: ABCWWXY 9G WAX +53 53
>a: ABCWWXY -- -53 0
>b: EEINSUU -7 +0 6
>a: ABCWWXY - +0 0
>b: ?EINSUU - +0 6
>a: ABCWWXY (ABCWWXY) -27 -27
>b: ?EINSUU (?EINSUU) -6 0
"""


def play(script, rules=classic.ENGLISH):
    return Game.replay(rules, map(read_event, script.split("; ")))


def test_the_board_and_the_sets():
    marks = Counter("".join(classic.LAYOUT))
    assert (marks["T"], marks["X"] + marks["+"], marks["3"], marks["2"]) == (8, 17, 12, 24)
    assert tuple(map("".join, zip(*classic.LAYOUT, strict=True))) == classic.LAYOUT
    english = classic.ENGLISH
    assert sum(english.counts.values()) + english.jokers == 100
    assert sum(english.counts[x] * english.values[x] for x in english.values) == 187
    assert (sum(classic.CROATIAN.counts.values()) + 2, len(classic.CROATIAN.values)) == (103, 30)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("2 play H7 A[O]", Code.NO_JOKER_TO_CAPTURE),
        ("2 play H7 AE", Code.LETTER_CONFLICT),
        ("2 play 8J SO", Code.WORD_GOES_ON),
        ("2 play 1A SO", Code.NO_CROSSING),
        ("2 play H7 ČO", Code.FOREIGN_LETTER),
    ],
)
def test_a_blank_keeps_its_letter_and_words_must_touch(move, code):
    with refused(code):
        play(f"1 play 8G C(O)T; {move}")


def test_english_has_no_digraphs():
    assert play("1 play 8D ENJOY").totals == ((2 + 1 + 8 + 1 + 4) * 2, 0)
    assert play("1 play 8F KONJ", classic.CROATIAN).totals == ((2 + 1 + 4) * 2, 0)


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_a_gcg_replays_to_its_recorded_scores(tmp_path, capsys, encoding):
    (path := tmp_path / "game.GCG").write_bytes(OPENING.replace("\n", "\r\n").encode(encoding))
    assert main(["score", str(path), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert [(p["line"], p["player"], p["points"], p["withdrawn"]) for p in found["plays"]] == [
        (4, 1, 14, False),
        (5, 2, 9, False),
        (8, 1, 25, False),
        (9, 2, 16, False),
        (11, 1, 16, True),
        (14, 1, 74, False),
    ]
    assert (found["totals"], found["end"], "differences" in found) == ([113, 20], None, False)
    main(["score", str(path)])
    assert "Jörg Müller: 113" in capsys.readouterr().out


def test_six_scoreless_turns_end_it_and_each_loses_their_own():
    record = read_gcg(SIX_ZEROS)
    assert (record.game.totals, record.game.end, record.differences) == ((-27, 0), End.MOVES, ())
    assert Game.replay(record.game.rules, record.game.events[:-3]).end is None
    assert Game.replay(record.game.rules, record.game.events[:-2]).end is End.MOVES


@pytest.mark.parametrize(
    ("ending", "gain", "loss"),
    [
        (">a: (QZ) +40 0", 40, 0),
        (">b: QZ - +0 0\n>a: (QZ) +40 0", 40, 0),
        (">b: QZ (QZ) -20 0", 0, 20),
        (">a:  (QZ) +20 0", 20, 0),
        (">a: (QZ) +20 0\n>b: QZ (QZ) -20 0", 20, 20),
    ],
)
def test_going_out_by_each_custom(ending, gain, loss):
    before = going_out()
    assert (before.finisher, before.end) == (1, End.MOVES)
    text = write_gcg(Record(before, {"First": "a", "Second": "b"}))
    record = read_gcg(f"{text}{ending}\n>b: QZ (time) +-10 0\n")
    assert record.game.totals == (before.totals[0] + gain, before.totals[1] - loss - 10)
    assert record.differences == ()


def test_a_wrong_score_is_reported_not_refused():
    record = read_gcg(OPENING.replace("+25 39", "+27 41"))
    assert (record.differences, record.game.totals[0]) == (((8, 27, 25),), 113)


@pytest.mark.parametrize("text", [OPENING, SIX_ZEROS, ">a: ?AO[NJ] 8G kO|NJ| +10 10\n>b: - +0 0"])
def test_a_game_survives_both_formats(text):
    record = read_gcg(text)
    assert record.differences == ()
    assert read_gcg(write_gcg(record)) == read_record(write_record(record)) == record


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (">ana: ABC 1A", Code.BAD_GCG_LINE),
        (">carl: ABC - +0 0", Code.UNKNOWN_NICK),
        (">ana: ABC 1A A.C +9 9", Code.NOTHING_TO_PLAY_THROUGH),
    ],
)
def test_a_broken_line_is_named(line, code):
    with refused(code, line=OPENING.count("\n") + 1):
        read_gcg(OPENING + line)


def test_any_opponent_challenges_but_only_the_next_player_captures():
    three = "Players: 3\n1 play 9E TRA(V)A\n"
    game = read_record(three + "3 challenge upheld").game
    assert ([p.seat for p in game.penalties], game.to_move) == ([1], 1)
    assert read_record(three + "2 play H7 RU[K]A").game.totals == (5, 6, 0)
    with refused(Code.LATE_CAPTURE):
        read_record(three + "2 pass\n3 play H7 RU[K]A")
    assert read_record(three + "2 play I6 TETA\n1 flag").game.winner == 2
    assert read_record("Minutes: none\n" + three + "2 challenge rejected").game.end is None


def test_a_record_says_who_went_out_where_the_count_of_tiles_does_not():
    record = read_gcg(OPENING + "#note quoted:\n> nice play\n>jorg: (QZ) +40 153\n")
    assert (record.game.totals, record.game.winner, record.differences) == ((153, 20), 1, ())
