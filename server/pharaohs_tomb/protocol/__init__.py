"""The messages and bodies of docs/protocol.md: pydantic models come in, and typed dicts go out.

Events and states are typed where they are made, in `rules`, and a new game's fields in its mode.
"""
