"""The Compare page: one message answered by several arms at once, and the arena's table."""

import pandas as pd
import streamlit as st

from components import figures, job_list, scores
from components.arm_form import arm_fields
from components.cbt.panel import cbt_panel, form_engine
from components.chat import show_draft, show_message_of
from components.help_lines import pin_help_lines, prepare_help
from components.messages import bubble, show_utterance
from components.model_status import where_text_goes
from components.session import handed_back, who
from components.words import literal, when
from pipelines.base.errors import CareLabError, NotFound
from pipelines.cbt.form import latest_fields
from pipelines.cbt.system import CHAT, keeps_form
from pipelines.conversation.live import LiveTurn
from pipelines.dialogue.text import shorten
from pipelines.experiments import arena
from pipelines.experiments.spec import ArmSpec
from pipelines.files.sheets import to_csv
from pipelines.registry import AGENTS
from pipelines.runtime.bridge import run
from pipelines.storage.conversations import Conversation

_EXAMPLE = "I failed my driving test yesterday. I feel so ashamed, and I always mess things up."


def current_match() -> arena.Match:
    """Give the match that the address names, or that was open when the page was left. A message may begin one."""
    match = st.query_params.get_all("c")[: arena.MOST] or st.session_state.get("compare-match", [])
    try:
        run(arena.sides(who(), match))
    except NotFound:
        match = []
    if message := st.session_state.pop("compare-outgoing", None):
        with handed_back(message, "compare-typed"):
            match = match or run(arena.open_match(who(), st.session_state["compare-arms"]))
            _follow(run(arena.say(who(), match, message)))
    _open(match)
    return match


def controls(match: arena.Match) -> None:
    st.button("New", icon=":material/add:", on_click=_open, args=([],), disabled=not match)
    if earlier := run(arena.listing(who())):
        with st.popover("Resume", icon=":material/history:"), st.container(key="conversations", gap=None):
            for shown in earlier:
                names = " and ".join(each.options.get("profile") or each.options["arm"] for each in shown)
                label = literal(f"{shorten(shown[0].title, 30)} · {names} · {when(shown[0].updated)}")
                st.button(label, shown[0].id, type="tertiary", on_click=_open, args=([each.id for each in shown],))
    if match:
        job_list.delete_button("every side of this comparison", lambda: run(arena.delete(who(), match)))


def _open(match: arena.Match) -> None:
    st.session_state["compare-match"] = match
    if st.query_params.get_all("c") != match:
        st.query_params.from_dict({"c": match} if match else {})


def _follow(turns: list[LiveTurn]) -> None:
    st.session_state.setdefault("compare-turns", {}).update({turn.key: turn for turn in turns})


def choose_arms() -> None:
    arms = st.session_state["compare-arms"] = [
        *map(ArmSpec.model_validate, arm_fields("compare-arm", arena.FEWEST, arena.MOST))
    ]
    with st.container(horizontal=True):
        st.button(_EXAMPLE, on_click=_send, args=(_EXAMPLE,), icon=":material/chat_bubble:")
        if who().is_operator and st.button("Use these arms in the blind arena", icon=":material/visibility_off:"):
            run(arena.choose_arms(who(), arms))
            st.toast("The arena now shows these arms.")


def show_match(match: arena.Match) -> None:
    busy = any(run(CHAT.in_progress(who(), each)) for each in match)

    @st.fragment(run_every=0.5 if busy else None)
    def columns() -> None:
        # Asked for before the conversations are read: a turn that ends in between is then still seen to end.
        live = [run(CHAT.in_progress(who(), each)) for each in match]
        if busy and not any(live):
            st.rerun()
        shown = run(arena.sides(who(), match))
        for column, conversation, turn in zip(st.columns(len(match)), shown, live, strict=True):
            with column:
                _column(conversation, turn, arena.unanswered(shown).get(conversation.id))

    columns()


def show_panels(match: arena.Match) -> None:
    for column, conversation_id in zip(st.columns(len(match)), match, strict=True):
        conversation = run(CHAT.get(who(), conversation_id))
        with column:
            if keeps_form(conversation.options["arm"]):
                st.caption(literal(arena.name_of(conversation)))  # on a phone its chat is not just above it
                cbt_panel(latest_fields(conversation.utterances), form_engine(conversation.utterances))


