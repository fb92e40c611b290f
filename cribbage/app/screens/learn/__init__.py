"""Learn: the chapters, the rules, strategy, terms and drills."""
