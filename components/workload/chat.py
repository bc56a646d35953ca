"""The work area, what else the assistant may read, and the chat with it."""

import streamlit as st

from components.chat import Chat
from components.session import errors_shown, who
from components.upload import megabytes
from components.words import DISCLAIMER, literal
from components.workload.figures import asset
from pipelines.files.transcripts.raw import Upload
from pipelines.runtime.bridge import run
from pipelines.workload import attachments, records, session
from pipelines.workload.system import WORKLOAD
from pipelines.workload.workspace import DEFAULT_CHAT

_MEGABYTES = attachments.MAX_BYTES // 10**6


def work_area() -> None:
    if "work" not in st.session_state:
        st.session_state["work"] = run(session.context(who())).work
    st.text_area(
        "Work area",
        key="work",
        height=170,
        max_chars=session.MAX_WORK_CHARACTERS,
        placeholder="Write, code or paste here, in English or Chinese. Offers of help are about this text.",
        on_change=_hand_over_work,
    )
    saver = st.components.v2.component("workload_work", js=asset("workload_work.js"))
    saver(key="work-saver", data=".st-key-work textarea")


def open_chat() -> Chat:
    return Chat(WORKLOAD, fixed_key=DEFAULT_CHAT)


def conversation(chat: Chat) -> None:
    welcome = "The assistant answers here. Ask it anything, attach a file or a picture, or accept an offer."
    chat.show(lambda: st.caption(welcome), height=330 if chat.said or chat.turn else 80)
    if not chat.turn and (request_id := run(WORKLOAD.open_question(who()))):
        with st.container(horizontal=True):
            st.button("Allow", type="primary", on_click=_confirm, args=(chat, request_id, True))
            st.button("Do not allow", on_click=_confirm, args=(chat, request_id, False))
    chat.box("Ask the assistant", attachments.MAX_BYTES)
    with st.container(horizontal=True):
        with st.popover("Habits and screenshot", icon=":material/person:"), errors_shown():
            _more_context()
        if st.button(
            "End chat", icon=":material/bookmark:", disabled=bool(chat.turn) or not chat.said, help="Saves a summary."
        ):
            with st.spinner("Summarising…"):
                summary, _ = run(WORKLOAD.end(who()))
            chat.open(DEFAULT_CHAT)
            st.toast(literal(f"Saved for later chats: {summary}") if summary else "The chat has ended.")
            st.rerun()
    st.caption(DISCLAIMER)


def _hand_over_work() -> None:
    run(session.set_context(who(), work=st.session_state["work"]))


def _confirm(chat: Chat, request_id: str, approve: bool) -> None:
    chat.follow(WORKLOAD.confirm(who(), request_id, approve))


def _more_context() -> None:
    stored = run(records.habits(who()))
    habits = st.text_area(
        "Your habits",
        stored,
        max_chars=session.MAX_HABITS_CHARACTERS,
        placeholder="I like outlines. Never suggest a break.",
        width=420,
    )
    if habits.strip() != stored:
        run(session.set_context(who(), habits=habits))
        st.rerun()
    if run(session.context(who())).has_screenshot:
        st.button("Stop sharing the screenshot", on_click=lambda: run(session.share_screenshot(who(), None)))
        return
    file = st.file_uploader(
        "Share a screenshot",
        type=list(attachments.PICTURES),
        max_upload_size=megabytes(_MEGABYTES),
        help="It goes to the endpoint with each plan and message until you take it back, and is not stored.",
    )
    if file:
        run(session.share_screenshot(who(), Upload(file.name, file.getvalue())))
        st.rerun()
