"""Calling a tool: in this process, or on the MCP server at TRIAGE_MCP_URL."""

import asyncio
import importlib
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, get_type_hints

import httpx2
from pydantic import BaseModel, TypeAdapter, ValidationError

from pipelines.dialogue.text import shorten
from pipelines.runtime.errors import ServiceError, describe_invalid
from pipelines.triage.settings import TriageSettings, triage_settings

M = TypeVar("M", bound=BaseModel)

TIMEOUT_SECONDS = 30.0

_ANY: TypeAdapter[Any] = TypeAdapter(Any)


async def call(tool: Callable[..., Awaitable[M]], **arguments: Any) -> M:
    settings = triage_settings()
    if settings.mcp_url is None:
        return await tool(**arguments)
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            result = await _over_mcp(settings, tool.__name__, _ANY.dump_python(arguments, mode="json"))
    except Exception as raised:  # the SDK's failures come in groups, and their text may hold the address
        error = raised
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        raise ServiceError(
            f"The server at TRIAGE_MCP_URL gave no answer ({type(error).__name__}). Check it, and TRIAGE_MCP_TOKEN."
        ) from None
    if result.is_error:
        said = shorten(" ".join(getattr(part, "text", "") for part in result.content), 400)
        raise ServiceError(f"The server at TRIAGE_MCP_URL reports: {said}")
    gives: type[M] = get_type_hints(tool)["return"]
    try:
        return gives.model_validate(result.structured_content)
    except ValidationError as invalid:
        problem = describe_invalid(invalid)
        raise ServiceError(f"{tool.__name__} at TRIAGE_MCP_URL gave an answer of another shape: {problem}.") from None


async def _over_mcp(settings: TriageSettings, name: str, arguments: dict[str, Any]) -> Any:
    await asyncio.to_thread(importlib.import_module, "mcp")  # on the loop, its import would stall every chat
    from mcp import Client
    from mcp.client.sse import sse_client
    from mcp.client.streamable_http import streamable_http_client

    url = httpx2.URL(str(settings.mcp_url))
    url = url.copy_with(path="/mcp") if url.path == "/" else url
    headers = {"Authorization": f"Bearer {settings.mcp_token.get_secret_value()}"} if settings.mcp_token else {}
    async with httpx2.AsyncClient(headers=headers, timeout=None) as http:
        client = (
            Client(sse_client(str(url), headers), mode="legacy")
            if url.path.rstrip("/").endswith("/sse")
            else Client(streamable_http_client(str(url), http_client=http))
        )
        async with client:
            return await client.call_tool(name, arguments)
