"""The checkout's folders, and the outside programs and cache that a build uses."""

import hashlib
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cribbage.engine.errors import CribbageError

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
PACKAGES = WEB / "node_modules"
CACHE = ROOT / ".cache" / "site"

_OLDEST_NODE = 20
_KEPT_VERSIONS = 8


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def digest(*inputs: bytes | str | Path) -> str:
    """A short name for these values and files' contents."""
    total = hashlib.sha256()
    for item in inputs:
        data = item.read_bytes() if isinstance(item, Path) else item.encode() if isinstance(item, str) else item
        total.update(hashlib.sha256(data).digest())
    return total.hexdigest()[:12]


def run(purpose: str, *command: str | Path, folder: Path = ROOT) -> str:
    """Run a program quietly; if it fails, show what it said."""
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        say((done.stdout + done.stderr).strip())
        raise CribbageError("build-failed", f"could not {purpose}")
    return done.stdout


def node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise CribbageError("missing-tool", f"{name} is missing: install Node.js {_OLDEST_NODE} or newer, with npm")


def run_script(purpose: str, script: str, *arguments: str | Path) -> None:
    run(purpose, node_program("node"), WEB / "build" / script, *arguments)


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Keep other builds out of the shared folders. SQLite's lock works on every system and ends with its process."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(CACHE / "lock", timeout=1800)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def unless_done(stamp: Path, inputs: str, step: Callable[[], object]) -> None:
    """Take a step, unless the stamp says that it was last taken with the same inputs."""
    if not stamp.exists() or stamp.read_text() != inputs:
        stamp.unlink(missing_ok=True)
        step()
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.write_text(inputs)


def install_node_packages() -> None:
    def install() -> None:
        version = run("run Node.js", node_program("node"), "--version").strip()
        if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
            raise CribbageError("missing-tool", f"Node.js {version} is too old: install {_OLDEST_NODE} or newer")
        npm = node_program("npm")
        say("Installing the page's packages with npm")
        run("install the page's packages", npm, "ci", "--include=dev", folder=WEB)

    unless_done(PACKAGES / ".installed", digest(WEB / "package-lock.json"), install)


def cached(name: str, inputs: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for these inputs, now or in an earlier build."""
    folder = CACHE / f"{name}-{inputs}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            (fresh := Path(scratch, name)).mkdir()
            make(fresh)
            fresh.rename(folder)
    folder.touch()
    for old in sorted(CACHE.glob(f"{name}-*"), key=lambda path: path.stat().st_mtime)[:-_KEPT_VERSIONS]:
        shutil.rmtree(old)
    return folder
