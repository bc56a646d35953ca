"""Reading files as people save them, and writing them so that a crash never leaves half of one."""

import codecs
import errno
import json
import math
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

import pydantic_core
import yaml

from pipelines.dialogue.text import shorten, well_formed
from pipelines.runtime.errors import BadInput, StorageError

DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_MAX_DEPTH = 100


def decode(data: bytes, name: str) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or GB18030."""
    marked = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]
    if not marked and 0 < data.count(0) < len(data) / 50:
        with suppress(UnicodeDecodeError):  # a stray NUL in UTF-8, as logs and exports leave
            return data.decode("utf-8-sig").replace("\0", "")
    # Without a mark, UTF-16 shows by its ASCII characters, whose zero bytes fall on one side.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if not marked and max(even, odd) > 4 * min(even, odd):
        marked = ["utf-16-be" if even > odd else "utf-16-le"]
    for encoding in marked[:1] or ["utf-8-sig", "gb18030"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise BadInput(f"{name} is not text in UTF-8, UTF-16 or GB18030. Save it as UTF-8.")


def read_bytes(path: Path, limit: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limit)
    except FileNotFoundError:
        raise BadInput(f"{path} does not exist.") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def unpasted(text: str) -> str:
    """With plain line ends, and without what copying from a terminal or a chat adds: colours, and a Markdown fence."""
    text = re.sub(r"\x1b\[[0-9;]*m", "", text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff"))
    fenced = re.fullmatch(r"```\w*\n(.*)\n```", text.strip(), re.DOTALL)
    return fenced[1] if fenced and "\n```" not in fenced[1] else text


def read_json(path: Path) -> Any:
    return parse_json(unpasted(read_text(path)), str(path))


def storable(value: Any, depth: int = 0) -> Any:
    """Parsed JSON without what no file or database would take back: half an emoji, a NUL, NaN and infinity."""
    if isinstance(value, str):
        return well_formed(value)
    if depth > _MAX_DEPTH:
        raise RecursionError
    if isinstance(value, dict):
        return {well_formed(key): storable(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [storable(item, depth + 1) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def parse_json(text: str, name: str, one_line: bool = False) -> Any:
    if not text.strip():
        raise BadInput(f"{name} is empty.")
    try:
        return storable(json.loads(text, strict=False))
    except json.JSONDecodeError as error:
        where = f"column {error.colno}" if one_line else f"line {error.lineno}, column {error.colno}"
        raise BadInput(f"{name} is not valid JSON: {error.msg.removesuffix(' at')} at {where}.") from None
    except RecursionError:
        raise BadInput(f"{name} is nested too deeply to be read as JSON.") from None
    except ValueError:
        raise BadInput(f"{name} holds a number that is too long to read.") from None


def parse_yaml(text: str, name: str) -> dict[str, Any]:
    """A file of `key: value` lines. Aliases are refused, since a few lines of them can expand without bound."""
    # Web pages give no-break spaces for the ones that YAML counts.
    text = re.sub(r"(?m)(?:^|(?<=[:-]))[ \xa0]+", lambda match: " " * len(match[0]), unpasted(text))
    try:
        depth = 0
        for event in yaml.parse(text, yaml.SafeLoader):
            if isinstance(event, yaml.AliasEvent):
                raise BadInput(f"{name} uses a YAML alias (*name). Write the value out.")
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_DEPTH:
                raise BadInput(f"{name} is nested too deeply to be read as YAML.")
        value = storable(_as_typed(yaml.compose(text, yaml.SafeLoader), name))
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or "it cannot be parsed"
        raise BadInput(f"{name} is not valid YAML: {cause}{f' at line {mark.line + 1}' if mark else ''}.") from None
    if not isinstance(value, dict):
        raise BadInput(f"{name} must hold `key: value` lines.")
    return value


def _as_typed(node: yaml.Node | None, name: str) -> Any:
    """YAML would read 1.10 as 1.1, 010 as 8, 17:00 as 1020 and NO as false. Those stay text, for a model to convert."""
    if isinstance(node, yaml.MappingNode):
        fields: dict[str, Any] = {}
        for key, item in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise BadInput(f"{name} has a key at line {line} that is not text. Put what starts with {{ in quotes.")
            if (label := well_formed(key.value)) in fields:
                raise BadInput(f"{name} has the key {shorten(label, 40)} a second time at line {line}.")
            fields[label] = _as_typed(item, name)
        return fields
    if isinstance(node, yaml.SequenceNode):
        return [_as_typed(item, name) for item in node.value]
    if node is None or node.tag.endswith(":null"):
        return None
    if node.tag.endswith(":bool"):
        return {"true": True, "false": False}.get(node.value.lower(), node.value)
    with suppress(ValueError):
        if node.tag.endswith((":int", ":float")) and str(number := json.loads(node.value)) == node.value:
            return number
    return node.value


def to_json(value: Any) -> str:
    json.dumps(value, allow_nan=False)  # to refuse what JSON cannot hold; asked to indent, it is many times slower
    return pydantic_core.to_json(value, indent=2).decode() + "\n"


def write_json(path: Path, value: Any) -> None:
    write_bytes(path, to_json(value).encode())


def what_to_do(error: OSError) -> str:
    if error.errno in DISK_FULL:
        return "Free some space on that disk, or choose another."
    return "Check the path and its permissions."


def write_bytes(path: Path, data: bytes) -> None:
    temporary = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"{path} cannot be written: {error.strerror}. {what_to_do(error)}") from None
