"""The graph as something to search: conditions by hybrid retrieval, and findings by meaning."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from pipelines.clinical import imported, shipped
from pipelines.clinical.case import Mention
from pipelines.clinical.entities import USUAL
from pipelines.clinical.imported import Imported
from pipelines.dialogue.text import LANGUAGE_NAMES, Language, language_of
from pipelines.retrieval.documents import Document, Hit
from pipelines.retrieval.engines import engines
from pipelines.retrieval.index import Index
from pipelines.retrieval.meaning import MeaningIndex
from pipelines.runtime.errors import CareLabError
from pipelines.runtime.lab import Lab, lab

SHIPPED, IMPORTED = "condition:", "imported:"
"""How a hit's source begins. The condition's id or the disease's name follows."""

_SAME_MEANING = 0.8


@dataclass
class _Indexes:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    conditions: Index | None = None
    findings: MeaningIndex | None = None
    graph: Imported | None = None
    diseases: Index | None = None


_indexes: WeakKeyDictionary[Lab, _Indexes] = WeakKeyDictionary()


async def search(query: str, k: int = 6, language: Language | None = None) -> list[Hit]:
    """Keywords serve alone until the vectors are there."""
    ready = await _current()
    found = [await index.search(query, k, language) for index in (ready.conditions, ready.diseases) if index]
    return sorted((hit for each in found for hit in each.hits), key=lambda hit: -hit.score)[:k]


async def nearest_finding(words: str) -> Mention | None:
    """The symptom that means what the words do, if one clearly does and the vectors are there."""
    meaning = (await _current()).findings
    try:
        near = await meaning.similarities(words, 8) if meaning else {}
    except CareLabError:
        return None
    # The encoder puts any two short Chinese phrases close together, so those must share a character too.
    for name, similarity in sorted(near.items(), key=lambda each: -each[1]):
        if similarity >= _SAME_MEANING and (language_of(words) == "en" or set(name) & set(words)):
            found = Mention.of_finding(_finding_names()[name], words, "encoder")
            return found.model_copy(update={"similarity": round(similarity, 2)})
    return None


async def complete() -> None:
    """Wait for the shipped graph's vectors, so that results do not depend on how far they have got."""
    ready = await _current()
    if ready.conditions and ready.findings:
        await ready.conditions.complete()
        await ready.findings.finished()


async def _current() -> _Indexes:
    ready = _indexes.setdefault(lab(), _Indexes())
    async with ready.lock:
        if ready.conditions is None:
            ready.conditions = await Index.build("clinical", _condition_documents(), engines())
            if engines().settings.use_vectors:
                ready.findings = MeaningIndex("findings", _finding_names(), engines())
        if (graph := await imported.current()) is not ready.graph:
            for meaning in ready.diseases.meanings if ready.diseases else []:
                meaning.stop()
            ready.diseases = await Index.build("diseases", _disease_documents(graph), engines()) if graph else None
            ready.graph = graph
        for index in (ready.conditions, ready.diseases):
            for meaning in index.meanings if index else []:
                meaning.resume()
        if ready.findings:
            ready.findings.resume()
    return ready


def _finding_names() -> dict[str, str]:
    """A guess by meaning may not be what raises an alarm."""
    return {
        name: id_
        for id_, finding in shipped.findings().items()
        if finding.is_felt and not finding.at_least
        for name in finding.name.values()
    }


def _condition_documents() -> list[Document]:
    findings = shipped.findings()
    documents = []
    for id_, condition in shipped.conditions().items():
        usual = [findings[each] for each, weight in condition.findings.items() if weight >= USUAL and each in findings]
        for language in LANGUAGE_NAMES:
            aliases = [each for each in condition.aliases if each.isascii() == (language == "en")]
            words = [*aliases, *(each.name[language] for each in usual if each.is_symptom)]
            title = condition.name[language]
            text = (", " if language == "en" else "、").join(words) or title
            documents.append(Document(source=SHIPPED + id_, title=title, content=text, edition=language))
    return documents


def _disease_documents(graph: Imported) -> list[Document]:
    findings = shipped.findings()
    documents = []
    for name, disease in graph.diseases.items():
        words = [
            *disease.aliases,
            *(findings[each].name["zh"] if each in findings else each for each in disease.symptoms),
        ]
        text = f"{'、'.join(words)} {disease.description}".strip() or name
        documents.append(Document(source=IMPORTED + name, title=name, content=text))
    return documents
