"""A game as people play it on the page: who sits where, what they have read, and the match."""
