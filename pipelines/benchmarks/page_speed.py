"""How long pages take to draw in Chromium, on a server that has just started."""

import os
import shutil
import time
from collections.abc import Callable
from operator import add
from typing import TYPE_CHECKING

from pipelines.base.errors import BadInput
from pipelines.benchmarks.figures import Outcome, mean
from pipelines.benchmarks.loopback import serving

if TYPE_CHECKING:
    from playwright.sync_api import Page

_MENU = [
    ("", ["Chat", "Experiments", "Score", "Compare"]),
    ("Care systems", ["Campus", "Triage", "Cognitive load"]),
    ("Tools", ["Pipelines", "Benchmarks", "Models"]),
    ("", ["Home"]),
]
_DRAWN = """before => document.querySelector('[data-testid=stApp]')?.dataset.testScriptState === 'notRunning'
    && ![before, undefined].includes(document.querySelector('[data-testid=stMain] h1')?.textContent)
    && !document.querySelector('[data-testid=stSkeleton], [data-stale=true]')"""
_TITLE = "document.querySelector('[data-testid=stMain] h1').textContent"


def measure(runs: int, say: Callable[[str], None]) -> Outcome:
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        path = None
    if not path:
        raise BadInput("This needs `pip install playwright`, and Chromium on PATH or named by CHROMIUM.")

    starting, first, ready, megabytes = [], [], [], []
    visits: dict[tuple[str, str], list[float]] = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        for number in range(runs):
            began = time.perf_counter()
            with (
                serving("/_stcore/health") as (http, process),
                browser.new_context(viewport={"width": 1920, "height": 1080}) as tab,
            ):
                starting.append(time.perf_counter() - began)
                page, began = tab.new_page(), time.perf_counter()
                page.goto(str(http.base_url))
                page.wait_for_function(_DRAWN, arg="")
                first.append(time.perf_counter() - began)
                http.get("/api/health")
                ready.append(time.perf_counter() - began + starting[-1])
                for visit in ("first", "later"):
                    for group, names in _MENU:
                        for name in names:
                            visits.setdefault((visit, name), []).append(_switch(page, group, name))
                megabytes.append(sum(each.memory_info().rss for each in [process, *process.children()]) / 1e6)
            say(f"Run {number + 1}: the first page took {first[-1]:.1f} s")
    return Outcome(
        title="Pages in Chromium, with no key",
        figures=[
            mean("seconds until it answers", "the server", starting),
            mean("seconds to the first page", "an empty browser cache", first),
            mean("seconds from the command to a drawn Home", "the two together", [*map(add, starting, first)]),
            mean("seconds from the command until all is ready", "the other pages and the API", ready),
            *(mean(f"seconds to switch, {visit} visit", name, seconds) for (visit, name), seconds in visits.items()),
            mean("MB after every page", "the server", megabytes),
        ],
        notes=["A page is drawn when its script has ended and nothing in it is a placeholder."],
    )


def _switch(page: "Page", group: str, name: str) -> float:
    if group:
        page.get_by_test_id("stTopNavSection").filter(has_text=group).locator("visible=true").click()
    page.wait_for_timeout(1000)  # a person looks at a page before leaving it
    link, before = page.get_by_role("menuitem" if group else "link", name=name).first, page.evaluate(_TITLE)
    link.wait_for()
    began = time.perf_counter()
    link.dispatch_event("click")
    page.wait_for_function(_DRAWN, arg=before)
    return time.perf_counter() - began
