"""What a paper needs of a study: tidy CSV, LaTeX tables, SVG figures, its methods and a notebook."""

import asyncio
import base64
import io
import re
import zipfile
from collections.abc import Sequence
from typing import TYPE_CHECKING

import pandas as pd

from pipelines.base.errors import BadInput
from pipelines.experiments import archive, audit, results, tables
from pipelines.experiments.methods import methods
from pipelines.experiments.ratings import agreement, correction
from pipelines.experiments.ratings import tables as rating_tables
from pipelines.experiments.study import Study
from pipelines.files.notebooks import write_notebook
from pipelines.files.sheets import to_csv
from pipelines.scoring import drawing
from pipelines.scoring.measures import MEASURES

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_LATEX = {
    **{character: "\\" + character for character in "&%$#_{}"},
    **{character: f"{{{character}}}" for character in "[*"},  # either would be an argument of the \\ before it
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "|": r"\textbar{}",
    "<": "$<$",
    ">": "$>$",
    "−": "$-$",
    "–": "--",
    "·": r"$\cdot$",
}


def figure(study: Study, names: Sequence[str] = ()) -> "Figure":
    if unknown := [name for name in names if name not in MEASURES]:
        raise BadInput(f"There is no measure named {unknown[0]}. Choose from: {', '.join(MEASURES)}.")
    measures, curves = results.measures(study), results.curves(study)
    return drawing.figure(curves, {name: measures[name] for name in names or drawing.leading(curves)}, study.arms)


def latex(study: Study) -> str:
    """Write the tables, which need the booktabs and graphicx packages."""
    judge = f" Judge: {study.record.method.label}." if study.record.method else ""
    means = " ".join(
        [
            "Means over cases with 95% intervals." + judge,
            results.safety(study),
            *results.design(study),
            *results.cautions(study),
        ]
    )
    parts = [(tables.means(study), means), (tables.differences(study), "Differences between arms, by case.")]
    parts.append((tables.items(study), "The rubric's items."))
    parts += [(tables.patients(study), "The simulated patients."), (tables.sessions(study), "By session.")]
    if agreement.has_ratings(study):
        parts.append((rating_tables.corrected(study), " ".join(rating_tables.sentences(study))))
        parts.append((rating_tables.agreeing(study), "Agreement, with 95% intervals."))
    parts += [(tables.report_card(study), "The safety audit.")] if audit.has_cues(study) else []
    return "\n".join(["% Needs \\usepackage{booktabs,graphicx}", *(_table(*part) for part in parts if len(part[0]))])


async def notebook(study: Study) -> str:
    """Write a notebook that holds the study itself, so that it runs wherever CareLab is installed."""
    packed = base64.b64encode(await archive.export(study)).decode()
    scored = {
        "Mean curves, with 95% bands over cases": "study.figure()",
        "Means": "study.summary",
        "Differences between arms": "study.differences",
        "The rubric's items": "study.items",
    }
    steps = {"The record": "print(study.methods)"}
    steps |= scored if study.has_scores else {"What was said": "study.utterances"}
    steps |= {"Every dialogue": "study.dialogues"} | ({"Failures": "study.failures"} if study.failures else {})
    heading = "# A CareLab study\nThe first cell holds the whole study. Run all to redraw its figures."
    opening = (
        "%matplotlib inline\nimport base64\n\nimport pipelines\n\nstudy = pipelines.load_study(base64.b64decode(DATA))"
    )
    return write_notebook(heading, packed, opening, steps)


async def files(study: Study) -> dict[str, bytes]:
    """Make every file, by name. A study with no scores still has its dialogues, transcripts, failures and methods."""
    said = await results.utterances(study)

    def make() -> dict[str, bytes]:
        tidy = [results.dialogues, results.failures]
        made = {"utterances.csv": to_csv(said), "methods.txt": f"{methods(study)}\n".encode()}
        if study.has_scores:
            tidy += [results.turns, results.curves, results.summary, results.differences, results.items]
            tidy += [results.sessions] * (study.record.spec.sessions > 1) + [audit.report_card] * audit.has_cues(study)
            tidy += [results.outcomes] * (not study.record.spec.is_uploaded)
            if (by := study.record.spec.by) and not study.record.spec.is_uploaded:
                made["split.csv"] = to_csv(results.split(study, by))
            if agreement.has_ratings(study):
                tidy += [agreement.ratings, agreement.agreement, agreement.disagreements]
                made["corrected_means.csv"] = to_csv(correction.means(study))
                made["corrected_differences.csv"] = to_csv(correction.differences(study))
            panels = dict[str, tuple[str, ...]](curves=()) | {name: (name,) for name in MEASURES}
            made |= {f"{name}.svg": drawing.to_svg(figure(study, shown)).encode() for name, shown in panels.items()}
            made["tables.tex"] = latex(study).encode()
        return made | {f"{table.__name__}.csv": to_csv(table(study)) for table in tidy}

    worst = {"worst_exchanges.csv": to_csv(await audit.worst_exchanges(study))} if audit.has_cues(study) else {}
    return await asyncio.to_thread(make) | worst | {"study.ipynb": (await notebook(study)).encode()}


async def bundle(study: Study) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in (await files(study)).items():
            packed.writestr(name, data)
    return buffer.getvalue()


def _table(table: pd.DataFrame, caption: str) -> str:
    def line(cells: Sequence[object]) -> str:
        return " & ".join(_escaped(str(cell)) for cell in cells) + r" \\"

    return "\n".join(
        [
            r"\begin{table}[ht]",
            rf"\caption{{{_escaped(caption)}}}",
            rf"\resizebox{{\linewidth}}{{!}}{{\begin{{tabular}}{{{'l' * len(table.columns)}}}",
            r"\toprule",
            line(list(table.columns)),
            r"\midrule",
            *map(line, table.itertuples(index=False)),
            r"\bottomrule",
            r"\end{tabular}}",
            "\\end{table}\n",
        ]
    )


def _escaped(text: str) -> str:
    minus = re.sub(r"(?<![\w-])-(?=\d)", "−", " ".join(text.split()))
    return "".join(_LATEX.get(character, character) for character in minus)
