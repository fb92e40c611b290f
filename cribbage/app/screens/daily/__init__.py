"""The daily deal: its page, with the calendar and the milestones, and its table."""
