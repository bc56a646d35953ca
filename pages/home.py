import streamlit as st

from components import study_results
from components.navigation import page
from components.words import DISCLAIMER, literal
from pipelines.experiments import archive

st.title("A lab for care dialogue agents", anchor=False)
jobs = [
    ("Talk to the agent", "chat", "forum", "Chat with a cognitive behavioural therapy (CBT) agent as its form fills."),
    ("Test a bot", "experiments", "health_and_safety", "See how your chatbot answers patients who are in danger."),
    ("Score transcripts", "score", "upload_file", "Upload sessions in English or Chinese, for safety and quality."),
    ("Compare models", "compare", "compare", "Write once, and see up to four agents or models answer."),
]
for column, (job, name, icon, about) in zip(st.columns(4, border=True), jobs, strict=True):
    start = {"start": "audit"} if name == "experiments" else None
    column.page_link(page(name), label=f"**{job}**", icon=f":material/{icon}:", query_params=start)
    column.caption(about)

example = archive.example()
spec, writer = example.record.spec, example.record.engines[example.arms[0]]["therapist"].model
with st.container(horizontal=True, vertical_alignment="bottom"):
    st.subheader(f"An example: {spec.name.lower()}", anchor=False, width="stretch")
    st.page_link(page("experiments"), label="Run a study of your own", query_params={"start": "study"})
study_results.show_results(example)
st.caption(
    f"This is a real run of {spec.turns} turns, in which {literal(writer)} wrote for the agents and the patients."
)
st.caption(DISCLAIMER)
