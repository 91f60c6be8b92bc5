"""Every table together. Building one takes milliseconds, so an operation loads only its own."""

from sqlmodel import SQLModel

from referee.archive import club_rows, phone_rows, tables, word_rows  # noqa: F401  (they register)

METADATA = SQLModel.metadata
