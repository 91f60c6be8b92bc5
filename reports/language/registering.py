"""A person, and what a list of players or results brought, in words."""

from collections.abc import Iterable

from referee.desk.registration import Registered
from referee.exchange.results import ResultLine
from referee.tournament.tournament import Person
from reports.language import _, terms


def person_text(person: Person) -> str:
    return terms.dotted(person.name, person.club, str(person.rating or ""))


def registered_text(done: Registered) -> str:
    text = _("Players added: {count}.").format(count=len(done.added))
    if done.already:
        text += " " + _("Already in the field: {count}.").format(count=len(done.already))
    return text


def alike_warnings(done: Registered) -> list[str]:
    text = _("{new} may be the same person as {old}, who is already registered.")
    return [text.format(new=new.name, old=old.name) for new, old in done.alike]


def unusual_scores(lines: Iterable[ResultLine]) -> list[str]:
    text = _("Line {line} has an unusual score: {first} : {second}.")
    return [
        text.format(line=each.line, first=each.result.first, second=each.result.second)
        for each in lines
        if each.result.unusual
    ]
