from typing import NamedTuple

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.actions import QUIET, chromium
from tests.model_server import ModelServer
from tests.support import SMALL_MODEL, serving

expect.set_options(timeout=60_000)


class Site(NamedTuple):
    url: str
    models: ModelServer
    team: ModelServer
    """The consult team's own, since its test shuts it down."""


@pytest.fixture(scope="package")
def launch():
    path = chromium()
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


@pytest.fixture(scope="package")
def browser(launch):
    return launch()


@pytest.fixture(scope="package")
def site(launch, tmp_path_factory):
    """One server for the tests that need no settings of their own, each as a new visitor. Triage has no model."""
    models, team = ModelServer(), ModelServer()
    roles = dict.fromkeys(["THERAPIST", "SUPERVISOR", "PATIENT", "JUDGE", "BASELINE"], models) | {"CONSULT": team}
    settings = {"CARELAB_HOME": str(tmp_path_factory.mktemp("home")), "CARELAB_ENV_FILE": "", "CARELAB_TOKEN": "open"}
    for role, server in roles.items():
        settings |= {f"{role}_BASE_URL": server.url, f"{role}_MODEL": "scripted", f"{role}_API_KEY": "sk-very-secret"}
    settings["CONSULT_MODEL"] = "scripted-team"
    with serving(CARELAB_GENERATOR=SMALL_MODEL, CARELAB_GUARD_ENCODER="false", USE_CHROMA="false", **settings) as url:
        yield Site(url, models, team)
    for server in (models, team):
        server.shutdown()
        server.server_close()


@pytest.fixture
def models(site):
    site.models.by_task.clear()
    site.models.requests.clear()
    return site.models


@pytest.fixture
def page(site, new_page):
    return new_page(site.url)


@pytest.fixture
def new_page(browser):
    """A new browser, with its own cookies. No page may fetch anything from another host."""
    contexts, outside = [], []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    def open_page(url):
        context = browser.new_context(base_url=url, viewport={"width": 1360, "height": 900}, reduced_motion="reduce")
        context.set_default_timeout(60_000)
        context.route(lambda address: address.startswith("http") and not address.startswith(url), refuse)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert outside == []
