"""The pages, in the order of the menu."""

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from pipelines.runtime.paths import PAGES

PAGE_LIST = {
    "home": ":material/home:",
    "chat": ":material/forum:",
    "experiments": ":material/science:",
    "campus": ":material/school:",
    "models": ":material/tune:",
}
PAGE_LIST = {name: icon for name, icon in PAGE_LIST.items() if (PAGES / f"{name}.py").exists()}


def page(name: str) -> StreamlitPage:
    return st.Page(PAGES / f"{name}.py", title=name.capitalize(), icon=PAGE_LIST[name], default=name == "home")
