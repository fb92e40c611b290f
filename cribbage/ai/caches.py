"""Keeping the computer's memory level over many games. Piles are made as they are met, and there are 45,000 in all."""

from .kind_belief import forget_readings
from .pile import forget_piles, piles_made

MOST_PILES = 5000  # about three games' worth


def trim_caches() -> None:
    """For the start of a game. What is forgotten is worked out again when needed, so no choice changes."""
    if piles_made() > MOST_PILES:
        forget_readings()
        forget_piles()
