import datetime
from dataclasses import replace

import pytest

from referee.exchange.past.reading import pasted_source, tournaments_in
from referee.exchange.past.table import Holds, Kind
from referee.exchange.remarks import Note
from referee.game.result import Outcome
from referee.refusal import Code
from referee.tournament.tournament import ByeKind
from tests.exchange.old_tables import (
    notes,
    places_of,
    read,
    read_all,
    read_file,
    table_of,
    workbook,
)
from tests.support import DATA, refused

# One round robin, which each variant below writes in its own way.
GAMES = [
    (1, "Ana Ilić", "Iva Perić", 312, 287),
    (1, "Boris Horvat", "Đuro Babić", 250, 250),
    (2, "Iva Perić", "Đuro Babić", 301, 199),
    (2, "Ana Ilić", "Boris Horvat", 280, 290),
    (3, "Boris Horvat", "Iva Perić", 330, 240),
    (3, "Đuro Babić", "Ana Ilić", 205, 315),
]
SCORED = {"Horvat": (2.5, 100), "Ilić": (2, 125), "Perić": (1, -13), "Babić": (0.5, -212)}
BARE = {name: (points, 0) for name, (points, _spread) in SCORED.items()}


def listed(heading, line):
    def cells(round_, a, b, x, y):
        won = x >= y
        return {
            "r": round_,
            "a": a,
            "b": b,
            "x": x,
            "y": y,
            "w": a if won else b,
            "l": b if won else a,
            "hi": max(x, y),
            "lo": min(x, y),
            "p": "1" if x > y else "0" if x < y else "½",
            "q": "0" if x > y else "1" if x < y else "½",
            "who": "remi" if x == y else a if won else b,
            "how": "drawn" if x == y else "first-won" if won else "second-won",
            "tip": "X" if x == y else "1" if won else "2",
            "A": " ".join(a.split()[::-1]),
            "B": " ".join(b.split()[::-1]),
        }

    return "\n".join([heading, *(line.format(**cells(*game)) for game in GAMES)])


def in_sections(title, line):
    return "Kup grada\n" + "\n".join(
        "\n".join([title.format(r), *listed("", line).split("\n")[2 * r - 1 : 2 * r + 1]])
        for r in (1, 2, 3)
    )


