"""The cognitive-load assistant."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "workload_events",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("kind", sa.String(128), nullable=False, index=True),
        sa.Column("arm", sa.String(128)),
        sa.Column("replay", sa.Boolean(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.Column("body", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("created", sa.Double(), nullable=False),
        sa.Column("owner", sa.String(128), nullable=False, index=True),
    )
    op.create_table(
        "workload_chats",
        sa.Column("id", sa.String(128), sa.ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("name", sa.String(128), nullable=False),
        sa.Column("summary", sa.Text()),
        sa.Column("ended", sa.Double()),
        sa.Column("owner", sa.String(128), nullable=False, index=True),
    )
