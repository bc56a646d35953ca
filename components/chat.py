"""The one chat view: a conversation, its turn in progress, the box to write in, and the earlier conversations."""

import pkgutil
from collections.abc import Callable, Coroutine, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from components.help_lines import pin_help_lines, prepare_help
from components.messages import bubble, show_utterance
from components.model_status import busy_models, where_text_goes
from components.session import errors_shown, handed_back, who
from components.upload import megabytes
from components.words import DISCLAIMER, literal, when
from pipelines.base.errors import CareLabError, NotFound
from pipelines.conversation.live import LiveTurn
from pipelines.conversation.system import System
from pipelines.dialogue.text import shorten
from pipelines.dialogue.transcript import Utterance
from pipelines.files.transcripts.raw import Upload
from pipelines.registry import AGENTS
from pipelines.runtime.bridge import run
from pipelines.storage.conversations import Conversation


class Chat:
    """A page's open conversation. Making one begins the turn of the message just typed, if there is one.

    The address keeps it under `parameter` through a reload, and the session through a change of page. With
    `new_agent`, a new conversation is with that agent. `more` gives the other arguments of `System.begin`.
    """

    def __init__(
        self,
        system: System,
        parameter: str = "conversation",
        fixed_key: str | None = None,
        new_agent: str | None = None,
        more: Callable[[], dict[str, Any]] = dict,
    ) -> None:
        self.system, self.conversation = system, None
        self._parameter, self._box = None if fixed_key else parameter, f"{system.name}-typed"
        self._state: _State = st.session_state.setdefault(f"{system.name}-chat", _State())
        key = fixed_key or st.query_params.get(parameter) or self._state.key
        if key != self._state.key:
            self.open(key)
        if outgoing := self._state.outgoing:
            self._state.outgoing, (message, file) = None, outgoing
            with handed_back(message, self._box):
                key = key or (new_agent and run(system.start(who(), new_agent)).id)
                self.follow(system.begin(who(), key, message, **more(), **{"file": file} if file else {}))
        # Asked for before the conversation is read: a turn that ends in between is then still seen to end.
        self.turn = self._state.turn = self._state.turn or (run(system.in_progress(who(), key)) if key else None)
        self._state.key, self._is_readable = self.turn.key if self.turn else key, False
        with errors_shown():
            with suppress(NotFound):
                self.conversation = run(system.get(who(), self._state.key)) if self._state.key else None
            self._is_readable = True
            if not (self.conversation or self.turn or fixed_key):
                self._state.key = None
        self._set_address()

    @property
    def key(self) -> str | None:
        return self._state.key

    @property
    def said(self) -> list[Utterance]:
        return self.conversation.utterances if self.conversation else []

    @property
    def agent(self) -> str:
        return str(self.conversation.options.get("arm", self.system.agent)) if self.conversation else self.system.agent

    def follow(self, beginning: Coroutine[Any, Any, LiveTurn]) -> None:
        """Begin a turn, and show it as it goes."""
        self._state.turn, self._state.left_over = run(beginning), None

    def open(self, key: str | None) -> None:
        self._state.key, self._state.turn, self._state.left_over = key, None, None
        self._set_address()

    def controls(self, deleting: str = "This deletes the conversation and its recorded steps for good.") -> None:
        """Draw New, Resume and Delete."""
        is_open = bool(self.key or self._state.left_over)
        st.button("New", icon=":material/add:", on_click=self.open, args=(None,), disabled=not is_open)
        if earlier := run(self.system.listing(who())) if self._is_readable else []:
            with st.popover("Resume", icon=":material/history:"), st.container(key="conversations", gap=None):
                for each in earlier:
                    label = literal(f"{shorten(each.title or 'Empty', 40)} · {_side(each)}{when(each.updated)}")
                    st.button(label, f"open-{each.id}", type="tertiary", on_click=self.open, args=(each.id,))
        if self.key:
            with st.popover("Delete", icon=":material/delete:"):
                st.write(deleting)
                if st.button("Delete conversation", type="primary"):
                    run(self.system.delete(who(), self.key))
                    self.open(None)
                    st.rerun()

    def show(
        self,
        welcome: Callable[[], object] | str = "Write in English or Chinese.",
        examples: Sequence[str] = (),
        height: int = 500,
        under_reply: Callable[[DeltaGenerator, Utterance], None] | None = None,
    ) -> None:
        """Draw what has been said, or else the welcome."""
        said, markdown = self.said, AGENTS[self.agent].markdown
        # The first lines of long advice matter most, so it starts at the top, with what came before folded above it.
        newest = max((place for place, each in enumerate(said) if each.role == "patient"), default=0)
        folded = newest if markdown and any(len(each.content) > _LONG for each in said[newest:]) else 0
        scrolls = bool(said or self.turn) and not (markdown and (folded or len(said) <= 2))
        with st.container(height=height, autoscroll=scrolls, key=f"{self.system.name}-said-{folded}"):
            earlier = st.expander("Earlier in this conversation") if folded else nullcontext()
            for place, utterance in enumerate(said):
                with earlier if place < folded else nullcontext():
                    container = show_utterance(utterance, markdown)
                if under_reply and utterance.role == "therapist":
                    under_reply(container, utterance)
            if self.turn:
                show_message_of(self.turn, said)
                with bubble("therapist"):
                    _stream(self.turn, self._state)
            elif not self._offer_retry(markdown) and not said:
                st.write(welcome) if isinstance(welcome, str) else welcome()
                for example in examples:
                    st.button(literal(example), on_click=self.send, args=(example,), icon=":material/chat_bubble:")

    def box(self, placeholder: str = "What is on your mind?", file_bytes: int = 0) -> None:
        """Draw the box to write in, and say where the text goes. It takes a file of up to `file_bytes`."""

        def submit() -> None:
            if isinstance(typed := st.session_state[self._box], str):
                self.send(typed)
            else:
                self.send(typed.text, next((Upload(each.name, each.getvalue()) for each in typed.files), None))

        files: dict[str, Any] = {"accept_file": True, "max_upload_size": megabytes(file_bytes // 10**6)}
        with st.container(key="message-box", gap="xsmall"):
            pin_help_lines(self.said, self.turn.draft if self.turn else "")
            st.chat_input(placeholder, key=self._box, on_submit=submit, **files if file_bytes else {})
        if self._is_readable:
            profile = self.conversation.options.get("profile") if self.conversation else None
            roles = AGENTS[self.agent].roles[bool(profile) :]
            where_text_goes(*roles, "GUARD", profiles=[profile], searches=AGENTS[self.agent].searches)

    def send(self, message: str, file: Upload | None = None) -> None:
        prepare_help(message)
        self._state.outgoing = (message.strip(), file)

    def _offer_retry(self, markdown: bool) -> bool:
        """Offer another try for a message that has no stored reply, if there is one."""
        unanswered = self.said[-1].content if self.said and self.said[-1].role == "patient" else None
        message, outcome = self._state.left_over or (unanswered, "This message has no reply yet.")
        if not message:
            return False
        if message != unanswered:
            bubble("patient").text(message)
        if isinstance(outcome, str):
            st.error(literal(outcome), icon=":material/error:")
        else:
            show_utterance(outcome, markdown)
        st.button("Try again", icon=":material/refresh:", on_click=self.send, args=(message,))
        return True

    def _set_address(self) -> None:
        if self._parameter and not self.key:
            st.query_params.pop(self._parameter, None)
        elif self._parameter and self.key and st.query_params.get(self._parameter) != self.key:
            st.query_params[self._parameter] = self.key


_LONG = 600


@dataclass
class _State:
    key: str | None = None
    outgoing: tuple[str, Upload | None] | None = None
    turn: LiveTurn | None = None
    left_over: tuple[str, Utterance | str] | None = None
    """A message whose turn stored no reply, with the help that it got or the reason why it failed."""


def _side(conversation: Conversation) -> str:
    """Tell the sides of a comparison apart, which all have one title."""
    options = conversation.options
    return f"side {options['side'] + 1}, {options.get('profile') or options['arm']} · " if "side" in options else ""


def show_message_of(turn: LiveTurn, said: Sequence[Utterance]) -> None:
    """Draw the message of a turn in progress, unless it was stored in time to be among what was said."""
    if turn.text not in [each.content for each in said[-2 if turn.done else -1 :]]:
        bubble("patient").text(turn.text)


def show_draft(turn: LiveTurn) -> None:
    st.text(f"{turn.draft} …") if turn.draft else st.caption(literal(f"{turn.status}…"))


@st.fragment(run_every=0.4)
def _stream(turn: LiveTurn, state: _State) -> None:
    """Draw the reply so far. When the turn ends, the whole page is drawn again."""
    if not turn.done:
        return show_draft(turn)
    try:
        reply = run(turn.answer())
        if not turn.saved:  # otherwise, what is left over is a later message that was refused meanwhile
            state.left_over = (turn.text, reply)
    except CareLabError as error:
        state.left_over = (turn.text, str(error))
    finally:
        state.key, state.turn = turn.key, None
    st.rerun()


def page(system: System, title: str) -> None:
    """Draw the whole page of a system that brings no script of its own."""
    chat = Chat(system)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(title, width="stretch", anchor=False)
        chat.controls()
    left, right = st.columns([2, 1], gap="medium")
    with left:
        chat.show(AGENTS.about(system.agent) or "Write in English or Chinese.")
        chat.box()
        st.caption(DISCLAIMER)
    with right:
        if system.panel:
            pkgutil.resolve_name(system.panel)(chat)
        busy_models()
