"""Made-up tournaments, written as each kind of table, and tables that are damaged by chance."""

import csv
import io
import random
from contextlib import suppress
from dataclasses import replace

from hypothesis import example, given, settings
from hypothesis import strategies as st

from referee.exchange.past.reading import pasted_source, tournaments_in
from referee.exchange.past.table import POSSIBLE, Kind
from referee.game.result import Result
from referee.refusal import Refusal
from referee.tournament.proposal import propose
from referee.tournament.settings import Settings, TieBreak
from referee.tournament.standings import Standings
from referee.tournament.tournament import Details, Entrant, Person, Tournament
from reports.language.refusals import explain
from reports.language.remarks import remark_texts
from tests.exchange.old_tables import read, table_of

GIVEN = ["Ana", "Đorđe", "Љиљана", "Krešimir", "Iva", "Oto", "Mira Eva"]
SURNAMES = ["Ilić", "Čolić", "Џаковић", "Horvat", "Lipa", "Vrba", "Babić-Kovač", "Brest", "Sto"]
SURNAMES += ["Jasen", "Kolo", "Šimić", "O'Neil", "Bod"]


def played(lots, system):
    surnames = lots.sample(SURNAMES, lots.randint(4, len(SURNAMES)))
    people = [
        Person(lots.choice(GIVEN), name, lots.choice(["Niš", "Novi Sad"])) for name in surnames
    ]
    event = Tournament(
        Details(""),
        Settings(system, lots.randint(2, 3) if system == "swiss" else None, lots.randrange(99)),
        entrants=tuple(Entrant(number, person) for number, person in enumerate(people, 1)),
    )
    while event.paired < event.rounds:
        proposal = propose(event)
        scores = range(200, 420, 20)
        games = [replace(t, result=Result(*lots.choices(scores, k=2))) for t in proposal.tables]
        pairings, byes = (*event.pairings, *games), (*event.byes, *proposal.byes)
        event = replace(event, pairings=pairings, byes=byes, paired=event.paired + 1)
    return event


def as_games(event, lots, scored):
    rows = [
        [g.round, event.names[g.first], event.names[g.second]]
        + ([g.result.first, g.result.second] if scored else list(map(g.result.points, (1, 2))))
        for g in event.pairings
    ]
    rows += [[bye.round, event.names[bye.number], "Bye", "", ""] for bye in event.byes]
    lots.shuffle(rows)
    return [["Round", "Player 1", "Player 2", "Score 1", "Score 2"], *rows]


def as_crosstable(event, lots, scored):
    table = Standings(event)
    order = [row.number for row in table.rows]
    lots.shuffle(order)

    def scores(line, round_):
        return f"{line.score}:{table.cards[line.opponent][round_].score}"

    def swiss(line, round_):
        if not line.opponent:
            return "bye"
        sign = {1: "+", 0.5: "=", 0: "-"}[line.share]
        return f"{sign}{order.index(line.opponent) + 1} {scores(line, round_) if scored else ''}"

    rows = []
    for index, number in enumerate(order, 1):
        (row,) = (each for each in table.rows if each.number == number)
        cells = [swiss(line, round_) for round_, line in enumerate(row.card)]
        if event.settings.system != "swiss":
            games = ((line, round_) for round_, line in enumerate(row.card) if line.opponent)
            met = {x.opponent: scores(x, r) if scored else f"{x.share:g}" for x, r in games}
            cells = [met.get(other, "X") for other in order]
        person = event.by_number[number].person
        rows.append([index, person.name, person.club, *cells, row.points, row.place])
    return [["Br.", "Igrač", "Klub", *range(1, len(rows[0]) - 4), "Bodovi", "Mesto"], *rows]


def as_final_table(event, lots, scored):
    rows = [
        [row.place, event.names[row.number], row.points, row.figures[TieBreak.SPREAD] * scored]
        for row in Standings(event).rows
    ]
    return [["Place", "Name", "Points", "Spread"], *rows]


def text_of(rows, lots):
    output = io.StringIO()
    csv.writer(output, delimiter=lots.choice(";,\t")).writerows(rows)
    return lots.choice(["", "Prvenstvo kluba\n\n"]) + output.getvalue()


