"""Help: the rules as applied, the keys, and what the program is made of."""

from collections.abc import Iterable
from html import escape

from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from forms import __version__, notices
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import button, column, row, theme
from reports.language import _, current_language, help_text


def _listed(rows: Iterable[tuple[str, str]]) -> str:
    cells = "".join(
        f'<tr><td style="white-space: nowrap"><b>{a}</b></td><td>{b}</td></tr>' for a, b in rows
    )
    return f'<table cellpadding="5">{cells}</table>'


def _rule(stated: str, reading: str) -> str:
    parts = [escape(_(stated))] if stated else []
    if reading:
        marked = escape(_("Our reading: {text}").format(text=_(reading)))
        parts.append(f'<i style="color: {theme.colours().warn}">{marked}</i>')
    return " ".join(parts)


def _rules() -> str:
    lead = _("Where the published rules are silent, our reading is marked. Some are settings.")
    return escape(lead) + "".join(
        f"<h3>{escape(_(title))}</h3>"
        + _listed((name, _rule(*texts)) for name, *texts in help_text.RULES if name[0] == letter)
        for letter, title in help_text.SECTIONS.items()
    )


def _about() -> str:
    title = f"{_('Kvizovka Referee')} {__version__}"
    parts = notices.notices().split("\n\n")[1:]
    own = (
        _(
            "This is free software under the GNU General Public License, version 3, "
            "with no warranty."
        ),
        _("The Serbian and Croatian texts were made by a language model."),
        _("The notices below are in English."),
    )
    lead = " ".join(own[1:2] if current_language() == "en" else own)
    paragraphs = [
        f"<h3>{escape(part.capitalize())}</h3>"
        if part.isupper()
        else "<p>{}</p>".format(escape(part).replace("\n", "<br>"))
        for part in parts
    ]
    return f"<h2>{escape(title)}</h2><p>{escape(lead)}</p><hr>{''.join(paragraphs)}"


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Help"), 820)
        self.rules, self.keys, self.about = QTextBrowser(), QTextBrowser(), QTextBrowser()
        for page, text in (
            (self.rules, _rules()),
            (self.keys, _listed((keys, escape(_(text))) for keys, text in help_text.KEYS)),
            (self.about, _about()),
        ):
            page.document().setDocumentMargin(12)
            page.setHtml(text)
        self.tabs = QTabWidget()
        for page, text in (
            (self.rules, _("Rules")),
            (self.keys, _("Keys")),
            (self.about, _("About")),
        ):
            self.tabs.addTab(page, text)
        self.setLayout(column(self.tabs, row(None, button(_("Close"), self.reject)), margin=18))
        self.resize(860, 620)
