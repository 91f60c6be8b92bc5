"""Every report of tournaments of which little is known, and of people of whom much is."""

import io
import re
import sqlite3
import zipfile
from contextlib import closing

import pytest
from pypdf import PdfReader

from referee.desk import members, ratings, rounds, tournaments, transfer
from referee.refusal import Refusal
from referee.tournament.members import Member
from referee.tournament.tournament import Sex
from reports.content import club_reports, rating_reports, registry
from reports.draw.export import render
from reports.language.refusals import explain
from tests.desk.old_club import ANA, BORIS, DJURO, IVA, create, games, person, places
from tests.support import play_round
from tests.web.laptop import Laptop

SECRETS = ("1937", "LIC-4711", "female", "Nadimak")
OF_ROUNDS = {"round", "pairings", "pairings-by-name", "score-sheets", "slips", "results", "game"}
OF_ROUNDS |= {"fixtures", "teams"}


def words_in(data, ending):
    if ending == ".pdf":
        return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(data)).pages)
    if ending == ".html":
        return data.decode()
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        return " ".join(book.read(name).decode() for name in book.namelist() if "theme" not in name)


def every_report(desk, own):
    """The text of those that are made, and the words of those that are refused."""
    made, refused = {}, {}
    for name, listed in registry.REPORTS.items():
        try:
            report = registry.build(name, desk, own)
            made[name] = " ".join(words_in(render(report, e), e) for e in listed.endings)
        except Refusal as refusal:
            refused[name] = explain(refusal)
    return made, refused


@pytest.fixture
def club(desk):
    known = person(ANA, born=1937, sex=Sex.FEMALE, licence="LIC-4711")
    members.save(desk, None, Member(known, aliases=("Nadimak",)))
    return desk


def test_wins_with_no_scores(club):
    own = games(club, "2001-01-01", (1, ANA, BORIS, "1:0"), (1, IVA, DJURO, "½:½"))
    made, refused = every_report(club, own)
    assert refused.keys() == {"bracket", "teams", "table-cards"}
    assert [name for name, text in made.items() if "None" in text] == []
    assert [(n, each) for n, text in made.items() for each in SECRETS if each in text] == []


def test_places_alone(club):
    own = places(club, "2001-01-01", f"1;{BORIS};Bor", f"2;{ANA};Niš")
    tournaments.set_team_best(club, own, 2)
    made, refused = every_report(club, own)
    assert refused.keys() == {*OF_ROUNDS, "bracket", "table-cards"}
    assert all("Only the final places" in refused[name] for name in OF_ROUNDS)
    assert "Points" not in made["prizes"] + made["standings"]
    assert [name for name, text in made.items() if "None" in text] == []
    assert [(n, each) for n, text in made.items() for each in SECRETS if each in text] == []
    for name in ("standings", "prizes", "diplomas", "final", "tournament"):
        assert 0 <= made[name].find(BORIS) < made[name].find(ANA), name


def test_private_details_stay_in_the_register(club, time):
    play_round(club, own := create(club, ANA, BORIS, IVA, DJURO))
    rounds.pair(club, own)
    # This step is in the event's log, which travels with its file.
    members.take_list(club, own, [person(BORIS, born=1937, licence="LIC-4711b")])
    names = club_reports.shown_names(club)
    reports = [club_reports.player_report(club, 1, names)]
    reports.append(rating_reports.rating_list(ratings.listing(club), names))
    texts = [render(report, ".html").decode() for report in reports]
    texts.append(transfer.pack(club, own).decode(errors="replace"))
    (seat,) = (g.table for g in club.tournament(own).open_games if 1 in g.players)
    laptop = Laptop(club.path, time, own)
    try:
        texts += [str(laptop.client(table).state) for table in (None, seat, 0)]
    finally:
        laptop.kill()
    assert ["Ana" in text for text in texts] == [True] * 6
    # A page's keys and a file's ids are random, and may hold any four digits.
    found = r"\b1937\b|LIC-4711|female|Nadimak"
    assert [re.findall(found, text) for text in texts] == [[]] * 6
    with closing(sqlite3.connect(":memory:")) as file:
        file.deserialize(transfer.pack(club, own))
        assert file.execute("SELECT DISTINCT born, sex FROM player").fetchall() == [(None, None)]
