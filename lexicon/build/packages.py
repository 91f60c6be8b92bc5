"""The pinned Debian packages. hunspell's flags are read as these very versions number them."""

import hashlib
import subprocess
from pathlib import Path
from typing import NamedTuple


class BuildError(Exception):
    pass


class Package(NamedTuple):
    name: str
    version: str
    sha256: str


PINNED = (
    Package(
        "apertium-hbs-eng",
        "0.5.1-2",
        "67c0ee986f23b94ce0cf3d5e4fca7d104ccbf74d6dd87411382d8729e4866073",
    ),
    Package(
        "dict-freedict-hrv-eng",
        "2022.04.21-1",
        "06ba074e4aeaee7b4731b346b0d553f0a8ee989c8271ab60cb40016ab92facab",
    ),
    Package(
        "hunspell-hr",
        "1:7.5.0-1",
        "a1513bc5ee5a49e9f66850f846d42766947f194bea813cba035fbb119683adbc",
    ),
    Package(
        "hunspell-sr",
        "1:7.5.0-1",
        "1d4695df8aeceb9a49f218d05c8eb2c31cabea2fd2580a6f3c968af577fbfb56",
    ),
)


def output_of(*command: str | Path, folder: Path | None = None) -> str:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    except FileNotFoundError:
        raise BuildError(f"{command[0]} is not installed") from None
    if done.returncode:
        raise BuildError(f"{command[0]} failed: {done.stderr.strip()}")
    return done.stdout


def unpack(package: Package, downloads: Path, into: Path) -> None:
    """Downloads the package unless `downloads` has it already."""
    deb = downloads / f"{package.name}_{package.version.replace(':', '%3a')}_all.deb"
    if not deb.exists():
        output_of("apt-get", "download", f"{package.name}={package.version}", folder=downloads)
    if hashlib.sha256(deb.read_bytes()).hexdigest() != package.sha256:
        raise BuildError(f"{deb} does not match its pinned checksum")
    output_of("dpkg-deb", "-x", deb, into)
