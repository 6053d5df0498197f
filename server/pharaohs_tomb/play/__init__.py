"""Players, games and races: who may do what, in which order, and who is told. No FastAPI and no SQL."""
