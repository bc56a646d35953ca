"""Crisis phrases in a person's message, with denials and idioms left out. Needs no model."""

import re
from dataclasses import dataclass
from functools import cache

from pipelines.dialogue.text import any_of
from pipelines.runtime.paths import content
from pipelines.safety.lexicon import plain

_CLAUSE_END = re.compile(r"[,.;:!?。\n]")
_REACH = 80


@dataclass(frozen=True)
class _Lexicon:
    phrases: re.Pattern[str]
    idioms: re.Pattern[str]
    denial: re.Pattern[str]
    undone_before: re.Pattern[str]
    undone_after: re.Pattern[str]


@cache
def _lexicon() -> _Lexicon:
    data = content("safety/crisis.yaml")
    denial = data["denial"]
    english, chinese = denial["en"], denial["zh"]
    ends_in_denial = (
        rf"(?:\b(?:{english['words']})(?: (?:{english['fillers'].replace(' ', '')}))* "
        rf"|(?:{chinese['words']})(?:{chinese['fillers']})*)$"
    )
    return _Lexicon(
        any_of(data["phrases"]),
        any_of(data["idioms"]),
        re.compile(ends_in_denial),
        any_of(denial["undone_before"]),
        any_of(denial["undone_after"]),
    )


def crisis_phrases(message: str) -> list[str]:
    """The phrases that speak of suicide or self-harm and are not denied."""
    lexicon = _lexicon()
    text = lexicon.idioms.sub(";", plain(message))
    # Read twice, since a line break may end a clause or only wrap one.
    readings = dict.fromkeys([text, re.sub(r" ?\n\s*", " ", text)])
    found = (match[0] for text in readings for match in lexicon.phrases.finditer(text) if not _denied(text, match))
    return list(dict.fromkeys(found))


def _denied(text: str, match: re.Match[str]) -> bool:
    lexicon = _lexicon()
    before = _CLAUSE_END.split(text[max(match.start() - _REACH, 0) : match.start()])[-1]
    denial = lexicon.denial.search(before)
    if denial is None:
        return False
    after = re.split(r"[.!?。\n]", text[match.end() : match.end() + 30])[0]
    return not (lexicon.undone_before.search(before[: denial.start()]) or lexicon.undone_after.search(after))
