"""Games: storing, playing, showing and ranking them."""
