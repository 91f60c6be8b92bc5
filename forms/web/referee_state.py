"""What the referee's phone is told: the calls, every table, and the advice on a word."""

from collections.abc import Callable

from forms.web.states import State, keys_of, live_clock, names_at, rulings_state
from lexicon.alphabet import Word, spell, write
from referee.desk import calls, challenges, dictionaries, precedents
from referee.desk.challenges import Standing
from referee.desk.desk import Desk
from referee.game.timeline import on_word
from referee.refusal import Code, Refusal
from referee.tournament.hall import REFEREE
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import EventId, Tournament
from reports.language import _, terms
from reports.language.advice_text import WORST_FIRST, advice_text, precedent_lines
from reports.language.call_text import answers_to, call_text
from reports.language.ruling_text import CAUTIONS, stakes_text


def referee_state(desk: Desk, event_id: EventId, link_of: Callable[[int], str]) -> State:
    """`link_of` says in words how a table's phone is connected."""
    event, now = desk.event(event_id), desk.time.now()
    tournament, seated = event.current, [*desk.hall(event_id).values(), *event.late]
    return {
        "event": tournament.details.name,
        "round": max((group.current for group in event.playing), default=0),
        "keys": keys_of(tournament.rules, tournament.settings.script),
        "calls": [
            {
                "id": call.id,
                "kind": call.kind,
                "game": call.game_id or 0,
                "text": call_text(desk, call),
                "answers": answers_to(call),
                "seconds": max(int((now - call.time).total_seconds()), 0),
            }
            for call in calls.waiting(desk, event_id)
            if call.table != REFEREE
        ],
        "tables": [
            _table(desk, group, desk.table(game.game_id), link_of(game.table))
            for group, game in seated
        ],
    }


def _table(desk: Desk, tournament: Tournament, table: TableGame, link: str) -> State:
    names, (challenger, word) = (
        names_at(tournament, table),
        challenges.likely_call(desk, table.game_id),
    )
    flag = desk.clocks.fallen(table.game_id)
    return {
        "game": table.game_id,
        "table": table.number,
        "names": names,
        "totals": table.game.totals,
        "move": table.game.move_number if table.game.turns else 0,
        "clock": live_clock(desk, table),
        "link": link,
        "flag": _("{name} is out of time.").format(name=names[flag - 1]) if flag else "",
        "result": terms.result_text(table.confirmed, names) if table.confirmed else "",
        "challenger": challenger,
        "word": word,
        "last_ruling": next(reversed(rulings_state(desk, tournament, table)), None),
    }


def advice_state(desk: Desk, table: TableGame, challenger: int, word: Word) -> State:
    """Of the words that one move made, it is on the worst (J2)."""
    if not word:
        raise Refusal(Code.WORD_NEEDED)
    tournament, game = desk.tournament(table.tournament_id), table.game
    script, stack = tournament.settings.script, dictionaries.stack(desk, tournament.id)
    others = [w for w in game.open_words if spell(w) != spell(word)] if game.is_open(word) else []
    asked = [stack.advise(each) for each in (word, *others)]
    advice = min(asked, key=lambda each: WORST_FIRST.index(each.verdict))
    good, bad = (on_word(challenger, advice.word, upheld=upheld) for upheld in (False, True))
    standing = challenges.standing(desk, table, bad)
    cautions = standing is Standing.TOO_LATE or (standing is Standing.LAST_MOVE and others)
    return {
        **advice_text(advice, script)._asdict(),
        "word": write(advice.word),
        "earlier": precedent_lines(precedents.on_word(desk, tournament.id, advice.word)),
        "stakes": stakes_text(game, names_at(tournament, table), good, bad),
        "caution": _(CAUTIONS[standing]) if cautions else "",
    }
