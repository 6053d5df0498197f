"""Web Push: tells a device what is waiting for its player while the game is closed."""
