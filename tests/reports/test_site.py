"""The club's site, read as a visitor would."""

import errno
import re
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from lexicon.alphabet import Script, spell
from referee.desk import club_stats, members, organising, ratings
from referee.desk.desk import Desk
from referee.progress import finished
from referee.refusal import Code
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details
from reports.content import club_reports, tournament_reports
from reports.language import speaking
from reports.language.refusals import explain
from reports.site.folder import write_site
from reports.site.links import resolved
from tests.desk.machine_club import hasty_desk
from tests.reports.site_club import FIELD, PNG, SECRETS, Parsed, fill
from tests.support import FakeTime, new_tournament, people, play_round, refused


class Site(NamedTuple):
    desk: Desk
    ids: dict[str, int]
    folder: Path
    pages: dict[str, Parsed]
    progress: list[float]

    def event(self, kind):
        return self.pages[f"tournaments/{self.desk.event_id(self.ids[kind])}.html"]

    def game(self, kind):
        return self.pages[f"games/{self.ids[kind]}.html"]


def files_in(folder):
    return {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}


def contents(folder):
    return {name: path.read_bytes() for name, path in files_in(folder).items()}


def pages_in(folder):
    return {name: Parsed(path) for name, path in files_in(folder).items() if path.suffix == ".html"}


def reached(folder):
    """Every file that the home page leads to. Each link must find its file and its anchor."""
    pages, found, waiting = pages_in(folder), {"index.html"}, ["index.html"]
    while waiting:
        page = pages[name := waiting.pop()]
        assert len(set(page.values("id"))) == len(page.values("id")), name
        for address in (*page.values("href"), *page.values("src")):
            assert re.fullmatch(r"[a-z0-9.#][a-z0-9./#-]*", address), (name, address)
            file, _mark, anchor = address.partition("#")
            path = ((folder / name).parent / file).resolve() if file else folder / name
            target = path.relative_to(folder).as_posix()
            assert path.is_file(), (name, address)
            assert not anchor or anchor in pages[target].values("id"), (name, address)
            waiting += [target] if target in pages and target not in found else []
            found.add(target)
    return found


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("club")
    with hasty_desk(home / "club.kvizovka", FakeTime()) as desk, speaking("en"):
        ids, progress = fill(desk), []
        index = finished(write_site(desk, home / "new" / "site"), progress.append)
        assert index == home / "new" / "site" / "index.html"
        yield Site(desk, ids, index.parent, pages_in(index.parent), progress)


def test_every_link_resolves_and_every_page_is_reached_from_the_home_page(site):
    unused = {"kvizovka-assets/icon.svg"}
    assert reached(site.folder) == files_in(site.folder).keys() - unused
    assert (site.folder / "kvizovka-assets" / "logo.png").read_bytes() == PNG


def test_progress_runs_from_nothing_to_all(site):
    assert site.progress == sorted(site.progress) and len(site.progress) > len(site.pages)
    assert (site.progress[0], site.progress[-1]) == (0, 1)


def test_nothing_private_is_in_any_file(site):
    for name, data in contents(site.folder).items():
        text = data.decode(errors="replace")
        for secret in (*SECRETS, "ЖЖЖ", "never meet", "female", "male<"):
            assert secret not in text, name
    assert f"{FIELD[7]} : Expelled." in site.event("swiss").text


def test_text_that_looks_like_a_marked_link_cannot_lead_off_the_site():
    assert "<a" not in resolved("\ufdd0//example.org\ufdd1Niš\ufdd2", "")


def test_a_game_in_play_has_no_page(site):
    replays = {name for name in site.pages if name.startswith("games/")}
    assert replays == {f"games/{site.ids[k]}.html" for k in ("whole", "short", "sheet", "free")}
    assert "Liga" not in site.pages["records.html"].text


def test_names_stay_text_and_lead_to_their_own_players(site):
    names = club_reports.shown_names(site.desk)
    people = [member.person for member in members.listing(site.desk)]
    turned = {p.id: f"{p.surname}, {p.given}" if p.given else p.surname for p in people}
    for name, page in site.pages.items():
        assert not {"\ufdd0", "\ufdd1", "\ufdd2"} & set((site.folder / name).read_text("utf-8"))
        assert "i" not in dict(page.elements) and "Klub <Slovo> & reč" in page.text
        for address, label in page.links:
            if found := re.search(r"players/(\d+)", address):
                assert label == (turned if name == "players.html" else names)[int(found[1])]
    for page, field in (
        (site.pages["players.html"], [turned[p.id] for p in people if p.name in FIELD]),
        (site.pages["ratings.html"], FIELD),
        (site.event("swiss"), FIELD),
    ):
        assert {label for address, label in page.links if "players/" in address} == set(field)
        assert len(field) == len(FIELD)
        # No name stands outside a link.
        for name in field:
            assert page.text.count(name) == [label for _to, label in page.links].count(name)


