"""Practice: the drills, and another try at a choice from a review."""
