"""The knowledge base on the Campus page: try a search, add, read and remove."""

from collections.abc import Callable
from functools import partial

import pandas as pd
import streamlit as st

from components.model_status import where_text_goes
from components.scores import show_table
from components.session import errors_shown, who
from components.upload import megabytes
from components.words import literal, when
from pipelines.base.errors import CareLabError
from pipelines.campus.tools import COLLECTION
from pipelines.retrieval import knowledge, readers
from pipelines.retrieval.documents import Document
from pipelines.runtime.bridge import run


def show() -> None:
    left, right = st.columns(2, gap="large")
    with right:
        _add()
        _search()
    with left:
        _documents()
        _index()


def _add() -> None:
    st.subheader("Add", anchor=False)
    for source in st.session_state.pop("campus-added", []):
        st.success(literal(f"Added {source}."))
    for problem in st.session_state.pop("campus-refused", []):
        st.error(literal(problem), icon=":material/error:")
    # A file box keeps its files, which the next Add would send again. Only a new key empties it.
    sent, typed = (st.session_state.setdefault(f"campus-{what}", 0) for what in ("sent", "typed"))
    with st.form("campus-add", border=False):
        kinds = [suffix[1:] for suffix in readers.SUFFIXES]
        limit = readers.MAX_BYTES // 10**6
        files = st.file_uploader(
            "Text, Markdown or PDF files",
            kinds,
            accept_multiple_files=True,
            max_upload_size=megabytes(limit),
            key=f"campus-files-{sent}",
        )
        with st.expander("Or type a document"):
            source = st.text_input("Name", placeholder="counselling-centre-hours", key=f"campus-name-{typed}")
            text = st.text_area("Text", key=f"campus-text-{typed}")
        replace = st.checkbox("Replace documents of the same name")
        submitted = st.form_submit_button("Add to the knowledge base", type="primary")
    where_text_goes(searches=True)
    if submitted and not (files or source or text):
        st.error("Choose a file, or type a document.")
    elif submitted:
        for file in files:
            _store(partial(readers.from_file, file.name, file.getvalue()), replace)
        st.session_state["campus-sent"] += 1
        st.session_state["campus-typed"] += bool(source or text) and _store(
            partial(readers.from_text, source, text), replace
        )
        st.rerun()


def _store(read: Callable[[], Document], replace: bool) -> bool:
    """Add a document, and leave a note of how that went for the next drawing of the page."""
    try:
        run(knowledge.add(who(), COLLECTION, [document := read()], replace))
        run(knowledge.index_of(COLLECTION))
    except CareLabError as error:
        st.session_state.setdefault("campus-refused", []).append(str(error))
        return False
    st.session_state.setdefault("campus-added", []).append(document.source)
    return True


def _search() -> None:
    st.subheader("Try a search", anchor=False)
    if query := st.text_input("Query", placeholder="I can't sleep", label_visibility="collapsed"):
        found = run(knowledge.search(COLLECTION, query))
        st.caption(literal(f"{len(found.hits)} passages, by {found.method}. {found.note or ''}"))
        for hit in found.hits:
            with st.container(border=True, gap="xsmall"):
                st.markdown(f"**{literal(hit.title)}** :gray[{literal(hit.source)}]")
                st.text(hit.content)


def _documents() -> None:
    entries = {entry.source: entry for entry in run(knowledge.listing(who(), COLLECTION))}
    st.subheader(f"{len(entries)} documents", anchor=False)
    rows = [
        {
            "Name": entry.source,
            "Added": f"{entry.added_by}, {when(entry.created)[:6]}" if entry.created else "Starter",
            "Title": entry.title,
        }
        for entry in entries.values()
    ]
    with st.container(height=320):
        show_table(pd.DataFrame(rows))
    st.caption("The starter documents are model-written, and have not been clinically reviewed.")
    if source := st.selectbox("Read or remove a document", list(entries), None):
        st.container(height=240).text(run(knowledge.text_of(who(), COLLECTION, source))[:50_000])
        with st.popover("Remove", icon=":material/delete:", key=f"campus-remove-{source}"):
            st.write("This deletes it for good." if entries[source].added_by else "A starter document can be restored.")
            if st.button("Remove document", type="primary"):
                run(knowledge.remove(who(), COLLECTION, source))
                st.rerun()


def _index() -> None:
    with st.container(horizontal=True):
        if st.button("Restore starter documents", icon=":material/undo:"):
            run(knowledge.restore_starters(who(), COLLECTION))
            st.rerun()
        if st.button("Rebuild the index", icon=":material/refresh:", help="No document is changed."):
            run(knowledge.rebuild(who()))
            run(knowledge.index_of(COLLECTION))
    _progress()


@st.fragment(run_every=2)
def _progress() -> None:
    with errors_shown():
        state = run(knowledge.progress(COLLECTION))
        if state.problem:
            st.warning(literal(f"Search uses keywords alone. {state.problem}"))
        elif state.done < state.total:
            st.progress(state.done / state.total, f"Making vectors: {state.done:,} of {state.total:,}")
