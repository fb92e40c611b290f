from cribbage.site.wasm_exports import trim_script, trim_wasm

HEADER = b"\0asm\1\0\0\0"


def assignment(name, ending=""):
    return f'_{name}=Module["_{name}"]=wasmExports["{name}"]{ending};'


def section(kind, *entries):
    contents = bytes([len(entries)]) + b"".join(entries)
    size = len(contents)
    return bytes([kind, size] if size < 128 else [kind, size % 128 + 128, size // 128]) + contents


def export(name):
    return bytes([len(name)]) + name.encode() + b"\x00\x85\x01"


def test_the_script_keeps_an_export_however_it_is_used():
    used = ("called", "member", "quoted", "dotted", "loaded")
    declared = f"var _idle,_datum,{','.join(f'_{name}' for name in used)};"
    uses = '_called();Module._member();ccall("quoted");wasmExports.dotted()'
    kept = "".join(map(assignment, used))
    script = declared + assignment("idle") + kept + assignment("datum", ".value>>>0") + uses
    assert trim_script(script, "python._loaded") == declared + kept + uses


def test_the_wasm_loses_only_exports_that_neither_it_nor_the_script_names():
    imports, code = section(2, b"\x08GOT.func\x03own\x03\x7f\x01"), section(10, b"\x02\x00\x0b")
    idle = [export(f"idle{number}") for number in range(30)]
    wasm = HEADER + imports + section(7, export("used"), *idle, export("own"), export("use")) + code
    trimmed = HEADER + imports + section(7, export("used"), export("own")) + code
    assert trim_wasm(wasm, 'wasmExports["used"]') == trimmed