@pytest.mark.parametrize(
    "text",
    [
        listed("round,first,second,first_score,second_score", "{r},{a},{b},{x},{y}"),
        listed("Kolo;Igrač 1;Poeni 1;Igrač 2;Poeni 2", "{r}.;{a};{x};{b};{y}"),
        listed("Коло\tИграч\tПоени\tИграч\tПоени", "{r}\t{a}\t{x}\t{b}\t{y}"),
        listed("Round,Winner,Winner's score,Loser,Loser's score", "{r},{w},{hi},{l},{lo}"),
        listed("Player,Opponent,For,Against,Rd", "{a},{b},{x},{y},R{r}"),
        listed("Kolo;Beli;Crni;Rezultat", "{r}. kolo;{a};{b};{x} : {y}"),
        listed("Kolo;Par;Rezultat", "{r};{a} - {b};{x}-{y}"),
        listed("Kolo;Igrač A;;Igrač B;Rezultat;;", "{r};{a};-;{b};{x};:;{y}"),
        listed("Igrač 1;Igrač 2;Poeni;Poeni;Bodovi;Bodovi", "{a};{b};{x};{y};{p};{q}"),
        listed("Kolo;Prvi;Drugi;Poeni 1;Poeni 2;Pobednik", "{r};{A};{B};{x};{y};{who}"),
        listed("Runde;Weiß;Schwarz;Punkte W;Punkte S", "{r};{a};{b};{x};{y}"),
        listed("", "{r},{a},{b},{x},{y}"),
        listed("", "{a};{x};{b};{y}"),
        listed("", "{a}\t{b}\t{x}:{y}"),
        listed("", "{a} - {b} {x}:{y}"),
        listed("", "{a} {x} : {y} {b}"),
        listed("", "{a} {x}, {b} {y}"),
        in_sections("{}. kolo", "{a} – {b}  {x}:{y}"),
        in_sections("Round {}", "{a};{b};{x};{y}"),
        in_sections("\n{}. kolo\nPrvi;Drugi;Rezultat", "{a};{b};{x}:{y}"),
        listed("Round,Player,Opponent,Score,Against", "{r},{a},{b},{x},{y}\n{r},{b},{a},{y},{x}"),
        """Br;Igrač;1. kolo;2. kolo;3. kolo;Bodovi;Razlika
1;Ana Ilić;+4 312:287;-2 280:290;+3 315:205;2;+125
2;Boris Horvat;=3 250:250;+1 290:280;+4 330:240;2,5;+100
3;Đuro Babić;=2 250:250;-4 199:301;-1 205:315;0,5;-212
4;Iva Perić;-1 287:312;+3 301:199;-2 240:330;1;-13""",
        """No,Name,Round 1,,Round 2,,Round 3,,Pts
,,Opp,Score,Opp,Score,Opp,Score,
1,Ana Ilić,4,312,2,280,3,315,2
2,Boris Horvat,3,250,1,290,4,330,2.5
3,Đuro Babić,2,250,4,199,1,205,0.5
4,Iva Perić,1,287,3,301,2,240,1""",
        """Br;Igrač;R1;R2;R3
1;Ana Ilić;+4;-2;+3
;;312;280;315
2;Boris Horvat;=3;+1;+4
;;250;290;330
3;Đuro Babić;=2;-4;-1
;;250;199;205
4;Iva Perić;-1;+3;-2
;;287;301;240""",
        """;Igrač;1;2;3;4;Bodovi;Poeni
1;Ana Ilić;X;280:290;315:205;312:287;2;907
2;Boris Horvat;290:280;X;250:250;330:240;2½;870
3;Đuro Babić;205:315;250:250;X;199:301;½;654
4;Iva Perić;287:312;240:330;301:199;X;1;828""",
        """,Ana Ilić,Boris Horvat,Đuro Babić,Iva Perić
Ana Ilić,,280,315,312
Boris Horvat,290,,250,330
Đuro Babić,205,250,,199
Iva Perić,287,240,301,""",
        """Igrač;Ilić;Horvat;Babić;Perić
Ana Ilić;-;280-290;315-205;312-287
Boris Horvat;;-;250-250;330-240
Đuro Babić;;;-;199-301
Iva Perić;;;;-""",
    ],
)
def test_games_with_scores_however_they_are_laid_out(text):
    past = read(text)
    assert table_of(past) == SCORED
    assert (len(past.groups[0].pairings), past.groups[0].paired, past.mismatches) == (6, 3, ())
    assert past.groups[0].finished


