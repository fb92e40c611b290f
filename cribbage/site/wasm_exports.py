"""Takes out of Pyodide's WebAssembly and its script the exports that the script never uses. No code is changed.

Nearly all are there for compiled extensions to link to. The game loads none, but each would be prepared at every start.
"""

import re
from collections import Counter

_HEADER_SIZE = 8
_EXPORT_SECTION = 7
# The script gives an export a variable in this way, whether or not anything reads it.
_ASSIGNMENT = re.compile(r'\b(\w+)=Module\["\1"\]=wasmExports\["(\w+)"\](?:\.value>>>0)?;')


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    end = next(index for index in range(at, len(data)) if data[index] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(data[at:end])), end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _find_exports(wasm: bytes) -> tuple[int, int, int]:
    """Where the section's size is written, and where its contents begin and end."""
    at = _HEADER_SIZE
    while True:
        size, start = _read_number(wasm, at + 1)
        if wasm[at] == _EXPORT_SECTION:
            return at + 1, start, start + size
        at = start + size


def trim_script(script: str, loader: str) -> str:
    """Drops each assignment whose variable is only declared, unless the export's own name is used somewhere.

    `loader` is the rest of Pyodide's JavaScript, which reads a few of the variables too.
    """
    words = Counter(re.findall(r"\w+", _ASSIGNMENT.sub("", script) + "\n" + loader))
    return _ASSIGNMENT.sub(lambda found: found[0] if words[found[1]] > 1 or words[found[2]] else "", script)


def trim_wasm(wasm: bytes, script: str) -> bytes:
    """Keeps the exports that the script names."""
    words = set(re.findall(rb"\w+", script.encode()))
    size_at, start, end = _find_exports(wasm)
    count, at = _read_number(wasm, start)
    before, kept = wasm[:size_at], []
    for _ in range(count):
        length, name_at = _read_number(wasm, at)
        name = wasm[name_at : name_at + length]
        _, following = _read_number(wasm, name_at + length + 1)  # after its kind, its index
        # The module may also import something of its own, by way of the linker.
        if name in words or _number(length) + name in before:
            kept.append(wasm[at:following])
        at = following
    section = _number(len(kept)) + b"".join(kept)
    return before + _number(len(section)) + section + wasm[end:]
