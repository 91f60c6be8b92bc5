"""The kinds of fault that real files have. The small files in data/field stand for them."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forms.cli.main import main
from referee.desk import free_games, records
from referee.exchange.gcg import read_gcg, write_gcg
from referee.exchange.records import read_record_file
from referee.exchange.remarks import Note, collected
from referee.exchange.tou import read_tou
from referee.exchange.tsh import read_tsh
from referee.game import classic
from referee.game.game import Game
from referee.game.notation import read_event
from referee.game.record import Record, read_record, write_record
from referee.game.result import Result
from referee.refusal import Code
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standings
from reports.language.remarks import remark_texts
from tests.exchange.dictionaries import read_whole, words
from tests.game.classic_games import going_out
from tests.support import DATA, refused

FIELD = DATA / "field"
FOUR = {"Mira": (2, 147), "Oto": (1, 9), "Lena": (1, -50), "Pavle": (0, -106)}
PLAYERS = "#player1 a Mira Vrba\n#player2 b Oto Lipa\n"
# What both programs take: a rack on every line but that of the player who went out.
GCG_LINE = re.compile(
    r"#.*|>\w+: ([A-Z?]+ (\w+ \S+ \+\d+|-\w* \+0|-- -\d+|\(challenge\) \+\d+|\(time\) -\d+"
    r"|\([A-Z?]+\) -\d+)| \([A-Z?]+\) \+\d+) -?\d+"
)


def text_of(name):
    return (FIELD / name).read_text(encoding="utf-8")


def written(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "event").write_bytes(text.encode(encoding))
    return path


def table(event):
    given = {entrant.number: entrant.person.given for entrant in event.entrants}
    return {given[r.number]: (r.points, r.figures[TieBreak.SPREAD]) for r in Standings(event).rows}


def noted(read, source):
    with collected() as remarks:
        found = read(source)
    assert len(remark_texts(remarks)) == len(remarks)
    return found, [each[:2] for each in remarks]


@pytest.mark.parametrize(
    ("name", "standings", "remarks"),
    [
        ("high-word", FOUR, []),
        ("blank-high-word", FOUR, []),
        (
            "missed-round-left-out",
            {"Mira": (2, 147), "Oto": (0, -60), "Lena": (0, -87)},
            [(Note.ROUNDS_MISSED, 6)],
        ),
        (
            "no-game-1350",
            {"Mira": (2, 33), "Oto": (1, -33), "Lena": (1.5, 0)},
            [(Note.DRAW_WITH_ONESELF, 6)],
        ),
        ("table-mark", {"Mira": (1, 60), "Oto": (0, -60)}, []),
        ("low-score", {"Mira": (1, 12), "Oto": (0, -12)}, []),
    ],
)
def test_tou_files(name, standings, remarks):
    (event,), found = noted(read_tou, FIELD / f"{name}.tou")
    assert (table(event), found) == (standings, remarks)
    assert event.entrants[0].person.name == "Mira Vrba"


@pytest.mark.parametrize(
    "line",
    ["", "Mira Vrba JUKEBOX", "JUKEBOX 121", "Mira Vrba  0  0", "Mira Vrba QI 2 121", "  98"],
)
def test_any_best_word_line_in_every_division(tmp_path, line):
    players = "\n".join(text_of("high-word.tou").split("\n")[3:7])
    events = read_tou(written(tmp_path, f"*A\n{line}\n{players}\n*B\n{line}\n{players}\n"))
    assert list(map(table, events)) == [FOUR, FOUR]


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("2388   3", "2388", Code.BAD_PLAYER_LINE, 4),
        ("2388   3", "2388   4", Code.OPPONENTS_DISAGREE, 4),
        ("2410  +2 2388   3", "2388   3 2410  +2", Code.OPPONENTS_DISAGREE, 4),
    ],
)
def test_a_broken_tou_is_still_refused(tmp_path, old, new, code, line):
    with refused(code, line):
        read_tou(written(tmp_path, text_of("high-word.tou").replace(old, new)))


def test_lines_whose_games_fit_no_order_are_refused(tmp_path):
    lines = "A a 2400 2 2400 3 2001 1\nB b 2400 3 300 1\nC c 300 1 300 2"
    with refused(Code.UNCLEAR_ROUNDS, 2):
        read_tou(written(tmp_path, lines))


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(
            # Somebody plays every round.
            st.permutations(range(2, 7)).map(lambda others: [1, *others]),
            st.integers(1, 3),
            st.lists(st.integers(-99, 120) | st.integers(0, 800), min_size=6, max_size=6),
        ),
        min_size=1,
        max_size=6,
    )
)
def test_every_game_of_a_padded_tou_with_missed_rounds_is_read(tmp_path_factory, rounds):
    lines = {n: f"{'Player ' + 'ABCDEF'[n - 1]:20}" for n in range(1, 7)}
    games = []
    for order, tables, scores in rounds:
        for i in range(0, 2 * tables, 2):
            games.append((order[i], order[i + 1], scores[i], scores[i + 1]))
            for own, other, sign in ((i, i + 1, "+"), (i + 1, i, "-")):
                lead = scores[own] - scores[other]
                thousands = "2" if lead > 0 else " " if lead else "1"
                lines[order[own]] += f" {thousands}{scores[own]:3}{order[other]:{sign}4}"
    path = written(tmp_path_factory.getbasetemp(), "\n".join(["*A", "0", *lines.values()]))
    (event,) = read_tou(path)
    found = [(*p.players, p.result.first, p.result.second) for p in event.pairings]
    assert sorted(found) == sorted(games)


def test_a_bye_with_games_stays_a_player_and_is_remarked(tmp_path):
    text = text_of("low-score.tou").replace("Oto Lipa", "Bye 2   ")
    (event,), remarks = noted(read_tou, written(tmp_path, text))
    assert (event.pairings[0].result, remarks) == (Result(98, 86), [(Note.BYE_AS_PLAYER, 5)])


def test_terminal_colours_change_nothing(tmp_path):
    def coloured(name):
        return re.sub(r"(?m)^.+$", "\x1b[1;32m\\g<0>\x1b[0m", text_of(name))

    assert table(read_tou(written(tmp_path, coloured("high-word.tou")))[0]) == FOUR
    assert read_gcg(coloured("same-nickname.gcg")).name_of(1) == "Mira Vrba"


def test_ratings_that_tsh_allows(tmp_path):
    assert [e.person.rating for e in read_tsh(FIELD / "odd-ratings.t").entrants] == [1500, 1400]
    event, remarks = noted(read_tsh, written(tmp_path, "Vrba, Mira 15000; # 1"))
    assert (event.entrants[0].person.rating, remarks) == (None, [(Note.VALUE_LEFT_OUT, 1)])


@pytest.mark.parametrize(("name", "encoding"), [("Šarić", "cp1250"), ("O’Hègre", "cp1252")])
def test_another_program_s_file_loses_no_letter(tmp_path, name, encoding):
    event = read_tsh(written(tmp_path, f"{name}, Ana 1500;", encoding))
    assert event.entrants[0].person.surname == name


@pytest.mark.parametrize(
    ("read", "line"), [(read_tsh, "A, B 0;\n"), (read_tou, "*A\nA B 2001 1\n")]
)
def test_the_limit_on_players(tmp_path, monkeypatch, read, line):
    monkeypatch.setattr("referee.exchange.files.MOST_PLAYERS", 10)
    assert read(written(tmp_path, line * 10))
    with refused(Code.TOO_MANY_PLAYERS):
        read(written(tmp_path, line * 11))


@pytest.mark.parametrize(
    ("name", "totals", "recorded"),
    [
        ("six-passes-one-line", [-22, -1], None),
        ("same-nickname", [10, 6], None),
        ("misscored-play", None, [20, 17]),
    ],
)
def test_gcg_files(capsys, name, totals, recorded):
    assert main(["score", str(FIELD / f"{name}.gcg"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found.get("recorded_totals") == recorded
    assert found["totals"] == totals if totals else found["totals"][0] == 10


def test_a_last_rack_that_is_not_known_is_remarked():
    text = text_of("six-passes-one-line.gcg").replace("EIJNQRZ -  ", "EIJNQRZ -QZ ")
    record, remarks = noted(read_gcg, text)
    assert (record.game.totals, remarks) == ((10, -1), [(Note.LAST_RACK_UNKNOWN, 12)])


def test_one_nickname_through_challenges_and_a_lost_turn():
    moves = [
        ">a: ACT 8G CAT +10 10",
        ">a: E (challenge) +5 15",
        ">b: S 8G ...S +6 6",
        ">b: S -- -6 0",
        ">a: E - +0 15",
        ">b: S 8G ...S +6 6",
        ">a: E (time) -10 5",
    ]
    text = PLAYERS + "\n".join(moves)
    assert read_gcg(re.sub(r"\b[ab]\b", "x", text)) == read_gcg(text)


def test_announced_points_count_in_a_loaded_game(desk):
    record = read_record_file(FIELD / "misscored-play.gcg")
    own = free_games.create(desk, ["Mira", "Oto"], record.game.rules, record=record)
    (game,) = desk.tournament(own).pairings
    loaded = records.of_game(desk, game.game_id)
    assert loaded.game.totals == (20, 17)
    assert loaded.game.turns[0].placement.points == 10
    assert read_gcg(write_gcg(loaded)).counted.totals == (20, 17)
    assert read_record(write_record(record)).game.totals == (20, 17)


@pytest.mark.parametrize("score", [38, 41, 20])
def test_announced_leftovers_count_too(score):
    before = going_out()
    record = read_gcg(f"{write_gcg(Record(before, {'First': 'a'}))}>a: (QK) +{score} 0")
    assert record.counted.totals == (before.totals[0] + score, before.totals[1])


def test_a_running_total_that_does_not_add_up_is_remarked():
    assert noted(read_gcg, PLAYERS + ">a: ACT 8G CAT +10 15")[1] == [(Note.TOTAL_DIFFERS, 3)]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (text_of("polish-tiles.gcg"), "Polish"),
        (">a: ĆMWY 8G MYĆ +20 20", "Polish"),
        (">a: BRÄ 8G BÄR +20 20", "German"),
        (">a: AO[CH] 8G O[CH]O +20 20", "Spanish"),
        ("#lexicon FRA20\n>a: ACT 8G CAT +10 10", "French"),
        ("#tile-distribution norwegian\n>a: ACT 8G CAT +10 10", "Norwegian"),
    ],
)
def test_other_tiles_are_refused_by_name(text, name):
    with refused(Code.OTHER_TILE_SET) as caught:
        read_gcg(text)
    assert caught.value.details == {"name": name}


def test_letters_in_names_and_notes_say_nothing_of_the_tiles():
    text = "#player1 Żak Ćiro\n#player2 b B\n>Żak: AWX 8G WAX +26 26\n#note\n> Ćiro: baš"
    assert read_gcg(text).game.totals == (26, 0)


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(["pass", "exchange 7", "exchange QZ", "exchange", "pass rack=AB"]),
        max_size=4,
    ),
    st.sampled_from(["1 adjust +5 challenge", "2 adjust -10 time", "2 challenge upheld"]),
)
def test_a_game_without_racks_is_written_with_them_and_read_back(moves, after_the_word):
    lines = ["1 play 8G CAT rack=ACT", after_the_word]
    lines += [f"{2 - index % 2} {move}" for index, move in enumerate(moves)]
    game = Game.replay(classic.ENGLISH, map(read_event, lines))
    text = write_gcg(Record(game))
    assert all(map(GCG_LINE.fullmatch, text.splitlines()))
    assert all(len(rack) == 7 for rack in re.findall(r"(\S+) -7 ", text))
    assert read_gcg(text).game == game


def test_leftovers_known_only_by_their_value_are_written():
    game = going_out().after(replace(read_event("2 leftover"), points=13))
    text = write_gcg(Record(game))
    assert all(map(GCG_LINE.fullmatch, text.splitlines()))
    assert (read_gcg(text).game.totals, read_gcg(text).differences) == (game.totals, ())


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("words-with-counts.txt", "KUĆA VODA ŽENA RIBA"),
        ("words-hunspell.dic", "KUĆA VODA ŽENA DANAS"),
        ("words-like-headings.txt", "POJAM REKA SOVA KUĆA TRAVA MORE"),
    ],
)
def test_word_lists(name, listed):
    assert words(read_whole(FIELD / name)) == set(listed.split())


def test_a_complete_list_of_headwords(tmp_path, capsys):
    good, bad = "KUĆA KUĆE LEPO GLEDATI RATAFIJA RATAFIJE", "KUĆOM SMEJATI BEOGRAD TRAVA"
    archive = ["--db", str(tmp_path / "archive")]
    main([*archive, "new", "Kup", "--rounds", "1"])
    main(
        [*archive, "dictionary", str(FIELD / "headwords.txt"), "--kind", "headwords", "--complete"]
    )
    capsys.readouterr()
    main([*archive, "advise", *good.split(), *bad.split(), "--json"])
    found = json.loads(capsys.readouterr().out)
    assert [each["verdict"] == "playable" for each in found] == [True] * 6 + [False] * 4
    assert all(each["meaning"] for each in found[:6])
