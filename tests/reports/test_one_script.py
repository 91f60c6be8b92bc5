import datetime
import re
from dataclasses import replace

import pytest

from forms.cli.main import main
from lexicon.alphabet import Script, split
from referee.desk import (
    importing,
    incidents,
    organising,
    phones,
    preferences,
    registration,
    results,
    rounds,
    rulings,
    tournaments,
)
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.game.result import Result
from referee.game.timeline import Offence, Ruling
from referee.progress import finished
from referee.tournament.hall import SetUp
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.settings import PrizeName, Prizes, Settings, SpecialPrize
from referee.tournament.tournament import Details, Person
from reports.content.registry import REPORTS, build
from reports.draw.export import export
from tests.support import FakeTime, play_round, score_round, sheet_rows

# Every name has a Ж, and the English reports have no Cyrillic of their own.
FIELD = [
    Person("Жарко", surname, "Клуб Жабаљ", categories=("Жене",), team=team)
    for surname, team in (("Илић", "Жути"), ("Кос", "Жути"), ("Лукић", "Ждрал"), ("Тот", "Ждрал"))
]
DETAILS = Details("Куп Жабља", "Жабаљ", datetime.date(2026, 3, 14), "Жана Рот", deputies="Жика Бан")


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with Desk(tmp_path_factory.mktemp("script") / "club", FakeTime()) as desk:
        preferences.put(desk, Preference.CLUB, "Савез Жабља")
        organising.create(desk, DETAILS, Settings(rounds=2, language="en"), field=FIELD)
        rounds.pair(desk, 1)
        rulings.rule(desk, 1, Ruling(Offence.BAD_WORD, 1, split("KUĆOM")))
        incidents.add(desk, 1, Incident(IncidentKind.WARNING, "Talking", 1, None))
        score_round(desk, 1)
        results.enter(desk, 1, Result(200, 210))
        registration.register(desk, 1, [Person("Живка", "Касни")])
        registration.withdraw(desk, 1, 4)
        play_round(desk, 1)
        prizes = {1: [PrizeName("Ждрал", 1)]}, {1: [SpecialPrize("Жар", 2)]}
        tournaments.set_prizes(desk, 1, Prizes(), *prizes)
        phones.put_set_up(desk, 1, SetUp("192.168.1.7"))
        phones.deal_cards(desk, 1)
        organising.create(desk, DETAILS, Settings("knock-out", None), field=FIELD)
        play_round(desk, 2)
        yield desk


@pytest.mark.parametrize("name", REPORTS)
def test_no_report_keeps_a_name_in_the_other_script(club, name):
    group = 2 if name == "bracket" else 1
    assert "Ж" in repr(build(name, club, group))
    printed = repr(build(name, club, group, names_in=Script.LATIN))
    assert re.findall(r".{0,30}[Ѐ-ӿ]+", printed) == []
    assert club.tournament(group).entrants[0].person.given == "Жарко"


def test_a_workbook_in_one_script_imports_with_the_names_as_typed(club, tmp_path):
    export(build("tournament", club, 1, names_in=Script.LATIN), path := tmp_path / "kup.xlsx")
    (past,) = finished(importing.read_pasts([path]))
    (group,) = past.groups
    assert (group.details, group.names) == (DETAILS, club.tournament(1).names)


def test_the_command_line_takes_the_events_script_unless_told_otherwise(desk, tmp_path):
    settings = Settings(names_in=Script.LATIN)
    organising.create(desk, Details("Kup"), settings, field=[replace(FIELD[0], club="EK Niš")])

    def first_row(*flags):
        path = tmp_path / "players.xlsx"
        assert main(["--db", str(desk.path), "export", "players", str(path), *flags]) == 0
        return " ".join(map(str, sheet_rows(path)[1]))

    assert "Žarko" in first_row() and "EK Niš" in first_row()
    assert "Жарко" in (row := first_row("--names", "cyrillic")) and "ЕК Ниш" in row
