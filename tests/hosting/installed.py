"""CareLab as pip installs it. .ci/wheel runs this from another folder, where the checkout cannot be imported."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from components.navigation import PAGES
from pipelines.base import paths

CHECKOUT = Path(os.environ["CHECKOUT"])
CARELAB = Path(sys.executable).with_name("carelab")
SMALL_MODEL = os.environ.get("TEST_GENERATOR") or "HuggingFaceTB/SmolLM2-135M-Instruct"
expect.set_options(timeout=90_000)


@pytest.fixture(autouse=True)
def _alone(monkeypatch, tmp_path):
    for name in re.findall(r"(?m)^# ([A-Z0-9_]+)=", (CHECKOUT / ".env.example").read_text("utf-8")):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CARELAB_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CARELAB_GENERATOR", SMALL_MODEL)
    monkeypatch.chdir(tmp_path)


def carelab(*arguments):
    subprocess.run([CARELAB, *arguments], check=True)


def test_the_checkout_is_out_of_reach():
    assert not paths.IN_CHECKOUT
    assert paths.ROOT.is_relative_to(Path(sys.prefix).resolve())
    assert CHECKOUT.resolve() not in [Path(each).resolve() for each in sys.path]


def test_it_simulates_and_scores_with_the_local_models():
    carelab("simulate", "--mode", "baseline", "--turns", "1", "--psyqa-index", "0", "--output", "talk.json")
    carelab("score", "--transcript", "talk.json", "--output", "report.json", "--export", "report.html")
    assert SMALL_MODEL in Path("talk.json").read_text("utf-8")
    assert json.loads(Path("report.json").read_text("utf-8"))["meta"]
    assert "CTRS" in Path("report.html").read_text("utf-8")


def test_it_writes_a_space_with_every_file_of_the_checkout():
    carelab("space", "space")
    folders = ["app", "assets", "components", "data", "pages", "pipelines", "start.py", "pyproject.toml"]
    tracked = subprocess.check_output(["git", "ls-files", "-z", *folders], cwd=CHECKOUT, text=True).split("\0")[:-1]
    assert [name for name in tracked if not Path("space", name).is_file()] == ["assets/home.png"]


def test_it_serves_every_page_with_its_theme_and_the_arena(monkeypatch):
    monkeypatch.setenv("CARELAB_GUARD_ENCODER", "false")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [CARELAB, "serve", "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
            chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
            page = playwright.chromium.launch(executable_path=chromium, args=flags).new_page()
            page.set_default_timeout(90_000)
            page.set_viewport_size({"width": 1900, "height": 900})
            page.goto(server.stdout.readline())
            expect(page.locator(".js-plotly-plot")).to_have_count(3)
            expect(page.locator(".stApp")).to_have_css("background-color", "rgb(253, 253, 252)")
            assert page.get_by_alt_text("Logo").first.evaluate("(image) => image.naturalWidth")
            for name in list(PAGES)[1:]:
                title = page.locator("h1").first.inner_text()
                if group := PAGES[name].group:
                    page.get_by_test_id("stTopNavSection").filter(has_text=group).locator("visible=true").click()
                page.locator(f"[data-testid^=stTopNav][href$='/{name}']:visible").click()
                expect(page.locator("h1").first).not_to_have_text(title)
                expect(page.locator(".stApp")).to_have_attribute("data-test-script-state", "notRunning")
                errors = page.locator("[data-testid=stException], [data-testid=stAlertContentError]")
                assert errors.all_inner_texts() == [], name
            page.goto(f"http://127.0.0.1:{port}/arena")
            expect(page.get_by_text("Write once")).to_be_visible()
        finally:
            server.terminate()
