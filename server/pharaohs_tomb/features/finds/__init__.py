"""An amulet behind every door, and the treasury that holds them."""
