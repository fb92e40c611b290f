"""What a first visit downloads, gzipped, against stock Pyodide; and the size of the single file."""

from argparse import ArgumentParser

from cribbage.site.export import get_site, transfer_sizes
from cribbage.site.single_file import single_file

from ._browser import stock_pyodide

_SMALLEST_LISTED_BYTES = 50_000


def run(args: list[str]) -> None:
    ArgumentParser(prog="python -m tests.benchmarks size", description=__doc__).parse_args(args)
    sizes = transfer_sizes(site := get_site())
    rows = {path: sizes[path] for path in sorted(sizes, key=sizes.__getitem__) if sizes[path] >= _SMALLEST_LISTED_BYTES}
    rows = {"the smaller files": sum(sizes.values()) - sum(rows.values())} | rows
    rows["The whole first visit"] = sum(sizes.values())
    rows["Stock Pyodide"] = sum(transfer_sizes(stock_pyodide()).values())
    rows["From a host that compresses nothing"] = sum(map(len, site.values()))
    rows["The single file"] = len(single_file(site))
    for name, size in rows.items():
        print(f"{size / 1e6:5.2f} MB  {name}")
