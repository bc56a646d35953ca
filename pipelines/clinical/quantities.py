"""Ages, durations, scores and temperatures, in digits or in the words of either language. The text is `plain`."""

import re
from collections.abc import Callable
from typing import get_args

from pipelines.base.paths import content
from pipelines.clinical.entities import Sex
from pipelines.clinical.wordings import FILE, cue
from pipelines.reading.negation import status_of
from pipelines.reading.numbers import NUMBER, number

_LOOSE = {
    "half an": 0.5,
    "half a": 0.5,
    "a couple of": 2,
    "couple of": 2,
    "a couple": 2,
    "couple": 2,
    "a few": 3,
    "few": 3,
}
_LOOSE |= {"several": 4, "many": 8, "an": 1, "a": 1, "半": 0.5, "好几": 4, "几": 3, "数": 3, "俩": 2, "仨": 3}

_AMOUNT = rf"(?:{NUMBER}|(?<![a-z])(?:{'|'.join(_LOOSE)}))"
_DAYS = {"minute": 1 / 1440, "min": 1 / 1440, "hour": 1 / 24, "hr": 1 / 24, "day": 1, "night": 1, "week": 7, "wk": 7}
_DAYS |= {
    "fortnight": 14,
    "month": 30,
    "year": 365,
    "yr": 365,
    "mth": 30,
    "分钟": 1 / 1440,
    "小时": 1 / 24,
    "钟头": 1 / 24,
}
_DAYS |= {"天": 1, "日": 1, "周": 7, "星期": 7, "礼拜": 7, "月": 30, "年": 365}
_DURATION = re.compile(
    rf"(?P<n>{_AMOUNT})(?:(?:-|~| to | or |到|至){NUMBER})?[- ]?[多来几余]?(?P<counter>个)?[多半]?"
    rf"(?P<unit>{'|'.join(_DAYS)})s?(?![a-z])(?:[多半余]| and a half)?"
)
_AND_A_HALF = re.compile("半|and a half")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_SHORT_UNITS = {"h": "hours", "d": "days", "w": "weeks", "mo": "months", "mos": "months", "y": "years"}
_AS_AN_AMOUNT: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"^.*(\b(but|though)\b|但是?|不过)(?=.*(worse|bad|this time|加重|厉害|这次))": "",
    r"-?ish\b": "",
    rf"\b({'|'.join(_ORDINALS)})(?= (day|night|week))": lambda match: str(_ORDINALS.index(match[1]) + 1),
    r"(?<=\d)(st|nd|rd|th)(?= (day|night|week))": "",
    rf"\b(day|week) ({NUMBER})": r"\2 \1",
    rf"(?:今天|现在)?[是都]?第({NUMBER})": r"\1",
    rf"({NUMBER}) and a half (\w+)": r"\1 \2 and a half",
    rf"(?<=\d) ?({'|'.join(_SHORT_UNITS)})\b": lambda match: f" {_SHORT_UNITS[match[1]]}",
    r"(?:^|\b(?:all|a whole|the whole) )(hour|week|month|year)\b": r"a \1",
    "个把|一整个?": "一个",
    "半拉": "半个",
    "宿|晚上(?=了)": "天",
}
"""Rewrites that turn a way of answering "how long?" into an amount with its unit, as "day three" into "three day"."""
_NO_DURATION_BEFORE = re.compile(
    r"(times|twice|once|every|per|packs?|drinks|cups|\bnot|aged?|\bat|\bi'?m|\bi am) $|(每|孕|不是|第|隔|月|停经)了?$"
)
_NO_DURATION_AFTER = re.compile(
    rf"[- ](old|along|pregnant|gestation|of age|late|every|each|at a time)"
    rf"|岁|级|大的|[拉吐要]?了?{NUMBER}[次遍回包]|{NUMBER}[日号]"
)
_EVENT = r"smok\w+|diabet\w+|hypertension|surgery|operation|replacement|period was|diagnosed"
_EVENT += "|came back|returned|quit|gave birth"
_HISTORY_BEFORE = re.compile(rf"(?:{_EVENT}) (?:(?!and |but )\w+ ){{0,4}}$|(高血压|糖尿病|[吸抽]烟|烟龄|结婚)病?史?$")
_HISTORY_AFTER = re.compile(rf"[- ](smoking |pack|history of (?:{_EVENT}))|的?\w{{0,4}}病史")
_BABY = "宝宝|婴儿|男宝|女宝|孩子|小孩|女儿|儿子|宝贝|男孩|女孩|男婴|女婴"
_BABY_IS, _AGE_ENDS = r"\b(?:baby|son|daughter) is", "(?=[,.;]|$| and | with )"
_AGES = [
    (rf"({NUMBER})[- ]?(?:years?|yrs?)[- ](?:old|of age)|({NUMBER}) ?(?:y/?o|y\.o)\b|\baged?:? ({NUMBER})", 1.0),
    (rf"({NUMBER})[- ]months?[- ]old|{_BABY_IS} ({NUMBER}) months?{_AGE_ENDS}", 1 / 12),
    (rf"({NUMBER})[- ]weeks?[- ]old|{_BABY_IS} ({NUMBER}) weeks?{_AGE_ENDS}", 1 / 52),
    (rf"({NUMBER})[- ]days?[- ]old", 1 / 365),
    (rf"({NUMBER}|半) ?多?周?岁(?![时的]时?候|时|开始)(?:半|多|零?{NUMBER}个多?月)?|年龄:?({NUMBER})", 1.0),
    (
        rf"(?:{_BABY})(?:现在|才|刚|快|已经|刚满|,)*({NUMBER})个多?半?月(?![前来])|({NUMBER})个多?半?月大?的?(?:{_BABY})",
        1 / 12,
    ),
    (
        rf"(?:出生|新生儿|宝宝)(?:才|刚|第)?({NUMBER})多?天(?![前来没不未])|({NUMBER})多?天大?的(?:{_BABY}|新生儿)",
        1 / 365,
    ),
    (
        rf"(?:\bi'?m|\bi am|\b(?:he|she)(?:'s| is)|\b(?:son|daughter|mother|father|mom|mum|dad|wife|husband|child) is"
        rf"|\b(?:fe)?male,?|\b(?:wo)?man,) ({NUMBER})(?=[,.;]|$| and | with )|^(\d\d) ?[mf]\b|[男女]性?,(\d\d?)(?=,|$)",
        1.0,
    ),
]
_SCORE = re.compile(
    rf"({NUMBER})(?: ?/ ?10(?![\d/])| out of (?:10|ten)|分(?![钟之娩泌]))|(?:pain|severity)(?: level| score)?"
    rf"(?: is| of|:)(?: about| around)?(?: an?)? ({NUMBER})(?=[,.;]|$)"
)
_TEMPERATURE = re.compile(
    r"(?:(?:temp\w*|\bt(?=:? \d\d)|fever|thermometer|feels? hot|体温|烧|发热|最高)[^\d.;。]{0,18})"
    r"(?P<led>\d{2,3}(?:\.\d+)?)"
    r"(?![\d/]| ?(?:days?|hours?|years?|天|小时|岁|分钟))"
    r"(?:度(?P<tenth>\d))?|(?<![\d.])(?P<marked>\d{2,3}(?:\.\d+)?) ?(?:°|度(?P<tenth2>\d)?|degrees|[cf]\b)"
)