def message_box(match: arena.Match) -> None:
    started = run(arena.sides(who(), match))
    with st.container(key="message-box", gap="xsmall"):
        pin_help_lines(started[0].utterances if started else [])
        st.chat_input(
            "Write once, to all of them",
            key="compare-typed",
            on_submit=lambda: _send(st.session_state["compare-typed"]),
        )
    arms = [(each.options["arm"], each.options.get("profile")) for each in started] or [
        (each.pipeline, each.profile) for each in st.session_state["compare-arms"]
    ]
    roles = [role for agent, profile in arms for role in AGENTS[agent].roles[bool(profile) :]]
    searches = any(AGENTS[agent].searches for agent, _ in arms)
    where_text_goes(*roles, "GUARD", profiles=[profile for _, profile in arms], searches=searches)


def show_votes() -> None:
    names = " · ".join(arm.name for arm in run(arena.chosen_arms()))
    st.markdown("Raters talk to the agents with no names at [/arena](/arena/), and vote. Share that address.")
    st.caption(literal(f"In the arena now: {names}" if who().is_operator else "The operator chooses its agents."))
    if not run(arena.may_see_votes(who())):
        st.caption("The results name the agents, so they appear here once you have voted.")
        return
    if not (votes := run(arena.all_votes())):
        st.caption("Nobody has voted yet.")
        return
    from pipelines.experiments.ranking import bradley_terry

    table = bradley_terry(votes)
    figures.show(
        figures.intervals(list(table["contestant"]), table, "Strength (log-odds against the average)"), "votes"
    )
    scores.show_table(
        table.round(2)
        .rename(columns={"value": "strength", "low": "95% low", "high": "95% high"})
        .rename(columns=str.capitalize)
    )
    raters = max(vote.rater for vote in votes)
    st.caption(
        f"Strengths are fitted to the votes by the Bradley–Terry model. "
        f"Votes: {len(votes)}. Raters: {raters}. The intervals take each vote as independent."
    )
    rows = [
        {"vote": number, "rater": vote.rater, "turns": vote.turns, "position": position + 1, "contestant": name}
        | {"result": "tie" if vote.winner is None else "won" if vote.winner == position else "lost"}
        for number, vote in enumerate(votes, 1)
        for position, name in enumerate(vote.contestants)
    ]
    st.download_button(
        "Votes (CSV)", to_csv(pd.DataFrame(rows)), "votes.csv", icon=":material/download:", on_click="ignore"
    )


def _column(conversation: Conversation, turn: LiveTurn | None, unanswered: str | None) -> None:
    said, markdown = conversation.utterances, AGENTS[conversation.options["arm"]].markdown
    st.markdown(f"**{literal(arena.name_of(conversation))}**", wrap=False)
    with st.container(height=430, autoscroll=True, key=f"compare-said-{conversation.id}"):
        for utterance in said:
            show_utterance(utterance, markdown)
        if turn:
            show_message_of(turn, said)
            with bubble("therapist"):
                show_draft(turn)
        elif failure := _failure(conversation.id, unanswered):
            message, why = failure
            if [message] != [each.content for each in said[-1:]]:
                bubble("patient").text(message)
            st.error(literal(why), icon=":material/error:")
            if st.button("Try this side again", f"retry-{conversation.id}", icon=":material/refresh:"):
                _follow([run(CHAT.begin(who(), conversation.id, message))])
                st.rerun()
    if not turn and said and (steps := run(CHAT.steps(who(), conversation.id, said[-1].turn))):
        calls = sum(each.spent.calls for each in steps)
        tokens = sum(each.spent.input_tokens + each.spent.output_tokens for each in steps)
        st.caption(f"Last reply: {sum(each.seconds for each in steps):.1f} s · {calls} model calls · {tokens:,} tokens")


def _failure(conversation_id: str, unanswered: str | None) -> tuple[str, str] | None:
    """Give the message that this side failed to answer, if there is one, and why."""
    if turn := st.session_state.get("compare-turns", {}).get(conversation_id):
        try:
            reply = run(turn.answer())
        except CareLabError as error:
            return turn.text, str(error)
        if not turn.saved:
            return turn.text, f"{reply.note} {reply.content}"
    return (unanswered, "This message got no reply.") if unanswered else None


def _send(message: str) -> None:
    prepare_help(message)
    st.session_state["compare-outgoing"] = message.strip()
