"""The form in which the guard reads text."""

from functools import cache

from pipelines.dialogue.text import fold
from pipelines.runtime.paths import content


@cache
def _simplified() -> dict[int, str]:
    return {ord(pair[0]): pair[1] for pair in content("safety/crisis.yaml")["traditional"].split()}


def plain(text: str) -> str:
    """Folded, in simplified characters, and without Markdown emphasis."""
    return fold(text).translate(_simplified()).replace("*", "")
