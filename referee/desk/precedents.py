"""Earlier rulings on a word, and passing rulings between clubs."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from sqlmodel import col, func, or_, select

from lexicon.alphabet import Word, spell
from referee.archive.tables import GameRow, RoundRow, RulingRow, TournamentRow
from referee.archive.word_tables import OutsideRulingRow
from referee.desk import dictionaries
from referee.desk.desk import ActionKind, Desk, Scope
from referee.exchange.rulings_file import Precedent, read_rulings, write_rulings
from referee.game.game import Offence
from referee.game.notation import read_letters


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


def _own(desk: Desk, word: str | None = None, tournament_id: int = 0) -> list[Precedent]:
    """A demo's rulings are made up, so they count only inside it."""
    spelling = func.replace(RulingRow.word, "-", "")
    query = (
        select(RulingRow, TournamentRow.name, spelling)
        .select_from(RulingRow)
        .join(GameRow)
        .join(RoundRow)
        .join(TournamentRow)
        .where(spelling == word if word else spelling != "")
        .where(or_(~col(TournamentRow.demo), TournamentRow.id == tournament_id))
        .order_by(col(RulingRow.time), col(RulingRow.id))
    )
    with desk.read() as session:
        return [
            Precedent(
                text, r.offence != Offence.BAD_WORD, r.time, name, r.referee, r.source, r.note
            )
            for r, name, text in session.exec(query)
        ]


def _outside(desk: Desk, word: str | None = None) -> list[Precedent]:
    query = select(OutsideRulingRow)
    with desk.read() as session:
        rows = session.exec(query.where(OutsideRulingRow.word == word) if word else query)
        return [Precedent(**row.model_dump(exclude={"id"})) for row in rows]


def on_word(desk: Desk, tournament_id: int, word: Word) -> list[Precedent]:
    """The newest first."""
    found = _outside(desk, spell(word)) + _own(desk, spell(word), tournament_id)
    return sorted(found, key=lambda precedent: precedent.time)[::-1]


def export(desk: Desk) -> bytes:
    return write_rulings(_own(desk))


def plan_merge(desk: Desk, path: Path) -> Merge:
    """What merging would do. Nothing is changed."""
    theirs = list(dict.fromkeys(read_rulings(path)))
    own = _own(desk)
    known = {*own, *_outside(desk)}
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
        action.session.add_all(OutsideRulingRow(**asdict(precedent)) for precedent in plan.new)
        for conflict in plan.conflicts:
            if (theirs := conflict.theirs).word in follow:
                dictionaries.set_club_word(
                    desk, tournament_id, read_letters(theirs.word), theirs.good
                )
