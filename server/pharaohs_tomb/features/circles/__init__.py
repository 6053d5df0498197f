"""Circles: a group's link, its members and its weeks."""
