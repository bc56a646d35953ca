"""Importing what the pages need in the background, Home's part first, so that the server answers sooner.

Whoever needs a part waits for it here, since two threads that import one package at once can find it half made.
"""

import inspect
import pkgutil
import threading
from importlib import import_module

import components
from pipelines.registry import SYSTEMS

_HEAD_START_SECONDS = 3
"""A browser takes about this long to draw Home, and more imports meanwhile would slow it."""

_has_started, _home_is_ready, _rest_is_wanted, _rest_is_ready = (threading.Event() for _ in range(4))


def start() -> None:
    _has_started.set()
    threading.Thread(target=_run, name="warm-up", daemon=True).start()


def wait(only_home: bool = False) -> None:
    if _has_started.is_set():
        (_home_is_ready if only_home else _rest_is_ready).wait()


def go_on() -> None:
    """Say that something other than Home is wanted, which ends its head start."""
    _rest_is_wanted.set()


def prepare_home() -> None:
    from components.study_results import example_overview

    if overview := example_overview():
        for name in overview.curves.leading:
            overview.curves.figure(name).to_json()
    inspect.stack()  # Streamlit calls it at its first element, and the first call looks up every module's file


def prepare_the_rest() -> None:
    """Import every system and view. It loads no model."""
    list(SYSTEMS.values())
    for module in pkgutil.walk_packages(components.__path__, "components."):
        import_module(module.name)


def _run() -> None:
    try:
        prepare_home()
        _home_is_ready.set()
        _rest_is_wanted.wait(_HEAD_START_SECONDS)
        prepare_the_rest()
    finally:
        _home_is_ready.set()
        _rest_is_ready.set()
