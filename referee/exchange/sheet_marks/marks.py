"""What is known of a sheet beside its values. Rows and columns count from 0."""

from dataclasses import dataclass, field

# It stands for a formula that was saved without its value.
NOT_CALCULATED = "#FORMULA!"


@dataclass
class Marks:
    """A merged cell is its column and its rows."""

    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    errors: dict[tuple[int, int], str] = field(default_factory=dict)
    merged: list[tuple[int, range]] = field(default_factory=list)
