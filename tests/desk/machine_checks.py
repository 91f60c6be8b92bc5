"""What must hold after any operation, worked out apart from the desk's own code."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from lexicon.alphabet import spell
from referee.desk import history, ratings, transfer
from referee.desk.desk import Desk
from referee.game.events import Play
from referee.game.game import Game, Offence
from referee.game.rules import Ladders
from referee.game.timeline import Ruling
from referee.tournament.settings import Prizes
from referee.tournament.standings import Standings
from reports.content.referee_report import final_report
from reports.language.log_text import describe
from tests.desk.machine_club import hasty_desk
from tests.support import sql


def rows(desk, *, log=True):
    """Without the `log`, also without the tables that only grow. The derived ones are a cache."""
    grow = ("action", "sqlite_sequence", "rule_set", "word_list", "in_force")
    names = [name for (name,) in sql(desk, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    wanted = [
        name for name in names if name not in ("rating", "placing") and (log or name not in grow)
    ]
    return {name: sql(desk, f'SELECT * FROM "{name}"') for name in wanted}


class View(NamedTuple):
    """`left` has the milliseconds by game and player, of the tables on the program's clocks."""

    events: dict
    tables: dict
    left: dict
    controls: list

    @classmethod
    def of(cls, desk):
        listed = sql(desk, "SELECT id FROM tournament UNION SELECT id FROM free_game")
        events = {id_: desk.tournament(id_) for (id_,) in listed}
        tables = {id_: desk.table(id_) for event in events.values() for id_ in event.by_game}
        left = {
            id_: {n: desk.clocks.left(id_, seat) for seat, n in enumerate(tables[id_].players, 1)}
            for id_ in desk.clocks.games
        }
        return cls(events, tables, left, sql(desk, "SELECT event_id, * FROM control"))