@pytest.mark.parametrize(
    "text",
    [
        listed("round,first,second,outcome", "{r},{a},{b},{how}"),
        listed("round,first,second,first_score,second_score,outcome", "{r},{a},{b},,,{how}"),
        listed("Round,White,Result,Black", "{r},{a},{p}-{q},{b}"),
        listed("Kolo;Prvi;Drugi;Pobednik", "{r};{a};{b};{who}"),
        listed("Kolo;Prvi;Drugi;Rezultat", "{r};{a};{b};{tip}"),
        listed("Kolo;Igrač;Protivnik;Rezultat", "{r};{a};{b};{p}"),
        listed("Kolo;Igrač 1;Igrač 2;Bodovi 1;Bodovi 2", "{r};{a};{b};{p};{q}"),
        listed("", "{a} - {b} {p}:{q}").replace("½", "0,5"),
        """#;Player;1;2;3;Points
1;Boris Horvat;=4;+2;+3;2.5
2;Ana Ilić;+3;–1;+4;2
3;Iva Perić;–2;+4;–1;1
4;Đuro Babić;=1;–3;–2;0.5""",
        """Rk.;Name;Rtg;1.Rd;2.Rd;3.Rd;Pts.
1;Horvat, Boris;1700;4w½;2b1;3w1;2,5
2;Ilić, Ana;1800;3w1;1w0;4b1;2
3;Perić, Iva;0;2b0;4w1;1b0;1
4;Babić, Đuro;0;1b½;3b0;2w0;0,5""",
        """Pair,Player,Total,Rd 1,Rd 2,Rd 3
1,Boris Horvat,2.5,D 4,W 2,W 3
2,Ana Ilić,2.0,W 3,L 1,W 4
3,Iva Perić,1.0,L 2,W 4,L 1
4,Đuro Babić,0.5,D 1,L 3,L 2""",
        """Mesto;Br;Prezime;Ime;I;II;III;Bod
1;2;Horvat;Boris;3=;1+;4+;2,5
2;1;Ilić;Ana;4+;2-;3+;2
3;4;Perić;Iva;1-;3+;2-;1
4;3;Babić;Đuro;2=;4-;1-;0,5""",
        # As a spreadsheet keeps "+2" and "=4".
        """Br;Igrač;1;2;3
1;Boris Horvat;4;2;3
2;Ana Ilić;3;-1;4
3;Iva Perić;-2;4;-1
4;Đuro Babić;1;-3;-2""",
        """Br;Igrač;1. kolo;2. kolo;3. kolo
1;Boris Horvat;½ (4);1 (2);1 (3)
2;Ana Ilić;1 (3);0 (1);1 (4)
3;Iva Perić;0 (2);1 (4);0 (1)
4;Đuro Babić;½ (1);0 (3);0 (2)""",
        """1. Boris Horvat =4 +2 +3 2,5
2. Ana Ilić +3 -1 +4 2
3. Iva Perić -2 +4 -1 1
4. Đuro Babić =1 -3 -2 0,5""",
        """Р.бр.;Име и презиме;Клуб;1;2;3;4;Бодови;Место
1;Ana Ilić;Niš;*;0;1;1;2;II
2;Boris Horvat;Split;1;*;0,5;1;2,5;I
3;Đuro Babić;Niš;0;0,5;*;0;0,5;IV
4;Iva Perić;Rijeka;0;0;1;*;1;III""",
        """1\tAna Ilić\tx\t0\t1\t1\t2
2\tBoris Horvat\t1\tx\t1/2\t1\t2.5
3\tĐuro Babić\t0\t1/2\tx\t0\t0.5
4\tIva Perić\t0\t0\t1\tx\t1""",
        """No;Name;1;2;3;4
2;Boris Horvat;W;;D;W
1;Ana Ilić;;L;W;W
4;Iva Perić;L;L;W;
3;Đuro Babić;L;D;;L""",
        """Name;1;2;3;4
Ana Ilić;X;0:1;1:0;1:0
Boris Horvat;1:0;X;½:½;1:0
Đuro Babić;0:1;½:½;X;0:1
Iva Perić;0:1;0:1;1:0;X""",
    ],
)
def test_games_with_no_scores_however_they_are_laid_out(text):
    past = read(text)
    assert (table_of(past), past.mismatches) == (BARE, ())
    outcomes = [game.result.outcome.how for game in past.groups[0].pairings]
    assert sorted(outcomes) == ["drawn", *["won"] * 5]


