"""The Score page's two halves: a new upload, and a batch that has been scored."""

from functools import partial

import pandas as pd
import streamlit as st

from components import job_list, ratings, scores
from components.judging_form import hiding_fields, judging_fields, where_judged_text_goes
from components.navigation import page
from components.session import errors_shown, who
from components.study_exports import download_menu, record_files
from components.upload import chosen_transcripts
from components.words import literal
from pipelines.dialogue.text import shorten
from pipelines.experiments import groups, results, studies
from pipelines.experiments.estimate import estimate
from pipelines.experiments.finding import finding
from pipelines.experiments.spec import NO_PAIRS, StudySpec
from pipelines.experiments.study import Study
from pipelines.runtime.bridge import run
from pipelines.scoring import exports, pairwise
from pipelines.scoring.panel import Judging, build_panel
from pipelines.scoring.report import SCREENING_NOTE, Report
from pipelines.storage.scope import Scope

_EXPORTS = {"html": "Report (HTML)", "xlsx": "Workbook (xlsx)", "csv": "Table (CSV)", "json": "Reports (JSON)"}
_PAIRING = (
    "Dialogues with the same value are of one case, such as one client. Groups that share cases get a paired test."
)
_CLUSTERING = "A therapist or a site. Its dialogues are alike, so intervals and tests count it once."


@st.fragment
def new_upload() -> None:
    with errors_shown():
        if not (transcripts := chosen_transcripts("score")):
            where_judged_text_goes(Judging())
            return
        with st.expander("Judge and rubric", type="compact"):
            judging = judging_fields("score", belief=True)
        judging = hiding_fields(judging, transcripts, "score")
        count, files = len(transcripts), list(dict.fromkeys(each.meta.source_file or "" for each in transcripts))
        name = shorten(files[0], 80) + f" and {len(files) - 1} more" * (len(files) > 1)
        spec = StudySpec.of({"name": name, "arms": [{"name": "uploaded", "pipeline": "uploaded"}], "judging": judging})
        if (found := run(estimate(who(), spec, {"uploaded": transcripts}))).calls:
            st.caption(f"About {found.calls:,} calls and {found.tokens:,} tokens.")
        where_judged_text_goes(judging)
        if st.button(f"Score {count:,} dialogue{'s' * (count > 1)}", type="primary", icon=":material/play_arrow:"):
            job_list.go_to(run(studies.start(who(), spec, {"uploaded": transcripts}, "scoring")))


def export_menu(study: Study) -> None:
    async def scored() -> list[exports.Scored]:
        return [
            exports.Scored(row.transcript, Report.model_validate(row.report))
            async for row in study.dialogues()
            if row.report
        ]

    def make(suffix: str) -> bytes:
        return exports.WRITERS[suffix](run(scored()))

    reports = {label: (f"scores.{suffix}", partial(make, suffix)) for suffix, label in _EXPORTS.items()}
    download_menu({**(reports if study.has_scores else {}), **record_files(study)})


def show_batch(study: Study) -> None:
    names = {row.id: f"{row.position + 1}. {shorten(row.case_id, 80)}" for row in study.rows}
    if len(names) == 1:
        return _one(study, names)
    if study.has_scores:
        scores.show_finding(f"{finding(study)} {results.safety(study)}")
    shows = {"One dialogue": _one, f"All {len(names):,}": _all, "Compare groups": _group, "Blind pair": _pair}
    shows["Human ratings"] = lambda study, names: ratings.show(study)
    for tab, show in zip(st.tabs(list(shows), key="batch-tabs", on_change="rerun"), shows.values(), strict=True):
        if tab.open:
            with tab, errors_shown():
                show(study, names)


