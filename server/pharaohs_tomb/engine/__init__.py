"""Choosing and judging actions. It is given positions alone, so it knows no seed and no coming tile."""
