"""Puzzles: help with a try, results, and the way along the path."""