def _one(study: Study, names: dict[str, str]) -> None:
    chosen = st.selectbox("Dialogue", names, format_func=names.__getitem__) if len(names) > 1 else study.rows[0].id
    row = run(study.dialogue(chosen))
    if row.report is None:
        st.info(literal(row.error or "This dialogue has not been scored."))
        return
    report = Report.model_validate(row.report)
    scores.show_report(row.transcript, report, f"upload-{chosen}")
    scores.show_transcript(row.transcript, report, f"part-{chosen}")


def _all(study: Study, names: dict[str, str]) -> None:
    headings = {measure.column: measure.headline for measure in results.measures(study).values()}
    table = results.dialogues(study)[["turns", *headings, "error"]].round(3).fillna({"error": ""})
    table.insert(0, "Dialogue", list(names.values()))
    table = table.rename(columns=headings | {"turns": "Turns", "error": "Problem"})
    fields = (row.digest.fields if row.digest else {} for row in study.rows)
    st.dataframe(exports.with_fields(table, fields), hide_index=True, placeholder="no value")
    if method := study.record.method:
        st.caption(literal(f"{method.in_words}. {SCREENING_NOTE * method.screening}"))


def _group(study: Study, names: dict[str, str]) -> None:
    metas = [run(study.dialogue(row_id)).transcript.meta for row_id in names]
    columns = groups.columns(metas)

    def pick(label: str, options: list[str], nothing: str, about: str) -> str | None:
        return st.selectbox(label, options, None, key=f"{label}-{study.id}", placeholder=nothing, help=about)

    with st.container(horizontal=True):
        by = pick("Group by", columns, "The groups typed below", "Each value of this column is a group.")
        pair_by = pick("Pair by", [*columns, NO_PAIRS], "Ids, unless they are row numbers", _PAIRING)
        cluster_by = pick("Cluster by", columns, "No clusters", _CLUSTERING)
    arms = groups.arms_by(metas, by) if by else groups.likely_arms(metas)
    table = pd.DataFrame(
        {"Dialogue": names.values(), "File": [meta.source_file or "" for meta in metas], "Group": arms}
    )
    st.caption("You can change a dialogue's group here, or empty it to leave the dialogue out.")
    edited = st.data_editor(table, disabled=["Dialogue", "File"], hide_index=True, key=f"arms-{study.id}-{by}")
    if st.button("Compare these groups", type="primary"):
        chosen = list(edited["Group"].fillna(""))
        follows_column = all(new in ("", old) for new, old in zip(chosen, arms, strict=True))
        grouping = groups.Grouping(by if follows_column else None, pair_by, cluster_by)
        st.switch_page(page("experiments"), query_params={"id": run(studies.regroup(who(), study, grouping, chosen))})


def _pair(study: Study, names: dict[str, str]) -> None:
    st.caption("A model reads two dialogues with no names, once in each order, and says whose therapist did better.")
    with st.container(horizontal=True):
        first, second = (
            st.selectbox(label, names, index, names.__getitem__) for index, label in enumerate(["First", "Second"])
        )
    pair = (run(study.dialogue(first)).transcript, run(study.dialogue(second)).transcript)
    judging = hiding_fields(judging_fields("pair"), pair, "pair")
    where_judged_text_goes(judging)
    if st.button("Ask in both orders", type="primary", disabled=first == second):
        with st.spinner("Asking…"):
            found = run(pairwise.compare(Scope(who(), study.id), [pair], run(build_panel(judging, who()))))
        verdicts = {
            "first": f"{names[first]} is better in both orders.",
            "second": f"{names[second]} is better in both orders.",
            "tie": "A tie in both orders.",
            "inconsistent": "No winner: its choice changed with the order.",
        }
        for each in found:
            with st.container(border=True):
                st.text(f"{each.judge.label}\n{verdicts[each.winner] if each.winner else each.null_reason}")
                for shown, choice in zip((first, second), each.choices, strict=False):
                    st.caption(
                        literal(
                            f"With {names[shown]} as A, it chose {choice.better}: {choice.reason} {each.note or ''}"
                        )
                    )