def age_in(text: str) -> tuple[float, tuple[int, int]] | None:
    """Find an age in years, and where it stands."""
    found = [
        ((_LOOSE.get(said := next(filter(None, match.groups()))) or number(said)) * scale, match.span())
        for pattern, scale in _AGES
        for match in re.finditer(pattern, text)
        if not text[: match.start()].endswith(("不是", "not ", "since ", "at "))
    ]
    return min((each for each in found if each[0] <= 120), key=lambda each: each[1], default=None)


def duration_in(text: str) -> tuple[float, str] | None:
    """Find a duration in days, with its words: the first that is no age, date, rate or part of the history."""
    start, end = age[1] if (age := age_in(text)) else (0, 0)
    for match in _DURATION.finditer(text):
        before, after = text[: match.start()], text[match.end() :]
        is_date = match["unit"] == "月" and not match["counter"] and match["n"] not in "半俩仨" and match[0][-1] != "余"
        long_ago = after.startswith(" ago") or _DAYS[match["unit"]] >= 365
        history = _HISTORY_AFTER.match(after) or (long_ago and _HISTORY_BEFORE.search(before[-60:]))
        if not (
            start <= match.start() < end
            or is_date
            or history
            or _NO_DURATION_BEFORE.search(before)
            or _NO_DURATION_AFTER.match(after)
        ):
            amount = _LOOSE.get(match["n"]) or number(match["n"])
            amount += 0.5 * bool(_AND_A_HALF.search(match[0], 1)) + 3 * ("十几" in match[0])
            return amount * _DAYS[match["unit"]], match[0]
    told = [(float(days), said[0]) for days in content(FILE)["since"] if (said := cue("since", days).search(text))]
    return max(told, default=None)


