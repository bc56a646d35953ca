"""How much de-identification finds, on dialogues whose names and numbers are marked."""

import json
import re
from collections import defaultdict

from pipelines.base.paths import DATA
from pipelines.benchmarks.figures import Outcome, share
from pipelines.dialogue.text import LANGUAGE_NAMES, language_of
from pipelines.privacy.redactor import Redactor

_MARK = re.compile(r"\{(\w+)\|([^}]*)\}")


async def measure() -> Outcome:
    hits = defaultdict[tuple[str, str], list[bool]](list)
    for line in (DATA / "privacy" / "measure.jsonl").read_bytes().splitlines():
        marked = json.loads(line)["turns"]
        texts = [_MARK.sub(r"\2", each) for each in marked]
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
    return Outcome(title="De-identification", figures=figures, notes=notes)
