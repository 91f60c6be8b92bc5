"""One event's hall, as the server sees it. Its methods run on the desk's thread."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from forms.web import networks
from forms.web.news import News
from forms.web.public_state import public_state
from forms.web.referee_state import referee_state
from forms.web.states import State, table_state
from lexicon.alphabet import Script
from referee.desk import calls, dictionaries, phone_steps, phones
from referee.desk.change import Change
from referee.desk.desk import Desk
from referee.desk.phone_steps import NOT_THE_STEPS_FAULT, Receipt, Wording
from referee.exchange import steps
from referee.exchange.steps import PhoneStep
from referee.game.notation import read_event, write_clock
from referee.game.timeline import Ruling
from referee.refusal import Code, Refusal
from referee.tournament.hall import REFEREE, CallKind, Card, Device
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import EventId, Tournament
from reports.language import N_, _, current_language, terms
from reports.language.advice_text import with_advice
from reports.language.moves import event_text
from reports.language.refusals import explain
from reports.language.timetable_text import timetable_text

# In milliseconds: the silence after which a phone counts as out of reach, and how often the
# laptop's address is checked.
_SILENCE, _ADDRESS_CHECK = 12_000, 3000


class Hall:
    def __init__(
        self, desk: Desk, event_id: EventId, on_fault: Callable[[Exception], object]
    ) -> None:
        """`on_fault` is told of an error of the program's own."""
        self.desk, self.event_id, self.on_fault = desk, event_id, on_fault
        self.news = News()
        # The server's thread reads these four, so each is replaced whole.
        self.cards: dict[str, Card] = {}
        self.language = self.event = self.store = ""
        # By table, when its phone last asked for anything.
        self.heard: dict[int, int] = {}
        # Why steps cannot be stored, or phones cannot reach the laptop.
        self.disk_trouble: Refusal | None = None
        self.network_trouble: Refusal | None = None
        self.own_language = current_language()
        self._public: bytes | None = None
        self._waiting: dict[int | None, str] | None = None
        self._called, self._checked = desk.clocks.called, desk.time.ticks()
        self._read_tournament()
        phones.deal_cards(desk, event_id)
        self._read_cards()
        # The window's listeners ask the hall, so it must hear of a change first.
        desk.listeners.insert(0, self._changed)
        desk.clocks.reaches = lambda table: (
            table.event_id == event_id and self.reaches(table.number)
        )

    def close(self) -> None:
        self.desk.listeners.remove(self._changed)
        self.desk.clocks.reaches = lambda table: False
        self.news.tell()

    @property
    def _group(self) -> Tournament:
        """Any will do for what all of them share."""
        return self.desk.event(self.event_id).current

    def _read_tournament(self) -> None:
        tournament = self._group
        self.language = tournament.settings.language or self.own_language
        self.event, self._public = tournament.details.name, None
        self.store = phones.store_name(self.desk, self.event_id)

    def _read_cards(self) -> None:
        self.cards = {c.key: c for c in phones.cards(self.desk, self.event_id).values()}

    def _changed(self, change: Change) -> None:
        tables: set[int] | None = None
        if change.touches("call", "ruling", "result"):
            self._waiting = None
        # The tournament may have been deleted, or the archive be out of reach.
        with suppress(Refusal):
            if change.touches("card", "device"):
                self._read_cards()
            if change.touches_tournaments() or change.touches("hall"):
                self._read_tournament()
            # A pause of the hall also holds the tables that have not begun.
            elif change.scope.game_id and not change.touches("card", "device"):
                known = self.desk.event(self.event_id).by_game
                tables = {REFEREE, *(known[g].pairing.table for g in change.games if g in known)}
        self.news.tell(tables)

    def tick(self) -> None:
        """Call often. It notices what no step announces."""
        if self._called != (called := self.desk.clocks.called):
            self._called = called
            self.news.tell()
        if (now := self.desk.time.ticks()) - self._checked >= _ADDRESS_CHECK:
            self._checked = now
            with suppress(Refusal):
                host = phones.set_up(self.desk, self.event_id).host
                gone = not networks.is_ours(host)
                self.network_trouble = Refusal(Code.ADDRESS_GONE, host=host) if gone else None
                # More players may have come.
                phones.deal_cards(self.desk, self.event_id)

    def link_of(self, table: int) -> tuple[str, str]:
        """How that table's phone is connected, and the tone to say it in."""
        card = phones.cards(self.desk, self.event_id).get(table)
        if not (card and card.holder):
            return _("no phone"), ""
        if table not in self.heard:
            return _("out of reach"), "warn"
        if self.reaches(table):
            return _("connected"), "good"
        silence = self.desk.time.ticks() - self.heard[table]
        return _("out of reach for {time}").format(time=write_clock(silence // 1000)), "warn"

    def reaches(self, table: int) -> bool:
        return table in self.heard and self.desk.time.ticks() - self.heard[table] < _SILENCE

    def waiting_at(self, game_id: int) -> str:
        """What that table waits for, in a few words."""
        if self._waiting is None:
            texts = {
                CallKind.REFEREE: N_("Calls the referee"),
                CallKind.RESULT: N_("Result handed in"),
            }
            waiting = calls.waiting(self.desk, self.event_id)
            self._waiting = {c.game_id: texts[c.kind] for c in reversed(waiting) if c.kind in texts}
        return _(self._waiting[game_id]) if game_id in self._waiting else ""

    @property
    def script(self) -> Script:
        return self._group.settings.script

    def check(self, device: Device) -> None:
        """The referee may have withdrawn its card while the request waited."""
        card = phones.cards(self.desk, self.event_id).get(device.table)
        if not card or card.holder != device:
            raise Refusal(Code.NOT_CLAIMED)

    def state(self, device: Device) -> State:
        self.check(device)
        if device.table == REFEREE:
            state = referee_state(self.desk, self.event_id, lambda t: self.link_of(t)[0])
        else:
            state = table_state(self.desk, self.event_id, device)
        return state | self._timetable() | {"version": self.news.version, "language": self.language}

    def public(self) -> bytes:
        if self._public is None:
            state = public_state(self.desk, self.event_id) | {"language": self.language}
            self._public = json.dumps(state, ensure_ascii=False).encode()
        # The countdown is the one part that cannot be made once for everyone.
        fresh = json.dumps(self._timetable(), ensure_ascii=False).encode()
        return self._public.removesuffix(b"}") + b", " + fresh.removeprefix(b"{")

    def _timetable(self) -> State:
        return {"timetable": timetable_text(self.desk, self.event_id)._asdict()}

    def game_for(self, device: Device, game_id: int) -> TableGame:
        self.check(device)
        seating = self.desk.event(self.event_id).by_game.get(game_id)
        if not seating or device.table not in (REFEREE, seating.pairing.table):
            raise Refusal(Code.OTHER_GAME)
        return self.desk.table(game_id)

    def take(self, device: Device, step: PhoneStep) -> Receipt:
        self.check(device)
        words = Wording(partial(explain, script=self.script), self._step_text, self._with_advice)
        asked = self.desk, self.event_id, device, step
        try:
            receipt = phone_steps.take(*asked, words)
        except Refusal as refusal:
            if refusal.code in NOT_THE_STEPS_FAULT:
                self.disk_trouble = refusal
            raise
        except Exception as error:
            # Kept in the phone's queue, the step would hold up every later one.
            self.on_fault(error)
            receipt = phone_steps.refuse(*asked, Refusal(Code.STEP_FAILED), words)
        self.disk_trouble = None
        return receipt

    def _with_advice(self, ruling: Ruling) -> Ruling:
        if not ruling.word:
            return ruling
        return with_advice(
            ruling, dictionaries.stack(self.desk, self._group.id).advise(ruling.word)
        )

    def _step_text(self, step: PhoneStep) -> str:
        match step:
            case steps.Line() | steps.Place():
                with suppress(Refusal):
                    return event_text(read_event(step.line), self.script) or step.line
                return step.line
            case steps.CallChallenge():
                return f"{_('Challenge')} {step.word}"
            case steps.HandIn():
                return terms.dotted(_("Result"), " : ".join(map(str, step.scores or ())))
            case steps.TakeBack():
                return _("Take back the last move")
            case steps.ClockReport():
                return _("Clock")
        return _("Referee")
