"""Who is at this browser, and how errors reach them."""

import json
import math
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from urllib.parse import quote

import streamlit as st

from components import help_lines
from components.words import literal
from pipelines.accounts import login, tokens
from pipelines.base.errors import CareLabError, NotSignedIn, StorageError
from pipelines.base.identity import ACCOUNT_COOKIE, COOKIE, COOKIE_SECONDS, Principal
from pipelines.hosting import own_keys, upkeep, visitors
from pipelines.models.visitors import Keyring
from pipelines.runtime.bridge import run, submit
from pipelines.runtime.lab import lab
from pipelines.runtime.stuck import unless_stuck

_RECHECK_SECONDS = 1.0


@dataclass
class _Identity:
    browser: Principal
    """The visitor or operator that this browser is while it is not signed in."""
    needs_cookie: bool
    account_cookie: str | None = None
    account: Principal | None = None
    checked: float = -math.inf
    script: str = ""
    """Gives the browser the cookie of a sign-in made on this page."""
    drawn_for: Principal | None = None


def who() -> Principal:
    """Give whom the page acts for. A sign-in is checked here, since callbacks and fragments act without a full run."""
    identity = _identity()
    if identity.account_cookie and time.monotonic() > identity.checked + _RECHECK_SECONDS:
        try:
            identity.account = run(unless_stuck(tokens.holder(identity.account_cookie, "cookie"))).principal
        except NotSignedIn:
            identity.account = identity.account_cookie = None
            help_lines.forget_earlier()
        except StorageError:
            pass  # whatever the page reads next says so, beside the help lines
        identity.checked = time.monotonic()
    return replace(identity.account or identity.browser, address=_address())


def keyring() -> Keyring:
    return _keyring(who().id)


def _release(ring: Keyring) -> None:
    submit(own_keys.forget(ring))


@st.cache_resource(scope="session", on_release=_release, show_spinner=False)
def _keyring(owner: str) -> Keyring:
    """Hold a visitor's own keys until the browser's connection ends."""
    return Keyring(who())


def identify() -> None:
    """Read the cookies. Under plain `streamlit run` no middleware has set one, so this does that job too."""
    help_lines.show_if_stuck()
    if "identity" not in st.session_state:
        known = lab().signer.verify(_cookie(COOKIE))
        unlocked = run(lab().unlock(st.query_params.pop("token"), known)) if "token" in st.query_params else None
        if unlocked:
            run(tokens.sign_out(_cookie(ACCOUNT_COOKIE) or ""))
        browser = unlocked or known or Principal.visitor()
        st.session_state["identity"] = _Identity(browser, browser != known, _cookie(ACCOUNT_COOKIE))
        _once_for_each_process()
    identity = _identity()
    if identity.drawn_for not in (None, who()):
        st.warning("Your sign-in has ended. Sign in again to go on where you were.", icon=":material/logout:")
        if not help_lines.show():
            help_lines.show_numbers()
        forget_pages()
    identity.drawn_for, st.session_state["just_typed"] = who(), False
    submit(visitors.seen(who()))
    own = (
        _setting(f"{COOKIE}={lab().signer.sign(identity.browser)}; Max-Age={COOKIE_SECONDS}")
        if identity.needs_cookie
        else ""
    )
    if own or identity.script:
        st.html(f"<script>{own}{identity.script}</script>", unsafe_allow_javascript=True)


def sign_in(username: str, password: str) -> None:
    account = run(login.with_password(username, password, _address()))
    issued = run(tokens.for_browser(account))
    sign_out()
    identity = _identity()
    identity.account, identity.account_cookie = account.principal, issued.cookie
    if _beside_the_api():
        body = json.dumps({"ticket": issued.ticket})
        request = {"method": "POST", "headers": {"content-type": "application/json"}, "body": body, "keepalive": True}
        identity.script = f"fetch('/api/v1/auth/cookie', {json.dumps(request)});"
    else:
        identity.script = _setting(f"{ACCOUNT_COOKIE}={issued.cookie}")


def sign_out() -> None:
    """End the sign-in. The browser may keep its cookie, which now names nothing."""
    identity = _identity()
    if identity.account_cookie:
        run(tokens.sign_out(identity.account_cookie))
    identity.account = identity.account_cookie = identity.drawn_for = None
    identity.script = ""
    forget_pages()


def _identity() -> _Identity:
    identity: _Identity = st.session_state["identity"]
    return identity


def _address() -> str:
    """Give the browser's address. Streamlit gives None for a loopback one."""
    address = st.context.ip_address
    return address if isinstance(address, str) else "127.0.0.1"


def _cookie(name: str) -> str | None:
    value = st.context.cookies.get(name)
    return value if isinstance(value, str) else None


def _setting(cookie: str) -> str:
    return f"document.cookie = {json.dumps(f'{cookie}; Path=/; SameSite=Lax')};"


def forget_pages() -> None:
    """Clear what the pages held for one person, so that the next is not shown it."""
    for key in set(st.session_state) - {"identity"}:
        del st.session_state[key]
    st.query_params.clear()
    _keyring.clear()


def _beside_the_api() -> bool:
    return "app.server" in sys.modules


@cache
def _once_for_each_process() -> None:
    if not _beside_the_api():
        run(upkeep.start())
        print(
            f"To be the operator, add this to the dashboard's address: /?token={quote(lab().signer.token)}", flush=True
        )


@contextmanager
def errors_shown() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not show_uncaught(error):
            raise


@contextmanager
def handed_back(message: str, box: str) -> Iterator[None]:
    """Show why the block refused the message, if it does, and put that back in the chat input with the key `box`."""
    try:
        yield
    except CareLabError as error:
        show_uncaught(error)
        st.session_state[box] = message


def show_uncaught(error: Exception) -> bool:
    """Show an error, with help lines if they are due. Streamlit calls it too, for callbacks and fragments.

    False for a bug, which Streamlit logs and shows without its details.
    """
    if known := isinstance(error, CareLabError):
        st.error(literal(error), icon=":material/error:")
    if not help_lines.show() and isinstance(error, StorageError):
        help_lines.show_numbers()
    return known
