"""The application: every screen, its address and what it stores."""
