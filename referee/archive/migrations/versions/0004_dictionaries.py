"""Format 4: word lists in blocks, so that a look-up reads little, and notes on the club's words."""

import zlib

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

_WORDS_IN_A_BLOCK = 1000


def upgrade() -> None:
    op.add_column("club_word", sa.Column("note", sa.String, nullable=False, server_default=""))
    blocks = op.create_table(
        "word_block",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("list_id", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("words", sa.LargeBinary, nullable=False),
        sa.Column("details", sa.LargeBinary, nullable=False),
        sa.ForeignKeyConstraint(["list_id"], ["word_list.id"], name="fk_word_block_list_id"),
        sa.PrimaryKeyConstraint("id", name="pk_word_block"),
        sa.UniqueConstraint("list_id", "number", name="uq_word_block_list_id_number"),
        sqlite_autoincrement=True,
    )
    connection = op.get_bind()
    for list_id, text in connection.execute(sa.text("SELECT id, words FROM word_list")).all():
        words = sorted(str(text).split("\n"))
        runs = [
            words[at : at + _WORDS_IN_A_BLOCK] for at in range(0, len(words), _WORDS_IN_A_BLOCK)
        ]
        rows = [
            {
                "list_id": list_id,
                "number": number,
                "words": zlib.compress("\n".join(run).encode()),
                "details": zlib.compress(b"\n" * (len(run) - 1)),
            }
            for number, run in enumerate(runs)
        ]
        connection.execute(blocks.insert(), rows)
        connection.execute(
            sa.text("UPDATE word_list SET words = :starts WHERE id = :id"),
            {"starts": "\n".join(run[0] for run in runs), "id": list_id},
        )
    op.execute("ALTER TABLE word_list RENAME COLUMN words TO starts")
