"""Reads FreeDict's Croatian headwords. They have no grammar, but show se and what is in use."""

import gzip
import re
from collections import Counter
from pathlib import Path

# An entry starts with its headword or phrase, and then the pronunciation between slashes.
_HEADWORD = re.compile(r"^(.+?) /[^/\n]+/$", re.MULTILINE)


class FreeDict:
    """`uses` counts each word in the headwords and phrases, many of which are inflected."""

    def __init__(self, text: str) -> None:
        phrases = [phrase.split() for phrase in _HEADWORD.findall(text)]
        self.uses = Counter(word for phrase in phrases for word in phrase)
        verbs = [phrase for phrase in phrases if phrase and phrase[0].endswith(("ti", "ći"))]
        with_se = {phrase[0] for phrase in verbs if phrase[1:2] == ["se"]}
        self.only_with_se = with_se - {phrase[0] for phrase in verbs if "se" not in phrase}

    @classmethod
    def read(cls, path: Path) -> "FreeDict":
        return cls(gzip.decompress(path.read_bytes()).decode())
