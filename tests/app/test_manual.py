"""The manual names only commands, flags and places that exist."""

import re

import pytest
import typer

from app.cli import cli
from tests.support import ROOT

pytestmark = pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda page: page.name
)


def anchors(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose)}


def test_each_command_exists_and_takes_its_flags(page):
    root = typer.main.get_command(cli)
    for line in re.findall(
        r"(?m)(?:^|`|\| |=\w+ )(?:carelab|python start\.py) (?!test)([a-z][^`#\n]*)", page.read_text("utf-8")
    ):
        command, words = root, line.split()
        while hasattr(command, "get_command") and words and words[0].islower():
            command = command.get_command(None, words.pop(0))
            assert command, line
        flags = {flag for each in command.params for flag in each.opts + each.secondary_opts}
        assert set(re.findall(r"--[a-z-]+", line)) <= flags, line


def test_each_link_leads_to_its_file_and_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
