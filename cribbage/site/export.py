"""Getting the site, from the installed wheel or by building the checkout, and writing it to a folder."""

import gzip
from pathlib import Path

from cribbage.engine.errors import CribbageError

from .licences import INTRODUCTION
from .owner import Owner
from .parts import ASSETS, Site, build_parts
from .wheels import make_htpy_importable

CARRIED = Path(__file__).with_name("built")

_RELEASE_TAG = '<meta name="cribbage-release"'
# For each file outside `ASSETS`: a text that every release has put in it, and that another site's file would lack.
_SIGNS_OF_OURS = {
    "index.html": _RELEASE_TAG,
    "cribbage.html": _RELEASE_TAG,
    "manifest.json": f'"{ASSETS}/icon',
    "service-worker.js": f'"{ASSETS}/worker.',
    "licences.txt": INTRODUCTION,
}


def read_site(folder: Path) -> Site:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def get_parts() -> Site:
    if CARRIED.exists():
        return read_site(CARRIED)
    parts = build_parts()
    make_htpy_importable()
    return parts


def get_site(owner: Owner | None = None) -> Site:
    parts = get_parts()
    from .release import make_release  # In a fresh clone, htpy has only now been fetched.

    return make_release(parts, owner or Owner())


def transfer_sizes(site: Site) -> dict[str, int]:
    """Each file's bytes from a host that gzips."""
    return {path: len(data if path.endswith(".gz") else gzip.compress(data, 6)) for path, data in site.items()}


def write_whole(path: Path, data: bytes) -> None:
    """A server that is reading the folder never sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)


def refuse_to_overwrite(path: Path, data: bytes) -> None:
    """Refuse unless the file is missing, the same, or from an earlier build."""
    if path.exists() and (old := path.read_bytes()) != data:
        sign = _SIGNS_OF_OURS.get(path.name)
        if sign is None or sign.encode() not in old:
            raise CribbageError("not-ours", f"{path} belongs to another site: choose another folder")


def write_site(site: Site, folder: Path) -> None:
    """Replace an earlier build, and leave every other file in the folder alone. If it refuses, it wrote nothing."""
    for name in sorted(site):
        if not name.startswith(f"{ASSETS}/"):
            refuse_to_overwrite(folder / name, site[name])
    # The two files that lead to the others come last.
    for name in sorted(site, key=lambda name: (name == "service-worker.js", name == "index.html")):
        write_whole(folder / name, site[name])
    for path in (folder / ASSETS).iterdir():
        if path.is_file() and f"{ASSETS}/{path.name}" not in site:
            path.unlink()
