"""The board for a game with real cards."""
