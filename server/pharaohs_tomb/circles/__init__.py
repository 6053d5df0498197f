"""Circles: named groups of friends, each with one link."""
