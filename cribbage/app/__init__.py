"""The application: every screen, its state and what is stored. `door.handle` is the only way in."""
