"""What a run came to: a table by arm, and its files."""

import io
import zipfile
from collections.abc import Sequence
from statistics import fmean

import pandas as pd

from pipelines.experiments import runs
from pipelines.runtime.identity import Principal
from pipelines.scoring.report import Report
from pipelines.storage.files import to_json


def summary(spec: runs.RunSpec, reports: Sequence[Report]) -> pd.DataFrame:
    """Each arm's means over its dialogues, with the number missing beside each."""

    def mean(values: list[float | None], form: str) -> str:
        known = [value for value in values if value is not None]
        missing = len(spec.cases) - len(known)
        return (form.format(fmean(known)) if known else "null") + (f" ({missing} missing)" if missing else "")

    rows = []
    for arm in dict.fromkeys(spec.arms):
        own = [report for report in reports if report.meta.mode == arm]
        rows.append(
            {
                "Arm": arm,
                "Scored": f"{len(own)} of {len(spec.cases)}",
                "IG (bits a turn)": mean([each.ig_pqa.ig_mean_bits for each in own], "{:+.3f}"),
                "Clarity change": mean([each.ig_pqa.clarity_change_mean for each in own], "{:+.2f}"),
                "CTRS (0–6)": mean([each.ctrs.ctrs_avg for each in own], "{:.2f}"),
                "Conviction decay": mean([each.belief_conviction.total_decay for each in own], "{:+.1f}"),
            }
        )
    return pd.DataFrame(rows)


async def archive(who: Principal, run_id: str) -> bytes:
    """A zip of every transcript and report."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as files:
        for each in (await runs.get(who, run_id)).dialogues:
            dialogue = await runs.dialogue(who, each.id)
            name = f"{dialogue.transcript.meta.source_id}_{dialogue.transcript.meta.mode}"
            files.writestr(f"transcripts/{name}.json", to_json(dialogue.transcript.to_data()))
            if dialogue.report:
                files.writestr(f"reports/{name}_eval.json", to_json(dialogue.report))
    return buffer.getvalue()
