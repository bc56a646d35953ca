"""What a rater's link opens: one transcript at a time, with the rubric. It has no menu."""

import streamlit as st

from components.messages import show_simulated
from components.session import errors_shown
from components.words import literal
from pipelines.experiments.ratings import raters
from pipelines.runtime.bridge import run
from pipelines.scoring.rubric import Rubric

_NOT_APPLICABLE = "Does not apply"
_MOST_BUTTONS = 11


def show(key: str) -> None:
    sheet = run(raters.sheet(key))
    finished = [sheet.rubric.items.keys() <= each.keys() for each in sheet.scores]
    place = st.session_state.setdefault("rating-place", finished.index(False) if False in finished else 0)
    with st.container(horizontal_alignment="center"), st.container(width=720):
        st.subheader(f"Conversation {place + 1} of {len(finished)}", anchor=False)
        st.progress(sum(finished) / len(finished), f"{sum(finished)} rated. Each answer is saved as you give it.")
        if all(finished):
            st.success("You have rated them all. Thank you. You can still change any answer.")
        st.caption("Read it, then rate the therapist below. Words in square brackets stand for names and numbers.")
        show_simulated(sheet.dialogues[place])
        for item in sheet.rubric.items:
            _item(key, place, sheet.rubric, item, sheet.scores[place])
        with st.container(horizontal=True):
            for label, step in (("Previous", -1), ("Next", 1)):
                st.button(
                    label,
                    type="primary" if step > 0 and finished[place] else "secondary",
                    disabled=not 0 <= place + step < len(finished),
                    on_click=st.session_state.update,
                    args=({"rating-place": place + step},),
                )
        if st.session_state.setdefault("rating-shown", place) != place:
            st.session_state["rating-shown"] = place
            to_the_top = f"/* {place} */ document.querySelector('[data-testid=stMain]').scrollTo(0, 0)"
            st.html(f"<script>{to_the_top}</script>", unsafe_allow_javascript=True)


def _item(key: str, place: int, rubric: Rubric, name: str, given: dict[str, float | None]) -> None:
    item, scale, box = rubric.items[name], rubric.scale_of(name), f"rating-{place}-{name}"
    steps = min(max(round(scale.high - scale.low), 1), _MOST_BUTTONS - 1)
    steps = steps if scale.high - scale.low > 1 or item.yes_no else _MOST_BUTTONS - 1
    scores = [round(scale.low + (scale.high - scale.low) * step / steps, 4) for step in range(steps + 1)]
    labels = ["No", "Yes"] if item.yes_no else [f"{score:g}" for score in scores]
    options: dict[str, float | None] = dict(zip(labels, scores, strict=True))
    options |= {_NOT_APPLICABLE: None} if item.optional else {}

    def save() -> None:
        with errors_shown():
            run(raters.rate(key, place, name, options[st.session_state[box]]))

    with st.container(border=True):
        st.markdown(f"**{literal(item.name)}**  \n{literal(item.question)}")
        anchors = [f"{score:g}: {words}" for score, words in item.anchors.items()] or [scale.anchors]
        st.caption("  \n".join(map(literal, anchors)))
        chosen = next((label for label, score in options.items() if name in given and given[name] == score), None)
        st.pills(
            literal(item.name),
            options,
            default=chosen,
            key=box,
            on_change=save,
            required=True,
            label_visibility="collapsed",
        )
