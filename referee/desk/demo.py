"""A made-up tournament, played half way, for trying the program out."""

import random

from lexicon.alphabet import Script, split
from referee.actions import ActionKind, Scope
from referee.desk import challenges, organising, records, rounds
from referee.desk.desk import Desk
from referee.game.board import Role, Tile
from referee.game.events import SEATS, Challenge, Event, Exchange, Leftover, Pass, Play, opponent
from referee.game.fits import fits
from referee.game.game import Game
from referee.game.record import Record
from referee.game.rules import RuleSet
from referee.tournament.settings import FirstRound, Settings
from referee.tournament.tournament import Details, Person

_ROUNDS = 6
# By table, in the round in play. Where there are none, the game is over.
_TURNS_PLAYED = (11, 8, 6, 0, 13, 0)
_CHALLENGED = 3
_FIELD = (
    Person("Milena", "Vuković", "Beograd", 1840),
    Person("Tomislav", "Barišić", "Zagreb", 1795),
    Person("Ђорђе", "Станковић", "Ниш", 1760),
    Person("Snježana", "Perić", "Rijeka", 1722),
    Person("Nemanja", "Ćirić", "Novi Sad", 1690),
    Person("Љубица", "Марковић", "Ниш", 1665),
    Person("Zvonimir", "Kovačević", "Zagreb", 1630),
    Person("Dragana", "Džunić", "Beograd", 1602),
    Person("Hrvoje", "Šarić", "Rijeka", 1575),
    Person("Tijana", "Živković", "Novi Sad", 1540),
    Person("Vladimir", "Đukić", "Beograd", 1512),
    Person("Iva", "Jurić", "Zagreb"),
)
_GOOD = """
    aparat balkon banana baterija biber bokal borovnica brada brod cipela cveće čamac čarapa
    čitati dama daska dolina doneti drvo duga džemper đubre fenjer gitara gledati golub gora grad
    grana harmonika hrast igla igrati istina izvor jabuka jagoda jastuk jesen jezero kamen kanal
    kapija karta kesten kiša knjiga kolač konac korak košulja kotao kruška kuća lampa lasta lekar
    leptir limun lipa livada lonac lopta ljubav malina marama more most motor nada nebo nositi
    njiva oblak ogledalo olovka orah ormar ostrvo palata papir pesma planina plivati potok prozor
    ptica raditi reka riba roda rosa sanjati sapun selo senka sestra slika slovo soba sova stanica
    staza stolica sunce šešir škola šuma tanjir teret torta trava ulica ura vatra veslo vetar voda
    vrata zavesa zima zora zvezda žaba žito biblioteka matematika lokomotiva geografija televizija
    računovođa katedrala novinar astronomija organizator literatura tolerancija internat
    """
_BAD = "kućom gledam lepši pisao rekama vodom gradu nosimo torbom"


def add(desk: Desk, name: str, script: Script = Script.LATIN) -> int:
    settings = Settings(rounds=_ROUNDS, seed=1, first_round=FirstRound.RATING, script=script)
    details = Details(
        name,
        "Novi Sad" if script is Script.LATIN else "Нови Сад",
        desk.time.now().astimezone().date(),
    )
    lots = random.Random(1)
    with desk.act(ActionKind.CREATE, Scope(), name=name) as action:
        tournament_id = organising.create(desk, details, settings, field=_FIELD, demo=True)
        action.scope = Scope(tournament_id)
        for _ in range(_ROUNDS // 2):
            round_ = rounds.pair(desk, tournament_id)
            tournament = desk.tournament(tournament_id)
            for pairing in tournament.tables(round_):
                records.load(desk, pairing.game_id, Record(play(tournament.rules, lots)))
    return tournament_id


def add_in_play(desk: Desk, name: str, script: Script = Script.LATIN) -> int:
    """With its next round under way: two games over, and the rest half played."""
    lots = random.Random(2)
    with desk.act(ActionKind.CREATE, Scope(), name=name) as action:
        action.scope = Scope(tournament_id := add(desk, name, script))
        round_ = rounds.pair(desk, tournament_id)
        tournament = desk.tournament(tournament_id)
        for pairing, turns in zip(tournament.tables(round_), _TURNS_PLAYED, strict=True):
            game = Game.replay(tournament.rules) if turns else play(tournament.rules, lots)
            while len(game.turns) < turns:
                game = game.after(_move(game, _GOOD, lots))
            if pairing.table == _CHALLENGED:
                game = game.after(_move(game, _BAD, lots))
            records.load(desk, pairing.game_id, Record(game))
    return tournament_id


def set_going(desk: Desk, tournament_id: int) -> None:
    """Starts its clocks and parks a challenge. Only the program that keeps the time can."""
    round_ = (tournament := desk.tournament(tournament_id)).paired
    table = desk.table(tournament.tables(round_)[_CHALLENGED - 1].game_id)
    # In a pause of the hall no clock starts, and the demo opens without them.
    rounds.start(desk, tournament_id, round_, clocks=not desk.clocks.paused_with_hall)
    for word in table.game.open_words[:1]:
        challenges.park(desk, table.game_id, table.game.to_move, word)


def play(rules: RuleSet, lots: random.Random) -> Game:
    """A whole game of real words, with a few challenges."""
    game = Game.replay(rules)
    while not game.end:
        bad = lots.random() < 0.025
        game = game.after(_move(game, _BAD if bad else _GOOD, lots))
        if game.open_words and (bad or lots.random() < 0.02):
            game = game.after(Challenge(opponent(game.turns[-1].move.seat), upheld=bad))
    for seat in SEATS if not game.lost else ():
        game = game.after(Leftover(seat, tuple(lots.sample("AEIKMNORSTUV", lots.randint(2, 5)))))
    return game


def _move(game: Game, words: str, lots: random.Random) -> Event:
    seat = game.to_move
    clock = max(game.clocks[seat - 1] - lots.randint(40, 230), 30)
    for word in lots.choices(words.split(), k=25):
        tiles = [Tile(letter) for letter in split(word)]
        if lots.random() < 0.12:
            joker = lots.randrange(len(tiles))
            tiles[joker] = Tile(tiles[joker].letter, Role.JOKER)
        # A joker read anew could spoil the earlier word.
        places = [fit for fit in fits(game, tuple(tiles)) if not fit.placement.changed_words]
        if places:
            return Play(seat, places[0].start, tuple(tiles), clock=clock)
    if game.position.just_exchanged[seat - 1]:
        return Pass(seat, clock=clock)
    return Exchange(seat, lots.randint(3, 7), clock=clock)
