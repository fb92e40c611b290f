"""The Python that the page loads: Pyodide with its library pruned and compiled, micropip, and our wheels."""

import ast
import base64
import hashlib
import io
import json
import shutil
import tomllib
import zipfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .packing import pack
from .tools import PACKAGES, ROOT, WEB, cached, digest, run_script, say
from .wasm_exports import trim_script, trim_wasm
from .wheels import html_sources, wheel

PYODIDE = PACKAGES / "pyodide"

_NOT_FOR_BROWSERS = ("arena", "cli", "library", "site", "training")
_BYTECODE_SCRIPT = Path(__file__).with_name("bytecode.py")

# The library keeps what Pyodide, micropip and our own code import. These are kept too: the first list so that
# ordinary edits don't prune it again, the others because the library imports them only in the middle of a call.
_USUAL_IMPORTS = (
    *("__future__", "abc", "array", "base64", "bisect", "collections", "contextlib", "copy", "dataclasses", "enum"),
    *("functools", "hashlib", "heapq", "importlib", "importlib.resources", "itertools", "json", "math", "operator"),
    *("pathlib", "pkgutil", "random", "re", "struct", "sys", "time", "types", "typing", "unicodedata", "zlib"),
    *("datetime", "gettext", "htpy", "markupsafe", "urllib.parse"),
)
_LATE_IMPORTS = ("annotationlib", "_py_warnings", "tokenize", "traceback", "_colorize")
_LATE_FILES = ("encodings/utf_", "encodings/ascii", "encodings/latin_1", "encodings/cp437", "importlib/re")
# The library imports these if it can, and does without them if not.
_UNWANTED = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/")


def browser_sources() -> dict[str, bytes]:
    """Every file of the package that goes to the browser, by its path in the wheel."""
    paths = (path.relative_to(ROOT) for path in sorted((ROOT / "cribbage").rglob("*")) if path.is_file())
    return {
        path.as_posix(): (ROOT / path).read_bytes()
        for path in paths
        if path.parts[1] not in _NOT_FOR_BROWSERS
        and path.suffix not in (".po", ".pot")
        and path.name != "__main__.py"
        and "__pycache__" not in path.parts
        and not path.name.startswith(".")
    }


def library_imports(sources: dict[str, bytes]) -> set[str]:
    """What the sources import from outside the package, inside functions too; `from a import b` gives "a.b"."""
    found: set[str] = set()
    for name, source in sources.items():
        for node in ast.walk(ast.parse(source, name)) if name.endswith(".py") else ():
            if isinstance(node, ast.Import):
                found.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                found.update(f"{node.module}.{alias.name}" for alias in node.names)
    return {name for name in found if name.partition(".")[0] != "cribbage"}


def _zip(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def _wheel(name: str, version: str, tag: str, files: dict[str, bytes]) -> bytes:
    info = f"{name}-{version}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nGenerator: cribbage\nRoot-Is-Purelib: true\nTag: {tag}\n".encode(),
    }
    record = "".join(
        f"{path},sha256={base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip('=')},{len(data)}\n"
        for path, data in files.items()
    )
    return _zip(files | {f"{info}/RECORD": f"{record}{info}/RECORD,,\n".encode()})


def _in_pyodide(purpose: str, folder: Path, job: Mapping[str, object], *library: Path) -> None:
    shutil.copy(_BYTECODE_SCRIPT, folder / "job.py")
    (folder / "job.json").write_text(json.dumps(job))
    run_script(purpose, "run-python.js", folder, *library)


def _lock_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info


