"""Matches between computer players and bots, spread over the cores. None of it is sent to the browser."""
