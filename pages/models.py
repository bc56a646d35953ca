import streamlit as st

from components import model_settings
from components.session import who
from pipelines.runtime.identity import HOW_TO_UNLOCK

st.title("Models", anchor=False)
if not who().is_operator:
    st.info(f"Only the operator can add, test and assign models. {HOW_TO_UNLOCK}", icon=":material/lock:")

st.subheader("Roles", anchor=False)
model_settings.roles()

st.subheader("Local models", anchor=False)
model_settings.local_models()

if who().is_operator:
    model_settings.generator_presets()
    st.subheader("Profiles", anchor=False)
    model_settings.profiles()
    with st.expander("Add a profile", icon=":material/add:"):
        model_settings.new_profile()