@pytest.mark.parametrize(
    ("kind", "has", "lacks"),
    [
        (
            "swiss",
            ["Final standings", "Juniors", "Teams", "Round 2", "before and after"],
            "Bracket",
        ),
        ("stages", ["Final order", "Grupa B", "Semi-finals", "For third place"], "not over"),
        ("teams", ["Who counts", "Crosstable"], "Final order"),
        ("league", ["not over yet", "1 of 10 games", "Draw", "No result yet", "Free round"], "TRA"),
        ("planned", ["not over yet", FIELD[2]], "Standings"),
        ("places", [f"Final standings Place Player Club 1 {FIELD[2]}"], "Crosstable"),
    ],
)
def test_each_kind_of_event_has_its_own_parts(site, kind, has, lacks):
    text = site.event(kind).text
    assert [words for words in has if words not in text] == [] and lacks not in text


def test_the_crosstable_is_the_reports_and_leads_to_games_and_rounds(site):
    page, own = site.event("swiss"), site.ids["swiss"]
    (table,) = tournament_reports.crosstable(site.desk.tournament(own)).tables
    assert " ".join(cell for row in table.shown() for cell in row) in page.text
    cells = [to for to, label in page.links if re.fullmatch(r"[+–=]\d•?", label)]
    assert cells.count(f"../games/{site.ids['whole']}.html") == 2
    assert sum(to.endswith(f"#round-{own}-2") for to in cells) == 8


def test_the_lists_name_each_winner_and_leave_out_the_demo(site):
    text = site.pages["tournaments.html"].text
    assert re.search("2027 Sledeći.*2026 .*2025 .*No dates Stari turnir", text)
    assert f"Stari turnir Novi Sad · 3 players Winner {FIELD[2]}" in text
    assert not any("Proba" in page.text for page in site.pages.values())
    assert "Sezona 2025/26" in site.pages["index.html"].text
    assert "Juniors" in site.pages["seasons/1.html"].text


def test_a_players_page_agrees_with_the_archive(site):
    for player_id, rating, _games in ratings.table(site.desk):
        page, total = (
            site.pages[f"players/{player_id}.html"],
            club_stats.career(site.desk, player_id).total,
        )
        assert (
            f"Rating {rating} Wins {total.wins} Draws {total.draws} Losses {total.losses}"
            in page.text
        )
        assert club_reports.titles_text(club_stats.placings(site.desk, player_id)) in page.text
        assert len(page.values("points")[-1].split()) == len(ratings.history(site.desk, player_id))


def test_records_lead_to_their_games(site):
    best = club_stats.records(site.desk).moves[0]
    assert (f"games/{best.game.game_id}.html", "Replay") in site.pages["records.html"].links


def lying(site, kind, step=None):
    """By square, each piece's kind and letter: at that step, or as shown with no script."""
    html = (site.folder / "games" / f"{site.ids[kind]}.html").read_text("utf-8")
    pattern = (
        r'<g class="([^"]*)" \S+ \S+ data-square="(\w+)" data-first="(\d+)" data-last="(\d+)">'
    )
    found = [
        (square, (classes.removesuffix(" off"), letter))
        for classes, square, first, last, letter in re.findall(
            pattern + r"<rect[^>]*>(?:<text[^>]*>(\w+))?", html
        )
        if ("off" not in classes if step is None else int(first) <= step <= int(last))
    ]
    assert len(dict(found)) == len(found)
    return dict(found)


@pytest.mark.parametrize(
    ("kind", "script", "size"),
    [("whole", Script.CYRILLIC, 17), ("short", Script.CYRILLIC, 17), ("free", Script.LATIN, 15)],
)
def test_a_replay_ends_as_its_game_did(site, kind, script, size):
    game, page = site.desk.table(site.ids[kind]).game, site.game(kind)
    board, totals = game.position.board, page.values("data-totals")
    wanted = {square.name: ("black", "") for square in board.black} | {
        square.name: ("tile joker" if cell.joker else "tile", spell([cell.letter], script))
        for square, cell in board.cells.items()
    }
    assert lying(site, kind) == lying(site, kind, len(totals)) == wanted != {}
    assert (lying(site, kind, 0), totals[-1]) == ({}, " ".join(map(str, game.totals)))
    assert page.values("class").count("edge") == 2 * size


def test_a_withdrawn_word_comes_off_and_gives_the_joker_back(site):
    first, bad, taken_off, last = (lying(site, "short", step) for step in range(1, 5))
    assert first == taken_off and first["H9"] == ("tile joker", "В")
    assert bad["H9"] == last["H9"] == ("tile", "К")
    assert (bad["H11"], last["H11"]) == (("tile", "М"), ("black", ""))


