"""A study's participants on the page: the admin's roster, and passing a computer on to the next person."""

import pandas as pd
import streamlit as st

from components.scores import show_table
from components.session import forget_pages, who
from components.words import literal
from pipelines.files.sheets import to_csv
from pipelines.runtime.bridge import run
from pipelines.workload import roster
from pipelines.workload.settings import ARMS, workload_settings
from pipelines.workload.system import WORKLOAD


def is_someone_elses() -> bool:
    """Say so if the link names another participant than the one who has this browser, whose work then stays hidden."""
    code, named = _own_code(), roster.as_code(st.query_params.get("participant", ""))
    if not (code and named and named != code):
        return False
    st.title("Cognitive load", anchor=False)
    st.warning(literal(f"This link is for {named}, but {code} is still enrolled in this browser."))
    with st.container(horizontal=True):
        next_button(named)
        st.button(literal(f"I am {code}"), on_click=st.query_params.clear)
    return True


def next_button(named: str = "") -> None:
    if code := _own_code():
        with st.popover("Next participant", icon=":material/switch_account:"):
            st.write(
                literal(f"The numbers of {code} stay in the study. Their work area, chats and habits are deleted.")
            )
            if st.button("Finish, and clear this browser", type="primary"):
                run(WORKLOAD.next_participant(who()))
                forget_pages()
                st.session_state.update(work="", participant=named, consent=False)
                st.query_params.from_dict({"participant": named} if named else {})
                st.rerun()


def show_roster() -> None:
    if not (entries := run(roster.listing(who()))):
        st.caption("Nobody has enrolled yet. Give each person a link that ends in /workload?participant=P01.")
        return
    rows = [(each.code, ARMS[each.arm], each.state, round(each.minutes), each.offers, each.reports) for each in entries]
    table = pd.DataFrame(rows, columns=["Code", "Arm", "State", "Minutes sensed", "Offers", "Self-reports"])
    show_table(table)
    used = {(each.code, each.owner.id): each for each in entries if each.owner}
    labels = {key: f"{each.code} · {each.state.lower()}" for key, each in used.items()}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if key := st.selectbox("Participant", used, None, labels.__getitem__, width=320):
            chosen = used[key]
            with st.popover("Reopen"):
                st.write(
                    "The next browser to give this code goes on with its numbers. The work area and chats are deleted."
                )
                st.button("Reopen the code", type="primary", on_click=lambda: run(WORKLOAD.reopen(who(), chosen)))
            with st.popover("Remove", icon=":material/delete:"):
                st.write("This deletes the entry and all its records for good, and frees its code.")
                st.button("Remove the entry", type="primary", on_click=lambda: run(WORKLOAD.remove(who(), chosen)))
        st.download_button("Roster (CSV)", to_csv(table), "roster.csv", icon=":material/download:", on_click="ignore")


def _own_code() -> str | None:
    enrolled = run(roster.enrolment(who())) if workload_settings().mode == "study" else None
    return enrolled.participant if enrolled else None
