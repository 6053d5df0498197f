"""Posts to a circle's group chat."""
