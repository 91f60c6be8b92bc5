"""What the referee's report tells of an event, and in what order."""

import re

import pytest

from lexicon.alphabet import Script
from referee.desk import dictionaries, groups, incidents, registration, results, rounds
from referee.game.result import Result
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.settings import Settings
from referee.tournament.tournament import Person, Source
from reports.content import registry
from reports.draw.export import export
from tests.desk import eventful, old_club
from tests.support import AWKWARD, pdf_text, sheet_rows, undo


def told(ours, report="final", **options):
    tables = registry.build(report, ours, 1, **options).tables
    return {table.title: table.shown() for table in tables}


def test_it_tells_the_day_in_order(ours, tmp_path):
    eventful.score(ours, eventful.swiss(ours))
    parts = told(ours)
    assert list(parts) == [
        "About the tournament",
        "Final standings",
        "Notes on the standings",
        "Crosstable",
        "The best of the tournament",
        "Late entries",
        "Withdrawals",
        "Forfeits and void games",
        "Losses on time",
        "Corrected results",
        "Incidents",
        "Challenges and penalties",
        "The referee's remarks",
        "Rules in force",
        "Control dictionaries",
    ]
    about = dict(parts["About the tournament"])
    assert [about[key] for key in ("Players", "Clubs", "Games played")] == ["9", "4", "11"]
    assert parts["Late entries"] == [["Iva Jurić", "EK Zagreb", "3"]]
    assert parts["Withdrawals"] == [["Goran Lukić", "EK Zagreb", "Last played in round 1"]]
    assert parts["Forfeits and void games"][0][-1] == "Vesna Babić-Kovač wins by forfeit"
    assert parts["Losses on time"] == [["2", "1", "Ljiljana Džaković", "Đorđe Čolić", "251 : 230"]]
    assert parts["Corrected results"] == [
        ["1", "4", "Krešimir Šimić – Ana Ilić", "213 : 287", "312 : 287"]
    ]
    assert [row[4] for row in parts["Incidents"]] == [
        "Lateness: –5 min",
        "Official warning",
        "Points deducted: 0.5",
        "Protest",
        "Remark",
    ]
    assert parts["Incidents"][3][5].endswith("Decision: Odbijen, jer je potez bio završen")
    assert [row[-1] for row in parts["Challenges and penalties"]] == [
        "Rečnik srpskoga jezika, str. 1312 · Ima odrednicu",
        "Bundled dictionary, Serbian and Croatian · "
        "dative, instrumental or locative plural of the noun ruka",
    ]
    assert parts["Control dictionaries"][1][0] == "Bundled dictionary, Serbian and Croatian"
    export(registry.build("final", ours, 1), path := tmp_path / "report.pdf")
    assert " ".join(eventful.REMARKS.split()) in (text := pdf_text(path))
    assert not re.search(r"\b[0-9a-f]{8,}\b", text)


def test_a_list_that_came_later_gives_no_ruling_its_reason(ours):
    eventful.swiss(ours)
    dictionaries.set_club_word(ours, 1, tuple("RUKAMA"), False)
    source = told(ours)["Challenges and penalties"][1][-1]
    assert source == "Bundled dictionary, Serbian and Croatian"


def test_an_undone_correction_is_none_and_a_quiet_day_says_so(ours):
    rounds.pair(ours, eventful.create(ours))
    eventful.score(ours, 1)
    results.enter(ours, 1, Result(200, 300))
    undo(ours)
    parts = told(ours)
    assert "Corrected results" not in parts
    assert (
        "Corrected results · Incidents"
        in dict(parts["About the tournament"])["Nothing to report on"]
    )


def test_one_who_came_late_to_round_1_is_listed_in_either_script(ours):
    rounds.pair(ours, eventful.create(ours))
    registration.register(ours, 1, [Person("Iva", "Jurić"), Person("Oto", "Lipa")])
    rounds.seat_latecomers(ours, 1)
    late = told(ours, names_in=Script.CYRILLIC)["Late entries"]
    assert late == [["Ива Јурић", "1"], ["Ото Липа", "1"]]


def test_an_event_names_the_group_of_each_line_and_gives_a_shared_rule_once(ours):
    eventful.create(ours, system="round-robin", rounds=None)
    groups.split(ours, 1, ["A", "B"], {number: number % 2 for number in range(1, 9)})
    groups.add(ours, 1, "C", Settings("knock-out", None), [Source(1, 2), Source(2, 2)])
    eventful.first_round(ours, 2)
    parts = told(ours)
    assert {row[0] for row in (*parts["Incidents"], *parts["Corrected results"])} == {"B"}
    rules = [rule for rule, _value in parts["Rules in force"]]
    assert rules == ["Game", "Penalties", "Win, draw, loss", "Tie-breaks", "Games in a match"]


@pytest.mark.parametrize("report", ["final", "tournament"])
def test_an_imported_tournament_is_not_given_the_clubs_rules(ours, report):
    old_club.games(ours, "2002-05-01", (1, "Ana Ilić", "Iva Perić", "312:287"))
    parts = told(ours, report)
    assert "Final standings" in parts
    assert not {"Rules in force", "Control dictionaries"} & parts.keys()
    assert "Nothing to report on" not in dict(parts.get("About the tournament", ()))


def test_long_and_awkward_texts_stay_whole_text(ours, tmp_path):
    rounds.pair(ours, eventful.create(ours))
    eventful.score(ours, 1)
    for index in range(30):
        reason = f"{'duga priča ' * 44}kraj{index}"
        incidents.add(ours, 1, Incident(IncidentKind.DEDUCTION, reason, None, 1, points=0.5))
    incidents.put_closing_remarks(ours, 1, "\n".join([*AWKWARD, "reč " * 900 + "poslednja"]))
    report = registry.build("final", ours, 1)
    for ending in ("pdf", "xlsx", "html"):
        export(report, tmp_path / f"report.{ending}")
    text = pdf_text(tmp_path / "report.pdf")
    assert all(each in text for each in (*AWKWARD, "kraj0", "kraj29", "poslednja"))
    sheet = [table.title for table in report.tables].index("The referee's remarks")
    assert sheet_rows(tmp_path / "report.xlsx", sheet)[2:4] == [["=1+1"], ["R&D <b>"]]
    assert "R&amp;D &lt;b&gt;" in (tmp_path / "report.html").read_text("utf-8")
