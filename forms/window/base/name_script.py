"""The choice of the script in which reports print names."""

from forms.window.widgets import Choice
from lexicon.alphabet import Script
from reports.language import _


def name_script_choice() -> Choice[Script | None]:
    options = {
        None: _("Names as they were typed"),
        Script.LATIN: _("All names in Latin"),
        Script.CYRILLIC: _("All names in Cyrillic"),
    }
    return Choice(options, _("Names in reports"))
