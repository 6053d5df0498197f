"""Pharaoh's Tomb. The protocol and the command are public; every module here is internal."""