WRITERS = st.sampled_from([as_games, as_crosstable, as_final_table])
SYSTEMS = st.sampled_from(["swiss", "round-robin"])


@settings(max_examples=150, deadline=None)
@given(st.integers(0, 10**9), WRITERS, SYSTEMS, st.booleans())
def test_a_tournament_written_as_any_table_reads_back(seed, write, system, scored):
    lots = random.Random(seed)
    event = played(lots, system)
    past = read(text_of(write(event, lots, scored), lots))
    rows = Standings(event).rows
    expected = {event.by_number[row.number].person.surname: row for row in rows}
    found = table_of(past)
    # With no totals, nothing says what a bye was worth.
    if write is not as_games or not event.byes:
        assert {name: points for name, (points, _spread) in found.items()} == {
            name: row.points for name, row in expected.items()
        }
    assert {name: spread for name, (_points, spread) in found.items()} == {
        name: row.figures[TieBreak.SPREAD] * scored for name, row in expected.items()
    }
    assert not past.mismatches
    if write is not as_games:
        (group,) = past.groups
        ranks = {group.by_number[r.number].person.surname: r.place for r in Standings(group).rows}
        assert ranks == {name: row.place for name, row in expected.items()}


JUNK = [
    "",
    "x",
    "-",
    "+",
    "0",
    "1",
    "½",
    "99999",
    "1:0",
    "bye",
    "Kolo",
    "Igrač",
    "#REF!",
    "3. kolo",
]
JUNK += ["²", "٣", "1e9", "2026-01-02", "-1", "+0", "()", "Ana Ilić - Oto Lipa", "0,5", "1.1.1999"]


def is_read_or_refused_in_words(source):
    try:
        for past in tournaments_in(source()):
            assert all(remark_texts(past.remarks))
            assert len(Standings(past.groups[0]).rows) == len(past.groups[0].entrants) > 1
    except Refusal as refusal:
        assert explain(refusal)


@settings(max_examples=300, deadline=None)
@given(st.integers(0, 10**9), WRITERS, SYSTEMS, st.booleans())
def test_a_damaged_table_is_read_or_refused_in_words(seed, write, system, scored):
    lots = random.Random(seed)
    rows = write(played(lots, system), lots, scored)[lots.random() < 0.3 :]
    for _ in range(lots.randint(1, 4)):
        row = lots.choice(rows)
        place = lots.randrange(len(row) + 1)
        row[place : place + lots.choice([0, 1, 1, 1, 9])] = lots.choices(JUNK, k=lots.randint(0, 1))
    text = text_of(rows, lots)
    is_read_or_refused_in_words(lambda: pasted_source(text))

    def remapped():
        source, kind = pasted_source(text), lots.choice(list(Kind))
        columns = tuple(lots.choices(POSSIBLE[kind], k=lots.randint(0, 9)))
        table = replace(source.tables[0], kind=kind, columns=columns, skip=lots.randint(0, 3))
        return replace(source, tables=(table,))

    is_read_or_refused_in_words(remapped)


@settings(max_examples=200, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from([*JUNK, "Ana Ilić", "Oto Lipa"]), max_size=6), max_size=6),
    st.sampled_from(" ;"),
)
@example([["1", "Ana Ilić"], ["1", "Ana Ilić"]], ";")
def test_any_cells_are_read_or_refused_in_words(rows, separator):
    is_read_or_refused_in_words(lambda: pasted_source("\n".join(map(separator.join, rows))))


@settings(max_examples=60, deadline=None)
@given(st.integers(0, 10**9), SYSTEMS)
def test_one_changed_result_in_a_crosstable_never_passes_unseen(seed, system):
    lots = random.Random(seed)
    rows = as_crosstable(played(lots, system), lots, False)
    row = lots.choice(rows[1:])
    place = lots.choice([i for i in range(3, len(row) - 2) if row[i] not in ("X", "bye")])
    swapped = {"+": "-", "-": "=", "=": "+", "1": "0", "0": "1"}
    row[place] = swapped[row[place][0]] + (row[place][1:] if system == "swiss" else "")
    with suppress(Refusal):
        assert read(text_of(rows, lots)).mismatches
