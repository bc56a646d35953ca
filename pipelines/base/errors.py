"""Errors whose message is written for the user: each names the cause and, where there is one, the fix."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError
from pydantic_core import ErrorDetails


class CareLabError(Exception):
    """Work that failed. The command line exits with 1."""

    code = "failed"
    step: str | None = None
    """The pipeline step in which it happened, if it was in one."""


class BadInput(CareLabError):
    """A wrong argument, file or setting. The command line exits with 2."""

    code = "bad_input"


class NotFound(BadInput):
    """No such record, or one that belongs to someone else: the two look alike on purpose."""

    code = "not_found"


class Forbidden(BadInput):
    code = "forbidden"


class NotSignedIn(Forbidden):
    """No credentials, or ones that are wrong or no longer hold."""

    code = "not_signed_in"


class Throttled(BadInput):
    code = "throttled"

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Taken(BadInput):
    """A name that must be unique is in use."""

    code = "taken"


class ServiceError(CareLabError):
    """A server other than a model's did not do what it was asked."""

    code = "service"


class StorageError(CareLabError):
    code = "storage"


@contextmanager
def about(name: str) -> Iterator[None]:
    """Put the name of a file or a record before what is wrong with it."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None


@contextmanager
def validating(lead: str, kind: type[CareLabError] = BadInput) -> Iterator[None]:
    """Report a failed validation in the block as `lead`, followed by the fields that are wrong."""
    try:
        yield
    except ValidationError as error:
        raise kind(f"{lead} {describe_invalid(error)}.") from None


def describe_invalid(error: ValidationError) -> str:
    """Describe the first few problems by field, without values: they may be a key or a model's private text."""
    problems = [
        f"{'.'.join(map(str, problem['loc']))}: {_plainly(problem)}".removeprefix(": ") for problem in error.errors()
    ]
    return "; ".join(problems[:4]) + (f"; and {len(problems) - 4} more" if len(problems) > 4 else "")


def _plainly(problem: ErrorDetails) -> str:
    if problem.get("ctx", {}).get("min_length") == 1:
        return "it cannot be empty"
    words = {"missing": "it is missing", "extra_forbidden": "there is no such field"}.get(problem["type"])
    return words or re.sub(r"^(Input|String|List|Tuple) should", "it should", problem["msg"]).removeprefix(
        "Value error, "
    )
