"""The Streamlit app. `carelab serve` runs it beside the API; `streamlit run app/main.py` runs it alone."""

import sys
from pathlib import Path

# Streamlit puts only this file's own folder on the path, which is not enough in a checkout that is not installed.
if (_root := str(Path(__file__).resolve().parents[1])) not in sys.path:
    sys.path.insert(0, _root)

import streamlit as st

from app import warm_up
from components import account, session
from components.navigation import menu
from pipelines.base.paths import ASSETS

st.set_page_config(page_title="CareLab", page_icon=ASSETS / "icon.svg", layout="wide")
st.logo(str(ASSETS / "logo.svg"), size="large")
st.html(ASSETS / "style.css")
st.html(f"<script>{(ASSETS / 'page.js').read_text('utf-8')}</script>", unsafe_allow_javascript=True)

rater = st.query_params.get("rater")
current = st.navigation(menu(), position="hidden" if rater else "top")
if not (is_home := not (rater or current.url_path)):
    warm_up.go_on()
warm_up.wait(only_home=is_home)
with session.errors_shown():
    session.identify()
    if rater:
        from components import rating_sheet

        rating_sheet.show(rater)
    else:
        with session.errors_shown():
            current.run()
        account.visitor_footer()
