"""What the Learn screen teaches: the chapters, the rules, strategy and terms. **Stars** mark bold words."""
