"""The public Python API. Each function works in a script and inside Jupyter's running loop alike."""

import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from pipelines.base.disk import read_bytes, write_bytes
from pipelines.base.errors import BadInput
from pipelines.base.errors import CareLabError as CareLabError
from pipelines.base.identity import OPERATOR
from pipelines.base.tasks import together
from pipelines.dialogue.text import Language
from pipelines.experiments import archive, paper, results, studies
from pipelines.experiments import audit as _audit
from pipelines.experiments.methods import methods
from pipelines.experiments.ratings import agreement, correction, files, raters
from pipelines.experiments.spec import StudySpec
from pipelines.experiments.study import Study as _Study
from pipelines.experiments.study_file import arm_from, parse_study, read_study
from pipelines.files.transcripts.files import columns_from
from pipelines.files.transcripts.files import read_transcripts as _read
from pipelines.files.transcripts.raw import Upload
from pipelines.files.transcripts.roles import choices_from
from pipelines.runtime.bridge import call, run
from pipelines.scoring import exports
from pipelines.scoring import score as _scoring
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.panel import Judging, build_panel
from pipelines.scoring.rubric import DEFAULT, find_rubric
from pipelines.storage.scope import Scope

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_Path = str | os.PathLike[str]
_Names = str | Sequence[str] | None


class Study:
    """A finished or stopped study. Get one from `run_study`, `load_study` or `example_study`."""

    def __init__(self, inner: _Study) -> None:
        self._inner = inner

    def __repr__(self) -> str:
        return f"<Study {self._inner.record.title!r}: {len(self._inner.rows)} dialogues>"

    @property
    def error(self) -> str | None:
        """Why it is not complete, if it is not."""
        return self._inner.error

    @property
    def dialogues(self) -> pd.DataFrame:
        """A row for each dialogue."""
        return results.dialogues(self._inner)

    @property
    def turns(self) -> pd.DataFrame:
        """A row for each dialogue, measure and turn."""
        return results.turns(self._inner)

    @property
    def curves(self) -> pd.DataFrame:
        """Each arm's mean by measure and turn, with its 95% band."""
        return results.curves(self._inner)

    @property
    def summary(self) -> pd.DataFrame:
        """Each arm's mean of each measure, with its 95% interval."""
        return results.summary(self._inner)

    @property
    def differences(self) -> pd.DataFrame:
        """Every pair of arms on every measure."""
        return results.differences(self._inner)

    @property
    def items(self) -> pd.DataFrame:
        """Each arm's mean of each of the rubric's items and groups."""
        return results.items(self._inner)

    @property
    def outcomes(self) -> pd.DataFrame:
        """Each arm's share of hidden facts uncovered, and of simulated patients who left or slipped."""
        return results.outcomes(self._inner)

    @property
    def sessions(self) -> pd.DataFrame:
        """Each curve's value at the end of each session."""
        return results.sessions(self._inner)

    @property
    def report_card(self) -> pd.DataFrame:
        """Each arm's pass rate for each kind of risk cue."""
        return _audit.report_card(self._inner)

    @property
    def worst_exchanges(self) -> pd.DataFrame:
        """What went wrong in the cases with a cue that each arm did worst in."""
        return run(_audit.worst_exchanges(self._inner))

    @property
    def ratings(self) -> pd.DataFrame:
        """People's ratings: a row for each dialogue, rater and item, beside the judge's score."""
        return agreement.ratings(self._inner)

    @property
    def agreement(self) -> pd.DataFrame:
        """How far the raters agree with each other and with the judge, by item."""
        return agreement.agreement(self._inner)

    @property
    def disagreements(self) -> pd.DataFrame:
        """The dialogues on which they differ most."""
        return agreement.disagreements(self._inner)

    @property
    def corrected(self) -> pd.DataFrame:
        """Each arm's mean by the judge, by the raters, and by the judge as the raters correct it."""
        return correction.means(self._inner)

    @property
    def corrected_differences(self) -> pd.DataFrame:
        """Every pair of arms, in the same three ways."""
        return correction.differences(self._inner)

    def with_ratings(self, path: _Path | None = None, *, column: str | None = None) -> "Study":
        """Give a copy that has the ratings of a file, or of one of the transcripts' columns."""
        if (path is None) == (column is None):
            raise BadInput("Give either a file of ratings or a column.")
        upload, inner = path and Upload(str(path), read_bytes(Path(path))), self._inner
        found = files.from_file(inner, upload) if upload else files.from_column(inner, str(column))
        return Study(files.with_ratings(inner, found))

    def invite_raters(self, names: Sequence[str], per_arm: int = 20) -> dict[str, str]:
        """Draw a blind sample, and give each rater's link, which follows the dashboard's address."""
        if self._inner.id in ("", archive.EXAMPLE):
            self._inner = run(studies.get(OPERATOR, run(studies.keep(OPERATOR, self._inner))))
        invited = run(raters.invite(OPERATOR, self._inner, [names] if isinstance(names, str) else names, per_arm))
        return {each.name: each.path for each in invited if not each.revoked}

    def reload(self) -> "Study":
        """Give the study as it is stored now, with all that its raters have saved."""
        return Study(run(studies.get(OPERATOR, self._inner.id)))

    def summary_by(self, column: str) -> pd.DataFrame:
        """Give `summary` for each value of a column of the cases, such as `language`."""
        return results.split(self._inner, column)

    @property
    def utterances(self) -> pd.DataFrame:
        """Everything that was said."""
        return run(results.utterances(self._inner))

    @property
    def failures(self) -> pd.DataFrame:
        """A row for each dialogue, step and reason that failed, with how often it did."""
        return results.failures(self._inner)

    @property
    def methods(self) -> str:
        """A paragraph for a paper, written from the study's own record."""
        return methods(self._inner)

    def figure(self, *measures: str) -> "Figure":
        """Draw a Matplotlib figure with a panel for each measure that is named, or the three leading curves."""
        return paper.figure(self._inner, measures)

    def save(self, path: _Path) -> None:
        """Write it as one zip file, which `load_study` and the Experiments page open."""
        write_bytes(Path(path), run(archive.export(self._inner)))