def _runtime(imports: list[str]) -> Path:
    html = _zip(html_sources())
    job = {"task": "library", "imports": imports, "whole": _LATE_FILES, "unwanted": _UNWANTED}

    def make(folder: Path) -> None:
        say("Pruning and compiling Python's library")
        shutil.copy(wheel("micropip"), folder / "micropip.whl")
        (folder / "source.zip").write_bytes(html)
        sample = "sample-1-py3-none-any.whl"
        (folder / sample).write_bytes(_wheel("sample", "1", "py3-none-any", {"sample.py": b""}))
        _in_pyodide("prune Python's library", folder, job | {"sample": sample})

    tools = (PYODIDE / "package.json", WEB / "build/run-python.js", _BYTECODE_SCRIPT)
    return cached("runtime", digest(*tools, wheel("micropip"), html, json.dumps(job)), make)


def _our_wheels(sources: dict[str, bytes], imports: list[str], runtime: Path) -> tuple[Path, Path]:
    """The code, and the tables and catalogues. Those travel last, so that the code is imported while they arrive."""
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    tag = "cp{}{}-none-any".format(*_lock_info()["python"].split("."))
    source_archive = _zip({path: data for path, data in sources.items() if path.endswith(".py")})
    data_wheel = _wheel(
        "cribbage_data", version, tag, {p: data for p, data in sources.items() if not p.endswith(".py")}
    )
    code, data = f"cribbage-{version}-{tag}.whl", f"cribbage_data-{version}-{tag}.whl"

    def make(folder: Path) -> None:
        (folder / "source.zip").write_bytes(source_archive)
        _in_pyodide("compile the game", folder, {"task": "game", "imports": imports}, runtime / "library.zip")
        with zipfile.ZipFile(folder / "compiled.zip") as archive:
            compiled = {name: archive.read(name) for name in archive.namelist()}
        (folder / code).write_bytes(_wheel("cribbage", version, tag, compiled))
        (folder / data).write_bytes(data_wheel)

    folder = cached("wheel", digest(source_archive, data_wheel, runtime.name), make)
    return folder / code, folder / data


def _beyond_the_usual(imports: set[str]) -> set[str]:
    """Leave out what can't change the pruning, such as `math.comb`, so that the cached library stays good."""
    usual = {*_USUAL_IMPORTS, "collections.abc"}
    return {name for name in imports if name not in usual and name.rpartition(".")[0] not in usual}


def trimmed_pyodide() -> Path:
    """A folder with python.wasm and python.mjs, its script."""
    wasm, script, loader = (PYODIDE / f"pyodide.{kind}" for kind in ("asm.wasm", "asm.mjs", "mjs"))

    def make(folder: Path) -> None:
        trimmed = trim_script(script.read_text("utf-8"), loader.read_text("utf-8"))
        (folder / "python.mjs").write_text(trimmed, "utf-8")
        (folder / "python.wasm").write_bytes(trim_wasm(wasm.read_bytes(), trimmed))

    return cached("trimmed", digest(wasm, script, loader, Path(__file__).with_name("wasm_exports.py")), make)


def _packed(part: str, file: Path, name: str) -> Path:
    """Packing is slow, so it is cached by the file's content."""
    inputs = digest(file, name, Path(__file__).with_name("packing.py"))
    return next(cached(f"packed-{part}", inputs, lambda folder: pack(folder, name, file.read_bytes())).iterdir())


def python_files() -> dict[str, Path]:
    """The packed files, by the part that each plays."""
    sources = browser_sources()
    imports = library_imports(sources)
    with ThreadPoolExecutor() as beside:
        wasm = beside.submit(_packed, "wasm", trimmed_pyodide() / "python.wasm", "python.wasm")
        runtime = _runtime(sorted({*_USUAL_IMPORTS, *_LATE_IMPORTS, *_beyond_the_usual(imports)}))
        code, data = _our_wheels(sources | html_sources(), sorted(imports), runtime)
        return {
            "library": _packed("library", runtime / "library.zip", "library.zip"),
            "micropip": _packed("micropip", runtime / "micropip.zip", "micropip.zip"),
            "code": _packed("code", code, code.name),
            "data": _packed("data", data, data.name),
            "wasm": wasm.result(),
        }
