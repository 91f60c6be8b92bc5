"""Seven players and three rounds, from the first start to the exported standings."""

from referee.desk import tournaments
from referee.desk.desk import Desk
from referee.game.board import Square
from referee.game.result import Outcome, Result
from tests.support import NAMES, pdf_text, sheet_rows


def play_the_full_game(referee):
    referee.press("Ctrl+O")
    board = referee.page.board
    referee.press("F4")
    referee.wait(110)
    referee.click(board.board, board.board.centre_of(Square(8, 4)).toPoint())
    referee.type("tra?va")
    assert "1×2 + 1 + 1 + 0 + 1 = 5" in referee.reads()
    referee.type("\n")
    referee.wait(20)
    referee.type("H7 ru[k]am\n")

    referee.press("F2")
    referee.wait(90)
    referee.type("\n\n\n")
    assert "RUKAM is not good" in referee.reads()
    referee.type("~\n")
    assert "loses 1 minute\n" in referee.reads()
    referee.type("~\n")
    assert [card.clock.text() for card in board.cards] == ["33:10", "33:40"]
    assert [card.score.text() for card in board.cards] == ["5", "0"]

    referee.type("H7 ру!ка\nE9 TORTA\n")
    referee.press("F2")
    referee.type("\n\n\n")
    assert "TORTA is good" in referee.reads()
    referee.type("~\n")
    assert "loses 2 minutes" in referee.reads()
    referee.type("~\n")
    assert [card.clock.text() for card in board.cards] == ["33:10", "31:40"]

    referee.type("12B SLATKO\n-4\n")
    referee.press("F5")
    referee.type("B12 SOVA\n")
    referee.press("F6")
    referee.type("-\n" * 12)
    referee.type("?\nkcx\n")
    assert "7 : 9" in referee.reads()
    referee.type("~\n")


def test_a_whole_tournament(sit_down, desk, tmp_path, choose_file):
    referee = sit_down()
    referee.click(referee.page.first_new)
    referee.type("Прво коло Niš\tNiš")
    referee.fill(referee.dialog.rounds, "3")
    referee.click(referee.dialog.confirm)
    referee.type("".join(f"{name}\n" for name in NAMES))
    assert [row[1] for row in referee.page.grid.cells] == NAMES

    choose_file(tmp_path / "words.txt").write_text("trava\nruka\nторта\n", encoding="utf-8")
    referee.go("dictionaries")
    referee.click(referee.page.add)
    referee.finish_jobs()
    referee.press("Tab", "Tab", "Space")
    referee.click(referee.dialog.confirm)
    referee.finish_jobs()

    referee.press("Ctrl+2")
    referee.click(referee.page.first)
    referee.press("Return")
    play_the_full_game(referee)
    referee.type("312\n287\n250\n250\n")
    assert "Results in: 3 of 3" in referee.reads()

    referee.click(referee.page.next)
    referee.press("Return", "Ctrl+O", "F4")
    referee.type("9E TRAVA\n-\n")
    referee.wait(35 * 60)
    assert "is out of time" in referee.reads()
    referee.click(referee.page.board.flag)
    referee.type("\n")
    referee.type("200\n300\n\t\t")
    referee.press(*["Down"] * 6, "Return")

    referee.click(referee.page.next)
    referee.press("Return")
    referee.type("300\n100\n" * 3)
    referee.click(referee.page.next)
    referee.press("Return")
    assert referee.page.title.text() == "Final standings"
    on_screen = referee.page.grid.cells
    for ending, item in ((".pdf", "PDF"), (".xlsx", "Excel")):
        referee.press("Ctrl+2")
        choose_file(tmp_path / f"pairings{ending}")
        referee.pick(referee.page.more, "Save the pairings", item)
        referee.press("Ctrl+4")
        choose_file(tmp_path / "standings")
        referee.pick(referee.page.export, item)

    with Desk(desk.path) as reopened:
        tournament = reopened.tournament(tournaments.newest(reopened))
        assert [pairing.result for pairing in tournament.pairings] == [
            Result(7, 9),
            Result(312, 287),
            Result(250, 250),
            Result(7, 0, Outcome.FIRST_TIME),
            Result(200, 300),
            Result(None, None, Outcome.SECOND_FORFEIT),
            *[Result(300, 100)] * 3,
        ]
        game = reopened.table(tournament.pairings[0].game_id).game
        assert (game.position.moves_made, game.clocks) == (20, (1990, 1900))
        assert [(p.seat, p.minutes, p.offence) for p in game.penalties] == [
            (2, 1, "bad-word"),
            (2, 2, "bad-challenge"),
        ]
        again = sit_down(reopened)
        again.press("Ctrl+4")
        assert again.page.grid.cells == on_screen
        sit_down()

    points = dict.fromkeys(NAMES, 0.0)
    for pairing, share in zip(tournament.pairings, [0, 1, 0.5, 0, 0, 1, 1, 1, 1], strict=True):
        points[tournament.names[pairing.first]] += share
        points[tournament.names[pairing.second]] += 1 - share
    for bye in tournament.byes:
        points[tournament.names[bye.number]] += 1
    headings, *rows = sheet_rows(tmp_path / "standings.xlsx")
    rows = rows[: len(NAMES)]
    assert {row[1]: row[list(headings).index("Points")] for row in rows} == points
    assert [row[1] for row in rows] == [row[2] for row in on_screen]
    text = pdf_text(tmp_path / "standings.pdf")
    assert "Прво коло Niš" in text
    assert " ".join(cell for row in on_screen for cell in (row[0], *row[2:]) if cell) in text
    pairings = pdf_text(tmp_path / "pairings.pdf").replace("- ", "-")
    assert [name for name in NAMES if name not in pairings] == []
    assert [row[2] for row in sheet_rows(tmp_path / "pairings.xlsx")[1:4]] == [
        tournament.names[pairing.first] for pairing in tournament.tables(3)
    ]
