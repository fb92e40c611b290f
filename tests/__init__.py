"""The tests, the benchmarks, and `checks`, which `python build.py test` runs."""