@pytest.mark.parametrize(
    "text",
    [
        "Place,Name,Club,Points\n1,Ana Ilić,Niš,6.5\n2-3,Iva Perić,Split,5\n2-3,Đuro Babić,Niš,5",
        "Mesto;Prezime i ime;Mesto;Bodovi\n1.;Ilić Ana;Niš;6½\n2.;Perić Iva;Split;5\n"
        ";Babić Đuro;Niš;5",
        "Igrač;Klub;Bodovi\nIva Perić;Split;5\nAna Ilić;Niš;6,5\nĐuro Babić;Niš;5\nUkupno;;16,5",
        "Rank|Player|Score|Town\n1st|Ana Ilić|6.5/9|Niš\n=2|Iva Perić|5/9|Split\n"
        "=2|Đuro Babić|5/9|Niš",
        "1;Ana Ilić;Niš;6,5\n2;Iva Perić;Split;5\n2;Đuro Babić;Niš;5",
        "Kup 1998\n1. Ana Ilić (Niš) 6,5\n2. Iva Perić (Split) 5\n2. Đuro Babić (Niš) 5",
        "1. Ana Ilić - Niš - 6,5 bodova\n2-3. Iva Perić - Split - 5\n2-3. Đuro Babić - Niš - 5",
        "1. Ana Ilić, Niš, 6.5\n2. Iva Perić, Split, 5\n2. Đuro Babić, Niš, 5",
    ],
)
def test_a_final_table_however_it_is_laid_out(text):
    past = read(text)
    assert places_of(past) == [("1", "Ana Ilić"), ("2–3", "Iva Perić"), ("2–3", "Đuro Babić")] or (
        places_of(past) == [("1", "Ana Ilić"), ("2–3", "Đuro Babić"), ("2–3", "Iva Perić")]
    )
    assert table_of(past) == {"Ilić": (6.5, 0), "Perić": (5, 0), "Babić": (5, 0)}
    (group,) = past.groups
    assert sorted(entrant.person.club for entrant in group.entrants) == ["Niš", "Niš", "Split"]
    assert (past.kind, group.pairings, group.finished) == (Kind.FINAL, (), True)


def test_places_alone_keep_their_order_and_one_with_no_place_comes_last():
    past = read("Plasman;Igrač\nvk;Oto Lipa\n1;Ana Ilić\n2;Iva Perić")
    assert places_of(past) == [("1", "Ana Ilić"), ("2", "Iva Perić"), ("–", "Oto Lipa")]
    assert places_of(read("1. Iva Perić\n2. Ana Ilić\n3. Oto Lipa"))[0] == ("1", "Iva Perić")


def test_a_list_from_a_form_with_byes_repeats_and_american_dates():
    past = read(
        """Submitted On,Round,Winner,Winners Score,Opponent,Opponents Score,,
44898.40382,1,Mira Vrba,410,Lena Jasen,350,,
12/3/2022 17:50,1,Oto Lipa,50,Bye,0,,
12/4/2022 10:00,2,Bye,50,Lena Jasen,0,,
12/4/2022 10:01,2,oto lipa,377,Mira Vrba,377,,
12/4/2022 10:02,2,Mira Vrba,377,Oto Lipa,377,,"""
    )
    assert table_of(past) == {"Vrba": (1.5, 60), "Lipa": (1.5, 50), "Jasen": (0, -110)}
    details = past.groups[0].details
    assert (details.date, details.last_date) == (
        datetime.date(2022, 12, 3),
        datetime.date(2022, 12, 4),
    )
    assert notes(past) == {Note.GAME_REPEATED}
    assert not any(game.starter_known for game in past.groups[0].pairings)


def test_the_sample_list_is_a_tournament_of_one_round():
    (past,) = read_file(DATA / "field" / "results-by-name.csv")
    assert table_of(past) == {
        "Vrba": (1, 60),
        "Brest": (1, 37),
        "Lipa": (0, -37),
        "Jasen": (0, -60),
    }
    assert (past.groups[0].paired, past.remarks) == (1, ())


