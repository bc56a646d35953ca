"""One port for everything: the API under /api, Gradio at /arena, MCP at /mcp and /sse, and Streamlit at /."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from app import warm_up
from app.deferred import Deferred
from app.edge import edge
from app.edge.arena import PerBrowserArena
from app.edge.dashboard import PerBrowserDashboard, create_dashboard
from app.edge.limits import UploadAllowance
from app.identity import Identify
from pipelines.alerts.settings import delivery_settings
from pipelines.hosting import upkeep
from pipelines.hosting.edge_settings import edge_settings
from pipelines.runtime import bridge
from pipelines.runtime.lab import close_lab

_MCP_IS_OFF = "The MCP server is off. MCP_SERVER_ENABLED=true turns it on."


def create_app(on_ready: Callable[[], None]) -> Starlette:
    settings = edge_settings()
    dashboard = create_dashboard(Path(__file__).with_name("main.py"), settings)
    dashboard_lifespan, pages = dashboard.lifespan(), PerBrowserDashboard(dashboard, settings)
    api, arena = Deferred(_api), Deferred(_arena)
    parts: dict[str, ASGIApp] = dict.fromkeys(["api", "docs", "healthz", "mcp", "sse"], api) | {"arena": arena}

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        if part := parts.get(scope["path"].removeprefix("/").partition("/")[0]):
            warm_up.go_on()
        await (part or pages)(scope, receive, send)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with dashboard_lifespan(app):
            warm_up.start()
            api.start()
            on_ready()
            yield
        warm_up.go_on()
        await asyncio.gather(api.close(), arena.close())
        await asyncio.to_thread(close_lab)

    layers = [*edge(settings), Middleware(Identify), Middleware(UploadAllowance), Middleware(PerBrowserArena, "/arena")]
    app = Starlette(lifespan=lifespan, middleware=layers)
    app.router.default = route
    return app


def _api() -> Starlette:
    """Build the API and the MCP server. The background work begins with them."""
    warm_up.wait()
    from fastapi import FastAPI

    from app.api import triage
    from app.api.routes import create_api, mount_api

    tools = None
    if delivery_settings().server_enabled:
        from app.mcp.http import McpOverHttp

        tools = McpOverHttp()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await bridge.call(upkeep.start())
        async with tools.lifespan(app) if tools else nullcontext():
            yield

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    mount_api(app, create_api())
    app.include_router(triage.root_router)
    for path in ("/api", "/docs"):
        app.add_api_route(path, lambda: RedirectResponse("/api/docs"))
    if tools:
        app.router.routes.extend(tools.routes)
    else:
        for path in ("/mcp", "/sse"):
            app.add_api_route(path, lambda: PlainTextResponse(_MCP_IS_OFF, 404), methods=["GET", "POST"])
    return app


def _arena() -> Starlette:
    warm_up.wait()
    from app.arena import create_arena

    return create_arena("/arena", edge_settings().upload_bytes)
