"""How much de-identification finds, on dialogues whose names and numbers are marked."""

import json
import re
from collections import defaultdict

from pipelines.base.identity import OPERATOR
from pipelines.base.paths import DATA
from pipelines.benchmarks.figures import Figure, Outcome, mean, share
from pipelines.dialogue.text import LANGUAGE_NAMES, language_of
from pipelines.dialogue.transcript import Meta, Transcript, Utterance
from pipelines.privacy.redactor import Redactor
from pipelines.scoring.measures import MEASURES, headlines
from pipelines.scoring.panel import Judging, build_panel
from pipelines.scoring.score import score
from pipelines.storage.scope import Scope

_MARK = re.compile(r"\{(\w+)\|([^}]*)\}")


async def measure() -> Outcome:
    hits, talks = defaultdict[tuple[str, str], list[bool]](list), list[list[str]]()
    for line in (DATA / "privacy" / "measure.jsonl").read_bytes().splitlines():
        marked = json.loads(line)["turns"]
        texts = [_MARK.sub(r"\2", each) for each in marked]
        talks.append(texts)
        language = LANGUAGE_NAMES[language_of(" ".join(texts))]
        for turn, text, found in zip(marked, texts, await Redactor().spans(texts), strict=True):
            covered, true = {place for each in found for place in range(each.start, each.end)}, set[int]()
            for mark in _MARK.finditer(turn):
                start = len(_MARK.sub(r"\2", turn[: mark.start()]))
                true |= (own := {place for place in range(start, start + len(mark[2])) if text[place].isalnum()})
                hits[f"Recall: {mark[1]}", language].append(own <= covered)
            hits["Replacements that were needed", language] += [not true.isdisjoint(range(*each[:2])) for each in found]
    notes = [
        "The dialogues are model-written and model-labelled. A detail counts only if every letter of it is replaced.",
        "With nothing replaced, each recall is 0.",
    ]
    figures = [share(name, language, found) for (name, language), found in sorted(hits.items())]
    return Outcome(title="De-identification", figures=figures + await _moves(talks), notes=notes)


async def _moves(talks: list[list[str]]) -> list[Figure]:
    """Measure how far the encoder judge's scores move when the names go."""
    panels = [await build_panel(Judging(judges=("encoder",), deidentify=each), OPERATOR) for each in (False, True)]
    moved = defaultdict[str, list[float]](list)
    for texts in talks:
        said = [
            Utterance(role="patient" if place % 2 else "therapist", content=text) for place, text in enumerate(texts)
        ]
        transcript = Transcript(meta=Meta(source_file="measure.jsonl"), transcript=said)
        before, after = [headlines(await score(Scope(OPERATOR, "bench"), transcript, panel)) for panel in panels]
        for name in ("ctrs", "case_ig"):
            moved[MEASURES[name].headline].append(abs((after[name] or 0) - (before[name] or 0)))
    return [mean("Mean absolute change", name, each) for name, each in moved.items()]
