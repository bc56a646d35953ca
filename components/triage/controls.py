"""Answers to click, and correcting the form. Each sends an ordinary message, which the conversation keeps."""

import streamlit as st

from components.chat import Chat
from pipelines.triage.advice import say
from pipelines.triage.state import ThreadState


def quick_answers(chat: Chat, state: ThreadState) -> None:
    if chat.turn or not (pending := state.intake.pending) or pending.slot == "complaint":
        return
    language, key = state.language, f"quick-{chat.key}-{len(chat.said)}"
    closed = ["yes", "no"] if pending.about else ["no"] if pending.slot in ("history", "triggers", "other") else []
    scale = [str(score) for score in range(11)] if pending.slot == "severity" else []
    options = [*scale, *(say(language, "answers", name) for name in (*closed, "unsure"))]
    st.pills(
        "Answer", options, key=key, label_visibility="collapsed", on_change=lambda: chat.send(st.session_state[key])
    )


def corrections(chat: Chat, state: ThreadState) -> None:
    case, language = state.intake.case, state.language
    if chat.turn or not case.mentions:
        return
    key, told = f"correct-{chat.key}-{len(chat.said)}", {each.term[language] for each in case.narrowest_symptoms}

    def send() -> None:
        given = {name: st.session_state.get(f"{key}-{name}") for name in ("duration", "severity", "age")}
        parts = [say(language, "correct", "absent", term=each) for each in st.session_state.get(f"{key}-absent") or ()]
        parts += [
            say(language, "correct", "present", term=each) for each in st.session_state.get(f"{key}-present") or ()
        ]
        parts += [
            say(language, "correct", name, value=value) for name, value in given.items() if value not in (None, "")
        ]
        if parts:
            chat.send(say(language, "correct", "opening") + " ".join(parts))

    with st.popover("Correct the form", icon=":material/edit:"), st.form(key, border=False):
        st.pills("These are wrong", sorted(told), selection_mode="multi", key=f"{key}-absent")
        if denied := sorted({each.term[language] for each in case.denials}):
            st.pills("I do have these", denied, selection_mode="multi", key=f"{key}-present")
        st.text_input("How long", key=f"{key}-duration", placeholder=case.duration or "3 days")
        st.number_input("How bad, from 0 to 10", 0, 10, None, key=f"{key}-severity")
        st.number_input("Age in years", 1, 120, None, key=f"{key}-age")
        st.form_submit_button("Send the correction", on_click=send, type="primary")
