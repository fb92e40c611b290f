"""Cribbage: the rules, the computer players and the coach."""
