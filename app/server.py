"""One port for everything: the API under /api, Gradio at /arena, and Streamlit at /."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import gradio as gr
import streamlit as st
from fastapi import FastAPI
from fastapi.responses import RedirectResponse

from app.api.routes import create_api
from app.arena import create_arena
from app.identity import Identify
from pipelines.experiments import runs
from pipelines.runtime import bridge
from pipelines.runtime.lab import close_lab


def create_app(on_ready: Callable[[], None]) -> FastAPI:
    dashboard = st.App(Path(__file__).with_name("main.py"))
    dashboard_lifespan = dashboard.lifespan()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await bridge.call(runs.resume_abandoned())
        async with dashboard_lifespan(app):
            on_ready()
            yield
        await asyncio.to_thread(close_lab)

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Identify)
    # Streamlit answers any path with its own page, so it comes last, and /api is an app that has its own 404.
    app.mount("/api", create_api())
    app.add_api_route("/api", lambda: RedirectResponse("/api/docs"))
    app.add_api_route("/arena", lambda: RedirectResponse("/arena/"))
    theme = gr.themes.Soft(primary_hue="teal", font=["system-ui", "sans-serif"], font_mono=["monospace"])
    gr.mount_gradio_app(app, create_arena(), "/arena", theme=theme, footer_links=[], ssr_mode=False)
    app.mount("/", dashboard)
    return app