def test_named_rounds_with_several_games_follow_each_other():
    past = read(
        """Round,Winner,Winners Score,Opponent,Opponents Score
Semifinal,Ana Ilić,400,Oto Lipa,300
Semifinal,Iva Perić,410,Mira Vrba,310
Semifinal,Ana Ilić,420,Oto Lipa,320
Final,Iva Perić,430,Ana Ilić,330"""
    )
    assert [game.round for game in past.groups[0].pairings] == [1, 1, 2, 3]
    assert notes(past) == {Note.ROUNDS_RENUMBERED}
    assert notes(read(listed("Prvi;Drugi;Rezultat", "{a};{b};{x}:{y}"))) == {Note.ROUNDS_MADE_UP}
    later = read(listed("Kolo;Prvi;Drugi;Rezultat", "1{r};{a};{b};{x}:{y}"))
    assert (later.groups[0].paired, notes(later)) == (3, {Note.ROUNDS_RENUMBERED})


def test_one_player_in_several_spellings_is_one_and_a_slip_is_pointed_out():
    past = read(
        """Kolo;Prvi;Drugi;Rezultat
1;Djuro Babic;Ana Ilić;1:0
2;Ана Илић;Đuro Babić;1:0
3;Babić Đuro;Ana Ilćć;1:0"""
    )
    assert list(past.groups[0].names.values()) == ["Đuro Babić", "Ana Ilić", "Ana Ilćć"]
    assert notes(past) == {Note.ONE_SPELLING, Note.SPELT_ALIKE}


def test_namesakes_are_told_apart_by_their_clubs():
    past = read("Kolo;Prvi;Drugi;Rezultat\n1;Ivan Horvat (Niš);Ivan Horvat (Split);300:200")
    assert [each.person.club for each in past.groups[0].entrants] == ["Niš", "Split"]


def test_byes_forfeits_and_absences_in_a_swiss_crosstable():
    past = read(
        """#;Player;1;2;3;Points
1;Ana Ilić;+2;bye;+3*;3
2;Iva Perić;-1;+3;(0,5);1,5
3;Oto Lipa;+;-2;-1*;1
4;Mira Vrba;·;;-;0"""
    )
    (group,) = past.groups
    assert [(bye.round, bye.number, bye.kind) for bye in group.byes] == [
        (1, 3, ByeKind.PAIRING),
        (2, 1, ByeKind.PAIRING),
        (3, 2, ByeKind.REQUESTED),
    ]
    assert (group.pairings[-1].result.outcome, past.mismatches) == (Outcome.SECOND_FORFEIT, ())


def test_two_points_for_a_win_and_a_double_round_robin():
    past = read(
        "Igrač;1;2;3;Bodovi\nAna Ilić;X;2 2;1 2;7\nIva Perić;0 0;X;2 0;2\nOto Lipa;1 0;0 2;X;3"
    )
    (group,) = past.groups
    assert (group.settings.system, group.paired, past.mismatches) == ("double-round-robin", 6, ())
    assert table_of(past) == {"Ilić": (7, 0), "Lipa": (3, 0), "Perić": (2, 0)}
    assert notes(past) == {Note.SCORING_FOUND}


def test_the_files_own_places_stand():
    past = read("Mesto;Igrač;1;2\n2;Ana Ilić;X;½\n1;Iva Perić;½;X")
    assert places_of(past) == [("1", "Iva Perić"), ("2", "Ana Ilić")]
    assert notes(past) == {Note.PLACES_KEPT}


def test_totals_are_held_against_the_games():
    past = read("Igrač;1;2;Bodovi;Razlika\nAna Ilić;X;300:200;1;+100\nIva Perić;200:300;X;0,5;-10")
    assert [each[:] for each in past.mismatches] == [
        (3, "Iva Perić", Holds.POINTS, 0.5, 0),
        (3, "Iva Perić", Holds.SPREAD, -10, -100),
    ]


