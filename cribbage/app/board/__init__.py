"""The analysis board: the table with a line of moves to step through, and the figures for each choice."""
