"""What a build holds. Found by rule, so that a new module or data file needs no entry here."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("forms", "lexicon", "referee", "reports")


def files(root: Path = ROOT) -> list[Path]:
    """Everything in the packages but caches and hidden files, relative to the root."""
    found = (
        path.relative_to(root)
        for package in PACKAGES
        for path in (root / package).rglob("*")
        if path.is_file()
    )
    return sorted(
        path
        for path in found
        if not any(part == "__pycache__" or part.startswith(".") for part in path.parts)
    )


def modules(root: Path = ROOT) -> list[str]:
    """All of them: pages and commands are imported by name, which no analysis can follow."""
    return [
        ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        for path in files(root)
        if path.suffix == ".py" and path.stem != "__main__"
    ]


def data(root: Path = ROOT) -> list[Path]:
    """What must be on the disk. That includes the migrations, which Alembic reads as files."""
    return [
        path
        for path in files(root)
        if path.suffix not in (".py", ".po") or "migrations" in path.parts
    ]
