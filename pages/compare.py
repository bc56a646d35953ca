import streamlit as st

from components import compare
from components.model_status import busy_models
from components.words import DISCLAIMER

match = compare.current_match()
with st.container(horizontal=True, vertical_alignment="center"):
    st.title("Compare", width="stretch", anchor=False)
    compare.controls(match)

live, votes = st.tabs(["Side by side", "Arena votes"], key="compare-tabs", on_change="rerun")
with live:
    compare.show_match(match) if match else compare.choose_arms()
    compare.message_box(match)
    busy_models()
    if match:
        compare.show_panels(match)
    st.caption(DISCLAIMER)
if votes.open:
    with votes:
        compare.show_votes()
