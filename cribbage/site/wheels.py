"""Other people's Python that the site carries. It is fetched into the cache, so a build needs nothing installed."""

import sys
import zipfile
from pathlib import Path

from .tools import cached, digest, run

_WHEELS = {
    "htpy": "26.5.1 --hash=sha256:148566db9d720c897baa5832e2a496954ce317ab06ef49a103b44f8a15322c3b",
    "markupsafe": "3.0.4 --hash=sha256:a8e9f292fcda89b324f2f5c91d13f1424a153e40fc2756f38ee23b15835ff300",
    "micropip": "0.11.1 --hash=sha256:768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
    "typing_extensions": "4.16.0 --hash=sha256:481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
}
# MarkupSafe has a wheel for each platform. Any will do, since only its Python is used.
_PLATFORM = ("--only-binary=:all:", "--python-version=3.14", "--abi=cp314", "--platform=manylinux_2_17_x86_64")
_NOT_NEEDED = ("htpy/django.py", "htpy/html2htpy.py", "htpy/starlette.py")


def wheel(name: str) -> Path:
    def download(folder: Path) -> None:
        (wanted := folder / "requirements.txt").write_text("".join(f"{n}=={pin}\n" for n, pin in _WHEELS.items()))
        pip = (sys.executable, "-m", "pip", "download", "--no-deps", *_PLATFORM)
        run("download the site's Python packages with pip", *pip, "--dest", folder, "-r", wanted)

    return next(cached("downloads", digest(*_WHEELS.values()), download).glob(f"{name}-*.whl"))


def html_sources() -> dict[str, bytes]:
    """The modules of htpy and MarkupSafe, which write the page, by their paths."""
    sources: dict[str, bytes] = {}
    for name in ("htpy", "markupsafe"):
        with zipfile.ZipFile(wheel(name)) as archive:
            modules = [path for path in archive.namelist() if path.endswith(".py") and path not in _NOT_NEEDED]
            sources |= {path: archive.read(path) for path in modules}
    return sources


def make_htpy_importable() -> None:
    """Python imports straight from a wheel. One that is installed comes first."""
    sys.path += [str(wheel(name)) for name in ("htpy", "markupsafe", "typing_extensions")]


def licence_of(name: str, ending: str = "") -> str:
    """The text of a wheel's own licence, or of the one whose path has this ending."""
    with zipfile.ZipFile(wheel(name)) as archive:
        endings = ending or ("licenses/LICENSE", "licenses/LICENSE.txt")
        return archive.read(next(path for path in archive.namelist() if path.endswith(endings))).decode()
