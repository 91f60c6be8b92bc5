"""Finding tournaments, and finishing them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from lexicon.alphabet import Script
from referee.actions import ActionKind, Scope
from referee.archive import event_rows, tournament_rows
from referee.archive.event_rows import Listing
from referee.desk import preferences
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.fields import Field, short_text
from referee.game.rule_headers import with_header
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal
from referee.tournament.settings import PrizeName, Prizes, SpecialPrize

__all__ = ["Listing"]


def listing(desk: Desk) -> list[Listing]:
    """The newest first."""
    return desk.read(event_rows.listing)


def newest(desk: Desk, *, real: bool = False, free: bool = False) -> int | None:
    """With `real`, demos are passed over. Free games count only with `free`."""
    return desk.read(event_rows.newest, demos=not real, free_games=free)


def latest_first(listed: Iterable[Listing]) -> list[Listing]:
    """By their dates, since an old tournament may be imported at any time."""
    return sorted(listed, key=lambda each: (str(each.details.date or ""), each.id), reverse=True)


def to_resume(desk: Desk) -> int | None:
    """The newest, unless it is an old tournament that was imported after a later one."""
    if not (last := newest(desk, free=True)):
        return None
    if (group := desk.event_of(last).current).finished and not group.free:
        return desk.event_of(latest_first(listing(desk))[0].id).current.id
    return group.id


def club_rules(desk: Desk) -> RuleSet:
    """The standard game, with the values on the club's own tiles once they are known."""
    values = preferences.get(desk, Preference.LETTER_VALUES)
    return with_header(RuleSet(), "Values", values) if values else RuleSet()


def set_prizes(
    desk: Desk,
    tournament_id: int,
    prizes: Prizes,
    names: Mapping[int, Sequence[PrizeName]] | None = None,
    special: Mapping[int, Sequence[SpecialPrize]] | None = None,
) -> None:
    """For its whole event. `names` and `special` go by group; a group left out keeps its own."""
    with desk.act(ActionKind.SET_PRIZES, Scope(tournament_id)) as action:
        for old in desk.event_of(tournament_id).groups:
            named = (names or {}).get(old.id, old.settings.prize_names)
            given = (special or {}).get(old.id, old.settings.special_prizes)
            settings = replace(
                old.settings,
                prizes=prizes,
                prize_names=tuple(replace(each, name=_prize_text(each.name)) for each in named),
                special_prizes=tuple(replace(each, name=_prize_text(each.name)) for each in given),
            )
            tournament_rows.put(action.session, replace(old, settings=settings))


def _prize_text(name: str) -> str:
    if not (name := short_text(name, Field.NAME)):
        raise Refusal(Code.NAME_NEEDED)
    return name


def set_names_in(desk: Desk, tournament_id: int, script: Script | None) -> None:
    """The script in which its whole event's reports print names."""
    with desk.act(ActionKind.SET_NAMES, Scope(tournament_id)) as action:
        for old in desk.event_of(tournament_id).groups:
            settings = replace(old.settings, names_in=script)
            tournament_rows.put(action.session, replace(old, settings=settings))


def set_team_best(desk: Desk, tournament_id: int, best: int | None) -> None:
    """How many of each team's players count, in its whole event."""
    with desk.act(ActionKind.SET_TEAMS, Scope(tournament_id)) as action:
        for old in desk.event_of(tournament_id).groups:
            old.system.check_settings(settings := replace(old.settings, team_best=best))
            tournament_rows.put(action.session, replace(old, settings=settings))


def lock(desk: Desk, tournament_id: int) -> None:
    """Finish the tournament, even before its last round. Nothing changes until it is reopened."""
    with desk.act(ActionKind.LOCK, Scope(tournament_id)) as action:
        desk.tournament(tournament_id).check_settled()
        tournament_rows.set_locked(action.session, tournament_id, True)
    # No pairing follows the last round's results.
    desk.back_up("finish")


def reopen(desk: Desk, tournament_id: int) -> None:
    with desk.act(ActionKind.REOPEN, Scope(tournament_id)) as action:
        tournament_rows.set_locked(action.session, tournament_id, False)
