"""How a simulated patient warms to a therapist. The rules ask only whether a turn attends, and know no school."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from Stemmer import Stemmer  # type: ignore[import-not-found]

from pipelines.base.paths import content
from pipelines.cbt.cases import Case
from pipelines.dialogue.history import as_messages
from pipelines.dialogue.text import fold
from pipelines.dialogue.transcript import Utterance

_REPEATS, _TELLS, _CLAIMED = 0.8, 0.5, 0.2
"""The share of words that makes a turn a repeat of an earlier one, and an answer the telling of a fact."""


@dataclass(frozen=True)
class Rapport:
    mood: str
    """A key of `moods` in data/cbt/patient.yaml."""
    ready: tuple[int, ...]
    """The hidden facts that have been earned and not yet told, counting from 1."""
    gives_up: bool


def rapport(case: Case, history: Sequence[Utterance]) -> Rapport:
    rules, earlier = content("cbt/patient.yaml"), list[frozenset[str]]()
    trust = worth = lapses = 0.0
    for heard, said in pairwise(as_messages(history, "therapist")):
        if said.role == "assistant":
            words = content_words(said.content)
            repeats = any(len(words & old) >= _REPEATS * len(words | old) for old in earlier)
            worth = 0 if repeats else (bool(words & content_words(heard.content)) + ("?" in fold(said.content))) / 2
            trust, lapses = (trust + worth, 0) if worth else (max(trust - 0.5, 0), lapses + 1)
            earlier.append(words)
    manner, (wavers, opens) = rules["manners"][case.manner], rules["thresholds"][case.resistance]
    told = {number for each in history for number in each.told}
    earned = min(int(trust / manner["trust_for_a_fact"]), len(case.hidden_facts)) if worth else 0
    return Rapport(
        mood="withdrawn" if not worth else "open" if trust >= opens else "wavering" if trust >= wavers else "closed",
        ready=tuple(number for number in range(1, earned + 1) if number not in told),
        gives_up=lapses >= manner["leaves_after"],
    )


def facts_in(answer: str, case: Case, claimed: Sequence[int] = ()) -> tuple[int, ...]:
    """Find the hidden facts that an answer tells. One that it was meant to tell may be in other words."""
    said, known = content_words(answer), content_words(f"{case.opening} {case.background}")
    found = []
    for number, fact in enumerate(case.hidden_facts, 1):
        own = content_words(fact) - known or content_words(fact)
        if said & own and len(said & own) >= (_CLAIMED if number in claimed else _TELLS) * len(own):
            found.append(number)
    return tuple(found)


@lru_cache(maxsize=4096)  # every turn goes over all the earlier ones
def content_words(text: str) -> frozenset[str]:
    """Give a text's stems and its pairs of characters. Search's own terms would cost each simulation a slow import."""
    idle, text = content("cbt/patient.yaml")["idle"], fold(text)
    words = {each.partition("'")[0] for each in re.findall(r"[a-z][a-z']+", text)} - {*idle["en"].split()}
    runs = re.findall(f"(?:(?![{idle['zh']}])[\u3400-\u9fff])+", text)
    pairs = ("".join(pair) for run in runs for pair in pairwise(run))
    return frozenset([*Stemmer("english", 0).stemWords([*words]), *pairs])
