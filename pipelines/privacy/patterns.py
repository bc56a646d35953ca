"""The identifiers that their shape gives away, in either language."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Kind = Literal["person", "place", "organisation", "phone", "email", "address", "id", "other"]


class Span(NamedTuple):
    start: int
    end: int
    kind: Kind


_STREET = (
    r"street|st|road|rd|avenue|ave|lane|ln|drive|close|court|ct|crescent|terrace|boulevard|blvd|way|place|pl|square"
    r"|gardens|grove|row|parkway|highway|circle|trail|walk|mews|parade|hill|rise"
)
_NOT_A_STREET = r"(?!(?:the|a|of|on|in|to|my|his|her|and|or|that|this|minutes?|hours?|days?|weeks?|years?|miles?)\b)"
_FLAT = r"(?:(?:flat|apt\.?|apartment|unit|suite|#) ?\w{1,5})"
_COUNT = r"[\dA-Z一二三四五六七八九十]+"
_SHAPES: list[tuple[Kind, str]] = [
    ("email", r"[a-z\d][\w.+'-]{0,64}(?:[@＠]|\s?[\[(]at[\])]\s?)[a-z\d-]+(?:\.[a-z\d-]+)*"),
    (
        "email",
        r"[a-z\d][\w.+-]{0,64}(?: dot \w+)* at [a-z\d-]+(?:(?: dot |\.)[a-z]+)*(?: dot |\.)(?:com|org|net|edu|uk|cn)\b",
    ),
    ("id", r"(?:https?://|www\.)[!-~]*[\w/]|(?<!\w)@\w[\w.]+\w"),
    ("address", rf"(?:{_FLAT},? )?\b\d{{1,5}}[a-z]? (?:{_NOT_A_STREET}[\w'.]+ ){{1,3}}(?:{_STREET})\b(?:,? {_FLAT})?"),
    ("address", r"\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b|\b[a-z]\d[a-z] ?\d[a-z]\d\b|\bp\.?o\.? box \d+"),
    (
        "address",
        rf"(?-i:[\u3400-\u9fff]{{0,5}}(?:{_COUNT}(?:号楼|號樓|[栋棟幢弄座]|[单單]元)|(?<=[路街道巷段同里]){_COUNT}[号號]院?)"
        rf"(?:{_COUNT}(?:[号號][楼樓院]?|排|[单單]元|[栋棟幢弄座门門楼樓层室户])|\d+[A-Z]?)*)",
    ),
    ("id", r"\b\d{3}-\d\d-\d{4}\b|\b\d{17}[\dx]\b|\b[a-z]{2}(?: \d\d){3} [a-z]\b"),
    ("id", r"\b(?=(?:[a-z-]*\d){5})(?=[\d-]*[a-z])[a-z\d]+(?:-[a-z\d]+)*(?:\(\w\))?(?<!mg)(?<!ml)(?<![ap]m)(?!\w)"),
    (
        "phone",
        r"(?<![\d$£€¥.,])[+＋(（]{0,2}\d(?:[ .()（）\u2010-\u2015－-]{0,3}\d){6,19}(?: ?(?:x|ext\.?|转) ?\d+)?(?!\d)",
    ),
    ("phone", r"(?:(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|double)\b[ ,-]{0,2}){7,}(?<![ ,-])"),
    ("phone", "[零〇幺一二三四五六七八九０-９]{7,}"),
    ("id", r"(?<![\d$£€¥.,])\d{5,6}(?![\d元块塊步]|[,.]\d| ?(?:dollars|pounds|euros|steps|a (?:year|month)))(?<!000)"),
]
_PATTERNS = [(kind, re.compile(shape, re.IGNORECASE | re.ASCII)) for kind, shape in _SHAPES]
_DATE = re.compile(r"(19|20)\d\d[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.](19|20)\d\d|(19|20)\d\d ?[-–] ?(19|20)\d\d")


def by_shape(text: str) -> Iterator[Span]:
    """Give the spans, the surest first. They may overlap."""
    for kind, pattern in _PATTERNS:
        yield from (Span(*match.span(), kind) for match in pattern.finditer(text) if not _DATE.fullmatch(match[0]))
