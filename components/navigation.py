"""The dashboard's menu: the pages that belong to no system, and those that the systems register."""

from functools import partial

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from pipelines.base import paths
from pipelines.registry import PAGES, SYSTEMS, Page

for _order, _name, _icon, _script, _group in [
    (0, "home", "home", "home", ""),
    (20, "experiments", "science", "experiments", ""),
    (30, "score", "upload_file", "score", ""),
    (40, "compare", "compare", "compare", ""),
    (1000, "pipelines", "account_tree", "cells", "Tools"),  # a script named for the package would hide it from mypy
    (1010, "benchmarks", "fact_check", "benchmarks", "Tools"),
    (1020, "models", "tune", "models", "Tools"),
]:
    if _name not in PAGES:  # Streamlit imports a module again when its file changes
        _page = Page(_name.capitalize(), f":material/{_icon}:", paths.PAGES / f"{_script}.py", _group)
        PAGES.add(_name, _page, order=_order)


def page(name: str) -> StreamlitPage:
    found = PAGES[name]
    return st.Page(
        found.script or partial(_chat_page, name),
        url_path=name,
        title=found.title,
        icon=found.icon,
        default=name == "home",
    )


def menu() -> dict[str, list[StreamlitPage]]:
    groups: dict[str, list[StreamlitPage]] = {}
    for name, entry in PAGES.items():
        groups.setdefault(entry.group, []).append(page(name))
    return groups


def _chat_page(name: str) -> None:
    from components import chat

    chat.page(SYSTEMS[name], PAGES[name].title)
