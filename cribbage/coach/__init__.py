"""Hints, reviews, statistics and drills, all measured by the hard player's evaluation of one seat's view."""
