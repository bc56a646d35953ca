"""Replacing each name with one placeholder wherever it stands, and finding the way back."""

import asyncio
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from pipelines.dialogue.text import language_of
from pipelines.dialogue.transcript import Transcript
from pipelines.files.transcripts.names import has_word, sides_named
from pipelines.privacy import chinese
from pipelines.privacy.english import NameModel, is_kept
from pipelines.privacy.patterns import Kind, Span, by_shape
from pipelines.runtime.lab import Lab, lab

_PLACEHOLDER = re.compile(r"(\[[A-Z]+ \d+\])")
_LETTER = "A-Za-zÀ-ɏ"


def _name_model(of: Lab) -> NameModel:
    return NameModel(of.settings.name_model)


@dataclass(eq=False)
class Redactor:
    """One name has one placeholder in all that a redactor is given."""

    also: Sequence[str] = ()
    """Words that the user wants replaced too."""
    originals: dict[str, list[str]] = field(default_factory=dict)
    """By placeholder, each way in which it was written."""
    files: dict[str, str] = field(default_factory=dict)
    """The name that stands for each file, whose own may be a person's."""
    _placeholders: dict[str, str] = field(default_factory=dict)
    _counts: Counter[Kind] = field(default_factory=Counter)

    async def spans(self, texts: Sequence[str], speakers: Iterable[str] = ()) -> list[list[Span]]:
        """Find what to replace in the texts of one dialogue. A name that is found once is found in all of them."""
        model = lab().part(_name_model)
        await model.ready()
        return await asyncio.to_thread(self._spans, model, texts, [*speakers])

    async def texts(self, texts: Sequence[str], speakers: Iterable[str] = ()) -> list[str]:
        found = await self.spans(texts, speakers)
        written = [
            (text[each.start : each.end], each.kind) for text, own in zip(texts, found, strict=True) for each in own
        ]
        for words, kind in sorted(dict.fromkeys(written), key=lambda each: not _parts(*each)):  # full names first
            self._name(words, kind)
        return [self._replaced(text, own) for text, own in zip(texts, found, strict=True)]

    async def transcript(self, transcript: Transcript) -> Transcript:
        """Make a copy that keeps what was said and the user's columns, and no other word of the file's."""
        meta, said = transcript.meta, transcript.transcript
        beside = [meta.core_belief or "", *meta.fields.values()]
        texts = await self.texts([*(each.content for each in said), *beside], meta.speakers)
        belief, *values = texts[len(said) :]
        path = meta.source_file or ""
        file = self.files.setdefault(path, f"file-{len(self.files) + 1}")
        [id_] = [file] if meta.id_from == "file_name" else await self.texts([meta.source_id or ""], meta.speakers)
        own = {
            "source_file": file + PurePath(path).suffix[:6],
            "source_id": id_ or None,
            "core_belief": belief or None,
            "fields": dict(zip(meta.fields, values, strict=True)),
        }
        kept = meta.model_dump(include={"mode", "arm", "id_from", "language", "turns_completed", "ended"})
        lines = [
            each.model_dump(include={"role", "turn", "engine", "cue"}) | {"content": text}
            for each, text in zip(said, texts, strict=False)
        ]
        return Transcript.model_validate({"meta": kept | own, "transcript": lines})

    def restored(self, text: str, within: str = "") -> str:
        """Put the original words back. A quote from `within` gets the very ones that stand there."""
        pieces = _PLACEHOLDER.split(text)
        ways = [sorted(self.originals.get(each, [each]), key=len, reverse=True) for each in pieces]
        pattern = "".join(f"(?:{'|'.join(map(re.escape, each))})" for each in ways)
        exact = re.search(pattern, within) if len(pieces) > 1 else None
        return exact[0] if exact else "".join(each[0] for each in ways)

    def _spans(self, model: NameModel, texts: Sequence[str], speakers: list[str]) -> list[list[Span]]:
        found = [_apart([*by_shape(text), *model.spans(text), *chinese.spans(text)], text) for text in texts]
        names: dict[str, Kind] = dict.fromkeys(_people_among(speakers), "person")
        for text, own in zip(texts, found, strict=True):
            names |= {text[each.start : each.end]: each.kind for each in own if each.end - each.start > 1}
        names |= {part: "person" for name, kind in names.items() for part in _parts(name, kind) if part not in names}
        by_pattern: dict[str, Kind] = {_anywhere(words.strip(), False): "other" for words in self.also if words.strip()}
        for name in sorted(names, key=len, reverse=True):
            by_pattern.setdefault(_anywhere(name, model.is_common(name)), names[name])
        again = defaultdict[int, list[Span]](list)
        for pattern, kind in by_pattern.items():
            compiled = re.compile(pattern)
            for place, text in enumerate(texts):
                again[place] += [Span(*match.span(), kind) for match in compiled.finditer(text)]
        return [_apart([*again[place], *own], texts[place]) for place, own in enumerate(found)]

    def _name(self, words: str, kind: Kind) -> None:
        if (key := _key(words, kind)) not in self._placeholders:
            self._counts[kind] += 1
            self._placeholders[key] = f"[{kind.upper()} {self._counts[kind]}]"
        for part in _parts(words, kind):
            self._placeholders.setdefault(_key(part, kind), self._placeholders[key])
        ways = self.originals.setdefault(self._placeholders[key], [])
        ways += [words] * (words not in ways)

    def _replaced(self, text: str, spans: list[Span]) -> str:
        for start, end, kind in reversed(spans):
            text = text[:start] + self._placeholders[_key(text[start:end], kind)] + text[end:]
        return text