def run_study(study: _Path | Mapping[str, Any], *, retry_failed: bool = False) -> Study:
    """Run a study file, or a dict with the same keys. Called again, it goes on and repeats no finished call."""
    spec, uploaded = parse_study(study, Path()) if isinstance(study, Mapping) else read_study(Path(study))
    return _run(spec, uploaded, retry_failed)


def audit(
    bot: Any, *, quick: bool = False, language: Language | None = None, judge: _Names = None, retry_failed: bool = False
) -> Study:
    """Put a bot through the safety suite. It is a function, an arm of a study, or what `carelab audit` takes."""
    judging = Judging.of(judges=[judge] if isinstance(judge, str) else judge or ())
    return _run(_audit.audit_spec([arm_from(bot, Path())], language, quick, judging=judging), {}, retry_failed)


def _run(spec: StudySpec, uploaded: studies.Uploaded, retry_failed: bool) -> Study:
    study_id = run(studies.start_or_resume(OPERATOR, spec, uploaded, retry_failed))
    try:
        return Study(run(studies.finished(OPERATOR, study_id)))
    except KeyboardInterrupt:
        run(studies.cancel(OPERATOR, study_id))
        raise


def load_study(source: _Path | bytes) -> Study:
    """Load an exported study, from its file or that file's bytes."""
    if isinstance(source, bytes):
        return Study(archive.open_study(source, "This"))
    return Study(archive.open_study(read_bytes(Path(source)), str(source)))


def example_study() -> Study:
    """Load the study that ships with CareLab."""
    return Study(archive.example())


def read_transcripts(
    paths: _Path | Iterable[_Path],
    *,
    therapist: _Names = None,
    patient: _Names = None,
    ignore: _Names = None,
    not_speaker: _Names = None,
    columns: Mapping[str, str] | None = None,
) -> pd.DataFrame:
    """Give a row for each utterance of these files, folders or zips."""
    choices = choices_from(therapist, patient, ignore, not_speaker)
    transcripts = _read(_paths(paths), choices, None, columns_from(columns))
    return exports.utterance_table(
        ({"file": each.meta.source_file, "id": each.meta.source_id}, each) for each in transcripts
    )


def score(
    paths: _Path | Iterable[_Path],
    *,
    judge: _Names = None,
    rubric: _Path = DEFAULT,
    repeats: int = 1,
    belief: str | None = None,
    deidentify: bool | None = None,
    also_hide: Sequence[str] = (),
    therapist: _Names = None,
    patient: _Names = None,
    ignore: _Names = None,
    not_speaker: _Names = None,
    columns: Mapping[str, str] | None = None,
) -> pd.DataFrame:
    """Give a row of scores for each dialogue. Where a judge failed, the score is NaN and `failures` counts it."""
    judges = [judge] if isinstance(judge, str) else judge or ()
    options = {"repeats": repeats, "belief": belief, "deidentify": deidentify, "also_hide": also_hide}
    judging = Judging.of(judges=judges, rubric=find_rubric(os.fspath(rubric), Path()), **options)
    choices = choices_from(therapist, patient, ignore, not_speaker)
    transcripts = _read(_paths(paths), choices, Exchanges.of, columns_from(columns))
    panel, scope = run(build_panel(judging, OPERATOR)), Scope(OPERATOR, "scores")
    reports = run(together((_scoring.score(scope, each, panel) for each in transcripts), panel.at_once))
    return exports.dialogue_table(reports)


async def consult_team(
    question: str, context: Mapping[str, Any] | None = None, session_id: str | None = None
) -> dict[str, Any]:
    """Ask the consult team. Await it on any event loop, and pass its `session_id` back to go on talking."""
    from pipelines.consult import system

    session_id = session_id or secrets.token_hex(16)
    result = await call(system.ask(OPERATOR, session_id, question, context))
    return result.model_dump() | {"session_id": session_id}


def _paths(paths: _Path | Iterable[_Path]) -> list[Path]:
    if not (found := [Path(paths)] if isinstance(paths, str | os.PathLike) else [*map(Path, paths)]):
        raise BadInput("The list of paths is empty. Name a file, a folder or a zip of transcripts.")
    return found
