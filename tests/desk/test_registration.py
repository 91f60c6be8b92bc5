from referee.desk import registration, rounds
from referee.refusal import Code
from referee.tournament.standings import Standings
from referee.tournament.tournament import Person
from tests.support import new_tournament, people, play_round, refused


def test_the_same_list_twice_adds_nobody(desk):
    tournament_id = new_tournament(desk, 0)
    listed = [*people(3), Person("Ivan", "Horvat", "Niš"), Person("Ivan", "Horvat", "Split")]
    assert registration.register(desk, tournament_id, listed).added == [1, 2, 3, 4, 5]
    again = registration.register(desk, tournament_id, listed)
    assert (again.added, len(again.already)) == ([], 5)


def test_the_register_knows_a_player_from_an_earlier_tournament(desk):
    new_tournament(desk, 3)
    new_tournament(desk, 5)
    assert [p.surname for p in registration.club_register(desk)] == [
        "Čolić",
        "Џаковић",
        "Ilić",
        "Njegovan",
        "Šimić",
    ]


def test_a_name_in_another_spelling_is_the_same_player(desk):
    tournament_id = new_tournament(desk, 0)
    registration.register(desk, tournament_id, [Person("Ана", "Петровић")])
    for surname in ("Petrović", "Petrovic"):
        done = registration.register(desk, tournament_id, [Person("Ana", surname)])
        assert [(new.surname, old.surname) for new, old in done.respelt] == [(surname, "Петровић")]
        assert not done.added


def test_namesakes_both_play_and_are_told_apart(desk):
    tournament_id = new_tournament(desk, 0)
    for club in ("Niš", "Split", "Split"):
        registration.register(desk, tournament_id, [Person("Ivan", "Horvat", club)], namesake=True)
    assert list(desk.tournament(tournament_id).names.values()) == [
        "Ivan Horvat (Niš)",
        "Ivan Horvat (#2)",
        "Ivan Horvat (#3)",
    ]


def test_numbers_close_up_only_before_the_first_round(desk):
    tournament_id = new_tournament(desk, 5)
    registration.remove(desk, tournament_id, 2)
    assert desk.tournament(tournament_id).names[2] == "Krešimir Šimić"
    rounds.pair(desk, tournament_id)
    with refused(Code.PLAYER_HAS_GAMES):
        registration.remove(desk, tournament_id, 2)


def test_a_round_robin_under_way_has_room_only_in_its_free_round(desk):
    tournament_id = new_tournament(desk, 5, system="round-robin", rounds=None)
    play_round(desk, tournament_id)
    assert registration.register(desk, tournament_id, people(6)).added == [6]
    with refused(Code.ROUND_ROBIN_CLOSED):
        registration.register(desk, tournament_id, people(7))


def test_a_requested_bye_does_not_replace_the_pairings_own(desk):
    new_tournament(desk, 3, system="round-robin", rounds=None)
    play_round(desk, 1)
    for number, round_ in ((1, 1), (3, 2)):
        with refused(Code.HAS_THE_BYE):
            rounds.grant_bye(desk, 1, number, round_)


def test_a_last_round_of_byes_alone_counts(desk):
    new_tournament(desk, 3, system="round-robin", rounds=None)
    for _ in range(2):
        play_round(desk, 1)
    registration.withdraw(desk, 1, 1)
    rounds.pair(desk, 1)
    assert {row.number: row.points for row in Standings(desk.tournament(1)).rows}[3] == 1
