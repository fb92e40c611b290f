"""Runs inside Pyodide, under Node: compiles Python to the browser's bytecode, and finds which of the library is used.

It works in a folder that holds `job.json`. It imports nothing of ours, since it is copied there alone.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

_UNCHECKED_HASH = (1).to_bytes(4, "little")
_WITHOUT_DOCSTRINGS = 2

_Compiler = Callable[[bytes, str], CodeType]


class _Slimmer(ast.NodeTransformer):
    """Takes out what the running game never reads: docstrings, and functions' annotations. Assertions stay."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.copy_location(ast.Pass(), node) if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        # For a class without a docstring, `dataclass` writes one, which is slow.
        node.body.insert(0, ast.Expr(ast.Constant("-")))
        return node


def _compile_library(source: bytes, name: str) -> CodeType:
    return compile(source, name, "exec", dont_inherit=True, optimize=_WITHOUT_DOCSTRINGS)


def _compile_game(source: bytes, name: str) -> CodeType:
    slim = ast.fix_missing_locations(_Slimmer().visit(ast.parse(source, name)))
    code: CodeType = compile(slim, name, "exec", dont_inherit=True, optimize=0)
    return code


def _add_compiled(archive: zipfile.ZipFile, name: str, data: bytes, compiler: _Compiler) -> None:
    if name.endswith(".py"):
        header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(data)
        name, data = name + "c", header + marshal.dumps(compiler(data, name))
    # Stored, not deflated: xz does better on the whole, and imports have nothing to inflate.
    archive.writestr(zipfile.ZipInfo(name), data)


def _compile_archive(source: str, target: str, compiler: _Compiler, wanted: set[str] | None = None) -> None:
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "a") as new:
        for name in sorted(old.namelist() if wanted is None else wanted):
            _add_compiled(new, name, old.read(name), compiler)


def _loaded_from(archive: str) -> set[str]:
    """A module that is built into Python may name a file there too, but doesn't need it."""
    specs = (vars(module).get("__spec__") for module in sys.modules.values() if isinstance(module, ModuleType))
    origins = (spec.origin for spec in specs if spec and spec.origin)
    return {origin.removeprefix(f"{archive}/") for origin in origins if origin.startswith(f"{archive}/")}


def _import_if_module(name: str) -> None:
    """`from a import b` is listed as "a.b", though b may be a function."""
    parent, _, child = name.rpartition(".")
    if not parent or not hasattr(importlib.import_module(parent), child):
        importlib.import_module(name)


async def _prune_library(job: dict[str, Any]) -> None:
    """Do what the page will do, and keep the modules that were loaded."""
    library = next(path for path in sys.path if path.endswith(".zip"))  # The standard library comes first.
    for name in job["imports"]:
        _import_if_module(name)
    importlib.invalidate_caches()  # The page calls this at every start, and it imports more.
    for_playing = {name.partition("/")[0] for name in _loaded_from(library)}
    sys.path.append(micropip := str(Path("micropip.whl").resolve()))
    await importlib.import_module("micropip").install(f"emfs:{Path(job['sample']).resolve()}", deps=False)
    with zipfile.ZipFile(library) as archive:
        wanted = _loaded_from(library) | {name for name in archive.namelist() if name.startswith(tuple(job["whole"]))}
    wanted = {name for name in wanted if not name.startswith(tuple(job["unwanted"]))}
    # Packages that only installation needs travel with micropip, so that Pyodide needn't wait for them.
    for_installing = {name for name in wanted if name.partition("/")[0] not in for_playing}
    _compile_archive(library, "library.zip", _compile_library, wanted - for_installing)
    _compile_archive(micropip, "micropip.zip", _compile_library, _loaded_from(micropip))
    _compile_archive(library, "micropip.zip", _compile_library, for_installing)


async def main() -> None:
    job = json.loads(Path("job.json").read_text())
    sys.path.append(str(Path("source.zip").resolve()))
    if job["task"] == "library":
        await _prune_library(job)
    else:
        for name in job["imports"]:
            _import_if_module(name)  # This runs on the pruned library, so whatever that lacks fails the build.
        _compile_archive("source.zip", "compiled.zip", _compile_game)
