"""Handing a row or an alert to another server, by plain HTTP or by MCP."""

import asyncio
import importlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import httpx2
from pydantic import HttpUrl, SecretStr

from pipelines.dialogue.text import shorten
from pipelines.runtime.errors import ServiceError
from pipelines.safety.delivery import mail
from pipelines.safety.delivery.notice import Notice, Receipt
from pipelines.safety.delivery.settings import DeliverySettings
from pipelines.storage.outbox import Channel

TOOLS: dict[Channel, str] = {"excel": "mindbridge_write_excel_report", "email": "mindbridge_send_risk_alert"}
TIMEOUT_SECONDS = 30.0


async def post_row(settings: DeliverySettings, notice: Notice) -> Receipt:
    await _post("MCP_EXCEL_URL", settings.excel_url, "write", settings.excel_token, notice, {})
    return Receipt("http")


async def post_alert(settings: DeliverySettings, notice: Notice) -> Receipt:
    email = {"recipients": settings.recipients, "subject": mail.subject(notice), "text": mail.text(notice)}
    await _post("MCP_EMAIL_URL", settings.email_url, "send", settings.email_token, notice, email)
    return Receipt("http")


async def call_tool(settings: DeliverySettings, channel: Channel, notice: Notice) -> Receipt:
    await asyncio.to_thread(importlib.import_module, "mcp")  # on the loop, its import would stall every chat
    from mcp import Client
    from mcp.client.sse import sse_client
    from mcp.client.streamable_http import streamable_http_client

    url, headers = httpx2.URL(str(settings.server_url)), _authorised(settings.server_token)
    url = url.copy_with(path="/sse") if url.path == "/" else url
    statuses: list[int] = []

    async def note(response: httpx2.Response) -> None:
        statuses.append(response.status_code)

    hooks = {"response": [note]}
    async with (
        _explained("MCP_SERVER_URL", statuses),
        httpx2.AsyncClient(headers=headers, timeout=None, event_hooks=hooks) as http,
    ):
        client = (
            # SSE is older than the probe for a protocol version, and some of its servers never answer one.
            Client(sse_client(str(url), headers), mode="legacy")
            if url.path.rstrip("/").endswith("/sse")
            else Client(streamable_http_client(str(url), http_client=http))
        )
        async with client:
            result = await client.call_tool(TOOLS[channel], notice.model_dump(mode="json", exclude_none=True))
    if result.is_error:
        said = shorten(" ".join(getattr(part, "text", "") for part in result.content), 400)
        raise ServiceError(f"The server at MCP_SERVER_URL reports: {said}")
    answer = result.structured_content if isinstance(result.structured_content, dict) else {}
    warning = shorten(str(answer.get("warning") or ""), 400)
    return Receipt("log" if answer.get("mode") == "log" else "mcp", warning or None)


async def _post(
    setting: str, base: HttpUrl | None, verb: str, token: SecretStr | None, notice: Notice, more: dict[str, Any]
) -> None:
    url = httpx2.URL(str(base))
    url = url.copy_with(path=f"{url.path.rstrip('/')}/{verb}")
    headers = {**_authorised(token), "Idempotency-Key": f"{verb}-{notice.report_id}"}
    async with _explained(setting, []), httpx2.AsyncClient(timeout=None) as http:
        (await http.post(url, json=notice.model_dump(mode="json") | more, headers=headers)).raise_for_status()


def _authorised(token: SecretStr | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token.get_secret_value()}"} if token else {}


@asynccontextmanager
async def _explained(setting: str, statuses: list[int]) -> AsyncIterator[None]:
    """One limit on the whole exchange. Errors name the setting and not its address, which may hold a secret."""
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            yield
    except Exception as raised:
        error = raised
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        status = error.response.status_code if isinstance(error, httpx2.HTTPStatusError) else [200, *statuses][-1]
        if isinstance(error, TimeoutError):
            cause = f"did not answer within {TIMEOUT_SECONDS:g} s"
        elif isinstance(error, httpx2.TransportError):
            cause = f"could not be reached, or dropped the connection ({type(error).__name__})"
        elif status in (401, 403):
            cause = f"answered {status}. Check {setting.replace('_URL', '_TOKEN')}"
        else:
            cause = f"answered {status}" if status >= 300 else f"gave no usable answer ({type(error).__name__})"
        raise ServiceError(f"The server at {setting} {cause}.") from None