def test_a_score_sheet_has_its_list_and_no_board(site):
    page = site.game("sheet")
    assert "ТРАВА 12 12 : 0" in page.text and "250 : 180" in page.text
    assert not {"svg", "script"} & dict(page.elements).keys()


def test_an_empty_archive_has_a_site_in_the_current_language(desk, tmp_path):
    with speaking("sr-Cyrl"):
        index = Parsed(finished(write_site(desk, tmp_path / "site")))
    assert index.values("lang") == ["sr-Cyrl"] and "Турнири" in index.text
    pages = pages_in(tmp_path / "site")
    assert pages.keys() <= reached(tmp_path / "site")
    assert all("empty" in page.values("class") for page in pages.values())


def test_a_second_run_removes_only_its_own_pages_that_are_gone(desk, tmp_path):
    folder = tmp_path / "site"
    trial = organising.create(desk, Details("Proba"), Settings(), field=people(3), demo=True)
    play_round(desk, trial)
    assert "Proba" in Parsed(finished(write_site(desk, folder))).text
    theirs = ["CNAME", "about.html", "players/99.html", "players/ana.jpg"]
    for name in theirs:
        (folder / name).write_text("mine")
    shutil.copy(folder / "players/1.html", folder / "players/1 copy.html")
    before, styles = files_in(folder).keys(), (folder / "kvizovka-assets/site.css").stat()
    new_tournament(desk, 2)
    assert "Proba" not in Parsed(finished(write_site(desk, folder))).text
    assert before - files_in(folder).keys() >= {"tournaments/1.html", "players/3.html"}
    assert pages_in(folder).keys() - reached(folder) == {*theirs[1:3], "players/1 copy.html"}
    assert [(folder / name).read_text() for name in theirs] == ["mine"] * 4
    assert (folder / "kvizovka-assets/site.css").stat().st_mtime_ns == styles.st_mtime_ns


def test_a_deleted_tournament_takes_its_replays_off_the_site(site, tmp_path):
    folder = shutil.copytree(site.folder, tmp_path / "site")
    with hasty_desk(shutil.copy(site.desk.path, tmp_path / "copy"), FakeTime()) as desk:
        organising.remove(desk, site.ids["swiss"])
        finished(write_site(desk, folder))
    assert [path.stem for path in (folder / "games").iterdir()] == [str(site.ids["free"])]
    assert pages_in(folder).keys() <= reached(folder)


@pytest.mark.parametrize("name", ["index.html", "players.html"])
def test_somebody_elses_page_is_never_replaced(desk, tmp_path, name):
    (folder := tmp_path / "site").mkdir()
    (folder / name).write_text("<h1>Ours</h1>")
    with refused(Code.FILE_UNWRITABLE) as caught:
        finished(write_site(desk, folder))
    assert (caught.value.file, caught.value.details["errno"]) == (str(folder / name), errno.EEXIST)
    assert "Choose an empty folder" in explain(caught.value)
    assert contents(folder) == {name: b"<h1>Ours</h1>"}


def test_a_full_disk_is_a_refusal_that_leaves_the_old_page(site, tmp_path, monkeypatch):
    def no_room(path, _data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    folder = shutil.copytree(site.folder, tmp_path / "site")
    monkeypatch.setattr(Path, "write_bytes", no_room)
    with speaking("hr"), refused(Code.FILE_UNWRITABLE) as caught:
        finished(write_site(site.desk, folder))
    assert Path(caught.value.file).parent == folder / "tournaments"
    assert contents(folder) == contents(site.folder)


def test_a_read_only_archive_gives_the_same_site(site, tmp_path):
    with Desk(shutil.copy(site.desk.path, tmp_path / "copy"), FakeTime()) as desk:
        desk.archive.connection.execute("DELETE FROM rating")
        desk.archive.connection.execute("PRAGMA query_only = ON")
        finished(write_site(desk, tmp_path / "site"))
    assert contents(tmp_path / "site") == contents(site.folder)


def test_a_damaged_game_is_a_refusal_that_names_the_archive(site, tmp_path):
    with Desk(shutil.copy(site.desk.path, tmp_path / "copy"), FakeTime()) as desk:
        desk.archive.connection.execute("UPDATE move SET line = '?' WHERE game_id = 1")
        with refused(Code.ARCHIVE_DAMAGED) as caught:
            finished(write_site(desk, tmp_path / "site"))
    assert caught.value.file == str(tmp_path / "copy")


def test_a_change_while_it_is_written_waits_for_the_next_run(site, tmp_path):
    with hasty_desk(shutil.copy(site.desk.path, tmp_path / "copy"), FakeTime()) as desk:
        job = write_site(desk, tmp_path / "site")
        while not next(job):
            pass
        organising.remove(desk, site.ids["swiss"])
        finished(job)
    assert contents(tmp_path / "site") == contents(site.folder)
