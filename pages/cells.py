import streamlit as st

from components import cells
from components.navigation import page

st.title("Pipelines", anchor=False)
pipeline, turn = cells.choose_turn()
if turn:
    cells.show_turn(pipeline, turn)
else:
    cells.draw(pipeline, [])
    st.write("Each turn of a chat or a study appears here as a column of cells, which you can edit and run again.")
    st.page_link(page("chat"), label="Start with a chat")
