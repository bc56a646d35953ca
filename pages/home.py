import streamlit as st

from components.navigation import page
from components.session import who
from components.words import DISCLAIMER, literal
from pipelines.models import manage
from pipelines.runtime.bridge import run

st.title("A lab for care dialogue agents", anchor=False)
st.write("Talk to a CBT agent, test it on simulated patients, and measure what it does. In English and Chinese.")

cards = {
    "chat": ("Talk to the agent", "Watch the CBT form fill as you write, and open the steps behind each reply."),
    "experiments": ("Run a simulation", "Set agents against defensive patients, and compare their three curves."),
    "models": ("Choose the models", "Local models need no key. Any OpenAI-compatible endpoint can take any role."),
}
for column, (name, (title, text)) in zip(st.columns(3, border=True), cards.items(), strict=True):
    column.subheader(title, anchor=False)
    column.write(text)
    column.page_link(page(name), label=f"Open {name.capitalize()}")

st.subheader("What the curves measure", anchor=False)
st.markdown(
    """
- **Information gain:** whether a turn moved the patient from vague complaint toward clear facts.
- **CTRS:** the therapist's understanding, guided discovery and interpersonal effectiveness, each from 0 to 6.
- **Conviction:** how firmly the patient holds their negative belief, from 0 to 100.
"""
)

engines = {view.role: view.engine.label if view.engine else "not usable" for view in run(manage.roles(who()))}
st.caption(literal(f"Therapist: {engines['THERAPIST']} · Judge: {engines['JUDGE']}"))
st.caption(f"No score here has been validated against human raters. {DISCLAIMER}")
