"""One module a benchmark, each with `run(args)`. Those named `_helper` are no benchmarks."""
