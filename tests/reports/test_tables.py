"""What the tables of a tournament hold, against figures worked out by hand."""

import io
from dataclasses import replace

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from lexicon.alphabet import Script
from referee.game.game import Game
from referee.game.notation import read_event
from referee.game.result import Outcome, Result
from referee.game.rules import RuleSet
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.proposal import propose
from referee.tournament.settings import Settings, TieBreak
from referee.tournament.tournament import (
    Bye,
    ByeKind,
    Details,
    Entrant,
    Pairing,
    Person,
    Tournament,
    split_name,
)
from reports.content import registry, tournament_reports
from reports.content.move_table import events_table, with_totals
from reports.content.surnames import by_surname
from reports.draw.export import render
from tests.support import new_tournament, play_round
from tests.tournament.simulation import field, played_out, published

NAMES = ["Ana Vuk", "Ivo Čolić", "Eva Bor", "Oto Cvet", "Lena Dren"]
SWISS = Tournament(
    Details("Kup"),
    Settings(rounds=2, tie_breaks=(TieBreak.SPREAD,)),
    entrants=tuple(
        Entrant(number, Person(*split_name(name)), withdrawn=number == 4)
        for number, name in enumerate(NAMES, 1)
    ),
    pairings=(
        Pairing(1, 1, 1, 2, Result(186, 240)),
        Pairing(1, 2, 3, 4, Result(None, None, Outcome.SECOND_FORFEIT)),
        Pairing(2, 1, 2, 3, Result(301, 301)),
        Pairing(2, 2, 5, 1, Result(200, 150, Outcome.FIRST_TIME)),
    ),
    byes=(Bye(1, 5, ByeKind.PAIRING),),
    paired=2,
)
DEDUCTION = Incident(IncidentKind.DEDUCTION, "Telefon", player=2, points=1, round=2)


def lines(table):
    rows = [
        [column.heading for column in table.columns],
        *table.shown(),
        *table.shown(table.totals),
    ]
    return ["|".join(row) for row in rows]


def pages_of(report):
    return PdfReader(io.BytesIO(render(report, ".pdf"))).pages


def test_results_put_each_score_by_its_own_player_and_stress_the_winner():
    (table,) = tournament_reports.results(SWISS, 1).tables
    assert lines(table)[1:] == [
        "1|Ana Vuk|186|240|Ivo Čolić|Ivo Čolić wins",
        "2|Eva Bor|||Oto Cvet|Eva Bor wins by forfeit",
        "|Lena Dren||||Bye",
    ]
    assert {table.rows[row][column] for row, column in table.stressed if not row} == {
        240,
        "Ivo Čolić",
    }


def test_standings_have_wins_draws_losses_averages_and_who_withdrew():
    (table,) = tournament_reports.standings(SWISS).tables
    assert lines(table) == [
        "Place|Player|W|D|L|Average|Points|Spread",
        "1|Ivo Čolić|1|1|0|270.5|1.5|+54",
        "2|Eva Bor|1|1|0|301.0|1.5|0",
        "3|Lena Dren|0|0|1|200.0|1|0",
        "4|Ana Vuk|1|0|1|168.0|1|-54",
        "5|Oto Cvet *|0|0|1||0|0",
    ]
    assert table.legend[-1] == "* Withdrew from the tournament."


def test_one_who_left_later_is_not_marked_in_an_earlier_rounds_standings():
    entrants = [replace(each, withdrawn=each.number == 1) for each in SWISS.entrants]
    left = replace(SWISS, entrants=tuple(entrants))
    tables = (tournament_reports.standings(left, round_).tables[0] for round_ in (1, 2))
    assert [[row[1] for row in t.rows if "*" in row[1]] for t in tables] == [[], ["Ana Vuk *"]]


def test_deducted_points_show_wherever_points_are_summed():
    fined = replace(SWISS, incidents=(DEDUCTION,))
    report = tournament_reports.standings(fined)
    assert lines(report.tables[0])[0].endswith("Average|Deducted|Points|Spread")
    assert [row[-3:-1] for row in report.tables[0].rows if row[-3]] == [[-1, 0.5]]
    assert report.notes == ["Ivo Čolić · Points deducted: 1 (Telefon)."]
    assert "Ivo Čolić 1" in tournament_reports.crosstable(fined).tables[0].legend[-1]
    card = lines(tournament_reports.cards(fined, 2).tables[0])
    assert card[3] == "||Points deducted|||||-1" and card[4].endswith("|0.5")


def test_the_swiss_crosstable_has_scores_and_who_started():
    (table,) = tournament_reports.crosstable(SWISS).tables
    assert lines(table) == [
        "#|Player|1|2|Points|Spread|Place",
        "1|Ivo Čolić|+4 240:186|=2• 301:301|1.5|+54|1",
        "2|Eva Bor|+5*|=1 301:301|1.5|0|2",
        "3|Lena Dren|[1]|–4•† 200:150|1|0|3",
        "4|Ana Vuk|–1• 186:240|+3† 150:200|1|-54|4",
        "5|Oto Cvet|–2*|—|0|0|5",
    ]
    assert "• started the game; * by forfeit; † on time" in table.legend[1]
    assert "resignation" not in table.legend[1]


