"""`python build.py test`: sets up a checkout, then runs the linters, the type checkers and the tests."""

import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cribbage.cli.main import INTERRUPTED, refuse
from cribbage.engine.errors import CribbageError
from cribbage.site.tools import (
    PACKAGES,
    ROOT,
    WEB,
    digest,
    install_node_packages,
    node_program,
    one_at_a_time,
    run,
    say,
    unless_done,
)
from tests.browsers import NEEDS, install_browser, install_japanese_font

_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_REQUIREMENTS = ROOT / "tests" / "requirements.txt"
_MOST_WORKERS = 4

Command = tuple[str | Path, ...]


def _install_python_packages() -> None:
    say("Installing the development tools into .venv")
    if not _PYTHON.exists():
        run("make .venv (on Debian, install python3-venv)", sys.executable, "-m", "venv", _VENV)
    pip = (_PYTHON, "-m", "pip", "install")
    run("install the development tools", *pip, "--no-compile", "-r", _REQUIREMENTS)
    run("install the project", *pip, "--no-deps", "--no-build-isolation", "-e", ROOT)


def _linters() -> dict[str, tuple[Command, Path]]:
    """Each linter's command, and the folder to run it in."""
    node = node_program("node")
    tsc = (node, PACKAGES / "typescript/bin/tsc", "--project")
    return {
        "ruff check": ((_PYTHON, "-m", "ruff", "check", "--quiet"), ROOT),
        "ruff format": ((_PYTHON, "-m", "ruff", "format", "--check", "--quiet"), ROOT),
        "mypy": ((_PYTHON, "-m", "mypy"), ROOT),
        "biome": ((node, PACKAGES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"), WEB),
        "tsc, the page": ((*tsc, "tsconfig.json"), WEB),
        "tsc, the service worker": ((*tsc, "runtime/tsconfig.service-worker.json"), WEB),
        "tsc, the build scripts": ((*tsc, "build/tsconfig.json"), WEB),
    }


def _failing_linters(workers: int) -> list[str]:
    """They run side by side, and each one's output is printed whole."""

    def lint(step: tuple[Command, Path]) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(step[0], cwd=step[1], check=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    linters, failed = _linters(), []
    with ThreadPoolExecutor(workers) as pool:
        for name, done in zip(linters, pool.map(lint, linters.values()), strict=True):
            say(f"== {name}\n{done.stdout.decode(errors='replace')}".rstrip())
            failed += [name] if done.returncode else []
    return failed


def _install(browser: str) -> None:
    """apt, pip and npm spend much of their time waiting, so they run side by side."""

    def install_for_browser() -> None:
        install_browser(browser)
        install_japanese_font()

    inputs = digest(_REQUIREMENTS, ROOT / "pyproject.toml", str(ROOT))
    with ThreadPoolExecutor() as pool, one_at_a_time():
        steps = [
            pool.submit(install_for_browser),
            pool.submit(unless_done, _VENV / ".installed", inputs, _install_python_packages),
        ]
        install_node_packages()
        for step in steps:
            step.result()


def _keep_bytecode() -> None:
    """The tests start Python hundreds of times. Where it may not write beside the sources, it writes into .cache."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(ROOT / ".cache" / "bytecode"))


def _check(browser: str, pytest_options: list[str]) -> None:
    _install(browser)
    _keep_bytecode()
    display = ("xvfb-run", "--auto-servernum") if browser == "webkit" and shutil.which("xvfb-run") else ()
    # Start the browser once first: if it can't start, one message is clearer than a hundred failed tests.
    if subprocess.run((*display, _PYTHON, "-m", "tests.browsers", browser), cwd=ROOT, check=False).returncode:
        raise SystemExit(2)
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    failed = _failing_linters(workers)
    say("== pytest")
    pytest = (*display, _PYTHON, "-m", "pytest", "-q", "-n", str(workers), "--dist", "worksteal", "--browser", browser)
    if subprocess.run((*pytest, *pytest_options), cwd=ROOT, check=False).returncode:
        failed.append("pytest")
    if failed:
        raise SystemExit(f"Failed: {'; '.join(failed)}")
    say("All checks passed")


def main(words: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="python build.py test", epilog="Other arguments go to pytest.", allow_abbrev=False, exit_on_error=False
    )
    parser.add_argument("--browser", choices=NEEDS, default="chromium", help="only chromium runs every test")
    try:
        args, pytest_options = parser.parse_known_args(words)
        _check(args.browser, pytest_options)
    except (CribbageError, argparse.ArgumentError) as error:
        refuse(str(error))
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
