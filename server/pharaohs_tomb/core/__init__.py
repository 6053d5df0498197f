"""What every feature builds on: players, games and seats, the live game, and what is waiting."""
