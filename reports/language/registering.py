"""A person, and what a list of players or results brought, in words."""

from collections.abc import Iterable

from referee.desk.registration import Registered
from referee.exchange.results import ResultLine
from referee.tournament.identity import Match
from referee.tournament.members import Member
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
    found = [text.format(new=new.name, old=old.name) for new, old in done.alike]
    text = _("{new} is taken for {old}, who is already registered.")
    return found + [text.format(new=new.name, old=old.name) for new, old in done.respelt]


def member_text(member: Member) -> str:
    """With what tells namesakes apart."""
    count, day = member.tournaments, member.last_day
    played = _("Tournaments: {count}").format(count=count) if count else ""
    return terms.dotted(
        member.person.name, member.person.club, played, str(day.year) if day else ""
    )


def match_text(match: Match) -> str:
    """For a preview, before the referee is asked."""
    if match.doubt:
        return _("To be asked")
    if not match.chosen:
        return _("Someone new")
    return terms.dotted(match.chosen.person.name, match.chosen.person.club)


def doubt_text(match: Match) -> str:
    """For a command, which has gone ahead with the likeliest answer."""
    new = terms.dotted(match.person.name, match.person.club)
    if match.chosen:
        text = _("{new} is taken for {old} in the register.")
        return text.format(new=new, old=person_text(match.chosen.person))
    text = _("{new} is new to the register, which also has {old}. See “people”.")
    return text.format(new=new, old="; ".join(person_text(m.person) for m in match.candidates))


def unusual_scores(lines: Iterable[ResultLine]) -> list[str]:
    text = _("Line {line} has an unusual score: {first} : {second}.")
    return [
        text.format(line=each.line, first=each.result.first, second=each.result.second)
        for each in lines
        if each.result and each.result.unusual
    ]
