"""Triage."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "triage_threads",
        sa.Column(
            "conversation_id", sa.String(128), sa.ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("opened", sa.Double(), nullable=False),
        sa.Column("consultation", sa.JSON(), nullable=False),
        sa.Column("owner", sa.String(128), nullable=False, index=True),
    )
    op.create_table(
        "triage_users",
        sa.Column("id", sa.String(128), primary_key=True),
        sa.Column("name", sa.String(128), nullable=False),
        sa.Column("created", sa.Double(), nullable=False),
        sa.Column("owner", sa.String(128), nullable=False, index=True),
    )
    op.create_table(
        "patient_links",
        sa.Column("patient_id", sa.String(128), primary_key=True),
        sa.Column("patient_name", sa.String(128), nullable=False),
        sa.Column("owner", sa.String(128), nullable=False, index=True),
    )
