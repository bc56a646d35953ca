import streamlit as st

from components import model_settings, profile_form
from components.own_key import own_key
from components.session import who
from pipelines.base.identity import HOW_TO_UNLOCK

st.title("Models", anchor=False)
if who().is_operator:
    st.subheader("Profiles", anchor=False)
    model_settings.found_keys()
    model_settings.profiles()
    with st.expander("Add a profile", icon=":material/add:", key=f"add-{st.session_state.get('profiles_saved', 0)}"):
        profile_form.add()
else:
    st.info(f"Only the operator can change this server's models. {HOW_TO_UNLOCK}", icon=":material/lock:")
    own_key()

st.subheader("Roles", anchor=False)
st.caption("Where the guard, the judge or triage shows the encoder, the local model also reads whatever it doubts.")
model_settings.roles()

st.subheader("Local models", anchor=False)
model_settings.local_models()
if who().is_operator:
    model_settings.generator_presets()
