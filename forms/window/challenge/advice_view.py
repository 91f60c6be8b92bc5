"""What is known of a word: earlier rulings first, then the control dictionaries."""

from PySide6.QtWidgets import QFrame

from forms.window.base.context import Context, InContext
from forms.window.widgets import Label, button, column, literal, panel, restyle, row
from lexicon.alphabet import Word, spell
from lexicon.control import ANY, Advice, Kind
from lexicon.verdict import Verdict
from referee.desk import dictionaries, precedents
from referee.exchange.rulings_file import Precedent
from reports.language import _
from reports.language.advice_text import AdviceText, advice_text, as_sentence, precedent_lines


class AdviceView(QFrame, InContext):
    def __init__(self, context: Context, *, for_a_ruling: bool = True) -> None:
        super().__init__()
        self.use(context)
        self._for_a_ruling = for_a_ruling
        self._shown: tuple[Advice, list[Precedent]] | None = None
        self.contradicted = False
        self.setProperty("role", "notice")
        self.earlier = Label(wrap=True)
        self.to_list = button("", self._add_to_list)
        self._earlier = panel(row((self.earlier, 1), self.to_list, margin=8), "card")
        self.headline = Label(role="title", wrap=True)
        self.reason = Label(role="heading", wrap=True)
        self.entries = Label(wrap=True)
        self._entries = panel(column(self.entries, margin=8), "card")
        self.book = Label(wrap=True)
        self.details = Label(role="muted", wrap=True)
        parts = (self._earlier, self.headline, self.reason, self._entries, self.book, self.details)
        self.setLayout(column(*parts, None, spacing=4, margin=12))
        self.show_nothing("")

    def show_nothing(self, text: str) -> None:
        self._earlier.hide()
        self._say(AdviceText("", "", [], [], [text], ""))

    def _say(self, said: AdviceText) -> None:
        self.headline.say(said.headline, said.tone)
        self.reason.setText(as_sentence(said.reason))
        self.entries.setText("\n".join(said.entries))
        self._entries.setVisible(bool(said.entries))
        self.book.setText("\n".join(said.book))
        self.details.setText("\n".join(filter(None, said.details)))
        for label in (self.headline, self.reason, self.book):
            label.setVisible(bool(label.text()))
        restyle(self, tone=said.tone)

    def show_joker(self, pattern: Word, words: list[Word]) -> None:
        script = self.view.script
        fillings = [
            "+".join(
                spell([tile], script)
                for tile, open_ in zip(word, pattern, strict=True)
                if open_ == ANY
            )
            for word in words[:30]
        ]
        reason = _("good with {letters}").format(letters=", ".join(fillings))
        self._earlier.hide()
        reason = reason if words else _("no letter makes a word known to be good")
        found = ", ".join(spell(word, script) for word in words[:30])
        tone = "good" if words else "warn"
        self._say(AdviceText(spell(pattern, script), reason, [], [], [found], tone))

    def show_advice(self, advice: Advice) -> None:
        script = self.view.script
        earlier = precedents.on_word(self.desk, self.view.tournament.id, advice.word)
        self._shown = advice, earlier
        self.contradicted = precedents.contradict(earlier, advice.verdict)
        self._show_earlier(advice, earlier)
        self._say(advice_text(advice, script))

    def _show_earlier(self, advice: Advice, earlier: list[Precedent]) -> None:
        self._earlier.setVisible(bool(earlier))
        if earlier:
            lines = precedent_lines(earlier)
            if self.contradicted and self._for_a_ruling:
                lines.insert(0, _("An earlier ruling went the other way. You decide: F7 or F8."))
            self.earlier.setText("\n".join(lines))
            restyle(self._earlier, tone="warn" if self.contradicted else "")
            text = _("List it as good") if earlier[0].good else _("List it as banned")
            self.to_list.setText(literal(text))
            listed = [
                answer.verdict
                for control, answer in advice.findings
                if control.kind is Kind.CLUB and answer.listed
            ]
            self.to_list.setVisible(
                self._for_a_ruling
                and [each is Verdict.PLAYABLE for each in listed] != [earlier[0].good]
            )

    def _add_to_list(self) -> None:
        if self._shown:
            advice, earlier = self._shown
            with self.messages.attempt():
                desk, tournament_id = self.desk, self.view.tournament.id
                dictionaries.set_club_word(desk, tournament_id, advice.word, earlier[0].good)
                self.show_advice(dictionaries.stack(desk, tournament_id).advise(advice.word))
