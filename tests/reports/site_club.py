"""A club that has had every kind of event, and a reader for the pages of its site."""

import base64
import datetime
import random
from dataclasses import replace
from html.parser import HTMLParser

from lexicon.alphabet import Script
from referee.archive import player_rows, tournament_rows
from referee.desk import (
    demo,
    free_games,
    groups,
    last_word,
    members,
    organising,
    preferences,
    records,
    results,
    rounds,
    seasons,
    tournaments,
)
from referee.desk.preferences import Preference
from referee.game import classic
from referee.game.events import ClockSet
from referee.game.game import Game
from referee.game.notation import read_event
from referee.game.record import Record
from referee.game.result import Outcome, Result
from referee.game.rules import RuleSet
from referee.tournament.members import Member
from referee.tournament.seasons import Season
from referee.tournament.settings import Matches, Settings
from referee.tournament.tournament import (
    Details,
    Person,
    Private,
    Recorded,
    Sex,
    Source,
    Status,
    split_name,
)
from tests.support import AWKWARD, NAMES, play_round, record

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
FIELD = [*dict.fromkeys([*NAMES[:3], *AWKWARD, "</script> \"Q'", NAMES[3]])]
SECRETS = ["1937", "LIC-4711", "Nadimak", "Psovao", "Beleška", "Nikad Igrao", "ŽŽŽ"]
# A joker is captured by a word that comes off, and then by one that stays.
MOVES = [
    "1 play 9E TRA(V)A rack=ŽŽŽTRA?A",
    "2 play H7 RU[K]AM",
    "1 challenge upheld",
    "2 play H7 RU[K]A",
]


def field(desk, count=8):
    known = {member.person.name: member.id for member in members.listing(desk)}
    return [
        Person(*split_name(name), ("Niš", "Zagreb")[i % 2], None, junior, known.get(name))
        for i, name in enumerate(FIELD[:count])
        for junior in [("Juniors",) * (i % 3 == 0)]
    ]


def create(desk, name, year, count=8, **settings):
    details = Details(name, "Novi Sad", year and datetime.date(year, 3, 1), "Vera Sudić")
    return organising.create(desk, details, Settings(**settings), field=field(desk, count))


def play_out(desk, *ids):
    for each in ids:
        while not desk.tournament(each).finished:
            play_round(desk, each)


def game_of(rules, *lines):
    return Game.replay(rules, map(read_event, lines))


def _swiss(desk, ids):
    own = ids["swiss"] = create(desk, "Kup <i> & sin", 2026, rounds=2, script=Script.CYRILLIC)
    last_word.keep_apart(desk, own, 1, 2, True)
    tournaments.set_team_best(desk, own, 2)
    rounds.pair(desk, own)
    whole, short, sheet, bare = (game.game_id for game in desk.tournament(own).pairings)
    ids |= {"whole": whole, "short": short, "sheet": sheet}
    records.load(desk, whole, Record(demo.play(RuleSet(), random.Random(3))))
    game = game_of(RuleSet(), *MOVES).after(ClockSet(1, clock=900, note="Beleška"))
    events = [replace(event, note="Beleška") for event in game.events]
    records.load(desk, short, Record(Game.replay(game.rules, events)))
    results.enter(desk, short, Result(210, 190))
    record(desk, sheet, "1 sheet TRAVA points=12", "2 sheet SOVA points=9")
    results.enter(desk, sheet, Result(250, 180))
    results.enter(desk, bare, Result(None, None, Outcome.SECOND_WON))
    play_round(desk, own)
    last_word.set_status(desk, own, 8, Status.EXPELLED, "Psovao")


def _stages(desk, ids):
    first = ids["stages"] = create(desk, "Prvenstvo", 2025, system="round-robin", rounds=None)
    groups.split(desk, first, ["Grupa A", "Grupa B"], {n: n % 2 for n in range(1, 9)})
    play_out(desk, first, first + 1)
    cup = Settings("knock-out", None, matches=Matches(third_place=True))
    sources = [Source(first, 2), Source(first + 1, 2)]
    play_out(desk, groups.add(desk, first, "Završnica", cup, sources))


def _places_only(desk, ids):
    own = ids["places"] = create(desk, "Stari turnir", None, 3, rounds=1)
    old = desk.tournament(own)
    with desk.archive.transaction(write=True) as session:
        lines = [replace(each, recorded=Recorded(4 - each.number)) for each in old.entrants]
        player_rows.put_entrants(session, own, lines)
        settings = Settings("places-only", None)
        tournament_rows.put(session, replace(old, settings=settings))
    desk._cache.clear()


def fill(desk):
    """Returns the ids of its tournaments and games, by what they stand for."""
    ids = {"demo": organising.create(desk, Details("Proba"), Settings(), demo=True)}
    preferences.put(desk, Preference.CLUB, "Klub <Slovo> & reč")
    preferences.put(desk, Preference.LOGO, base64.b64encode(PNG).decode())
    _swiss(desk, ids)
    _stages(desk, ids)
    ids["teams"] = create(desk, "Niš – Zagreb", 2025, 4, system="team-match", rounds=None)
    play_out(desk, ids["teams"])
    ids["league"] = create(desk, "Liga", 2026, 5, system="league", rounds=None)
    rounds.pair(desk, ids["league"])
    done, live, *_rest = (game.game_id for game in desk.tournament(ids["league"]).pairings)
    results.enter(desk, done, Result(None, None, Outcome.DRAWN))
    record(desk, live, MOVES[0])
    ids |= {"live": live, "planned": create(desk, "Sledeći", 2027, 3)}
    _places_only(desk, ids)
    lines = ["1 play 8H WORD", "2 play H8 WAX", "3 pass", "1 resign"]
    game = Record(game_of(replace(classic.ENGLISH, players=3), *lines))
    free = free_games.create(
        desk, [FIELD[0], "Gost Prvi", "Gost Drugi"], game.game.rules, record=game
    )
    ids["free"] = desk.tournament(free).pairings[0].game_id
    member = members.member(desk, desk.tournament(ids["swiss"]).entrant(1).person.id)
    person = replace(member.person, private=Private(1937, Sex.MALE, "LIC-4711"))
    members.save(desk, None, replace(member, person=person, aliases=("Nadimak",)))
    members.save(desk, None, Member(Person("Nikad", "Igrao")))
    counted = (ids["demo"], ids["swiss"], ids["stages"], ids["league"], ids["places"])
    seasons.save(desk, Season("Sezona 2025/26", 2, counted))
    seasons.save(desk, Season("Prazna", 2, ()))
    return ids


class Parsed(HTMLParser):
    """A page's elements as (tag, attributes), its links as (address, label), and its words."""

    def __init__(self, path):
        super().__init__()
        self.elements, self.links, self.words, self._open = [], [], [], []
        self.feed(path.read_text("utf-8"))
        assert not self._open, path

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        if tag == "a":
            assert "a" not in self._open
            self.links.append((dict(attributes)["href"], ""))
        if tag not in ("meta", "link", "img", "input"):
            self._open.append(tag)

    def handle_endtag(self, tag):
        assert self._open.pop() == tag

    def handle_data(self, data):
        self.words.append(data)
        if "a" in self._open:
            self.links[-1] = (self.links[-1][0], self.links[-1][1] + data)

    @property
    def text(self):
        return " ".join(" ".join(self.words).split())

    def values(self, name):
        return [own[name] for _tag, own in self.elements if name in own]
