"""Registers the delivery of reports that an earlier process left waiting."""

from pipelines.registry import AGENTS, BACKGROUND

BACKGROUND.add("waiting reports", "pipelines.conversation.late:resume")
AGENTS.add("bot", "pipelines.conversation.bot:BOT", "A bot or a model as it is, with no prompt of CareLab's", order=13)
