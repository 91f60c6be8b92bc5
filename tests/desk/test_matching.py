"""Each person is one person, whichever way their name comes in."""

import pytest

from referee.desk import importing, members, registration, transfer
from referee.exchange.roster import read_roster
from referee.exchange.tsh import write_tsh
from referee.refusal import Refusal
from referee.tournament.identity import NEWCOMER, Doubt
from reports.content.club_reports import shown_names
from tests.desk.old_club import (
    ANA,
    DJURO,
    IVA,
    create,
    member,
    packed,
    person,
    places,
    receive,
    register,
    store,
    table,
)
from tests.exchange.old_tables import read_file
from tests.support import play_round


def _registered(desk, listed):
    own = create(desk)
    asked = registration.doubts(desk, own, listed)
    assert registration.register(desk, own, listed).doubts == asked
    return asked


def _stored(desk, pasts):
    asked = importing.doubts(desk, pasts)
    store(desk, *pasts)
    return asked


def typed(ours, theirs, name, club):
    return _registered(ours, [person(name, club), person(IVA)])


def roster(ours, theirs, name, club):
    (path := ours.path.with_name("a.csv")).write_text(f"Name;Club\n{name};{club}\n{IVA};", "utf-8")
    return _registered(ours, read_roster(path))


def old_table(ours, theirs, name, club):
    return _stored(ours, [table("2026-02-01", f"1;{name};{club}", f"2;{IVA};")])


def kvt(ours, theirs, name, club):
    path = packed(theirs, create(theirs, person(name, club), IVA))
    asked = [match for match in transfer.inspect(ours, path).matches.values() if match.doubt]
    receive(ours, path)
    return asked


def tsh(ours, theirs, name, club):
    play_round(theirs, create(theirs, name, IVA))
    (path := ours.path.with_name("a.t")).write_bytes(write_tsh(theirs.tournament(1)))
    return _stored(ours, read_file(path))


def tou(ours, theirs, name, club):
    lines = ["*M01.02.2026 Kup", "*A", f"{name:20} 2300 +2", f"{IVA:20}  250  1", "*** END OF FILE"]
    (path := ours.path.with_name("a.tou")).write_text("\n".join(lines), "utf-8")
    return _stored(ours, read_file(path))


WITH_CLUBS = [typed, roster, old_table, kvt]


@pytest.mark.parametrize("way", [*WITH_CLUBS, tsh, tou])
@pytest.mark.parametrize("name", ["Ђуро Бабић", "Djuro Babić", "BABIC Duro"])
def test_another_spelling_is_the_same_person(ours, theirs, way, name):
    create(ours, person(DJURO, "EK Niš"), date="2025-01-01")
    assert way(ours, theirs, name, "Ниш") == []
    assert [(name, count) for name, _club, count in register(ours)] == [(DJURO, 2), (IVA, 1)]


@pytest.mark.parametrize("way", WITH_CLUBS)
def test_a_changed_club_is_asked_about_and_taken_for_the_same_person(ours, theirs, way):
    create(ours, person(DJURO, "Niš"), date="2025-01-01")
    (match,) = way(ours, theirs, "Djuro Babic", "Split")
    assert (match.doubt, match.chosen.id) == (Doubt.OTHER_CLUB, 1)
    assert register(ours) == [(DJURO, "Split", 2), (IVA, "", 1)]
    assert ours.tournament(1).entrant(1).person.club == "Niš"


@pytest.mark.parametrize("way", WITH_CLUBS)
def test_the_club_tells_namesakes_apart(ours, theirs, way):
    create(ours, person(DJURO, "Niš"), person(DJURO, "Split"))
    assert way(ours, theirs, DJURO, "Split") == []
    assert register(ours)[:2] == [(DJURO, "Niš", 1), (DJURO, "Split", 2)]


@pytest.mark.parametrize("way", [*WITH_CLUBS, tsh, tou])
@pytest.mark.parametrize(("name", "doubt"), [(DJURO, Doubt.SEVERAL), ("Đ. Babić", Doubt.SIMILAR)])
def test_where_it_is_unsure_it_asks_and_joins_nobody(ours, theirs, way, name, doubt):
    create(ours, person(DJURO, "Niš"), person(DJURO, "Split"))
    (match,) = way(ours, theirs, name, "")
    assert (match.doubt, match.chosen, {m.id for m in match.candidates}) == (doubt, None, {1, 2})
    assert [count for _name, _club, count in register(ours)] == [1] * 4


@pytest.mark.parametrize(
    ("known", "new", "joined"),
    [
        (person("Ivan Horvat"), person("Ivana Horvat"), False),
        (person(ANA, born=1950), person(ANA, born=1990), False),
        (person(ANA, licence="47"), person(ANA, licence="48"), False),
        (person(ANA, licence="0047"), person("Ana Perić", licence="47"), True),
        (person(ANA, "Niš", born=1950), person(ANA, "Split", born=1950), True),
    ],
)
def test_what_is_sure_is_not_asked(ours, known, new, joined):
    create(ours, known)
    assert _registered(ours, [new]) == []
    assert len(register(ours)) == (1 if joined else 2)


