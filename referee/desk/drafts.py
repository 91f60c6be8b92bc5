"""Files of old tournaments as they were read, for the referee to look over before an import."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from pathlib import Path

from referee.exchange import workbook
from referee.exchange.past.reading import Past, Source, pasted_source, read_source, tournaments_in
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
    """One that cannot be read does not keep the others from being read."""
    found = []
    with workbook.kept_open():
        for path in paths:
            try:
                found.append(of_source(read_source(path)))
            except Refusal as refusal:
                found.append(Draft(Source(path.name), refusal=refusal))
            yield len(found) / len(paths)
    return found
