"""Players, their names and their devices."""
