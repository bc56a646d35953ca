"""People, places and employers in Latin letters, by a model that recognises named entities."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from pipelines.base.paths import content
from pipelines.dialogue.text import sentence_ends
from pipelines.models.in_process import InProcessModel
from pipelines.privacy.patterns import Kind, Span

_KINDS: dict[str, Kind] = {"PER": "person", "LOC": "place", "ORG": "organisation"}
_WORD = re.compile(r"[A-Za-zÀ-ɏ]+(?:-[A-Za-zÀ-ɏ]+|'(?![a-z]{1,2}\b)[A-Za-z]+)*")
_MOST_CHARACTERS = 600


class NameModel(InProcessModel):
    def spans(self, text: str) -> Iterator[Span]:
        """Find the names in a text, once the model is ready. It blocks."""
        if re.search("[\u3400-\u9fff]", text) and len(text.encode()) > 2 * len(text):
            words = (each for each in _WORD.finditer(text) if each[0].istitle() and len(each[0]) > 1)
            yield from (Span(*each.span(), "person") for each in words if not is_kept(each[0]))
            return
        shown, start = self._with_capitals(text), 0
        for end in [*sentence_ends(text), len(text)]:
            if end - start > _MOST_CHARACTERS / 2 or end == len(text):
                for cut in range(start, end, _MOST_CHARACTERS):
                    for span in self._model.find(shown[cut : min(cut + _MOST_CHARACTERS, end)]):
                        yield from _whole_words(text, Span(cut + span.start, cut + span.end, span.kind))
                start = end
        words = content("privacy/words.yaml")["english"]
        before = f"(?i:\\b(?:{words['titles']})\\.?|\\b(?:{words['relations'].replace('| ', '|')}),?)"
        for match in re.finditer(rf"{before} ([A-Z][a-z][\w-]*)", shown):
            yield from _whole_words(text, Span(*match.span(1), "person"))

    def is_common(self, word: str) -> bool:
        """Tell a word from a name, by whether the model's vocabulary has it in lower case."""
        return word.lower() in self._model.vocabulary

    def _with_capitals(self, text: str) -> str:
        """Give capitals to the rare words of a text that was typed without them, since the model leans on those."""
        if sum(map(str.isupper, re.sub(r"\bI\b|^.", "", text))) and not text.isupper():
            return text

        def mended(match: re.Match[str]) -> str:
            word = match[0].lower()
            is_name = not self.is_common(word) and (
                word.title() in self._model.vocabulary or not self._is_inflected(word)
            )
            cased = word.title() if is_name or word == "i" or not match.start() else word
            return cased if len(cased) == len(match[0]) else match[0]

        return _WORD.sub(mended, text)

    def _is_inflected(self, word: str) -> bool:
        stems = (word.removesuffix(ending) for ending in ("s", "es", "d", "ed", "ing", "ly") if word.endswith(ending))
        return any(len(stem) > 3 and (self.is_common(stem) or self.is_common(f"{stem}e")) for stem in stems)

    def _open(self, folder: str) -> Any:
        return _Recogniser(folder)


class _Recogniser:
    def __init__(self, folder: str) -> None:
        import transformers

        transformers.logging.disable_progress_bar()
        transformers.logging.set_verbosity_error()
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        self._pipeline = transformers.pipeline("token-classification", folder, aggregation_strategy="simple")
        self.vocabulary = set(tokenizer.get_vocab())
        self.find = lru_cache(20_000)(self._find)

    def _find(self, text: str) -> list[Span]:
        found: Any = self._pipeline(text) if re.search("[A-ZÀ-Þ]", text) else []
        return [Span(each["start"], each["end"], kind) for each in found if (kind := _KINDS.get(each["entity_group"]))]


def is_kept(word: str) -> bool:
    words = content("privacy/words.yaml")
    return word.lower() in f"{words['english']['kept']} {words['countries']}".split()


def _whole_words(text: str, span: Span) -> Iterator[Span]:
    """Widen a span to its words, since the model may mark only a piece of one."""
    near = max(span.start - 40, 0)
    words = [
        each
        for each in _WORD.finditer(text, near, span.end + 40)
        if each.start() < span.end and each.end() > span.start and not is_kept(each[0])
    ]
    if words and words[-1].end() - words[0].start() > 1:
        yield Span(words[0].start(), words[-1].end(), span.kind)
