"""Every message and body of docs/protocol.md, as pydantic models."""