def test_an_answer_is_remembered(ours):
    create(ours, ANA)
    first, second = (table(f"200{n}-01-01", "1;A. Ilić", f"2;{IVA}") for n in (1, 2))
    (match,) = importing.doubts(ours, [first])
    store(ours, first, answers={("A. Ilić", ""): importing.answer(match.candidates[0])})
    assert (_stored(ours, [second]), register(ours)) == ([], [(ANA, "", 3), (IVA, "", 2)])


def test_a_namesake_by_the_referees_word_is_one_new_person_in_all_files(ours):
    create(ours, person(ANA, "Niš"))
    pasts = [table(f"200{n}-01-01", f"1;{ANA};Split", f"2;{IVA};") for n in (1, 2)]
    assert [match.doubt for match in importing.doubts(ours, pasts)] == [Doubt.OTHER_CLUB]
    store(ours, *pasts, answers={(ANA, "Split"): NEWCOMER})
    assert register(ours)[:2] == [(ANA, "Niš", 1), (ANA, "Split", 2)]


def test_files_of_one_import_are_matched_with_each_other(ours):
    names = {2003: "Đ. Babić", 2001: "Djuro Babic", 2002: DJURO}
    pasts = [table(f"{year}-01-01", f"1;{name}", f"2;{IVA}") for year, name in names.items()]
    (match,) = importing.doubts(ours, pasts)
    ids = store(ours, *pasts, answers={("Đ. Babić", ""): importing.answer(match.candidates[0])})
    assert (ids, register(ours)) == ([3, 1, 2], [(DJURO, "", 3), (IVA, "", 3)])


def test_an_old_tournament_does_not_bring_an_old_club_back(ours):
    create(ours, person(ANA, "Niš"), date="2026-01-01")
    own = places(ours, "1999-01-01", f"1;{ANA};Split", f"2;{IVA};")
    assert member(ours, ANA).person.club == "Niš"
    assert ours.tournament(own).entrant(1).person.club == "Split"


def test_namesakes_in_one_old_table_stay_two_in_the_next(ours):
    lines = (f"1;{ANA};Niš", f"2;{ANA};Split")
    assert _stored(ours, [table(f"200{n}-01-01", *lines) for n in (1, 2)]) == []
    assert (register(ours), list(members.doubles(ours))) == (
        [(ANA, "Niš", 2), (ANA, "Split", 2)],
        [],
    )


def test_a_name_is_asked_about_from_the_file_in_which_it_fits_two(desk):
    pasts = [
        table("1998-01-01", "1;Milan Ilić", "2;Oto Lipa"),
        table("2010-01-01", "1;Milan Ilić;Niš", "2;Milan Ilić;Pula"),
        table("2015-01-01", "1;Milan Ilić", "2;Oto Lipa"),
    ]
    doubts = importing.doubts(desk, pasts)
    assert [(m.person.club, m.doubt) for m in doubts] == [
        ("Niš", Doubt.NAMESAKES),
        ("Pula", Doubt.NAMESAKES),
        ("", Doubt.SEVERAL),
    ]
    answers = {
        ("Milan Ilić", "Niš"): NEWCOMER,
        ("Milan Ilić", "Pula"): ("Milan Ilić", ""),
        ("Milan Ilić", ""): ("Milan Ilić", "Niš"),
    }
    first, both, last = map(desk.tournament, store(desk, *pasts, answers=answers))
    assert first.entrant(1).person.id == both.entrant(2).person.id
    assert last.entrant(1).person.id == both.entrant(1).person.id != first.entrant(1).person.id


def test_a_club_keeps_its_spelling_and_known_namesakes_raise_no_warning(desk):
    places(desk, "2010-01-01", "1;Milan Ilić;Niš", "2;Milan Ilić;Pula")
    own = create(desk)
    listed = [person("Milan Ilic", "Nis"), person("Milan Ilić", "Пула")]
    assert registration.register(desk, own, listed).alike == []
    assert register(desk) == [("Milan Ilić", "Niš", 2), ("Milan Ilić", "Pula", 2)]
    assert set(shown_names(desk).values()) == {"Milan Ilić (Niš)", "Milan Ilić (Pula)"}


def test_two_who_meet_in_a_later_file_are_two_from_the_first(desk):
    pasts = [
        table("2011-01-01", "1;Milan Ilić;Niš", "2;Oto Lipa;"),
        table("2013-01-01", "1;Milan Ilić;Pula", "2;Oto Lipa;"),
        table("2015-01-01", "1;Milan Ilić;Niš", "2;Milan Ilić;Pula"),
    ]
    assert [(m.person.club, m.chosen) for m in importing.doubts(desk, pasts)] == [("Pula", None)]
    store(desk, *pasts)
    assert register(desk)[:2] == [("Milan Ilić", "Niš", 2), ("Milan Ilić", "Pula", 2)]


def test_an_old_tournament_leaves_the_club_that_the_register_was_given(desk):
    members.take_list(desk, None, [person(ANA, "Pula")])
    for year, club in ((2011, "Niš"), (2018, "Rijeka")):
        places(desk, f"{year}-01-01", f"1;{ANA};{club}", f"2;{IVA};{club}")
    assert [member(desk, name).person.club for name in (ANA, IVA)] == ["Pula", "Rijeka"]


def test_a_list_cannot_give_one_licence_to_two(desk):
    with pytest.raises(Refusal, match="licence_taken"):
        members.take_list(desk, None, [person(ANA, licence="103"), person(IVA, licence="103")])
    assert register(desk) == []
