"""Puts a release together from a checkout. Files under `ASSETS` are named for their content, so releases never mix."""

import hashlib
import json
import re
import tempfile
from functools import cache
from pathlib import Path

from cribbage.api import handle
from cribbage.lesson.chapters import CHAPTERS

from .courts import write_courts
from .licences import notices
from .packing import unpack
from .page_types import write_page_types
from .python import python_files, trimmed_pyodide
from .tools import WEB, cached, digest, install_node_packages, one_at_a_time, run_script, unless_done

Site = dict[str, bytes]

ASSETS = "cribbage-assets"
RELEASE_TAG = '<meta name="cribbage-release"'

_ICON_SIZES = (180, 192, 512)
_FELT = "#14532d"
_TEXT_FILES = (".css", ".js", ".json", ".svg", ".txt")


def _bundle(entry: str, kind: str, alias: dict[str, str] | None = None, **modules: object) -> Site:
    """`kind` is one of those in web/build/bundle.js, and `modules` are the values of the "virtual:" modules."""
    with tempfile.TemporaryDirectory() as scratch:
        job, out = Path(scratch, "job.json"), Path(scratch, "out")
        task = {"entry": entry, "kind": kind, "out": str(out), "alias": alias, "modules": modules}
        job.write_text(json.dumps(task))
        run_script("bundle the page", "bundle.js", job)
        return {path.name: path.read_bytes() for path in sorted(out.iterdir())}


def _add_asset(site: Site, name: str, data: bytes) -> str:
    stem, _, kind = name.rpartition(".")
    path = f"{ASSETS}/{stem}.{digest(data)}.{kind}"
    site[path] = data
    return path


def _describe(path: str, data: bytes) -> dict[str, object]:
    """What the page checks a download against: a packed file is described as it is once unpacked."""
    if path.endswith(".gz"):
        return _describe_packed(data) | {"path": path}
    return {"path": path, "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}


@cache
def _describe_packed(data: bytes) -> dict[str, object]:
    return _describe("", unpack(data)) | {"packedSize": len(data)}


def _with_line_feeds(path: str, data: bytes) -> bytes:
    """Git may change line endings before the site is published. The page changes them back to these."""
    return re.sub(rb"\r+\n", b"\n", data) if path.endswith(_TEXT_FILES) else data


def _prepare(site: Site) -> dict[str, str]:
    """The slow, cached steps. Gives the paths of what they add to the site."""
    with one_at_a_time():
        install_node_packages()
        write_page_types()
        lock, icon = WEB / "package-lock.json", WEB / "icon.svg"
        courts = digest(lock, Path(__file__).with_name("courts.py"))
        unless_done(WEB / "generated" / ".made", courts, lambda: write_courts(WEB))
        sizes = [str(size) for size in _ICON_SIZES]
        icons = cached(
            "icons", digest(icon, *sizes), lambda folder: run_script("draw the icons", "icons.js", folder, *sizes)
        )
        files = python_files() | {path.stem: path for path in (icon, *sorted(icons.iterdir()))}
        site["licences.txt"] = notices().encode()
        return {part: _add_asset(site, path.name, path.read_bytes()) for part, path in files.items()}


def _manifest(paths: dict[str, str]) -> bytes:
    icons = [{"src": paths[f"icon-{size}"], "sizes": f"{size}x{size}", "type": "image/png"} for size in (192, 512)]
    manifest = {
        "name": "Cribbage",
        "description": "Cribbage against the computer or a friend, offline.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": _FELT,
        "categories": ["games"],
        "icons": [*icons, {"src": paths["icon"], "sizes": "any", "type": "image/svg+xml"}],
    }
    return json.dumps(manifest, indent=1).encode()


def _index(template: str, release: str, paths: dict[str, str]) -> bytes:
    head = (
        f'{RELEASE_TAG} content="{release}">',
        f'<link rel="icon" href="{paths["icon"]}" type="image/svg+xml">',
        f'<link rel="apple-touch-icon" href="{paths["icon-180"]}">',
        '<link rel="manifest" href="manifest.json">',
        f'<link rel="stylesheet" href="{paths["app.css"]}">',
    )
    # Classic scripts: unlike modules, they run whatever type the host says they are, and in a sandboxed frame.
    scripts = (f'<script src="{paths[name]}"></script>' for name in ("boot.js", "app.js"))
    return template.replace("<!-- head -->", "\n".join(head)).replace("<!-- scripts -->", "\n".join(scripts)).encode()


def build_site() -> Site:
    site: Site = {}
    paths = _prepare(site)
    with one_at_a_time():
        alias = {"pyodide/pyodide.asm.mjs": str(trimmed_pyodide() / "python.mjs")}
    runtime = {part: _describe(paths[part], site[paths[part]]) for part in ("library", "wasm", "micropip", "wheel")}
    worker = _bundle("runtime/worker.js", "script", alias, runtime=runtime)["worker.js"]
    first_chapter = json.loads(handle(json.dumps({"op": "lesson.chapter", "chapter": next(iter(CHAPTERS))})))
    modules = {"runtime": runtime, "worker-path": _add_asset(site, "worker.js", worker), "first-chapter": first_chapter}
    for name, data in _bundle("runtime/entry.js", "page", None, **modules).items():
        if name in ("app.js", "app.css", "boot.js"):
            paths[name] = _add_asset(site, name, data)
        else:
            site[f"{ASSETS}/{name}"] = data  # The bundler has named it for its content.
    site["manifest.json"] = _manifest(paths)
    site = {path: _with_line_feeds(path, data) for path, data in site.items()}
    template = (WEB / "index.html").read_text("utf-8")
    release = {"id": digest(template, *site.values()), "files": [_describe(*file) for file in site.items()]}
    site["index.html"] = _index(template, str(release["id"]), paths)
    return site | _bundle("runtime/service-worker.js", "script", release=release)