def test_a_final_table_under_the_games_checks_them_and_gives_the_clubs():
    games = listed("Kolo;Prvi;Drugi;Rezultat", "{r};{a};{b};{x}:{y}")
    table = "Mesto;Igrač;Klub;Bodovi\n1;Boris Horvat;Split;2,5\n2;Ana Ilić;Niš;3\n3;Iva Perić;;1"
    past = read(f"Kup grada, 14. marta 1998.\n{games}\n\nPlasman\n{table}\n4;Đuro Babić;;0,5")
    assert [(each.name, each.given, each.computed) for each in past.mismatches] == [
        ("Ana Ilić", 3, 2)
    ]
    (group,) = past.groups
    assert (group.entrant(1).person.club, group.details.date) == (
        "Split",
        datetime.date(1998, 3, 14),
    )


def test_a_workbook_has_a_sheet_for_each_round_or_for_each_year(tmp_path):
    lines = listed("", "{a};{b};{x};{y}").split("\n")
    head = "Prvi;Drugi;Poeni 1;Poeni 2\n"
    rounds = {f"Kolo_{r}": head + "\n".join(lines[2 * r - 1 : 2 * r + 1]) for r in (1, 2, 3)}
    (past,) = read_file(workbook(tmp_path / "Kup_2004-05-08.xlsx", **rounds, Kasa="Uplate;500"))
    assert (table_of(past), notes(past)) == (SCORED, {Note.TABLE_LEFT_OUT})
    assert past.groups[0].details.date == datetime.date(2004, 5, 8)
    final = "Mesto;Igrač\n1;{}\n2;{}"
    years = {
        "1998": final.format("Ana Ilić", "Iva Perić"),
        "1999": final.format("Iva Perić", "Ana Ilić"),
    }
    found = read_file(workbook(tmp_path / "Prvenstvo.xlsx", **years))
    assert [(p.groups[0].details.name, p.groups[0].details.date.year) for p in found] == [
        ("Prvenstvo – 1998", 1998),
        ("Prvenstvo – 1999", 1999),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Turnir;Mesto;Igrač\nKup 1998;1;Ana Ilić\n;2;Iva Perić\nKup 1999;1;Iva Perić\n;2;Oto Lipa",
        "Godina;Mesto;Igrač\n1998;1;Ana Ilić\n1998;2;Iva Perić\n1999;1;Iva Perić\n1999;2;Oto Lipa",
        "Kup 1998\nMesto;Igrač\n1;Ana Ilić\n2;Iva Perić\n"
        "Kup 1999\nMesto;Igrač\n1;Iva Perić\n2;Oto Lipa",
        "Mesto;Igrač\nKup 1998\n1;Ana Ilić\n2;Iva Perić\nKup 1999\n1;Iva Perić\n2;Oto Lipa",
        "Kup 1998\n1. Ana Ilić\n2. Iva Perić\n\nKup 1999\n1. Iva Perić\n2. Oto Lipa",
    ],
)
def test_one_table_may_hold_several_tournaments(text):
    found = read_all(text)
    assert [(p.groups[0].details.date.year, places_of(p)[0][1]) for p in found] == [
        (1998, "Ana Ilić"),
        (1999, "Iva Perić"),
    ]
    assert [p.groups[0].details.name[-4:] for p in found] == ["1998", "1999"]
    assert "1998" not in found[1].groups[0].details.name


def test_a_table_whose_lines_are_all_skipped_has_no_results():
    source = pasted_source("Mesto;Igrač\n1;Ana Ilić\n2;Iva Perić")
    with refused(Code.NO_RESULTS):
        tournaments_in(replace(source, tables=(replace(source.tables[0], skip=3),)))


