"""Games of every mode: starting them, playing them live, and finding them again."""
