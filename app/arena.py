"""The Gradio page: a plain chat with one agent. Its conversations are the same browser's in the dashboard."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import gradio as gr

from components.words import DISCLAIMER
from pipelines.cbt import chat
from pipelines.cbt.arms import ARMS, Arm
from pipelines.runtime import bridge
from pipelines.runtime.errors import CareLabError
from pipelines.runtime.identity import COOKIE, Principal
from pipelines.runtime.lab import lab

Bubbles = list[dict[str, Any]]


def create_arena() -> gr.Blocks:
    page = gr.Blocks(title="CareLab", analytics_enabled=False)
    with page:
        gr.Markdown(f"# CareLab chat\n{DISCLAIMER} [Open the dashboard](/)")
        conversation_id = gr.State(None)
        arm = gr.Radio(list(ARMS), value="cbt-discover", label="Agent")
        bubbles = gr.Chatbot(show_label=False, render_markdown=False, buttons=[], height=440)
        message = gr.Textbox(show_label=False, placeholder="What is on your mind?", submit_btn=True)
        message.submit(
            _talk,
            [message, arm, conversation_id, bubbles],
            [message, conversation_id, bubbles],
            api_visibility="private",
            concurrency_limit=None,
        )
        gr.on(
            [arm.change, bubbles.clear],
            lambda: (None, []),
            outputs=[conversation_id, bubbles],
            api_visibility="private",
        )
    return page


async def _talk(
    text: str, arm: Arm, conversation_id: str | None, shown: Bubbles, request: gr.Request
) -> AsyncIterator[tuple[Any, str | None, Bubbles]]:
    who = lab().signer.verify(dict(request.cookies).get(COOKIE)) or Principal(f"visitor-{request.session_hash}"[:100])
    shown = [*shown, {"role": "user", "content": text}]
    try:
        conversation_id = conversation_id or (await bridge.call(chat.start(who, arm))).id
        turn = await bridge.call(chat.begin(who, conversation_id, text))
        answer = bridge.submit(turn.answer())
        box: Any = ""
        while not answer.done():
            yield box, conversation_id, [*shown, {"role": "assistant", "content": turn.draft or f"{turn.status}…"}]
            box = gr.skip()
            await asyncio.sleep(0.2)
        reply = answer.result().reply
    except CareLabError as error:
        if (help_lines := chat.help_if_in_crisis(text)) is None:
            yield text, conversation_id, [*shown, {"role": "assistant", "content": f"No reply. {error}"}]
            return
        reply = help_lines
    label = ". ".join(filter(None, [reply.engine.label if reply.engine else None, reply.note]))
    yield "", conversation_id, [*shown, {"role": "assistant", "content": f"{reply.content}\n\n[{label}]"}]
