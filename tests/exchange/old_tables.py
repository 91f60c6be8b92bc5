"""Reading old tournaments in tests."""

from openpyxl import Workbook

from referee.exchange.past.reading import pasted_source, read_source, tournaments_in
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standings


def read_all(text):
    return tournaments_in(pasted_source(text))


def read(text):
    (past,) = read_all(text)
    return past


def workbook(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, text in sheets.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for line in text.strip("\n").split("\n"):
            sheet.append([int(c) if c.isdecimal() else c or None for c in line.split(";")])
    book.save(path)
    return path


def read_file(path):
    return tournaments_in(read_source(path))


def table_of(past):
    """By surname: the points and the spread."""
    group = past.groups[0]
    return {
        group.by_number[row.number].person.surname: (row.points, row.figures[TieBreak.SPREAD])
        for row in Standings(group).rows
    }


def places_of(past):
    group = past.groups[0]
    return [(row.place, group.by_number[row.number].person.name) for row in Standings(group).rows]


def notes(past):
    return {remark.note for remark in past.remarks} - {"no_date"}
