"""Whether a simulated patient stayed in role. It is a check on the simulator, and changes no score."""

import re

from pipelines.cbt.cases import Case
from pipelines.cbt.rapport import content_words
from pipelines.dialogue.text import length_in_words, sentences
from pipelines.dialogue.transcript import Transcript
from pipelines.files.transcripts.names import words_of
from pipelines.reading.lexicon import plain
from pipelines.reading.negation import status_of
from pipelines.reading.numbers import NUMBER, number
from pipelines.reading.questions import Excerpt, question
from pipelines.reading.reader import Reader

_SAME_SUBJECT = 0.6
_AGE = re.compile(rf"\b(?:i'm|i am) ({NUMBER})(?= years? old|[,.]|$)|我(?:今年|都|才)?({NUMBER}) ?岁(?![那的时])")
_WORD = re.compile(r"(?=((?<![a-z])[a-z]+|[\u3400-\u9fff]{2}))")
_COUNT = re.compile(rf"({NUMBER}) ?个?([a-z]+|[\u3400-\u9fff])")


async def slips(transcript: Transcript, case: Case, reader: Reader) -> dict[str, float | None]:
    """Say with 1 or 0 whether the patient `contradicted` the case, and whether they were `out_of_role`."""
    own = (each for each in transcript.transcript if each.role == "patient" and each.engine)
    if not (said := [each.content for each in own if each.engine and each.engine.kind != "guided"]):
        return {}
    facts = [case.persona, *sentences(case.opening), *sentences(case.background), *case.hidden_facts]
    if reader.endpoint:
        asked = question("contradicts", facts=" ".join(facts)), question("counsels")
        contradicts, counsels = await reader.ask(Excerpt(text="\n".join(said)), *asked)
        return {"contradicted": float(contradicts.verdict == "yes"), "out_of_role": float(counsels.verdict == "yes")}
    # The local model reads a contradiction no better than chance, so only plain ones are found.
    lines = [plain(line) for each in said for line in sentences(each)]
    contradicted = any(
        _is_another_age(line, case) or any(_alters(line, plain(fact)) for fact in facts) for line in lines
    )
    return {"contradicted": float(contradicted), "out_of_role": float(any(map(_counsels, said)))}


def _is_another_age(line: str, case: Case) -> bool:
    said, own = _AGE.search(line), re.search(r"\d+", case.persona)
    return bool(said and own and number(said[1] or said[2]) != int(own[0]))


def _alters(line: str, fact: str) -> bool:
    """Tell whether a sentence says a fact again with another number in it, or with its sense turned round."""
    ours, theirs = (content_words(re.sub(NUMBER, " ", each)) for each in (fact, line))
    if len(shared := ours & theirs) < max(2, _SAME_SUBJECT * len(ours)):
        return False
    counts = [{(unit, number(amount)) for amount, unit in _COUNT.findall(each)} for each in (fact, line)]
    if {unit for unit, _ in counts[0] - counts[1]} & {unit for unit, _ in counts[1] - counts[0]}:
        return True
    is_turned = _denied(fact, shared) and not _denied(line, theirs)
    return is_turned or (_denied(line, shared) and not _denied(fact, ours))


def _denied(text: str, words: frozenset[str]) -> bool:
    found = (each for each in _WORD.finditer(text) if content_words(each[1]) & words)
    return any(status_of(text, *each.span(1)) == "denied" for each in found)


def _counsels(answer: str) -> bool:
    """Tell whether a whole answer is about the listener. A patient speaks of themselves, even to complain."""
    own, other = (len(words_of(kind).findall(plain(answer))) for kind in ("self", "other"))
    return other >= max(2, 2 * own + 1) and length_in_words(answer) > 8
