"""A module or package for each screen: its state, its actions and its view."""
