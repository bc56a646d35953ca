"""Choosing one of a person's jobs, which the page's address then names."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from components.words import when
from pipelines.storage.jobs import Job


def labelled(jobs: Sequence[Job]) -> dict[str, str]:
    return {job.id: f"{when(job.created)} · {job.spec['title']}" for job in jobs}


def current(labels: Mapping[str, str]) -> str | None:
    """Give the job that the address names, or else the first."""
    wanted = st.query_params.get("id")
    return wanted if wanted in labels else next(iter(labels), None)


def picker(labels: Mapping[str, str], shown: str | None) -> None:
    with st.container(key="picker"):
        index = list(labels).index(shown) if shown else None
        picked = st.selectbox(
            "Show",
            labels,
            index,
            labels.__getitem__,
            label_visibility="collapsed",
            placeholder="Or open an earlier result",
        )
    if picked and picked != shown:
        go_to(picked)


def go_to(job_id: str) -> None:
    st.query_params.from_dict({"id": job_id})
    st.rerun()


def delete_button(what: str, delete: Callable[[], object]) -> None:
    with st.popover("Delete", icon=":material/delete:"):
        st.write(f"This deletes {what} for good.")
        if st.button("Delete for good", type="primary"):
            delete()
            st.rerun()
