import streamlit as st

from components import campus_chat, campus_knowledge, campus_staff
from components.account import account_menu
from components.session import who

with st.container(horizontal=True, vertical_alignment="center"):
    st.title("Campus support", width="stretch", anchor=False)
    account_menu()

if not who().is_admin:
    campus_chat.show()
    st.stop()

views = {
    "Student chat": campus_chat.show,
    "Reports": campus_staff.reports,
    "Trends": campus_staff.trends,
    "Workbook": campus_staff.workbook,
    "Knowledge base": campus_knowledge.show,
}
first = "Student chat" if who().is_operator else "Reports"
for tab, show in zip(
    st.tabs(list(views), default=first, key="campus-view", on_change="rerun"), views.values(), strict=True
):
    if tab.open:
        with tab:
            show()
