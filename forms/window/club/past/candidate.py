"""One line of the import's list: a tournament that was found, or a file that gave none."""

from dataclasses import dataclass, field

from referee.desk import importing
from referee.desk.drafts import Draft
from referee.exchange.past.reading import Past
from referee.exchange.remarks import Note
from reports.language import _, import_text, terms
from reports.language.refusals import explain
from reports.language.remarks import remark_texts


@dataclass(eq=False)
class Candidate:
    """`typed` has what the referee wrote for its name, place or date. A `twin` is a warning."""

    draft: Draft
    past: Past | None
    typed: dict[str, str] = field(default_factory=dict)
    ticked: bool = False
    twin: str = ""
    stored: bool = False
    marks: list[object] = field(default_factory=list)

    def text(self, key: str) -> str:
        if key in self.typed or not self.past:
            return self.typed.get(key, "")
        details = self.past.groups[0].details
        return {"name": details.name, "place": details.place, "date": terms.first_day(details)}[key]

    def described(self, *, checked: bool = True) -> Past:
        assert self.past
        given: dict[str, object] = dict(self.typed)
        if (date := self.typed.get("date")) is not None:
            given |= importing.typed_days(date)
        past = importing.described(self.past, **given)
        if checked:
            importing.check(past)
        return past

    @property
    def doubtful(self) -> bool:
        return not self.stored and bool(self.twin or (self.past and self.past.mismatches))

    @property
    def label(self) -> str:
        name = self.text("name") or self.draft.source.name or _("Pasted list")
        state = _("needs a look") if self.doubtful else "" if self.past else _("not read")
        state = _("imported") if self.stored else state
        return "\n".join(filter(None, (name, terms.dotted(self.text("date"), state))))

    @property
    def remarks(self) -> list[str]:
        if not self.past:
            assert self.draft.refusal
            mend = _("Correct the file, or say below what the table is and what its columns hold.")
            return [explain(self.draft.refusal), *([mend] if self.draft.source.tables else [])]
        answered = (Note.NO_DATE, Note.YEAR_ONLY) if self.typed.get("date") else ()
        own = remark_texts(each for each in self.past.remarks if each.note not in answered)
        return [*filter(None, [self.twin]), *import_text.mismatch_texts(self.past.mismatches), *own]


def candidates(draft: Draft) -> list[Candidate]:
    found = [Candidate(draft, past, ticked=not past.mismatches) for past in draft.pasts]
    return found or [Candidate(draft, None)]
