"""The pages, in the order of the menu."""

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from pipelines.runtime.paths import PAGES

_TITLES = {"workload": "Cognitive load"}
_FILES = {"pipelines": "cells"}  # a script named for the package would hide it from the tools
PAGE_LIST = {
    "home": ":material/home:",
    "chat": ":material/forum:",
    "experiments": ":material/science:",
    "score": ":material/upload_file:",
    "compare": ":material/compare:",
    "pipelines": ":material/account_tree:",
    "benchmarks": ":material/fact_check:",
    "campus": ":material/school:",
    "triage": ":material/local_hospital:",
    "workload": ":material/videocam:",
    "models": ":material/tune:",
}


def page(name: str) -> StreamlitPage:
    return st.Page(
        PAGES / f"{_FILES.get(name, name)}.py",
        url_path=name,
        title=_TITLES.get(name, name.capitalize()),
        icon=PAGE_LIST[name],
        default=name == "home",
    )
