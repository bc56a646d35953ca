"""What the first visit to each page would otherwise wait for. It loads no model."""

import inspect
import pkgutil
from importlib import import_module

import components


def preload() -> None:
    from components.study_results import example_overview

    if overview := example_overview():
        for name in ("ig", "ctrs", "conviction"):
            overview.figure_of(name).to_json()
    inspect.stack()  # Streamlit calls it at its first element, and the first call looks up every module's file
    for module in pkgutil.iter_modules(components.__path__):
        import_module(f"components.{module.name}")
