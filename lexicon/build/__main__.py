"""`python -m lexicon.build`: needs apt-get, dpkg-deb and lt-print (lttoolbox-dev)."""

import argparse
import gc
import hashlib
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from lexicon.build import apertium, croatian, revising, serbian
from lexicon.build.compiling import compiled
from lexicon.build.freedict import FreeDict
from lexicon.build.hunspell import Hunspell
from lexicon.build.packages import PINNED, BuildError, output_of, unpack
from lexicon.build.progress import counted
from lexicon.build.table import Table
from lexicon.build.tiles import Tiles
from lexicon.compiled import BUNDLED
from lexicon.readings import Source


def build(share: Path) -> bytes:
    """`share` is the usr/share of the unpacked packages."""
    table = Table()
    valencies: dict[str, set[str]] = {}
    for source, variant in ((Source.APERTIUM_SR, "SR"), (Source.APERTIUM_HR, "HR")):
        path = share / "apertium" / "apertium-hbs-eng" / f"eng-hbs_{variant}.autogen.bin"
        generator = apertium.Generator(output_of("lt-print", "-H", path))
        table.add(source, counted(f"Apertium {variant}", generator.entries()))
        for verb, tags in generator.valencies.items():
            valencies.setdefault(verb, set()).update(tags)
    latin, cyrillic, hr = (
        Hunspell.read(share / "hunspell" / name) for name in ("sr_Latn_RS", "sr_RS", "hr_HR")
    )
    table.add(Source.HUNSPELL_SR, counted("hunspell-sr", serbian.entries(latin)))
    table.add(Source.HUNSPELL_HR, counted("hunspell-hr", croatian.entries(hr)))
    revising.revise(table, valencies, FreeDict.read(share / "dictd" / "freedict-hrv-eng.dict.dz"))
    return compiled(table, Tiles(head for head, _ in cyrillic.entries()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m lexicon.build", description=__doc__)
    parser.add_argument("--downloads", type=Path, default=Path("build"), help="holds the .debs")
    parser.add_argument("--output", type=Path, default=BUNDLED)
    options = parser.parse_args()
    # Nothing here is garbage, and collecting would scan millions of readings again and again.
    gc.disable()
    try:
        options.downloads.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as unpacked:
            for package in counted("Packages", PINNED):
                unpack(package, options.downloads, Path(unpacked))
            data = build(Path(unpacked, "usr", "share"))
        # Replaced whole, since a running program may have the old file mapped.
        draft = options.output.with_suffix(".part")
        draft.write_bytes(data)
        draft.replace(options.output)
    except (BuildError, OSError) as error:
        sys.exit(f"lexicon.build: {error}")
    print(f"{options.output}: {len(data):,} bytes, SHA-256 {hashlib.sha256(data).hexdigest()}")


if __name__ == "__main__":
    main()