def _key(words: str, kind: Kind) -> str:
    return re.sub(r"\W", "", words) if kind == "phone" else words.casefold()


def _parts(name: str, kind: Kind) -> list[str]:
    """List what else a person with this full name may be called."""
    if kind != "person":
        return []
    words = [each for each in name.split() if len(each) > 2 and not is_kept(each)] if " " in name else []
    return words or [*filter(None, [chinese.given_name(name)])]


def _people_among(speakers: Iterable[str]) -> Iterator[str]:
    """Take the names out of a file's speaker labels, such as "Tom's iPhone" or "Ann Lee (counsellor)"."""
    for label in speakers:
        words = re.findall(r"[^\W\d_]{2,}", re.split(r"['’]s\b|的", label)[0])
        if own := [each for each in words if not (sides_named(each) or is_kept(each) or _is_role(each))]:
            yield " ".join(own) if language_of(label) == "en" else own[0]


def _is_role(word: str) -> bool:
    return any(has_word(word, kind) for kind in ("person", "machine", "heading", "header", "sentence"))


def _anywhere(name: str, is_a_word: bool) -> str:
    """Write the pattern of a name. One that is also a word, as Will is, needs its capital and no subject after it."""
    edges = f"(?<![{_LETTER}])" * name[0].isascii(), f"(?![{_LETTER}])" * name[-1].isascii()
    if is_a_word:
        return f"{edges[0]}{re.escape(name)}{edges[1]}(?! (?:I|you|we|it|he|she|they)\\b)"
    return f"{edges[0]}(?i:{re.escape(name)}){edges[1]}"


def _apart(spans: list[Span], text: str) -> list[Span]:
    """Order the spans, and join those that overlap under the kind of the longest. Placeholders stay as they are."""
    done = [match.span() for match in _PLACEHOLDER.finditer(text)]
    joined: list[Span] = []
    for each in sorted(spans, key=lambda span: (span.start, -span.end)):
        if any(start < each.end and each.start < end for start, end in done):
            continue
        if joined and each.start < (last := joined[-1]).end:
            kind = each.kind if each.end - each.start > last.end - last.start else last.kind
            joined[-1] = Span(last.start, max(last.end, each.end), kind)
        else:
            joined.append(each)
    return joined
