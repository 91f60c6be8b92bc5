"""Help: the rules as applied, the keys, and what the program is made of."""

from html import escape

from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from forms import help_text, notices
from forms.window import theme
from forms.window.context import Context
from forms.window.dialogs.dialog import Dialog
from forms.window.widgets import button, column, row
from reports.language import _


def _listed(lead: str, rows: list[tuple[str, str]]) -> str:
    cells = "".join(
        f'<tr><td style="white-space: nowrap"><b>{a}</b></td><td>{b}</td></tr>' for a, b in rows
    )
    return f'{escape(lead)}<table cellpadding="5">{cells}</table>'


def _rule(stated: str, reading: str) -> str:
    parts = [escape(_(stated))] if stated else []
    if reading:
        marked = escape(_("Our reading: {text}").format(text=_(reading)))
        parts.append(f'<i style="color: {theme.colours().warn}">{marked}</i>')
    return " ".join(parts)


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, _("Help"), 820)
        self.rules, self.keys, self.about = QTextBrowser(), QTextBrowser(), QTextBrowser()
        lead = _("Where the published rules are silent, our reading is marked. Some are settings.")
        self.rules.setHtml(
            _listed(lead, [(name, _rule(*texts)) for name, *texts in help_text.RULES])
        )
        self.keys.setHtml(_listed("", [(keys, escape(_(text))) for keys, text in help_text.KEYS]))
        remark = _("The Serbian and Croatian texts were made by a language model.")
        english = _("The notices below are in English.")
        self.about.setPlainText(f"{remark} {english}\n\n{notices.notices()}")
        self.tabs = QTabWidget()
        for page, text in (
            (self.rules, _("Rules")),
            (self.keys, _("Keys")),
            (self.about, _("About")),
        ):
            self.tabs.addTab(page, text)
        self.setLayout(column(self.tabs, row(None, button(_("Close"), self.reject)), margin=18))
        self.resize(860, 620)
