import re
from pathlib import PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.exchange.file_names import file_name


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Куп Ниша - Пласман", "Куп Ниша - Пласман.pdf"),
        ('Liga 2025/26: "A"?', "Liga 2025-26- -A.pdf"),
        ("../../kup", "kup.pdf"),
        ("Kup 2026. ", "Kup 2026.pdf"),
        ("con", "_con.pdf"),
        ("LPT1 . kolo", "_LPT1 . kolo.pdf"),
        ("Contest", "Contest.pdf"),
        ("???", "Kvizovka.pdf"),
    ],
)
def test_a_file_is_named_as_close_to_its_title_as_may_be(title, name):
    assert file_name(title, ".pdf") == name


@given(st.text(), st.integers(1, 200))
def test_any_title_gives_a_name_that_every_system_takes(part, times):
    name = file_name(part * times, ".xlsx")
    assert re.fullmatch(r'[^ .-][^\x00-\x1f\\/:*?"<>|]*\.xlsx', name)
    assert len(name.encode()) <= 255
    assert PureWindowsPath(name).name == name
