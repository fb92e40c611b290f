"""The functions that `import cribbage` offers. Each takes loose input, and refuses bad input with `CribbageError`."""
