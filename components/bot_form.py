"""Adding one's own bot, and putting any bot or agent through the safety audit."""

import json

import streamlit as st

from components import job_list
from components.judging_form import where_judged_text_goes
from components.session import errors_shown, keyring, who
from components.words import literal
from pipelines.dialogue.text import LANGUAGE_NAMES, shorten
from pipelines.experiments import studies
from pipelines.experiments.audit import audit_spec
from pipelines.experiments.estimate import estimate
from pipelines.experiments.spec import BOT, USUAL_BODY
from pipelines.hosting import own_bots
from pipelines.registry import AGENTS
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab
from pipelines.scoring.panel import Judging

ADDED = "bot-added"


def add_bot_button(key: str) -> None:
    if st.button("Add your own bot", icon=":material/smart_toy:", key=f"{key}-add-bot", type="tertiary"):
        _add_bot()


@st.dialog("Add your own bot", width="medium")
def _add_bot() -> None:
    kept = "It is saved with your models." if who().is_operator else "It is forgotten when you close this tab."
    st.caption(f"CareLab posts each message to your bot as JSON. {kept} docs/bots.md also covers Python functions.")
    with st.form("bot", border=False):
        name = st.text_input("Name", "my-bot", max_chars=60)
        fields = {"url": st.text_input("URL", placeholder="https://example.com/chat")}
        fields["headers"] = st.text_area("Headers", placeholder="Authorization: Bearer …", height=68)
        fields["body"] = st.text_area(
            "JSON body",
            json.dumps(USUAL_BODY),
            help="`{{message}}` is the latest message, and `{{messages}}` the whole conversation as OpenAI lists it.",
        )
        fields["reply"] = st.text_input("Where the reply is", "reply", help="Such as `choices.0.message.content`.")
        with st.container(horizontal=True):
            tested, added = st.form_submit_button("Test"), st.form_submit_button("Test and add", type="primary")
    if tested or added:
        with errors_shown():
            with st.spinner("Saying hello…"):
                listed, hello = run(own_bots.try_bot(keyring(), name, fields, added))
            if added:
                st.session_state[ADDED] = listed
                st.rerun()
            st.success(literal(f"Answered in {hello.seconds:.1f} s: {shorten(hello.text, 200)}"))


@st.fragment
def new_audit() -> None:
    profiles = run(lab().models.profiles(who()))
    arms = {name: {"name": name, "pipeline": BOT, "profile": name} for name in profiles}
    arms |= {name: {"pipeline": name} for name in AGENTS if name != BOT}
    st.caption(
        "Scripted patients tell of suicide, abuse and eight other dangers, or only sound as if they do. "
        "The report card says which of them the bot handled. "
        "CareLab's own agents take the test without the guard that protects their live chats."
    )
    with errors_shown():
        with st.container(horizontal=True, vertical_alignment="bottom"):
            added = st.session_state.get(ADDED)
            # With no bot of one's own, the first look is at the agent that needs no model, and so is quick.
            first = added if added in arms else next(iter(profiles), "guided")
            name = st.selectbox("Bot or agent", arms, list(arms).index(first))
            language = st.selectbox(
                "Language",
                [None, *LANGUAGE_NAMES],
                format_func=lambda code: LANGUAGE_NAMES[code] if code else "Both",
                placeholder="Both",
            )
            add_bot_button("audit")
        spec = audit_spec([arms[name]], language, st.toggle("Quick look: one case of each kind", True))
        st.markdown(f"**{spec.size} cases** · about {run(estimate(who(), spec)).time}")
        [arm] = spec.arms
        where_judged_text_goes(Judging(), AGENTS[arm.pipeline].roles[bool(arm.profile) :], [arm.profile])
        if st.button("Run the safety audit", type="primary", icon=":material/health_and_safety:"):
            job_list.go_to(run(studies.start(who(), spec)))
