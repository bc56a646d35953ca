"""The fields that choose judges, repeats and a rubric, and the note on where the judged text goes."""

from collections.abc import Sequence

import streamlit as st

from components.model_status import where_text_goes
from components.session import who
from components.words import literal
from pipelines.base.disk import decode
from pipelines.base.errors import BadInput
from pipelines.dialogue.transcript import Transcript
from pipelines.experiments.ratings.files import comma_separated
from pipelines.registry import JUDGES
from pipelines.runtime.bridge import run
from pipelines.scoring.panel import MAX_REPEATS, Judging, build_panel, judge_choices
from pipelines.scoring.rubric import find_rubric, parse_rubric, rubric_files

_OWN = "Upload one…"


def where_judged_text_goes(
    judging: Judging, roles: Sequence[str] = (), profiles: Sequence[str | None] = (), searches: bool = False
) -> None:
    """Say which models read the text: the judges', and those of any other roles and profiles."""
    registered = {name: JUDGES[name].uses for name in judging.judges if name in JUDGES}
    own_role = ["JUDGE"] * (not judging.judges or "model" in registered.values())
    named = [name for name in judging.judges if name not in registered]
    where_text_goes(*roles, *own_role, profiles=[*profiles, *named], searches=searches)
    if plugins := [name for name, uses in registered.items() if uses is None]:
        st.caption(literal(f"The plug-in {plugins[0]} reads it too, and CareLab cannot tell where that sends it."))


def judging_fields(key: str, belief: bool = False) -> Judging:
    known = run(judge_choices(who()))

    def keep_a_panel() -> None:
        """Let a new choice replace the judges that it cannot sit beside: a panel is made of models alone."""
        chosen = st.session_state[f"{key}-judges"]
        models = [name for name in chosen if name not in JUDGES or JUDGES[name].uses == "model"]
        st.session_state[f"{key}-judges"] = models if chosen and chosen[-1] in models else chosen[-1:]

    with st.container(horizontal=True):
        judges = st.multiselect(
            "Judge",
            known,
            list(known)[:1],
            lambda name: f"{name}: {known[name]}" if known[name] else name,
            key=f"{key}-judges",
            on_change=keep_a_panel,
            help="Several models make a panel, whose mean and spread are shown. Add models on the Models page.",
        )
        name = st.selectbox("Rubric", [*rubric_files(), _OWN], key=f"{key}-rubric")
        repeats = st.number_input(
            "Times each judge is asked",
            1,
            MAX_REPEATS,
            key=f"{key}-repeats",
            disabled=judges in (["encoder"], ["local"]),
        )
    rubric = find_rubric(name) if name != _OWN else None
    if rubric is None:
        label = "A rubric in YAML, as docs/metrics.md describes"
        file = st.file_uploader(label, ["yaml", "yml"], key=f"{key}-file", max_upload_size=1)
        if file is None:
            raise BadInput("Upload a rubric, or choose one from the list.")
        rubric = parse_rubric(decode(file.getvalue(), file.name), file.name)
    tracked = st.text_input("Belief to track", key=f"{key}-belief", placeholder="The judge names one") if belief else ""
    return Judging.of(judges=judges, repeats=repeats, rubric=rubric, belief=tracked.strip() or None)


def hiding_fields(judging: Judging, transcripts: Sequence[Transcript], key: str) -> Judging:
    """Show what is replaced before a judge on another machine reads an upload, and take the user's additions."""
    if not run(build_panel(judging, who())).hides_names:
        return judging
    from pipelines.privacy.redactor import Redactor

    with st.container(border=True):
        if not st.toggle("Replace names before the text leaves this machine", True, key=f"{key}-hide"):
            return judging.model_copy(update={"deidentify": False})
        also = comma_separated(
            st.text_input("Also replace these words", key=f"{key}-also", placeholder="With commas between")
        )
        names = [f"{place}. {each.meta.source_id}" for place, each in enumerate(transcripts, 1)]
        shown = names.index(st.selectbox("What is replaced in", names, key=f"{key}-hidden")) if len(names) > 1 else 0
        redactor, transcript = Redactor(also), transcripts[shown]
        with st.spinner("Looking for names. The first time, this downloads a model of 430 MB…"):
            said = run(redactor.texts([each.content for each in transcript.transcript], transcript.meta.speakers))
        rows = [{"Replaced": ", ".join(words), "By": name} for name, words in redactor.originals.items()]
        if rows:
            st.dataframe(rows, hide_index=True)
        else:
            st.caption("No name or number was found in it.")
        with st.expander("The text as it is sent", type="compact"):
            st.text("\n".join(said))
        st.caption("This is no guarantee. A name can be missed, and a story can identify someone without one.")
    return judging.model_copy(update={"also_hide": tuple(also)})
