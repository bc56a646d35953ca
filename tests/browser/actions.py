"""What browser tests do on any page."""

import os
import shutil
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import expect

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
"""Chromium's flags for making no request of its own."""


def chromium():
    """Its path. Without one the test is skipped, except in CI."""
    names = [os.environ.get("CHROMIUM") or "chromium", "chromium-browser", "google-chrome"]
    if (path := next(filter(None, map(shutil.which, names)), None)) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH; install it or set CHROMIUM")
    return path


def send(page, message, placeholder="What is on your mind?"):
    box = page.get_by_placeholder(placeholder)
    box.fill(message)
    box.press("Enter")


def button(page, name):
    return page.get_by_role("button").filter(has=page.get_by_text(name, exact=True)).locator("visible=true")


def expect_three_curves(page):
    plots = page.locator(".js-plotly-plot")
    expect(plots).to_have_count(3, timeout=300_000)
    for index, title in enumerate(["Information gain", "CTRS so far", "Belief conviction"]):
        expect(plots.nth(index)).to_contain_text(title)
        expect(plots.nth(index).locator(".scatterlayer .point").first).to_be_visible()


def choose(page, label, option, exact=False):
    """A list closes if the page scrolls or shifts under it, so it is opened again until its option has been clicked."""
    box = page.get_by_role("combobox", name=label, exact=exact)
    for seconds in (2, 5, 10, 40):
        if box.get_attribute("aria-expanded") != "true":
            box.click()
        with suppress(BrowserTimeout):
            return page.get_by_role("option", name=option).click(timeout=seconds * 1000)
    pytest.fail(f"{label} has no option {option}")


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.path().read_bytes()


def upload(page, files, position=0):
    sent = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    page.locator("input[type=file]").nth(position).set_input_files(sent)


def from_menu(page, group, name):
    page.get_by_test_id("stTopNavSection").filter(has_text=group).locator("visible=true").click()
    page.get_by_role("menuitem", name=name).click()


def drawn(page, heading="h1"):
    expect(page.locator(heading)).to_be_visible()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
