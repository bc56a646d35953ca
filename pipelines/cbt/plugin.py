"""Registers the CBT agents, the simulated patient and the Chat page."""

from pipelines.base import paths
from pipelines.registry import AGENTS, PAGES, PATIENTS, ROLES, SYSTEMS, Page, Role, TurnCost

_WRITES = Role(cost=TurnCost(400, 170, local_calls=2))
_PLAYS = Role(falls_back_to="SUPERVISOR", has_script=False, cost=TurnCost(400, 60, local_calls=2))
ROLES.add("THERAPIST", _WRITES, "Plans and writes the CBT agent's replies", order=10)
ROLES.add("SUPERVISOR", Role(reads=True, cost=TurnCost(650, 80)), "The diagnostician: fills the CBT form", order=11)
ROLES.add("PATIENT", _PLAYS, "Plays the patient in simulations", order=12)
ROLES.add("BASELINE", Role(cost=TurnCost(50, 80)), "The plain counsellor that the CBT agent is compared with", order=14)
PAGES.add("chat", Page("Chat", ":material/forum:", paths.PAGES / "chat.py", group=""), order=10)
SYSTEMS.add("cbt", "pipelines.cbt.system:CHAT", order=10)
AGENTS.add(
    "cbt-discover",
    "pipelines.cbt.system:DISCOVER",
    "A diagnostician fills the CBT form, then a therapist plans in private and replies",
    order=10,
)
AGENTS.add(
    "baseline", "pipelines.cbt.system:BASELINE", "One model with a plain counselling prompt, and no form", order=11
)
AGENTS.add("guided", "pipelines.cbt.system:SCRIPTED", "A rule-based thought record, with no model writing", order=12)
PATIENTS.add("model", "pipelines.cbt.patient:PATIENT", "The PATIENT role's model, playing each case")
PATIENTS.add("script", "pipelines.cbt.patient:SCRIPT", "Each case's own lines, whatever the agent says")