HEAD = "Kolo;Prvi;Drugi;Rezultat\n"


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("Mira Vrba\nOto Lipa\nLena Jasen", Code.NO_RESULTS, None),
        ("name,club,rating\nAna Ilić,Niš,1700\nIva Perić,Niš,1600", Code.NO_RESULTS, None),
        ("round,board,first_score,second_score\n1,1,300,200", Code.NO_RESULTS, None),
        (HEAD + "1;Ana Ilić;Iva Perić;300:2oo", Code.BAD_RESULT, 2),
        (HEAD + "1;Ana Ilić;Iva Perić;01:00:00", Code.MADE_A_DATE, 2),
        (HEAD + "1;Ana Ilić;Ana Ilic;300:200", Code.DRAWN_TWICE, 2),
        (HEAD + "1;Ana Ilić;;300:200\n1;Oto Lipa;Iva Perić;1:0", Code.NAME_NEEDED, 2),
        (HEAD + "1;Ana Ili?;Iva Perić;300:200", Code.LOST_LETTERS, 2),
        (HEAD + "1;Ana Ilić;Iva Perić;1:0\n1;Ana Ilić;Oto Lipa;1:0", Code.PLAYS_TWICE, 3),
        (
            HEAD + "1;Ana Ilić;Iva Perić;1:0\n1;Oto Lipa;Eva Bor;1:0\n1;Iva Perić;Ana Ilić;1:0",
            Code.REPEATED_RESULT,
            4,
        ),
        ("Winner,Score,Loser,Score\nAna Ilić,200,Iva Perić,300", Code.SCORES_SAY_OTHERWISE, 2),
        ("Prvi;Drugi;Pobednik\nAna Ilić;Iva Perić;Oto Lipa", Code.WINNER_NOT_PLAYING, 2),
        (
            "Ana Ilić - Iva Perić 1:0\nOto Lipa Eva Bor 1:0\nEva Bor - Ana Ilić 1:0",
            Code.NOT_A_GAME,
            2,
        ),
        ("Igrač;1;2\nAna Ilić;X;1\nIva Perić;1;X", Code.CELLS_DISAGREE, 2),
        ("Igrač;1;2;3\nAna Ilić;X;1;½\nIva Perić;1;X;0\nOto Lipa;½;1;X", Code.CELLS_DISAGREE, 2),
        ("Igrač;1;2\nAna Ilić;X;300:200\nIva Perić;300:200;X", Code.CELLS_DISAGREE, 2),
        ("Igrač;1;2\nAna Ilić;X;jok\nIva Perić;0;X", Code.BAD_CELL, 2),
        ("#;Igrač;R1;R2\n1;Ana Ilić;+2;+2\n2;Iva Perić;-1;+1", Code.CELLS_DISAGREE, 2),
        ("#;Igrač;R1;R2\n1;Ana Ilić;+2;+9\n2;Iva Perić;-1;bye", Code.BAD_CELL, 2),
        ("Mesto;Igrač\n1;Ana Ilić\ndrugo;Iva Perić\n3;Oto Lipa", Code.BAD_PLACE, 3),
        ("Mesto;Igrač\n1;Ana Ilić\n2026-03-02;Iva Perić\n4;Oto Lipa", Code.MADE_A_DATE, 3),
        ("Mesto;Igrač;Bodovi\n1;Ana Ilić;šest\n2;Iva Perić;5", Code.NOT_A_FIGURE, 2),
        ("Mesto;Igrač;Bodovi\n1;Ana Ilić;6\n2;;5\n3;Oto Lipa;4", Code.NAME_NEEDED, 3),
    ],
)
def test_faults_name_their_cause_and_line(text, code, line):
    with refused(code, line):
        read(text)


@pytest.mark.parametrize(("letters", "given"), [("ABC", "Ana"), ("АБВ", "Ana"), ("AIO", "A. Ana")])
def test_a_round_robins_letters_are_no_part_of_its_names(letters, given):
    a, b, c = letters
    past = read(f"Igrač;1;2;3\n{a}. Ana Ilić;X;1;1\n{b}. Iva Perić;0;X;1\n{c}. Oto Lipa;0;0;X")
    assert past.groups[0].entrant(1).person.given == given


def test_a_total_may_have_an_exponent():
    past = read("Igrač;Bodovi\nOto Lipa;1.5E+00\nAna Ilić;1,05E+01")
    assert [points for points, _spread in table_of(past).values()] == [10.5, 1.5]
