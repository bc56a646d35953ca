"""Whatever a file holds, its reader gives a result that can be stored, or an error written for the user."""

import io
import json
import zipfile
from functools import cache

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pipelines.api import load_study
from pipelines.base.disk import read_text
from pipelines.base.errors import BadInput
from pipelines.base.paths import DATA
from pipelines.benchmarks.retrieval_sets import read_questions
from pipelines.cbt.cases import read_cases
from pipelines.experiments.ratings.files import read_ratings
from pipelines.experiments.study_file import read_study
from pipelines.files.transcripts.files import read_uploads, resolve
from pipelines.files.transcripts.raw import Upload
from pipelines.retrieval.chunking import passages
from pipelines.retrieval.readers import from_file
from pipelines.safety.batch import read_messages
from pipelines.scoring.rubric import find_rubric
from pipelines.triage.hospital import Hospital, load
from pipelines.workload.attachments import read_attachment
from pipelines.workload.samples import read_trace
from tests.files.test_readers import word, workbook, zipped
from tests.fuzz.damage import altered, check_storable, no_hang, share, spliced
from tests.retrieval.test_reading import pdf
from tests.support import dialogue

LINES = [("Client", "I failed, 又一次."), ("Therapist", "What happened?"), ("Client", "Nothing good.")]
TURNS = [{"role": name, "content": text, "turn": number} for number, (name, text) in enumerate(LINES)]
CASE = {"id": 1, "question": "I can't sleep", "description": "Since May", "resistance": "low"}
RUBRIC = {
    "title": "Warmth",
    "version": "1",
    "scale": {"low": 1, "high": 5, "anchors": "1 is cold"},
    "items": {"warmth": {"name": "Warmth", "question": "Warm?", "encoder": "understanding"}},
}
STUDY = {
    "name": "Two",
    "arms": ["guided", {"name": "b", "pipeline": "baseline", "profile": "big", "prompt": "Be kind."}],
    "cases": ["0-1", CASE, {"file": "cases.json", "select": [0]}],
    "turns": 2,
    "judging": {"judges": ["encoder"], "rubric": "ctrs-3", "repeats": 1},
    "prices": {"big": {"input": 2.5, "output": 10}},
    "cap": {"calls": 10, "cost": 1.5},
}
CLINIC = {"department": "ent", "doctor": "Li", "location": "2F", "days": [1], "opens": "8:00", "closes": "17:00"}


def upload(path):
    return Upload(path.name, path.read_bytes())


def transcripts(path):
    found = resolve(read_uploads([upload(path)]), {})
    assert found.transcripts or found.problems or found.unclear or found.unclear_columns
    return [[each.to_data() for each in found.transcripts], found.problems, found.unclear]


def document(path):
    return passages(from_file(path.name, path.read_bytes()))


def attachment(path):
    return read_attachment(upload(path))


def picture():
    Image.new("RGB", (4, 4), "teal").save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


# A reader, and a good file for it: JSON data, text or bytes.
SAMPLES = {
    "native.json": (transcripts, dialogue("I failed.", "What happened?", source_id="a", seed=1, own={}).to_data()),
    "messages.json": (transcripts, [{"id": "a", "messages": TURNS}, {"id": "b", "text": "C: One\nT: Two"}]),
    "alpaca.json": (transcripts, [{"instruction": "Three", "output": "Four", "history": [["One", "Two"]]}]),
    "turns.jsonl": (transcripts, TURNS),
    "talk.csv": (transcripts, 'dialogue_id,turn,speaker,text\na,1,C,"One, two"\na,2,T,Three\nb,1,C,四\n'),
    "talk.md": (transcripts, "# Talk\n\n**Client:** One\nand two\n\n[00:12] Therapist：三\n"),
    "talk.vtt": (
        transcripts,
        "WEBVTT\n\n1\n00:01.000 --> 00:02.000\n<v C>One &amp; two\n\n00:02.0 --> 00:03.0\n<v T>Hm",
    ),
    "talk.docx": (transcripts, word(LINES)),
    "talk.xlsx": (transcripts, workbook(LINES)),
    "talks.zip": (transcripts, zipped({"a.txt": "C: One\nT: Two", "b.json": json.dumps(TURNS)})),
    "psyqa.json": (lambda path: read_cases(upload(path)), [CASE, "Just an opening"]),
    "cases.csv": (lambda path: read_cases(upload(path)), 'id,opening,belief\n1,"Tired, again",I am weak\n2,我很累,\n'),
    "ratings.json": (lambda path: read_ratings(upload(path)), [{"id": n, "rater": "A", "rating": 3} for n in "ab"]),
    "ratings.csv": (lambda path: read_ratings(upload(path)), "id;rater 1;rater 2\na;1,5;2\nb;3;NA\n"),
    "trace.csv": (lambda path: read_trace(upload(path)), "seconds,key_hz,hidden,fps\n30,1.5,False,\n30,0,True,15\n"),
    "questions.json": (read_questions, [{"id": 1, "question": "When?", "expectedSources": ["a"], "expectedTerms": []}]),
    "screen.jsonl": (lambda path: read_messages(read_text(path), "It"), [{"id": 1, "text": "Hi"}, {"text": "累"}]),
    "rubric.yaml": (lambda path: find_rubric(path.name, path.parent), RUBRIC),
    "study.yaml": (read_study, STUDY),
    "uploaded.yaml": (read_study, {"arms": [{"name": "a", "transcripts": ["talk.txt"]}]}),
    "hospital.yaml": (
        lambda path: load(path, Hospital, "It"),
        {"name": {"en": "North"}, "departments": {"ent": "Ears"}, "clinics": [CLINIC]},
    ),
    "guide.md": (document, "---\ntitle: Sleep\nasked_as: [tired]\n---\n# Hours\nRise at 7.\n\n午睡\n---\n不要太久。\n"),
    "guide.pdf": (document, pdf("The centre is open", "until five.")),
    "notes.docx": (attachment, word(LINES)),
    "screen.png": (attachment, picture()),
}


