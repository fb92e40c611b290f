"""How Python's files travel: as xz, which is a quarter smaller than gzip, inside a gzip that compresses nothing.

The wrapper is for hosts. Some refuse to serve a kind of file that they don't know, and all of them know `.gz`.
"""

import gzip
from pathlib import Path

_LARGEST_DICTIONARY = 8 << 20  # The browser's decoder needs this much memory.


def pack(folder: Path, name: str, data: bytes) -> None:
    import lzma  # Late, since some Pythons lack it, and an installed package never needs it.

    # Bytecode and WebAssembly have no alignment, hence pb=0. The page checks a hash, so xz needs no check of its own.
    options = {"id": lzma.FILTER_LZMA2, "dict_size": min(max(len(data), 4096), _LARGEST_DICTIONARY), "lc": 4, "pb": 0}
    packed = lzma.compress(data, check=lzma.CHECK_NONE, filters=[options])
    (folder / f"{name}.xz.gz").write_bytes(gzip.compress(packed, compresslevel=0, mtime=0))


def unpack(packed: bytes) -> bytes:
    import lzma

    return lzma.decompress(gzip.decompress(packed))
