"""Making the computer's tables. It needs NumPy, which the `train` extra installs."""
