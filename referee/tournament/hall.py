"""The hall's phones as plain data: the set-up, each table's card, and the calls from the tables."""

import datetime
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple

# The referee's own card and phone go by this in place of a table's number.
REFEREE = 0
USUAL_PORT = 8035
# The path of the page for everyone.
PUBLIC = "/hall"


@dataclass(frozen=True)
class SetUp:
    """`host` and `port` are those that the cards name."""

    host: str = ""
    port: int = USUAL_PORT
    wifi_name: str = ""
    wifi_password: str = ""
    live_boards: bool = False
    agreed_go_in: bool = False

    @property
    def address(self) -> str:
        return f"http://{self.host}:{self.port}"


class Device(NamedTuple):
    """A phone that holds its table, or waits to be `admitted`. Its secret is kept as a digest."""

    id: int
    table: int
    name: str
    digest: str
    admitted: bool


class Card(NamedTuple):
    table: int
    key: str
    code: str
    holder: Device | None = None

    @property
    def path(self) -> str:
        return f"/{'referee' if self.table == REFEREE else 'table'}/{self.key}"

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}"


class CallKind(StrEnum):
    CHALLENGE = auto()
    REFEREE = auto()
    REFUSED = auto()
    CLAIM = auto()
    RESULT = auto()


class TableCall(NamedTuple):
    """Something that waits for the referee. A claim has no game."""

    id: int
    kind: CallKind
    table: int
    game_id: int | None
    time: datetime.datetime
    details: dict[str, Any]
