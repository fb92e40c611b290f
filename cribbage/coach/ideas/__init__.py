"""The ideas of cribbage that can make one choice better than another, each with how much it accounts for.

Each module yields the ideas that are true of two choices, as reasons that don't yet name the choices. reasons.py picks
the one to tell the player.
"""
