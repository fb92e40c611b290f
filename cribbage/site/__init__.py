"""Builds the static site: Pyodide pruned and compiled, our wheel, the page, and the one-file form of all three."""
