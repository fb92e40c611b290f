"""Who has beaten whom."""
