"""The steps that a phone sends, and their reader."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from referee.game.result import HIGHEST_SCORE, LOWEST_SCORE
from referee.refusal import Code, Refusal

LARGEST_REQUEST = 4096
_LONGEST_TIME = 10**10

Seat = Annotated[int, Field(ge=1, le=2)]
Count = Annotated[int, Field(ge=0, lt=2**53)]
Text = Annotated[str, Field(max_length=600)]
Own = Annotated[int, Field(ge=-_LONGEST_TIME, le=_LONGEST_TIME)]
Score = Annotated[int, Field(ge=LOWEST_SCORE, le=HIGHEST_SCORE)]


class Sent(BaseModel):
    """A refusal of a `final` step holds for good, so a late copy of it cannot slip in."""

    model_config = ConfigDict(strict=True, frozen=True)
    id: Annotated[str, Field(min_length=1, max_length=200)]
    game: Count
    final: bool = False


class Line(Sent):
    """An event of the record. `turns` and `rulings` say what the sender knew of the game."""

    kind: Literal["line"] = "line"
    line: Text
    # How many moves stand before it, withdrawn ones included.
    turns: Count | None = None
    # The id of the table's last ruling.
    rulings: Count | None = None
    # A word with no square is to be laid, if its points leave only one place for it.
    place: bool = False


class TakeBack(Sent):
    kind: Literal["take-back"]


class Place(Sent):
    """The squares of the first word that has none, as a `play` line."""

    kind: Literal["place"]
    line: Text


class ClockReport(Sent):
    """The clock as it stood `age` milliseconds before the step was sent."""

    kind: Literal["clock"]
    epoch: Text
    own: tuple[Own, Own]
    presses: tuple[Count, Count]
    seat: Seat
    running: bool
    ruling_read: Count = 0
    age: Annotated[int, Field(ge=0, le=_LONGEST_TIME)] = 0


class CallChallenge(Sent):
    kind: Literal["challenge"]
    seat: Seat
    word: Text
    rulings: Count = 0


class CallReferee(Sent):
    kind: Literal["call"]


class Withdraw(Sent):
    """The table's call, or the result that it has handed in."""

    kind: Literal["withdraw"]
    what: Literal["call", "result"] = "call"


class HandIn(Sent):
    """A result that both players have confirmed. Leftovers are tiles, or their value."""

    kind: Literal["result"]
    outcome: Literal["played", "first-time", "second-time", "first-resigned", "second-resigned"]
    scores: tuple[Score, Score] | None = None
    leftovers: tuple[Text, Text] | None = None


class Away(Sent):
    """The page was left, or is back after so many `seconds`."""

    kind: Literal["left", "back"]
    seconds: Annotated[int, Field(ge=0, le=_LONGEST_TIME)] = 0


class Answer(Sent):
    """The referee's yes or no to a call."""

    kind: Literal["accept", "dismiss"]
    call: Count


class Annul(Sent):
    """The referee takes a ruling back."""

    kind: Literal["annul"]
    ruling: Count


PhoneStep = (
    Line
    | TakeBack
    | Place
    | ClockReport
    | CallChallenge
    | CallReferee
    | Withdraw
    | HandIn
    | Away
    | Answer
    | Annul
)
_STEP: TypeAdapter[PhoneStep] = TypeAdapter(Annotated[PhoneStep, Field(discriminator="kind")])


def read_object(body: bytes) -> dict[str, Any]:
    if len(body) > LARGEST_REQUEST:
        raise Refusal(Code.REQUEST_TOO_LARGE)
    try:
        found = json.loads(body)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise Refusal(Code.BAD_REQUEST, part="JSON")
    return found


def read_step(body: bytes) -> PhoneStep:
    """A step with no kind is a line. Keys that mean nothing here are passed over."""
    fields = {"kind": "line"} | read_object(body)
    try:
        return _STEP.validate_json(json.dumps(fields))
    except ValidationError as error:
        place = error.errors()[0]
        unread = "JSON" if place["type"] == "json_invalid" else "kind"
        part = place["loc"][1] if len(place["loc"]) > 1 else unread
        raise Refusal(Code.BAD_REQUEST, part=str(part)) from None
