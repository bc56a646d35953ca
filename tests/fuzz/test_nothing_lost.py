"""Files as people save them are read as they were meant, with nothing dropped in silence."""

import json

import docx
import openpyxl
import pytest
import yaml
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from pipelines.base.errors import BadInput
from pipelines.cbt.cases import read_cases
from pipelines.experiments.ratings.files import read_ratings
from pipelines.files.structured import parse_json, parse_yaml, read_json
from pipelines.files.transcripts.raw import Upload
from pipelines.safety.batch import read_messages
from pipelines.workload.attachments import read_attachment
from pipelines.workload.samples import read_trace
from tests.files.test_readers import imported, said, saved, workbook
from tests.fuzz.damage import share

WORDS = st.text(st.characters(exclude_categories=["Cs", "Cc"]), max_size=8)
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-(10**6), 10**6).map(lambda n: n / 100) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


def ratings(data, name="r.csv"):
    return read_ratings(Upload(name, data.encode() if isinstance(data, str) else data))


def word_with(*blocks):
    document = docx.Document()
    for block in blocks:
        document.element.body.sectPr.addprevious(parse_xml(f"<w:body {nsdecls('w')}>{block}</w:body>")[0])
    return saved(document)


def words(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_tracked_changes_are_accepted_and_a_templates_fields_are_read():
    data = word_with(
        f"<w:p>{words('Client: I am ')}<w:ins>{words('not ')}</w:ins>"
        f"<w:del><w:r><w:delText>very </w:delText></w:r></w:del><w:smartTag>{words('fine.')}</w:smartTag></w:p>",
        f"<w:sdt><w:sdtPr/><w:sdtContent><w:p>{words('Therapist: ')}"
        f"<w:sdt><w:sdtContent>{words('Go on.')}</w:sdtContent></w:sdt></w:p></w:sdtContent></w:sdt>",
    )
    assert said(data) == [[("patient", "I am not fine."), ("therapist", "Go on.")]]
    assert read_attachment(Upload("a.docx", data)).text == "Client: I am not fine.\nTherapist: Go on."


def test_a_word_tables_merged_cell_is_read_once_and_a_table_in_a_cell_is_read():
    document = docx.Document()
    table = document.add_table(2, 3)
    table.cell(0, 0).text, table.cell(1, 0).text = "Client", "Therapist"
    table.cell(0, 1).merge(table.cell(0, 2)).text = "Hello"
    table.cell(1, 1).add_table(1, 1).cell(0, 0).text = "Welcome"
    assert said(saved(document)) == [[("patient", "Hello"), ("therapist", "Welcome")]]


def test_excels_carriage_returns_do_not_show():
    assert said(workbook([("C", "One_x000D_\ntwo"), ("T", "Hm")]))[0][0] == ("patient", "One\ntwo")


def test_whole_numbers_with_a_point_name_and_order_as_whole_numbers_do():
    [found] = imported("dialogue_id,turn,role,text\n7.0,2.0,T,Two\n7.0,1.0,C,One\n").transcripts
    assert (found.meta.source_id, found.transcript[0].content) == ("7", "One")
    assert ratings("id,rating\n7.0,4\n") == {"7": {"rating": 4}}
    assert read_cases(Upload("c.json", b'[{"id": 7.0, "question": "Why?"}]'))[0].id == "7"


def test_a_name_is_one_speaker_however_its_accent_is_stored():
    assert said("role,text\nZo\u00eb,One\nT,Two\nZoe\u0308,Three")[0][2] == ("patient", "Three")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("id,rating,rating\na,1,2\n", {"a": {"rating": 1, "rating (2)": 2}}),
        ("id,rater,rating\na,A,1\n,B,2\n", {"a": {"A": 1, "B": 2}}),
        ("id;rating\na;３．５\nb;0,125\n", {"a": {"rating": 3.5}, "b": {"rating": 0.125}}),
        ('[{"id": "a", "rater": "A", "rating": 1}, {"id": "b", "rating": 2}]', {"a": {"A": 1}, "b": {"rating": 2}}),
        ("id;rating\na;1,234\n", "not a number"),
        ("id,rating\na,1\n,2\n", "Record 2 has a rating but no id"),
        ('[{"id": "a", "rating": 1}, ["b", 2]]', "Record 2 must be an object"),
        ("id,rating\na,\n", "no rating"),
    ],
)
def test_no_rating_is_dropped(text, expected):
    if isinstance(expected, dict):
        assert ratings(text) == expected
    else:
        with pytest.raises(BadInput, match=expected):
            ratings(text)


def test_every_sheet_of_a_workbook_is_read():
    book = openpyxl.Workbook()
    for rater, value in (("A", 1), ("B", 2)):
        sheet = book.create_sheet(rater)
        sheet.append(["id", "rater", "rating"])
        sheet.append(["a", rater, value])
    assert ratings(saved(book), "r.xlsx") == {"a": {"A": 1, "B": 2}}


def test_a_trace_may_have_decimal_commas():
    assert read_trace(Upload("t.csv", b"seconds;key_hz\n5;0,25\n"))[0].key_hz == 0.25


def test_yaml_keeps_what_was_typed():
    text = "version: 1.10\nseed: 010\nopens: 17:00\nregion: NO\nday: 2024-03-05\n2024-03-05: a\nn: 2.5\nis: True"
    assert parse_yaml(text, "It") == {
        **{"version": "1.10", "seed": "010", "opens": "17:00", "region": "NO", "day": "2024-03-05"},
        **{"2024-03-05": "a", "n": 2.5, "is": True},
    }


def test_a_yaml_key_that_is_given_twice_is_refused():
    with pytest.raises(BadInput, match="key warmth a second time at line 3"):
        parse_yaml("items:\n  warmth: a\n  warmth: b", "It")


def test_what_was_pasted_from_a_page_or_a_chat_is_read(tmp_path):
    assert parse_yaml("```yaml\r\na:\r\n\xa0\xa0b:\xa01\r\n```", "It") == {"a": {"b": 1}}
    assert read_messages('```json\n{"text": "Hi"}\n```', "It") == [{"text": "Hi"}]
    (tmp_path / "a.json").write_text("```json\n[1]\n```\n")
    assert read_json(tmp_path / "a.json") == [1]


@share(0.5)
@given(st.dictionaries(WORDS, DATA, max_size=3))
def test_any_plain_data_comes_back_from_yaml_and_from_json(data):
    assert parse_yaml(yaml.safe_dump(json.loads(json.dumps(data))), "It") == data
    assert parse_json(json.dumps(data), "It") == data


@share(0.5)
@given(
    st.lists(st.sampled_from(["C: ", "T: ", "Client：", "Note: ", "Maya: ", "- ", "**T:** ", "", "\n"]), max_size=10)
)
def test_each_line_of_a_text_is_in_a_turn_or_the_user_is_told(leads):
    lines = [f"{lead}and w{number}w." for number, lead in enumerate(leads)]
    found = imported("\n".join(lines))
    if not (found.problems or found.unclear):
        [transcript] = found.transcripts
        told = " ".join([*transcript.meta.import_notes, *(each.content for each in transcript.transcript)])
        cut_short = any(note.endswith("…") for note in transcript.meta.import_notes)
        assert cut_short or all(told.count(f"w{number}w") == 1 for number in range(len(lines)))
