"""Groups, stages, matches and the referee's decisions in words."""

from collections.abc import Iterable
from dataclasses import replace

from lexicon.alphabet import search_key
from referee.tournament.bracket import FINAL, THIRD_PLACE, Bracket, Decided, Match
from referee.tournament.event import Event
from referee.tournament.stages import requalified
from referee.tournament.standings import Standings
from referee.tournament.teams import team_standings
from referee.tournament.tournament import Pairing, Tournament
from reports.language import N_, _, day, incident_text, number, terms

_DECIDED = {
    Decided.SCORES: N_("by the sum of the scores"),
    Decided.SEED: N_("as the higher seed"),
    Decided.WALKOVER: N_("the opponent withdrew"),
    Decided.KEPT: N_("kept after a correction"),
}
_FINISHES = {
    FINAL: (N_("Winner"), N_("Runner-up")),
    THIRD_PLACE: (N_("Third place"), N_("Fourth place")),
}


def free_names(groups: Iterable[Tournament], count: int) -> list[str]:
    """Group A, Group B and so on, without the names that these groups have."""
    taken = {search_key(group.name) for group in groups}
    usual = map(terms.group_name, range(count + len(taken)))
    return [name for name in usual if search_key(name) not in taken][:count]


def level_name(field: int) -> str:
    names = {2: _("Final"), 4: _("Semi-finals"), 8: _("Quarter-finals")}
    return names.get(field) or _("Last {count}").format(count=field)


def match_name(bracket: Bracket, match: Match) -> str:
    if match.key == THIRD_PLACE:
        return _("For third place")
    return _("Match") if bracket.size == 2 else level_name(match.field)


def how_decided(match: Match) -> str:
    """Empty where the game points say it all."""
    return _(_DECIDED[match.decided]) if match.decided in _DECIDED else ""


def game_name(tournament: Tournament, game: Pairing) -> str:
    """What a knock-out's game is played for. Other games have no name."""
    if not (bracket := tournament.bracket) or not (match := bracket.match_of(game)):
        return ""
    count = 1 + sum(each.round < game.round for each in match.games)
    if max(match.length, count) == 1:
        return match_name(bracket, match)
    text = _("{match}, game {number}") if count <= match.length else _("{match}, extra game")
    return text.format(match=match_name(bracket, match), number=count)


def match_so_far(tournament: Tournament, game: Pairing) -> str:
    """How a knock-out's match stands as of this game, in the game's order of players."""
    match = tournament.bracket.match_of(game) if tournament.bracket else None
    played = [each for each in match.games if each.result] if match else []
    played = [each for each in played if each.round <= game.round]
    if not (match and played):
        return ""
    if match.length == len(match.games) == 1 and match.decided is Decided.POINTS:
        return ""
    if match.winner and played[-1] == match.games[-1]:
        won = _("{name} wins the match").format(name=tournament.names[match.winner])
        return terms.dotted(won, how_decided(match))
    before = replace(match, games=tuple(played))
    points = ":".join(number(before.points(player)) for player in game.players)
    scores = ":".join(str(sum(filter(None, before.scores(player)))) for player in game.players)
    return _("so far {points} ({scores})").format(points=points, scores=scores)


def own_name(tournament: Tournament, game: Pairing) -> str:
    """A game's name, where its round has the final and the match for third place together."""
    name = game_name(tournament, game)
    return "" if name == round_name(tournament, game.round) else name


def hall_name(tournament: Tournament, game: Pairing) -> str:
    """What sets a game at a table apart from the round in play."""
    if game.round != tournament.current:
        return _("Round {round}").format(round=game.round)
    return own_name(tournament, game)


def next_round_name(tournament: Tournament) -> str:
    """Of a knock-out's coming round, once its matches are known."""
    for match in (tournament.bracket.due if tournament.bracket else [])[:1]:
        first, second = match.known
        return game_name(tournament, Pairing(tournament.paired + 1, 0, first, second))
    return ""


def teams_text(tournament: Tournament) -> str:
    """How a match between two teams stands."""
    if not tournament.system.by_teams:
        return ""
    teams = team_standings([tournament], tournament.settings.team_best)
    return " – ".join(f"{each.team} {number(each.points)}" for each in teams)


def round_name(tournament: Tournament, round_: int) -> str:
    """Of a round with both the final and the match for third place, the final's."""
    bracket, games = tournament.bracket, tournament.tables(round_)
    finals = [game for game in games if bracket and game in bracket.matches[FINAL].games]
    return next((game_name(tournament, game) for game in finals or games), "")


def round_title(event: Event, group: Tournament) -> str:
    """Of the group's round in play."""
    round_ = round_name(group, group.current) or _("Round {round}").format(round=group.current)
    # Between its days, a league shows a round that may be weeks away.
    dates = {group.day_of(game) for game in group.open_games if game.round == group.current}
    date = day(min(filter(None, dates))) if group.system.all_at_once and any(dates) else ""
    return terms.dotted(*dict.fromkeys([event.label(group), round_]), date)


def reached(bracket: Bracket, player: int) -> str:
    """How far a player has come."""
    own = [match for match in bracket.matches.values() if player in match.players]
    if not (last := min(own, key=lambda match: match.key, default=None)):
        return ""
    if last.winner and last.key in _FINISHES:
        return _(_FINISHES[last.key][player != last.winner])
    return match_name(bracket, last)


def when_due(league: Tournament, game: Pairing) -> str:
    """Empty for a game that is played on its round's day."""
    date = day(game.date) if game.date else ""
    if game.postponed and not game.result:
        return _("Postponed to {date}").format(date=date) if date else _("Postponed")
    return date if date and game.date != league.schedule[game.round].date else ""


def last_words(tournament: Tournament, table: Standings) -> list[str]:
    """What the referee has decided about these standings."""
    notes = []
    for settled in table.settlements:
        names = ", ".join(map(tournament.name_of, settled.numbers))
        text = _(terms.SETTLED[settled.by]).format(names=names)
        notes.append(f"{text} ({settled.reason}).")
    notes += [incident_text.deduction_note(each, tournament) for each in table.deductions]
    for entrant in tournament.entrants:
        if entrant.status:
            text = f"{tournament.names[entrant.number]}: {_(terms.STATUSES[entrant.status])}"
            notes.append(f"{text} ({entrant.reason})." if entrant.reason else f"{text}.")
    return notes


def takes_text(event: Event, stage: Tournament) -> str:
    parts = [
        _("the best {count} of {group}").format(
            count=source.top, group=event.by_id[source.group_id].label
        )
        for source in stage.sources
    ]
    return _("It takes {sources}.").format(sources="; ".join(parts))


def requalified_text(event: Event, stage: Tournament) -> str:
    """Empty while the stage has those whom the earlier standings send on."""
    if not (change := requalified(event, stage)):
        return ""
    if not (change.now_in or change.now_out):
        return _("The standings now give {stage} other seeds.").format(stage=stage.label)
    text = _("The standings now send other players to {stage}: {new} in place of {old}.")
    if not change.now_in:
        text = _("The standings no longer send these to {stage}: {old}.")
    if not change.now_out:
        text = _("The standings now also send these to {stage}: {new}.")
    new, old = map(", ".join, change)
    return text.format(stage=stage.label, new=new, old=old)
