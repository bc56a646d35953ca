"""CareLab's logic. What this module exports is the public Python API; everything below it is internal."""

import os as _os

__version__ = "0.1.0"
__all__ = ["__version__"]

# These libraries read their switch once, when they are imported, so it is set before any of them can be.
for _name, _value in {
    "ORT_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "GRADIO_ANALYTICS_ENABLED": "False",
}.items():
    _os.environ.setdefault(_name, _value)
