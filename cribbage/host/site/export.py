"""Getting the site, from the installed wheel or by building the checkout, and writing it to a folder."""

import gzip
from pathlib import Path

from cribbage.engine.errors import CribbageError

from .page import ASSETS, RELEASE_TAG, Site, build_site

CARRIED = Path(__file__).with_name("built")


def get_site() -> Site:
    if not CARRIED.exists():
        return build_site()
    files = (path for path in sorted(CARRIED.rglob("*")) if path.is_file())
    return {path.relative_to(CARRIED).as_posix(): path.read_bytes() for path in files}


def transfer_sizes(site: Site) -> dict[str, int]:
    """Each file's bytes from a host that gzips."""
    return {path: len(data if path.endswith(".gz") else gzip.compress(data, 6)) for path, data in site.items()}


def write_whole(path: Path, data: bytes) -> None:
    """A server that is reading the folder never sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)


def write_site(site: Site, folder: Path) -> None:
    """Replace an earlier build, and leave every other file in the folder alone."""
    index = folder / "index.html"
    if index.exists() and RELEASE_TAG.encode() not in index.read_bytes():
        raise CribbageError("not-ours", f"{index} belongs to another site: choose another folder")
    # The two files that lead to the others come last.
    for name in sorted(site, key=lambda name: (name == "service-worker.js", name == "index.html")):
        write_whole(folder / name, site[name])
    for path in (folder / ASSETS).iterdir():
        if path.is_file() and f"{ASSETS}/{path.name}" not in site:
            path.unlink()
