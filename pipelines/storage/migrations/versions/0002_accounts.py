"""Accounts and the outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", sa.String(128), primary_key=True),
        sa.Column("username", sa.String(128), nullable=False, unique=True),
        sa.Column("nickname", sa.String(128), nullable=False),
        sa.Column("role", sa.String(128), nullable=False),
        sa.Column("password_hash", sa.String(255)),
        sa.Column("wechat_id", sa.String(128), unique=True),
        sa.Column("created", sa.Double(), nullable=False),
        sa.Column("owner", sa.String(128), nullable=False, index=True),
    )
    op.create_table(
        "sign_ins",
        sa.Column("id", sa.String(128), primary_key=True),
        sa.Column("renewals", sa.Integer(), nullable=False),
        sa.Column("renewed", sa.Double(), nullable=False),
        sa.Column("expires", sa.Double(), nullable=False, index=True),
        sa.Column(
            "owner", sa.String(128), sa.ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False, index=True
        ),
    )
    op.create_table(
        "attempts",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("address", sa.String(128), nullable=False, index=True),
        sa.Column("created", sa.Double(), nullable=False),
        sa.Column("owner", sa.String(128), nullable=False, index=True),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.String(128), primary_key=True),
        sa.Column("body", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("owner", sa.String(128), nullable=False, index=True),
    )
    op.create_table(
        "deliveries",
        sa.Column("notice_id", sa.String(128), sa.ForeignKey("notices.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("channel", sa.String(128), primary_key=True),
        sa.Column("status", sa.String(128), nullable=False, index=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("due", sa.Double(), nullable=False),
        sa.Column("holder", sa.String(128)),
        sa.Column("mode", sa.String(128)),
        sa.Column("error", sa.Text()),
        sa.Column("owner", sa.String(128), nullable=False, index=True),
    )
