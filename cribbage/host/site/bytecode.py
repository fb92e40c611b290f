"""Runs inside Pyodide, under Node: compiles Python to the browser's bytecode, and finds which of the library is used.

It works in a folder that holds `job.json`. It imports nothing of ours, since it is copied there alone.
"""

import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path
from typing import Any

_UNCHECKED_HASH = (1).to_bytes(4, "little")
_WITHOUT_DOCSTRINGS = 2


def _compile_archive(source: str, target: str, optimize: int, wanted: set[str] | None = None) -> None:
    # Stored, not deflated: gzip does better on the whole, and imports have nothing to inflate.
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in sorted(old.namelist() if wanted is None else wanted):
            data = old.read(name)
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(data)
                name, data = name + "c", header + marshal.dumps(code)
            new.writestr(zipfile.ZipInfo(name), data)


def _import_if_module(name: str) -> None:
    """`from a import b` is listed as "a.b", though b may be a function."""
    parent, _, child = name.rpartition(".")
    if not parent or not hasattr(importlib.import_module(parent), child):
        importlib.import_module(name)


async def _prune_library(job: dict[str, Any]) -> None:
    """Do what the page will do, and keep the modules that were loaded."""
    sys.path.append(micropip := str(Path("micropip.whl").resolve()))
    await importlib.import_module("micropip").install(f"emfs:{Path(job['sample']).resolve()}", deps=False)
    for name in job["imports"]:
        _import_if_module(name)
    library = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    for source, target in ((library, "library.zip"), (micropip, "micropip.zip")):
        with zipfile.ZipFile(source) as archive:
            names = archive.namelist()
        wanted = {name for name in names if f"{source}/{name}" in loaded or name.startswith(tuple(job["whole"]))}
        _compile_archive(source, target, _WITHOUT_DOCSTRINGS, wanted)


async def main() -> None:
    job = json.loads(Path("job.json").read_text())
    if job["task"] == "library":
        await _prune_library(job)
    else:
        for name in job["imports"]:
            _import_if_module(name)  # This runs on the pruned library, so whatever that lacks fails the build.
        _compile_archive("source.zip", "compiled.zip", optimize=0)
