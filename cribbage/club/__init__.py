"""For people who play with real cards: a board to peg on, tallies, and a club's nights."""
