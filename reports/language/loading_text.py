"""Loading a dictionary from a file, in words."""

from collections.abc import Sequence

from lexicon.control import Kind
from referee.desk.word_lists import Loaded
from reports.language import N_, _, terms, word_terms

KINDS_EXPLAINED = {
    Kind.HEADWORDS: N_(
        "A usual dictionary. If it has kuća, then KUĆA and KUĆE are good, and KUĆOM is not."
    ),
    Kind.SPELLING: N_(
        "Every form of every word. It confirms that a word exists, and grammar judges the form."
    ),
    Kind.GOOD: N_("Exactly these words are good, whatever their form."),
    Kind.BANNED: N_("Exactly these words are not good."),
}
_MOST_EXAMPLES, _LONGEST_EXAMPLE = 4, 60


def loaded_text(loaded: Loaded) -> str:
    which = terms.dotted(loaded.control.title, word_terms.kind_of(loaded.control))
    return f"{which}. " + _("Words loaded: {count}.").format(count=loaded.words)


def skipped_lines(skipped: int, examples: Sequence[tuple[int, str]]) -> list[str]:
    if not skipped:
        return []
    place = _("line {line}")
    return [
        _("Skipped as not words: {count}.").format(count=skipped),
        *(
            f"{place.format(line=line)}: {text[:_LONGEST_EXAMPLE]}"
            for line, text in examples[:_MOST_EXAMPLES]
        ),
    ]
