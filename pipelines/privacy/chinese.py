"""People, places and employers in Chinese, by Jieba's tagger and the shapes that names take."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

import rjieba
from opencc import OpenCC

from pipelines.base.paths import content
from pipelines.privacy.patterns import Span

_HAN = "\u3400-\u9fff"


def spans(text: str) -> Iterator[Span]:
    """Give the spans, the surest first. They may overlap."""
    if not re.search(f"[{_HAN}]", text):
        return
    text, words = "".join(map(_simplified, text)), _words()
    listed, glue = rjieba.cut(text, False), words["glue"]
    edges = {0, *accumulate(map(len, listed))}
    loose = {end - 1 for end, word in zip(accumulate(map(len, listed)), listed, strict=True) if len(word) == 1}
    surname, own = f"(?:{words['double_surnames']}|[{words['surnames']}])", f"(?:(?![{glue}])[{_HAN}])"

    given = f"[{words['given']}]"
    rare = f"(?![{words['everyday']}]){given}"

    def shaped(pattern: str) -> Iterator[tuple[int, int]]:
        """Find a shape at the start of each word, unless it is itself an everyday word."""
        for match in re.finditer(f"(?=({pattern}))", text):
            if match.start() in edges and match[1] not in _kept():
                yield match.span(1)

    for start, end in shaped(f"{own}(?:和|{own}){{1,7}}?(?:{words['bodies']})+"):
        if end in edges and not _is_listed(text[start:end], "n") and _has_a_name(text[start:end]):
            yield Span(start, end, "organisation")
    for start, end in shaped(f"(?:{surname}{own}{{0,2}}?|{given}{{1,2}})(?={words['titles']})"):
        first = rjieba.cut(text[start : start + 8], False)[0]
        if set(range(start, end)) <= loose or (end - start == 1 and _is_listed(first, "nr") and first not in _kept()):
            yield Span(start, end, "person")
    yield from (Span(start, end, "place") for start, end in shaped(words["towns"]) if end in edges)
    yield from (tagged := list(_tagged(text, f"{surname}|[老小阿]|.{{0,2}}{given}")))
    loose -= {place for each in tagged for place in range(each.start + 1, each.end) if each.end - each.start == 3}
    full = f"{surname}(?:{given}{own}|{own}{given})"
    for pattern in (full, f"{surname}{given}|{rare}{own}|{own}{rare}|{given}{given}", f"[小阿]{own}|大{surname}"):
        for start, end in shaped(pattern):
            is_new = set(range(start, end)) <= loose and (pattern != full or end in edges)
            if is_new or (pattern == full and end in edges and not _is_listed(text[start:end], "")):
                yield Span(start, end, "person")
    for start, end in shaped(f"[老小]{surname}|{own}(?<=(.))\\2"):
        is_twin, word = text[start] == text[end - 1], text[start:end]
        if end in edges and (not is_twin or re.match(given, word) or _is_listed(word, "n")):
            yield Span(start, end, "person")
    # A word of the dictionary may be a name too, where it stands as a person does.
    word_or_name = f"((?:{surname}|[小一])?{given}{{2}}|(?:{surname}|[小一]){given})"
    for pattern in (f"(?:{words['relations']}|跟|找){word_or_name}", f"{word_or_name}(?:{words['as_a_person']})"):
        for match in re.finditer(pattern, text):
            if {*match.span(1)} <= edges and match[1] not in words["never"].split("|"):
                yield Span(*match.span(1), "person")
    for start, end in shaped(f"{own}{{2,3}}?(?:{words['regions']})"):
        if end in edges and not _is_listed(text[start:end], "") and _has_a_name(text[start:end]):
            yield Span(start, end, "place")


def _tagged(text: str, like_a_name: str) -> Iterator[Span]:
    """Give what the tagger takes for a name. It often joins a neighbour to one, and mistakes rare words for them."""
    glue, end = _words()["glue"], 0
    for word, tag in rjieba.tag(text):
        end, is_known = end + len(word), _is_listed(word, "")
        name = word if is_known else word.strip(glue)
        name = re.sub(f"(?<=^.)(?:{_words()['titles']})$", "", name)
        start = end - len(word) + word.find(name)
        if word in _kept() or name in _kept() or len(name) < 2:
            continue
        is_foreign = tag == "nrt" or (len(name) > 2 and not is_known)
        if tag.startswith("nr") and len(name) <= 4 and (re.match(like_a_name, name) or is_foreign):
            yield Span(start, start + len(name), "person")
        elif tag in ("ns", "nt") and not re.match("[上下中]|.*[里上边]$", name if name != "上海" else ""):
            yield Span(start, start + len(name), "place" if tag == "ns" else "organisation")


def given_name(name: str) -> str | None:
    """Give the last two characters of a full name, by which its bearer is also called."""
    return name[-2:] if re.fullmatch(f"[{_HAN}]{{3,4}}", name) else None


def _has_a_name(text: str) -> bool:
    """Tell 启星康复中心 from 心理咨询中心, by how it starts."""
    first = rjieba.cut(text, False)[0]
    is_ordinary = _is_listed(first, "") and not _is_listed(first, ("nr", "ns", "nt", "nz", "b"))
    return not is_ordinary or all(each in _words()["given"] for each in first)


def _is_listed(word: str, tags: str | tuple[str, ...]) -> bool:
    """Tell whether the dictionary has the word, under a tag that starts with one of these."""
    tagged = rjieba.tag(word, False)
    return len(tagged) == 1 and len(word) > 1 and bool(tagged[0][1].startswith(tags))


@cache
def _words() -> dict[str, str]:
    return {name: "".join(words.split()) for name, words in content("privacy/words.yaml")["chinese"].items()}


@cache
def _kept() -> set[str]:
    words = content("privacy/words.yaml")
    return {*words["chinese"]["kept"].split(), *words["countries"].split()}


@cache
def _simplified(character: str) -> str:
    """Convert one character at a time, so that every place in the text stays where it was."""
    simple: str = _converter().convert(character) if "\u3400" <= character <= "\u9fff" else character
    return simple if len(simple) == 1 else character


@cache
def _converter() -> OpenCC:
    return OpenCC("t2s")
