"""Sockets' outboxes, audiences and background work."""
