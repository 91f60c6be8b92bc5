"""The commands on the club's past: imports, the register, the ratings and the site."""

import sys
from argparse import Namespace
from collections.abc import Generator, Iterable
from pathlib import Path
from typing import TypeVar

from forms.cli.output import report_text, show, table_text, warn
from forms.cli.tournament import Command, at_desk, chosen_id, made
from referee.desk import importing, members, ratings, tournaments, transfer
from referee.desk.desk import Desk
from referee.desk.twins import Twins
from referee.exchange.past.reading import Past
from referee.exchange.remarks import Note
from referee.fields import read_days
from referee.progress import finished
from referee.refusal import Code, Refusal, at
from reports.content import club_reports, rating_reports, tournament_reports
from reports.content.report import Column, Style, Table, Value
from reports.language import _, difference_text, import_text
from reports.language.registering import doubt_text
from reports.language.remarks import remark_texts

T = TypeVar("T")
_MOST_DIFFERENCES = 30


def run(options: Namespace) -> None:
    at_desk(options, _COMMANDS[options.command])


def _with_progress(title: str, job: Generator[float, None, T]) -> T:
    """Only a terminal is shown how far it is."""
    if not (sys.stderr and sys.stderr.isatty()):
        return finished(job)
    try:
        return finished(job, lambda share: print(f"\r{title} {share:.0%}", end="", file=sys.stderr))
    finally:
        print("\r" + " " * (len(title) + 5), end="\r", file=sys.stderr)


def _warn_all(texts: Iterable[str], file: str = "") -> None:
    for text in texts:
        warn(f"{file}: {text}" if file else text)


def _import_event(desk: Desk, options: Namespace, path: Path) -> list[int]:
    arrival = transfer.inspect(desk, path)
    lines = list(map(difference_text.difference_text, arrival.differences))
    if lines and not options.update:
        shown = lines[:_MOST_DIFFERENCES] + (["…"] if lines[_MOST_DIFFERENCES:] else [])
        with at(file=path):
            raise Refusal(Code.COPY_DIFFERS, differences="\n".join(shown))
    step = transfer.update if arrival.already_here else transfer.receive
    own = step(desk, path, transfer.likely_matches(arrival))
    _warn_all(doubt_text(match) for match in arrival.matches.values() if match.doubt)
    _warn_all(filter(None, [*lines, difference_text.lost_warning(arrival.differences)]))
    if arrival.already_here and not lines:
        warn(_("That tournament is already in the archive."))
    elif options.update and not lines:
        warn(_("The archive had no copy of it, so it comes in as new."))
    return sorted(desk.event_of(own).by_id)


def _pasts(options: Namespace, paths: list[Path]) -> list[Past]:
    found = _with_progress(_("Reading the files"), importing.read_pasts(paths))
    for past in found:
        if past.mismatches and not options.trust_games:
            with at(file=past.file):
                totals = "\n".join(import_text.mismatch_texts(past.mismatches))
                raise Refusal(Code.TOTALS_WRONG, totals=totals)
    if options.name is not None and found[1:]:
        raise Refusal(Code.ONLY_FOR_ONE, option="--name")
    given: dict[str, object] = {} if options.name is None else {"name": options.name}
    given |= importing.typed_days(options.date) if options.date else {}
    found = [importing.described(past, **given) for past in found]
    return (
        found if options.rounds is None else [importing.going_on(p, options.rounds) for p in found]
    )


def _import_tables(desk: Desk, options: Namespace, paths: list[Path]) -> list[int]:
    pasts, before = _pasts(options, paths), Twins(desk)
    doubts = importing.doubts(desk, pasts)
    ids = _with_progress(_("Importing"), importing.store(desk, pasts))
    undated = (Note.NO_DATE, Note.YEAR_ONLY) if options.date else ()
    for past in pasts:
        remarks = remark_texts(each for each in past.remarks if each.note not in undated)
        _warn_all([*remarks, *import_text.mismatch_texts(past.mismatches)], past.file)
        if twin := before.of(past):
            text = _("Tournament {id} has the same date, and the same name or results.")
            _warn_all([text.format(id=twin.id)], past.file)
    _warn_all(map(doubt_text, doubts))
    return ids


def _import(desk: Desk, options: Namespace) -> None:
    events = [path for path in options.files if path.suffix.lower() == transfer.ENDING]
    if events and options.files[1:]:
        raise Refusal(Code.NOT_TOGETHER, first=events[0].name, second=_("other files"))
    for name, fits in (("update", events), ("name", not events), ("date", not events)):
        if getattr(options, name) and not fits:
            raise Refusal(Code.NOT_TOGETHER, first=f"--{name}", second=options.files[0].name)
    if events:
        made(desk, options, _import_event(desk, options, events[0]))
    else:
        made(desk, options, _import_tables(desk, options, options.files))


def _people(desk: Desk, options: Namespace) -> None:
    if options.merge:
        keep, drop = members.better_attested(desk, *options.merge)
        members.merge(desk, options.tournament or tournaments.newest(desk), keep.id, drop.id)
    listed = members.listing(desk)
    data = [
        {
            "id": m.id,
            "name": m.person.name,
            "club": m.person.club or None,
            "tournaments": m.tournaments,
        }
        for m in listed
    ]
    columns = [Column("ID", Style.NUMBER), Column(_("Name")), Column(_("Club"))]
    columns.append(Column(_("Tournaments"), Style.NUMBER))
    rows: list[list[Value]] = [[m.id, m.person.name, m.person.club, m.tournaments] for m in listed]
    show(options, data, table_text(Table(columns, rows)))


def _ratings(desk: Desk, options: Namespace) -> None:
    day = read_days(options.date)[1] if options.date else None
    since = read_days(options.since)[0] if options.since else None
    listed, names = ratings.listing(desk, day, since), club_reports.shown_names(desk)
    data = [
        {"id": id_, "name": names[id_], "club": club or None}
        | {"rating": rating, "change": change, "games": games}
        for id_, rating, games, club, change in listed
    ]
    report = rating_reports.rating_list(listed, names, day, since)
    show(options, data, "\n".join([report_text(report), *report.notes]))


def _seed(desk: Desk, options: Namespace) -> None:
    ratings.seed(desk, group_id := chosen_id(desk, options))
    tournament = desk.tournament(group_id)
    data = [{"number": e.number, "rating": e.person.rating} for e in tournament.entrants]
    show(options, data, report_text(tournament_reports.players(tournament)))


def _site(desk: Desk, options: Namespace) -> None:
    # Not at the top: no other command needs its pages.
    from reports.site.folder import write_site

    index = _with_progress(_("Writing the site"), write_site(desk, options.folder))
    show(options, {"file": str(index)}, _("Wrote {file}.").format(file=index))


_COMMANDS: dict[str, Command] = {
    "import": _import,
    "people": _people,
    "ratings": _ratings,
    "seed": _seed,
    "site": _site,
}
