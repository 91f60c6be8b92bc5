"""The club's register, ratings, seasons and site in the window."""

import pytest
from PySide6.QtWidgets import QApplication

from forms.window.club.season_dialog import read_points
from referee.desk import members, ratings, registration, seasons, tournaments
from referee.refusal import Refusal
from referee.tournament.seasons import Season
from referee.tournament.settings import FirstRound
from referee.tournament.tournament import Person, Private, Sex
from tests.support import new_tournament, play_round


def played(desk, *people, namesake=False):
    own = new_tournament(desk, 0, rounds=1)
    registration.register(desk, own, people, namesake=namesake)
    play_round(desk, own)
    return own


def at_tab(referee, name):
    referee.press("Ctrl+K")
    referee.page.tabs.setCurrentWidget(tab := getattr(referee.page, name))
    referee.settle()
    return tab


def names(desk):
    return [each.person.name for each in members.listing(desk)]


def test_a_typed_name_with_another_club_is_asked_about(sit_down, desk):
    played(desk, Person("Đuro", "Babić", "Niš"), Person("Ana", "Ilić", "Niš"))
    new_tournament(desk, 0)
    referee = sit_down()
    page = referee.page
    for name, keys in (("Djuro Babic", ()), ("Ilić Ana", ("Down",))):
        page.name.setText(name)
        referee.fill(page.club, "Pula\n\n")
        assert "with another club" in referee.reads()
        referee.press(*keys)
        referee.type("~\n")
        assert referee.dialog is None and page.name.hasFocus()
    assert [entrant.person.id for entrant in desk.tournament(2).entrants] == [1, 3]


def test_a_list_asks_once_and_no_two_lines_are_one_person(sit_down, desk):
    played(desk, Person("Goran", "Lukić"), Person("Ana", "Ilić"))
    new_tournament(desk, 0)
    referee = sit_down()
    QApplication.clipboard().setText("G. Lukić\nGorna Lukić\nАна Илић")
    referee.pick(referee.page.more, "Paste a list")
    referee.click(referee.dialog.confirm)
    first, second = referee.dialog.who.choices
    for each in (first, second):
        each.choose(1)
    referee.click(referee.dialog.confirm)
    assert referee.dialog.problem.text() and not desk.tournament(2).entrants
    second.choose(0)
    referee.click(referee.dialog.confirm)
    assert referee.dialog is None
    assert [entrant.person.id for entrant in desk.tournament(2).entrants] == [1, 3, 2]


def test_the_register_is_searched_edited_merged_and_cleared(sit_down, desk):
    for _twice in range(2):
        played(desk, Person("Đuro", "Babić"), Person("Ana", "Ilić"))
    tournaments.lock(desk, played(desk, Person("Djuro", "Babic"), Person("", "Oto"), namesake=True))
    referee = sit_down()
    tab = at_tab(referee, "register")
    referee.fill(tab.search, "илић\n")
    referee.click(tab.edit)
    referee.fill(referee.dialog.born, "20111\n")
    assert "is not between" in referee.dialog.problem.text()
    referee.fill(referee.dialog.born, "2011\tF\tA-17\n")
    assert members.member(desk, 2).person.private == Private(2011, Sex.FEMALE, "A-17")
    assert tab.grid.cells == [["Ilić", "Ana", "", "2011", "Female", "A-17", "Juniors, Women", "2"]]
    referee.fill(tab.search, "djuro")
    tab.grid.selectAll()
    referee.click(tab.merge)
    referee.click(referee.dialog.confirm)
    assert [(row[1], row[-1]) for row in tab.grid.cells] == [("Đuro", "3")]
    tab.grid.selectAll()
    referee.click(tab.part)
    referee.click(referee.dialog.confirm)
    assert sorted(row[-1] for row in tab.grid.cells) == ["1", "2"]
    referee.press("Ctrl+Z")
    referee.click(tab.new)
    referee.type("Iva\tPerić\n")
    assert tab.grid.key == max(tab.grid.keys) and len(tab.grid.keys) == 4
    tab.grid.selectAll()
    referee.click(tab.delete)
    assert "Đuro Babić has played in" in referee.reads()
    referee.press("Escape")
    referee.pick(tab.more, "Select all who")
    referee.click(tab.delete)
    referee.click(referee.dialog.buttons[-1])
    assert names(desk) == ["Đuro Babić", "Ana Ilić", "Oto"]


