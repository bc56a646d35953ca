"""What the cognitive-load assistant recorded, as tables, and its two arms side by side."""

import asyncio
from datetime import UTC, datetime
from typing import Any, Literal

import pandas as pd

from pipelines.base.errors import Forbidden
from pipelines.base.identity import Principal
from pipelines.experiments.statistics import intervals
from pipelines.files.sheets import to_csv
from pipelines.runtime.lab import lab
from pipelines.workload import events as workload_events
from pipelines.workload.events import Event, Kind
from pipelines.workload.records import ANSWERS
from pipelines.workload.settings import is_blinded

Table = Literal["samples", "offers", "rules", "tlx"]

TABLES: dict[Table, Kind] = {"samples": "sample", "offers": "offer", "rules": "rules", "tlx": "tlx"}
MEASURES = ("Offers answered", "Accepted (%)", "Offers an hour", "Raw TLX")

# These may quote a work area, which an admin does not get to read.
_OWN_WORDS = ["text", "reason", "kind"]
_UNBLINDING = ["arm", "score", "threshold", "kind", "engine", "stuck", "switch", "flow"]


def tables_for(who: Principal) -> list[Table]:
    return [name for name in TABLES if not (name == "rules" and is_blinded(who))]


async def table(who: Principal, name: Table, everyone: bool = False) -> pd.DataFrame:
    """Give one kind of record as a table. `everyone` gives the participants' under their codes, in numbers alone."""
    owner = _owner(who, everyone)
    if name not in tables_for(who):
        raise Forbidden("A study's participants are not shown their rules, which would tell their arm.")
    codes, events = await _codes(owner), await lab().database.run(workload_events.of_kind, owner, TABLES[name])

    def row(event: Event) -> dict[str, Any]:
        time = datetime.fromtimestamp(event.created, UTC).isoformat(timespec="seconds")
        return {
            "participant": codes.get(event.owner),
            "arm": event.arm,
            "replay": event.replay,
            "time": time,
            **event.body,
        }

    rows = await asyncio.to_thread(lambda: pd.json_normalize([*map(row, events)], sep="_"))
    rows = rows.rename(columns=lambda column: column.removeprefix("rules_").removeprefix("terms_"))
    rows = pd.DataFrame(columns=["participant", "arm", "replay", "time"]) if rows.empty else rows
    return rows.drop(columns=_OWN_WORDS if everyone else _UNBLINDING if is_blinded(who) else [], errors="ignore")


async def csv(who: Principal, name: Table, everyone: bool = False) -> bytes:
    return await asyncio.to_thread(to_csv, (await table(who, name, everyone)).round(4))


async def arms_compared(who: Principal, everyone: bool = False, replay: bool = False) -> pd.DataFrame:
    """Give n, mean, low and high for each arm and measure. The person is the unit, so one person gets no interval."""
    if is_blinded(who):
        raise Forbidden("A study's participants are not shown the arms.")
    owner, database = _owner(who, everyone), lab().database
    codes = await _codes(owner)
    people: dict[tuple[str, str | None], dict[str, list[float]]] = {}

    def of(id_: str, arm: str | None, what: str) -> list[float]:
        return people.setdefault((codes.get(id_, id_), arm), {"accepted": [], "tlx": [], "seconds": []})[what]

    for event in await database.run(workload_events.of_kind, owner, "offer"):
        if event.replay == replay and event.body["outcome"] in ANSWERS:
            of(event.owner, event.arm, "accepted").append(event.body["outcome"] == "accept")
    for event in await database.run(workload_events.of_kind, owner, "tlx"):
        if event.replay == replay:
            of(event.owner, event.arm, "tlx").append(event.body["raw_tlx"])
    for (id_, arm), seconds in ({} if replay else await database.run(workload_events.seconds_sensed, owner)).items():
        of(id_, arm, "seconds").append(seconds)

    rows = []
    for (_, arm), found in people.items():
        offers, hours, reports = len(found["accepted"]), sum(found["seconds"]) / 3600, found["tlx"]
        values = (
            offers,
            100 * sum(found["accepted"]) / offers if offers else None,
            offers / hours if hours else None,
            sum(reports) / len(reports) if reports else None,
        )
        rows += [(arm, measure, value) for measure, value in zip(MEASURES, values, strict=True)]
    means = intervals(
        pd.DataFrame(rows, columns=["arm", "measure", "value"]).astype({"value": float}), ["arm", "measure"]
    )
    most = means["measure"].map({"Accepted (%)": 100, "Raw TLX": 100})
    return means.assign(low=means["low"].clip(lower=0), high=means["high"].clip(upper=most))


def _owner(who: Principal, everyone: bool) -> Principal | None:
    if everyone:
        who.require_admin("see the study's participants")
    return None if everyone else who


async def _codes(owner: Principal | None) -> dict[str, str]:
    enrolled = await lab().database.run(workload_events.of_kind, owner, "enrolment")
    return {each.owner: each.body["participant"] for each in enrolled}
