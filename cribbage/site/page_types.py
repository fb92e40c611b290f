"""Writes the page's types and lists as JavaScript modules, from cribbage/protocol and the English locale files."""

import json
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType, NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from cribbage import protocol

from .tools import WEB

_HEADER = "// Written by `python -m cribbage.protocol`. Do not edit."
_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", object: "unknown"}


def declarations(group: str) -> ModuleType:
    return import_module(f"{protocol.__name__}.{group}")


def operations() -> dict[str, tuple[Any, ...]]:
    """The request type and the reply type of each `op`."""
    return {
        f"{group}.{name}": get_args(operation)
        for group in protocol.GROUPS
        for name, operation in get_type_hints(declarations(group).Operations, include_extras=True).items()
    }


def _object_type(declared: Any) -> str:
    fields = (
        f"{json.dumps(key)}{'?' * (key in declared.__optional_keys__)}: {page_type(field)}"
        for key, field in get_type_hints(declared, include_extras=True).items()
    )
    return "{" + ", ".join(fields) + "}"


def _group_of(declared: Any) -> str | None:
    """The module of cribbage/protocol that declares a TypedDict. A package there counts as one module."""
    place = declared.__module__.removeprefix(f"{protocol.__name__}.")
    return None if place == declared.__module__ else str(place.partition(".")[0])


def page_type(declared: Any) -> str:
    """A Python type in TypeScript's notation."""
    origin, parts = get_origin(declared), get_args(declared)
    if is_typeddict(declared):
        group = _group_of(declared)
        is_named = group and not declared.__name__.startswith("_")
        return f'import("./{group}.js").{declared.__name__}' if is_named else _object_type(declared)
    if origin in (Required, NotRequired):
        return page_type(parts[0])
    if origin in (Literal, Annotated):
        return " | ".join(map(json.dumps, parts if origin is Literal else parts[1]))
    if origin in (Union, UnionType):
        return " | ".join(map(page_type, parts))
    if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
        return f"Array<{page_type(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(page_type, parts))}]"
    if origin is dict:
        return f"Record<{page_type(parts[0])}, {page_type(parts[1])}>"
    if declared in _SIMPLE:
        return _SIMPLE[declared]
    raise TypeError(f"{declared!r} can't be declared in cribbage/protocol; for any JSON value, use `object`")


def _group_lines(module: ModuleType) -> Iterator[str]:
    for name, value in vars(module).items():
        if name.startswith("_") or name == "Operations":
            continue
        if is_typeddict(value) and _group_of(value) == module.__name__.rpartition(".")[2]:
            yield f"/** @typedef {{{_object_type(value)}}} {name} */"
        elif get_origin(value) in (Literal, Annotated, Union, UnionType):
            yield f"/** @typedef {{{page_type(value)}}} {name} */"
    for name, value in getattr(module, "CONSTANTS", {}).items():
        yield f"export const {name} = /** @type {{const}} */ ({json.dumps(value)});"


def _operation_lines() -> Iterator[str]:
    yield "/** @typedef {{"
    for op, (request, reply) in operations().items():
        yield f' *   "{op}": {{request: {page_type(request)}, reply: {page_type(reply)}}},'
    yield " * }} Operations */"


def _message_lines() -> Iterator[str]:
    """With every key as a type, tsc checks even the keys that the page builds from templates."""
    yield "/** @typedef {("
    for path in sorted((WEB / "locales" / "en").glob("*.json")):
        yield from (f" *   | {json.dumps(key)}" for key in json.loads(path.read_bytes()))
    yield " * )} MessageKey */"


def page_modules() -> dict[str, str]:
    """The text of each file, by name."""
    names = (module.name for module in iter_modules(protocol.__path__) if not module.name.startswith("_"))
    lines = {name: _group_lines(declarations(name)) for name in names}
    lines |= {"operations": _operation_lines(), "messages": _message_lines()}
    return {f"{name}.js": "\n".join((_HEADER, *body, "export {};", "")) for name, body in lines.items()}


def write_page_types(folder: Path = WEB / "generated" / "protocol") -> None:
    """Files that are up to date are left alone, since another build may be reading them."""
    modules = page_modules()
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in modules.items():
        if not (path := folder / name).exists() or path.read_text("utf-8") != text:
            path.write_text(text, "utf-8")
    for path in folder.iterdir():
        if path.name not in modules:
            path.unlink()