def test_starting_ratings_come_from_a_list_and_seed_a_tournament(sit_down, desk, choose_file):
    played(desk, Person("Ana", "Ilić"), Person("Oto", "Lipa"))
    registration.register(desk, new_tournament(desk, 0), [Person("Iva", "Perić")])
    referee = sit_down()
    path = choose_file(desk.path.with_name("ratings.csv"))
    path.write_text("Ime i prezime;Rejting\nIva Peric;1850\n")
    referee.pick(at_tab(referee, "register").more, "Starting ratings")
    referee.click(referee.dialog.confirm)
    referee.finish_jobs()
    tab = at_tab(referee, "ratings")
    assert [row[3] for row in tab.grid.cells] == [str(r.rating) for r in ratings.listing(desk)]
    assert tab.grid.cells[0][1:4] == ["Iva Perić", "", "1850"] and len(tab.grid.cells) == 3
    referee.fill(tab.on, "2020\n")
    assert len(tab.grid.cells) == 1
    referee.press("Ctrl+1")
    referee.pick(referee.page.more, "Seed by")
    assert desk.tournament(2).entrant(1).person.rating == 1850
    assert desk.tournament(2).settings.first_round is FirstRound.RATING


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("10 7,5 5", (10, 7.5, 5)),
        ("10, 8, 6,", (10, 8, 6)),
        ("10,8,6", (10, 8, 6)),
        ("10-8 – 6.5;1", (10, 8, 6.5, 1)),
        ("", None),
        ("10 osam", None),
    ],
)
def test_points_by_place_are_read_as_people_type_them(text, points):
    if points:
        assert read_points(text) == points
    else:
        with pytest.raises(Refusal):
            read_points(text)


def test_a_season_gives_points_by_place_in_each_category(sit_down, desk):
    own = played(desk, Person("Ana", "Ilić"), Person("Oto", "Lipa", categories=("juniori",)))
    referee = sit_down()
    tab = at_tab(referee, "seasons")
    referee.click(tab.new)
    referee.type("2026")
    referee.dialog.by_place.choose(True)
    referee.click(referee.dialog.tick_all)
    referee.fill(referee.dialog.points, "10 7\n")
    assert [row[-1] for row in tab.grid.cells] == ["10", "7"]
    assert seasons.listing(desk)[0].tournament_ids == (own,)
    tab.category.choose("juniori")
    tab.refresh()
    assert [row[:2] for row in tab.grid.cells] == [["1", "Oto Lipa"]]


def test_deleting_names_its_seasons_and_offers_to_remove_its_people(sit_down, desk):
    played(desk, Person("Ana", "Ilić"), Person("Oto", "Lipa"))
    test = played(desk, Person("Ana", "Ilić"), Person("Proba", "Probić"))
    seasons.save(desk, Season("Liga", 5, (test,)))
    referee = sit_down()
    referee.press("Ctrl+0")
    referee.click(referee.page.delete)
    assert all(text in referee.reads() for text in ("It counts in Liga", "Proba Probić"))
    referee.press("Return")
    assert len(tournaments.listing(desk)) == 2
    referee.click(referee.page.delete)
    referee.dialog.people.setChecked(True)
    referee.click(referee.dialog.confirm)
    assert names(desk) == ["Ana Ilić", "Oto Lipa"]


def test_the_site_gets_a_folder_of_its_own_among_other_files(sit_down, desk, choose_file, tmp_path):
    played(desk, Person("Ana", "Ilić"), Person("Oto", "Lipa"))
    referee = sit_down()
    referee.press("Ctrl+K")
    for chosen in (tmp_path, tmp_path / "kvizovka-site"):
        choose_file(chosen)
        referee.click(referee.page.site)
        referee.finish_jobs()
        assert list(tmp_path.rglob("index.html")) == [tmp_path / "kvizovka-site" / "index.html"]
        referee.press("Escape")


def test_an_earlier_step_in_the_register_is_not_undone_unasked(sit_down, desk):
    own = played(desk, Person("Ana", "Ilić"), Person("Oto", "Lipa"))
    members.take_list(desk, own, [Person("Ana", "Ilić", rating=1800)], as_start=True)
    referee = sit_down()
    referee.press("Ctrl+Z")
    assert "Undo: Starting ratings from a list: 1" in referee.reads()
    assert members.member(desk, 1).start_rating == 1800
    referee.click(referee.dialog.buttons[-1])
    assert members.member(desk, 1).start_rating is None
