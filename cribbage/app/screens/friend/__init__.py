"""The screens of a friend's game."""
