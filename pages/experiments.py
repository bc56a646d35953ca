import streamlit as st

from components import run_form, run_view

st.title("Experiments", anchor=False)
run_id = run_view.chosen_run()
with st.expander("New run", expanded=run_id is None, icon=":material/add:", key=f"new-run-{run_id}"):
    run_form.new_run()
if run_id:
    run_view.show_run(run_id)
