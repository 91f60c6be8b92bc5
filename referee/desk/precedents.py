"""Earlier rulings on a word, and passing rulings between clubs."""

from collections.abc import Collection, Generator, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lexicon.alphabet import Word, spell
from lexicon.verdict import Verdict
from referee.actions import ActionKind, Scope
from referee.archive import ruling_rows, word_rows
from referee.desk import dictionaries
from referee.desk.desk import Desk
from referee.exchange.rulings_file import Precedent, reading_rulings, write_rulings
from referee.game.notation import read_letters
from referee.progress import finished

MOST_CONFLICTS_SHOWN = 200


@dataclass(frozen=True)
class Conflict:
    """The other club's latest ruling on a word, against our list or our latest ruling."""

    theirs: Precedent
    ours: Precedent | None


@dataclass(frozen=True)
class Merge:
    new: Sequence[Precedent]
    known: int
    conflicts: Sequence[Conflict]


@dataclass(frozen=True)
class Preview:
    """A merge in counts, with its first conflicts. It is small enough to pass to the window."""

    new: int
    known: int
    in_conflict: int
    conflicts: Sequence[Conflict]


def on_word(desk: Desk, tournament_id: int, word: Word) -> list[Precedent]:
    """The newest first."""
    found = desk.read(word_rows.outside_rulings, spell(word))
    found += desk.read(ruling_rows.precedents, spell(word), desk.event_id(tournament_id))
    return sorted(found, key=lambda precedent: precedent.time)[::-1]


def contradict(earlier: Iterable[Precedent], advice: Verdict) -> bool:
    """Whether any of them went the other way."""
    good = advice is Verdict.PLAYABLE
    return advice is not Verdict.UNSURE and any(each.good != good for each in earlier)


def export(desk: Desk) -> bytes:
    return write_rulings(desk.read(ruling_rows.precedents))


def plan_merge(desk: Desk, path: Path) -> Merge:
    """What merging would do. Nothing is changed."""
    return finished(_planning(desk, path))


def preview_merge(desk: Desk, path: Path) -> Generator[float, None, Preview]:
    plan = yield from _planning(desk, path)
    shown = plan.conflicts[:MOST_CONFLICTS_SHOWN]
    return Preview(len(plan.new), plan.known, len(plan.conflicts), shown)


def merge_file(
    desk: Desk, tournament_id: int, path: Path, follow: Collection[str]
) -> Generator[float, None, int]:
    """Returns how many were new. The archive is held only for the write at the end."""
    plan = yield from _planning(desk, path)
    merge(desk, tournament_id, plan, follow)
    return len(plan.new)


def _planning(desk: Desk, path: Path) -> Generator[float, None, Merge]:
    theirs = list(dict.fromkeys((yield from reading_rulings(path))))
    own = desk.read(ruling_rows.precedents)
    known = {*own, *desk.read(word_rows.outside_rulings)}
    new = [precedent for precedent in theirs if precedent not in known]
    latest = {precedent.word: precedent for precedent in own}
    listed = dictionaries.club_words(desk)
    ours = {word: precedent.good for word, precedent in latest.items()} | listed
    their_latest = {p.word: p for p in sorted(new, key=lambda precedent: precedent.time)}
    conflicts = [
        Conflict(precedent, None if word in listed else latest[word])
        for word, precedent in their_latest.items()
        if ours.get(word, precedent.good) != precedent.good
    ]
    return Merge(new, len(theirs) - len(new), conflicts)


def merge(desk: Desk, tournament_id: int, plan: Merge, follow: Collection[str] = ()) -> None:
    """Keep their rulings as precedents. The words in `follow` also go on our list their way."""
    with desk.act(ActionKind.MERGE_RULINGS, Scope(tournament_id), count=len(plan.new)) as action:
        word_rows.add_outside_rulings(action.session, plan.new)
        for conflict in plan.conflicts:
            if (theirs := conflict.theirs).word in follow:
                dictionaries.set_club_word(
                    desk, tournament_id, read_letters(theirs.word), theirs.good
                )
