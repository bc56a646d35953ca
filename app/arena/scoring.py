"""Scoring a transcript in Gradio, which `gradio_client` can call too."""

import asyncio
import html
from pathlib import Path
from typing import Any

import gradio as gr

from pipelines.base.disk import read_bytes
from pipelines.base.errors import CareLabError
from pipelines.files.transcripts.raw import MAX_FILE_BYTES, Upload
from pipelines.files.transcripts.roles import choices_from
from pipelines.runtime import bridge
from pipelines.scoring import batch
from pipelines.scoring.panel import Judging
from pipelines.scoring.rubric import DEFAULT


def show() -> None:
    with gr.Row():
        with gr.Column():
            text = gr.Textbox("", label="Transcript", lines=8, placeholder="Client: …\nTherapist: …")
            file = gr.File(None, label="Or a file, in any format that the dashboard reads", height=130)
            with gr.Row():
                therapist = gr.Textbox("", label="The therapist's name, if it is not a role")
                judge = gr.Textbox("", label="Judge", placeholder="encoder, llm or a profile")
                rubric = gr.Textbox(DEFAULT, label="Rubric")
            button = gr.Button("Score", variant="primary")
        result = gr.JSON(label="Reports", max_height=520)
    button.click(_score, [text, file, therapist, judge, rubric], result, api_name="score", concurrency_limit=4)


async def _score(
    request: gr.Request,
    text: str = "",
    file: str | None = None,
    therapist: str = "",
    judge: str = "",
    rubric: str = DEFAULT,
) -> dict[str, Any]:
    """Score a transcript for information gain, CTRS and conviction. Gives one report for each dialogue."""
    try:
        uploads = [Upload("text", text.encode(errors="replace"))] if text and text.strip() else []
        if file:
            uploads.append(Upload(Path(file).name, await asyncio.to_thread(read_bytes, Path(file), MAX_FILE_BYTES + 1)))
        judging = Judging.of(judges=[judge.strip()] if judge and judge.strip() else [], rubric=rubric or DEFAULT)
        choices = choices_from([therapist] if therapist and therapist.strip() else [], None, None)
        scored = await bridge.call(batch.score_uploads(request.state.who, uploads, choices, judging))
    except CareLabError as error:
        # Gradio shows the message as HTML.
        raise gr.Error(html.escape(str(error), quote=False), print_exception=False) from None
    return scored.model_dump(mode="json")
