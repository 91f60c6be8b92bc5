import pytest

from reports.language import set_language
from tests.forms import flaws
from tests.forms.tour import take_tour


@pytest.mark.parametrize(("language", "theme"), [("sr-Cyrl", "light"), ("hr", "dark")])
def test_no_screen_has_text_cut_off_or_untranslated(qtbot, tmp_path, language, theme):
    found = {}
    take_tour(
        language, theme, tmp_path, lambda name, screen: found.update({name: flaws.of(screen)})
    )
    assert len(found) > 100
    assert {name: seen for name, seen in found.items() if seen} == {}


def test_the_eye_sees_both_kinds_of_flaw(sit_down):
    referee = sit_down()
    referee.page.first_demo.setFixedWidth(40)
    set_language("hr")
    assert {"cut off: Try the demo", "untranslated: Free game"} <= set(flaws.of(referee.window))