def check_rounds(event):
    met = Counter()
    for round_ in range(1, event.paired + 1):
        placed = [number for pairing in event.tables(round_) for number in pairing.players]
        placed += [bye.number for bye in event.byes_in(round_)]
        assert len(placed) == len(set(placed)), "somebody is seated twice"
        met.update(((round_ - 1) // event.cycle, *sorted(p.players)) for p in event.tables(round_))
        numbers = [pairing.table for pairing in event.tables(round_)]
        assert len(numbers) == len(set(numbers)), "a table has two games"
    if "league" not in event.settings.system:
        assert all(p.round == event.paired for p in event.open_games), "an earlier game is open"
    if event.settings.system not in ("swiss", "knock-out", "match"):
        assert set(met.values()) <= {1}, "a round robin repeats a pair"


def check_incidents(event):
    deducted = Counter()
    for incident in event.incidents:
        game = event.by_game[incident.game_id] if incident.game_id else None
        assert incident.player in (None, *(game.players if game else event.by_number))
        assert game or not incident.minutes, "minutes off have outlived their table"
        deducted[incident.player] += incident.points * (not event.bracket)
    for row in Standings(event).rows if any(deducted.values()) else ():
        earned = sum(line.points for line in row.card)
        assert row.points == earned - deducted[row.number], "a deduction is not in the standings"


def check_hall(view):
    """No two groups of an event have a game to finish at one table, or with one player."""
    taken = {}
    for group in view.events.values():
        for game in (game for game in group.pairings if not game.confirmed):
            people = [("player", group.by_number[number].person.id) for number in game.players]
            for what in (("table", game.table), *people):
                assert taken.setdefault((group.event_id, what), group.id) == group.id, what


def check_table(table, event):
    game, rules = table.game, table.game.rules
    assert set(table.players) <= set(event.by_number), "a seat has no player"
    assert rules.players == 2 or not table.result, "a game of more than two has a result"
    given = [(r.offender, r.offence, r.minutes if rules.minutes else 0) for r in table.rulings]
    assert [(p.seat, p.offence, p.minutes) for p in game.penalties] == given, "penalty not as ruled"
    ladders = defaultdict(list)
    for ruling in table.rulings:
        if ruling.offence is not Offence.OVERDRAW:
            ladders[ruling.offender, rules.ladders is Ladders.TWO and ruling.offence].append(ruling)
        if ruling.offence is Offence.BAD_WORD:
            assert ruling.challenger != ruling.offender, "a player challenged their own word"
    for ladder in ladders.values() if rules.minutes else ():
        rungs = [*rules.ladder, *rules.ladder[-1:] * len(ladder)][: len(ladder)]
        climbed = Counter(ruling.minutes for ruling in ladder if not ruling.by_hand)
        assert climbed <= Counter(rungs), "the penalties are off the ladder"


def standing_words(table):
    plays = [t for t in table.game.turns if isinstance(t.move, Play) and not t.withdrawn]
    words = [[tile.letter for tile in turn.move.tiles] for turn in plays]
    return [
        (table.game_id, turn.index, turn.move.seat, spell(word), len(word), turn.points)
        for turn, word in zip(plays, words, strict=True)
    ]


def check_state(desk, view):
    check_hall(view)
    for event in view.events.values():
        check_rounds(event)
        check_incidents(event)
    for table in view.tables.values():
        check_table(table, view.events[table.tournament_id])
    stored = sql(desk, "SELECT game_id, position, seat, word, length, points FROM play")
    words = [word for table in view.tables.values() for word in standing_words(table)]
    assert sorted(stored) == sorted(words), "the play table is stale"


def check_ratings(desk, view):
    def day(event, round_):
        dates = event.schedule[round_]
        return dates.date or event.details.date or dates.published.date()

    rated = [
        (
            p.date or day(event, p.round),
            (event.event_id, event.stage, event.id),
            p.round,
            p.table,
            event,
            p,
        )
        for event in view.events.values()
        for p in event.pairings
        if not event.free and p.confirmed and p.confirmed.outcome.over_the_board
    ]
    starts = dict(sql(desk, "SELECT id, start_rating FROM player WHERE start_rating"))
    rating, count = defaultdict(lambda: 1600.0, starts), Counter(dict.fromkeys(starts, 0))
    for *_order, event, pairing in sorted(rated, key=lambda each: each[:4]):
        a, b = (event.by_number[number].person.id for number in pairing.players)
        gain = pairing.result.points(1) - 1 / (1 + 10 ** ((rating[b] - rating[a]) / 400))
        for player, sign in ((a, 1), (b, -1)):
            rating[player] += (
                sign * gain * (40 if count[player] < 20 and player not in starts else 20)
            )
            count[player] += 1
    expected = sorted((player, round(rating[player]), count[player]) for player in count)
    assert sorted(ratings.table(desk)) == expected, "the ratings are stale"


def check_afresh(club, view):
    with Desk(club.desk.path, club.time) as fresh:
        found = View.of(fresh)
        assert found.events == view.events, "a cached tournament is stale"
        assert found.tables == view.tables, "a cached game is stale"
        for event in found.events.values():
            for entry in history.log(fresh, event.id):
                assert describe(entry, fresh.event(event.event_id))
            assert final_report(event, fresh).tables
    for table in view.tables.values():
        events = [step.event if isinstance(step, Ruling) else step for step in table.steps]
        assert Game.replay(table.game.rules, events) == table.game, "a game replays otherwise"


def _frozen(view, event, shared):
    """All but the prizes, the teams' count, and the people's names and places in the register.

    What the event owns may change while another of its groups plays on.
    """
    entrants = [
        replace(e, person=replace(e.person, given="", surname="", id=None)) for e in event.entrants
    ]
    settings = replace(event.settings, prizes=Prizes(), team_best=None, names_in=None)
    sources = [replace(source, seen=()) for source in event.sources]
    own = replace(event, entrants=entrants, settings=settings, sources=sources)
    return (
        replace(own, details=None, rules=None, name="") if shared else own,
        [view.tables[game_id] for game_id in event.by_game],
        [row for row in view.controls if row[0] == event.event_id and not shared],
    )


def points(table):
    return table.result and {n: table.result.points(s) for s, n in enumerate(table.players, 1)}


def check_step(club, name, before, after, paired_from):
    """`paired_from` has, by round, the points of the earlier games when it was published."""
    overturned = any(change.overturned for change in club.changes)
    for id_, old in before.events.items():
        new = after.events.get(id_)
        if old.locked and name != "reopen":
            groups = (*before.events.values(), *after.events.values())
            shared = any(each.event_id == old.event_id and each.id != id_ for each in groups)
            assert new, "a finished event went"
            assert _frozen(before, old, shared) == _frozen(after, new, shared), (
                "a finished event changed"
            )
    for id_, new in after.events.items():
        if not new.paired or id_ not in before.events:
            continue
        key = id_, new.paired, min((p.game_id for p in new.tables(new.paired)), default=0)
        earlier = [p.game_id for p in new.pairings if p.round < new.paired]
        now = {game_id: points(after.tables[game_id]) for game_id in earlier}
        if (
            name in ("pair", "pair_as_proposed", "pair_by_hand", "pair_another_group")
            and new.paired > before.events[id_].paired
        ):
            paired_from[key] = now
        if new.settings.system != "swiss" or overturned or key not in paired_from:
            continue
        came_back = new.paired > before.events[id_].paired
        for game_id in earlier:
            was = before.tables.get(game_id)
            changed = came_back or not was or now[game_id] != points(was)
            assert not changed or now[game_id] == paired_from[key][game_id], "overturned unasked"
    for game_id in before.tables.keys() & after.tables.keys():
        _check_game(club, name, before.tables[game_id], after.tables[game_id], before, after)


def _check_game(club, name, old, new, before, after):
    was = {ruling.id: ruling for ruling in old.rulings}
    for ruling in new.rulings:
        if earlier := was.get(ruling.id):
            player = old.players[earlier.offender - 1]
            assert new.players[ruling.offender - 1] == player, "a ruling changed its player"
            assert name != "annul" or ruling.minutes <= earlier.minutes, "annulling raised another"
    if name in ("be_late", "remove_incident"):
        assert old.game.penalties == new.game.penalties, "lateness climbed the ladder"
    if name == "load_own_record":
        penalties = [[(p.seat, p.minutes) for p in table.game.penalties] for table in (old, new)]
        assert penalties[0] == penalties[1], "a game's own record changed its penalties"
    if name == "place_all":
        assert standing_words(old) == standing_words(new), "placing the words changed them"
    left, result = before.left.get(old.game_id, {}), new.confirmed
    if result and result.winner and result.outcome.over_the_board and not old.settled:
        out_of_time = left.get(new.players[result.winner - 1]) == 0 and not old.game.lost
        both = not any(left.values())
        assert club.consent or both or not out_of_time, "a fallen flag won"
    if 0 in left.values() and not (old.settled or old.game.lost):
        assert new.clock or club.consent, "a fallen flag went with the clocks"
    if name == "wait" and left and old.phone:
        ran = [number for number, time in after.left[old.game_id].items() if time != left[number]]
        assert ran in ([], [old.players[old.phone.seat - 1]] * old.phone.running), (
            "mirrored wrongly"
        )
        assert all(after.left[old.game_id][n] for n in ran), "a flag fell that no phone saw"
    elif name == "wait" and left:
        ran = [number for number, time in after.left[old.game_id].items() if time != left[number]]
        stopped = old.settled or old.clock.paused or old.game.end or not all(left.values())
        stopped = stopped or old.parked or old.game_id in club.called
        stopped = stopped or old.game_id in club.desk.clocks.interrupted
        assert ran == ([] if stopped else [old.players[old.clock.seat - 1]]), "the wrong clock ran"


def _portable(desk, event_id):
    event = desk.tournament(event_id)
    table = [(r.rank, r.number, r.points, r.figures) for r in Standings(event).rows]
    games = [desk.table(pairing.game_id) for pairing in event.pairings]
    noted = [(i.kind, i.time, i.player, i.reason, i.decision) for i in event.incidents]
    return event.names, table, noted, [(g.players, g.game, g.result, g.provisional) for g in games]


def check_transfer(club, view):
    path = club.folder / "event.kvt"
    with hasty_desk(club.folder / "other.kvizovka", club.time) as other:
        for event_id in view.events:
            path.write_bytes(transfer.pack(club.desk, event_id))
            theirs = other.event_of(transfer.receive(other, path, {}))
            place = list(club.desk.event_of(event_id).by_id).index(event_id)
            arrived = _portable(other, theirs.groups[place].id)
            assert arrived == _portable(club.desk, event_id), "the .kvt arrived changed"