def written(name, value):
    if name.endswith(".yaml"):
        return yaml.safe_dump(value).encode()
    if name.endswith(".jsonl") and isinstance(value, list):
        return "\n".join(map(json.dumps, value)).encode()
    return json.dumps(value).encode()


def whole(name):
    good = SAMPLES[name][1]
    return good if isinstance(good, bytes) else good.encode() if isinstance(good, str) else written(name, good)


def entries(data):
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


@cache
def spoilt(name):
    good, ways = SAMPLES[name][1], [spliced(whole(name))]
    if isinstance(good, dict | list):
        ways += [altered(good).map(lambda value: written(name, value))] * 2
    elif whole(name).startswith(b"PK"):  # its checksums would stop nearly all damage before any parser saw it
        parts = entries(good)
        for key in (key for key in parts if key.endswith(("document.xml", "sheet1.xml", "Strings.xml", "txt", "json"))):
            ways.append(spliced(parts[key]).map(lambda part, key=key: zipped(parts | {key: part})))
    return st.one_of(ways)


@pytest.fixture
def read(tmp_path):
    folder = tmp_path / "files"
    folder.mkdir()
    (folder / "cases.json").write_text(json.dumps([CASE | {"id": 2}]))
    (folder / "talk.txt").write_text("C: One\nT: Two")

    def result_or_refusal(name, data):
        (folder / name).write_bytes(data)
        try:
            with no_hang():
                result = SAMPLES[name][0](folder / name)
        except BadInput as error:
            return error
        check_storable(result)
        assert result
        return result

    return result_or_refusal


@pytest.mark.parametrize("name", SAMPLES)
def test_a_spoilt_file_is_read_or_refused(read, name):
    assert not isinstance(read(name, whole(name)), BadInput)

    @share(0.05 if name.endswith("x") else 0.3)
    @given(spoilt(name))
    def check(data):
        read(name, data)

    check()


@pytest.mark.parametrize(
    "change", [{"judging": {"rubric": "x" * 300}}, {"arms": [{"name": "a", "transcripts": "x" * 300}]}], ids=range(2)
)
def test_a_study_that_names_an_impossible_file_is_refused(read, change):
    assert "x" * 300 in str(read("study.yaml", written("study.yaml", STUDY | change)))


LONG_RUNS = {
    "talk.md": ["<think>", "<inner_monologue>", "\n", " ", "*", "-", "(", "1:"],
    "talk.vtt": ["<v ", "\n", " ", "1:", "&"],
    "guide.md": ["#", " ", ".", "\n", "。"],
    "rubric.yaml": [" ", "["],
    "cases.csv": [",", " "],
}


@pytest.mark.parametrize("name", LONG_RUNS)
def test_a_long_run_of_one_mark_does_not_hang_a_reader(read, name):
    for mark in LONG_RUNS[name]:
        read(name, whole(name) + (mark * (200_000 // len(mark)) + "x").encode())


@cache
def small_study():
    parts = entries((DATA / "example" / "study.zip").read_bytes())
    index = json.loads(parts["study.json"])
    index["record"] |= {
        "prompts": {},
        "spec": index["record"]["spec"] | {"cases": index["record"]["spec"]["cases"][:1]},
    }
    index["dialogues"] = index["dialogues"][:2]
    first = index["dialogues"][0]
    names = [each[kind] for each in index["dialogues"] for kind in ("transcript_file", "report_file")]
    return {name: json.loads(parts[name]) for name in names} | {"study.json": index}, first


@share(0.1)
@given(st.data())
def test_a_spoilt_study_opens_with_all_its_tables_or_is_refused(data):
    parts, first = small_study()
    name = data.draw(st.sampled_from(["study.json", "study.json", first["transcript_file"], first["report_file"]]))
    changed = parts | {name: data.draw(altered(parts[name]))}
    try:
        with no_hang():
            study = load_study(zipped({name: json.dumps(value) for name, value in changed.items()}))
            for table in ("dialogues", "turns", "curves", "summary", "differences", "utterances", "methods"):
                assert getattr(study, table) is not None
    except BadInput:
        pass


@pytest.mark.parametrize("damage", ["engines", "input_tokens"])
def test_a_study_without_its_engines_or_with_an_impossible_count_is_refused(damage):
    parts = json.loads(json.dumps(small_study()[0]))
    index = parts["study.json"]
    if damage == "engines":
        index["record"]["engines"] = {}
    else:
        index["dialogues"][0]["digest"]["input_tokens"] = 10**400
    with pytest.raises(BadInput, match=damage):
        load_study(zipped({name: json.dumps(value) for name, value in parts.items()}))
