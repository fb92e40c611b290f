"""The card table: one driver and one view, for every kind of game."""
