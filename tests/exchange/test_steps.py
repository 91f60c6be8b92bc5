"""The reader of a phone's requests gives a step or a refusal, whatever it is sent."""

import json
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.exchange.steps import LARGEST_REQUEST, Line, PhoneStep, read_step
from referee.refusal import Code, Refusal
from reports.language.refusals import explain
from tests.support import refused

SOUND = [
    {"line": "1 play 9E TRAVA clock=33:10"},
    {"kind": "take-back"},
    {"kind": "place", "line": "1 play 9E TRAVA"},
    {"kind": "clock", "epoch": "", "own": [1, 2], "presses": [0, 0], "seat": 1, "running": True},
    {"kind": "challenge", "seat": 2, "word": "KUĆOM"},
    {"kind": "call"},
    {"kind": "withdraw"},
    {"kind": "result", "outcome": "played", "scores": [1, 2], "leftovers": ["A", ""]},
    {"kind": "back", "seconds": 5},
    {"kind": "accept", "call": 1},
    {"kind": "annul", "ruling": 1},
]
NAMES = sorted({name for kind in get_args(PhoneStep) for name in kind.model_fields})
TEXTS = st.text(st.characters(codec=None), max_size=30)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 3) | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=4,
)
# A sound step with a few of its fields changed to anything.
SPOILT = st.builds(
    lambda step, changes: {"id": "a", "game": 1, **step, **changes},
    st.sampled_from(SOUND),
    st.dictionaries(st.sampled_from(NAMES), VALUES, max_size=2),
)


@settings(max_examples=1500)
@given(st.binary(max_size=60) | (SPOILT | VALUES).map(lambda value: json.dumps(value).encode()))
def test_any_request_is_read_as_it_was_sent_or_refused(body):
    try:
        step = read_step(body)
    except Refusal as refusal:
        assert refusal.code is Code.BAD_REQUEST and explain(refusal).encode()
    else:
        read, sent = json.loads(step.model_dump_json()), json.loads(body)
        shared = read.keys() & sent.keys()
        assert json.dumps([read[key] for key in shared]) == json.dumps(
            [sent[key] for key in shared]
        )


def test_every_kind_of_step_is_read():
    read = {type(read_step(json.dumps({"id": "a", "game": 1, **each}).encode())) for each in SOUND}
    assert read == set(get_args(PhoneStep))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_scripts_own_encoding_and_its_spare_keys_do_no_harm(encoding):
    text = '{"id": "č", "game": 7, "line": "1 play 9E КУЋА", "sent": 12.5}\r\n'
    assert read_step(text.encode(encoding)) == Line(id="č", game=7, line="1 play 9E КУЋА")


@pytest.mark.parametrize(
    ("body", "part"),
    [
        ('{"game": 1, "line": "1 pass"}', "id"),
        ('{"id": "a", "game": true, "line": "1 pass"}', "game"),
        ('{"id": "a", "game": 1}', "line"),
        ('{"id": "a", "game": 1, "kind": "drop"}', "kind"),
        ('{"id": "\\ud800", "game": 1, "line": ""}', "JSON"),
        ("[" * 3000, "JSON"),
    ],
)
def test_a_refusal_names_the_part_that_is_wrong(body, part):
    with refused(Code.BAD_REQUEST) as caught:
        read_step(body.encode())
    assert caught.value.details == {"part": part}


def test_a_request_past_the_limit_is_not_read():
    with refused(Code.REQUEST_TOO_LARGE):
        read_step(b" " * LARGEST_REQUEST + b"{}")
