from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from referee.desk import demo, organising, registration, results, rounds, transfer
from referee.desk.desk import Desk
from referee.game.result import Result
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details, Person, split_name
from tests.support import AWKWARD, new_tournament, play_round, record


def test_the_hall_display_pages_by_itself_and_is_live(sit_down, desk):
    new_tournament(desk, 20)
    play_round(desk, 1)
    rounds.pair(desk, 1)
    rounds.start(desk, 1, 2)
    record(desk, 11, "1 play 9E TRAVA")
    referee = sit_down()
    referee.context.navigation.hall.emit()
    hall, seen = referee.window.hall, []
    results.enter(desk, 12, Result(321, 123))
    assert hall.slide.rows[1][2] == "321 : 123"
    for _slide in range(8):
        seen.append((hall.slide.title, len(hall.slide.rows)))
        hall.grab()
        referee.wait(10)
    during = "Standings during round 2"
    assert seen == [
        ("Round 2", 8), ("Round 2", 2), (during, 8), (during, 8), (during, 4),
        ("Round 2", 0), ("Round 2, table 1", 0), ("Round 2", 8),
    ]  # fmt: skip


def test_the_hall_display_says_when_the_clocks_are_paused(sit_down, desk):
    rounds.pair(desk, new_tournament(desk, 4))
    rounds.start(desk, 1, 1, clocks=True)
    referee = sit_down()
    referee.context.navigation.hall.emit()
    hall = referee.window.hall
    running = hall.grab().toImage()
    referee.context.navigation.pause_hall.emit()
    assert hall.notice == "The hall's clocks are paused."
    assert hall.grab().toImage() != running
    referee.context.navigation.pause_hall.emit()
    assert hall.grab().toImage() == running


def test_awkward_names_stay_text_in_the_window(sit_down, desk):
    players = [Person(*split_name(name)) for name in [*AWKWARD, "<h1>Ana</h1> Ilić"]]
    organising.create(desk, Details(AWKWARD[4]), Settings(), field=players)
    play_round(desk, 1)
    referee = sit_down()
    tables = {
        game_id: [side.name for side in referee.line(row).sides]
        for row, game_id in enumerate(referee.page.tables.games)
    }
    assert {name for names in tables.values() for name in names} == {p.name for p in players}
    for game_id, names in tables.items():
        referee.window.show_game(game_id)
        referee.press("F2")
        referee.click(referee.dialog.overdraw)
        shown = [each.text().replace("&&", "&") for each in referee.dialog.buttons[1:]]
        assert all(
            name.startswith(text.rstrip("…")) for name, text in zip(names, shown, strict=True)
        )
        referee.press("Escape", "Escape")
    for link in referee.window.side.links.values():
        referee.click(link)
        referee.finish_jobs()
    labels = [each for each in referee.window.findChildren(QLabel) if each.text()]
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}


def test_the_archive_is_searched_and_a_player_has_a_page(sit_down, desk):
    demo.add(desk, "Demo")
    referee = sit_down()
    referee.press("Ctrl+K")
    club = referee.page
    assert len(club.games.list.cells) == 18
    referee.fill(club.games.player, "djordje\n")
    assert [any("Ђорђе" in cell for cell in row) for row in club.games.list.cells] == [True] * 3
    referee.fill(club.games.since, "31. 2. 2026\n")
    assert "is not a date" in referee.reads()
    referee.fill(club.games.since, "2027\n")
    assert club.games.count.text() == "Games found: 0"
    referee.fill(club.games.since, "2026\n")
    club.games.list.setFocus()
    referee.press("Down", "Return")
    assert len(referee.dialog.replay.moves.cells) >= 22
    referee.press("Escape")

    club.tabs.setCurrentIndex(1)
    referee.fill(club.players.search, "tijana")
    assert club.players.name.text() == "Tijana Živković"
    assert (len(club.players.chart.values), len(club.players.head_to_head.cells)) == (4, 3)
    club.tabs.setCurrentWidget(club.records)
    best = max(
        max(p.result.first, p.result.second) for p in referee.context.view.tournament.pairings
    )
    assert club.records.grids[0].cells[0][0] == str(best)
    club.tabs.setCurrentIndex(3)
    referee.click(club.seasons.new)
    referee.type("2026")
    referee.dialog.tournaments.tick_shown()
    referee.click(referee.dialog.confirm)
    assert [row[-1] for row in club.seasons.grid.cells][:2] == ["3", "3"]


def test_a_tournament_is_finished_sent_and_received(sit_down, desk, tmp_path, choose_file):
    new_tournament(desk, 4, rounds=1)
    play_round(desk, 1)
    referee = sit_down()
    referee.click(referee.page.next)
    referee.type("~\n")
    assert desk.tournament(1).locked
    referee.click(referee.window.side.links["reports"])
    choose_file(tmp_path / "kup.kvt")
    referee.pick(referee.page.files, "The tournament, for another")
    with Desk(tmp_path / "other") as other:
        new_tournament(other, 2)
        referee = sit_down(other)
        referee.press("Ctrl+0")
        referee.pick(referee.page.more, "Import")
        first, _second = referee.dialog.who.choices
        first.choose(0)
        referee.click(referee.dialog.confirm)
        referee.finish_jobs()
        assert [entrant.person.id for entrant in referee.context.view.tournament.entrants] == [
            3,
            2,
            4,
            5,
        ]
        assert len(registration.club_register(other)) == 5
        referee.press("Ctrl+2")
        referee.click(referee.window.alerts.locked.action)
        referee.press("Return")
        assert not referee.context.view.tournament.locked
        assert transfer.inspect(other, tmp_path / "kup.kvt").already_here == 2
        sit_down()
