"""Your games: how the player is doing, every game that they have played, and their data."""
