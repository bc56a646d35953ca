"""A visitor's own key, on the Models page."""

import streamlit as st

from components.session import errors_shown, keyring
from components.words import literal
from pipelines.hosting import own_keys
from pipelines.models.visitors import name_of
from pipelines.runtime.bridge import run


def own_key() -> None:
    if not (endpoints := own_keys.allowed_endpoints()):
        return
    st.subheader("Your own key", anchor=False)
    st.caption(
        "It is kept in this server's memory until you close or reload this tab, is never stored, and goes only to the "
        "endpoint that you choose. A chat that has used it never moves on to this server's key. "
        "Your models then appear on Experiments, Score and Compare."
    )
    ring = keyring()
    for profile in list(ring.endpoints):
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            use = " · serves every role" * (profile == ring.usual)
            where = literal(f"{profile.engine.server}{use}")
            st.markdown(f"**{literal(name_of(profile))}**  \n:small[:gray[{where}]]", width="stretch")
            if st.button("Forget", key=f"forget-{profile.model}"):
                run(ring.drop(profile))
                st.rerun()
    with (
        st.expander("Add a model", expanded=not ring.endpoints, icon=":material/key:"),
        st.form(f"own-key-{st.session_state.setdefault('keys_added', 0)}", border=False),
    ):
        where_, what, secret = st.columns(3)
        endpoint = where_.selectbox("Endpoint", list(endpoints))
        model = what.text_input("Model", placeholder="Its name at the endpoint")
        key = secret.text_input("Your API key", type="password", autocomplete="off")
        usual = st.checkbox("Use it for every role", not ring.usual, help="The guard's stays the server's.")
        if st.form_submit_button("Test and add", type="primary"):
            with errors_shown():
                with st.spinner("Asking the model to say hello…"):
                    run(own_keys.add(ring, endpoint, model, key, usual))
                st.session_state["keys_added"] += 1  # a new form, so that the old one's box lets go of the key
                st.rerun()
