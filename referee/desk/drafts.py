"""Files of old tournaments as they were read, for the referee to look over before an import."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from pathlib import Path

from referee.desk import importing
from referee.exchange.past.reading import Past, Source, pasted_source, tournaments_in
from referee.refusal import Refusal


@dataclass(frozen=True)
class Draft:
    """It has tournaments, or else the `refusal` that other columns in its source may mend."""

    source: Source
    pasts: tuple[Past, ...] = ()
    refusal: Refusal | None = None


def of_source(source: Source) -> Draft:
    try:
        return Draft(source, tuple(tournaments_in(source)))
    except Refusal as refusal:
        return Draft(source, refusal=refusal)


def of_text(text: str) -> list[Draft]:
    return [of_source(pasted_source(text))]


def of_files(paths: Sequence[Path]) -> Generator[float, None, list[Draft]]:
    reading, found = importing.read_files(paths), list[Draft]()
    try:
        while True:
            yield next(reading) / 2
    except StopIteration as end:
        sources: list[Source | Refusal] = end.value
    for path, each in zip(paths, sources, strict=True):
        if isinstance(each, Source):
            found.append(of_source(each))
        else:
            found.append(Draft(Source(path.name), refusal=each))
        yield (1 + len(found) / len(paths)) / 2
    return found
