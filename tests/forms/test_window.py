import pytest

from lexicon.alphabet import LETTERS
from referee.desk import organising, registration, results, rounds, tournaments
from referee.desk.desk import Desk
from referee.game.result import Result
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details
from tests.support import NAMES, new_game, new_tournament, people


def results_of(referee):
    return [pairing.result for pairing in referee.context.view.tournament.pairings]


def test_the_first_start_offers_the_demo(sit_down):
    referee = sit_down()
    referee.click(referee.page.first_demo)
    referee.finish_jobs()
    assert referee.page.title.text() == "Round 4 of 6"
    lines = [referee.line(row) for row in range(6)]
    assert [line.number for line in lines if line.state == "A challenge is waiting"] == [3]
    assert [any(side.state == "running" for side in line.sides) for line in lines] == [
        True, True, False, False, True, False,
    ]  # fmt: skip
    assert registration.club_register(referee.desk) == []


def test_a_tournament_needs_a_name_and_keeps_what_was_typed(sit_down):
    referee = sit_down()
    referee.type(" \tNiš\n")
    assert "The name is missing." in referee.reads()
    assert (referee.dialog.place.text(), tournaments.listing(referee.desk)) == ("Niš", [])


def test_letter_values_are_typed_in_one_run_and_inherited(sit_down):
    referee = sit_down()
    referee.type(" Kup")
    referee.click(referee.dialog.values)
    referee.type("x\n")
    assert "need a number from 1 to 9: A." in referee.reads()
    referee.fill(referee.dialog.fields["A"], "1234" * 7 + "12\n")
    referee.click(referee.dialog.confirm)
    later = referee.desk.tournament(new_tournament(referee.desk))
    assert [later.rules.values[letter] for letter in LETTERS] == [1, 2, 3, 4] * 7 + [1, 2]


def test_an_enter_after_each_letter_value_accepts_only_at_the_last(sit_down):
    referee = sit_down()
    referee.type(" Kup")
    referee.click(referee.dialog.values)
    fields = list(referee.dialog.fields.values())
    kept = fields[1].text()
    referee.type("7\n\n" + "8\n" * 27)
    assert [field.text() for field in fields[:29]] == ["7", kept] + ["8"] * 27
    referee.type("9\n")
    assert "From the club's tiles" in referee.reads().replace("’", "'")


def test_a_new_tournament_starts_from_the_last(sit_down, desk):
    settings = Settings("round-robin", None, spread_cap=200)
    organising.create(desk, Details("Old", "Niš", referee="M. Ilić"), settings, field=people(5))
    referee = sit_down()
    referee.press("Ctrl+0")
    referee.click(referee.page.new)
    referee.type("New")
    for box in (referee.dialog.same_settings, referee.dialog.same_field):
        box.setFocus()
        referee.type(" ")
    referee.click(referee.dialog.confirm)
    new = referee.context.view.tournament
    assert (new.details.name, new.details.referee, new.rounds) == ("New", "M. Ilić", 5)
    assert (new.settings.system, new.settings.spread_cap) == ("round-robin", 200)
    assert [entrant.person.id for entrant in new.entrants] == [1, 2, 3, 4, 5]


def test_players_come_from_the_clubs_register(sit_down, desk):
    new_tournament(desk, 7)
    new_tournament(desk, 0)
    referee = sit_down()
    referee.type("ljilj")
    referee.press("Down", "Return")
    referee.click(referee.page.from_register)
    referee.type("colic")
    referee.click(referee.dialog.tick_all)
    referee.click(referee.dialog.confirm)
    assert [row[1] for row in referee.page.grid.cells] == [NAMES[1], NAMES[0]]
    assert len(registration.club_register(desk)) == 7


def test_a_bad_rating_is_named_and_nothing_is_lost(sit_down, desk):
    new_tournament(desk, 0)
    referee = sit_down()
    referee.type("Ana Ilić\tNiš\thigh\n")
    assert "Rating: “high” is not a whole number." in referee.reads()
    assert (referee.page.name.text(), referee.page.grid.cells) == ("Ana Ilić", [])


def test_text_is_refused_as_a_score_and_an_odd_score_asks(sit_down, desk):
    new_game(desk)
    referee = sit_down()
    referee.type("300\nabc\n")
    assert "Table 1: Second score: “abc” is not a whole number." in referee.reads()
    for odd in ("3500", "-20"):
        referee.fill(referee.page.tables.entry.scores[1], odd + "\n")
        assert f"Is 300 : {odd} right for table 1?" in referee.reads()
        referee.press("Escape")
        assert results_of(referee) == [None, None]
    referee.fill(referee.page.tables.entry.scores[1], "-20\n\n~\n")
    assert results_of(referee) == [None, None]
    referee.fill(referee.page.tables.entry.scores[1], "-20\n\t\n")
    assert results_of(referee) == [Result(300, -20), None]


def test_the_cursor_goes_to_a_mistyped_score_and_mending_it_clears_the_message(sit_down, desk):
    new_game(desk)
    referee = sit_down()
    referee.type("12o0\t131\n")
    assert "First score: “12o0”" in referee.reads()
    referee.press("Ctrl+A")
    referee.type("120")
    assert "12o0" not in referee.reads()
    referee.type("\n~\n")
    assert results_of(referee) == [Result(120, 131), None]


@pytest.mark.parametrize("slip", ["12o0\n131\n", "12o0\t131\n", "120\n13o\n"])
def test_the_next_table_s_scores_do_not_replace_a_mistyped_one(sit_down, desk, slip):
    new_game(desk)
    referee = sit_down()
    referee.type(slip + "200\n150\n")
    assert results_of(referee) == [None, None]
    assert "is not a whole number" in referee.reads()
    assert "150" not in [field.text() for field in referee.page.tables.entry.scores]


def test_the_winner_shows_before_the_result_is_entered(sit_down, desk):
    new_game(desk)
    referee = sit_down()
    referee.type("200\n300")
    assert [(side.wins, side.note) for side in referee.line(0).sides] == [
        (False, ""),
        (True, "wins?"),
    ]
    assert results_of(referee)[0] is None
    referee.press("Down")
    assert results_of(referee)[0] == Result(200, 300)
    referee.press("Ctrl+Z")
    assert (results_of(referee)[0], referee.line(0).sides[0].score) == (None, "")


def test_a_change_from_outside_shows_and_spares_a_half_typed_score(sit_down, desk):
    new_game(desk)
    referee = sit_down()
    referee.type("31")
    with Desk(desk.path) as other:
        results.enter(other, referee.pairing(1).game_id, Result(5, 4))
    referee.wait(1)
    assert [referee.line(row).sides[0].score for row in range(2)] == ["31", "5"]


def test_a_challenge_at_an_unrecorded_table_by_keyboard_alone(sit_down, desk):
    rounds.pair(desk, new_tournament(desk, 6))
    referee = sit_down()
    challenger = referee.context.view.tournament.names[
        referee.context.view.tournament.table(1, 3).second
    ]
    for minutes in ("1 minute", "2 minutes", "4 minutes", "4 minutes"):
        referee.press("Ctrl+4", "F2")
        referee.type("3\n2\nkucya\n")
        referee.press("F7")
        source = "Source: Bundled dictionary, Serbian and Croatian"
        assert f"KUĆA is good\n{source}\n{challenger} loses {minutes}\n" in referee.reads()
        referee.type("~\n")
    referee.press("Ctrl+2")
    assert referee.line(2).sides[1].note == "penalties 1 + 2 + 4 + 4 min"