def test_a_round_robins_crosstable_is_the_grid_of_its_players():
    games = [
        Pairing(1, 1, 2, 3, Result(300, 250)),
        Pairing(2, 1, 1, 2, Result(280, 280)),
        Pairing(3, 1, 3, 1, Result(90, 120, Outcome.FIRST_RESIGNED)),
    ]
    settings = Settings("round-robin", 3, tie_breaks=(TieBreak.SPREAD,))
    group = Tournament(
        Details("Kup"), settings, entrants=SWISS.entrants[:3], pairings=tuple(games), paired=3
    )
    assert lines(tournament_reports.crosstable(group).tables[0]) == [
        "#|Player|1|2|3|Points|Spread|Place",
        "1|Ivo Čolić|×|½ 280:280|1 300:250|1.5|+50|1",
        "2|Ana Vuk|½ 280:280|×|1‡ 120:90|1.5|+30|2",
        "3|Eva Bor|0 250:300|0‡ 90:120|×|0|-80|3",
    ]


def test_a_card_has_its_totals():
    assert lines(tournament_reports.cards(SWISS, 2).tables[0]) == [
        "Round|Starts|Opponent|Result|Score|Against|Spread|Points",
        "1||Ana Vuk|Win|240|186|+54|1",
        "2|•|Eva Bor|Draw|301|301|0|1.5",
        "||Total|+1 =1 –0|541|487|+54|1.5",
        "||Average||270.5|243.5||",
    ]


def test_a_game_has_each_players_running_total():
    moves = ["1 sheet TRAVA points=12", "2 sheet SOVA points=9", "1 pass", "2 sheet VODA points=20"]
    game, names = Game.replay(RuleSet(), map(read_event, moves)), NAMES[:2]
    table = with_totals(events_table(game, names, Script.LATIN), game, names)
    assert [column.heading for column in table.columns[-2:]] == names
    assert [row[-2:] for row in (*table.rows, *table.totals)] == [
        [12, None],
        [None, 9],
        [12, None],
        [None, 29],
        [12, 29],
    ]


def test_a_list_by_surname_shows_it_first_in_the_order_of_the_alphabet():
    assert lines(tournament_reports.pairings_by_name(SWISS, 1).tables[0])[1:] == [
        "Bor, Eva|2|•|Oto Cvet",
        "Cvet, Oto|2||Eva Bor",
        "Čolić, Ivo|1||Ana Vuk",
        "Dren, Lena|||Bye",
        "Vuk, Ana|1|•|Ivo Čolić",
    ]


@pytest.mark.parametrize(
    "build", [tournament_reports.pairings, tournament_reports.pairings_by_name]
)
@pytest.mark.parametrize(("players", "least_size"), [(8, 28), (33, 12)])
def test_pairings_for_the_wall_fill_one_page(build, players, least_size):
    proposal = propose(group := field(players, rounds=3))
    (page,) = pages_of(build(published(group, proposal, [None] * len(proposal.tables))))
    names = []

    def note(text, matrix, own, font, size):
        if "Igrač" in text:
            names.append((size, matrix[5] + own[5]))

    page.extract_text(visitor_text=note)
    assert max(size for size, _height in names) >= least_size
    assert min(height for _size, height in names) < 0.22 * page.mediabox.height


def test_a_list_in_cyrillic_has_the_order_of_that_script():
    surnames = ["Бор", "Вук", "Ђурић", "Ilić", "Ћук", "Цвет", "Чолић", "Wolf"]
    assert by_surname({n: ("Ана", surnames[n]) for n in (7, 6, 5, 4, 3, 2, 1, 0)}) == [*range(8)]


def test_a_legend_stands_on_the_pages_of_its_own_table_only():
    done = played_out(field(60, rounds=2))
    cross, players = tournament_reports.crosstable(done), tournament_reports.players(done)
    both = replace(cross, blocks=[*cross.blocks, *players.blocks])
    texts = [page.extract_text() for page in pages_of(both)]
    crossed = ["Spread" in text for text in texts]
    assert ["started the game" in text for text in texts] == crossed
    assert crossed.count(True) > 1 and not crossed[-1]
    sheets = load_workbook(io.BytesIO(render(both, ".xlsx")))
    assert ["started the game" in str([*sheet.values]) for sheet in sheets] == [True, False]
    parts = render(both, ".html").decode().split("<section")
    assert ["started the game" in part for part in parts] == [False, True, False]


def test_a_workbook_has_filters_and_one_sheet_of_all_games(desk):
    own = new_tournament(desk, 5, rounds=2)
    for _round in range(2):
        play_round(desk, own)
    group = desk.tournament(own)
    book = load_workbook(io.BytesIO(render(registry.build("tournament", desk, own), ".xlsx")))
    assert all(sheet.auto_filter.ref for sheet in book if sheet.sheet_state == "visible")
    # The legend under the five players is outside the filter.
    assert book["Final standings"].auto_filter.ref.endswith("10")
    assert book["All games"].auto_filter.ref == "A5:H9"
    assert [(*row[:6], row[7]) for row in book["All games"].iter_rows(6, values_only=True)] == [
        (game.round, game.table, first, game.result.first, game.result.second, second, winner)
        for game in group.pairings
        for first, second in [map(group.name_of, game.players)]
        for winner in [group.name_of(min(game.players))]
    ]
