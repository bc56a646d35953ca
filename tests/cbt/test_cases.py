import json
from collections import Counter

import pytest

from pipelines.base.errors import BadInput
from pipelines.cbt.cases import built_in_cases, select_cases
from pipelines.dialogue.text import language_of


def test_there_are_twelve_distinct_cases_in_each_language():
    cases = built_in_cases()
    assert (
        Counter(language_of(case.opening) for case in cases)
        == Counter(case.language for case in cases)
        == {"en": 12, "zh": 12}
    )
    assert len({case.id for case in cases}) == len({case.core_belief for case in cases}) == 24


def test_ranges_are_closed_and_may_be_mixed():
    assert [case.index for case in select_cases(["0-2", "5", "8-9,1"])] == [0, 1, 2, 5, 8, 9]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("24", "0 to 23"), ("0-99999999999", "out of range"), ("3-1", "backwards"), ("-1", "not an index")],
)
def test_a_wrong_range_names_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        select_cases([text])


def test_a_psyqa_record_becomes_a_case_with_a_belief(tmp_path):
    records = [
        {"question": "总和室友处不好怎么办？", "description": "我没有朋友，很孤独。", "answers": []},
        {"description": "?"},
    ]
    (tmp_path / "psyqa.json").write_text(json.dumps(records))
    [case] = select_cases(["0"], tmp_path / "psyqa.json")
    assert (case.id, case.language, case.opening) == ("psyqa0", "zh", records[0]["question"])
    assert case.core_belief == "没有人会真正喜欢我。"
    with pytest.raises(BadInput, match=r'Record 1 .* "question"'):
        select_cases(["1"], tmp_path / "psyqa.json")
