"""A diploma for each prize and award, in the club's wording."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.desk.awards import Awarded, awarded
from referee.desk.desk import Desk
from referee.tournament.event import Event
from referee.tournament.placings import Placing, competitions
from referee.tournament.prizes import prize_name, prize_winners
from referee.tournament.settings import Award
from referee.tournament.tournament import Tournament
from reports.content import diploma_wording
from reports.content.diploma_wording import Placeholder, Wording
from reports.content.event_reports import competition_name, of_event
from reports.content.paper_reports import word_of
from reports.content.report import Diploma, Emphasis, Report
from reports.language import _, ngettext, terms

# A line that holds one of these, and nothing else, is set in its own type.
_EMPHASIS = {
    Placeholder.NAME: Emphasis.NAME,
    Placeholder.CLUB: Emphasis.QUIET,
    Placeholder.ACHIEVEMENT: Emphasis.HONOUR,
    Placeholder.PRIZE: Emphasis.PRIZE,
    Placeholder.TOURNAMENT: Emphasis.STRONG,
}


class _Honour(NamedTuple):
    """`details` go on a smaller line under the `achievement`."""

    name: str
    club: str
    achievement: str
    details: str = ""
    prize: str = ""
    medal: int = 0


def _place_text(rank: int, last_rank: int) -> str:
    if rank != last_rank:
        return _("for sharing places {first}–{last}").format(first=rank, last=last_rank)
    # Only English needs words here, since its ordinals differ from number to number.
    first_three = _("for first place"), _("for second place"), _("for third place")
    return (
        first_three[rank - 1]
        if rank <= 3
        else _("for finishing in place {place}").format(place=rank)
    )


def _honour(winner: Placing, achievement: str, details: str, prize: str, medal: int = 0) -> _Honour:
    """The club tells namesakes apart here, so the name needs no mark."""
    person = winner.entrant.person
    return _Honour(person.name, person.club, achievement, details, prize, medal)


def _for_award(given: Awarded, contest: str) -> _Honour:
    if given.points is None:
        return _honour(given.winner, given.name, contest, "")
    text = _("for the best game") if given.award is Award.BEST_GAME else _("for the best word")
    points = ngettext("{count} point scored", "{count} points scored", given.points)
    details = terms.dotted(word_of(given), points.format(count=given.points), contest)
    return _honour(given.winner, text, details, given.name)


def _honours(event: Event, desk: Desk) -> Iterator[tuple[Placing, _Honour]]:
    for groups in competitions(event):
        contest = competition_name(event, groups)
        for category, winner in prize_winners(groups):
            row = winner.standing
            within = category and _("in the category {category}").format(category=category)
            text, prize = (
                _place_text(row.rank, row.last_rank),
                prize_name(groups, row.rank, category),
            )
            yield winner, _honour(winner, text, terms.dotted(within, contest), prize, row.rank)
        yield from ((each.winner, _for_award(each, contest)) for each in awarded(desk, groups))


def _diploma(event: Event, honour: _Honour, wording: Wording) -> Diploma:
    details = event.details
    values = {
        Placeholder.NAME: honour.name,
        Placeholder.CLUB: honour.club,
        Placeholder.ACHIEVEMENT: terms.dotted(honour.achievement, honour.details),
        Placeholder.PRIZE: honour.prize,
        Placeholder.TOURNAMENT: details.name,
        Placeholder.TOWN: details.place,
        Placeholder.DATE: terms.days(details),
        Placeholder.REFEREE: details.referee,
    }
    lines = []
    for line in wording.text.splitlines():
        alone = diploma_wording.placeholders_in(line).get(line)
        emphasis = _EMPHASIS.get(alone, Emphasis.PLAIN) if alone else Emphasis.PLAIN
        parts = [(diploma_wording.filled(line, values), emphasis)]
        if alone is Placeholder.ACHIEVEMENT:
            parts = [(honour.achievement, emphasis), (honour.details, Emphasis.DETAILS)]
        # "Prize: {prize}" would only hang in the air for a prize that has no name.
        asked = [each for each in diploma_wording.placeholders_in(line).values() if each]
        if not asked or any(values[each] for each in asked):
            lines += [part for part in parts if part[0] or not line]
    own = wording.rewritten(values)
    signed = (text.partition(",") for text in (own.left, own.right))
    signers = [(role.strip(), name.strip()) for role, _comma, name in signed]
    script = event.groups[0].settings.script
    return Diploma(own.heading, lines, signers, script, honour.medal)


def diplomas(tournament: Tournament, player: int | None, event: Event, desk: Desk) -> Report:
    (event.playing or [tournament])[0].check_begun()
    wording, wanted = diploma_wording.of_club(desk), player and tournament.identity(player)
    blocks = [
        _diploma(event, honour, wording)
        for winner, honour in _honours(event, desk)
        if wanted in (None, winner.group.identity(winner.standing.number))
    ]
    return of_event(
        event, _("Diplomas"), blocks, [] if blocks else [_("There is no prize to show.")]
    )


def sample(event: Event, wording: Wording) -> Report:
    """A winner's diploma, to try a wording on at any time."""
    honour = _Honour(
        _("Name and surname"), _("Club"), _place_text(1, 1), "", _("Name of the prize"), 1
    )
    return of_event(event, _("Diploma"), [_diploma(event, honour, wording.stored)])
