"""The computer players. Each choice is a pure function of one seat's view."""
