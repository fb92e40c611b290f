"""The rules of the game, and what each seat may know of it."""
