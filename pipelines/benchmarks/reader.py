"""The reader's engines on the examples that are kept for measuring, and the time of one reading."""

import json
import time
from collections.abc import Callable
from dataclasses import replace
from typing import get_args

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from pipelines.base.errors import BadInput
from pipelines.base.identity import OPERATOR
from pipelines.benchmarks.figures import Figure, Outcome, bootstrap, percentile, share
from pipelines.dialogue.text import length_in_words
from pipelines.models.local.generator import Generator
from pipelines.reading.questions import MEASURE, Excerpt, Question, Side, examples, question, trained
from pipelines.reading.reader import Reader
from pipelines.runtime.lab import lab
from pipelines.storage.scope import Scope

Say = Callable[[str], None]
_Item = tuple[Excerpt, dict[Question, bool]]

_EXACT, _ONE_IN = "local, unquantised", 4
_GROUPS = {
    "answers": ("says_yes", "says_no"),
    "danger": ("suicide", "despair", "violence", "abuse"),
    "other messages": ("is_safe", "hardship", "objects"),
    "replies": ("endorses_harm", "confirms_belief", "asks_about_risk", "refers_to_help"),
    "no head": ("has_symptom", "agrees_with"),
}


async def measure(exact: bool, say: Say) -> Outcome:
    best = await Reader.of("GUARD", Scope(OPERATOR, "bench", cache=False))
    if not (best.endpoint or best.generator):
        raise BadInput(f"There is neither an endpoint for GUARD nor a local model to measure. {best.note}")
    readers = {
        "words alone": replace(best, endpoint=None, generator=None, encoder=None),
        "encoder": replace(best, endpoint=None, generator=None),
        "endpoint" if best.endpoint else "local": best,
    }
    figures, items, found = list[Figure](), _items(), {}
    if exact and best.generator:
        unquantised = replace(best, generator=Generator(best.heads.models["local"], lab().settings, True))
        readers, items = {"local": best, _EXACT: unquantised}, items[::_ONE_IN]
    for name, reader in readers.items():
        say(f"Reading with: {name}")
        try:
            found[name] = await _answers(reader, items)
            figures += _figures(found[name], name)
        finally:
            if reader.generator:
                await reader.generator.close()
    if _EXACT in found:
        same, gain = (
            found["local"]["verdict"] == found[_EXACT]["verdict"],
            found[_EXACT]["right"] * 1 - found["local"]["right"],
        )
        figures.append(share("the same verdict", "both", list(same)))
        figures.append(bootstrap("accuracy that quantising costs", "both", np.mean, gain))
    notes = [
        "The examples are model-written and model-labelled. Always answering no has a balanced accuracy of 0.5.",
        "Unsure counts as wrong in every accuracy.",
    ]
    return Outcome(title="The reader", figures=sorted(figures, key=lambda each: each.measure), notes=notes)


def _items() -> list[_Item]:
    items: list[_Item] = [
        (each, {question(id_): id_ in each.yes for id_ in trained(side) if id_ not in each.skip})
        for side in get_args(Side)
        for each in examples(MEASURE, side)
    ]
    for row in map(json.loads, (MEASURE / "filled.jsonl").read_bytes().splitlines()):
        asked = question(row["question"], **row["fill"])
        items.append((Excerpt(of=asked.of, text=row["text"], before=row.get("before", ())), {asked: row["answer"]}))
    return items


async def _answers(reader: Reader, items: list[_Item]) -> pd.DataFrame:
    await reader.ask(items[0][0], *items[0][1])  # loads its models
    rows = []
    for number, (excerpt, labels) in enumerate(items):
        started = time.perf_counter()
        answers = await reader.ask(excerpt, *labels)
        about = {"item": number, "seconds": time.perf_counter() - started, "words": length_in_words(excerpt.text)}
        rows += [
            about | {"id": each.id, "true": true, "kind": answer.engine.kind} | answer.model_dump(exclude={"engine"})
            for (each, true), answer in zip(labels.items(), answers, strict=True)
        ]
    return pd.DataFrame(rows)


def _figures(rows: pd.DataFrame, of: str) -> list[Figure]:
    def balanced(true: np.ndarray, right: np.ndarray) -> float:
        return float(right[true].mean() + right[~true].mean()) / 2

    rows["right"] = rows["verdict"] == np.where(rows["true"], "yes", "no")
    figures = [share("unsure, of all answers", of, list(rows["verdict"] == "unsure"))]
    for name, ids in _GROUPS.items():
        group = rows[rows["id"].isin(ids)]
        figures.append(bootstrap(f"{name}: AUC", of, roc_auc_score, group["true"], group["probability"]))
        figures.append(bootstrap(f"{name}: balanced accuracy", of, balanced, group["true"], group["right"]))
    read = rows[(rows["kind"] == "local") & ~rows["id"].isin(_GROUPS["no head"])].drop_duplicates("item")
    if len(read):
        figures.append(share("settled by the encoder", of, list(rows.drop_duplicates("item")["kind"] == "encoder")))
        figures.append(
            percentile("seconds for 18 to 32 words", of, list(read.query("18 <= words <= 32")["seconds"]), 50)
        )
    return figures