def days_as_answer(text: str) -> float | None:
    """Read an answer to "how long?", which may also be a count of days so far, a bare number or a loose time."""
    for pattern, amount in _AS_AN_AMOUNT.items():
        text = re.sub(pattern, amount, text)
    if lasted := duration_in(text):
        return lasted[0]
    if bare := re.fullmatch(
        rf"(?:about |around |like |大概)?({NUMBER})(?: ?(?:-|or|to|到) ?({NUMBER}))?[ .吧d]*", text
    ):
        return number(bare[2] or bare[1])
    return max((float(days) for days in content(FILE)["lasting"] if cue("lasting", days).search(text)), default=None)


def person_as_answer(text: str) -> tuple[float | None, Sex | None]:
    """Read an answer to "what age and sex?", in which a bare number is in years, and "2 months" is no duration."""
    said, lasted = re.search(rf"({NUMBER})(?![点些直般下个])", text), duration_in(text)
    age = lasted[0] / 365 if lasted and _DURATION.search(text) else number(said[1]) if said else None
    age = age if age is not None and age <= 120 else None
    return age, next((sex for sex in get_args(Sex) if cue("sex", sex).search(text)), None)


def severity_in(text: str) -> int | None:
    """Find a severity from 0 to 10. Words such as "mild" stand for 2, 5 and 8."""
    for match in _SCORE.finditer(text):
        very = match[0] == "十分" and not re.match(r"[疼痛]?([,。.]|$)", text[match.end() :])
        if (score := number(match[1] or match[2])) <= 10 and not very and not text[: match.start()].endswith("不是"):
            return round(score)
    told = [
        score
        for score in content(FILE)["severity"]
        for match in cue("severity", score).finditer(text)
        if not re.search(r"(\bnot?( too| that| very| so)? |n't |不是?|没有?)$", text[: match.start()])
        and status_of(text, *match.span()) == "present"
    ]
    return max(told, default=None)


def temperature_in(text: str) -> tuple[float, str] | None:
    """Find the highest temperature, in °C. The scale shows in the number, since no body is at 40 °F or 100 °C."""
    found = []
    for match in _TEMPERATURE.finditer(text):
        value = float(match["led"] or match["marked"]) + int(match["tenth"] or match["tenth2"] or 0) / 10
        celsius = (value - 32) / 1.8 if value > 90 else value
        if (30 if match["led"] and "." in match["led"] else 34) <= celsius <= 43.5:
            found.append((round(celsius, 1), match[0]))
    return max(found, default=None)
