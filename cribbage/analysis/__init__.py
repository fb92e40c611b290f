"""Analysis: entering cards, a tree of moves to look through, and the figures for each position in it."""
