"""Who is at this browser, and how errors reach them."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from urllib.parse import quote

import streamlit as st

from components.words import literal
from pipelines.experiments import runs
from pipelines.runtime.bridge import run
from pipelines.runtime.errors import CareLabError
from pipelines.runtime.identity import COOKIE, COOKIE_SECONDS, Principal
from pipelines.runtime.lab import lab


def who() -> Principal:
    principal: Principal = st.session_state["who"]
    return principal


def identify() -> None:
    """Read the cookie. Under plain `streamlit run` no middleware has set one, so this does that job too."""
    if "who" not in st.session_state:
        cookie = st.context.cookies.get(COOKIE)
        known = lab().signer.verify(cookie if isinstance(cookie, str) else None)
        unlocked = run(lab().unlock(st.query_params.pop("token"), known)) if "token" in st.query_params else None
        st.session_state["who"] = unlocked or known or Principal.visitor()
        st.session_state["needs_cookie"] = who() != known
        _once_for_each_process()
    if st.session_state["needs_cookie"]:
        text = f"{COOKIE}={lab().signer.sign(who())}; Path=/; Max-Age={COOKIE_SECONDS}; SameSite=Lax"
        st.html(f"<script>document.cookie = {json.dumps(text)}</script>", unsafe_allow_javascript=True)


@cache
def _once_for_each_process() -> None:
    run(runs.resume_abandoned())
    if "app.server" not in sys.modules:
        print(
            f"To be the operator, add this to the dashboard's address: /?token={quote(lab().signer.token)}", flush=True
        )


@contextmanager
def errors_shown() -> Iterator[None]:
    try:
        yield
    except CareLabError as error:
        st.error(literal(error), icon=":material/error:")
        # Set by the Chat page: someone in crisis gets the help lines even when the page cannot be drawn.
        if help_lines := st.session_state.get("help_lines"):
            st.text(help_lines)
