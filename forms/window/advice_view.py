"""What the control dictionaries say of a word."""

from PySide6.QtWidgets import QFrame

from forms.window.widgets import Label, column, restyle
from lexicon.control import Advice
from lexicon.verdict import Verdict
from reports.language import _


class AdviceView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.headline = Label(role="title", wrap=True)
        self.reason = Label(wrap=True)
        self.setLayout(column(self.headline, self.reason, None, spacing=4, margin=14))

    def show_advice(self, word: str, advice: Advice) -> None:
        source = advice.source.title if advice.source else ""
        headline, reason, tone = {
            Verdict.PLAYABLE: (_("{word} is good"), _("It is in {source}."), "good"),
            Verdict.NOT_PLAYABLE: (_("{word} is not good"), _("It is not in {source}."), "bad"),
            Verdict.UNSURE: (_("{word}: you decide"), _("No control dictionary has it."), "warn"),
        }[advice.verdict]
        self.headline.say(headline.format(word=word), tone)
        self.reason.setText(reason.format(source=source))
        restyle(self, tone=tone)

    def show_nothing(self, text: str) -> None:
        self.headline.say("")
        self.reason.setText(text)
        restyle(self, tone="")
