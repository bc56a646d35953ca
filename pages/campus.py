import streamlit as st

from components.account import account_menu
from components.campus import chat, knowledge, staff
from components.session import who

with st.container(horizontal=True, vertical_alignment="center"):
    st.title("Campus support", width="stretch", anchor=False)
    account_menu()

views = {
    "Student chat": chat.show,
    "Reports": staff.reports,
    "Trends": staff.trends,
    "Workbook": staff.workbook,
    "Knowledge base": knowledge.show,
}
if who().is_admin:
    first = "Student chat" if who().is_operator else "Reports"
    tabs = st.tabs(list(views), default=first, key="campus-view", on_change="rerun")
    for tab, show in zip(tabs, views.values(), strict=True):
        if tab.open:
            with tab:
                show()
else:
    chat.show()
