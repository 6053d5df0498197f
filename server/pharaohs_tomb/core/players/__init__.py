"""Players and their devices."""
