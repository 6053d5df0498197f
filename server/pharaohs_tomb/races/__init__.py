"""Races: the lobby, the live feed, the rounds, and the bots that the server plays."""
