"""A club's nights, run from one device."""
