"""What this version finds in a set's files and home folder. When an internal call changes, this file follows it."""

import json
from pathlib import Path

from pydantic_core import to_jsonable_python

import pipelines
from pipelines.accounts import login
from pipelines.accounts import manage as accounts
from pipelines.alerts import outbox
from pipelines.base.identity import OPERATOR
from pipelines.benchmarks import checks
from pipelines.benchmarks.retrieval_sets import read_questions
from pipelines.campus import reports, summaries
from pipelines.campus.system import CAMPUS
from pipelines.cbt.cases import select_cases
from pipelines.cbt.system import CHAT
from pipelines.clinical import imported
from pipelines.consult import long_term, sessions
from pipelines.consult import system as consult
from pipelines.experiments import archive, arena, branches, studies, workload_records
from pipelines.experiments.ratings import raters
from pipelines.experiments.ratings.files import read_ratings
from pipelines.experiments.study_file import read_study
from pipelines.files.structured import read_json
from pipelines.files.transcripts.files import read_transcripts
from pipelines.files.transcripts.raw import Upload
from pipelines.hosting import model_choices as models
from pipelines.retrieval import knowledge
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab
from pipelines.safety.head import load_heads
from pipelines.safety.help_lines import help_lines
from pipelines.scoring.report import Report
from pipelines.scoring.rubric import find_rubric
from pipelines.storage import preferences
from pipelines.storage.scope import Scope
from pipelines.triage import patients, threads
from pipelines.triage.hospital import hospital
from pipelines.triage.system import TRIAGE, state_of
from pipelines.workload import records, roster
from pipelines.workload.samples import read_trace
from pipelines.workload.system import WORKLOAD
from pipelines.workload.tools import toolbox_for
from pipelines.workload.workspace import DEFAULT_CHAT

PASSWORD = "not a real password"
SESSION = "会诊 1"
_IDLE = {"busy": False, "draft": "", "request_id": None}  # recorded by 0.1.0, and never stored


def of_files():
    """From the working folder."""

    def upload(name):
        return Upload(name, Path(name).read_bytes())

    heads, study = load_heads(Path("crisis_head.npz").resolve()), pipelines.load_study("study.zip")
    return _plain(
        {
            "transcript": [each.to_data() for each in read_transcripts([Path("transcript.json")], {})],
            "report": Report.model_validate(read_json(Path("report.json"))),
            "study file": read_study(Path("study.yaml"))[0].model_dump(
                exclude_unset=True, exclude={"judging": {"rubric"}}
            ),
            "exported study": _study(archive.open_study(upload("study.zip").data, "study.zip")),
            "tables": {name: _rows(getattr(study, name)) for name in ("dialogues", "turns", "utterances")},
            "cases": select_cases(["0-1"], Path("cases.csv")),
            "ratings": read_ratings(upload("ratings.csv")),
            "questions": read_questions(Path("questions.json")),
            "trace": read_trace(upload("trace.csv")),
            "crisis head": [
                heads.encoder,
                *(
                    [float(each.words.sum()), each.vector.tolist(), each.bias, each.thresholds]
                    for each in (heads.with_encoder, heads.words_only)
                ),
            ],
            "hospital": hospital(),
            "help lines": [help_lines(lab().settings, "zh"), help_lines(lab().settings, "en", "ambulance")],
            "settings": lab().settings.model_dump(include={"provider", "temperature"}),
        }
    )


def of_home(cookie):
    """`cookie` is the one that a visitor's browser was given."""
    student = run(login.with_password("student", PASSWORD, None)).principal
    visitor, database = lab().signer.verify(cookie), lab().database
    saved, pipeline_runs = run(database.run(preferences.load)), _runs(student)
    consultation = run(consult.newest(student, SESSION))
    return _plain(
        {
            "accounts": run(accounts.listing(OPERATOR)),
            "profiles": {
                name: [each, each.api_key.get_secret_value()] for name, each in run(models.profiles(OPERATOR)).items()
            },
            "choices": [saved["role"], sorted(run(models.shared_profiles(OPERATOR))), run(arena.chosen_arms())],
            "rubric": find_rubric("warmth"),
            "tool servers": toolbox_for(OPERATOR)._servers,
            "visitor's chats": [run(CHAT.get(visitor, each.id)) for each in run(CHAT.listing(visitor))],
            "votes": run(arena.all_votes()),
            "studies": [_study(run(studies.get(OPERATOR, job.id))) for job in run(studies.listing(OPERATOR))],
            "raters": [run(raters.listing(OPERATOR, job.id)) for job in run(studies.listing(OPERATOR))],
            "benchmarks": [[job.status, job.spec, job.result] for job in run(checks.listing(OPERATOR))],
            "notebooks": {name: run(branches.notebook(student, each.id)) for name, each in pipeline_runs.items()},
            "campus chats": [
                [
                    run(CAMPUS.get(student, each.id)).utterances,
                    run(database.run(summaries.load, Scope(student, each.id))),
                ]
                for each in run(CAMPUS.listing(student))
            ],
            "campus reports": run(reports.for_staff(OPERATOR)),
            "workbook": run(outbox.workbook_rows(OPERATOR)),
            "document": run(knowledge.text_of(OPERATOR, "campus", "hours.md")),
            "triage": [[each, _thread(student, each.id)] for each in run(TRIAGE.listing(student))],
            "triage name": run(database.run(threads.user, student)),
            "patients": run(patients.readable(student)),
            "graphs": {path.stem: imported.read(path) for path in imported.files()},
            "consultation": [None, consultation],
            "short-term memory": run(sessions.turns(student, SESSION)),
            "long-term memory": run(long_term.recall(student, "sore throat")),
            "workload": {
                "chat": {"said": run(WORKLOAD.get(student, DEFAULT_CHAT)).utterances} | _IDLE,
                "summaries": run(WORKLOAD.summaries(student)),
                "habits": run(records.habits(student)),
                "work": [run(records.work(student))],
                "choice": run(records.choice(student)),
                "calibration": run(records.calibration(student)),
                "rules": run(records.rule_history(student, False)),
                "enrolment": run(roster.enrolment(student)),
                **{name: _rows(run(workload_records.table(student, name))) for name in ("samples", "offers", "tlx")},
            },
        }
    )


def _runs(who):
    """The first run of each pipeline."""
    return {name: found[-1] for name in branches.known() if (found := run(branches.runs(who, name)))}


def _thread(who, id_):
    thread = run(TRIAGE.get(who, id_))
    return [thread.utterances, state_of(thread)]


def _study(study):
    return {"record": study.record, "dialogues": [run(study.dialogue(row.id)) for row in study.rows]}


def _rows(table):
    return json.loads(table.to_json(orient="records", date_format="iso"))


def _plain(value):
    return to_jsonable_python(value)
