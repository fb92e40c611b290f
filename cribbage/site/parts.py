"""Builds the parts of the site that need Node and a checkout. `release` makes a site of them.

Files under `ASSETS` are named for their content, so releases never mix.
"""

import hashlib
import json
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from .courts import write_courts
from .licences import notices
from .packing import unpack
from .python import python_files, trimmed_pyodide
from .tools import WEB, cached, digest, install_node_packages, one_at_a_time, run_script, unless_done

Site = dict[str, bytes]

ASSETS = "cribbage-assets"
WITHOUT_FRIENDS = "main-without-friends.js"
DESCRIPTIONS = "packed-files.json"  # so that making a release needn't unpack them

_ICON_SIZES = (180, 192, 512)
_TEXT_FILES = (".css", ".js", ".json", ".svg", ".txt")


def _bundle(entry: str, modules: Mapping[str, object], alias: Mapping[str, str] | None = None) -> Site:
    """`modules` are the values of the "virtual:" modules."""
    with tempfile.TemporaryDirectory() as scratch:
        job, out = Path(scratch, "job.json"), Path(scratch, "out")
        job.write_text(json.dumps({"entry": entry, "out": str(out), "alias": alias or {}, "modules": modules}))
        run_script("bundle the page", "bundle.js", job)
        return {path.name: path.read_bytes() for path in sorted(out.iterdir())}


def add_asset(site: Site, name: str, data: bytes) -> str:
    stem, _, kind = name.rpartition(".")
    path = f"{ASSETS}/{stem}.{digest(data)}.{kind}"
    site[path] = _with_line_feeds(path, data)
    return path


def find_asset(site: Site, name: str) -> str:
    stem, _, kind = name.rpartition(".")
    return next(path for path in site if path.startswith(f"{ASSETS}/{stem}.") and path.endswith(f".{kind}"))


def describe(path: str, data: bytes) -> dict[str, object]:
    """What the page checks a download against: a packed file is described as it is once unpacked."""
    plain = unpack(data) if path.endswith(".gz") else data
    return {"path": path, "size": len(plain), "packedSize": len(data), "sha256": hashlib.sha256(plain).hexdigest()}


def _with_line_feeds(path: str, data: bytes) -> bytes:
    """Git may change line endings before the site is published. The page changes them back to these."""
    return re.sub(rb"\r+\n", b"\n", data) if path.endswith(_TEXT_FILES) else data


def _prepare(site: Site) -> dict[str, str]:
    """The slow, cached steps. Gives the paths of what they add to the site."""
    with one_at_a_time():
        install_node_packages()
        lock, icon = WEB / "package-lock.json", WEB / "icon.svg"
        courts = digest(lock, Path(__file__).with_name("courts.py"))
        unless_done(WEB / "generated" / ".made", courts, lambda: write_courts(WEB))
        sizes = [str(size) for size in _ICON_SIZES]
        icons = cached(
            "icons", digest(icon, *sizes), lambda folder: run_script("draw the icons", "icons.js", folder, *sizes)
        )
        files = python_files() | {path.stem: path for path in (icon, *sorted(icons.iterdir()))}
        site["licences.txt"] = notices().encode()
        return {part: add_asset(site, path.name, path.read_bytes()) for part, path in files.items()}


def build_parts() -> Site:
    site: Site = {}
    paths = _prepare(site)
    with one_at_a_time():
        alias = {"pyodide/pyodide.asm.mjs": str(trimmed_pyodide() / "python.mjs")}
    runtime = {
        part: describe(paths[part], site[paths[part]]) for part in ("library", "wasm", "micropip", "code", "data")
    }
    worker = add_asset(site, "worker.js", _bundle("runtime/worker.js", {"runtime": runtime}, alias)["worker.js"])
    modules = {"runtime": runtime, "worker-path": worker}
    page = _bundle("main.js", modules) | _bundle("boot.js", {})
    site[WITHOUT_FRIENDS] = _bundle("main.js", modules | {"has-friends": False})["main.js"]
    for name, data in page.items():
        if name.endswith((".js", ".css")):
            add_asset(site, name, data)
        else:
            site[f"{ASSETS}/{name}"] = data  # The bundler has named it for its content.
    site[DESCRIPTIONS] = json.dumps({file["path"]: file for file in runtime.values()}).encode()
    site |= _bundle("runtime/service-worker.js", {})
    return {path: _with_line_feeds(path, data) for path, data in site.items()}
