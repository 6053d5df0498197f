"""A page's one opening call, which draws on the other features."""
