"""The phones in an event of two groups and a knock-out."""

from referee.desk import groups, results, rounds
from referee.game.result import Result
from referee.tournament.settings import Matches, Settings
from referee.tournament.tournament import Source
from tests.desk.test_events import play_out
from tests.support import play_round, score_round
from tests.web.tour import FLAWS


def to_the_last_games(desk):
    """The first seed has won the final's first game, by one point."""
    groups.split(desk, 1, ["A", "B"], {number: number % 2 for number in range(1, 9)})
    play_out(desk, 1, 2)
    settings = Settings("knock-out", None, matches=Matches(2, third_place=True))
    cup = groups.add(desk, 1, "Cup", settings, [Source(1, 2), Source(2, 2)])
    for _game in range(3):
        play_round(desk, cup)
    rounds.pair(desk, cup)
    return desk.tournament(cup)


def test_the_phones_tell_how_a_match_stands_who_won_it_and_the_final_order(open_hall, pick_up):
    laptop = open_hall(8, system="round-robin", rounds=None)
    laptop.do(rounds.unpair, 1, 1)
    cup = laptop.do(to_the_last_games)
    table, public = pick_up(laptop, 1).claim(), pick_up(laptop)

    def shows(phone, *texts):
        for text in texts:
            phone.reads(text)
        assert phone.page.evaluate(FLAWS) == []

    shows(table, "Final, game 2 · Table 1 · so far 0:1 (298:299)")
    shows(public, "Cup · Final, game 2", "For third place, game 2 · so far 0:1 (296:297)")
    laptop.do(results.enter, cup.table(4, 1).game_id, Result(301, 300))
    shows(table, f"{cup.names[2]} wins", f"{cup.names[1]} wins the match · as the higher seed")
    laptop.do(score_round, cup.id)
    public.tap("Standings")
    shows(public, "Final order", f"{cup.names[2]}Runner-up", "B · Final standings")
    order = laptop.client().state["final_order"][0]["lines"]
    assert [line["place"] for line in order] == ["1", "2", "3", "4", "5–6", "5–6", "7–8", "7–8"]
