"""A phone that sends its steps straight to the desk, with no server between."""

import itertools
import json

from referee.desk import phone_clocks, phone_steps, phones
from referee.desk.phone_steps import Wording
from referee.exchange.steps import read_step
from reports.language.refusals import explain

WORDS = Wording(explain, lambda step: getattr(step, "line", step.kind), lambda ruling: ruling)
_IDS = itertools.count()


class DeskPhone:
    def __init__(self, desk, event, table, secret="one"):
        self.desk, self.event = desk, event
        desk.clocks.reaches = lambda table: True
        phones.deal_cards(desk, event)
        self.device = phones.claim(desk, event, table, secret, "Android")

    @property
    def table(self):
        return self.desk.table(phones.game_at(self.desk, self.event, self.device.table).game_id)

    def send(self, line=None, **fields):
        """Returns the refusal's code, or nothing."""
        fields |= {"line": line} if line else {}
        if "game" not in fields:
            fields["game"] = self.table.game_id
        step = read_step(json.dumps({"id": f"step {next(_IDS)}", **fields}).encode())
        return phone_steps.take(self.desk, self.event, self.device, step, WORDS).error

    def report(self, own=(2_100_000, 2_100_000), seat=1, running=True, **fields):
        clock = {"own": own, "seat": seat, "running": running, "presses": (0, 0)}
        epoch = phone_clocks.epoch(self.table, self.device)
        return self.send(**{"kind": "clock", "epoch": epoch, **clock, **fields})
