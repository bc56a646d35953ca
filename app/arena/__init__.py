"""The Gradio page: the blind arena for raters, and transcript scoring."""

import gradio as gr
from fastapi import FastAPI
from fastapi.responses import RedirectResponse

from app.arena import scoring, voting
from components.words import DISCLAIMER
from pipelines.base.errors import CareLabError
from pipelines.base.paths import ASSETS
from pipelines.experiments import arena
from pipelines.hosting import destinations
from pipelines.runtime import bridge

# The colours of app/.streamlit/config.toml.
_COLOURS = {
    "body_background_fill": ("#fdfdfc", "#111817"),
    "background_fill_primary": ("#fdfdfc", "#111817"),
    "background_fill_secondary": ("#f0f4f3", "#1d2826"),
    "block_background_fill": ("#fdfdfc", "#111817"),
    "body_text_color": ("#1c2826", "#e7eeec"),
    "button_primary_background_fill": ("#0f766e", "#14a394"),
}


def create_arena(path: str, upload_bytes: int) -> FastAPI:
    page = gr.Blocks(title="CareLab arena", analytics_enabled=False, fill_width=True, delete_cache=(600, 600))
    with page:
        logo = (ASSETS / "logo.svg").read_text("utf-8")
        gr.HTML(f'<header><a href="/" aria-label="Open the dashboard">{logo}</a><h1>Blind arena</h1></header>')
        with gr.Tab("Blind comparison"):
            voting.show(page)
        with gr.Tab("Score a transcript"):
            scoring.show()
        page.load(_small_print, None, gr.Markdown(elem_id="small-print"), **voting.PRIVATE)
    theme = gr.themes.Default(
        primary_hue="teal", neutral_hue="neutral", font=["system-ui", "sans-serif"], font_mono=["monospace"]
    )
    theme.set(**{name + mode: pair[at] for name, pair in _COLOURS.items() for at, mode in enumerate(["", "_dark"])})
    app = FastAPI(openapi_url=None)
    app.add_api_route(path, lambda: RedirectResponse(f"{path}/"))
    gr.mount_gradio_app(
        app,
        page,
        path,
        theme=theme,
        css_paths=ASSETS / "arena.css",
        footer_links=[],
        ssr_mode=False,
        run_history=False,
        enable_monitoring=False,
        max_file_size=upload_bytes,
    )
    return app


async def _small_print(request: gr.Request) -> str:
    try:
        where = await bridge.call(
            destinations.describe_blind(request.state.who, await bridge.call(arena.chosen_arms()))
        )
    except CareLabError:
        where = ""  # the comparison shows the error
    return f"{where} What you write is stored on this server. {DISCLAIMER}"
